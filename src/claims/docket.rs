//! The claims of some stories, as a person's corrections leave them.

use super::attribution::{Wanted, stance_of, statement_for};
use super::dossier::{Dossier, hear_in_full};
use super::evidence::{Bearing, Edge, precedence};
use super::judge::Judge;
use super::pile::{Pile, Place};
use super::weighing::weigh;
use super::{proposals, wording};
use crate::findings::{
    Act, Anchor, Correction, CorrectionRecord, Locations, Passage, Stance, Subject, TracedStatement, statement_at,
};
use crate::id::content_id;

pub(super) struct Docket<'p, 'a> {
    pub(super) pile: &'p Pile<'a>,
    pub(super) judge: &'p Judge<'p>,
    pub(super) locations: &'p Locations<'a>,
    pub(super) dossiers: Vec<Dossier<'a>>,
}

/// A sentence that a person has pointed at, and the statement in it if they pointed at one.
#[derive(Clone, Copy)]
struct Pointed<'a> {
    place: Place,
    statement: Option<&'a TracedStatement>,
}

impl Pointed<'_> {
    /// Another source's words in the same sentence are not what was pointed at.
    fn holds(self, edge: &Edge) -> bool {
        let voices = self.statement.zip(edge.statement).map(|(ours, theirs)| (&ours.voice, &theirs.voice));
        edge.place == self.place && voices.is_none_or(|(ours, theirs)| ours == theirs)
    }
}

