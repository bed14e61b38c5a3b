//! Makes anchors from what a brief shows.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::findings::{
    Anchor, Attribution, Brief, Claim, Correction, Excerpt, Passage, Reporting, TracedArticle, TracedStatement, Voice,
    relays,
};
use crate::text::{Span, one_line};

/// A voice or a claim is anchored by this many passages, so that the loss of one does no harm.
const SAMPLE: usize = 4;
/// An article is anchored by this many characters from its start, its middle and its end.
const ARTICLE_EXCERPT: usize = 60;

/// Words of an article in a brief.
type Place<'a> = (&'a TracedArticle, Span);

impl Brief {
    /// An anchor on the article with this id.
    pub fn anchor_article(&self, id: &str) -> Option<Anchor> {
        let traced = self.article(id)?;
        let last = traced.article.text.chars().count().saturating_sub(ARTICLE_EXCERPT);
        anchor([0, last / 2, last].map(|start| (traced, Span { start, end: start + ARTICLE_EXCERPT })))
    }

    /// An anchor on any words of an article, for [`Correction::AddStatement`] or [`Correction::SetEvidence`]. `None` if there are none there.
    pub fn anchor_words(&self, passage: &Passage) -> Option<Anchor> {
        let traced = self.article(&passage.article).filter(|_| !self.quote(passage).trim().is_empty())?;
        anchor([(traced, passage.span)])
    }

    /// An anchor on a statement, given by its article's id and its [number](TracedStatement::number) there.
    pub fn anchor_statement(&self, article: &str, number: usize) -> Option<Anchor> {
        let traced = self.article(article)?;
        anchor([place_of(traced, traced.statement(number)?)])
    }

    /// An anchor on the voice with this id.
    pub fn anchor_voice(&self, id: &str) -> Option<Anchor> {
        anchor(sample(self.places_of_voice(self.voice_with(id)?)))
    }

    /// An anchor on the claim with this id.
    pub fn anchor_claim(&self, id: &str) -> Option<Anchor> {
        let claim = self.claims.iter().find(|claim| claim.id == id)?;
        let places = std::iter::once(&claim.wording).chain(claim.passages()).filter_map(|it| self.place(it));
        Some(self.with_wording(anchor(sample(places.collect()))?, claim))
    }

    /// The voice with this id, as a speaker to give to a statement.
    pub fn attribution(&self, voice: &str) -> Option<Attribution> {
        let voice = self.voice_with(voice)?;
        let (confidential, anchor) = (voice.confidential, self.anchor_voice(&voice.id));
        Some(Attribution { confidential, voice: anchor, ..Attribution::new(voice.naming, voice.label()) })
    }

    /// The correction that gives a voice's statements in these passages to a separate source. Copies and retellings
    /// of them go too. `None` unless some of its statements are in the passages and some are not.
    pub fn split_voice(&self, id: &str, passages: &[Passage]) -> Option<Correction> {
        let (part, mut rest) = divide(self.places_of_voice(self.voice_with(id)?), passages);
        let leaving: FxHashSet<&str> = part.iter().map(|(traced, _)| traced.article.id.as_str()).collect();
        let derived = self.links.iter().filter(|link| link.directed && leaving.contains(link.to.as_str()));
        let derived: FxHashSet<&str> = derived.map(|link| link.from.as_str()).collect();
        let beside: Vec<Place> = rest.extract_if(.., |(traced, _)| leaving.contains(&*traced.article.id)).collect();
        let follows = |(traced, _): &Place| {
            derived.contains(&*traced.article.id) || traced.copy_of.as_deref().is_some_and(|id| leaving.contains(id))
        };
        if !beside.is_empty() || !rest.iter().all(follows) {
            rest.retain(|place| !follows(place));
        }
        Some(Correction::SplitVoice { part: anchor(part)?, from: anchor(sample(rest).chain(beside))? })
    }

