//! What is known of how a story's articles derive from each other.

use rustc_hash::FxHashSet;

use super::alignment::Match;
use super::circles;
use super::edges::{Edge, Edges};
use super::quotations::SharedQuotation;
use crate::findings::{Link, LinkKind, MissingReport};
use crate::text::Span;
use crate::trace::prose::Prose;

pub(in crate::trace) struct Lineage {
    /// For each article, the one that stands for its text: itself, unless it is a copy.
    pub(in crate::trace) original: Vec<usize>,
    /// For each article, the key of its outlet, as it or the articles that cite it show it.
    pub(in crate::trace) outlets: Vec<Option<String>>,
    /// Sentences of different articles that say much the same.
    pub(in crate::trace) matches: Vec<Match>,
    pub(in crate::trace) quotations: Vec<SharedQuotation>,
    pub(in crate::trace) missing: Vec<MissingReport>,
    pub(super) edges: Edges,
    pub(super) is_cited: Vec<bool>,
}

impl Lineage {
    /// Whether the texts show that `from` took something from `to`, or from a copy of it.
    pub(in crate::trace) fn derives(&self, from: usize, to: usize) -> bool {
        self.sources_of(from).any(|source| {
            source == to || self.original[source] == self.original[to] && self.original[from] != self.original[to]
        })
    }

    /// The articles that this one is shown to copy, cite or retell. One may come more than once.
    pub(in crate::trace) fn sources_of(&self, article: usize) -> impl Iterator<Item = usize> {
        let outgoing = self.edges.range((article, 0, LinkKind::Copies)..(article + 1, 0, LinkKind::Copies));
        outgoing.filter(|(_, edge)| edge.directed).map(|(&(_, to, _), _)| to)
    }

    /// The passages of an article that rewrite another's.
    pub(in crate::trace) fn retold_in(&self, article: usize) -> impl Iterator<Item = Span> {
        let outgoing = self.edges.range((article, 0, LinkKind::Copies)..(article + 1, 0, LinkKind::Copies));
        let retellings = outgoing.filter(|((.., kind), _)| *kind == LinkKind::Retells);
        retellings.flat_map(|(_, edge)| &edge.evidence).map(|evidence| evidence.from)
    }

    /// How many distinct texts some articles are.
    pub(in crate::trace) fn count_texts(&self, articles: impl Iterator<Item = usize>) -> usize {
        articles.map(|article| self.original[article]).collect::<FxHashSet<_>>().len()
    }

    pub(in crate::trace) fn is_cited(&self, article: usize) -> bool {
        self.is_cited[article]
    }

    pub(in crate::trace) fn has(&self, from: usize, to: usize, kind: LinkKind) -> bool {
        self.edges.contains_key(&(from, to, kind))
    }

    pub(in crate::trace) fn circles(&self) -> Vec<Vec<usize>> {
        let citations = self.edges.keys().filter(|(_, _, kind)| *kind == LinkKind::Cites);
        circles::find(self.original.len(), citations.map(|&(from, to, _)| (from, to)))
    }

    pub(in crate::trace) fn links(&self, articles: &[Prose]) -> Vec<Link> {
        let links = self.edges.iter().map(|(&(from, to, kind), edge)| {
            let Edge { directed, reason, evidence } = edge.clone();
            Link {
                from: articles[from].id().to_owned(),
                to: articles[to].id().to_owned(),
                kind,
                directed,
                reason,
                evidence,
                confirmed_by: Vec::new(),
            }
        });
        links.collect()
    }
}
