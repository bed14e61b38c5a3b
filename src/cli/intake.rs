//! Reads and analyses a command's inputs, and tells the user how that went.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::{InputArgs, UNREAD_INPUT};
use crate::text::counted;
use crate::{Annotated, Article, Brief, ReadError};

#[derive(Default)]
pub(super) struct Intake {
    read: usize,
    unread: usize,
}

impl Intake {
    /// The inputs' articles, analysed. A progress bar is drawn if wanted and standard error is a terminal.
    pub(super) fn annotated(&mut self, input: &InputArgs, with_progress: bool) -> impl Iterator<Item = Annotated> {
        let bar = if with_progress { progress_bar() } else { ProgressBar::hidden() };
        let reading = bar.clone();
        let articles = input.articles().filter_map(move |outcome| self.admit(outcome, &reading));
        crate::annotate_all(articles).inspect(move |_| bar.inc(1))
    }

    pub(super) fn brief(&mut self, input: &InputArgs) -> Brief {
        crate::brief(self.annotated(input, true))
    }

    fn admit(&mut self, outcome: Result<Article, ReadError>, bar: &ProgressBar) -> Option<Article> {
        let article = outcome.inspect_err(|error| bar.suspend(|| tell("error", &error.to_string()))).ok();
        self.unread += usize::from(article.is_none());
        let article = article?;
        for warning in &article.warnings {
            bar.suspend(|| tell("warning", warning));
        }
        self.read += 1;
        bar.inc_length(1);
        Some(article)
    }

    /// Sums up if anything was left unread.
    pub(super) fn status(&self) -> u8 {
        if self.unread == 0 {
            return 0;
        }
        let (read, unread) = (counted(self.read, "article"), counted(self.unread, "input"));
        tell("summary", &format!("read {read}; could not read {unread}"));
        UNREAD_INPUT
    }
}

/// Inputs are streamed, so the bar's length is the number of articles found so far.
fn progress_bar() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {bar:30} {human_pos} of {human_len} articles so far, {elapsed}");
    let bar =
        ProgressBar::new(0).with_style(style.expect("the template is valid")).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(std::time::Duration::from_millis(120));
    bar
}

/// Writes a line to standard error. File names can hold control characters, which must not reach a terminal.
pub(super) fn tell(kind: &str, message: &str) {
    let colour = if kind == "error" { AnsiColor::Red } else { AnsiColor::Yellow };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let message = message.replace(char::is_control, " ");
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {message}");
}
