//! The words beside a name that say who or what it is.

use super::context::Context;
use super::descriptions::{apposition, leading_words};
use super::{ORGANISATIONS, is_role};
use crate::annotate::names::{Mention, NameKind};
use crate::annotate::page::{Bytes, Page};
use crate::text::{Patterns, WordList};

const NAMES: &str = include_str!("../../../lexicon/names.txt");
static HONORIFICS: WordList = WordList::new(NAMES, "honorifics");
static CLAUSES: Patterns = Patterns::new(NAMES, "clauses");

/// What a description is of is named within this many words.
const HEAD_REACH: usize = 7;

/// One for each name.
pub(in crate::annotate) fn roles(page: &Page, names: &[Mention]) -> impl Iterator<Item = Option<Bytes>> {
    names.iter().map(move |name| role(Context { page, names, outlets: &[], sources: &[], contents: &[] }, name))
}

fn role(context: Context, name: &Mention) -> Option<Bytes> {
    let page = context.page;
    let is_head = |word: &str| match name.kind {
        NameKind::Person => is_role(word) && !HONORIFICS.contains(word),
        _ => ORGANISATIONS.contains(word),
    };
    let describes = |words: &Bytes| {
        page.tokens(words).take(HEAD_REACH).any(|word| is_head(&word.folded())) && !CLAUSES.is_match(page.slice(words))
    };
    let candidates = match name.kind {
        NameKind::Person => [apposition(context, &name.bytes), leading_words(page, &name.bytes)],
        // In a list, the next body's name is no description of this one.
        NameKind::Organisation => {
            let is_next_in_list = |words: &Bytes| {
                context
                    .names_in(words)
                    .iter()
                    .any(|other| other.bytes.start <= words.start + "the ".len() && other.bytes.end >= words.end)
            };
            [apposition(context, &name.bytes).filter(|words| !is_next_in_list(words)), None]
        }
        NameKind::Place => return None,
    };
    candidates.into_iter().flatten().filter(describes).max_by_key(Bytes::len)
}