impl<'a> Docket<'_, 'a> {
    /// `None` if the claim or the passage that it is about is not found.
    pub(super) fn apply(&mut self, record: &CorrectionRecord) -> Option<()> {
        // The later a ruling, the stronger its edge.
        let strength = 2.0 + record.id as f32;
        let changed = match &record.correction {
            Correction::KeepClaim { text } => self.keep(text)?,
            Correction::RewordClaim { claim, text } => {
                let at = self.find(claim)?;
                self.dossiers[at].wordings.push(text.clone());
                self.dossiers[at].text.clone_from(text);
                self.dossiers[at].ruled.reworded_by = Some(record.id);
                at
            }
            Correction::MergeClaims { claims: [a, b] } => self.merge(a, b, record.id)?,
            Correction::SplitClaim { part, from } => self.split(part, from, record.id)?,
            Correction::SetEvidence { passage, claim, stance } => {
                let at = self.find(claim)?;
                self.set(at, &self.pointed(passage, true), *stance, strength)
            }
            Correction::SetStance { statement, stance, claim } => {
                let pointed = self.pointed(statement, false);
                let at = match claim {
                    Some(claim) => self.move_to(claim, &pointed)?,
                    None => self.claim_of(&pointed, |_| true).or_else(|| self.find(statement))?,
                };
                self.set(at, &pointed, Some(*stance), strength)
            }
            Correction::SetAct { statement, act } | Correction::AddStatement { words: statement, act, .. } => {
                let Some(at) = self.follow_act(statement, *act, strength) else { return Some(()) };
                at
            }
            Correction::AddStatementTo { words, claim, stance, .. } => {
                let pointed = self.pointed(words, false);
                let Some(claim) = claim else {
                    (0..self.dossiers.len()).for_each(|at| drop(self.take(at, &pointed)));
                    return Some(());
                };
                let at = self.move_to(claim, &pointed)?;
                self.set(at, &pointed, Some(*stance), strength)
            }
            Correction::SetOrigin { statement, is_origin } => self.set_origin(statement, *is_origin, strength)?,
            Correction::Note { about: Subject::Claim(claim), .. } => {
                let at = self.find(claim)?;
                self.dossiers[at].ruled.notes.push(record.id);
                return Some(());
            }
            _ => return Some(()),
        };
        self.dossiers[changed].ruled.corrections.push(record.id);
        Some(())
    }

    fn keep(&mut self, text: &str) -> Option<usize> {
        let mut kept = Dossier { is_kept: true, ..Dossier::asked(self.pile, text, self.judge) };
        let is_same = |known: &Dossier<'a>| {
            let is_a_persons = known.is_kept || known.ruled.reworded_by.is_some();
            known.has_wording(text) || (!is_a_persons && known.evidence.is_much_the_same_as(&kept.evidence))
        };
        let same: Vec<usize> = (0..self.dossiers.len()).filter(|&at| is_same(&self.dossiers[at])).collect();
        same.iter().for_each(|&at| kept.inherit(&self.dossiers[at]));
        kept.evidence.0.iter().find(|edge| edge.bearing != Bearing::Mentions)?;
        same.iter().rev().for_each(|&at| drop(self.dossiers.remove(at)));
        let at = self.dossiers.iter().take_while(|known| known.is_kept).count();
        self.dossiers.insert(at, kept);
        Some(at)
    }

    /// The claim with an anchor's wording. It is judged if it was not proposed, and then stands for one that was.
    fn find(&mut self, anchor: &Anchor) -> Option<usize> {
        let passage = self.locations.of(anchor).next();
        let first = anchor.first_wording().map(str::to_owned);
        let text = first.or_else(|| passage.map(|passage| self.wording_at(passage)))?;
        let story = passage.and_then(|it| self.pile.brief.article(&it.article)).map(|traced| traced.story.as_str());
        let with_wording = |wording: &str| {
            self.dossiers.iter().position(|known| {
                known.has_wording(wording) && (known.is_kept || story.is_none() || known.story(self.pile) == story)
            })
        };
        if let Some(at) = anchor.claim().and_then(with_wording).or_else(|| with_wording(&text)) {
            return Some(at);
        }
        let mut dossier = match passage {
            Some(passage) => self.judged_beside(passage, &text)?,
            None => Some(Dossier::asked(self.pile, &text, self.judge)).filter(|it| !it.evidence.is_empty())?,
        };
        let agreement = |at: &usize| self.dossiers[*at].evidence.agreement(&dossier.evidence);
        let twins =
            (0..self.dossiers.len()).filter(|&at| self.dossiers[at].evidence.is_much_the_same_as(&dossier.evidence));
        match twins.max_by(|a, b| agreement(a).total_cmp(&agreement(b))) {
            Some(twin) if self.dossiers[twin].is_ruled() => {
                self.dossiers[twin].wordings.push(text);
                Some(twin)
            }
            Some(twin) => {
                dossier.inherit(&self.dossiers[twin]);
                self.dossiers[twin] = dossier;
                Some(twin)
            }
            None => Some(self.add(dossier)),
        }
    }

    fn add(&mut self, dossier: Dossier<'a>) -> usize {
        self.dossiers.push(dossier);
        self.dossiers.len() - 1
    }

    /// A wording, put to the story of the passage that it is cut from.
    fn judged_beside(&self, passage: &Passage, text: &str) -> Option<Dossier<'a>> {
        let story = &self.pile.brief.article(&passage.article)?.story;
        let story = self.pile.brief.stories.iter().find(|known| known.id == *story)?;
        let readings = hear_in_full(self.pile, text, &self.pile.articles_of(story), self.judge);
        Some(Dossier::new(text, Some(passage.clone()), weigh(self.pile, text, &readings)))
    }

    /// The claim that some words make.
    fn wording_at(&self, passage: &Passage) -> String {
        let words = self.pile.brief.quote(passage);
        let whole = self
            .pile
            .places_of(passage)
            .into_iter()
            .filter(|&it| self.pile.sentence(it).span.len() <= passage.span.len());
        let mut offers = whole.flat_map(|place| proposals::offers(self.pile.paper(place.article), place.sentence));
        offers.next().map_or_else(|| wording::tidy(words), |offer| offer.text)
    }

    fn merge(&mut self, kept: &Anchor, other: &Anchor, correction: u32) -> Option<usize> {
        let first = self.find(kept)?;
        // Marked first, so that finding the other one cannot put that in this one's place.
        self.dossiers[first].ruled.corrections.push(correction);
        let second = self.find(other);
        self.dossiers[first].ruled.corrections.pop();
        let second = second?;
        let (first, second) = (first.min(second), first.max(second));
        if first != second {
            let other = self.dossiers.remove(second);
            let dossier = &mut self.dossiers[first];
            if other.ruled.reworded_by > dossier.ruled.reworded_by {
                (dossier.text, dossier.ruled.reworded_by) = (other.text.clone(), other.ruled.reworded_by);
            }
            dossier.inherit(&other);
            let firm = dossier.evidence.places(|edge| edge.stance().is_some());
            let added: Vec<Edge> = other.evidence.0.into_iter().filter(|edge| !firm.contains(&edge.place)).collect();
            dossier.evidence.0.retain(|edge| !added.iter().any(|new| new.place == edge.place));
            dossier.evidence.0.extend(added);
        }
        Some(first)
    }

    /// An article that the person did not see, such as a later one, is judged for both sides.
    fn split(&mut self, part: &Anchor, from: &Anchor, correction: u32) -> Option<usize> {
        let home = self.find(from)?;
        let (leaving, staying) = (self.pointed(part, true), self.pointed(from, true));
        let passage = self.locations.of(part).next()?;
        let mut dossier = self.judged_beside(passage, &self.wording_at(passage))?;
        let moved = self.take(home, &leaving);
        // An earlier merge may have brought the wording here.
        let Dossier { text, wordings, .. } = &mut self.dossiers[home];
        wordings.retain(|wording| wording == text || !dossier.has_wording(wording));
        self.dossiers[home].ruled.corrections.push(correction);
        let is_seen = |edge: &Edge| staying.iter().chain(&leaving).any(|it| it.place.article == edge.place.article);
        let mut own: Vec<Edge> = dossier.evidence.0.extract_if(.., |edge| is_seen(edge)).collect();
        own.retain(|edge| leaving.iter().any(|it| it.holds(edge)) && !moved.iter().any(|it| it.place == edge.place));
        dossier.evidence.0.extend(moved.into_iter().chain(own));
        let is_same =
            |known: &Dossier<'a>| known.id == dossier.id || known.evidence.is_much_the_same_as(&dossier.evidence);
        if let Some(twin) = (0..self.dossiers.len()).find(|&at| at != home && is_same(&self.dossiers[at])) {
            dossier.inherit(&self.dossiers[twin]);
            self.dossiers[twin] = dossier;
            return Some(twin);
        }
        if dossier.id == self.dossiers[home].id {
            match self.dossiers[home].ruled.reworded_by {
                Some(_) => dossier.id = content_id("c", [&*dossier.id]),
                None => self.reword_from_evidence(home),
            }
        }
        Some(self.add(dossier))
    }

    /// For a claim whose wording has left with a part of it.
    fn reword_from_evidence(&mut self, at: usize) {
        let Some(passage) = self.dossiers[at].evidence.strongest().map(|edge| self.pile.passage(edge.place)) else {
            return;
        };
        let old = &self.dossiers[at];
        let new = Dossier::new(&self.wording_at(&passage), Some(passage), old.evidence.clone());
        self.dossiers[at] = Dossier { ruled: old.ruled.clone(), ..new };
    }

    /// An act that settles the stance does so on the claim that its statement bears on. A statement that bears on none
    /// makes a claim, if its words stand alone. `None` if no claim changes.
    fn follow_act(&mut self, statement: &Anchor, act: Act, strength: f32) -> Option<usize> {
        let mut pointed = self.pointed(statement, false);
        // A later correction may have changed the act again.
        pointed.retain(|it| it.statement.is_some_and(|statement| statement.act == act));
        pointed.first()?;
        let (at, stance) = match (self.claim_of(&pointed, |edge| edge.bearing != Bearing::Mentions), stance_of(act)) {
            (Some(at), Some(stance)) => (at, stance),
            (None, stance) if act != Act::Declines && !wording::wordings(statement.words()).is_empty() => {
                (self.find(statement)?, stance.unwrap_or(Stance::Asserts))
            }
            _ => return None,
        };
        Some(self.set(at, &pointed, Some(stance), strength))
    }

    fn set_origin(&mut self, statement: &Anchor, is_origin: bool, strength: f32) -> Option<usize> {
        let pointed = self.pointed(statement, false);
        let voice = pointed.iter().find_map(|it| it.statement?.voice.as_deref())?;
        let at = match self.claim_of(&pointed, Edge::asserts) {
            Some(at) => at,
            None if self.claim_of(&pointed, Edge::is_against).is_some() => return None,
            None => self.find(statement).map(|at| self.set(at, &pointed, Some(Stance::Asserts), strength))?,
        };
        self.dossiers[at].ruled.origins.push((voice, is_origin));
        Some(at)
    }

    /// Takes some words off every claim but one.
    fn move_to(&mut self, claim: &Anchor, pointed: &[Pointed<'a>]) -> Option<usize> {
        let home = self.find(claim)?;
        (0..self.dossiers.len()).filter(|&at| at != home).for_each(|at| drop(self.take(at, pointed)));
        Some(home)
    }

    fn set(&mut self, at: usize, pointed: &[Pointed<'a>], stance: Option<Stance>, strength: f32) -> usize {
        let taken = self.take(at, pointed);
        let (dossier, Some(stance)) = (&mut self.dossiers[at], stance) else { return at };
        let wanted = Wanted::new(&dossier.text);
        dossier.evidence.0.extend(pointed.iter().map(|&Pointed { place, statement }| {
            let scores = taken.iter().find(|edge| edge.place == place).and_then(|edge| edge.scores);
            let found = || statement_for(self.pile.paper(place.article), place.sentence, stance, &wanted, scores);
            Edge { place, bearing: Bearing::Takes(stance), strength, statement: statement.or_else(found), scores }
        }));
        at
    }

    fn take(&mut self, at: usize, pointed: &[Pointed<'a>]) -> Vec<Edge<'a>> {
        let dossier = &mut self.dossiers[at];
        let taken: Vec<Edge> =
            dossier.evidence.0.extract_if(.., |edge| pointed.iter().any(|it| it.holds(edge))).collect();
        dossier.ruled.struck.extend(&taken);
        taken
    }

    /// The claim that some words bear on most.
    fn claim_of(&self, pointed: &[Pointed<'a>], is_wanted: impl Fn(&Edge<'a>) -> bool) -> Option<usize> {
        let edges =
            self.dossiers.iter().enumerate().flat_map(|(at, it)| it.evidence.0.iter().map(move |edge| (at, edge)));
        let here = edges.filter(|(_, edge)| is_wanted(edge) && pointed.iter().any(|it| it.holds(edge)));
        let merit = |&(_, edge): &(usize, &Edge)| precedence(edge) + f32::from(edge.stance().is_some());
        here.min_by(|a, b| merit(b).total_cmp(&merit(a))).map(|(at, _)| at)
    }

    /// `as_sentences` takes whole sentences for what they are, and not for the statements in them.
    fn pointed(&self, anchor: &Anchor, as_sentences: bool) -> Vec<Pointed<'a>> {
        let of_passage = |passage: &Passage| {
            let traced = self.pile.brief.article(&passage.article)?;
            let statements = traced.statements.iter().map(|it| &it.statement);
            let statement = statement_at(statements, &traced.rejected, passage.span).map(|at| &traced.statements[at]);
            let places = self.pile.places_of(passage);
            let is_whole =
                places.iter().map(|&it| self.pile.sentence(it).span.len()).sum::<usize>() <= passage.span.len();
            let statement = statement.filter(|_| !(as_sentences && is_whole));
            Some(places.into_iter().map(move |place| Pointed { place, statement }))
        };
        self.locations.of(anchor).filter_map(of_passage).flatten().collect()
    }
}
