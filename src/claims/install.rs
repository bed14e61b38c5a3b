//! Writes claims into a brief, with all that hangs on them.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::describe::Finding;
use super::reply;
use crate::findings::{Brief, Claim, DriftKind, Passage};

impl Brief {
    /// Adds claims of stories that have none yet.
    pub(crate) fn add_claims(&mut self, findings: Vec<Finding>) {
        let mut strongest: FxHashMap<(usize, usize), f32> = FxHashMap::default();
        let first_new = self.claims.len();
        for Finding { claim, omissions, placements, notes } in findings {
            for placement in placements {
                let (strength, (article, index)) = (placement.precedence, placement.statement);
                match strongest.entry(placement.statement) {
                    Entry::Occupied(known) if *known.get() >= strength => continue,
                    entry => entry.insert_entry(strength),
                };
                let statement = &mut self.articles[article].annotated.statements[index];
                (statement.claim, statement.stance) = (Some(claim.id.clone()), Some(placement.stance));
            }
            for note in self.notes.iter_mut().filter(|note| notes.contains(&note.correction)) {
                note.claim = Some(claim.id.clone());
            }
            self.drift.extend(omissions);
            self.claims.push(claim);
        }
        self.place_changes(first_new);
        for (member, unheard) in reply::find(self, &self.claims[first_new..]) {
            self.cast[member].unheard.push(unheard);
        }
        let rank: FxHashMap<&String, usize> = self.stories.iter().enumerate().map(|(at, it)| (&it.id, at)).collect();
        self.claims.sort_by_key(|claim| rank.get(&claim.story));
        self.drift.sort_by_key(|change| (rank.get(&change.story), change.kind == DriftKind::Omission));
    }

    /// Puts these claims in place of all others, in their order, and keeps only what changed in them.
    pub(crate) fn narrow_to(&mut self, findings: Vec<Finding>) {
        self.claims.clear();
        self.drift.retain(|change| change.kind != DriftKind::Omission);
        self.drift.iter_mut().for_each(|change| change.claim = None);
        self.cast.iter_mut().for_each(|member| member.unheard.clear());
        for statement in self.articles.iter_mut().flat_map(|traced| &mut traced.annotated.statements) {
            (statement.claim, statement.stance) = (None, None);
        }
        let order: Vec<String> = findings.iter().map(|finding| finding.claim.id.clone()).collect();
        self.add_claims(findings);
        self.claims.sort_by_key(|claim| order.iter().position(|id| *id == claim.id));
        self.drift.retain(|change| change.claim.is_some());
    }

    /// A change belongs to the first claim that its words, or the words that they replace, bear on.
    fn place_changes(&mut self, first_new: usize) {
        let mut by_article: FxHashMap<&str, Vec<(&Passage, &Claim)>> = FxHashMap::default();
        for claim in &self.claims[first_new..] {
            claim.passages().for_each(|passage| by_article.entry(&passage.article).or_default().push((passage, claim)));
        }
        let claim_at = |changed: &Passage| {
            let here = by_article.get(changed.article.as_str())?;
            here.iter().find(|(passage, _)| passage.span.overlaps(changed.span)).map(|(_, claim)| claim.id.clone())
        };
        for change in self.drift.iter_mut().filter(|change| change.claim.is_none()) {
            let claim = change.passages().find_map(claim_at);
            change.claim = claim;
        }
    }
}
