//! Gathers a claim's evidence by who gives it.

use std::collections::BTreeMap;

use super::attribution::Wanted;
use super::backing::{Backing, was_there};
use super::evidence::{Edge, Evidence};
use super::pile::Pile;
use super::weighing::knowing;
use crate::findings::Stance;

/// The likeliest to know first. What an article asserts in its own voice is no position.
pub(super) fn backings<'e, 'a>(pile: &Pile<'a>, wanted: &Wanted, evidence: &'e Evidence<'a>) -> Vec<Backing<'e, 'a>> {
    let mut by_voice: BTreeMap<(Stance, Option<&str>), Vec<&Edge>> = BTreeMap::new();
    for edge in evidence.firm().filter(|edge| !edge.asserts() || edge.statement.is_some()) {
        edge.stance().into_iter().for_each(|stance| by_voice.entry((stance, edge.voice())).or_default().push(edge));
    }
    let backing = |((stance, voice), edges): ((_, Option<&str>), _)| {
        let backing = Backing::new(pile, voice.and_then(|id| pile.voice(id)), stance, edges);
        let as_witness = if was_there(pile, &backing.edges) { backing.strength().min(1.0).sqrt() } else { 0.0 };
        Backing { knows: knowing(&backing, wanted, evidence).max(as_witness), ..backing }
    };
    let mut backings: Vec<Backing> = by_voice.into_iter().map(backing).collect();
    let merit =
        |it: &Backing| if it.stance == Stance::Asserts { it.knows } else { it.texts.len() as f32 + it.strength() };
    backings.sort_by(|a, b| a.stance.cmp(&b.stance).then(merit(b).total_cmp(&merit(a))));
    backings
}
