//! Chooses what a pronoun stands for: the fitting referent that is most in the reader's mind.

use super::referents::{Prominence, Reference, Referent};
use crate::annotate::nouns::Gender;
use crate::annotate::page::Page;
use crate::findings::Naming;
use crate::text::fold;

/// How many earlier references are considered.
const MEMORY: usize = 60;
/// How many sentences back "it" or "they" may reach for something that has not spoken.
const REACH_OF_IT: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pronoun {
    He,
    She,
    It,
    They,
    Who,
    Which,
}

impl Pronoun {
    /// "I", "we" and "you" point out of the text, and are left out.
    pub(super) fn of(word: &str) -> Option<Pronoun> {
        Some(match word.split('\'').next()? {
            "he" | "his" | "him" => Pronoun::He,
            "she" | "her" => Pronoun::She,
            "it" | "its" => Pronoun::It,
            "they" | "their" | "them" => Pronoun::They,
            "who" | "whose" => Pronoun::Who,
            "which" | "that" => Pronoun::Which,
            _ => return None,
        })
    }

    pub(super) fn gender(self) -> Option<Gender> {
        match self {
            Pronoun::He => Some(Gender::He),
            Pronoun::She => Some(Gender::She),
            _ => None,
        }
    }

    /// What it shows by itself.
    pub(super) fn naming(self) -> Naming {
        if matches!(self, Pronoun::He | Pronoun::She | Pronoun::They) { Naming::Unnamed } else { Naming::Unknown }
    }
}

pub(in crate::annotate) fn is_pronoun(word: &str) -> bool {
    Pronoun::of(&fold(word)).is_some()
}

/// Takes the earlier references, the latest first.
pub(super) fn antecedent<'a>(
    page: &Page,
    pronoun: Pronoun,
    at: usize,
    earlier: impl Iterator<Item = (&'a Reference, &'a Referent)>,
) -> Option<usize> {
    let sentence = page.sentence_number(at);
    let is_quoted = page.quotation_at(at).is_some();
    let is_relative = matches!(pronoun, Pronoun::Who | Pronoun::Which);
    let scored = earlier.take(MEMORY).filter_map(|(reference, referent)| {
        let sentences_back = sentence.saturating_sub(page.sentence_number(reference.at));
        let is_in_reach = match pronoun {
            Pronoun::Who | Pronoun::Which => sentences_back == 0,
            Pronoun::It | Pronoun::They => reference.prominence == Prominence::Source || sentences_back <= REACH_OF_IT,
            Pronoun::He | Pronoun::She => true,
        };
        let prominence = if is_relative { 0.0 } else { weight(reference.prominence, is_quoted) };
        let score = fit(pronoun, referent)? + prominence - 2.0 * (sentences_back as f32).sqrt();
        is_in_reach.then_some((score, reference.referent))
    });
    // The nearest wins a tie.
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, referent)| referent)
}

/// Inside a quotation the speaker would say "I", so "he" is someone else.
fn weight(prominence: Prominence, is_quoted: bool) -> f32 {
    match prominence {
        Prominence::Source if is_quoted => -4.0,
        Prominence::Source => 3.0,
        Prominence::Subject => 2.6,
        Prominence::Quoted if !is_quoted => -2.5,
        Prominence::Passing | Prominence::Quoted => 0.5,
    }
}

/// How well a referent agrees with a pronoun, if it does at all.
fn fit(pronoun: Pronoun, referent: &Referent) -> Option<f32> {
    let naming = referent.speaker.naming;
    let is_body = matches!(naming, Naming::Organisation | Naming::Outlet);
    let is_human = matches!(naming, Naming::Named | Naming::Unnamed);
    match pronoun {
        Pronoun::He | Pronoun::She => {
            let agreement = referent.gender.map_or(Some(0.0), |own| (Some(own) == pronoun.gender()).then_some(0.8));
            agreement.filter(|_| referent.is_one_person())
        }
        Pronoun::It if naming == Naming::Document => Some(0.8),
        Pronoun::It => is_body.then_some(0.0),
        Pronoun::They if referent.is_plural => Some(1.5),
        Pronoun::They if is_body => Some(-0.5),
        Pronoun::They => (naming == Naming::Unnamed && referent.gender.is_none()).then_some(0.0),
        Pronoun::Who => Some(if is_human { 1.0 } else { 0.0 }),
        Pronoun::Which => (!is_human).then_some(0.0),
    }
}
