//! `firsthand articles`, `original` and `remove`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::failure::Failure;
use super::output::OutputArgs;
use crate::case::{Case, CaseArticle};
use crate::findings::Correction;
use crate::report::listing::{Cell, Listing};
use crate::text::{counted, without_time};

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
    let mut articles = corrected_articles(&Case::open(&arguments.case)?)?;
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
        .table_column("date", |held| held.article.day())
        .csv_column("date", |held| held.article.date.as_ref())
        .column("outlet", |held| held.article.outlet.as_ref())
        .column("title", |held| held.article.title.as_ref())
        .table_column("version", |held| changed.contains(&held.series).then(|| version(held)))
        .csv_column("series", |held| held.series as usize)
        .csv_column("version", |held| held.version as usize)
        .csv_column("authors", |held| Cell::list(&held.article.authors))
        .csv_column("url", |held| held.article.url.as_ref())
        .table_column("analysed", |held| held.article.language.as_ref().map(|_| "no: not in English"))
        .column("place", |held| &held.place)
        .table_column("added", |held| without_time(&held.added_at))
        .csv_column("added_at", |held| &held.added_at)
        .csv_column("sha256", |held| held.sha256.as_ref())
        .csv_column("analysed", |held| held.article.language.is_none())
        .when_empty(if arguments.changed { "No article has several versions." } else { "The case has no articles." });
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
    let numbers = arguments.articles.iter().map(|name| readings(&case, name)).collect::<Result<Vec<_>, _>>()?.concat();
    let removal = case.take_out(&numbers)?;
    let mut out = io::stdout().lock();
    writeln!(out, "Removed {}.", counted(removal.articles.len(), "article"))?;
    Ok(removal.consequences().iter().try_for_each(|sentence| writeln!(out, "{sentence}"))?)
}

/// With the dates, outlets and headlines that a person has set.
fn corrected_articles(case: &Case) -> Result<Vec<CaseArticle>, Failure> {
    let mut articles = case.articles()?;
    for record in case.corrections()?.iter().filter(|record| record.undone_at.is_none()) {
        let (Correction::SetDate { article, .. }
        | Correction::SetOutlet { article, .. }
        | Correction::SetTitle { article, .. }) = &record.correction
        else {
            continue;
        };
        for index in article.versions_among(articles.iter().map(|held| &held.article)) {
            match &record.correction {
                Correction::SetDate { date, .. } => articles[index].article.date.clone_from(date),
                Correction::SetTitle { title, .. } => articles[index].article.title = Some(title.clone()),
                Correction::SetOutlet { outlet, .. } => articles[index].article.outlet = Some(outlet.clone()),
                _ => {}
            }
        }
    }
    Ok(articles)
}

/// The numbers that a name stands for. There is at least one, and all are readings of one version of one article.
pub(super) fn readings(case: &Case, name: &str) -> Result<Vec<u64>, Failure> {
    let found = case.find(name)?;
    let is_one = found.windows(2).all(|pair| (pair[0].series, pair[0].version) == (pair[1].series, pair[1].version));
    if is_one { Ok(found.iter().map(|held| held.number).collect()) } else { Err(ambiguous(name, &found)) }
}

pub(super) fn ambiguous(name: &str, found: &[CaseArticle]) -> Failure {
    let numbers: Vec<String> = found.iter().map(|held| format!("@{}", held.number)).collect();
    Failure::Refused(format!("several articles have the id \"{name}\"; name one by its number: {}", numbers.join(" ")))
}
