//! A denial or caveat that a retelling of the claim leaves out.

use std::collections::BTreeSet;

use super::attribution::stance_of;
use super::evidence::{Bearing, Edge, Evidence};
use super::identity::are_one_party;
use super::pile::Pile;
use crate::findings::Stance;

/// From this likeness of words on, an answer is taken as kept, whoever is said to make it...
const KEPT_LIKENESS: f32 = 0.4;
/// ...and from this one on, even if the judge sees no answer there.
const SAME_SENTENCE: f32 = 0.6;

/// A denial, or an anonymous source's refusal to confirm. To drop an office's "no comment" is ordinary editing.
pub(super) fn is_owed_to_readers(answer: &Edge) -> bool {
    answer.voice().is_some()
        && match answer.stance() {
            Some(Stance::Denies) => true,
            Some(Stance::Declines) => answer.statement.is_some_and(|it| it.speaker.confidential),
            _ => false,
        }
}

/// The ids of the articles that take the claim from one that has this answer, and lack it in any words.
pub(super) fn left_out_by(pile: &Pile, evidence: &Evidence, answer: &Edge) -> Vec<String> {
    let asserting = evidence.places(Edge::asserts).into_iter().flat_map(|place| pile.with_echoes(place));
    let carriers: BTreeSet<usize> = asserting.map(|place| place.article).collect();
    let omits =
        |&article: &usize| pile.derives(article, answer.place.article) && !is_kept(pile, evidence, answer, article);
    carriers.into_iter().filter(omits).map(|article| pile.brief.articles[article].article.id.clone()).collect()
}

fn is_kept(pile: &Pile, evidence: &Evidence, answer: &Edge, article: usize) -> bool {
    let (paper, words) = (pile.paper(article), &pile.sentence(answer.place).bag);
    let is_same_party = |other: Option<&_>| {
        are_one_party(pile, answer.statement.and_then(|it| pile.voice_of(it)), other.and_then(|it| pile.voice_of(it)))
    };
    let is_here = |edge: &&Edge| pile.with_echoes(edge.place).any(|place| place.article == article);
    let mut answers =
        evidence.0.iter().filter(|edge| !edge.asserts() && edge.bearing != Bearing::Mentions).filter(is_here);
    // A reader who is told of one denial has not been kept from the other side.
    answers.any(|kept| {
        (kept.is_against() && answer.is_against())
            || is_same_party(kept.statement)
            || pile.sentence(kept.place).bag.likeness(words) >= KEPT_LIKENESS
    }) || paper.traced.statements.iter().any(|it| stance_of(it.act).is_some() && is_same_party(Some(it)))
        || paper.sentences.iter().any(|sentence| sentence.bag.likeness(words) >= SAME_SENTENCE)
}
