//! What the brief knows of the claims that a draft carries: who denies them, and how many origins they have.

use rustc_hash::{FxHashMap, FxHashSet};

use super::sources::{Near, Sources};
use super::speakers::mentions;
use super::{DENIALS, DRAFTS, DraftSentence, Finding, NEGATIONS, Verdict, statements_at};
use crate::annotate::{Act, Naming, Statement};
use crate::text::{Patterns, Span};
use crate::trace::prose::Prose;
use crate::trace::{Brief, Claim, Passage, Stance, Standing, Voice};

static CONFIRMATIONS: Patterns = Patterns::new(DRAFTS, "confirmations");
static OTHER_CONFIRMATIONS: Patterns = Patterns::new(DRAFTS, "other confirmations");

/// Anybody's denial within this many sentences of a claim is taken to be of that claim.
const DENIAL_REACH: usize = 8;

pub(super) fn check(draft: &Prose, sentences: &[DraftSentence], sources: &Sources) -> Vec<Finding> {
    let assertions = Assertions::new(&sources.brief.claims);
    let carried: Vec<Vec<&Claim>> = sentences.iter().map(|sentence| assertions.carried_by(sentence)).collect();
    let mut findings = Vec::new();
    let mut seen: FxHashSet<&str> = FxHashSet::default();
    for (number, (sentence, claims)) in sentences.iter().zip(&carried).enumerate() {
        let new: Vec<&Claim> = claims.iter().copied().filter(|claim| seen.insert(&claim.id)).collect();
        let dropped = new.iter().find_map(|claim| dropped_denial(draft, sentences, number, claim, sources));
        let is_told = |new: &Finding| findings.iter().any(|told: &Finding| told.reason == new.reason);
        let dropped = dropped.filter(|finding| !is_told(finding));
        findings.extend(dropped);
        findings.extend(overstated(draft, sentence, claims));
    }
    findings
}

/// For each article, the passages that assert a claim.
struct Assertions<'a>(FxHashMap<&'a str, Vec<(Span, &'a Claim)>>);

impl<'a> Assertions<'a> {
    fn new(claims: &'a [Claim]) -> Self {
        let mut by_article: FxHashMap<&str, Vec<(Span, &Claim)>> = FxHashMap::default();
        for claim in claims {
            let asserting =
                claim.positions.iter().filter(|it| it.stance == Stance::Asserts && it.standing != Standing::Related);
            for passage in asserting.flat_map(|position| &position.passages).chain(&claim.narrated) {
                by_article.entry(&passage.article).or_default().push((passage.span, claim));
            }
        }
        Assertions(by_article)
    }

    /// Best match first. A claim may come more than once.
    fn carried_by(&self, sentence: &DraftSentence) -> Vec<&'a Claim> {
        let close = sentence.near.iter().filter(|near| near.is_close());
        let claims = close.flat_map(|near| {
            let asserted = self.0.get(near.place.prose.id()).into_iter().flatten();
            asserted.filter(|(span, _)| span.overlaps(near.place.span)).map(|&(_, claim)| claim)
        });
        claims.collect()
    }
}

/// `first` is the number of the draft's first sentence that carries the claim.
fn dropped_denial(
    draft: &Prose,
    sentences: &[DraftSentence],
    first: usize,
    claim: &Claim,
    sources: &Sources,
) -> Option<Finding> {
    let denials = denials_of(claim, sources.brief);
    let &(denier, passage) = denials.first()?;

    let is_a_denial = |near: &Near| {
        denials
            .iter()
            .any(|(_, passage)| passage.article == near.place.prose.id() && passage.span.overlaps(near.place.span))
    };
    let keeps_it = |(number, sentence): (usize, &DraftSentence)| {
        let words = draft.slice(sentence.span);
        let denies = DENIALS.is_match(words) || statements_at(draft, sentence.span).any(|it| it.act == Act::Denies);
        let names_denier = || denials.iter().any(|(voice, _)| mentions(words, voice.label()));
        let is_negative = denies || NEGATIONS.is_match(words);
        denies && number.abs_diff(first) <= DENIAL_REACH
            || is_negative && (names_denier() || sentence.near.iter().any(is_a_denial))
    };
    if sentences.iter().enumerate().any(keeps_it) {
        return None;
    }
    let reason = format!("The draft leaves out that this is denied by {}.", denier.label());
    let finding = Finding::new(sentences[first].span, Verdict::DenialDropped, reason, Some(passage.clone()));
    Some(Finding { claim: Some(claim.id.clone()), ..finding })
}

/// Those that a source makes in so many words, or that a person has confirmed: the model's stance alone raises no alarm.
fn denials_of<'a>(claim: &'a Claim, brief: &'a Brief) -> Vec<(&'a Voice, &'a Passage)> {
    let is_plain = |passage: &&Passage| {
        let mut statements = brief.article(&passage.article).into_iter().flat_map(|traced| &traced.statements);
        statements
            .any(|it| it.extent().overlaps(passage.span) && (it.act == Act::Denies || !it.confirmed_by.is_empty()))
    };
    let mut denials = Vec::new();
    for position in claim.positions.iter().filter(|position| position.stance == Stance::Denies) {
        let voice = brief.voices.iter().find(|voice| position.voice.as_ref() == Some(&voice.id));
        if let Some(voice) = voice.filter(|voice| voice.naming != Naming::Outlet) {
            denials.extend(position.passages.iter().filter(is_plain).map(|passage| (voice, passage)));
        }
    }
    denials
}

/// "The police confirmed" says only who said it, and is left to the check of speakers.
fn overstated(draft: &Prose, sentence: &DraftSentence, claims: &[&Claim]) -> Option<Finding> {
    let words = draft.slice(sentence.span);
    let confirmation = CONFIRMATIONS.find(words).filter(|_| !OTHER_CONFIRMATIONS.is_match(words))?;
    let is_on_record = |statement: &Statement| {
        statement.speaker.naming != Naming::Outlet
            && statement.speaker.name.as_ref().or(statement.speaker.speaks_for.as_ref()).is_some()
    };
    let is_confirmed =
        |claim: &&Claim| claim.origins[0] > 1 || claim.positions.iter().any(|position| position.confirms);
    if NEGATIONS.is_match(&words[..confirmation.start()])
        || statements_at(draft, sentence.span).any(is_on_record)
        || claims.iter().any(is_confirmed)
        || sentence.near.iter().any(|near| near.is_close() && CONFIRMATIONS.is_match(near.place.text()))
    {
        return None;
    }
    let claim = claims.first()?;
    let reason = format!("The draft has “{}”. {}", confirmation.as_str(), claim.reason);
    let origin = claim.positions.first().and_then(|position| position.passages.first()).unwrap_or(&claim.wording);
    let finding = Finding::new(sentence.span, Verdict::NotConfirmed, reason, Some(origin.clone()));
    Some(Finding { claim: Some(claim.id.clone()), ..finding })
}
