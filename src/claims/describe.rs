//! From a dossier to the claim that a brief shows.

use std::collections::BTreeSet;

use super::attribution::Wanted;
use super::backing::Backing;
use super::dossier::Dossier;
use super::evidence::{Bearing, Edge, precedence};
use super::omissions::{is_owed_to_readers, left_out_by};
use super::pile::{Pile, Place};
use super::positions::backings;
use super::{origins, reason};
use crate::findings::{Claim, Drift, DriftKind, Passage, Position, Reporting, Stance, Standing};

/// A claim, and all that the rest of a brief takes from it.
pub(crate) struct Finding {
    pub(super) claim: Claim,
    pub(super) omissions: Vec<Drift>,
    pub(super) placements: Vec<Placement>,
    /// The numbers of the notes on it.
    pub(super) notes: Vec<u32>,
}

/// A statement's stance toward the claim.
pub(super) struct Placement {
    /// The index of its article in the brief, and its own there.
    pub(super) statement: (usize, usize),
    pub(super) stance: Stance,
    pub(super) precedence: f32,
}

/// `None` if no sentence takes a stance on it or may answer it, and no person has had a say in it.
pub(super) fn describe<'a>(pile: &Pile<'a>, dossier: &Dossier<'a>) -> Option<Finding> {
    let evidence = &dossier.evidence;
    let unsure = evidence.0.iter().find(|edge| edge.bearing == Bearing::MayAnswer);
    let nearest = evidence.strongest().or(unsure).map(|edge| pile.passage(edge.place));
    let (wording, story) = (dossier.cut_from.clone().or(nearest)?, dossier.story(pile)?);
    let wanted = Wanted::new(&dossier.text);
    let backings = backings(pile, &wanted, evidence);
    let standings = origins::standings(pile, &wanted, &backings, &dossier.ruled.origins);
    let (mut positions, mut omissions) = (Vec::new(), Vec::new());
    for (backing, standing) in backings.iter().zip(standings) {
        let dropped = omissions_of(pile, dossier, story, backing);
        let left_out_by: BTreeSet<&String> = dropped.iter().flat_map(|drift| &drift.omitted_by).collect();
        let left_out_by = left_out_by.into_iter().cloned().collect();
        positions.push(Position { left_out_by, ..backing.position(pile, standing) });
        omissions.extend(dropped);
    }
    positions.sort_by_key(|position| (position.stance, position.standing));

    let passages = |is_wanted: &dyn Fn(&Edge) -> bool| -> Vec<Passage> {
        let mut edges: Vec<&Edge> = evidence.0.iter().filter(|edge| is_wanted(edge)).collect();
        edges.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        edges.iter().flat_map(|edge| pile.with_echoes(edge.place)).map(|place| pile.passage(place)).collect()
    };
    let narrated = passages(&|edge| edge.asserts() && edge.statement.is_none());
    let carrying = positions.iter().filter(|position| position.standing != Standing::Related);
    let carried: Vec<Passage> = carrying.flat_map(|position| &position.passages).chain(&narrated).cloned().collect();
    let articles = Passage::articles(&carried);
    let is_own_report =
        |id: &&String| pile.brief.article(id).is_some_and(|it| it.reporting == Reporting::Own && it.copy_of.is_none());
    let count = |standing: Standing| positions.iter().filter(|position| position.standing == standing).count();
    let is_sourced =
        |it: &Position| it.stance == Stance::Asserts && it.voice.is_some() && it.standing != Standing::Related;
    let mut claim = Claim {
        id: dossier.id.clone(),
        story: story.to_owned(),
        text: dossier.text.clone(),
        wording,
        kept: dossier.is_kept,
        origins: [count(Standing::Origin), count(Standing::Origin) + count(Standing::Possible)],
        reason: String::new(),
        own_reports: articles.iter().filter(is_own_report).cloned().collect(),
        articles,
        unsourced: !narrated.is_empty() && !positions.iter().any(is_sourced),
        contested: evidence.0.iter().any(Edge::is_against),
        positions,
        narrated,
        may_answer: passages(&|edge| edge.bearing == Bearing::MayAnswer),
        mentions: passages(&|edge| edge.bearing == Bearing::Mentions),
        confirmed_by: dossier.ruled.corrections.iter().copied().collect::<BTreeSet<_>>().into_iter().collect(),
    };
    claim.reason = reason::of(pile, &claim);
    let placements = evidence.firm().flat_map(|edge| placements(pile, edge)).collect();
    Some(Finding { claim, omissions, placements, notes: dossier.ruled.notes.clone() })
}

fn omissions_of(pile: &Pile, dossier: &Dossier, story: &str, backing: &Backing) -> Vec<Drift> {
    let omissions = backing.edges.iter().filter(|edge| is_owed_to_readers(edge)).map(|answer| Drift {
        passage: pile.passage(answer.place),
        kind: DriftKind::Omission,
        was: None,
        omitted_by: left_out_by(pile, &dossier.evidence, answer),
        amendment: None,
        claim: Some(dossier.id.clone()),
        story: story.to_owned(),
    });
    omissions.filter(|drift| !drift.omitted_by.is_empty()).collect()
}

/// An outlet's statement and the source's inside it have one voice, and take the stance together.
fn placements(pile: &Pile, edge: &Edge) -> Vec<Placement> {
    let Some(stance) = edge.stance().filter(|_| edge.statement.is_some()) else { return Vec::new() };
    let in_sentence = |place: Place| {
        let stated = pile.paper(place.article).statements_in(place.sentence);
        let its = stated.filter(|(_, statement)| statement.voice.as_deref() == edge.voice());
        its.map(move |(index, _)| Placement { statement: (place.article, index), stance, precedence: precedence(edge) })
    };
    pile.with_echoes(edge.place).flat_map(in_sentence).collect()
}
