//! `firsthand add`

use std::io::{self, Write};
use std::path::PathBuf;

use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::progress::{spinner, tell, with_spinner};
use crate::case::{Added, Case, Watch};
use crate::report::news::Bulletin;
use crate::text::{counted, printable};

#[derive(Debug, clap::Args)]
pub(super) struct AddArgs {
    /// The case file, such as story.firsthand
    case: PathBuf,

    #[command(flatten)]
    input: InputArgs,
}

pub(super) fn run(arguments: &AddArgs, intake: &mut Intake) -> Result<(), Failure> {
    let case = Case::open_or_create(&arguments.case)?;
    let watch = case.watch()?;
    match to_case(&case, &arguments.input, intake)?.new {
        0 => Ok(()),
        _ => tell_news(&case, watch),
    }
}

pub(super) fn tell_news(case: &Case, watch: Watch) -> Result<(), Failure> {
    match with_spinner("Saved. Seeing what is new", || case.news(watch))? {
        Some((brief, news)) => Ok(print_bulletin(&Bulletin::of(&brief, &news))?),
        None => Ok(()),
    }
}

pub(super) fn print_bulletin(bulletin: &Bulletin) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (number, item) in bulletin.items.iter().enumerate() {
        if number == 0 || bulletin.items[number - 1].claim != item.claim {
            writeln!(out)?;
            item.claim.iter().try_for_each(|claim| writeln!(out, "{}", printable(claim)))?;
        }
        writeln!(out, "  {}", printable(&item.headline))?;
        writeln!(out, "    {} ({})", printable(&item.words), printable(&item.outlet))?;
    }
    match bulletin.rest.as_str() {
        "" => Ok(()),
        rest => writeln!(out, "{}{rest}", if bulletin.items.is_empty() { "" } else { "\n" }),
    }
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
    writeln!(io::stdout(), "{}", summary(&added, case))?;
    Ok(added)
}

pub(super) fn summary(added: &Added, case: &Case) -> String {
    let case = printable(&case.path().to_string_lossy());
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
