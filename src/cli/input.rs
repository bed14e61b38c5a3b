//! The arguments that say what to read, shared by every command that takes articles.

use std::path::PathBuf;
use std::sync::Once;
use std::{panic, thread};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::read::{DateOrder, Encoding, Field, PARSER_THREAD, ReadOptions};

#[derive(Debug, clap::Args)]
pub(crate) struct InputArgs {
    /// Files, folders, cases or http(s) URLs to read; `-` is standard input
    ///
    /// Web pages, PDF, Word, mail, text, spreadsheets, JSON, feeds, archives, lists of URLs and exports from Nexis,
    /// Factiva and ProQuest are told apart by their content.
    #[arg(value_name = "PATH", required = true)]
    pub(super) paths: Vec<PathBuf>,

    /// The column or JSON key that holds a field, as in text=Story; repeat for other fields
    ///
    /// FIELD is id, text, title, date, outlet, url or authors.
    #[arg(long, value_name = "FIELD=NAME", value_parser = column, help_heading = "Reading")]
    column: Vec<(Field, String)>,

    /// How to read a date like 01/02/2024
    #[arg(long, value_name = "ORDER", value_parser = date_order(), help_heading = "Reading")]
    date_order: Option<DateOrder>,

    /// The encoding of text, such as windows-1250 [default: as declared, or else detected]
    #[arg(long, value_name = "NAME", value_parser = encoding, help_heading = "Reading")]
    encoding: Option<Encoding>,
}

impl InputArgs {
    pub(crate) fn options(&self) -> ReadOptions {
        silence_parser_panics();
        let mut options = ReadOptions::default();
        options.columns.extend(self.column.iter().cloned());
        options.date_order = self.date_order;
        options.encoding = self.encoding;
        options
    }
}

fn column(argument: &str) -> Result<(Field, String), String> {
    let (field, name) =
        argument.split_once('=').filter(|(_, name)| !name.is_empty()).ok_or("write it as in text=Story")?;
    let known = Field::ALL.iter().find(|known| known.name().eq_ignore_ascii_case(field.trim()));
    let names = || Field::ALL.iter().map(|field| field.name()).collect::<Vec<_>>().join(", ");
    known.map(|&field| (field, name.to_owned())).ok_or_else(|| format!("the fields are {}", names()))
}

fn date_order() -> impl TypedValueParser<Value = DateOrder> {
    PossibleValuesParser::new(["day-first", "month-first"])
        .map(|order| if order == "day-first" { DateOrder::DayFirst } else { DateOrder::MonthFirst })
}

fn encoding(name: &str) -> Result<Encoding, &'static str> {
    Encoding::named(name).ok_or("not a known encoding; try a name like windows-1252, macintosh or shift_jis")
}

/// The library reports a parser's panic as an error that names the file, so Rust's own message would only alarm.
pub(super) fn silence_parser_panics() {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if thread::current().name() != Some(PARSER_THREAD) {
                report(panic);
            }
        }));
    });
}
