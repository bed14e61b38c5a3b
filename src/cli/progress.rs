//! What a command says on standard error while it works.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::text::steers_terminal;

/// Shows its message and the time that has passed, until it is dropped.
pub(super) fn spinner(message: &'static str) -> ProgressBar {
    ticking("{spinner} {msg}, {elapsed}").with_message(message)
}

pub(super) fn with_spinner<T>(message: &'static str, work: impl FnOnce() -> T) -> T {
    let _spinner = spinner(message);
    work()
}

pub(super) fn ticking(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(std::time::Duration::from_millis(120));
    bar
}

/// Writes a line to standard error. File names can hold control characters, which must not reach a terminal.
pub(super) fn tell(kind: &str, message: &str) {
    let colour = if kind == "error" { AnsiColor::Red } else { AnsiColor::Yellow };
    let style = Style::new().bold().fg_color(Some(colour.into()));
    let message = message.replace(steers_terminal, " ");
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{kind}:{style:#} {message}");
}
