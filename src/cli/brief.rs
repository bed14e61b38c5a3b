//! `firsthand brief`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use super::add::print_bulletin;
use super::destination::{Destination, ReplacingArgs};
use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::judging::{Judging, no_claim_like};
use super::progress::tell;
use crate::findings::Brief;
use crate::report::html;
use crate::report::listing::terminal_width;
use crate::report::news::Bulletin;
use crate::report::terminal::{MOST_STORIES, Printer, Sheet};
use crate::text::counted;
use crate::trace::timeline::Days;

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 110;

#[derive(Debug, clap::Args)]
pub(super) struct BriefArgs {
    #[command(flatten)]
    input: InputArgs,

    /// Put this claim or question to every passage, and show only the answer; or give a claim's id
    #[arg(long, value_name = "WORDS", value_parser = super::judging::wording)]
    claim: Option<String>,

    /// Leave out the claims, which take most of the time
    #[arg(long, conflicts_with = "claim")]
    no_claims: bool,

    /// Say only what the articles published in or after this year, month or day added
    #[arg(long, value_name = "DATE", conflicts_with_all = ["no_claims", "all", "json", "html"])]
    since: Option<Days>,

    /// Show every claim, source and passage, and not only the main ones
    #[arg(long, help_heading = "Output")]
    all: bool,

    /// Print everything as one JSON object
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Write a report to send: one web page that needs no other file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "all"], help_heading = "Output")]
    html: Option<PathBuf>,

    /// Include the case's notes, which are otherwise left out
    #[arg(long, help_heading = "Output")]
    notes: bool,

    #[command(flatten)]
    replacing: ReplacingArgs,
}

pub(super) fn run(arguments: &BriefArgs, intake: &mut Intake) -> Result<(), Failure> {
    let report = arguments
        .html
        .as_deref()
        .map(|path| Destination::new(path, &arguments.input.paths, &arguments.replacing))
        .transpose()?;
    let judging = intake.trace(&arguments.input);
    if let Some(since) = &arguments.since {
        return print_news(judging, since, arguments.claim.as_deref());
    }
    let is_for_reading = report.is_none() && !arguments.json;
    if is_for_reading && arguments.claim.is_none() {
        printer(&judging.brief, arguments).print_opening()?;
    }
    let mut brief = match &arguments.claim {
        Some(words) => judging.ask(words)?,
        None if arguments.no_claims => judging.brief,
        None if is_for_reading && !arguments.all => {
            let shown: Vec<String> = judging.brief.stories.iter().take(MOST_STORIES).map(|it| it.id.clone()).collect();
            judging.only(&|story, _| shown.contains(&story.id))?
        }
        None => judging.all()?,
    };
    if !arguments.notes {
        if is_for_reading && !brief.notes.is_empty() {
            tell("note", &format!("the case has {}, which --notes shows", counted(brief.notes.len(), "note")));
        }
        brief.remove_notes();
    }
    if arguments.claim.is_some() && !is_for_reading {
        brief = brief.confined_to(|_| true);
    }
    if let Some(report) = report {
        let page = match &arguments.claim {
            Some(words) if brief.claims.is_empty() => return Err(no_claim_like(words)),
            Some(_) => html::claim_report(brief),
            None => html::html_report_with_notes(brief),
        };
        return report.write(|out| out.write_all(page.as_bytes()));
    }
    if arguments.json {
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, &brief).map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    match &arguments.claim {
        Some(words) => Ok(printer(&brief, arguments).print_answers(words)?),
        None => Ok(printer(&brief, arguments).print_stories()?),
    }
}

fn print_news(judging: Judging, since: &Days, claim: Option<&str>) -> Result<(), Failure> {
    let articles = judging.brief.articles.iter().map(|traced| &traced.article);
    let new: FxHashSet<String> =
        articles.filter(|it| it.day().is_some_and(|day| since.starts_by(day))).map(|it| it.id.clone()).collect();
    let brief = match claim {
        Some(words) => judging.ask(words)?,
        None => judging.only(&|story, _| story.articles.iter().any(|id| new.contains(id)))?,
    };
    let undated = brief.counted_articles().filter(|traced| traced.article.date.is_none()).count();
    if undated > 0 {
        tell("note", &format!("without a date, and so taken to be earlier: {}", counted(undated, "article")));
    }
    writeln!(io::stdout(), "Since then: {}.", counted(new.len(), "article"))?;
    Ok(print_bulletin(&Bulletin::of(&brief, &brief.news_in(&|id| new.contains(id))))?)
}

fn printer<'a>(brief: &'a Brief, arguments: &BriefArgs) -> Printer<'a, impl Write> {
    let width = terminal_width().map_or(WIDEST, |width| width.min(WIDEST));
    Printer::new(brief, Sheet::new(BufWriter::new(anstream::stdout().lock()), width), arguments.all)
}
