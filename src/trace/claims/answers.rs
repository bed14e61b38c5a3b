//! Puts each denial, refusal, doubt and bare confirmation on the claim that it answers.

use std::collections::BTreeMap;

use super::grouping::{MOST_CANDIDATES, link, weight};
use super::pairs::{Pairs, logarithm};
use crate::annotate::{REFUSALS, SPEECH};
use crate::text::Patterns;
use crate::trace::rarity::Bag;
use crate::trace::remarks::Remark;

static OWN_PART: Patterns = Patterns::new(SPEECH, "own part");
static THE_MATTER: Patterns = Patterns::new(SPEECH, "the matter");
static THE_LAST_SAID: Patterns = Patterns::new(SPEECH, "the last said");

/// The mean chance of being about one claim from which answers go together.
const LEAST_CHANCE: f32 = 0.45;
/// That from which an answer with a subject of its own is put on a claim.
const LEAST_CHANCE_WITH_SUBJECT: f32 = 0.26;
/// People are asked about a story's main claims. A claim gains this much with each e-fold of its weight...
const PROMINENCE: f32 = 0.15;
/// ...and this much if the answer's own article carries it, and again if it leads with it.
const PRESENCE: f32 = 0.1;
const FEWEST_WORDS_WITH_SUBJECT: usize = 7;
/// How many characters may stand between "not so" and what it answers.
const MOST_GAP: usize = 300;

/// `claims` come weightiest first. An answer that fits none becomes a claim of its own.
pub(super) fn attach(remarks: &[Remark], pairs: &Pairs, answers: &[usize], claims: &mut Vec<Vec<usize>>) {
    let mut claim_of = vec![None; remarks.len()];
    for (index, claim) in claims.iter().enumerate() {
        claim.iter().for_each(|&at| claim_of[at] = Some(index));
    }
    let mut by_party: BTreeMap<Option<String>, Vec<usize>> = BTreeMap::new();
    answers.iter().for_each(|&at| by_party.entry(denied_party(&remarks[at])).or_default().push(at));

    let mut placed: Vec<(Vec<usize>, Option<usize>)> = Vec::new();
    for (party, answers) in by_party {
        let party = party.map(|party| Bag::of(&party));
        for alike in link(&answers, LEAST_CHANCE, |a, b| pairs.chance(a, b)) {
            // What several articles have is an answer to the story, wherever each happens to put it.
            let retort =
                if let [only] = alike[..] { retorted_to(remarks, only).and_then(|at| claim_of[at]) } else { None };
            let home = retort.or_else(|| likeliest(remarks, pairs, claims, &alike, party.as_ref()));
            placed.push((alike, home));
        }
    }
    for (alike, home) in placed {
        match home {
            Some(claim) => claims[claim].extend(alike),
            None => claims.push(alike),
        }
    }
}

/// "That is not true" answers what was said just before it.
fn retorted_to(remarks: &[Remark], at: usize) -> Option<usize> {
    let (answer, before) = (&remarks[at], &remarks[at.checked_sub(1)?]);
    let is_close = before.article == answer.article && answer.spans[0].start <= before.place().span.end + MOST_GAP;
    (is_close && THE_LAST_SAID.is_match(&answer.text)).then(|| at - 1)
}

fn likeliest(
    remarks: &[Remark],
    pairs: &Pairs,
    claims: &[Vec<usize>],
    answer: &[usize],
    party: Option<&Bag>,
) -> Option<usize> {
    let needed = match party {
        Some(_) => LEAST_CHANCE.midpoint(LEAST_CHANCE_WITH_SUBJECT),
        None if answer.iter().any(|&at| is_bare(&remarks[at])) => 0.0,
        None => LEAST_CHANCE_WITH_SUBJECT,
    };
    let accuses = |claim: &[usize], party: &Bag| {
        2 * claim.iter().filter(|&&at| party.likeness(&remarks[at].bag) > 0.0).count() >= claim.len()
    };
    let candidates = claims.iter().take(MOST_CANDIDATES).enumerate();
    let fitting =
        candidates.filter(|(_, claim)| party.is_none_or(|party| accuses(claim, party))).filter_map(|(index, claim)| {
            let chance = pairs.mean_chance(answer, claim);
            let mut in_article =
                claim.iter().map(|&at| &remarks[at]).filter(|remark| remark.article == remarks[answer[0]].article);
            let presence =
                f32::from(in_article.clone().next().is_some()) + f32::from(in_article.any(|remark| remark.is_lead));
            (chance >= needed)
                .then(|| (index, chance + PROMINENCE * logarithm(weight(remarks, claim)) + PRESENCE * presence))
        });
    fitting.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Whether a remark points to a claim and does not repeat it.
pub(super) fn is_bare(remark: &Remark) -> bool {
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
