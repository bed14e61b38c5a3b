//! Sorts remarks into claims: assertions first, and then each denial, refusal and doubt to the one that it answers.
//!
//! Taken all together, the denials would make a claim of their own, since they are more like each other than like
//! what they deny.

use std::cmp::Reverse;

use super::pairs::{Pairs, logarithm};
use super::{Stance, clusters};
use crate::annotate::SPEECH;
use crate::text::Patterns;
use crate::trace::rarity::Bag;
use crate::trace::remarks::Remark;

static OWN_PART: Patterns = Patterns::new(SPEECH, "own part");
static THE_MATTER: Patterns = Patterns::new(SPEECH, "the matter");

// The mean chance of being about one claim from which:
/// two groups of assertions are joined,
const LEAST_CHANCE: f32 = 0.4;
/// a group is absorbed by one that is far larger,
const LEAST_CHANCE_OF_ABSORBING: f32 = 0.32;
/// two groups of answers are joined,
const LEAST_CHANCE_OF_ANSWERS: f32 = 0.45;
/// and an answer with a subject of its own is put on a claim.
const LEAST_CHANCE_OF_ANSWERING: f32 = 0.22;
/// How many times larger a group must be to absorb another.
const FAR_LARGER: f32 = 4.0;
/// People are asked about a story's main claims. A claim gains this much with each e-fold of its size...
const PROMINENCE: f32 = 0.1;
/// ...and this much if the answer's own article carries it.
const PRESENCE: f32 = 0.1;
/// An answer is held against this many claims, the largest.
const MOST_CANDIDATES: usize = 200;
const FEWEST_WORDS_WITH_SUBJECT: usize = 6;

pub(super) fn group(remarks: &[Remark], pairs: &Pairs, stances: &[Stance]) -> Vec<Vec<usize>> {
    let (assertions, answers): (Vec<usize>, Vec<usize>) =
        (0..remarks.len()).partition(|&at| stances[at] == Stance::Asserts);
    let link = |items: &[usize], needed: f32| -> Vec<Vec<usize>> {
        let linked = clusters::group(items.len(), needed, |a, b| pairs.chance(items[a], items[b]));
        linked.into_iter().map(|cluster| cluster.into_iter().map(|at| items[at]).collect()).collect()
    };
    let mut claims = link(&assertions, LEAST_CHANCE);
    claims.sort_by_key(|claim| Reverse(claim.len()));
    let mut claims = absorb(pairs, claims);
    claims.sort_by_key(|claim| Reverse(claim.len()));

    let (own_part, others): (Vec<usize>, Vec<usize>) =
        answers.into_iter().partition(|&at| denied_party(&remarks[at]).is_some());
    let answers = [own_part, others].map(|answers| link(&answers, LEAST_CHANCE_OF_ANSWERS)).concat();
    let homes: Vec<Option<usize>> = answers.iter().map(|answer| answered(remarks, pairs, &claims, answer)).collect();
    for (answer, home) in answers.into_iter().zip(homes) {
        match home {
            Some(claim) => claims[claim].extend(answer),
            None => claims.push(answer),
        }
    }
    claims.iter_mut().for_each(|claim| claim.sort_unstable());
    claims
}

/// A claim that many articles carry is put in many ways, and a stray wording is more likely one of those than a
/// claim of its own. `groups` come largest first.
fn absorb(pairs: &Pairs, mut groups: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let mut homes: Vec<Option<usize>> = Vec::new();
    for group in &groups {
        let larger = groups
            .iter()
            .take(MOST_CANDIDATES)
            .take_while(|other| other.len() as f32 >= FAR_LARGER * group.len() as f32);
        let chances = larger
            .enumerate()
            .filter(|&(at, _)| homes[at].is_none())
            .map(|(at, other)| (at, pairs.mean_chance(group, other)));
        let best =
            chances.filter(|&(_, chance)| chance >= LEAST_CHANCE_OF_ABSORBING).max_by(|a, b| a.1.total_cmp(&b.1));
        homes.push(best.map(|(at, _)| at));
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

/// The claim that some like answers are given to. `claims` come largest first.
fn answered(remarks: &[Remark], pairs: &Pairs, claims: &[Vec<usize>], answer: &[usize]) -> Option<usize> {
    let is_bare = |remark: &Remark| {
        THE_MATTER.is_match(&remark.text) || remark.text.split(' ').count() < FEWEST_WORDS_WITH_SUBJECT
    };
    let needed = if answer.iter().any(|&at| is_bare(&remarks[at])) { 0.0 } else { LEAST_CHANCE_OF_ANSWERING };
    let party = denied_party(&remarks[answer[0]]);
    let accuses = |claim: &[usize], party: &Bag| {
        3 * claim.iter().filter(|&&at| party.likeness(&remarks[at].bag) > 0.0).count() >= claim.len()
    };

    let candidates = claims
        .iter()
        .take(MOST_CANDIDATES)
        .enumerate()
        .filter(|(_, claim)| party.as_ref().is_none_or(|party| accuses(claim, party)));
    let fitting = candidates.filter_map(|(index, claim)| {
        let chance = pairs.mean_chance(answer, claim);
        let is_present = claim.iter().any(|&at| remarks[at].article == remarks[answer[0]].article);
        (chance >= needed)
            .then(|| (index, chance + PROMINENCE * logarithm(claim.len()) + PRESENCE * f32::from(is_present)))
    });
    fitting.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Whose part a remark denies, if that is all it does. "Denied any Dutch role in the raid" does not deny the raid,
/// and answers only a claim that names the Dutch.
fn denied_party(remark: &Remark) -> Option<Bag> {
    let part = OWN_PART.find(&remark.text)?;
    let speaker = &remark.statement?.1.speaker;
    let named: Vec<&str> = part.as_str().split(' ').filter(|word| word.starts_with(char::is_uppercase)).collect();
    let own_name = speaker.speaks_for.as_deref().or(speaker.name.as_deref()).map(str::to_owned);
    Some(Bag::of(&if named.is_empty() { own_name? } else { named.join(" ") }))
}
