//! How the articles of a story derive from each other.
//!
//! Three signals are kept apart. Shared prose outside quotations means copying, a shared quotation means a common
//! source, and a credit means citation. A date only ever supports or vetoes a direction.

mod alignment;
mod circles;
mod citations;
mod copies;
mod order;
mod quotations;
mod retellings;
mod ruled;

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

pub(super) use alignment::Match;
pub(super) use order::published_before;
pub(super) use quotations::SharedQuotation;

use super::Passage;
use super::prose::Prose;
use super::rulings::Rulings;
use crate::text::Span;

/// How one article stands to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The id of the article that derives from the other.
    pub from: String,
    /// The id of the other.
    pub to: String,
    /// How.
    pub kind: LinkKind,
    /// False where nothing shows which came first, and `from` and `to` could as well be swapped.
    pub directed: bool,
    /// Why the link is drawn.
    pub reason: String,
    /// The passages that show it.
    pub evidence: Vec<Evidence>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

/// The ways in which articles are linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LinkKind {
    /// One text, reprinted or lightly edited.
    Copies,
    /// One credits or links to the other.
    Cites,
    /// One rewrites passages of the other.
    Retells,
    /// Both quote one source.
    SharesSource,
}

/// A passage that shows a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// In the link's `from` article.
    pub from: Span,
    /// Its counterpart in the `to` article, if it has one.
    pub to: Option<Span>,
}

/// A report that articles credit and that is not in the pile: the next thing to fetch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MissingReport {
    /// The id of the story.
    pub story: String,
    /// The outlet that is credited.
    pub outlet: String,
    /// Its address, where a credit links to one.
    pub url: Option<String>,
    /// The first credit in each article that gives one.
    pub credited_by: Vec<Passage>,
}

/// A link between two of a story's articles, by index.
#[derive(Clone)]
pub(super) struct Edge {
    pub(super) directed: bool,
    pub(super) reason: String,
    pub(super) evidence: Vec<Evidence>,
}

pub(super) type Edges = BTreeMap<(usize, usize, LinkKind), Edge>;

pub(super) struct Lineage {
    /// For each article, the one that stands for its text: itself, unless it is a copy.
    pub(super) original: Vec<usize>,
    /// For each article, the key of its outlet, as it or the articles that cite it show it.
    pub(super) outlets: Vec<Option<String>>,
    /// Sentences of different articles that say much the same.
    pub(super) matches: Vec<Match>,
    pub(super) quotations: Vec<SharedQuotation>,
    pub(super) missing: Vec<MissingReport>,
    edges: Edges,
    is_cited: Vec<bool>,
}

/// Links the copies, and returns for each article the one that stands for its text.
pub(super) fn originals(articles: &[Prose], rulings: &Rulings, edges: &mut Edges) -> Vec<usize> {
    ruled::originals(rulings, copies::find(articles, edges), edges)
}

impl Lineage {
    pub(super) fn trace(story: &str, articles: &[Prose], rulings: &Rulings) -> Self {
        let mut edges = Edges::new();
        let original = originals(articles, rulings, &mut edges);
        let matches = alignment::matches(articles, &original);
        let quotations = ruled::shared(rulings, quotations::shared(articles));
        let outlets = citations::outlets(articles, &original, &matches);
        let missing = citations::find(story, articles, &outlets, &matches, &mut edges);
        ruled::impose(rulings, LinkKind::Cites, &mut edges);
        let mut is_cited = vec![false; articles.len()];
        edges.keys().for_each(|&(_, to, kind)| is_cited[to] |= kind == LinkKind::Cites);
        let mut lineage = Lineage { original, outlets, matches, quotations, missing, edges, is_cited };
        lineage.edges.extend(retellings::find(articles, &lineage));
        ruled::impose(rulings, LinkKind::Retells, &mut lineage.edges);
        lineage.edges.extend(quotations::links(articles, &lineage));
        ruled::impose(rulings, LinkKind::Cites, &mut lineage.edges);
        ruled::impose(rulings, LinkKind::SharesSource, &mut lineage.edges);
        lineage
    }

    /// Whether the texts show that `from` took something from `to`, or from a copy of it.
    pub(super) fn derives(&self, from: usize, to: usize) -> bool {
        self.sources_of(from).any(|source| {
            source == to || self.original[source] == self.original[to] && self.original[from] != self.original[to]
        })
    }

    /// The articles that this one is shown to copy, cite or retell. One may come more than once.
    pub(super) fn sources_of(&self, article: usize) -> impl Iterator<Item = usize> {
        let outgoing = self.edges.range((article, 0, LinkKind::Copies)..(article + 1, 0, LinkKind::Copies));
        outgoing.filter(|(_, edge)| edge.directed).map(|(&(_, to, _), _)| to)
    }

    /// The passages of an article that rewrite another's.
    pub(super) fn retold_in(&self, article: usize) -> impl Iterator<Item = Span> {
        let outgoing = self.edges.range((article, 0, LinkKind::Copies)..(article + 1, 0, LinkKind::Copies));
        let retellings = outgoing.filter(|((.., kind), _)| *kind == LinkKind::Retells);
        retellings.flat_map(|(_, edge)| &edge.evidence).map(|evidence| evidence.from)
    }

    /// How many distinct texts some articles are.
    pub(super) fn count_texts(&self, articles: impl Iterator<Item = usize>) -> usize {
        articles.map(|article| self.original[article]).collect::<FxHashSet<_>>().len()
    }

    pub(super) fn is_cited(&self, article: usize) -> bool {
        self.is_cited[article]
    }

    pub(super) fn has(&self, from: usize, to: usize, kind: LinkKind) -> bool {
        self.edges.contains_key(&(from, to, kind))
    }

    pub(super) fn circles(&self) -> Vec<Vec<usize>> {
        let citations = self.edges.keys().filter(|(_, _, kind)| *kind == LinkKind::Cites);
        circles::find(self.original.len(), citations.map(|&(from, to, _)| (from, to)))
    }

    pub(super) fn links(&self, articles: &[Prose]) -> Vec<Link> {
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
