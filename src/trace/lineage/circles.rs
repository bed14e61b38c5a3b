//! Circular reporting: articles that, credit by credit, rest on each other.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

pub(super) fn find(articles: usize, citations: impl Iterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    let nodes: Vec<NodeIndex> = (0..articles).map(|_| graph.add_node(())).collect();
    graph.extend_with_edges(citations.map(|(from, to)| (nodes[from], nodes[to])));
    let components = kosaraju_scc(&graph).into_iter().filter(|component| component.len() > 1);
    let mut circles: Vec<Vec<usize>> =
        components.map(|component| component.into_iter().map(NodeIndex::index).collect()).collect();
    circles.iter_mut().for_each(|circle| circle.sort_unstable());
    circles.sort_unstable();
    circles
}
