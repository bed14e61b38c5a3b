//! What speaks for a sentence's stance: the judge's scores for it, for those around it and for its likes elsewhere.
//!
//! After a change here, fit the weights again.

use crate::annotate::NEGATIONS;
use crate::claims::attribution::Wanted;
use crate::claims::hearing::Readings;
use crate::claims::lexicon::LEXICON;
use crate::claims::paper::{PRESENCE, REFUSALS, REJECTIONS};
use crate::claims::pile::{Pile, Place};
use crate::findings::Act;
use crate::model::{Output, Scores};
use crate::text::Patterns;

static REACTIONS: Patterns = Patterns::new(LEXICON, "reactions");

/// A sentence to which the judge gives less for every side is weighed no further.
const LEAST_CHANCE: f32 = 0.03;
/// From this likeness on, two sentences of different articles should take the same side.
const LEAST_LIKENESS: f32 = 0.25;
const MOST_COMPARED: usize = 600;
/// An answer is to what was said within this many sentences before it.
const REACH: usize = 4;

/// A value for each of asserting, being against, and declining.
pub(in crate::claims) type Sides<T = f32> = [T; 3];
pub(in crate::claims) type Signs = [f32; 38];

struct Reading<'a> {
    place: Place,
    scores: Scores,
    sides: Sides,
    voices: Vec<&'a str>,
}

/// For each sentence that may take a side.
pub(in crate::claims) fn of_all(pile: &Pile, wanted: &Wanted, readings: &Readings) -> Vec<(Place, Scores, Signs)> {
    let reading = |(&place, &scores): (&Place, &Scores)| {
        let against = (scores.chance(Output::Denies) + scores.chance(Output::Doubts)).min(0.999);
        let voices = pile.paper(place.article).statements_in(place.sentence).filter_map(|(_, it)| it.voice.as_deref());
        let sides = [scores.chance(Output::Asserts), against, scores.chance(Output::Declines)];
        Reading { place, scores, sides, voices: voices.collect() }
    };
    let all: Vec<Reading> = readings.iter().map(reading).collect();
    let is_likely =
        |it: &&Reading| it.sides.iter().any(|&side| side > LEAST_CHANCE) || it.scores.log_odds(Output::Mentions) > 0.0;
    let likely: Vec<&Reading> = all.iter().filter(is_likely).collect();
    likely.iter().map(|this| (this.place, this.scores, this.signs(pile, wanted, &likely, &all))).collect()
}

/// Whether a sentence only passes judgement. The judge may hear a denial in that.
pub(super) fn is_reaction(pile: &Pile, place: Place) -> bool {
    let sentence = pile.sentence(place);
    let words = pile.paper(place.article).text.slice(sentence.span);
    REACTIONS.is_match(words) && !sentence.may_answer && !NEGATIONS.is_match(words)
}

/// Divided so as to be of a size with the other signs.
pub(super) fn log_odds(chance: f32) -> f32 {
    libm::logf(chance.clamp(1e-3, 1.0) / (1.0 - chance).max(1e-3)) / 3.0
}

impl Reading<'_> {
    fn signs(&self, pile: &Pile, wanted: &Wanted, likely: &[&Reading], all: &[Reading]) -> Signs {
        let Place { article, sentence: number } = self.place;
        let most = |is_among: &dyn Fn(&Reading) -> bool| -> Sides {
            let others = likely.iter().filter(|other| other.place != self.place && is_among(other));
            others.fold([0.0; 3], |most, other| std::array::from_fn(|side| most[side].max(other.sides[side])))
        };
        let nearby =
            |is_among: &dyn Fn(usize) -> bool| most(&|it| it.place.article == article && is_among(it.place.sentence));
        let by_side: [Sides; 8] = [
            self.sides.map(log_odds),
            nearby(&|other| other + 1 == number),
            nearby(&|other| other == number + 1),
            nearby(&|other| other < number && number <= other + REACH),
            nearby(&|_| true),
            most(&|_| true),
            most(&|other| other.voices.iter().any(|voice| self.voices.contains(voice))),
            self.pull_of_likes(pile, all),
        ];
        let sentence = pile.sentence(self.place);
        let words = pile.paper(article).text.slice(sentence.span);
        let stated = || pile.paper(article).statements_in(number).map(|(_, statement)| statement);
        let has_act = |act: Act| f32::from(stated().any(|statement| statement.act == act));
        let (negates, rejects) = (NEGATIONS.is_match(words), REJECTIONS.is_match(words));
        let own = [
            1.0,
            self.scores.log_odds(Output::Mentions) / 3.0,
            self.scores.log_odds(Output::Doubts) / 3.0,
            wanted.bag.covered_by(&sentence.bag),
            f32::from(negates),
            f32::from(rejects),
            f32::from(!negates && !rejects),
            f32::from(REFUSALS.is_match(words)),
            f32::from(PRESENCE.is_match(words)),
            f32::from(stated().any(|statement| wanted.names(statement))),
            f32::from(stated().next().is_some()),
            has_act(Act::Denies),
            has_act(Act::Declines),
            has_act(Act::Doubts),
        ];
        std::array::from_fn(|i| own.get(i).copied().unwrap_or_else(|| by_side.as_flattened()[i - own.len()]))
    }

    /// How much more the judge gives to the sentences that say much the same in other articles.
    fn pull_of_likes(&self, pile: &Pile, all: &[Reading]) -> Sides {
        let (words, mut pull, mut total) = (&pile.sentence(self.place).bag, [0.0; 3], 0.15);
        for other in
            all.iter().step_by(all.len().div_ceil(MOST_COMPARED)).filter(|it| it.place.article != self.place.article)
        {
            let likeness = words.likeness(&pile.sentence(other.place).bag);
            let weight = if likeness > LEAST_LIKENESS { likeness * likeness * likeness } else { 0.0 };
            pull = std::array::from_fn(|side| pull[side] + weight * (other.sides[side] - self.sides[side]));
            total += weight;
        }
        pull.map(|pull| pull / total)
    }
}
