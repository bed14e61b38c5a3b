//! Puts a sentence to the judge with evidence from the likeliest articles, and weighs its answers against objections.

use super::evidence::{self, Evidence};
use super::finding::{Difference, Finding, Verdict};
use super::objection::Objection;
use super::review::Outcome;
use super::saying::{mentions, statements_at};
use super::sources::{Place, Sources};
use super::{clauses, dates, hedges, objections, replies};
use crate::claims::key_of;
use crate::model::{Support, Trial};
use crate::text::{Bag, Span, one_line};

// These are chosen on the drafts that the judge was not trained on.
/// The chance of support from which a sentence passes...
const BORNE_OUT: f32 = 0.8;
/// ...and under which it is not found, or contradicted.
const UNSUPPORTED: f32 = 0.01;
/// A difference that code finds is called a fault unless the judge is this sure of the sentence.
const OVERRULES: f32 = 0.5;
const CONTRADICTED: f32 = 0.9;
/// Evidence with less of a sentence's words than this is about something else, and contradicts nothing.
const SAME_MATTER: f32 = 0.45;
/// The judge has seen few sentences with evidence that has nothing to do with them.
const LEAST_COVERAGE: f32 = 0.15;
const MOST_TRIALS: usize = 3;
/// Another article is tried if it has nearly as much of the sentence as the first.
const NEARLY: f32 = 0.2;
/// In words. A longer sentence must also pass clause by clause.
const LONG: usize = 32;

struct Hearing<'a> {
    evidence: Evidence<'a>,
    support: Support,
    objections: Vec<Objection>,
}

/// `quoted` is where a source has the sentence's quotation, if it has one.
pub(super) fn check(sentence: Place, quoted: Option<Place>, sources: &Sources) -> Finding {
    if let Some(finding) = replies::check(sentence, sources) {
        return finding;
    }
    let whole = check_as_one(sentence, quoted, sources);
    let clauses = clauses::of(sentence);
    let is_settled = match Outcome::of(whole.verdict) {
        Outcome::BorneOut => sentence.words().count() <= LONG,
        _ => !matches!(whole.verdict, Verdict::Unclear | Verdict::NotFound | Verdict::Contradicted),
    };
    if is_settled || clauses.len() == 1 {
        return whole;
    }
    // Its clauses may rest on different articles.
    let findings =
        clauses.into_iter().map(|clause| check_as_one(clause, quoted.filter(|_| clause.is_quoted()), sources));
    match findings.rev().max_by_key(|finding| Outcome::of(finding.verdict)) {
        Some(worst) if worst.verdict.needs_a_look() && whole.verdict == Verdict::Contradicted => whole,
        Some(worst) if worst.verdict.needs_a_look() => worst,
        Some(_) if whole.verdict == Verdict::Contradicted => Finding {
            verdict: Verdict::Unclear,
            reason: "Sources have each of its parts, but not together.".to_owned(),
            ..whole
        },
        Some(first) if whole.verdict.needs_a_look() => Finding { span: sentence.span, ..first },
        _ => whole,
    }
}

fn check_as_one(sentence: Place, quoted: Option<Place>, sources: &Sources) -> Finding {
    if let Some(finding) = hedges::check(sentence, sources) {
        return finding;
    }
    let words = with_names(sentence, Vec::new());
    let gathered = evidence::gather(&Bag::of(&words), quoted, sources);
    let least = gathered.first().map_or(0.0, |first| first.coverage - NEARLY).max(LEAST_COVERAGE);
    let mut hearings: Vec<Hearing> = Vec::new();
    for evidence in gathered.into_iter().filter(|evidence| evidence.coverage >= least) {
        if hearings.len() == MOST_TRIALS {
            break;
        }
        if hearings.iter().any(|heard| heard.evidence.text(&words) == evidence.text(&words)) {
            continue;
        }
        let hearing = Hearing::hold(sentence, evidence, sources);
        if hearing.support.supports >= BORNE_OUT && hearing.objections.is_empty() {
            let source = Some(hearing.evidence.passage());
            return Finding::new(sentence.span, Verdict::Paraphrased, "A source says much the same.", source);
        }
        hearings.push(hearing);
    }
    failure(sentence, &hearings)
}

impl<'a> Hearing<'a> {
    fn hold(sentence: Place, evidence: Evidence<'a>, sources: &Sources) -> Self {
        let words = with_names(sentence, dates::in_its_words(sentence, &evidence));
        let trial = Trial { evidence: &evidence.text(&words), sentence: &words };
        let support = sources.judge.support(&key_of(&evidence.prose.annotated.article), &trial);
        Hearing { objections: objections::all(sentence, &evidence, sources), evidence, support }
    }

