//! Puts the articles in one order, marks second readings and earlier versions, and makes ids unique.

use rustc_hash::{FxHashMap, FxHashSet};

use super::prose::{SHINGLE, chain, spelling};
use super::versions::{self, Sign, address_key};
use crate::annotate::outlet_key;
use crate::article::Article;
use crate::findings::{Annotated, Link, LinkKind, Reading};
use crate::id::content_id;
use crate::text::tokens;

/// Two readings of an article differ in a headline or a caption at most.
const LEAST_SHARED: f64 = 0.85;
/// An article is looked up by its lowest few shingles, which a second reading of it is nearly sure to share.
const SKETCH: usize = 4;
const MOST_CANDIDATES: usize = 16;

pub(super) struct Entry {
    pub(super) annotated: Annotated,
    pub(super) given_id: Option<String>,
    pub(super) duplicate_of: Option<String>,
    /// A duplicate with other words than the version that is counted.
    pub(super) is_superseded: bool,
    /// A duplicate by its text alone: nothing shows whether it is the same article or another outlet's copy.
    is_uncertain: bool,
}

impl Entry {
    pub(super) fn possible_copy(&self) -> Option<Link> {
        let original =
            self.duplicate_of.as_ref().filter(|&id| self.is_uncertain && *id != self.annotated.article.id)?;
        let reason = "the same text, with no outlet to tell a copy from a second reading".to_owned();
        let (from, to) = (self.annotated.article.id.clone(), original.clone());
        Some(Link {
            from,
            to,
            kind: LinkKind::Copies,
            directed: false,
            reason,
            evidence: Vec::new(),
            confirmed_by: Vec::new(),
        })
    }
}

/// The entries are in the order of their ids, and a counted one comes before its duplicates of the same id.
/// The pairs of ids in `apart` are known to be two articles.
pub(super) fn mark(articles: Vec<Annotated>, apart: &FxHashSet<[&str; 2]>) -> Vec<Entry> {
    let mut given: Vec<(usize, Annotated)> = articles.into_iter().enumerate().collect();
    given.sort_by(|(_, a), (_, b)| order(&a.article).cmp(&order(&b.article)));
    let (turns, articles): (Vec<usize>, Vec<Annotated>) = given.into_iter().unzip();
    let kin = find_kin(&articles, apart);
    let counted = choose_counted(&articles, &turns, &kin);
    let entry = |(at, (annotated, kin)): (usize, (Annotated, &Kin))| Entry {
        annotated,
        given_id: None,
        duplicate_of: None,
        is_superseded: false,
        is_uncertain: kin.is_uncertain && at != counted[at],
    };
    let mut entries: Vec<Entry> = articles.into_iter().zip(&kin).enumerate().map(entry).collect();
    for (at, &counted) in counted.iter().enumerate() {
        let differs = !have_same_words(&entries[at].annotated.article, &entries[counted].annotated.article);
        entries[at].is_superseded = differs && !entries[at].is_uncertain;
    }
    give_ids(&mut entries, &counted);
    entries.sort_by(|a, b| {
        (&a.annotated.article.id, a.duplicate_of.is_some()).cmp(&(&b.annotated.article.id, b.duplicate_of.is_some()))
    });
    entries
}

/// The first of the readings and versions of an article.
struct Kin {
    first: usize,
    is_uncertain: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Shingle(u64),
    Sign(Sign),
}

fn find_kin(articles: &[Annotated], apart: &FxHashSet<[&str; 2]>) -> Vec<Kin> {
    let mut kin: Vec<Kin> = Vec::new();
    let mut index: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    for (this, annotated) in articles.iter().enumerate() {
        let own = shingles(&annotated.article);
        let sketch = own.iter().take(SKETCH).map(|&shingle| Key::Shingle(shingle));
        let keys: Vec<Key> = sketch.chain(versions::signs(annotated).into_iter().map(Key::Sign)).collect();
        let holders = |key| index.get(key).into_iter().flatten().map(move |&at| (at, matches!(key, Key::Shingle(_))));
        let mut candidates: Vec<(usize, bool)> = keys.iter().flat_map(holders).collect();
        candidates.sort_unstable();
        candidates.dedup_by_key(|(at, _)| *at);
        candidates.retain(|&(at, _)| !apart.contains(&[&*annotated.article.id, &*articles[at].article.id]));
        let found = candidates.into_iter().find_map(|(at, by_text_alone)| {
            let other = &articles[at];
            let is_reading = |_: &bool| {
                annotated.article.text == other.article.text || is_same_text(&own, &shingles(&other.article))
            };
            let is_version = || !by_text_alone && versions::are_versions(annotated, other);
            let is_certain = same_publication(annotated, other).filter(is_reading);
            let is_certain = if is_certain != Some(true) && is_version() { true } else { is_certain? };
            Some(Kin { first: kin[at].first, is_uncertain: !is_certain })
        });
        let found = found.unwrap_or(Kin { first: this, is_uncertain: false });
        for key in keys.into_iter().filter(|key| found.first == this || matches!(key, Key::Sign(_))) {
            let holders = index.entry(key).or_default();
            holders.extend((holders.len() < MOST_CANDIDATES && !found.is_uncertain).then_some(this));
        }
        kin.push(found);
    }
    kin
}

