//! The words beside a name that say who or what it is.

use super::context::Context;
use super::descriptions::{apposition, leading_words};
use crate::annotate::names::Mention;
use crate::annotate::nouns::{ORGANISATIONS, is_role};
use crate::annotate::page::{Bytes, Page};
use crate::findings::NameKind;
use crate::text::{Patterns, WordList};

const NAMES: &str = include_str!("../../../lexicon/names.txt");
static HONORIFICS: WordList = WordList::new(NAMES, "honorifics");
pub(crate) static LOOSE_ENDS: WordList = WordList::new(NAMES, "loose ends");
static ENDS_OF_ROLES: Patterns = Patterns::new(NAMES, "ends of roles");
static STARTS_OF_ROLES: Patterns = Patterns::new(NAMES, "starts of roles");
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
    let after = apposition(context, &name.bytes).and_then(|words| before_clause(page, words));
    let candidates = match name.kind {
        NameKind::Person => [after, leading_words(page, &name.bytes).map(|words| own_part(page, words))],
        NameKind::Organisation => [after.filter(|words| !is_a_name(context, words)), None],
        NameKind::Place => return None,
    };
    let fullest = candidates.into_iter().flatten().filter(describes).max_by_key(Bytes::len);
    fullest.filter(|_| !page.is_in_headline(name.bytes.start))
}

/// "A pilot" of "a pilot who saw it", and "the author" of "the author of".
fn before_clause(page: &Page, words: Bytes) -> Option<Bytes> {
    let end = ENDS_OF_ROLES.find(page.slice(&words)).map_or(words.end, |found| words.start + found.start());
    let last = page.tokens(&(words.start..end)).filter(|word| !LOOSE_ENDS.contains(word.word)).last()?;
    Some(words.start..last.bytes.end)
}

fn own_part(page: &Page, words: Bytes) -> Bytes {
    let skipped = STARTS_OF_ROLES.find_iter(page.slice(&words)).last().map_or(0, |found| found.end());
    page.trimmed(words.start + skipped..words.end)
}

/// In a list, the next body's name is no description of this one.
fn is_a_name(context: Context, words: &Bytes) -> bool {
    let is_all = |name: &Mention| name.bytes.start <= words.start + "the ".len() && name.bytes.end >= words.end;
    context.names_in(words).iter().any(is_all)
}
