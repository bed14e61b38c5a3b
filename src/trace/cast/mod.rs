//! One entry for each person and organisation, across all articles and stories.

mod member;

pub use member::{CastMember, Role, Unheard};

use super::Brief;
use crate::text::{fold, tokens};

/// What the user has ruled about pairs of names, each written as in some article or in the cast.
#[derive(Clone, Debug, Default)]
pub(crate) struct NameRulings {
    /// These are one, whatever the texts suggest.
    pub(crate) same: Vec<[String; 2]>,
    /// These are two.
    pub(crate) apart: Vec<[String; 2]>,
}

/// The cast of a brief that is otherwise complete, those in most articles first.
pub(crate) fn gather(_brief: &Brief, _rulings: &NameRulings) -> Vec<CastMember> {
    Vec::new()
}

/// Whether a text has some words in a row, whatever their case and accents.
pub(super) fn holds_words(text: &str, words: &str) -> bool {
    let folded = |text| tokens(text, 0..str::len(text)).map(|token| fold(token.bare())).collect::<Vec<_>>();
    let wanted = folded(words);
    !wanted.is_empty() && folded(text).windows(wanted.len()).any(|run| run == wanted)
}
