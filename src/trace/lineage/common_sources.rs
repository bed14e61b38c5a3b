//! Articles that quote one source.

use std::collections::BTreeMap;

use super::documents::quoted_documents;
use super::edges::{Edge, Edges};
use super::graph::Lineage;
use crate::findings::{Evidence, LinkKind};
use crate::trace::prose::Prose;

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
