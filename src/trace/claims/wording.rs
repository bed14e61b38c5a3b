//! Chooses the words that stand for a claim.

use std::collections::BTreeSet;

use super::{Member, Stance};
use crate::annotate::{Act, Form, SPEAKING_CUES, SPEECH};
use crate::text::{ENGLISH, Patterns, Span, WordList, clipped, is_headline, one_line, tokens};
use crate::trace::Reporting;
use crate::trace::remarks::Remark;
use crate::trace::story::Findings;

static DEPENDENT_OPENERS: WordList = WordList::new(ENGLISH, "dependent openers");
static SPEAKERS_OWN: WordList = WordList::new(ENGLISH, "first and second person");
static DATELINES: Patterns = Patterns::new(SPEECH, "datelines");

const MOST_CHARACTERS: usize = 240;
const TYPICAL_FIT: f32 = 0.8;
const FEWEST_WORDS_IN_CLAUSE: usize = 5;

/// The member that is most typical of the claim and reads best alone.
pub(super) fn best<'m>(findings: &Findings, members: &'m [Member]) -> Option<&'m Member> {
    let typical = members.iter().filter(|member| member.stance == Stance::Asserts && member.fit >= TYPICAL_FIT);
    let hedging = typical.map(|member| &findings.remarks[member.remark]).filter(|remark| remark.is_hedged());
    let hedging: BTreeSet<usize> = hedging.map(|remark| remark.article).collect();
    let merit = |member: &Member| {
        let remark = &findings.remarks[member.remark];
        // "Denied that it failed" holds the allegation, and "said that it did not fail" does not.
        let side = if member.stance == Stance::Asserts { 1.0 } else { 0.3 * f32::from(remark.act() == Act::Denies) };
        let is_first_hand = remark.attributed().is_some() && findings.reporting[remark.article] == Reporting::Own;
        let wholeness = if is_clause(findings, remark) { 0.0 } else { -0.15 };
        // A heading must not state flatly what the report behind it only calls possible.
        let overstates =
            !remark.is_hedged() && findings.lineage.sources_of(remark.article).any(|source| hedging.contains(&source));
        let unfitness = if overstates || is_unfinished(findings, remark) { -0.3 } else { 0.0 };
        side + wholeness
            + unfitness
            + member.fit
            + readability(remark)
            + 0.02 * remark.weight() as f32
            + 0.05 * f32::from(is_first_hand)
    };
    members.iter().map(|member| (merit(member), member)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, member)| member)
}

/// Zero for a whole clause of middling length in the third person, and less the further it is from that.
fn readability(remark: &Remark) -> f32 {
    let text = without_that(&remark.text);
    let words: Vec<_> = tokens(text, 0..text.len()).map(|token| token.folded()).collect();
    let stem = |word: &str| word.split('\'').next().unwrap_or("").to_owned();
    let faults = [
        (0.04, 9_usize.saturating_sub(words.len())),
        (0.008, words.len().saturating_sub(20)),
        (0.2, usize::from(words.first().is_some_and(|first| DEPENDENT_OPENERS.contains(&stem(first))))),
        (0.1, usize::from(words.iter().any(|word| SPEAKERS_OWN.contains(&stem(word))))),
        (0.05, usize::from(remark.statement.is_some_and(|(_, statement)| statement.form == Form::Direct))),
        (0.1, remark.spans.len() - 1),
        (0.3, usize::from(text.ends_with('?') || is_headline(text))),
    ];
    -faults.iter().map(|&(weight, count)| weight * count as f32).sum::<f32>()
}

/// A remark as an allegation: of "denied that it failed", "It failed".
pub(super) fn allegation(findings: &Findings, remark: &Remark) -> (String, Span) {
    let prose = &findings.articles[remark.article];
    let spans = match remark.attributed() {
        Some(statement) if is_clause(findings, remark) => statement.content.clone(),
        Some(_) => vec![remark.place().span],
        None => vec![prose.sentence_at(remark.spans[0].start).map_or(remark.spans[0], |sentence| sentence.span)],
    };
    let words = one_line(&spans.iter().map(|&span| prose.slice(span)).collect::<Vec<_>>().join(" "));
    (tidy(&words), spans[0].join(spans[spans.len() - 1]))
}

/// Whether a remark's content says something by itself, as that of "accused him of fraud" does not.
fn is_clause(findings: &Findings, remark: &Remark) -> bool {
    let Some(statement) = remark.attributed() else { return true };
    let prose = &findings.articles[remark.article];
    let Some(content) = statement.content.first().map(|&span| prose.slice(span)) else { return false };
    let is_reported =
        statement.act == Act::Denies || statement.cue.iter().all(|&cue| SPEAKING_CUES.is_match(prose.slice(cue)));
    let is_long = content.split(' ').nth(FEWEST_WORDS_IN_CLAUSE - 1).is_some();
    statement.act != Act::Declines && (content.starts_with("that ") || (is_reported && is_long))
}

/// Whether it is an article's own line without a stop, as captions and subheadings are.
fn is_unfinished(findings: &Findings, remark: &Remark) -> bool {
    let prose = &findings.articles[remark.article];
    let sentence = prose.sentence_at(remark.spans[0].start).filter(|_| remark.attributed().is_none());
    sentence.is_some_and(|sentence| !prose.slice(sentence.span).ends_with(['.', '!', '?', '"', '”']))
}

fn without_that(words: &str) -> &str {
    let openers =
        ["that ", "any ", "reports that ", "claims that ", "allegations that ", "rumours that ", "rumors that "];
    let words = words
        .strip_prefix("the ")
        .filter(|rest| openers[2..].iter().any(|opener| rest.starts_with(opener)))
        .unwrap_or(words);
    openers.iter().find_map(|opener| words.strip_prefix(opener)).unwrap_or(words)
}

fn tidy(words: &str) -> String {
    let is_mark = |c: char| matches!(c, '"' | '“' | '”');
    let words = without_that(&words[DATELINES.find(words).map_or(0, |found| found.end())..]);
    let unquoted = words.trim_matches(is_mark);
    let words = if unquoted.contains(is_mark) { words } else { unquoted }.trim_end_matches([',', '.', ';', ':', ' ']);
    let mut text = clipped(&words.replace(",\"", "\"").replace(",”", "”"), MOST_CHARACTERS);
    // "iPhone" keeps its spelling.
    if !text.chars().nth(1).is_some_and(char::is_uppercase)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wording_stands_alone() {
        assert_eq!(tidy("that the bridge failed,"), "The bridge failed");
        assert_eq!(tidy("the reports that it would close"), "It would close");
        assert_eq!(tidy("“The bolts are rusted through.”"), "The bolts are rusted through");
        assert_eq!(tidy("the bolts were “rusted through,”"), "The bolts were “rusted through”");
        for dateline in ["(Newswire) - ", "SALTMERE (CNW) — ", "Saltmere (CNW) -- ", "PORT ELLEN — "] {
            assert_eq!(tidy(&format!("{dateline}The bridge failed.")), "The bridge failed");
        }
        assert_eq!(tidy("The Port Authority (PA) failed"), "The Port Authority (PA) failed");
        assert_eq!(tidy("eFerry will stop"), "eFerry will stop");
    }

    #[test]
    fn a_long_wording_is_cut_between_words() {
        assert!(tidy(&"fähre ".repeat(100)).ends_with(" fähre…"));
    }
}
