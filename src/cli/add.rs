//! `firsthand add`

use std::io::{self, Write};
use std::path::PathBuf;

use super::intake::{spinner, tell};
use super::{Failure, InputArgs, Intake};
use crate::text::{counted, printable};
use crate::{Added, Case};

#[derive(Debug, clap::Args)]
pub(super) struct AddArgs {
    /// The case file, such as story.firsthand
    case: PathBuf,

    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(arguments: &AddArgs, intake: &mut Intake) -> Result<(), Failure> {
    to_case(&Case::open_or_create(&arguments.case)?, &arguments.input, intake).map(drop)
}

pub(super) fn to_case(case: &Case, input: &InputArgs, intake: &mut Intake) -> Result<Added, Failure> {
    let spinner = spinner("Reading");
    let (mut errors_told, mut warnings_told) = (0, 0);
    let added = case.add(&input.paths, &input.options(), |added| {
        spinner.suspend(|| {
            added.unread[errors_told..].iter().for_each(|error| tell("error", &error.to_string()));
            added.warnings[warnings_told..].iter().for_each(|warning| tell("warning", warning));
        });
        (errors_told, warnings_told) = (added.unread.len(), added.warnings.len());
        let stage = if added.all_read { "tracing" } else { "reading" };
        spinner.set_message(format!("{} saved, {stage}", counted(added.new + added.held, "article")));
    })?;
    drop(spinner);
    intake.count(&added);
    writeln!(io::stdout(), "{}", summary(&added, &printable(&case.path().to_string_lossy())))?;
    Ok(added)
}

fn summary(added: &Added, case: &str) -> String {
    let mut summary = format!("Added {} to {case}.", counted(added.new, "article"));
    if added.held > 0 {
        summary += &format!(" It held {} already.", added.held);
    }
    if added.changed > 0 {
        let changed = counted(added.changed, "changed version");
        summary += &format!(
            " Kept {changed} beside the old, and the latest counts: see `firsthand articles {case} --changed`."
        );
    }
    summary
}
