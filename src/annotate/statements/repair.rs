//! Mends statements that the tagger found only part of.

use super::draft::Draft;
use super::subjects::subject;
use crate::annotate::lexicon::{ACTIVE_CUES, SPEAKING_CUES};
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::model::{Part, Role};

const FEWEST_WORDS_IN_CLAUSE: usize = 3;
const MOST_WORDS_IN_SUBJECT: usize = 4;

/// Takes the tagger's parts, to leave alone the words that are another statement's.
pub(super) fn repair(page: &Page, parts: &[Part], draft: &mut Draft) {
    let Some(cue) = draft.cue.clone() else { return };
    let is_free = |bytes: &Bytes| overlapping(parts, bytes, |part| &part.bytes).is_empty();
    draft.content.retain(|content| !is_only(page, content, &["the", "a", "an", "his", "their", "which", "who", "to"]));
    draft.source = match draft.source.take() {
        Some(source) if is_only(page, &source, &["the", "a", "an"]) => up_to_cue(page, &source, &cue),
        Some(source) => Some(from_start_of_word(page, source)),
        None if ACTIVE_CUES.is_match(page.slice(&cue)) && has_content_for_subject(page, &draft.content, &cue) => {
            draft.content.retain(|content| content.start >= cue.end);
            Some(page.trimmed(page.sentence(cue.start).start..cue.start))
        }
        None if ACTIVE_CUES.is_match(page.slice(&cue)) => {
            subject(page, &cue).and_then(|words| as_source(page, parts, words))
        }
        None => None,
    };
    if let Some(source) = &draft.source
        && draft.content.is_empty()
        && SPEAKING_CUES.is_match(page.slice(&cue))
    {
        let attribution = source.start.min(cue.start)..source.end.max(cue.end);
        let clause = clause_after(page, &attribution).or_else(|| clause_before(page, &attribution));
        let is_whole = |clause: &Bytes| is_free(clause) && page.tokens(clause).count() >= FEWEST_WORDS_IN_CLAUSE;
        draft.content.extend(clause.filter(is_whole));
    }
    if let Some(clause) = whole_clause(page, parts, draft) {
        draft.content = vec![clause];
    }
}

/// All that stands before ", officials said" is what they said, though the tagger may have marked only scraps of it.
fn whole_clause(page: &Page, parts: &[Part], draft: &Draft) -> Option<Bytes> {
    let (source, cue) = (draft.source.as_ref()?, draft.cue.as_ref()?);
    let clause = clause_before(page, &(source.start.min(cue.start)..source.end.max(cue.end)))?;
    let is_within = |content: &Bytes| clause.start <= content.start && content.end <= clause.end + 1;
    let has_other_statement =
        overlapping(parts, &clause, |part| &part.bytes).iter().any(|part| part.role != Role::Content);
    let is_indirect = !page.slice(&clause).contains(['"', '“', '”']);
    let is_scraps = !draft.content.is_empty() && draft.content.iter().all(is_within);
    (is_scraps && is_indirect && !has_other_statement && SPEAKING_CUES.is_match(page.slice(cue))).then_some(clause)
}

/// In "a clerk who was there said that it failed", the tagger may take the long subject for content too.
fn has_content_for_subject(page: &Page, content: &[Bytes], cue: &Bytes) -> bool {
    let [first, .., last] = content else { return false };
    page.text.get(first.end..cue.start) == Some(" ")
        && !page.before(cue.start).contains(['"', '“', '”', ','])
        && page.slice(last).starts_with("that ")
}

fn is_only(page: &Page, bytes: &Bytes, words: &[&str]) -> bool {
    words.iter().any(|word| page.slice(bytes).eq_ignore_ascii_case(word))
}

/// A subject without its relative clause, if that leaves a short phrase which no other statement says.
fn as_source(page: &Page, parts: &[Part], subject: Bytes) -> Option<Bytes> {
    let source = subject.start..page.slice(&subject).find(", who ").map_or(subject.end, |at| subject.start + at);
    let is_free = overlapping(parts, &source, |part| &part.bytes).iter().all(|part| part.role == Role::Source);
    (is_free && (1..=MOST_WORDS_IN_SUBJECT).contains(&page.tokens(&source).count())).then_some(source)
}

/// "The port's lawyer" where only "the" was tagged. In "the assertion that", there is no source.
fn up_to_cue(page: &Page, article: &Bytes, cue: &Bytes) -> Option<Bytes> {
    let source = page.trimmed(article.start..cue.start.max(article.end));
    let is_phrase = !page.slice(&source).contains([',', ';', ':']) && page.tokens(&source).count() > 1;
    is_phrase.then_some(source)
}

/// The tagger parts "ledger.example" and "co-founder" at their marks.
fn from_start_of_word(page: &Page, source: Bytes) -> Bytes {
    let mut words = page.tokens(&(page.sentence(source.start).start..source.end));
    words.find(|word| word.bytes.contains(&source.start)).map_or(source.start, |word| word.bytes.start)..source.end
}

/// "Officials said that it failed", "According to officials, it failed".
fn clause_after(page: &Page, attribution: &Bytes) -> Option<Bytes> {
    let rest = page.after(attribution.end).trim_end_matches('.');
    let is_fronted = page.slice(attribution).starts_with("According to") && rest.starts_with(',');
    (is_fronted || rest.starts_with(" that ")).then(|| page.trimmed(attribution.end..attribution.end + rest.len()))
}

/// "It failed, officials tell the Ledger."
fn clause_before(page: &Page, attribution: &Bytes) -> Option<Bytes> {
    let before = page.before(attribution.start);
    let closes_sentence = !page.after(attribution.end).contains(" that ");
    (before.trim_end().ends_with(',') && closes_sentence)
        .then(|| page.trimmed(attribution.start - before.len()..attribution.start))
}
