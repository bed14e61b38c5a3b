//! How the articles of a story derive from each other.
//!
//! Three signals are kept apart. Shared prose outside quotations means copying, a shared quotation means a common
//! source, and a credit means citation. A date only ever supports or vetoes a direction.

mod alignment;
mod circles;
mod citations;
mod common_sources;
mod copies;
mod documents;
mod edges;
mod graph;
mod order;
mod quotations;
mod retellings;
mod ruled;

pub(super) use alignment::Match;
pub(super) use graph::Lineage;
pub(super) use order::published_before;
pub(super) use quotations::SharedQuotation;

use super::prose::Prose;
use super::rulings::Rulings;
use crate::findings::LinkKind;
use edges::Edges;

/// Links the copies, and returns for each article the one that stands for its text.
pub(super) fn originals(articles: &[Prose], rulings: &Rulings, edges: &mut Edges) -> Vec<usize> {
    ruled::originals(rulings, copies::find(articles, edges), edges)
}

pub(super) fn trace(story: &str, articles: &[Prose], rulings: &Rulings) -> Lineage {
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
    lineage.edges.extend(common_sources::links(articles, &lineage));
    ruled::impose(rulings, LinkKind::Cites, &mut lineage.edges);
    ruled::impose(rulings, LinkKind::SharesSource, &mut lineage.edges);
    lineage
}
