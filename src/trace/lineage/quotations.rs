//! Quotations that several articles have.

use std::collections::BTreeMap;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{Edge, Edges, Evidence, Lineage, LinkKind, published_before};
use crate::trace::prose::{Prose, SHINGLE};

const MOST_HOLDERS: usize = 12;

/// Two quotations in different articles with words in common. Each is an article's index and a quotation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::trace) struct SharedQuotation {
    pub(in crate::trace) this: (usize, usize),
    pub(in crate::trace) other: (usize, usize),
}

/// Each pair once, `this` being in the later article of the list.
pub(super) fn shared(articles: &[Prose]) -> Vec<SharedQuotation> {
    let mut holders: FxHashMap<u64, Vec<(usize, usize)>> = FxHashMap::default();
    let mut pairs = Vec::new();
    for (article, prose) in articles.iter().enumerate() {
        for (number, words) in prose.quotations.iter().enumerate() {
            let (this, mut others) = ((article, number), Vec::new());
            for (_, shingle) in prose.telling_shingles(words.clone()) {
                let earlier = holders.entry(shingle).or_default();
                others.extend(earlier.iter().filter(|other| other.0 != article));
                earlier.extend((earlier.len() < MOST_HOLDERS && earlier.last() != Some(&this)).then_some(this));
            }
            others.sort_unstable();
            others.dedup();
            pairs.extend(others.into_iter().map(|other| SharedQuotation { this, other }));
        }
    }
    pairs
}

/// Links articles that share a quotation and are not otherwise linked, and those that quote an article's own words.
pub(super) fn links(articles: &[Prose], lineage: &Lineage) -> Edges {
    let mut edges = quoted_documents(articles, lineage);
    let span =
        |(article, number): (usize, usize)| articles[article].span_of(articles[article].quotations[number].clone());
    let mut pairs: BTreeMap<(usize, usize), Vec<Evidence>> = BTreeMap::new();
    for shared in &lineage.quotations {
        let (a, b) = (shared.this.0, shared.other.0);
        let are_originals = lineage.original[a] == a && lineage.original[b] == b;
        if are_originals && !lineage.derives(a, b) && !lineage.derives(b, a) {
            pairs.entry((a, b)).or_default().push(Evidence { from: span(shared.this), to: Some(span(shared.other)) });
        }
    }
    edges.extend(pairs.into_iter().map(|((a, b), evidence)| {
        let reason = match evidence.len() {
            1 => "both have one quotation".to_owned(),
            count => format!("both have {count} quotations"),
        };
        ((a, b, LinkKind::SharesSource), Edge { directed: false, reason, evidence })
    }));
    edges
}

/// A press release, transcript or post says in its own voice what articles put in quotation marks.
fn quoted_documents(articles: &[Prose], lineage: &Lineage) -> Edges {
    let mut edges = Edges::new();
    for (from, quotation, to, words) in own_words_quoted(articles, &lineage.original) {
        let evidence = Evidence { from: articles[from].span_of(quotation), to: Some(articles[to].span_of(words)) };
        if !lineage.derives(to, from) && !lineage.has(from, to, LinkKind::Cites) {
            let reason = "it quotes words that the other has as its own".to_owned();
            edges
                .entry((from, to, LinkKind::Cites))
                .or_insert(Edge { directed: true, reason, evidence: Vec::new() })
                .evidence
                .push(evidence);
        }
    }
    edges
}

/// Each quotation that an article has most of, unattributed: the quoting article and words, then the quoted ones.
pub(in crate::trace) fn own_words_quoted(
    articles: &[Prose],
    original: &[usize],
) -> Vec<(usize, Range<usize>, usize, Range<usize>)> {
    const FEWEST_SHINGLES: usize = 4;
    let mut own: FxHashMap<u64, (usize, usize)> = FxHashMap::default();
    for (article, prose) in articles.iter().enumerate().filter(|(_, prose)| is_primary(prose)) {
        let is_own = |&(at, _): &(usize, u64)| prose.words[at..at + SHINGLE].iter().all(|word| !word.is_quoted);
        for (at, shingle) in prose.shingles(0..prose.words.len()).filter(is_own) {
            own.entry(shingle).or_insert((article, at));
        }
    }
    let mut found = Vec::new();
    for (from, prose) in articles.iter().enumerate() {
        for words in &prose.quotations {
            let places: Vec<(usize, usize)> =
                prose.shingles(words.clone()).filter_map(|(_, shingle)| own.get(&shingle).copied()).collect();
            let Some(&(to, first)) = places.first() else { continue };
            let last = places.iter().filter(|place| place.0 == to).map(|place| place.1).max().unwrap_or(first);
            let is_most = places.len() >= FEWEST_SHINGLES && 2 * places.len() + SHINGLE > words.len();
            if is_most && original[to] != original[from] && !published_before(prose, &articles[to]) {
                found.push((from, words.clone(), to, first..last + SHINGLE));
            }
        }
    }
    found
}

/// Whether a text speaks for itself: it credits no outlet, and attributes little to others.
fn is_primary(prose: &Prose) -> bool {
    let is_third_party = |statement: &&crate::Statement| {
        statement.speaker.naming != crate::Naming::Unknown && statement.act != crate::Act::Thinks
    };
    let attributed = prose.annotated.statements.iter().filter(is_third_party).count();
    prose.annotated.credits.is_empty() && 4 * attributed <= prose.sentences.len()
}
