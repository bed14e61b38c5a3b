//! Whether a draft leaves out a denial of what it carries, or calls confirmed what has one origin.

use rayon::prelude::*;

use super::finding::{Finding, Verdict};
use super::lexicon::{DENIALS, DRAFTS, NEGATIONS};
use super::saying::{claim_in, gist, is_sourced, mentions, statements_at};
use super::sources::{Place, Sources};
use crate::findings::{Act, Claim, Naming, Passage, Stance, Statement};
use crate::model::Output;
use crate::text::Patterns;
use crate::trace::prose::Prose;

static CONFIRMATIONS: Patterns = Patterns::new(DRAFTS, "confirmations");
static OTHER_CONFIRMATIONS: Patterns = Patterns::new(DRAFTS, "other confirmations");

/// Anybody's denial within this many sentences of a claim is taken to be of that claim.
const DENIAL_REACH: usize = 8;
/// A denial is put to the judge if it and the sentence before it have this share of the claim's words.
const LEAST_COVERAGE: f32 = 0.3;
const MOST_JUDGED: usize = 2;
const DENIES: f32 = 0.7;

/// A denial in so many words, and who makes it.
#[derive(Clone, Copy)]
struct Denial<'a> {
    place: Place<'a>,
    by: &'a str,
}

/// `facts` are the findings on the draft's sentences.
pub(super) fn check(draft: &Prose, facts: &[Finding], sources: &Sources) -> Vec<Finding> {
    let denials: Vec<Denial> = sources.articles.iter().flat_map(denials_in).collect();
    let dropped = |fact: &Finding| dropped_denial(Place { prose: draft, span: fact.span }, fact, &denials, sources);
    let carrying = facts.par_iter().filter(|fact| matches!(fact.verdict, Verdict::Paraphrased | Verdict::Unclear));
    let mut findings: Vec<Finding> = Vec::new();
    for finding in carrying.filter_map(dropped).collect::<Vec<_>>() {
        findings.extend((!findings.iter().any(|told| told.reason == finding.reason)).then_some(finding));
    }
    findings.extend(facts.iter().filter_map(|fact| overstated(Place { prose: draft, span: fact.span }, sources)));
    findings
}

fn denials_in<'a>(prose: &'a Prose<'a>) -> impl Iterator<Item = Denial<'a>> {
    let is_denial = |it: &&Statement| it.act == Act::Denies && is_sourced(it) && it.speaker.naming != Naming::Outlet;
    let denial = move |it: &'a Statement| {
        Some(Denial { place: Place { prose, span: it.core() }.widened(0, 0), by: it.speaker.label()? })
    };
    prose.annotated.statements.iter().filter(is_denial).filter_map(denial)
}

fn dropped_denial(sentence: Place, fact: &Finding, denials: &[Denial], sources: &Sources) -> Option<Finding> {
    let corrected = sources.brief.claims.iter().find(|claim| {
        !claim.confirmed_by.is_empty()
            && fact.source.as_ref().and_then(|it| claim.stance_in(it)) == Some(Stance::Asserts)
    });
    let denial = match corrected {
        Some(claim) => denials_of(claim, sources).find(|&denial| !is_kept(sentence, denial)),
        None => judged_denial(sentence, denials, sources),
    }?;
    let passage = denial.place.passage();
    let claim = corrected.or(sources.brief.claims.iter().find(|it| it.stance_in(&passage) == Some(Stance::Denies)));
    let reason = format!("The draft leaves out that this is denied by {}.", denial.by);
    Some(Finding {
        claim: claim.map(|it| it.id.clone()),
        ..Finding::new(sentence.span, Verdict::DenialDropped, reason, Some(passage))
    })
}

/// As a person has left them.
fn denials_of<'a>(claim: &'a Claim, sources: &'a Sources) -> impl Iterator<Item = Denial<'a>> {
    claim.positions.iter().filter(|position| position.stance == Stance::Denies).filter_map(|position| {
        let voice = sources.brief.voice_with(position.voice.as_deref()?)?;
        Some(Denial { place: sources.place_of(position.passages.first()?)?, by: voice.label() })
    })
}

fn judged_denial<'a>(sentence: Place, denials: &[Denial<'a>], sources: &Sources) -> Option<Denial<'a>> {
    let wanted = gist(sentence.prose, &[sentence.span]);
    let scored = denials.iter().map(|&denial| (wanted.covered_by(&denial.place.widened(1, 0).bag()), denial));
    let mut likely: Vec<(f32, Denial)> = scored.filter(|&(coverage, _)| coverage >= LEAST_COVERAGE).collect();
    likely.sort_by(|a, b| b.0.total_cmp(&a.0));
    likely.truncate(MOST_JUDGED);
    if likely.iter().any(|&(_, denial)| is_kept(sentence, denial)) {
        return None;
    }
    let claim = claim_in(sentence);
    likely.into_iter().map(|(_, denial)| denial).find(|it| sources.chance(Output::Denies, &claim, it.place) >= DENIES)
}

fn is_kept(claim: Place, denial: Denial) -> bool {
    let (draft, reach) = (claim.prose, claim.widened(DENIAL_REACH, DENIAL_REACH).span);
    draft.sentences.iter().any(|sentence| {
        let words = draft.slice(sentence.span);
        let denies = DENIALS.is_match(words) || statements_at(draft, sentence.span).any(|it| it.act == Act::Denies);
        let is_that_one = || mentions(words, denial.by) || sentence.bag.likeness(&denial.place.bag()) >= 0.5;
        (denies && reach.contains(sentence.span)) || ((denies || NEGATIONS.is_match(words)) && is_that_one())
    })
}

/// "The police confirmed" says only who said it, and is left to the check of speakers.
fn overstated(sentence: Place, sources: &Sources) -> Option<Finding> {
    let words = sentence.text();
    let confirmation = CONFIRMATIONS.find(words).filter(|_| !OTHER_CONFIRMATIONS.is_match(words))?;
    let is_on_record = |statement: &Statement| {
        statement.speaker.naming != Naming::Outlet
            && statement.speaker.name.as_ref().or(statement.speaker.speaks_for.as_ref()).is_some()
    };
    let near = sources.near(&gist(sentence.prose, &[sentence.span]));
    if NEGATIONS.is_match(&words[..confirmation.start()])
        || statements_at(sentence.prose, sentence.span).any(is_on_record)
        || near.iter().any(|near| near.is_close() && CONFIRMATIONS.is_match(near.place.text()))
    {
        return None;
    }
    let claim = sources.brief.answers(&claim_in(sentence), sources.judge).into_iter().next()?;
    if claim.origins[0] > 1 || claim.positions.iter().any(|position| position.confirms) {
        return None;
    }
    let reason = format!("The draft has “{}”. {}", confirmation.as_str(), claim.reason);
    let origin: &Passage = claim.passages().next().unwrap_or(&claim.wording);
    let known = sources.brief.claims.iter().find(|known| known.stance_in(origin) == Some(Stance::Asserts));
    let finding = Finding::new(sentence.span, Verdict::NotConfirmed, reason, Some(origin.clone()));
    Some(Finding { claim: known.map(|claim| claim.id.clone()), ..finding })
}
