//! Names of people, organisations and places: the tagger's, made consistent over the article.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lexicon::SOURCES;
use super::nouns::is_first_name;
use super::page::{Bytes, Page};
use crate::findings::NameKind;
use crate::text::{Patterns, WordList, fold};

static COMPANIES: WordList = WordList::new(SOURCES, "companies");
static TRADES: WordList = WordList::new(SOURCES, "trades");
static COMPANY_AFTER: Patterns = Patterns::new(SOURCES, "company after");

const VOTES_OF_A_FULL_NAME: usize = 3;

const KINDS: [NameKind; 3] = [NameKind::Person, NameKind::Organisation, NameKind::Place];

#[derive(Clone, Debug)]
pub(super) struct Mention {
    pub(super) bytes: Bytes,
    pub(super) kind: NameKind,
}

/// For each name, how many of its mentions speak for each of the [`KINDS`].
struct Votes<'a>(FxHashMap<&'a str, [usize; 3]>);

/// The tagger sees one window at a time. Here a name takes the kind that most of its mentions have, a surname
/// follows the full name, and a one-word name that was found once is found everywhere.
pub(super) fn settle(page: &Page, mut tagged: Vec<(Bytes, usize)>) -> Vec<Mention> {
    tagged.retain(|(bytes, _)| page.tokens(bytes).next().is_some());
    let votes = Votes::count(page, &tagged);
    let mut mentions = Vec::new();
    let mut done = 0;
    for (bytes, own) in tagged {
        mentions.extend(untagged(page, &votes, done..bytes.start));
        done = bytes.end;
        mentions.extend(votes.kind(page.slice(&bytes), own).map(|kind| Mention { bytes, kind }));
    }
    mentions.extend(untagged(page, &votes, done..page.text.len()));
    mentions
}

/// Overrules the tagger on the names that stand at these places.
pub(super) fn mark_as_organisations<'a>(names: &mut [Mention], places: impl Iterator<Item = &'a Bytes>) {
    for place in places {
        let index = names.partition_point(|name| name.bytes.end < place.end);
        if let Some(name) = names.get_mut(index).filter(|name| name.bytes == *place) {
            name.kind = NameKind::Organisation;
        }
    }
}

impl<'a> Votes<'a> {
    fn count(page: &Page<'a>, tagged: &[(Bytes, usize)]) -> Self {
        let mut votes: FxHashMap<&str, [usize; 3]> = FxHashMap::default();
        let (mut surnames, mut companies) = (FxHashSet::default(), FxHashSet::default());
        for (bytes, kind) in tagged {
            let name = page.slice(bytes);
            votes.entry(name).or_default()[*kind] += 1;
            if is_company(name, page.after(bytes.end)) {
                companies.insert(name);
            } else if let (NameKind::Person, Some((_, surname))) = (KINDS[*kind], name.rsplit_once(' ')) {
                votes.entry(surname).or_default()[*kind] += VOTES_OF_A_FULL_NAME;
                surnames.insert(surname);
            }
        }
        for company in companies.difference(&surnames) {
            let [person, organisation, _] = votes.entry(company).or_default();
            *organisation += std::mem::take(person);
        }
        Votes(votes)
    }

    /// A mention's `own` kind settles a tie.
    fn kind(&self, name: &str, own: usize) -> Option<NameKind> {
        let votes = self.0.get(name)?;
        (0..KINDS.len()).max_by_key(|&kind| (votes[kind], kind == own)).map(|kind| KINDS[kind])
    }
}

fn is_company(name: &str, after: &str) -> bool {
    let ends_in_trade = name.split_once(' ').is_some_and(|(first, rest)| {
        !is_first_name(&fold(first)) && rest.rsplit(' ').next().is_some_and(|last| TRADES.contains(last))
    });
    ends_in_trade || COMPANIES.contains(name) || COMPANY_AFTER.is_match(after)
}

fn untagged(page: &Page, votes: &Votes, gap: Bytes) -> Vec<Mention> {
    let words = page.tokens(&gap).filter(|token| token.is_capitalised() && token.bare().len() > 2);
    let mentions = words.filter_map(|token| {
        let (kind, bytes) = (votes.kind(token.bare(), 0)?, token.bytes.start..token.bytes.start + token.bare().len());
        stands_apart(page, &bytes).then_some(Mention { bytes, kind })
    });
    mentions.collect()
}

/// Whether a word is no part of a longer run of capitalised words.
fn stands_apart(page: &Page, word: &Bytes) -> bool {
    let is_capitalised = |word: &str| word.starts_with(char::is_uppercase) && word.ends_with(char::is_alphabetic);
    let next = page.after(word.end).strip_prefix(' ').is_some_and(|rest| rest.starts_with(char::is_uppercase));
    !next && !page.last_word_before(word.start).is_some_and(is_capitalised)
}
