//! `firsthand follow` and `firsthand update`

use std::io::{self, Write};
use std::path::PathBuf;

use super::add::{summary, tell_news};
use super::failure::Failure;
use super::input;
use super::intake::Intake;
use super::progress::{tell, with_spinner};
use crate::article::without_folders;
use crate::case::Case;
use crate::read::is_url;
use crate::text::{counted, printable};

#[derive(Debug, clap::Args)]
pub(super) struct FollowArgs {
    /// The case file
    case: PathBuf,

    /// The addresses of RSS, Atom or JSON feeds. Without any, those that the case follows are listed
    #[arg(value_name = "URL")]
    feeds: Vec<String>,

    /// Follow these no longer
    #[arg(long, requires = "feeds")]
    stop: bool,
}

#[derive(Debug, clap::Args)]
pub(super) struct UpdateArgs {
    /// The case file
    case: PathBuf,
}

pub(super) fn follow(arguments: &FollowArgs) -> Result<(), Failure> {
    let case = Case::open(&arguments.case)?;
    if let Some(other) = arguments.feeds.iter().find(|feed| !is_url(feed)) {
        return Err(Failure::Refused(format!("\"{other}\" is not an http(s) URL")));
    }
    for feed in &arguments.feeds {
        if !case.set_following(feed, !arguments.stop)? && arguments.stop {
            return Err(Failure::Refused(format!("the case does not follow {feed}")));
        }
    }
    let (feeds, mut out) = (case.feeds()?, io::stdout().lock());
    writeln!(out, "The case follows {}.", counted(feeds.len(), "feed"))?;
    Ok(feeds.iter().try_for_each(|feed| writeln!(out, "  {}", printable(&without_folders(&feed.url))))?)
}

/// Prints nothing when nothing was added, so that cron sends no mail.
pub(super) fn update(arguments: &UpdateArgs, intake: &mut Intake) -> Result<(), Failure> {
    let case = Case::open(&arguments.case)?;
    if case.feeds()?.is_empty() {
        return Err(Failure::Refused("the case follows no feed; name one with `firsthand follow`".to_owned()));
    }
    input::silence_parser_panics();
    let watch = case.watch()?;
    let (added, left_out) = with_spinner("Reading the feeds", || case.read_feeds(&Default::default()))?;
    added.unread.iter().for_each(|error| tell("error", &error.to_string()));
    added.warnings.iter().for_each(|warning| tell("warning", warning));
    intake.count(&added);
    if added.new == 0 {
        return Ok(());
    }
    let others = if left_out > 0 { format!(" Passed over {left_out} on other matters.") } else { String::new() };
    writeln!(io::stdout(), "{}{others}", summary(&added, &case))?;
    tell_news(&case, watch)
}
