//! Puts each denial, refusal, doubt and bare confirmation on the claim that it answers.
//!
//! An answer on the wrong claim marks it as contested, which is worse than an answer that stands alone.

use std::collections::{BTreeMap, BTreeSet};

use super::pairs::{MOST_CANDIDATES, Pairs};
use super::{clusters, stance};
use crate::annotate::{Act, REFUSALS, SPEECH};
use crate::text::Patterns;
use crate::trace::rarity::Bag;
use crate::trace::remarks::{Remark, weight};

static OWN_PART: Patterns = Patterns::new(SPEECH, "own part");
static THE_MATTER: Patterns = Patterns::new(SPEECH, "the matter");
static THE_LAST_SAID: Patterns = Patterns::new(SPEECH, "the last said");

/// The mean chance of being about one claim from which answers go together.
const LEAST_CHANCE: f32 = 0.45;
/// How well an answer in plain words must suit a claim to be put on it...
const PLAIN_BAR: f32 = 0.55;
/// ...and one that only the model takes for an answer.
const SUSPECT_BAR: f32 = 0.85;
/// What an answer gains by having no subject of its own, which would have shown in its chance.
const BARENESS: f32 = 0.05;
/// What it gains besides on a claim that every article leads with, which "the report" most likely stands for.
const LEADING: f32 = 0.4;
/// What a claim gains if the answer's own article carries it.
const PRESENCE: f32 = 0.04;
/// What a claim loses if it is itself all denial: "he took no cash" is not what "denied taking cash" answers.
const NEGATIVITY: f32 = 0.2;
/// The chance that a denial of someone's part must have in any case.
const LEAST_CHANCE_WITH_PARTY: f32 = 0.35;
const FEWEST_WORDS_WITH_SUBJECT: usize = 7;
/// How many characters may stand between "not so" and what it answers.
const MOST_GAP: usize = 300;
const NEXT_SENTENCE_GAP: usize = 60;

pub(super) struct Answering<'a> {
    remarks: &'a [Remark<'a>],
    pairs: &'a Pairs,
    /// Weightiest first.
    claims: &'a [Vec<usize>],
    claim_of: Vec<Option<usize>>,
    /// People are asked about a story's main claims. For each claim, the root of its share of the story's weight.
    prominence: Vec<f32>,
    /// For each claim, the share of the story's texts that lead with it.
    leading: Vec<f32>,
    /// For each claim, the share of its remarks that oppose something.
    negative: Vec<f32>,
}

/// Answers that are alike, and the claim that they answer, if any does.
type Placed = (Vec<usize>, Option<usize>);

impl<'a> Answering<'a> {
    pub(super) fn new(remarks: &'a [Remark], pairs: &'a Pairs, claims: &'a [Vec<usize>]) -> Self {
        let mut claim_of = vec![None; remarks.len()];
        for (index, claim) in claims.iter().enumerate() {
            claim.iter().for_each(|&at| claim_of[at] = Some(index));
        }
        let total: usize = remarks.iter().map(Remark::weight).sum();
        let prominence = claims.iter().map(|claim| (weight(remarks, claim) as f32 / total as f32).sqrt()).collect();
        let texts = texts_led_by(remarks.iter()).max(1) as f32;
        let leading =
            claims.iter().map(|claim| texts_led_by(claim.iter().map(|&at| &remarks[at])) as f32 / texts).collect();
        let negative = claims
            .iter()
            .take(MOST_CANDIDATES)
            .map(|claim| claim.iter().filter(|&&at| stance::opposes(&remarks[at])).count() as f32 / claim.len() as f32);
        Answering { remarks, pairs, claims, claim_of, prominence, leading, negative: negative.collect() }
    }

    pub(super) fn place(&self, answers: &[usize]) -> Vec<Placed> {
        let mut by_party: BTreeMap<Option<String>, Vec<usize>> = BTreeMap::new();
        answers.iter().for_each(|&at| by_party.entry(denied_party(&self.remarks[at])).or_default().push(at));

        let mut placed = Vec::new();
        for (party, answers) in by_party {
            let party = party.map(|party| Bag::of(&party));
            for alike in clusters::of(&answers, LEAST_CHANCE, |a, b| self.pairs.chance(a, b)) {
                // What several articles have is an answer to the story, wherever each happens to put it.
                let retorted = if let [only] = alike[..] { retorted_to(self.remarks, only) } else { None };
                let home =
                    retorted.and_then(|at| self.claim_of[at]).or_else(|| self.best_suited(&alike, party.as_ref()));
                match home {
                    Some(_) => placed.push((alike, home)),
                    None => placed.extend(self.where_they_stand(alike)),
                }
            }
        }
        placed
    }

