//! The subject of a verb, for a statement whose source the tagger missed.

use crate::annotate::page::{Bytes, Page};

const JOINERS: [&str; 9] = ["but", "and", "though", "although", "while", "because", "however", "as", "yet"];

pub(super) fn subject(page: &Page, verb: &Bytes) -> Option<Bytes> {
    let follows_quotation = page.before(verb.start).trim_end().trim_end_matches(',').ends_with(['"', '”']);
    if follows_quotation { after_verb(page, verb) } else { before_verb(page, verb) }
}

/// "A manager" in "“It is closed,” said a manager, who…".
fn after_verb(page: &Page, verb: &Bytes) -> Option<Bytes> {
    let rest = page.after(verb.end).trim_end_matches('.');
    let words = page.trimmed(verb.end..verb.end + rest.find([',', ';', ':', '"', '“']).unwrap_or(rest.len()));
    (!words.is_empty()).then_some(words)
}

/// The words between the start of the clause and a verb.
fn before_verb(page: &Page, verb: &Bytes) -> Option<Bytes> {
    let lead = page.sentence(verb.start).start..verb.start;
    let words: Vec<_> = page.tokens(&lead).collect();
    let follows_comma = |at: usize| page.text[..at].trim_end().ends_with([',', ';']);
    let opens_clause = |index: usize| {
        let word = words[index].folded();
        let is_list = word == "and" && !follows_comma(words[index].bytes.start) && index + 1 < words.len();
        JOINERS.contains(&&*word) && !is_list
    };
    let after_joiner = (0..words.len()).rfind(|&index| opens_clause(index)).map(|index| words[index].bytes.end);
    let mut subject = page.trimmed(after_joiner.unwrap_or(lead.start)..lead.end);
    // "Asked about it on Monday, the mayor": a comma that no second one answers ends an introduction.
    if let Some(comma) = page.slice(&subject).rfind(", ")
        && !follows_comma(verb.start)
        && !page.slice(&subject)[comma..].starts_with(", who")
    {
        subject = page.trimmed(subject.start + comma..subject.end);
    }
    let mut words: Vec<_> = page.tokens(&subject).collect();
    while words.pop_if(|last| ["has", "have", "had", "also", "so", "far"].contains(&last.word)).is_some() {}
    words.last().map(|last| subject.start..last.bytes.end)
}
