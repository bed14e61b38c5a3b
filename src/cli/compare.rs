//! `firsthand compare`

use std::io::{self, Write};
use std::path::PathBuf;

use super::articles::{ambiguous, readings};
use super::failure::Failure;
use super::output::OutputArgs;
use crate::case::{Case, Change};
use crate::report::listing::Listing;
use crate::text::{Span, Text, printable};

/// How many words are shown on each side of a change.
const CONTEXT: usize = 4;

#[derive(Debug, clap::Args)]
pub(super) struct CompareArgs {
    /// The case file
    case: PathBuf,

    /// An article's id, or its number as in @12. Alone, it stands for that article's last two versions
    article: String,

    /// The article to compare it to
    other: Option<String>,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(arguments: &CompareArgs) -> Result<(), Failure> {
    let case = Case::open(&arguments.case)?;
    let (old, new) = match &arguments.other {
        Some(other) => (readings(&case, &arguments.article)?[0], readings(&case, other)?[0]),
        None => last_two_versions(&case, &arguments.article)?,
    };
    let comparison = case.compare(old, new)?;
    if arguments.output.is_table() {
        for (label, held) in [("Was", &comparison.old), ("Now", &comparison.new)] {
            writeln!(
                io::stdout(),
                "{label}: @{}, added {} from {}",
                held.number,
                held.added_at,
                printable(&held.place)
            )?;
        }
        writeln!(io::stdout())?;
    }
    let (old, new) = (&comparison.old.article.text, &comparison.new.article.text);
    let listing = Listing::of(&comparison.changes)
        .column("field", |change: &Change| change.field.name())
        .table_column("was", |change| in_context(&change.was, change.old_span, old))
        .table_column("now", |change| in_context(&change.now, change.new_span, new))
        .csv_column("was", |change| &change.was)
        .csv_column("now", |change| &change.now)
        .csv_column("old_start", |change| change.old_span.map(|span| span.start))
        .csv_column("new_start", |change| change.new_span.map(|span| span.start))
        .when_empty("They have the same words, title, date, outlet, URL and authors.");
    Ok(listing.print(&arguments.output)?)
}

fn last_two_versions(case: &Case, name: &str) -> Result<(u64, u64), Failure> {
    let found = case.find(name)?;
    if found.iter().any(|held| held.series != found[0].series) {
        return Err(ambiguous(name, &found));
    }
    match &case.versions(found[0].number)?[..] {
        [.., old, new] => Ok((old.number, new.number)),
        _ => Err(Failure::Refused(format!("{name} has only one version; name another article to compare it to"))),
    }
}

/// Changed words in brackets, among a few of their neighbours.
fn in_context(words: &str, span: Option<Span>, text: &Text) -> String {
    let Some(bytes) = span.map(|span| text.byte_range(span)) else { return words.to_owned() };
    let mut before: Vec<&str> = text[..bytes.start].split_whitespace().rev().take(CONTEXT).collect();
    before.reverse();
    let after: Vec<&str> = text[bytes.end..].split_whitespace().take(CONTEXT).collect();
    format!("{} [{words}] {}", before.join(" "), after.join(" "))
}
