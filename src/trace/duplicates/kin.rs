//! Finds the readings and versions of one article.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::annotate::outlet_key;
use crate::article::Article;
use crate::findings::Annotated;
use crate::text::tokens;
use crate::trace::prose::{SHINGLE, chain, spelling};
use crate::trace::versions::{self, Sign, address_key};

/// Two readings of an article differ in a headline or a caption at most.
const LEAST_SHARED: f64 = 0.85;
/// An article is looked up by its lowest few shingles, which a second reading of it is nearly sure to share.
const SKETCH: usize = 4;
const MOST_CANDIDATES: usize = 16;

/// The first of the readings and versions of an article.
pub(super) struct Kin {
    pub(super) first: usize,
    pub(super) is_uncertain: bool,
}

#[derive(PartialEq, Eq, Hash)]
enum Key {
    Shingle(u64),
    Sign(Sign),
}

pub(super) fn find_kin(articles: &[Annotated], apart: &FxHashSet<[&str; 2]>) -> Vec<Kin> {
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
