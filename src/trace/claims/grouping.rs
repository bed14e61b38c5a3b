//! Sorts remarks into claims: assertions first, and then each denial, refusal and doubt to the one that it answers.
//!
//! Taken all together, the denials would make a claim of their own, since they are more like each other than like
//! what they deny.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::answers::{Answering, is_plain_answer};
use super::pairs::{MOST_CANDIDATES, Pairs, mean_over};
use super::{Stance, clusters};
use crate::trace::remarks::{Remark, weight};

/// The mean chance of being about one claim from which two groups of assertions are joined...
const LEAST_CHANCE: f32 = 0.45;
/// ...and from which a group is absorbed by one that is far larger.
const LEAST_CHANCE_OF_ABSORBING: f32 = 0.35;
/// Two assertions lose this share of their chance if they have no word in common...
const WITHOUT_WORDS: f32 = 0.4;
/// ...and nothing from this likeness of words on.
const AMPLE_LIKENESS: f32 = 0.25;
/// What they gain by each being the lead of an article.
const LEADS: f32 = 0.1;
/// A group absorbs none unless this many articles have it.
const FEWEST_CARRIERS: usize = 3;
/// How many times larger a group must be to absorb another.
const FAR_LARGER: f32 = 3.0;

/// A remark that only the model takes for an answer, and that answers nothing, has its stance set to asserting.
pub(super) fn group(remarks: &[Remark], pairs: &Pairs, stances: &mut [Stance]) -> Vec<Vec<usize>> {
    let is_plain = |&at: &usize| is_plain_answer(&remarks[at]);
    let (answers, assertions): (Vec<usize>, Vec<usize>) =
        (0..remarks.len()).partition(|at| is_plain(at) || stances[*at] != Stance::Asserts);
    let link = |assertions: &[usize]| clusters::of(assertions, LEAST_CHANCE, |a, b| agreement(remarks, pairs, a, b));
    let mut claims = absorb(remarks, pairs, link(&assertions));
    claims.sort_by_cached_key(|claim| Reverse(weight(remarks, claim)));

    let mut placed = Answering::new(remarks, pairs, &claims).place(&answers);
    let mut cleared = Vec::new();
    // What is like a plain denial is one, though neither finds a claim.
    placed.retain(|(alike, home)| {
        let stands = home.is_some() || alike.iter().any(is_plain);
        cleared.extend(alike.iter().filter(|_| !stands));
        stands
    });
    cleared.iter().for_each(|&at| stances[at] = Stance::Asserts);
    let restated = link(&cleared).into_iter().map(|alike| {
        let agreements = claims.iter().take(MOST_CANDIDATES).enumerate();
        let agreements =
            agreements.map(|(at, claim)| (at, mean_over(&alike, claim, |a, b| agreement(remarks, pairs, a, b))));
        let home = likeliest(agreements, LEAST_CHANCE);
        (alike, home)
    });

    placed.extend(restated);
    for (alike, home) in placed {
        match home {
            Some(claim) => claims[claim].extend(alike),
            None => claims.push(alike),
        }
    }
    claims.iter_mut().for_each(|claim| claim.sort_unstable());
    claims
}

fn likeliest(chances: impl Iterator<Item = (usize, f32)>, needed: f32) -> Option<usize> {
    chances.filter(|&(_, chance)| chance >= needed).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at)
}

/// The chance that two assertions are of one proposition. The model alone would join any two opinions on a story,
/// so they must also have words in common.
fn agreement(remarks: &[Remark], pairs: &Pairs, a: usize, b: usize) -> f32 {
    let (ours, theirs) = (&remarks[a], &remarks[b]);
    let in_common = (pairs.words_in_common(a, b) / AMPLE_LIKENESS).min(1.0);
    let are_leads = ours.article != theirs.article && ours.is_lead && theirs.is_lead;
    (pairs.chance(a, b) + LEADS * f32::from(are_leads)) * (1.0 - WITHOUT_WORDS * (1.0 - in_common))
}

/// A claim that many articles carry is put in many ways, and a stray wording is more likely one of those than a
/// claim of its own.
fn absorb(remarks: &[Remark], pairs: &Pairs, mut groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    groups.sort_by_cached_key(|group| Reverse(weight(remarks, group)));
    let weights: Vec<f32> = groups.iter().map(|group| weight(remarks, group) as f32).collect();
    let carriers = |group: &Vec<usize>| group.iter().map(|&at| remarks[at].article).collect::<BTreeSet<_>>().len();
    let is_widespread: Vec<bool> = groups.iter().map(|group| carriers(group) >= FEWEST_CARRIERS).collect();
    let mut homes: Vec<Option<usize>> = Vec::new();
    for (group, own_weight) in groups.iter().zip(&weights) {
        let larger = groups
            .iter()
            .take(weights.partition_point(|&weight| weight >= FAR_LARGER * own_weight).min(MOST_CANDIDATES));
        let chances = larger
            .enumerate()
            .filter(|&(at, _)| is_widespread[at] && homes[at].is_none())
            .map(|(at, other)| (at, pairs.mean_chance(group, other)));
        homes.push(likeliest(chances, LEAST_CHANCE_OF_ABSORBING));
    }
    for (at, home) in homes.into_iter().enumerate() {
        if let Some(home) = home {
            let moved = std::mem::take(&mut groups[at]);
            groups[home].extend(moved);
        }
    }
    groups.retain(|group| !group.is_empty());
    groups
}
