//! `firsthand export`

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::destination::{Destination, ReplacingArgs};
use super::judging::no_claim_like;
use super::{Failure, InputArgs, Intake};
use crate::{Brief, Export, ExportFormat, ExportTable, Selection};

#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    #[command(flatten)]
    input: InputArgs,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format [default: by the ending of FILE, or else csv]
    #[arg(long, value_parser = format())]
    format: Option<ExportFormat>,

    /// One table alone, for CSV, Parquet, XLSX or Markdown [default: statements for CSV and Parquet]
    #[arg(long, value_parser = table())]
    table: Option<ExportTable>,

    /// Only what bears on this claim, given by its id or in your own words
    #[arg(long, value_name = "CLAIM", value_parser = super::judging::wording)]
    claim: Option<String>,

    /// Leave out the claims, which take most of the time
    #[arg(long, conflicts_with = "claim")]
    no_claims: bool,

    /// Include the case's notes, which are otherwise left out
    #[arg(long)]
    notes: bool,

    #[command(flatten)]
    replacing: ReplacingArgs,
}

pub(super) fn run(arguments: &ExportArgs, intake: &mut Intake) -> Result<(), Failure> {
    let file = arguments.output.as_deref().filter(|path| path.as_os_str() != "-");
    let destination =
        file.map(|path| Destination::new(path, &arguments.input.paths, &arguments.replacing)).transpose()?;
    let format = arguments.format.map_or_else(|| file.map_or(Ok(ExportFormat::Csv), format_of), Ok)?;
    if arguments.table.is_some() && !format.has_tables() {
        return Err(Failure::Refused(format!("the format {} has no tables; leave out --table", format.name())));
    }
    if file.is_none() && matches!(format, ExportFormat::Xlsx | ExportFormat::Parquet) && io::stdout().is_terminal() {
        return Err(Failure::Refused(format!("{} is not text; name a file with --output", format.name())));
    }

    let judging = intake.trace(&arguments.input);
    if judging.brief.articles.is_empty() {
        return Err(Failure::Refused("there are no articles to export".to_owned()));
    }
    let brief = match &arguments.claim {
        Some(words) => judging.ask(words)?,
        None if arguments.no_claims || arguments.table.is_some_and(|table| !table.tells_of_claims()) => judging.brief,
        None => judging.all()?,
    };
    let whole = Export::of(&brief).only(selection(arguments.claim.as_deref(), &brief)?);
    let whole = if arguments.notes { whole.with_notes() } else { whole };
    let export = arguments.table.into_iter().fold(whole, Export::table);
    match destination {
        Some(destination) => destination.write(|out| export.write(format, out)),
        None => {
            let mut out = BufWriter::new(io::stdout().lock());
            export.write(format, &mut out)?;
            Ok(out.flush()?)
        }
    }
}

fn selection(claim: Option<&str>, brief: &Brief) -> Result<Selection, Failure> {
    let Some(wanted) = claim else { return Ok(Selection::All) };
    if brief.claims.is_empty() {
        return Err(no_claim_like(wanted));
    }
    Ok(Selection::Claims(brief.claims.iter().map(|claim| claim.id.clone()).collect()))
}

fn format_of(file: &Path) -> Result<ExportFormat, Failure> {
    let has_ending =
        |format: &&ExportFormat| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(format.extension()));
    ExportFormat::ALL.iter().find(has_ending).copied().ok_or_else(|| {
        let endings: Vec<String> = ExportFormat::ALL.iter().map(|format| format!(".{}", format.extension())).collect();
        Failure::Refused(format!("{}: give --format, or end the name in one of {}", file.display(), endings.join(", ")))
    })
}

fn format() -> impl TypedValueParser<Value = ExportFormat> {
    PossibleValuesParser::new(ExportFormat::ALL.iter().map(|format| format.name()))
        .try_map(|name| ExportFormat::named(&name).ok_or("not a format"))
}

fn table() -> impl TypedValueParser<Value = ExportTable> {
    PossibleValuesParser::new(ExportTable::ALL.iter().map(|table| table.name()))
        .try_map(|name| ExportTable::named(&name).ok_or("not a table"))
}
