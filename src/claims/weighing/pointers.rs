//! "Two officials confirmed the report" points to what its article opens with, which one window does not show.

use std::collections::BTreeSet;

use crate::claims::evidence::{Bearing, Edge};
use crate::claims::hearing::Readings;
use crate::claims::lexicon::LEXICON;
use crate::claims::paper::Paper;
use crate::claims::pile::{Pile, Place};
use crate::claims::wording::has_verb;
use crate::findings::{Act, Stance, TracedStatement};
use crate::text::Patterns;

static POINTERS: Patterns = Patterns::new(LEXICON, "pointers");

/// About how often such a sentence is labelled under the claim that its article opens with.
const CHANCE: f32 = 0.7;

/// Adds the bare confirmations and refusals of the articles that open with a claim, and of their retellings.
pub(super) fn follow<'a>(pile: &Pile<'a>, readings: &Readings, edges: &mut Vec<Edge<'a>>) {
    let opens_with_it = |edge: &&Edge| {
        edge.asserts()
            && edge.strength >= CHANCE
            && pile.sentence(edge.place).span == pile.paper(edge.place.article).lead
    };
    let leading: BTreeSet<usize> = edges.iter().filter(opens_with_it).map(|edge| edge.place.article).collect();
    let mut articles: BTreeSet<usize> = readings.keys().map(|place| place.article).collect();
    articles.retain(|&article| leading.iter().any(|&it| it == article || pile.derives(article, it)));
    for article in articles {
        let paper = pile.paper(article);
        for sentence in (0..paper.sentences.len()).filter(|&it| paper.sentences[it].has_a_say()) {
            let place = Place { article, sentence };
            let Some((stance, statement)) = pointer_in(paper, sentence) else { continue };
            if !edges.iter().any(|edge| edge.place == place && edge.stance().is_some()) {
                edges.retain(|edge| edge.place != place);
                let (bearing, scores) = (Bearing::Takes(stance), readings.get(&place).copied());
                edges.push(Edge { place, bearing, strength: CHANCE, statement: Some(statement), scores });
            }
        }
    }
}

fn pointer_in<'a>(paper: &Paper<'a>, sentence: usize) -> Option<(Stance, &'a TracedStatement)> {
    paper.statements_in(sentence).find_map(|(_, statement)| {
        let stance = match statement.act {
            Act::Confirms => Stance::Asserts,
            Act::Declines => Stance::Declines,
            _ => return None,
        };
        let [content] = statement.content[..] else { return None };
        let words = paper.text.slice(content);
        (POINTERS.is_match(words) && !has_verb(words)).then_some((stance, statement))
    })
}
