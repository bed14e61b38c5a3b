//! How much is read before an input is refused. `docs/inputs.md` states the same figures.

use std::cell::Cell;
use std::io::{self, Read};

use super::error::{Problem, Result};

pub(super) const MB: usize = 1_000_000;
/// One article's text.
pub(super) const ARTICLE: usize = 10 * MB;
/// A file that has to be held whole, or one record of a streamed one.
pub(crate) const DOCUMENT: usize = 256 * MB;
pub(super) const DOWNLOAD: usize = 50 * MB;
/// A CSV file or a feed that a case keeps whole as evidence.
pub(super) const WHOLE_ORIGINAL: usize = 32 * MB;
/// The user's own columns that are kept, and the bytes of one of their cells.
pub(super) const OWN_COLUMNS: usize = 50;
pub(super) const OWN_CELL: usize = 200;
/// Containers within containers.
pub(super) const NESTING: usize = 8;
/// Elements within elements.
pub(super) const MARKUP_DEPTH: usize = 500;
/// Bytes unpacked for each byte of input, once more than `FREE_EXPANSION` have been.
pub(super) const EXPANSION: u64 = 200;
const FREE_EXPANSION: u64 = 1_000 * MB as u64;

/// All of a stream that is no longer than [`DOCUMENT`].
pub(super) fn read_whole(stream: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(DOCUMENT as u64 + 1).read_to_end(&mut bytes)?;
    check_size(&bytes, "the document").map(|()| bytes)
}

pub(super) fn check_size(bytes: &[u8], what: &'static str) -> Result {
    if bytes.len() > DOCUMENT { Err(Problem::TooLarge(what, DOCUMENT)) } else { Ok(()) }
}

/// Compares what one input has unpacked to, over all its levels, with its own size.
#[derive(Default)]
pub(super) struct Meter {
    packed: Cell<u64>,
    unpacked: Cell<u64>,
}

impl Meter {
    pub(super) fn add_packed(&self, bytes: u64) {
        self.packed.update(|sum| sum + bytes);
    }

    pub(super) fn is_spent(&self) -> bool {
        self.unpacked.get() > FREE_EXPANSION.max(self.packed.get().saturating_mul(EXPANSION))
    }

    /// Counts the bytes of the input itself.
    pub(super) fn packed(&self, stream: impl Read) -> impl Read {
        Metered { stream, count: &self.packed, meter: self }
    }

    /// Counts the bytes that come out of a decompressor, and fails when they are too many.
    pub(super) fn unpacked(&self, stream: impl Read) -> impl Read {
        Metered { stream, count: &self.unpacked, meter: self }
    }
}

struct Metered<'a, R> {
    stream: R,
    count: &'a Cell<u64>,
    meter: &'a Meter,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.meter.is_spent() {
            return Err(io::Error::other(Problem::Expands(EXPANSION)));
        }
        let read = self.stream.read(buffer)?;
        self.count.update(|sum| sum + read as u64);
        Ok(read)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn expansion_is_measured_against_the_input() {
        let unpack = |packed| {
            let meter = Meter { packed: Cell::new(packed), unpacked: Cell::new(FREE_EXPANSION) };
            read_whole(meter.unpacked(&b"more"[..]))
        };
        assert!(matches!(unpack(1_000), Err(Problem::Expands(_))));
        assert_eq!(unpack(FREE_EXPANSION / 10).unwrap(), b"more");
    }
}
