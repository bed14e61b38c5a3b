//! `firsthand correct`

mod changes;
mod edit;
mod finder;
mod listings;
mod make;
mod phrase;

use std::io::{self, Write};
use std::path::PathBuf;

pub(super) use edit::{act, one_of};

use super::failure::Failure;
use super::judging::Judging;
use super::output::OutputArgs;
use super::progress::tell;
use crate::case::Case;
use crate::corrections::NO_NAME;
use crate::findings::{Brief, CorrectionRecord, Story};
use crate::id::json_name;
use crate::text::printable;
use edit::Edit;
use finder::Finder;

const NAMING_THINGS: &str = "\
Name things by an id from the brief, or the start of one, or by quoting their words:
  ARTICLE    its id, its file's name, or words of its outlet or headline
  STATEMENT  words of it, or ARTICLE:N as `search` prints it
  VOICE      its id, words of its name or description, or a STATEMENT of it
  CLAIM      its id, words of its wording, or a STATEMENT about it
A long passage can be quoted as \"first words ... last words\".

Examples:
  firsthand correct bridge.firsthand speaker \"the bridge is safe\" --name \"Tomas Reyl\"
  firsthand correct bridge.firsthand keep \"The bridge will close in May\"
  firsthand correct bridge.firsthand queue
  firsthand correct bridge.firsthand undo";

#[derive(Debug, clap::Args)]
#[command(after_help = NAMING_THINGS)]
pub(super) struct CorrectArgs {
    /// The case file
    case: PathBuf,

    #[command(subcommand)]
    action: Action,

    /// Look for quoted words in this article only
    #[arg(long = "in", value_name = "ARTICLE", global = true, display_order = 100)]
    within: Option<String>,

    /// Who makes the correction [default: $FIRSTHAND_AUTHOR, or else your login name]
    #[arg(long, value_name = "NAME", global = true, display_order = 100)]
    author: Option<String>,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    #[command(flatten)]
    Edit(Box<Edit>),
    /// List the questions that counts of origins hang on
    Queue(OutputArgs),
    /// List the corrections, with those that were undone or have lost their anchor
    List(OutputArgs),
    /// Undo a correction
    Undo {
        /// Its number [default: the latest in force]
        number: Option<u32>,
    },
}

pub(super) fn run(arguments: CorrectArgs) -> Result<(), Failure> {
    let case = Case::open(&arguments.case)?;
    let author = arguments.author.unwrap_or_else(default_author);
    let judging = Judging::of_case(&case)?;
    let named = if let Action::Edit(edit) = &arguments.action { edit.claims_named() } else { Vec::new() };
    let stories = judging.brief.stories_for(named);
    // In a large case, a story that nobody has opened is judged only if it is named or corrected.
    let at_hand = |story: &Story, is_opened: bool| is_opened || stories.contains(&story.id);
    let brief = judging.only(&at_hand)?;
    let (verb, record) = match arguments.action {
        Action::Queue(output) => return Ok(listings::queue(&brief, &output)?),
        Action::List(output) => return Ok(listings::corrections(case.corrections()?, &brief, &output)?),
        Action::Undo { number } => {
            let number = number.or(brief.corrections.last().map(|record| record.id));
            let number = number.ok_or_else(|| Failure::Refused("there is no correction to undo".to_owned()))?;
            ("Undid", case.undo(number, &author)?)
        }
        Action::Edit(edit) => {
            let finder = Finder::new(&case, &brief, arguments.within.as_deref());
            let correction = finder.and_then(|finder| finder.correction(*edit)).map_err(Failure::Refused)?;
            ("Made", case.correct_in(&brief, correction, &author)?)
        }
    };
    Ok(report(verb, &record, &brief, &Judging::of_case(&case)?.only(&at_hand)?)?)
}

pub(super) fn default_author() -> String {
    let mut named = ["FIRSTHAND_AUTHOR", "USER", "USERNAME"].into_iter().filter_map(|name| std::env::var(name).ok());
    named.find(|name| !name.trim().is_empty()).unwrap_or_else(|| NO_NAME.to_owned())
}

fn report(verb: &str, record: &CorrectionRecord, before: &Brief, after: &Brief) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{verb} correction {}: {}", record.id, printable(&after.in_words(&record.correction)))?;
    if let Some((stance, claim)) = after.filing_of(record) {
        writeln!(out, "  It {} “{}”.", json_name(stance), printable(&claim.text))?;
    }
    changes::write(&mut out, before, after)?;
    let was_lost = |id: u32| before.corrections.iter().any(|record| record.id == id && record.lost.is_some());
    for record in after.corrections.iter().filter(|record| !was_lost(record.id)) {
        if let Some(reason) = &record.lost {
            tell("warning", &format!("correction {} is not applied: {reason}", record.id));
        }
    }
    Ok(())
}
