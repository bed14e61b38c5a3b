//! Corrections that say what a brief says already.

use super::summary::quoted;
use crate::findings::{
    Anchor, Attribution, Brief, Claim, Correction, Locations, TracedArticle, TracedStatement, statement_at,
};
use crate::id::json_name;
use crate::text::{name_key, one_line};

struct Present<'a> {
    brief: &'a Brief,
    locations: Locations<'a>,
}

impl Brief {
    /// Why a correction would change nothing, if that is so.
    pub(crate) fn has_no_need_of(&self, correction: &Correction, author: &str) -> Option<String> {
        let present = Present { brief: self, locations: Locations::in_brief(&[correction], self) };
        let is_repeat =
            self.corrections.last().is_some_and(|last| last.correction == *correction && last.author == author);
        present.says(correction).or_else(|| is_repeat.then(|| "it is your last correction again".to_owned()))
    }
}

impl<'a> Present<'a> {
    fn says(&self, correction: &Correction) -> Option<String> {
        match correction {
            Correction::SetSpeaker { statement, speaker } => {
                let is_same = self.is_speaker(speaker, self.statement(statement)?);
                is_same.then(|| format!("it is already given to {}", quoted(&speaker.label)))
            }
            Correction::SetAct { statement, act } => {
                (self.statement(statement)?.act == *act).then(|| format!("the speaker already {}", json_name(act)))
            }
            Correction::SetStance { statement, stance, claim: None } => {
                let is_same = self.statement(statement)?.stance == Some(*stance);
                is_same.then(|| format!("it already {} its claim", json_name(stance)))
            }
            Correction::SetEvidence { passage, claim, stance } => {
                let (words, claim) = (self.locations.of(passage).next()?, self.claim(claim)?);
                let is_on_it = claim.every_passage().any(|passage| passage.overlaps(words));
                let stances = claim.positions.iter().filter(|it| it.passages.iter().any(|it| it.overlaps(words)));
                match stance {
                    None => (!is_on_it).then(|| "it is not on that claim".to_owned()),
                    Some(stance) => (claim.stance_in(words) == Some(*stance) && stances.count() <= 1)
                        .then(|| format!("it already {} that claim", json_name(stance))),
                }
            }
            Correction::KeepClaim { text } => {
                let is_kept = self.brief.corrections.iter().any(|it| it.correction.kept_claim() == Some(text));
                is_kept.then(|| "that claim is already kept".to_owned())
            }
            Correction::RewordClaim { claim, text } => {
                (one_line(claim.claim()?) == one_line(text)).then(|| "the claim already has those words".to_owned())
            }
            Correction::MergePeople { names: [kept, other] } => {
                let member = self.brief.merged_into(other).filter(|member| name_key(&member.name) == name_key(kept))?;
                Some(format!("they are already one, called {}", member.name))
            }
            Correction::SetDate { article, date } => {
                (self.article(article)?.article.date == *date).then(|| "that is already its date".to_owned())
            }
            Correction::SetTitle { article, title } => (self.article(article)?.article.title.as_ref() == Some(title))
                .then(|| "that is already its headline".to_owned()),
            Correction::SetOutlet { article, outlet } => {
                let traced = self.article(article).filter(|traced| !traced.outlet_from_text)?;
                (traced.article.outlet.as_ref() == Some(outlet)).then(|| "that is already its outlet".to_owned())
            }
            _ => None,
        }
    }

    fn is_speaker(&self, given: &Attribution, statement: &TracedStatement) -> bool {
        let speaker = &statement.speaker;
        let is_its_voice = |voice: &Anchor| self.statement(voice).is_some_and(|other| other.voice == statement.voice);
        (speaker.naming, speaker.label().unwrap_or_default()) == (given.naming, &given.label)
            && (speaker.confidential || !given.confidential)
            && given.voice.as_ref().is_none_or(is_its_voice)
    }

    fn article(&self, anchor: &Anchor) -> Option<&'a TracedArticle> {
        self.brief.article(&self.locations.of(anchor).next()?.article)
    }

    fn statement(&self, anchor: &Anchor) -> Option<&'a TracedStatement> {
        let (traced, span) = (self.article(anchor)?, self.locations.of(anchor).next()?.span);
        let index = statement_at(traced.statements.iter().map(|it| &it.statement), &traced.rejected, span)?;
        traced.statements.get(index)
    }

    fn claim(&self, anchor: &Anchor) -> Option<&'a Claim> {
        self.brief.claims.iter().find(|claim| Some(claim.text.as_str()) == anchor.claim())
    }
}
