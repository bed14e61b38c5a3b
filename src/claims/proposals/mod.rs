//! The wordings that a story's articles offer as claims, and how much each promises before it is judged.

mod clauses;
mod signs;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rayon::prelude::*;
use serde::Deserialize;

pub(super) use clauses::offers;

use super::paper::OPENING;
use super::pile::{Pile, Place};
use crate::findings::{Act, DriftKind, Reporting};
use crate::model::logistic;
use crate::text::{Bag, Span};
use crate::trace::is_attributed;
use signs::{Coverage, MOST_SENTENCES, Signs};

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../model/proposals.json")).expect("the built-in weights are well formed")
});

/// Wordings are taken from this many of a story's texts, and are held against as many.
const MOST_TEXTS: usize = 24;
/// A wording that names nobody and no place seldom stands alone as a story's first, however well it matches.
const NAMELESS: f32 = 0.15;

/// Of the [`signs`].
#[derive(Deserialize)]
struct Weights {
    promise: Vec<f32>,
    lead: Vec<f32>,
}

pub(super) struct Proposal {
    pub(super) text: String,
    pub(super) bag: Bag,
    pub(super) place: Place,
    /// The words that it is cut from.
    pub(super) span: Span,
    /// The chance that it words a claim which a fact-checker would ask "says who?" of...
    pub(super) promise: f32,
    /// ...and that this is what the articles exist to report.
    pub(super) lead: f32,
}

/// The story's distinct texts, those with reporting of their own first.
pub(super) fn main_texts(pile: &Pile, articles: &[usize]) -> Vec<usize> {
    let mut texts: Vec<usize> = articles.iter().copied().filter(|&at| pile.text_of(at) == at).collect();
    texts.sort_by_key(|&at| pile.brief.articles[at].reporting != Reporting::Own);
    texts.truncate(MOST_TEXTS);
    texts
}

/// The most promising first, and each wording once.
pub(super) fn propose(pile: &Pile, texts: &[usize]) -> Vec<Proposal> {
    let mut proposals: Vec<Proposal> = with_signs(pile, texts).into_iter().map(|(proposal, _)| proposal).collect();
    proposals.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let mut seen = BTreeSet::new();
    proposals.retain(|proposal| seen.insert(proposal.text.clone()));
    proposals
}

pub(super) fn with_signs(pile: &Pile, texts: &[usize]) -> Vec<(Proposal, Signs)> {
    let coverage = &Coverage::new(pile, texts);
    let of_sentence = |place: Place, rank: usize| {
        offers(pile.paper(place.article), place.sentence).into_iter().map(move |offer| {
            let bag = Bag::of(&offer.text);
            let signs = signs::of(pile, coverage, place, rank, &offer, &bag);
            let (promise, lead) = (logistic(&WEIGHTS.promise, &signs), logistic(&WEIGHTS.lead, &signs));
            let lead = if offer.names(pile.paper(place.article)).next().is_some() { lead } else { NAMELESS * lead };
            (Proposal { text: offer.text, bag, place, span: offer.span, promise, lead }, signs)
        })
    };
    let of_text = |&article: &usize| {
        let body = pile.paper(article).body().take(MOST_SENTENCES).enumerate();
        let places = body.map(move |(rank, (sentence, _))| (Place { article, sentence }, rank));
        let is_of_use = |&(place, rank): &(Place, usize)| {
            !is_garbled(pile, place) && (rank < OPENING || is_sourced(pile, place) || coverage.echoes(pile, place))
        };
        places.filter(is_of_use).flat_map(move |(place, rank)| of_sentence(place, rank))
    };
    texts.par_iter().flat_map_iter(of_text).collect()
}

/// A claim is worded as its source put it, and not as a retelling changed it.
fn is_garbled(pile: &Pile, place: Place) -> bool {
    let mut changes = pile.brief.drift.iter().filter(|change| change.kind != DriftKind::Omission);
    changes.any(|change| pile.holds(place, &change.passage))
}

fn is_sourced(pile: &Pile, place: Place) -> bool {
    pile.paper(place.article).statements_in(place.sentence).any(|(_, it)| is_attributed(it) && it.act != Act::Thinks)
}
