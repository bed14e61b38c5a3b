//! `firsthand articles`, `compare`, `original` and `remove`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::Failure;
use crate::report::listing::{Cell, Listing, OutputArgs, printable};
use crate::text::counted;
use crate::{Case, CaseArticle, Change, Span, Text};

/// How many words are shown on each side of a change.
const CONTEXT: usize = 4;

#[derive(Debug, clap::Args)]
pub(super) struct ListArgs {
    /// The case file
    case: PathBuf,

    /// List only the articles that have several versions
    #[arg(long)]
    changed: bool,

    #[command(flatten)]
    output: OutputArgs,
}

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

#[derive(Debug, clap::Args)]
pub(super) struct OriginalArgs {
    /// The case file
    case: PathBuf,

    /// An article's id, or its number as in @12
    article: String,
}

#[derive(Debug, clap::Args)]
pub(super) struct RemoveArgs {
    /// The case file
    case: PathBuf,

    /// Each article's id, or its number as in @12
    #[arg(value_name = "ARTICLE", required = true)]
    articles: Vec<String>,
}

pub(super) fn list(arguments: &ListArgs) -> Result<(), Failure> {
    let mut articles = Case::open(&arguments.case)?.articles()?;
    let changed: FxHashSet<u64> = articles.iter().filter(|held| held.version > 1).map(|held| held.series).collect();
    if arguments.changed {
        articles.retain(|held| changed.contains(&held.series));
        articles.sort_by_key(|held| (held.series, held.version));
    }
    let version = |held: &CaseArticle| format!("{} of @{}", held.version, held.series);
    let listing = Listing::of(&articles)
        .table_column("number", |held| format!("@{}", held.number))
        .csv_column("number", |held| held.number as usize)
        .csv_column("id", |held| &held.article.id)
        .table_column("date", |held| held.article.date.as_deref().map(day))
        .csv_column("date", |held| held.article.date.as_ref())
        .column("outlet", |held| held.article.outlet.as_ref())
        .column("title", |held| held.article.title.as_ref())
        .table_column("version", |held| changed.contains(&held.series).then(|| version(held)))
        .csv_column("series", |held| held.series as usize)
        .csv_column("version", |held| held.version as usize)
        .csv_column("authors", |held| Cell::list(&held.article.authors))
        .csv_column("url", |held| held.article.url.as_ref())
        .column("place", |held| &held.place)
        .table_column("added", |held| day(&held.added_at))
        .csv_column("added_at", |held| &held.added_at)
        .csv_column("sha256", |held| held.sha256.as_ref())
        .when_empty(if arguments.changed { "No article has several versions." } else { "The case has no articles." });
    Ok(listing.print(&arguments.output)?)
}

pub(super) fn compare(arguments: &CompareArgs) -> Result<(), Failure> {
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
        .column("field", |change: &Change| change.field)
        .table_column("was", |change| in_context(&change.was, change.old_span, old))
        .table_column("now", |change| in_context(&change.now, change.new_span, new))
        .csv_column("was", |change| &change.was)
        .csv_column("now", |change| &change.now)
        .csv_column("old_start", |change| change.old_span.map(|span| span.start))
        .csv_column("new_start", |change| change.new_span.map(|span| span.start))
        .when_empty("They have the same words, title, date, outlet, URL and authors.");
    Ok(listing.print(&arguments.output)?)
}

pub(super) fn original(arguments: &OriginalArgs) -> Result<(), Failure> {
    let case = Case::open(&arguments.case)?;
    let bytes = case.original(readings(&case, &arguments.article)?[0])?;
    let mut out = io::stdout().lock();
    if out.is_terminal() {
        return Err(Failure::Refused(
            "an original can hold any bytes, so send it to a file, as in `> page.html`".into(),
        ));
    }
    out.write_all(&bytes)?;
    Ok(out.flush()?)
}

pub(super) fn remove(arguments: &RemoveArgs) -> Result<(), Failure> {
    let case = Case::open(&arguments.case)?;
    let mut numbers =
        arguments.articles.iter().map(|name| readings(&case, name)).collect::<Result<Vec<_>, _>>()?.concat();
    numbers.sort_unstable();
    numbers.dedup();
    case.remove(&numbers)?;
    Ok(writeln!(io::stdout(), "Removed {}.", counted(numbers.len(), "article"))?)
}

/// The numbers that a name stands for. There is at least one, and all are readings of one version of one article.
fn readings(case: &Case, name: &str) -> Result<Vec<u64>, Failure> {
    let found = case.find(name)?;
    let is_one = found.windows(2).all(|pair| (pair[0].series, pair[0].version) == (pair[1].series, pair[1].version));
    if is_one { Ok(found.iter().map(|held| held.number).collect()) } else { Err(ambiguous(name, &found)) }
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

fn ambiguous(name: &str, found: &[CaseArticle]) -> Failure {
    let numbers: Vec<String> = found.iter().map(|held| format!("@{}", held.number)).collect();
    Failure::Refused(format!("several articles have the id \"{name}\"; name one by its number: {}", numbers.join(" ")))
}

/// Changed words in brackets, among a few of their neighbours.
fn in_context(words: &str, span: Option<Span>, text: &Text) -> String {
    let Some(bytes) = span.map(|span| text.byte_range(span)) else { return words.to_owned() };
    let mut before: Vec<&str> = text[..bytes.start].split_whitespace().rev().take(CONTEXT).collect();
    before.reverse();
    let after: Vec<&str> = text[bytes.end..].split_whitespace().take(CONTEXT).collect();
    format!("{} [{words}] {}", before.join(" "), after.join(" "))
}

/// A date without its time.
pub(super) fn day(date: &str) -> &str {
    date.split('T').next().unwrap_or(date)
}
