//! Finds what a brief holds on a claim that the user brings.

use super::Claim;
use crate::model::meanings;
use crate::trace::Brief;
use crate::trace::rarity::Bag;

/// The share of the query's weight that a passage must have in its words to be considered.
const LEAST_COVERAGE: f32 = 0.15;
const MOST_CANDIDATES: usize = 200;
/// Of coverage and likeness of meaning together.
const LEAST_MATCH: f32 = 0.45;
/// A claim is left out if it matches this much worse than the best one.
const MOST_BEHIND: f32 = 0.15;

impl Brief {
    /// The claims that are about `query`, best match first, or the one whose id it is. Empty if the pile holds nothing
    /// on it.
    pub fn claims_about(&self, query: &str) -> Vec<&Claim> {
        if let Some(claim) = self.claims.iter().find(|claim| claim.id == query.trim()) {
            return vec![claim];
        }
        let wanted = Bag::of(query);
        let mut candidates: Vec<(f32, usize, &str)> = Vec::new();
        for (index, claim) in self.claims.iter().enumerate() {
            let passages = claim.positions.iter().flat_map(|position| &position.passages).chain(&claim.narrated);
            let wordings = passages.map(|passage| self.quote(passage)).chain([claim.text.as_str()]);
            let covered = wordings.map(|words| (wanted.covered_by(&Bag::of(words)), index, words));
            candidates.extend(covered.filter(|&(coverage, ..)| coverage >= LEAST_COVERAGE));
        }
        candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        candidates.truncate(MOST_CANDIDATES);

        let texts: Vec<&str> = std::iter::once(query).chain(candidates.iter().map(|&(.., words)| words)).collect();
        let meanings = meanings(&texts);
        let scored = candidates.iter().zip(&meanings[1..]);
        let mut matches: Vec<(f32, usize)> = scored
            .map(|(&(coverage, index, _), meaning)| (coverage.midpoint(meaning.likeness(&meanings[0])), index))
            .collect();
        matches.sort_by(|a, b| b.0.total_cmp(&a.0));
        let needed = matches.first().map_or(LEAST_MATCH, |best| LEAST_MATCH.max(best.0 - MOST_BEHIND));
        let mut found: Vec<&Claim> = Vec::new();
        for claim in matches.iter().filter(|found| found.0 >= needed).map(|&(_, index)| &self.claims[index]) {
            found.extend((!found.iter().any(|known| known.id == claim.id)).then_some(claim));
        }
        found
    }
}
