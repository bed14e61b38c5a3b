//! Counts a claim's origins. Overcounting is the worst error, so each doubt lowers the lowest count.

use rustc_hash::FxHashSet;

use super::positions::Backing;
use super::{Position, Stance, Standing};
use crate::annotate::Naming;
use crate::text::counted;
use crate::trace::story::Findings;

/// How well a source's best passage must fit the claim, as a share of the best fit of all, to count at all...
const LEAST_FIT: f32 = 0.75;
/// ...and to count for certain.
const FIRM_FIT: f32 = 0.9;

/// The standing of each position. They come in the order of their weight.
pub(super) fn standings(findings: &Findings, backings: &[Backing]) -> Vec<Standing> {
    let best_fit = backings
        .iter()
        .filter(|backing| backing.stance == Stance::Asserts)
        .map(|backing| backing.fit)
        .fold(0.0, f32::max);
    let mut parties = FxHashSet::default();
    let mut has_unnamed_origin = false;
    let standing = |backing: &Backing| {
        let Some(index) = backing.voice.filter(|_| !backing.only_relays) else { return Standing::Relays };
        let voice = &findings.voices.all[index];
        if backing.only_thinks {
            Standing::Opinion
        } else if voice.naming == Naming::Outlet {
            Standing::Relays
        } else if backing.fit < LEAST_FIT * best_fit {
            Standing::Related
        } else if !parties.insert(findings.voices.party[index]) {
            Standing::SameParty
        } else if backing.fit < FIRM_FIT * best_fit {
            Standing::Possible
        } else if voice.name.is_none() && voice.speaks_for.is_none() && std::mem::replace(&mut has_unnamed_origin, true)
        {
            Standing::Possible
        } else {
            Standing::Origin
        }
    };
    let mut standing = standing;
    let mut standings: Vec<Standing> = backings
        .iter()
        .map(|backing| if backing.stance == Stance::Asserts { standing(backing) } else { Standing::NotAsserting })
        .collect();

    // Whoever asserts it, the claim started somewhere: with the likeliest source, or else with an outlet.
    let first = |wanted: Standing| {
        standings.iter().zip(backings).position(|(&standing, backing)| standing == wanted && backing.voice.is_some())
    };
    if let Some(at) =
        [Standing::Origin, Standing::Possible, Standing::Related, Standing::Relays].into_iter().find_map(first)
    {
        standings[at] = Standing::Origin;
    }
    standings
}

pub(super) fn count(positions: &[Position]) -> [usize; 2] {
    let with = |standing: Standing| positions.iter().filter(|position| position.standing == standing).count();
    [with(Standing::Origin), with(Standing::Origin) + with(Standing::Possible)]
}

/// The count in a sentence.
pub(super) fn reason(findings: &Findings, positions: &[Position], is_narrated: bool) -> String {
    let labels = |standing: Standing| -> Vec<&str> {
        let voices = positions
            .iter()
            .filter(|position| position.standing == standing)
            .filter_map(|position| position.voice.as_deref());
        voices.filter_map(|id| findings.voices.with_id(id)).map(|voice| voice.label()).collect()
    };
    let (origins, possible) = (labels(Standing::Origin), labels(Standing::Possible));
    let is_outlet = |position: &Position| {
        position
            .voice
            .as_deref()
            .and_then(|id| findings.voices.with_id(id))
            .is_some_and(|voice| voice.naming == Naming::Outlet)
    };
    match (&origins[..], possible.len()) {
        ([], _) if is_narrated => "Articles state it in their own voice, and none gives a source.".to_owned(),
        ([], _) if positions.iter().any(|position| position.stance == Stance::Asserts) => {
            "No first-hand source asserts it as a fact.".to_owned()
        }
        ([], _) => "It is only denied, doubted or left unanswered.".to_owned(),
        ([only], 0) if positions.first().is_some_and(is_outlet) => {
            format!("It rests on {only}, with no source given behind that.")
        }
        ([only], 0) => format!("Every sourced account goes back to {only}."),
        (_, 0) => format!("It is asserted separately by {}.", listed(&origins)),
        (_, more) => format!(
            "It rests on {}; nothing shows whether {} ({}) had it independently.",
            listed(&origins),
            counted(more, "other source"),
            listed(&possible)
        ),
    }
}

fn listed(labels: &[&str]) -> String {
    const MOST_LISTED: usize = 3;
    match labels {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first @ .., last] if labels.len() <= MOST_LISTED => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", labels[..MOST_LISTED].join(", "), labels.len() - MOST_LISTED),
    }
}
