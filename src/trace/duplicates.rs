//! Puts the articles in one order, marks those that were read twice, and makes ids unique.

use rustc_hash::{FxHashMap, FxHashSet};

use super::prose::{SHINGLE, chain, spelling};
use super::{Link, LinkKind};
use crate::annotate::{Annotated, outlet_key};
use crate::article::Article;
use crate::corrections::Reading;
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
pub(super) fn mark(mut articles: Vec<Annotated>, apart: &FxHashSet<[&str; 2]>) -> Vec<Entry> {
    // Of two readings, the one that knows more is counted.
    articles.sort_by(|a, b| order(&a.article).cmp(&order(&b.article)));
    let mut entries: Vec<Entry> = Vec::new();
    let mut index: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    let mut ids: FxHashMap<String, usize> = FxHashMap::default();
    let given: FxHashSet<String> = articles.iter().map(|annotated| annotated.article.id.clone()).collect();
    for mut annotated in articles {
        let own = shingles(&annotated.article);
        let sketch = &own[..own.len().min(SKETCH)];
        let mut candidates: Vec<usize> =
            sketch.iter().filter_map(|shingle| index.get(shingle)).flatten().copied().collect();
        candidates.extend(ids.get(&annotated.article.id).filter(|&&at| entries[at].duplicate_of.is_none()));
        candidates.sort_unstable();
        candidates.dedup();
        candidates.retain(|&at| !apart.contains(&[&*annotated.article.id, &*entries[at].annotated.article.id]));
        let original = candidates.into_iter().find_map(|at| {
            let other = &entries[at].annotated.article;
            let is_certain = same_publication(&annotated, &entries[at].annotated)?;
            (annotated.article.text == other.text || is_same_text(&own, &shingles(other)))
                .then(|| (other.id.clone(), !is_certain))
        });

        let holder = ids.get(&annotated.article.id).map(|&at| &entries[at]);
        let clashes = holder.is_some_and(|holder| {
            original
                .as_ref()
                .is_none_or(|(id, _)| *id != holder.annotated.article.id && Some(id) != holder.duplicate_of.as_ref())
        });
        let given_id = clashes.then(|| {
            // From the content, so that it does not change as articles are added.
            let Article { id, text, file, .. } = &annotated.article;
            let own = content_id(&format!("{id}#"), [&**text, file]);
            let numbered = (entries.len()..).map(|number| format!("{own}-{number}"));
            let free = std::iter::once(own.clone())
                .chain(numbered)
                .find(|id| !given.contains(id) && !ids.contains_key(id))
                .unwrap_or_default();
            std::mem::replace(&mut annotated.article.id, free)
        });
        ids.entry(annotated.article.id.clone()).or_insert(entries.len());
        for shingle in sketch.iter().filter(|_| original.is_none()) {
            let holders = index.entry(*shingle).or_default();
            holders.extend((holders.len() < MOST_CANDIDATES).then_some(entries.len()));
        }
        let is_uncertain = original.as_ref().is_some_and(|&(_, is_uncertain)| is_uncertain);
        entries.push(Entry { annotated, given_id, duplicate_of: original.map(|(id, _)| id), is_uncertain });
    }
    entries.sort_by(|a, b| a.annotated.article.id.cmp(&b.annotated.article.id));
    entries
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

/// An address without what differs between two links to one page.
pub(crate) fn address_key(url: &str) -> String {
    let url = url.split('#').next().unwrap_or(url).to_lowercase();
    let (page, query) = url.split_once('?').unwrap_or((&url, ""));
    let page = page.split_once("://").map_or(page, |(_, rest)| rest).trim_start_matches("www.").trim_end_matches('/');
    let is_tracking =
        |pair: &&str| ["utm_", "fbclid", "gclid", "ref=", "cmp=", "smid="].iter().any(|start| pair.starts_with(start));
    query
        .split('&')
        .filter(|pair| !pair.is_empty() && !is_tracking(pair))
        .fold(page.to_owned(), |key, pair| key + "&" + pair)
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
