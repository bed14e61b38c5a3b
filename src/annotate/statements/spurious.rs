//! What looks like a statement and is none: credits, titles, nicknames, "sales declined", "denied bail".

use super::draft::Draft;
use crate::annotate::lexicon::{SPEAKING_CUES, SPEECH};
use crate::annotate::page::{Bytes, Page};
use crate::model::Part;
use crate::text::Patterns;

static FALLS: Patterns = Patterns::new(SPEECH, "falls");
static THINGS_WITHHELD: Patterns = Patterns::new(SPEECH, "things withheld");
static APPOINTMENTS: Patterns = Patterns::new(SPEECH, "appointments");
static LONE_NAME: Patterns = Patterns::new(SPEECH, "lone name");
static NAMING_CUES: Patterns = Patterns::new(SPEECH, "naming cues");
static THINGS_CLAIMED: Patterns = Patterns::new(SPEECH, "things claimed");

/// The longer end of a part that picture credits and bylines leave over.
pub(super) fn outside_furniture(page: &Page, mut part: Part) -> Option<Part> {
    let furniture = page.furniture_in(&part.bytes);
    if let (Some(first), Some(last)) = (furniture.first(), furniture.last()) {
        let head = part.bytes.start..first.start.max(part.bytes.start);
        let tail = last.end.min(part.bytes.end)..part.bytes.end;
        part.bytes = page.trimmed(if head.len() >= tail.len() { head } else { tail });
    }
    (!part.bytes.is_empty()).then_some(part)
}

pub(super) fn is_not_speech(page: &Page, draft: &Draft) -> bool {
    let Some(cue) = &draft.cue else { return false };
    let (words, after) = (page.slice(cue), page.after(cue.end));
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| words.ends_with(ending));
    let only_titles = || !draft.content.is_empty() && draft.content.iter().all(|content| is_title(page, content));
    let is_passive = ["was ", "were ", "been ", "be "].iter().any(|auxiliary| words.contains(auxiliary));

    (ends_with(&["declined", "declines", "declining"]) && FALLS.is_match(after))
        || (ends_with(&["denied", "denies", "deny", "denying"]) && (is_passive || THINGS_WITHHELD.is_match(after)))
        || (ends_with(&["claimed", "claims", "claiming"]) && THINGS_CLAIMED.is_match(after))
        || (ends_with(&["confirm", "confirmed", "confirming"]) && is_appointment(words, after))
        || (only_titles() && (draft.source.is_none() || NAMING_CUES.is_match(words) || !SPEAKING_CUES.is_match(words)))
}

fn is_appointment(cue: &str, after: &str) -> bool {
    !after.starts_with(" that ")
        && (APPOINTMENTS.is_match(after) || (cue.ends_with("confirm") && LONE_NAME.is_match(after)))
}

/// Whether a content is the title in "the author of a book titled “Rust”".
pub(super) fn is_named_work(page: &Page, content: &Bytes) -> bool {
    page.last_word_before(content.start).is_some_and(|word| NAMING_CUES.is_match(word)) && is_title(page, content)
}

/// Whether the bytes are just a quoted title or nickname: capitalised throughout, but for its small words.
pub(super) fn is_title(page: &Page, content: &Bytes) -> bool {
    let Some(first) = page.tokens(content).next() else { return false };
    let is_quoted = page.quotation_at(first.bytes.start).is_some_and(|quoted| quoted.bytes.end + 1 >= content.end);
    let is_small =
        |word: &str| word.len() <= 3 || matches!(word, "with" | "from") || word.starts_with(char::is_numeric);
    let long_words: Vec<_> = page.tokens(content).filter(|token| !is_small(token.word)).collect();
    let is_shouted = !page.slice(content).contains(char::is_lowercase);
    is_quoted
        && first.is_capitalised()
        && !is_shouted
        && long_words.iter().all(|token| token.is_capitalised())
        && page.tokens(content).last().is_some_and(|last| last.is_capitalised())
}
