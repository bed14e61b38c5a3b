//! Articles that quote what another text in the pile says in its own voice.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::edges::{Edge, Edges};
use super::graph::Lineage;
use super::order::published_before;
use crate::findings::{Act, Evidence, LinkKind, Naming, Statement};
use crate::trace::prose::{Prose, SHINGLE};

/// A press release, transcript or post says in its own voice what articles put in quotation marks.
pub(super) fn quoted_documents(articles: &[Prose], lineage: &Lineage) -> Edges {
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
    let is_third_party =
        |statement: &&Statement| statement.speaker.naming != Naming::Unknown && statement.act != Act::Thinks;
    let attributed = prose.annotated.statements.iter().filter(is_third_party).count();
    prose.annotated.credits.is_empty() && 4 * attributed <= prose.sentences.len()
}
