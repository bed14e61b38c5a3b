//! Counts a claim's origins. Overcounting is the worst error, so each doubt lowers the lowest count.

use super::attribution::Wanted;
use super::backing::Backing;
use super::identity::{are_one_party, are_shown_apart};
use super::pile::Pile;
use crate::findings::{Act, Naming, Stance, Standing, Voice};

// The chance of being in a position to know from which a source...
/// ...may be an origin...
const POSSIBLE: f32 = 0.45;
/// ...adds to the lowest count...
const FIRM: f32 = 0.5;
/// ...or is the origin where no other is found.
const SOLE: f32 = 0.18;
/// A statement that is less likely than this to be one gives its source no standing.
const LEAST_CONFIDENCE: f64 = 0.1;

/// The standing of each backing. They come in the order of their weight.
///
/// `ruled` says of some voices whether a person takes them for origins. The later word holds.
pub(super) fn standings(pile: &Pile, wanted: &Wanted, backings: &[Backing], ruled: &[(&str, bool)]) -> Vec<Standing> {
    let mut standings: Vec<Standing> = Vec::new();
    for backing in backings {
        let mut counted = backings.iter().zip(&standings).filter(|&(_, &it)| it == Standing::Possible);
        let is_counted = counted.any(|(other, _)| are_one_party(pile, other.voice, backing.voice));
        let verdict = ruled.iter().rfind(|(voice, _)| backing.voice.is_some_and(|it| it.id == *voice));
        standings.push(match verdict.filter(|_| backing.stance == Stance::Asserts) {
            Some((_, true)) => Standing::Origin,
            Some((_, false)) => Standing::Relays,
            None if is_counted && backing.stance == Stance::Asserts => Standing::SameParty,
            None => disqualification(pile, wanted, backing, backings).unwrap_or(Standing::Possible),
        });
    }
    let unruled = |at: &usize| !ruled.iter().any(|(voice, _)| backings[*at].voice.is_some_and(|it| it.id == *voice));
    let with = |standings: &[Standing], standing| -> Vec<usize> {
        (0..backings.len()).filter(|&at| standings[at] == standing).collect()
    };
    let (confirmed, possible) = (with(&standings, Standing::Origin), with(&standings, Standing::Possible));
    let mut origins = most_shown_apart(pile, backings, confirmed, &possible);
    if origins.is_empty() {
        // A claim starts somewhere: with one who may know, or else with the outlet that is credited most.
        let may_know = |&at: &usize| backings[at].knows >= SOLE;
        let credited = with(&standings, Standing::Relays).into_iter().filter(unruled);
        let mut candidates = with(&standings, Standing::Comments).into_iter().filter(may_know).chain(credited);
        origins.extend(candidates.find(|&at| backings[at].voice.is_some()));
    }
    origins.into_iter().for_each(|at| standings[at] = Standing::Origin);
    standings
}

/// Why a position cannot be an origin.
fn disqualification(pile: &Pile, wanted: &Wanted, backing: &Backing, all: &[Backing]) -> Option<Standing> {
    let is_nobody = backing.voice.is_some_and(|voice| voice.label().to_lowercase().starts_with("no "));
    let is_unsure =
        backing.statements().all(|it| it.confidence.chance() < LEAST_CONFIDENCE && it.confirmed_by.is_empty());
    // Someone who denies a claim also repeats its words, and that is taken for an assertion now and then.
    let is_its_denial = |other: &Backing| {
        other.stance == Stance::Denies
            && are_one_party(pile, other.voice, backing.voice)
            && (other.edges.len() >= backing.edges.len() || other.statements().any(|it| wanted.names(it)))
    };
    let is_ruled = backing.edges.iter().any(|edge| edge.is_ruled());
    let reasons = [
        (backing.stance != Stance::Asserts, Standing::NotAsserting),
        (!is_ruled && !backing.confirms() && all.iter().any(is_its_denial), Standing::Related),
        (is_nobody || is_unsure, Standing::Related),
        (backing.voice.is_none_or(|voice| voice.naming == Naming::Outlet), Standing::Relays),
        (backing.statements().all(|statement| statement.act == Act::Thinks), Standing::Opinion),
        (backing.knows < POSSIBLE && !is_ruled, Standing::Comments),
    ];
    reasons.into_iter().find_map(|(applies, standing)| applies.then_some(standing))
}

/// The most sources that are all shown to be apart, beside those that a person has confirmed.
fn most_shown_apart(pile: &Pile, backings: &[Backing], confirmed: Vec<usize>, possible: &[usize]) -> Vec<usize> {
    let is_told_apart = |a: usize, b: usize| {
        let voices: Option<(&Voice, &Voice)> = backings[a].voice.zip(backings[b].voice);
        voices.is_some_and(|(a, b)| a.apart_from.contains(&b.id))
    };
    let is_firm = |at: usize| {
        let backing = &backings[at];
        confirmed.contains(&at) || (backing.knows >= FIRM && !backing.is_hedged() && backing.is_spelled_out(pile))
    };
    let are_apart = |a: usize, b: usize| {
        is_told_apart(a, b) || (is_firm(a) && is_firm(b) && are_shown_apart(pile, &backings[a], &backings[b]))
    };
    let grown = |mut origins: Vec<usize>| {
        for &next in possible {
            origins.extend((!origins.contains(&next) && origins.iter().all(|&it| are_apart(it, next))).then_some(next));
        }
        origins
    };
    if !confirmed.is_empty() {
        return grown(confirmed.clone());
    }
    // The first of equals, which is the likeliest to know.
    possible.iter().rev().map(|&first| grown(vec![first])).max_by_key(Vec::len).unwrap_or_default()
}
