//! Keeps a parser's panic or endless loop from ending the batch.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::error::{Problem, Result};
use super::limits::MB;

/// The command's panic hook knows a parser's thread by its name.
pub(crate) const PARSER_THREAD: &str = "firsthand-read";

/// A thread with room for parsers that recurse.
pub(super) fn thread() -> thread::Builder {
    thread::Builder::new().name(PARSER_THREAD.to_owned()).stack_size(64 * MB)
}

pub(super) fn catch_panic<T>(parse: impl FnOnce() -> Result<T>) -> Result<T> {
    panic::catch_unwind(AssertUnwindSafe(parse)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        Err(Problem::Panicked(message.unwrap_or("no reason given").chars().take(120).collect()))
    })
}

/// Parses a document on a thread that is abandoned if it takes far longer than the document's size explains.
pub(super) fn isolated<T: Send + 'static>(
    bytes: Vec<u8>,
    parse: impl FnOnce(&[u8]) -> Result<T> + Send + 'static,
) -> Result<T> {
    let patience = Duration::from_secs(60 + 10 * (bytes.len() / MB) as u64);
    within(patience, move || parse(&bytes))
}

fn within<T: Send + 'static>(patience: Duration, parse: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let (sender, outcome) = mpsc::channel();
    thread().spawn(move || _ = sender.send(catch_panic(parse)))?;
    outcome.recv_timeout(patience).unwrap_or(Err(Problem::Hung(patience.as_secs())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_problem() {
        let outcome: Result = isolated(Vec::new(), |_| panic!("bad table"));
        assert!(matches!(outcome, Err(Problem::Panicked(message)) if message == "bad table"));
    }

    #[test]
    fn a_parser_that_never_ends_is_left_behind() {
        let (_never_sends, receiver) = mpsc::channel::<()>();
        let outcome = within(Duration::ZERO, move || Ok(receiver.recv().is_ok()));
        assert!(matches!(outcome, Err(Problem::Hung(_))));
    }
}
