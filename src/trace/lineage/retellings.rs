//! Articles that rewrite passages of another.

use std::collections::BTreeMap;

use super::alignment::Match;
use super::edges::{Edge, Edges};
use super::graph::Lineage;
use super::order::published_before;
use crate::findings::{Evidence, LinkKind};
use crate::trace::prose::Prose;

/// Without a credit, only close rewording of several sentences, outside quotations, shows a retelling: reporters at
/// one event write alike too.
const CLOSE: f32 = 0.6;
const FEWEST_CLOSE: usize = 3;

pub(super) fn find(articles: &[Prose], lineage: &Lineage) -> Edges {
    let mut by_pair: BTreeMap<(usize, usize), Vec<&Match>> = BTreeMap::new();
    for found in
        lineage.matches.iter().filter(|found| lineage.original[found.this.0] != lineage.original[found.other.0])
    {
        by_pair.entry((found.this.0, found.other.0)).or_default().push(found);
    }
    let mut edges = Edges::new();
    for ((from, to), matches) in by_pair {
        let (this, other) = (&articles[from], &articles[to]);
        let is_close_prose = |found: &&&Match| {
            found.likeness >= CLOSE
                && this.words[this.sentences[found.this.1].words.clone()].iter().all(|word| !word.is_quoted)
        };
        let (close, all) = (matches.iter().filter(is_close_prose).count(), this.sentences.len());
        let reason = if lineage.has(from, to, LinkKind::Cites) {
            format!("{} of its {all} sentences follow the other, which it credits", matches.len())
        } else if close >= FEWEST_CLOSE && published_before(other, this) && !lineage.derives(to, from) {
            format!(
                "{close} of its {all} sentences closely follow the other, which is earlier and not credited, \
                 unless both draw on a third text"
            )
        } else {
            continue;
        };
        let evidence = |found: &&Match| Evidence {
            from: this.sentences[found.this.1].span,
            to: Some(other.sentences[found.other.1].span),
        };
        edges.insert(
            (from, to, LinkKind::Retells),
            Edge { directed: true, reason, evidence: matches.iter().map(evidence).collect() },
        );
    }
    edges
}
