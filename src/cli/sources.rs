//! `firsthand sources`

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::destination::{Destination, ReplacingArgs};
use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::output::OutputArgs;
use crate::findings::Brief;
use crate::report::listing::{Cell, Labels, Listing};
use crate::report::study;
use crate::text::{fold, listed};
use crate::trace::{Estimate, Rates, SourceKind, SourceMix, Sourcing, SourcingBy};

/// The most quoted speakers that a table shows, and that CSV does.
const MOST_SHOWN: [usize; 2] = [3, 10];
/// The columns for the interval of each of the rates.
const BOUNDS: [[&str; 2]; 3] =
    [["anonymous_low", "anonymous_high"], ["sources_low", "sources_high"], ["statements_low", "statements_high"]];

#[derive(Debug, clap::Args)]
pub(super) struct SourcesArgs {
    #[command(flatten)]
    input: InputArgs,

    /// What each row covers: article, outlet, month, or the name of one of your own columns
    #[arg(long, value_name = "GROUP", default_value = "article")]
    by: String,

    /// Give figures to compare, with their intervals: articles with an anonymous source, sources and statements
    #[arg(long)]
    rates: bool,

    /// Write a study as an Excel workbook: those figures, their method and error, and a sample to check
    #[arg(long, value_name = "FILE")]
    workbook: Option<PathBuf>,

    /// Draws another sample for the workbook
    #[arg(long, default_value_t = 1, requires = "workbook")]
    seed: u64,

    #[command(flatten)]
    replacing: ReplacingArgs,

    /// Count one text once, however many outlets ran it. JSON always gives both counts
    #[arg(long)]
    without_copies: bool,

    #[command(flatten)]
    output: OutputArgs,
}

impl SourcesArgs {
    /// `None` for one of the user's own columns.
    fn grouping(&self) -> Option<SourcingBy> {
        match self.by.as_str() {
            "article" => Some(SourcingBy::Article),
            "outlet" => Some(SourcingBy::Outlet),
            "month" => Some(SourcingBy::Month),
            _ => None,
        }
    }

    fn own_column<'a>(&self, brief: &'a Brief) -> Result<&'a str, Failure> {
        let names: BTreeSet<&str> =
            brief.articles.iter().flat_map(|it| it.article.columns.keys()).map(String::as_str).collect();
        names.iter().copied().find(|name| fold(name) == fold(&self.by)).ok_or_else(|| {
            let all: Vec<&str> = ["article", "outlet", "month"].into_iter().chain(names.iter().copied()).collect();
            Failure::Refused(format!("cannot count by \"{}\"; the choices are {}", self.by, listed(&all, 20)))
        })
    }

    fn mix<'a>(&self, row: &'a Sourcing) -> &'a SourceMix {
        if self.without_copies { &row.without_copies } else { &row.with_copies }
    }
}

pub(super) fn run(arguments: &SourcesArgs, intake: &mut Intake) -> Result<(), Failure> {
    let workbook = arguments
        .workbook
        .as_deref()
        .map(|it| Destination::new(it, &arguments.input.paths, &arguments.replacing))
        .transpose()?;
    let (brief, by) = (intake.trace(&arguments.input).brief, arguments.grouping());
    let column = by.is_none().then(|| arguments.own_column(&brief)).transpose()?;
    if let Some(workbook) = workbook {
        return workbook.write(|out| study::write(&brief, column, arguments.seed, out));
    }
    let mut rows = by.map_or_else(|| brief.sourcing_by_column(column.unwrap_or_default()), |by| brief.sourcing(by));
    rows.retain(|row| arguments.output.json || !arguments.mix(row).is_empty());

    if by == Some(SourcingBy::Article) {
        let date = |row: &Sourcing| brief.article(row.group.as_ref()?)?.article.date.as_ref();
        rows.sort_by_key(|row| (date(row).is_none(), date(row)));
    }

    let labels = Labels::new(&brief);
    let listing = Listing::of(&rows);
    let group = |row: &Sourcing| row.group.clone().unwrap_or_else(|| "unknown".to_owned());
    let articles = |row: &Sourcing| arguments.mix(row).articles.len();
    let listing = match by {
        Some(SourcingBy::Article) => listing
            .table_column("article", |row| labels.of(&group(row)).to_owned())
            .csv_column("article", group)
            .csv_column("outlet", |row| brief.article(&group(row)).and_then(|traced| traced.article.outlet.as_ref())),
        Some(SourcingBy::Outlet) => listing.column("outlet", group).column("articles", articles),
        Some(SourcingBy::Month) => listing.column("month", group).column("articles", articles),
        None => listing.column("group", group).column("articles", articles),
    };
    if arguments.rates {
        let listing =
            Rates::NAMES.iter().zip(BOUNDS).enumerate().fold(listing, |listing, (at, (name, [low, high]))| {
                let estimate = |row: &Sourcing| arguments.mix(row).rates.as_ref().map(|rates| rates.estimates()[at]);
                let bound = |row: &Sourcing, end: usize| Some(format!("{:.4}", estimate(row)?.interval?[end]));
                listing
                    .table_column(name, |row| estimate(row).map(with_interval))
                    .csv_column(name, |row| estimate(row).map(|it| format!("{:.4}", it.value)))
                    .csv_column(low, |row| bound(row, 0))
                    .csv_column(high, |row| bound(row, 1))
            });
        return Ok(listing.when_empty("There are no articles.").print(&arguments.output)?);
    }
    let mut listing = listing.column("statements", |row| arguments.mix(row).known_statements());
    for &kind in SourceKind::ALL {
        let share = |row: &Sourcing| Cell::share(arguments.mix(row).count(kind), arguments.mix(row).statements);
        let is_used = rows.iter().any(|row| arguments.mix(row).count(kind) > 0);
        listing = listing.table_column(heading(kind), |row| is_used.then(|| share(row))).csv_column(kind.name(), share);
    }
    let most_quoted = |row: &Sourcing, most: usize| {
        let speakers = arguments.mix(row).speakers.iter().take(most);
        Cell::list(speakers.map(|quoted| format!("{} ({})", quoted.name, quoted.statements)))
    };
    let not_analysed = |row: &Sourcing| arguments.mix(row).not_analysed.len();
    let listing = listing
        .table_column("not_analysed", |row| Some(not_analysed(row)).filter(|&count| count > 0))
        .table_column("most_quoted", |row| most_quoted(row, MOST_SHOWN[0]))
        .csv_column("most_quoted", |row| most_quoted(row, MOST_SHOWN[1]))
        .csv_column("not_analysed", not_analysed);
    Ok(listing.when_empty("There are no articles.").print(&arguments.output)?)
}

fn with_interval(Estimate { value, interval }: Estimate) -> String {
    interval.map_or_else(|| format!("{value:.2}"), |[low, high]| format!("{value:.2} ({low:.2}–{high:.2})"))
}

/// Short, so that all kinds fit a terminal.
fn heading(kind: SourceKind) -> &'static str {
    match kind {
        SourceKind::Organisation => "body",
        SourceKind::Confidential => "confid.",
        SourceKind::Documentary => "doc.",
        _ => kind.name(),
    }
}
