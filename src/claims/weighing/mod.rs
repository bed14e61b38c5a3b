//! From the judge's scores to evidence. The judge sees one window, and regressions on what surrounds it see the story.

mod pointers;
pub(super) mod signs;
pub(super) mod sources;

use std::sync::LazyLock;

use serde::Deserialize;

use super::attribution::{Wanted, statement_for};
use super::backing::Backing;
use super::evidence::{Bearing, Edge, Evidence};
use super::hearing::Readings;
use super::pile::Pile;
use crate::findings::Stance;
use crate::model::{Output, logistic};
use signs::{Sides, Signs};

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../model/judge/weighing.json"))
        .expect("the built-in weights are well formed")
});

// The chance from which a sentence...
const ASSERTS: f32 = 0.4;
const DECLINES: f32 = 0.35;
/// ...contests a claim. A false denial is worse than a missed one.
const CONTESTS: f32 = 0.55;
/// ...denies or doubts a claim that is contested.
const AGAINST: f32 = 0.45;
const MAY_ANSWER: f32 = 0.25;
const MENTIONS: f32 = 0.55;

#[derive(Deserialize)]
struct Weights {
    /// Of the [`signs`].
    sides: Sides<Vec<f32>>,
    /// Of the signs of [`sources`].
    knowing: Vec<f32>,
}

pub(super) fn weigh<'a>(pile: &Pile<'a>, wording: &str, readings: &Readings) -> Evidence<'a> {
    weigh_by(&WEIGHTS.sides, pile, wording, readings)
}

/// The chance that a source does assert the claim, and is in a position to know.
pub(super) fn knowing(backing: &Backing, wanted: &Wanted, evidence: &Evidence) -> f32 {
    logistic(&WEIGHTS.knowing, &sources::of(backing, wanted, evidence))
}

pub(super) fn weigh_by<'a>(
    weights: &Sides<Vec<f32>>,
    pile: &Pile<'a>,
    wording: &str,
    readings: &Readings,
) -> Evidence<'a> {
    let wanted = Wanted::new(wording);
    let chances = |(place, scores, signs): (_, _, Signs)| {
        let [asserts, against, declines] = weights.each_ref().map(|weights| logistic(weights, &signs));
        (place, scores, [asserts, if signs::is_reaction(pile, place) { 0.0 } else { against }, declines])
    };
    let weighed: Vec<_> = signs::of_all(pile, &wanted, readings).into_iter().map(chances).collect();
    let is_contested = weighed.iter().any(|&(.., [_, against, _])| against >= CONTESTS);
    let mut edges = Vec::new();
    for (place, scores, [asserts, against, declines]) in weighed {
        let doubts = scores.log_odds(Output::Doubts) > scores.log_odds(Output::Denies);
        let stances = [
            (Stance::Asserts, asserts, asserts >= ASSERTS),
            (if doubts { Stance::Doubts } else { Stance::Denies }, against, is_contested && against >= AGAINST),
            (Stance::Declines, declines, declines >= DECLINES),
        ];
        let statement =
            |stance| statement_for(pile.paper(place.article), place.sentence, stance, &wanted, Some(scores));
        let edge = |bearing, strength, statement| Edge { place, bearing, strength, statement, scores: Some(scores) };
        let taken = stances.into_iter().filter(|&(.., is_taken)| is_taken);
        let taken = taken.map(|(stance, chance, _)| edge(Bearing::Takes(stance), chance, statement(stance)));
        let mentions = scores.chance(Output::Mentions) + asserts;
        match taken.collect::<Vec<_>>() {
            taken if !taken.is_empty() => edges.extend(one_for_each_source(taken)),
            _ if against >= MAY_ANSWER => edges.push(edge(Bearing::MayAnswer, against, statement(Stance::Denies))),
            _ if mentions >= MENTIONS => edges.push(edge(Bearing::Mentions, mentions.min(1.0), None)),
            _ => {}
        }
    }
    pointers::follow(pile, readings, &mut edges);
    Evidence(edges)
}

/// Nobody takes two sides in one sentence. In "she says so, which he denies", the denial is not hers.
fn one_for_each_source(mut edges: Vec<Edge>) -> Vec<Edge> {
    let all = edges.clone();
    let is_shared = |a: &Edge, b: &Edge| a.bearing != b.bearing && a.voice() == b.voice();
    edges.retain_mut(|edge| {
        let Some(rival) =
            all.iter().filter(|rival| is_shared(edge, rival)).max_by(|a, b| a.strength.total_cmp(&b.strength))
        else {
            return true;
        };
        let is_a_reply = !edge.asserts() && rival.asserts() && edge.strength.min(rival.strength) >= CONTESTS;
        edge.statement = edge.statement.filter(|_| !is_a_reply);
        is_a_reply || edge.strength >= rival.strength || (edge.asserts() && edge.strength >= CONTESTS)
    });
    edges
}