/// For each article, the one that is counted: the latest version, in the reading of it that knows most.
fn choose_counted(articles: &[Annotated], turns: &[usize], kin: &[Kin]) -> Vec<usize> {
    let mut families: FxHashMap<usize, Vec<usize>> = FxHashMap::default();
    for (at, kin) in kin.iter().enumerate().filter(|(_, kin)| !kin.is_uncertain) {
        families.entry(kin.first).or_default().push(at);
    }
    let choose = |(first, members): (usize, Vec<usize>)| {
        let mut as_given = members.clone();
        as_given.sort_by_key(|&at| turns[at]);
        let article = |at: usize| &articles[at].article;
        let later = |so_far, next| if versions::supersedes(article(next), article(so_far)) { next } else { so_far };
        let latest = as_given.into_iter().reduce(later).unwrap_or(first);
        (first, members.into_iter().find(|&at| have_same_words(article(at), article(latest))).unwrap_or(latest))
    };
    let counted: FxHashMap<usize, usize> = families.into_iter().map(choose).collect();
    kin.iter().map(|kin| counted[&kin.first]).collect()
}

/// Only the readings of one text may share an id.
fn give_ids(entries: &mut [Entry], counted: &[usize]) {
    let given: FxHashSet<String> = entries.iter().map(|entry| entry.annotated.article.id.clone()).collect();
    let mut holders: FxHashMap<String, usize> = FxHashMap::default();
    let mut turns: Vec<usize> = (0..entries.len()).collect();
    turns.sort_by_key(|&at| counted[at] != at);
    for at in turns {
        let stands_for = if entries[at].is_superseded { at } else { counted[at] };
        let duplicate_of = (counted[at] != at).then(|| entries[counted[at]].annotated.article.id.clone());
        let Entry { annotated: Annotated { article, .. }, given_id, .. } = &mut entries[at];
        if holders.get(&article.id).is_some_and(|&holder| holder != stands_for) {
            // From the content, so that it does not change as articles are added.
            let own = content_id(&format!("{}#", article.id), [&*article.text, &article.file]);
            let numbered = (2..).map(|number| format!("{own}-{number}"));
            let mut ids = std::iter::once(own.clone()).chain(numbered);
            let free = ids.find(|id| !given.contains(id) && !holders.contains_key(id)).unwrap_or_default();
            *given_id = Some(std::mem::replace(&mut article.id, free));
        }
        holders.insert(article.id.clone(), stands_for);
        entries[at].duplicate_of = duplicate_of;
    }
}

fn have_same_words(a: &Article, b: &Article) -> bool {
    let [a, b] = [&a.text, &b.text];
    a == b || tokens(a, 0..a.len()).map(|it| it.folded()).eq(tokens(b, 0..b.len()).map(|it| it.folded()))
}

/// Each entry as corrections see it.
pub(super) fn readings(entries: &[Entry]) -> impl Iterator<Item = Reading<'_>> {
    entries.iter().map(|entry| {
        let article = &entry.annotated.article;
        let counted =
            entry.duplicate_of.as_ref().map_or(article, |id| &entries[position(entries, id)].annotated.article);
        Reading { given_id: entry.given_id.as_ref().unwrap_or(&article.id), article, counted }
    })
}

/// The index of the counted entry with an id, of which there must be one.
pub(super) fn position(entries: &[Entry], id: &str) -> usize {
    entries.partition_point(|entry| entry.annotated.article.id.as_str() < id)
}

/// Those that know most come first.
fn order(article: &Article) -> impl Ord {
    let unknown = [&article.outlet, &article.date, &article.url, &article.title].map(Option::is_none);
    let facts = (&article.outlet, &article.date, &article.url, &article.title, &article.authors);
    (unknown, article.hyperlinks.is_empty(), &article.id, &*article.text, facts, &article.file)
}

/// `None` if the two were published apart, and otherwise whether something shows that they were not.
fn same_publication(a: &Annotated, b: &Annotated) -> Option<bool> {
    // A wire dateline travels with every copy, so an outlet read from the text does not show who published this one.
    let outlets_given = !a.outlet_from_text && !b.outlet_from_text;
    let (a, b) = (&a.article, &b.article);
    let agree =
        |a: &Option<String>, b: &Option<String>, key: fn(&str) -> String| Some(key(a.as_ref()?) == key(b.as_ref()?));
    let (same_outlet, same_address) = (agree(&a.outlet, &b.outlet, outlet_key), agree(&a.url, &b.url, address_key));
    let same_host = agree(&a.url, &b.url, |url| address_key(url).split('/').next().unwrap_or("").to_owned());
    match (same_address, same_outlet, same_host) {
        (Some(true), _, _) => Some(true),
        (_, Some(false), _) | (_, _, Some(false)) => None,
        _ => Some(a.id == b.id || same_host.is_some() || (same_outlet.is_some() && outlets_given)),
    }
}

/// Sorted, without repeats.
fn shingles(article: &Article) -> Vec<u64> {
    let words: Vec<u64> = tokens(&article.text, 0..article.text.len()).map(|token| spelling(token.word)).collect();
    let mut shingles: Vec<u64> =
        words.windows(SHINGLE.min(words.len()).max(1)).map(|run| chain(run.iter().copied())).collect();
    shingles.sort_unstable();
    shingles.dedup();
    shingles
}

fn is_same_text(a: &[u64], b: &[u64]) -> bool {
    let shared = a.iter().filter(|shingle| b.binary_search(shingle).is_ok()).count();
    shared > 0 && shared as f64 >= LEAST_SHARED * a.len().max(b.len()) as f64
}
