//! One voice's evidence of one stance, and how it would know.

use std::collections::BTreeSet;

use super::evidence::Edge;
use super::paper::PRESENCE;
use super::pile::Pile;
use crate::findings::{Act, Grounds, Naming, Passage, Position, Reporting, Stance, Standing, TracedStatement, Voice};
use crate::model::Output;
use crate::text::Span;

/// One voice's sentences of one stance toward a claim.
pub(super) struct Backing<'e, 'a> {
    pub(super) voice: Option<&'a Voice>,
    pub(super) stance: Stance,
    /// The most telling first.
    pub(super) edges: Vec<&'e Edge<'a>>,
    /// The distinct texts that it is heard in.
    pub(super) texts: BTreeSet<usize>,
    pub(super) grounds: Grounds,
    /// The chance that it does assert the claim, and is in a position to know.
    pub(super) knows: f32,
}

impl<'e, 'a> Backing<'e, 'a> {
    pub(super) fn new(pile: &Pile<'a>, voice: Option<&'a Voice>, stance: Stance, mut edges: Vec<&'e Edge<'a>>) -> Self {
        let merit = |edge: &Edge| {
            let is_first_hand = pile.brief.articles[edge.place.article].reporting == Reporting::Own;
            let names_its_source = edge
                .statement
                .is_some_and(|it| it.source.iter().any(|&source| pile.sentence(edge.place).span.overlaps(source)));
            edge.strength + 0.1 * f32::from(is_first_hand) + 0.1 * f32::from(names_its_source)
        };
        edges.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        Backing {
            voice,
            stance,
            texts: edges.iter().map(|edge| pile.text_of(edge.place.article)).collect(),
            grounds: grounds(pile, voice, &edges),
            knows: 0.0,
            edges,
        }
    }

    /// That of its surest sentence.
    pub(super) fn strength(&self) -> f32 {
        self.edges.iter().map(|edge| edge.strength).fold(0.0, f32::max)
    }

    pub(super) fn statements(&self) -> impl Iterator<Item = &'a TracedStatement> {
        self.edges.iter().filter_map(|edge| edge.statement)
    }

    pub(super) fn is_hedged(&self) -> bool {
        self.edges.iter().all(|edge| edge.statement.is_some_and(|statement| statement.hedged))
    }

    /// Whether a sentence says who it is. A bare "he said" is too often given to the wrong person.
    pub(super) fn is_spelled_out(&self, pile: &Pile) -> bool {
        self.edges.iter().any(|edge| {
            let (text, source) =
                (&pile.paper(edge.place.article).text, edge.statement.map_or(&[][..], |it| &it.source));
            let is_a_pronoun =
                |span: &Span| ["he", "she", "they", "it"].iter().any(|it| text.slice(*span).eq_ignore_ascii_case(it));
            !source.iter().any(is_a_pronoun)
        })
    }

    pub(super) fn confirms(&self) -> bool {
        self.stance == Stance::Asserts && self.statements().any(|statement| statement.act == Act::Confirms)
    }

    pub(super) fn position(&self, pile: &Pile, standing: Standing) -> Position {
        let places = self.edges.iter().flat_map(|edge| pile.with_echoes(edge.place));
        let passages: Vec<Passage> = places.map(|place| pile.passage(place)).collect();
        let basis = if standing == Standing::Comments { Grounds::NoneShown } else { self.grounds };
        Position {
            voice: self.voice.map(|voice| voice.id.clone()),
            stance: self.stance,
            standing,
            basis: (self.stance == Stance::Asserts).then_some(basis),
            confirms: self.confirms(),
            hedged: self.is_hedged(),
            articles: Passage::articles(&passages),
            passages,
            left_out_by: Vec::new(),
        }
    }
}

/// How a source would know: by what it is, or else by what the judge hears in all its sentences together.
fn grounds(pile: &Pile, voice: Option<&Voice>, edges: &[&Edge]) -> Grounds {
    let total = |output: Output| {
        edges.iter().filter_map(|edge| Some(edge.strength.min(1.0) * edge.scores?.chance(output))).sum::<f32>()
    };
    let heard = [
        (Grounds::TookPart, Output::TookPart),
        (Grounds::Record, Output::Record),
        (Grounds::Briefed, Output::Briefed),
        (Grounds::NoneShown, Output::NoneShown),
    ];
    match voice.map(|voice| voice.naming) {
        Some(Naming::Document) => Grounds::Record,
        Some(Naming::Outlet) | None => Grounds::NoneShown,
        _ if was_there(pile, edges) => Grounds::TookPart,
        _ => heard.into_iter().max_by(|a, b| total(a.1).total_cmp(&total(b.1))).map_or(Grounds::NoneShown, |it| it.0),
    }
}

/// Whether an article says so where it brings the source in.
pub(super) fn was_there(pile: &Pile, edges: &[&Edge]) -> bool {
    edges.iter().any(|edge| {
        let introduction = edge.statement.and_then(|it| it.source.iter().chain(&it.cue).copied().reduce(Span::join));
        introduction.is_some_and(|span| PRESENCE.is_match(pile.paper(edge.place.article).text.slice(span)))
    })
}
