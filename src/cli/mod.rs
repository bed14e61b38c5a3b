//! Arguments in, exit status out.

mod add;
mod articles;
mod brief;
mod cast;
mod check;
mod compare;
mod correct;
mod destination;
mod export;
mod extract;
mod failure;
mod follow;
mod help_files;
mod input;
mod intake;
mod judging;
mod output;
mod progress;
mod search;
mod serve;
mod signs;
mod sources;
mod timeline;

use std::ffi::OsString;
use std::io;

use clap::{CommandFactory, Parser, Subcommand};

use failure::{FAILED, FINDINGS, Failure};
use input::InputArgs;
use intake::Intake;
use progress::tell;

/// Asks "says who?" of a pile of news articles.
#[derive(Debug, Parser)]
#[command(name = "firsthand", version)]
#[command(after_help = "Exit status: 0 if all was read, 1 if some input was not, 2 for any other failure.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Say who asserts, denies and declines each claim, and how many origins it has
    Brief(brief::BriefArgs),
    /// Hold every sentence of a draft against the sources
    Check(check::CheckArgs),
    /// Write a memo for an editor, or tables for a spreadsheet, Gephi, Aleph and other tools
    Export(export::ExportArgs),
    /// List the people and organisations, with their aliases, roles and statements
    Cast(cast::CastArgs),
    /// List the events in order, with who says so and where accounts disagree
    Timeline(timeline::TimelineArgs),
    /// Give the share of named, unnamed, confidential and documentary sources, and who is quoted most
    Sources(sources::SourcesArgs),
    /// Open the reading room: explore and correct a case in your browser
    Serve(serve::ServeArgs),
    /// Print each article's statements, speakers, names, dates and credits as a line of JSON
    Extract(InputArgs),
    /// Keep articles in a case file, starting one if need be, and say what they change
    Add(add::AddArgs),
    /// Name the feeds that a case follows
    Follow(follow::FollowArgs),
    /// Add the new entries of those feeds that bear on the case, and say what they change
    Update(follow::UpdateArgs),
    /// Correct a case, settle its open questions, or undo a correction
    Correct(Box<correct::CorrectArgs>),
    /// Search a case's statements and articles
    Search(search::SearchArgs),
    /// List a case's articles, with their versions and when they were added
    Articles(articles::ListArgs),
    /// Show what changed between two versions of an article in a case
    Compare(compare::CompareArgs),
    /// Print the bytes that an article in a case was read from
    Original(articles::OriginalArgs),
    /// Take articles out of a case
    Remove(articles::RemoveArgs),
    /// Print a script that completes these commands in your shell
    Completions(help_files::CompletionsArgs),
    /// Print the manual page, or write one for each command
    Manual(help_files::ManualArgs),
    /// Print what the regressions weigh, for training them
    #[command(hide = true)]
    Signs,
}

/// Runs the `firsthand` command with these arguments, its own name first, and returns its exit status.
pub fn run_command(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let command = match Arguments::try_parse_from(arguments) {
        Ok(arguments) => arguments.command,
        Err(usage) => {
            _ = usage.print();
            return if usage.use_stderr() { FAILED } else { 0 };
        }
    };
    let mut intake = Intake::default();
    match command.run(&mut intake) {
        Ok(()) => intake.status(),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => intake.status(),
        Err(Failure::Findings) => match intake.status() {
            0 => FINDINGS,
            incomplete => incomplete,
        },
        Err(failure) => {
            tell("error", &failure.to_string());
            FAILED
        }
    }
}

impl Command {
    fn run(self, intake: &mut Intake) -> Result<(), Failure> {
        match self {
            Command::Brief(arguments) => brief::run(&arguments, intake),
            Command::Check(arguments) => check::run(&arguments, intake),
            Command::Export(arguments) => export::run(&arguments, intake),
            Command::Cast(arguments) => cast::run(&arguments, intake),
            Command::Timeline(arguments) => timeline::run(arguments, intake),
            Command::Sources(arguments) => sources::run(&arguments, intake),
            Command::Serve(arguments) => serve::run(arguments, intake),
            Command::Extract(input) => extract::run(&input, intake),
            Command::Add(arguments) => add::run(&arguments, intake),
            Command::Follow(arguments) => follow::follow(&arguments),
            Command::Update(arguments) => follow::update(&arguments, intake),
            Command::Correct(arguments) => correct::run(*arguments),
            Command::Search(arguments) => search::run(arguments),
            Command::Articles(arguments) => articles::list(&arguments),
            Command::Compare(arguments) => compare::run(&arguments),
            Command::Original(arguments) => articles::original(&arguments),
            Command::Remove(arguments) => articles::remove(&arguments),
            Command::Completions(arguments) => help_files::completions(&arguments, Arguments::command()),
            Command::Signs => signs::run(),
            Command::Manual(arguments) => help_files::manual(&arguments, Arguments::command()),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    fn without_help(command: &clap::Command) -> Vec<String> {
        let own = command.get_arguments().filter(|argument| argument.get_help().is_none());
        let own = own.map(|argument| format!("{} {}", command.get_name(), argument.get_id()));
        own.chain(command.get_subcommands().flat_map(without_help)).collect()
    }

    #[test]
    fn every_argument_has_help() {
        assert_eq!(without_help(&super::Arguments::command()), [""; 0]);
    }
}