    /// "She denies the claims" suits no claim by its words, and then answers the sentence before it.
    fn where_they_stand(&self, mut answers: Vec<usize>) -> Vec<Placed> {
        let mut placed = Vec::new();
        answers.retain(|&at| {
            let answer = &self.remarks[at];
            let points_back = is_plain_answer(answer) && THE_MATTER.is_match(&answer.text);
            let home = just_before(self.remarks, at, NEXT_SENTENCE_GAP).and_then(|at| self.claim_of[at]);
            let home = home.filter(|_| points_back);
            placed.extend(home.map(|_| (vec![at], home)));
            home.is_none()
        });
        placed.extend((!answers.is_empty()).then_some((answers, None)));
        placed
    }

    fn best_suited(&self, answer: &[usize], party: Option<&Bag>) -> Option<usize> {
        let own = || answer.iter().map(|&at| &self.remarks[at]);
        let bar = if own().any(is_plain_answer) { PLAIN_BAR } else { SUSPECT_BAR };
        let is_bare = own().any(is_bare);
        let accuses = |claim: &[usize], party: &Bag| {
            2 * claim.iter().filter(|&&at| party.likeness(&self.remarks[at].bag) > 0.0).count() >= claim.len()
        };
        let candidates = self.claims.iter().take(MOST_CANDIDATES).enumerate();
        let suited = candidates.filter_map(|(index, claim)| {
            let chance = self.pairs.mean_chance(answer, claim);
            let is_present = claim.iter().any(|&at| self.remarks[at].article == self.remarks[answer[0]].article);
            let bareness = f32::from(is_bare) * (BARENESS + LEADING * self.leading[index]);
            let suitability = chance + self.prominence[index] + bareness + PRESENCE * f32::from(is_present)
                - NEGATIVITY * self.negative[index];
            let may_answer = party.is_none_or(|party| chance >= LEAST_CHANCE_WITH_PARTY && accuses(claim, party));
            (may_answer && suitability >= bar).then_some((index, suitability))
        });
        suited.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

fn texts_led_by<'a>(remarks: impl Iterator<Item = &'a Remark<'a>>) -> usize {
    remarks.filter(|remark| remark.is_lead).map(|remark| remark.article).collect::<BTreeSet<_>>().len()
}

/// Whether its wording makes it an answer. "Confirmed the report" answers a claim as a denial does.
pub(super) fn is_plain_answer(remark: &Remark) -> bool {
    match remark.act() {
        Act::Denies | Act::Declines | Act::Doubts => true,
        act => act == Act::Confirms && is_bare(remark),
    }
}

/// "That is not true" answers what was said just before it.
fn retorted_to(remarks: &[Remark], at: usize) -> Option<usize> {
    just_before(remarks, at, MOST_GAP).filter(|_| THE_LAST_SAID.is_match(&remarks[at].text))
}

fn just_before(remarks: &[Remark], at: usize, most_gap: usize) -> Option<usize> {
    let (answer, before) = (&remarks[at], &remarks[at.checked_sub(1)?]);
    (before.article == answer.article && answer.spans[0].start <= before.place().span.end + most_gap).then(|| at - 1)
}

/// Whether a remark points to a claim and does not repeat it.
fn is_bare(remark: &Remark) -> bool {
    let subject = REFUSALS.replace(&remark.text, "");
    THE_MATTER.is_match(&remark.text)
        || THE_LAST_SAID.is_match(&remark.text)
        || subject.split(' ').count() < FEWEST_WORDS_WITH_SUBJECT
}

/// Whose part a remark denies, if that is all it does. "Denied any Dutch role in the raid" does not deny the raid,
/// and answers only a claim that names the Dutch.
fn denied_party(remark: &Remark) -> Option<String> {
    let part = OWN_PART.find(&remark.text)?;
    let speaker = &remark.statement?.1.speaker;
    let named: Vec<&str> = part.as_str().split(' ').filter(|word| word.starts_with(char::is_uppercase)).collect();
    let own_name = speaker.speaks_for.as_deref().or(speaker.name.as_deref()).map(str::to_owned);
    if named.is_empty() { own_name } else { Some(named.join(" ")) }
}
