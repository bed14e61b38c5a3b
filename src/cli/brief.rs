//! `firsthand brief`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::destination::Destination;
use super::{Failure, InputArgs, Intake};
use crate::report::html;
use crate::report::listing::terminal_width;
use crate::report::terminal::{Printer, Sheet};
use crate::trace::{Brief, Claim};

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 110;

#[derive(Debug, clap::Args)]
pub(super) struct BriefArgs {
    #[command(flatten)]
    input: InputArgs,

    /// Show only what the articles hold on this claim, given in words or by its id
    #[arg(long, value_name = "WORDS", value_parser = some_words)]
    claim: Option<String>,

    /// Show every claim, source and passage, and not only the main ones
    #[arg(long, help_heading = "Output")]
    all: bool,

    /// Print everything as one JSON object
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Write a report to send: one web page that needs no other file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["json", "all"], help_heading = "Output")]
    html: Option<PathBuf>,
}

fn some_words(claim: &str) -> Result<String, &'static str> {
    claim.contains(char::is_alphanumeric).then(|| claim.to_owned()).ok_or("give the claim in a few words")
}

pub(super) fn run(arguments: &BriefArgs, intake: &mut Intake) -> Result<(), Failure> {
    let report = arguments.html.as_deref().map(|path| Destination::new(path, &arguments.input)).transpose()?;
    let mut brief = intake.brief(&arguments.input);
    if let Some(report) = report {
        arguments.claim.iter().for_each(|query| narrow(&mut brief, query));
        return report.write(|out| out.write_all(html::html_report(brief).as_bytes()));
    }
    if arguments.json {
        arguments.claim.iter().for_each(|query| narrow(&mut brief, query));
        let mut out = BufWriter::new(io::stdout().lock());
        serde_json::to_writer(&mut out, &brief).map_err(io::Error::from)?;
        writeln!(out)?;
        return Ok(out.flush()?);
    }
    let width = terminal_width().map_or(WIDEST, |width| width.min(WIDEST));
    let printer = Printer::new(&brief, Sheet::new(BufWriter::new(anstream::stdout().lock()), width), arguments.all);
    match &arguments.claim {
        Some(query) => Ok(printer.print_claims(query, &brief.claims_about(query))?),
        None => Ok(printer.print()?),
    }
}

/// Keeps only the claims that are about `query`, and their drift.
fn narrow(brief: &mut Brief, query: &str) {
    let claims: Vec<Claim> = brief.claims_about(query).into_iter().cloned().collect();
    brief.drift.retain(|change| claims.iter().any(|claim| change.claim.as_ref() == Some(&claim.id)));
    brief.claims = claims;
}
