//! What speaks for a source's being in a position to know what it asserts. After a change here, fit the weights again.

use super::signs::log_odds;
use crate::claims::attribution::Wanted;
use crate::claims::backing::Backing;
use crate::claims::evidence::{Edge, Evidence};
use crate::findings::{Form, Naming};
use crate::model::Output;

pub(in crate::claims) type Signs = [f32; 17];

pub(in crate::claims) fn of(backing: &Backing, wanted: &Wanted, evidence: &Evidence) -> Signs {
    let weight = |edge: &Edge| edge.strength.min(1.0);
    let total: f32 = backing.edges.iter().map(|edge| weight(edge)).sum();
    let heard = |output: Output| {
        let scores = backing.edges.iter().filter_map(|edge| Some(weight(edge) * edge.scores?.log_odds(output)));
        scores.sum::<f32>() / total / 3.0
    };
    let count = |count: usize| libm::logf(count as f32);
    let narrated = evidence.0.iter().filter(|edge| edge.asserts() && edge.statement.is_none()).count();
    [
        1.0,
        log_odds(backing.strength()),
        count(backing.edges.len()),
        count(backing.texts.len()),
        count(1 + narrated),
        heard(Output::TookPart),
        heard(Output::Record),
        heard(Output::Briefed),
        heard(Output::NoneShown),
        heard(Output::OwnVoice),
        heard(Output::Mentions),
        f32::from(backing.voice.is_some_and(|voice| voice.confidential)),
        f32::from(backing.voice.is_some_and(|voice| voice.naming == Naming::Named)),
        f32::from(
            backing.voice.is_some_and(|voice| voice.naming == Naming::Organisation || voice.speaks_for.is_some()),
        ),
        f32::from(backing.statements().any(|statement| wanted.names(statement))),
        f32::from(backing.statements().any(|statement| statement.form != Form::Indirect)),
        f32::from(backing.is_hedged()),
    ]
}
