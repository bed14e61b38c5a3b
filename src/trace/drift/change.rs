//! A change between two of a story's articles, by their indices.

use crate::findings::DriftKind;
use crate::text::Span;

/// Words of one of the story's articles, by its index.
pub(super) type Place = (usize, Span);

pub(super) struct Change {
    pub(super) kind: DriftKind,
    pub(super) now: Place,
    pub(super) was: Place,
    /// Whether only a small word differs, and the meaning stays.
    pub(super) is_slight: bool,
}
