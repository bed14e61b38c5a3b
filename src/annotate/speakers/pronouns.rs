//! Chooses what a pronoun stands for: the fitting referent that is most in the reader's mind.

use super::phrase::Pronoun;
use super::referents::{Gender, Prominence, Reference, Referent};
use crate::annotate::page::Page;
use crate::annotate::statement::Naming;

/// How many earlier references are considered.
pub(super) const MEMORY: usize = 60;

pub(super) fn antecedent(
    page: &Page,
    pronoun: Pronoun,
    at: usize,
    earlier: &[Reference],
    referents: &[Referent],
) -> Option<usize> {
    let sentence = page.sentence_number(at);
    let is_quoted = page.quotation_at(at).is_some();
    let scored = earlier.iter().rev().take(MEMORY).filter_map(|reference| {
        let fit = fit(pronoun, &referents[reference.referent])?;
        let sentences_back = sentence.saturating_sub(page.sentence_number(reference.at)) as f32;
        let prominence = match reference.prominence {
            _ if pronoun == Pronoun::Relative => 0.0,
            Prominence::Source => 3.0,
            Prominence::Subject => 2.6,
            Prominence::Quoted if !is_quoted => -2.5,
            Prominence::Passing | Prominence::Quoted => 0.5,
        };
        let is_in_reach = pronoun != Pronoun::Relative || sentences_back == 0.0;
        is_in_reach.then_some((fit + prominence - 2.0 * sentences_back.sqrt(), reference.referent))
    });
    // The nearest wins a tie, and the references are walked backwards.
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, referent)| referent)
}

/// How well a referent agrees with a pronoun, if it does at all.
fn fit(pronoun: Pronoun, referent: &Referent) -> Option<f32> {
    let naming = referent.speaker.naming;
    let is_body = matches!(naming, Naming::Organisation | Naming::Outlet);
    match pronoun {
        Pronoun::He | Pronoun::She => {
            let wanted = if pronoun == Pronoun::He { Gender::He } else { Gender::She };
            let agreement = referent.gender.map_or(Some(0.0), |gender| (gender == wanted).then_some(0.8));
            agreement.filter(|_| referent.is_one_person())
        }
        Pronoun::It if naming == Naming::Document => Some(0.8),
        Pronoun::It => is_body.then_some(0.0),
        Pronoun::They if referent.is_plural => Some(1.5),
        Pronoun::They if is_body => Some(-0.5),
        Pronoun::They => (naming == Naming::Unnamed && referent.gender.is_none()).then_some(0.0),
        Pronoun::Relative => Some(0.0),
    }
}
