//! Names of people, organisations and places: the tagger's, made consistent over the article.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::page::{Bytes, Page};
use crate::text::Span;

/// One mention of a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Name {
    /// The name, without titles.
    #[serde(flatten)]
    pub span: Span,
    /// What it is the name of.
    pub kind: NameKind,
}

/// What can have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NameKind {
    /// A person.
    Person,
    /// A company, government body, outlet or other group.
    Organisation,
    /// A country, town or other place.
    Place,
}

const KINDS: [NameKind; 3] = [NameKind::Person, NameKind::Organisation, NameKind::Place];

#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub(super) bytes: Bytes,
    pub(super) kind: NameKind,
}

/// The tagger sees one window at a time. Here a name takes the kind that most of its mentions have, a surname
/// follows the full name, and a one-word name that was found once is found everywhere.
pub(super) fn settle(page: &Page, tagged: Vec<(Bytes, usize)>) -> Vec<Mention> {
    let tagged: Vec<_> = tagged.into_iter().filter(|(bytes, _)| page.tokens(bytes).next().is_some()).collect();
    let mut votes: FxHashMap<&str, [usize; 3]> = FxHashMap::default();
    for (bytes, kind) in &tagged {
        let name = page.slice(bytes);
        votes.entry(name).or_default()[*kind] += 1;
        if let (NameKind::Person, Some((_, surname))) = (KINDS[*kind], name.rsplit_once(' ')) {
            votes.entry(surname).or_default()[*kind] += 3;
        }
    }
    let likeliest =
        |votes: &[usize; 3], own: usize| (0..3).max_by_key(|&kind| (votes[kind], kind == own)).unwrap_or(own);

    let mut mentions = Vec::new();
    let mut done = 0;
    for (bytes, kind) in tagged.iter().cloned().chain([(page.text.len()..page.text.len(), 0)]) {
        for token in page.tokens(&(done..bytes.start)).filter(|token| token.is_capitalised() && token.bare().len() > 2)
        {
            let word = token.bytes.start..token.bytes.start + token.bare().len();
            if let Some(votes) = votes.get(token.bare()).filter(|_| stands_apart(page, &word)) {
                mentions.push(Mention { bytes: word, kind: KINDS[likeliest(votes, 0)] });
            }
        }
        done = bytes.end;
        if let Some(votes) = votes.get(page.slice(&bytes)) {
            mentions.push(Mention { bytes, kind: KINDS[likeliest(votes, kind)] });
        }
    }
    mentions
}

/// Whether a word is no part of a longer run of capitalised words.
fn stands_apart(page: &Page, word: &Bytes) -> bool {
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase) && word.ends_with(char::is_alphabetic);
    let next = page.after(word.end).strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    !next && !page.before(word.start).split_whitespace().next_back().is_some_and(is_capitalised)
}