    fn fault(&self) -> Option<&Objection> {
        let is_relevant = self.evidence.coverage >= SAME_MATTER || self.support.contradicts >= CONTRADICTED;
        self.objections
            .first()
            .filter(|it| it.verdict != Verdict::Unclear && is_relevant && self.support.supports < OVERRULES)
    }
}

/// Why no hearing bore a sentence out.
fn failure(sentence: Place, hearings: &[Hearing]) -> Finding {
    let not_found =
        |source| Finding::new(sentence.span, Verdict::NotFound, "No source was found that says this.", source);
    let Some(likeliest) = hearings.iter().min_by(|a, b| b.support.supports.total_cmp(&a.support.supports)) else {
        return not_found(None);
    };
    // A retelling that changed a figure supports the draft, and is wrong for all that.
    let changed =
        hearings.iter().find_map(|it| Some((it.objections.iter().find(|fault| fault.is_elsewhere(&it.evidence))?, it)));
    let is_unsupported = likeliest.support.supports < UNSUPPORTED;
    let suspects = if likeliest.support.supports < OVERRULES { hearings } else { std::slice::from_ref(likeliest) };
    if let Some((fault, hearing)) = changed.or_else(|| suspects.iter().find_map(|it| Some((it.fault()?, it)))) {
        return fault.on(sentence.span, &hearing.evidence);
    }
    if !is_unsupported {
        let doubt = Objection::doubt("No source clearly says this; here is the nearest passage.");
        let finding = likeliest.objections.first().unwrap_or(&doubt).on(sentence.span, &likeliest.evidence);
        return Finding { verdict: Verdict::Unclear, ..finding };
    }
    if let Some(finding) = hedges::dropped_from(sentence, hearings[0].evidence.places()) {
        return finding;
    }
    let contradicts = |it: &&Hearing| it.support.contradicts >= CONTRADICTED && it.evidence.coverage >= SAME_MATTER;
    match hearings.iter().find(contradicts) {
        Some(hearing) => contradiction(sentence, &hearing.evidence),
        None => not_found(Some(&hearings[0].evidence).filter(|it| it.coverage >= SAME_MATTER).map(Evidence::passage)),
    }
}

/// The judge does not say where the two part, so the draft's words that the closest sentence lacks are marked.
fn contradiction(sentence: Place, evidence: &Evidence) -> Finding {
    const MOST_NAMED: usize = 2;
    let (passage, theirs) = (evidence.passage(), evidence.best());
    let cues = statements_at(sentence.prose, sentence.span).flat_map(|statement| &statement.cue);
    let cues: Vec<Span> =
        cues.copied().filter(|&cue| ["said", "says", "told"].contains(&sentence.prose.slice(cue))).collect();
    let mut own = sentence.runs_not_in(&Bag::of(&evidence.text("")));
    own.retain(|run| !cues.contains(&run.span));
    own.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
    own.truncate(MOST_NAMED);
    own.sort_by_key(|run| run.span);
    let named: Vec<String> = own.iter().map(|run| format!("“{}”", one_line(run.text()))).collect();
    let reason = match named.is_empty() {
        true => "The source has the same words, and seems to say otherwise by them.".to_owned(),
        false => format!("The source seems to say otherwise. Look at {}.", named.join(" and ")),
    };
    let nowhere = Span { start: theirs.span.start, end: theirs.span.start };
    let differences = own.iter().map(|run| Difference { draft: run.span, source: nowhere }).collect();
    Finding { differences, ..Finding::new(sentence.span, Verdict::Contradicted, reason, Some(passage)) }
}

/// A sentence as it would stand alone: "she said" has her name. `replaced` are other words to put in.
fn with_names<'a>(sentence: Place<'a>, mut replaced: Vec<(Span, &'a str)>) -> String {
    for statement in statements_at(sentence.prose, sentence.span) {
        let label = statement.speaker.label().filter(|label| !mentions(sentence.text(), label));
        let is_pronoun = |source: &&Span| sentence.span.contains(**source) && source.len() <= "they".len();
        replaced.extend(statement.source.first().filter(is_pronoun).copied().zip(label));
    }
    replaced.sort_unstable();
    let (mut words, mut done) = (String::new(), sentence.span.start);
    for (span, other) in replaced {
        if span.start >= done {
            words += sentence.prose.slice(Span { start: done, end: span.start });
            words += other;
            done = span.end;
        }
    }
    words + sentence.prose.slice(Span { start: done, end: sentence.span.end })
}
