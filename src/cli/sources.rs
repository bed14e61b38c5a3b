//! `firsthand sources`

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::OutputArgs;
use super::{Failure, InputArgs, Intake};
use crate::report::listing::{Cell, Labels, Listing};
use crate::{SourceKind, SourceMix, Sourcing, SourcingBy};

/// The most quoted speakers that a table shows, and that CSV does.
const MOST_SHOWN: [usize; 2] = [3, 10];

#[derive(Debug, clap::Args)]
pub(super) struct SourcesArgs {
    #[command(flatten)]
    input: InputArgs,

    /// What each row covers
    #[arg(long, value_name = "GROUP", default_value = "article", value_parser = grouping())]
    by: SourcingBy,

    /// Count one text once, however many outlets ran it. JSON always gives both counts
    #[arg(long)]
    without_copies: bool,

    #[command(flatten)]
    output: OutputArgs,
}

fn grouping() -> impl TypedValueParser<Value = SourcingBy> {
    PossibleValuesParser::new(["article", "outlet", "month"]).map(|group| match group.as_str() {
        "outlet" => SourcingBy::Outlet,
        "month" => SourcingBy::Month,
        _ => SourcingBy::Article,
    })
}

impl SourcesArgs {
    fn mix<'a>(&self, row: &'a Sourcing) -> &'a SourceMix {
        if self.without_copies { &row.without_copies } else { &row.with_copies }
    }
}

pub(super) fn run(arguments: &SourcesArgs, intake: &mut Intake) -> Result<(), Failure> {
    let brief = intake.trace(&arguments.input).brief;
    let mut rows = brief.sourcing(arguments.by);
    rows.retain(|row| arguments.output.json || !arguments.mix(row).is_empty());

    if arguments.by == SourcingBy::Article {
        let date = |row: &Sourcing| brief.article(row.group.as_ref()?)?.article.date.as_ref();
        rows.sort_by_key(|row| (date(row).is_none(), date(row)));
    }

    let labels = Labels::new(&brief);
    let listing = Listing::of(&rows);
    let group = |row: &Sourcing| row.group.clone().unwrap_or_else(|| "unknown".to_owned());
    let articles = |row: &Sourcing| arguments.mix(row).articles.len();
    let listing = match arguments.by {
        SourcingBy::Article => listing
            .table_column("article", |row| labels.of(&group(row)).to_owned())
            .csv_column("article", group)
            .csv_column("outlet", |row| brief.article(&group(row)).and_then(|traced| traced.article.outlet.as_ref())),
        SourcingBy::Outlet => listing.column("outlet", group).column("articles", articles),
        SourcingBy::Month => listing.column("month", group).column("articles", articles),
    };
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

/// Short, so that all kinds fit a terminal.
fn heading(kind: SourceKind) -> &'static str {
    match kind {
        SourceKind::Organisation => "body",
        SourceKind::Confidential => "confid.",
        SourceKind::Documentary => "doc.",
        _ => kind.name(),
    }
}
