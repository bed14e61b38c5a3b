//! Links as a person has confirmed or rejected them.

use petgraph::unionfind::UnionFind;

use super::edges::{Edge, Edges};
use super::quotations::SharedQuotation;
use crate::findings::{Correction, Evidence, LinkKind};
use crate::trace::rulings::Rulings;

const CONFIRMED: &str = "a person has confirmed it";

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Confirmed { directed: bool },
    Rejected,
}

/// The verdicts on one kind of link, oldest first.
fn verdicts(rulings: &Rulings, kind: LinkKind) -> Vec<(usize, usize, Verdict)> {
    let verdict = |correction: &&Correction| {
        let ([from, to], _) = correction.link().filter(|&(_, ruled)| ruled == kind)?;
        let verdict = match **correction {
            Correction::ConfirmLink { directed, .. } => Verdict::Confirmed {
                directed: kind != LinkKind::SharesSource && (directed || kind != LinkKind::Copies),
            },
            _ => Verdict::Rejected,
        };
        Some((rulings.article(from)?, rulings.article(to)?, verdict)).filter(|(from, to, _)| from != to)
    };
    rulings.corrections.iter().filter_map(verdict).collect()
}

/// Makes the edges of one kind agree with the rulings.
pub(super) fn impose(rulings: &Rulings, kind: LinkKind, edges: &mut Edges) {
    for (from, to, verdict) in verdicts(rulings, kind) {
        match verdict {
            Verdict::Confirmed { directed } => {
                // Only credits can run both ways.
                let reversed = (kind != LinkKind::Cites).then(|| edges.remove(&(to, from, kind))).flatten();
                let found = edges.remove(&(from, to, kind)).or(reversed.map(turned_round));
                let reason = found.as_ref().filter(|edge| edge.directed == directed).map(|edge| edge.reason.clone());
                let evidence = found.map_or(Vec::new(), |edge| edge.evidence);
                let reason = reason.unwrap_or_else(|| CONFIRMED.to_owned());
                edges.insert((from, to, kind), Edge { directed, reason, evidence });
            }
            Verdict::Rejected => {
                edges.remove(&(from, to, kind));
                if matches!(kind, LinkKind::Copies | LinkKind::SharesSource) {
                    edges.remove(&(to, from, kind));
                }
            }
        }
    }
}

fn turned_round(edge: Edge) -> Edge {
    let evidence = edge.evidence.iter().filter_map(|shown| Some(Evidence { from: shown.to?, to: Some(shown.from) }));
    Edge {
        directed: false,
        reason: if edge.directed { CONFIRMED.to_owned() } else { edge.reason },
        evidence: evidence.collect(),
    }
}

/// Imposes the rulings on copies, and says again which article stands for each text. Two articles that are ruled not
/// to be one text do not become one by way of a third.
pub(super) fn originals(rulings: &Rulings, found: Vec<usize>, edges: &mut Edges) -> Vec<usize> {
    let verdicts = verdicts(rulings, LinkKind::Copies);
    if verdicts.is_empty() {
        return found;
    }
    impose(rulings, LinkKind::Copies, edges);
    let mut texts = Texts { sets: UnionFind::new(found.len()), apart: Vec::new() };
    for &(a, b, verdict) in verdicts.iter().rev() {
        match verdict {
            Verdict::Confirmed { .. } => _ = texts.join(a, b),
            Verdict::Rejected => texts.apart.push((a, b)),
        }
    }
    edges.retain(|&(from, to, _), _| texts.join(from, to));

    let mut is_copy = vec![false; found.len()];
    edges.keys().for_each(|&(from, ..)| is_copy[from] = true);
    let mut candidates: Vec<usize> = (0..found.len()).collect();
    candidates.sort_by_key(|&article| (is_copy[article], found[article] != article));
    let mut first = vec![0; found.len()];
    candidates.into_iter().rev().for_each(|article| first[texts.sets.find(article)] = article);
    (0..found.len()).map(|article| first[texts.sets.find(article)]).collect()
}

struct Texts {
    sets: UnionFind<usize>,
    apart: Vec<(usize, usize)>,
}

impl Texts {
    /// Whether the two are one text now.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let ends = [a, b].map(|article| self.sets.find(article));
        let is_between = |&(x, y): &(usize, usize)| {
            let [x, y] = [x, y].map(|article| self.sets.find(article));
            ends == [x, y] || ends == [y, x]
        };
        let may_join = ends[0] == ends[1] || !self.apart.iter().any(is_between);
        if may_join {
            self.sets.union(a, b);
        }
        may_join
    }
}

/// Drops the quotations of articles that are ruled to share no source, so that they join no voices either.
pub(super) fn shared(rulings: &Rulings, mut quotations: Vec<SharedQuotation>) -> Vec<SharedQuotation> {
    let verdicts = verdicts(rulings, LinkKind::SharesSource);
    quotations.retain(|shared| {
        let (a, b) = (shared.this.0, shared.other.0);
        let last = verdicts.iter().rfind(|&&(from, to, _)| (from, to) == (a, b) || (from, to) == (b, a));
        last.is_none_or(|&(.., verdict)| verdict != Verdict::Rejected)
    });
    quotations
}
