//! Arguments in, exit status out.

mod brief;
mod input;
mod intake;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use input::InputArgs;
use intake::Intake;

/// Asks "says who?" of a pile of news articles.
#[derive(Debug, Parser)]
#[command(version, after_help = "Exit status: 0 if all was read, 1 if some input was not, 2 for any other failure.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Print each article's statements, speakers, names, dates and credits as a line of JSON
    Extract(InputArgs),
    /// Say who asserts, denies and declines each claim, and how many origins it has
    Brief(brief::BriefArgs),
}

pub(crate) fn run() -> ExitCode {
    let mut intake = Intake::default();
    let outcome = match Arguments::parse().command {
        Command::Extract(input) => extract(&input, &mut intake),
        Command::Brief(arguments) => brief::run(&arguments, &mut intake),
    };
    match outcome {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            intake::tell("error", &format!("could not write the output: {error}"));
            ExitCode::from(2)
        }
        _ => intake.status(),
    }
}

fn extract(input: &InputArgs, intake: &mut Intake) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for annotated in intake.annotated(input, !io::IsTerminal::is_terminal(&io::stdout())) {
        serde_json::to_writer(&mut out, &annotated)?;
        writeln!(out)?;
    }
    out.flush()
}