    /// The correction that makes these passages of a claim into a claim of their own. `None` unless some of its
    /// sentences are in the passages and some are not.
    pub fn split_claim(&self, id: &str, passages: &[Passage]) -> Option<Correction> {
        let claim = self.claims.iter().find(|claim| claim.id == id)?;
        let (part, rest) = divide(claim.passages().filter_map(|it| self.place(it)).collect(), passages);
        Some(Correction::SplitClaim { part: anchor(part)?, from: self.with_wording(anchor(rest)?, claim) })
    }

    fn with_wording(&self, mut anchor: Anchor, claim: &Claim) -> Anchor {
        let reworded_from = self.corrections.iter().rev().find_map(|record| match &record.correction {
            Correction::RewordClaim { claim: before, text } if *text == claim.text => before.first_wording(),
            _ => None,
        });
        let first = &mut anchor.excerpts[0];
        (first.claim, first.reworded_from) = (Some(claim.text.clone()), reworded_from.map(str::to_owned));
        anchor
    }

    /// The statements that a voice itself makes, without those that pass them on. First-hand reports come first.
    pub(super) fn places_of_voice(&self, voice: &Voice) -> Vec<Place<'_>> {
        let is_its = |statement: &&TracedStatement| {
            statement.voice.as_ref() == Some(&voice.id)
                && (!relays(statement) || statement.speaker.naming == voice.naming)
        };
        let mut places = Vec::new();
        for traced in voice.articles.iter().filter_map(|article| self.article(article)) {
            places.extend(traced.statements.iter().filter(is_its).map(|statement| place_of(traced, statement)));
        }
        places.sort_by_key(|(it, span)| (it.copy_of.is_some(), it.reporting != Reporting::Own, Reverse(span.len())));
        places
    }

    fn place(&self, passage: &Passage) -> Option<Place<'_>> {
        Some((self.article(&passage.article)?, passage.span))
    }
}

/// What was said, or the whole statement where another says the same words: "…, the Ledger reported, citing a clerk".
fn place_of<'a>(traced: &'a TracedArticle, statement: &TracedStatement) -> Place<'a> {
    let is_shared = traced.statements.iter().filter(|other| other.core() == statement.core()).count() > 1;
    (traced, if is_shared { statement.extent() } else { statement.core() })
}

pub(super) fn anchor<'a>(places: impl IntoIterator<Item = Place<'a>>) -> Option<Anchor> {
    Anchor::of(places.into_iter().map(excerpt))
}

fn excerpt((traced, span): Place) -> Excerpt {
    let article = traced.given_id.as_ref().unwrap_or(&traced.article.id).clone();
    Excerpt { article, ..Excerpt::of(&traced.article, span) }
}

/// The first few places, from as many articles as can be.
pub(super) fn sample(places: Vec<Place<'_>>) -> impl Iterator<Item = Place<'_>> {
    let mut seen = FxHashSet::default();
    let (first_of_article, others): (Vec<Place>, Vec<Place>) =
        places.into_iter().partition(|(traced, _)| seen.insert(traced.article.id.clone()));
    first_of_article.into_iter().chain(others).take(SAMPLE)
}

fn divide<'a>(places: Vec<Place<'a>>, passages: &[Passage]) -> (Vec<Place<'a>>, Vec<Place<'a>>) {
    let is_chosen = |place: Place| passages.iter().any(|passage| is_in(place, passage));
    let chosen: FxHashSet<_> = places.iter().filter(|&&place| is_chosen(place)).map(|&place| wording(place)).collect();
    places.into_iter().partition(|&place| chosen.contains(&wording(place)))
}

/// The same for a place and its twins in copies.
fn wording((traced, span): Place<'_>) -> (&str, String) {
    (traced.copy_of.as_ref().unwrap_or(&traced.article.id), one_line(traced.article.text.slice(span)))
}

fn is_in((traced, span): Place, passage: &Passage) -> bool {
    traced.article.id == passage.article && span.overlaps(passage.span)
}
