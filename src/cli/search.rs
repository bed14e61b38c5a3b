//! `firsthand search`

use std::io::{self, Write};
use std::path::PathBuf;

use super::correct::{act, one_of};
use super::failure::Failure;
use super::output::OutputArgs;
use crate::case::{Case, Hit, Query};
use crate::findings::{Act, Naming};
use crate::id::json_name;
use crate::report::listing::Listing;
use crate::text::{counted, without_time};

#[derive(Debug, clap::Args)]
pub(super) struct SearchArgs {
    /// The case file
    case: PathBuf,

    /// Words that must all be there, and "phrases in double quotation marks". Without any, the filters alone decide
    #[arg(allow_hyphen_values = true)]
    query: Option<String>,

    /// More of the query
    #[arg(hide = true)]
    more: Vec<String>,

    /// Only statements by a speaker whose name or description has these words
    #[arg(long, value_name = "WORDS", help_heading = "Filters")]
    speaker: Option<String>,

    /// Only statements that do this
    #[arg(long, value_parser = act(), help_heading = "Filters")]
    act: Option<Act>,

    /// Only statements by this kind of source
    #[arg(long, value_parser = one_of::<Naming>(&NAMINGS), help_heading = "Filters")]
    naming: Option<Naming>,

    /// Only from an outlet whose name has these words
    #[arg(long, value_name = "WORDS", help_heading = "Filters")]
    outlet: Option<String>,

    /// Only articles published in or after this year, month or day, as in 2024-03
    #[arg(long, value_name = "DATE", help_heading = "Filters")]
    since: Option<String>,

    /// Only articles published in or before this year, month or day
    #[arg(long, value_name = "DATE", help_heading = "Filters")]
    until: Option<String>,

    /// The most statements, and the most articles, to list
    #[arg(long, value_name = "NUMBER", default_value_t = Query::new("").limit, help_heading = "Output")]
    limit: usize,

    #[command(flatten)]
    output: OutputArgs,
}

const NAMINGS: [&str; 6] = ["named", "unnamed", "organisation", "document", "outlet", "unknown"];

pub(super) fn run(arguments: SearchArgs) -> Result<(), Failure> {
    let SearchArgs { case, query, more, speaker, act, naming, outlet, since, until, limit, output } = arguments;
    let text = query.into_iter().chain(more).collect::<Vec<_>>().join(" ");
    let matches = Case::open(case)?.search(&Query { text, speaker, act, naming, outlet, since, until, limit })?;
    if !output.is_table() || matches.statement_count + matches.article_count == 0 {
        return Ok(listing(&[matches.statements, matches.articles].concat()).print(&output)?);
    }
    let mut gap = "";
    for (noun, hits, count) in [
        ("statement", &matches.statements, matches.statement_count),
        ("article", &matches.articles, matches.article_count),
    ] {
        if count > 0 {
            let shown = if hits.len() < count { format!(", the best {} shown", hits.len()) } else { String::new() };
            writeln!(io::stdout(), "{gap}{}{shown}\n", counted(count, noun))?;
            listing(hits).when_empty("").print(&output)?;
            gap = "\n";
        }
    }
    Ok(())
}

fn listing(hits: &[Hit]) -> Listing<'_, Hit> {
    Listing::of(hits)
        .csv_column("kind", |hit| if hit.statement.is_some() { "statement" } else { "article" })
        .table_column("id", |hit| {
            hit.statement.map_or(hit.article.clone(), |number| format!("{}:{number}", hit.article))
        })
        .csv_column("article", |hit| &hit.article)
        .table_column("date", |hit| hit.date.as_deref().map(without_time))
        .csv_column("date", |hit| hit.date.as_ref())
        .column("outlet", |hit| hit.outlet.as_ref())
        .table_column("title", |hit| hit.title.as_ref().filter(|_| hit.statement.is_none()))
        .csv_column("title", |hit| hit.title.as_ref())
        .csv_column("statement", |hit| hit.statement)
        .column("speaker", |hit| hit.speaker.as_ref())
        .column("act", |hit| hit.act.map(json_name))
        .csv_column("naming", |hit| hit.naming.map(json_name))
        .csv_column("start", |hit| hit.span.start)
        .csv_column("end", |hit| hit.span.end)
        .column("passage", |hit| &*hit.passage)
        .when_empty("Nothing matches.")
}
