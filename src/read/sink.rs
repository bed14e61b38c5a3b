//! What a container or a table hands its members and articles to. It knows nothing else of who reads it.

use std::io::Read;

use super::draft::{Draft, Drafts};
use super::error::Result;
use super::options::ReadOptions;
use super::source::Source;

/// Its methods fail only to stop reading.
pub(super) trait Sink {
    fn options(&self) -> &ReadOptions;

    /// Reads a stream of any format and reports its problems.
    fn open(&self, stream: &mut dyn Read, source: &Source) -> Result;

    fn emit(&self, source: &Source, draft: Result<Draft>) -> Result;

    fn report(&self, source: &Source, outcome: Result) -> Result {
        outcome.or_else(|problem| self.emit(source, Err(problem)))
    }

    fn emit_all(&self, source: &Source, drafts: Drafts) -> Result {
        let numbered = drafts.iter().flatten().count() > 1;
        drafts.into_iter().zip(1..).try_for_each(|(draft, number)| match numbered {
            true => self.emit(&source.at("article", number), draft),
            false => self.emit(source, draft),
        })
    }
}
