//! Holds the tagger's reading against the quotation marks.

use super::draft::Draft;
use super::spurious;
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::model::{Part, Role};
use crate::text::Quotation;

/// A shorter quotation with no cue is more often a slogan or an aside than speech.
const FEWEST_WORDS_ALONE: usize = 4;

/// Makes a quotation one content, whatever was tagged inside it, if it is mostly content or is whole sentences.
pub(super) fn complete(page: &Page, parts: Vec<Part>) -> Vec<Part> {
    let is_content = |&(index, quotation): &(usize, &Quotation)| {
        let inside = overlapping(&parts, &quotation.bytes, |part| &part.bytes).iter();
        let content = inside.filter(|part| part.role == Role::Content);
        let size =
            content.map(|part| part.bytes.end.min(quotation.bytes.end) - part.bytes.start.max(quotation.bytes.start));
        let is_mostly_content = 3 * size.sum::<usize>() > 2 * quotation.bytes.len();
        (quotation.closed || runs_on(page, index)) && (is_mostly_content || stands_alone(page, &quotation.bytes))
    };
    let whole: Vec<&Bytes> =
        page.quotations.iter().enumerate().filter(is_content).map(|(_, quotation)| &quotation.bytes).collect();

    let mut completed: Vec<Part> = Vec::new();
    for mut part in parts.iter().cloned() {
        let touched = overlapping(&whole, &part.bytes, |bytes| bytes);
        if let (Some(first), Some(last)) = (touched.first(), touched.last()) {
            if part.role != Role::Content {
                continue;
            }
            part.bytes = part.bytes.start.min(first.start)..part.bytes.end.max(last.end);
        }
        match completed.last_mut() {
            Some(last) if part.bytes.start < last.bytes.end => last.bytes.end = last.bytes.end.max(part.bytes.end),
            _ => completed.push(part),
        }
    }
    completed
}

/// Adds quoted sentences that no cue claims, such as the further paragraphs of a long quotation.
pub(super) fn add_untagged(page: &Page, drafts: &mut Vec<Draft>) {
    let mut claimed: Vec<(Bytes, usize)> = Vec::new();
    for (index, draft) in drafts.iter().enumerate() {
        claimed.extend(draft.content.iter().map(|bytes| (bytes.clone(), index)));
    }
    claimed.sort_by_key(|(bytes, _)| bytes.start);

    let (mut owners, mut unowned) = (Vec::new(), Vec::new());
    for (index, quotation) in page.quotations.iter().enumerate() {
        let owner = overlapping(&claimed, &quotation.bytes, |(bytes, _)| bytes).first().map(|&(_, owner)| owner);
        if owner.is_none() && stands_alone(page, &quotation.bytes) {
            unowned.push(index);
            owners.push(Some(drafts.len()));
            drafts.push(Draft { content: vec![quotation.bytes.clone()], ..Draft::default() });
        } else {
            owners.push(owner);
        }
    }

    // A speaker is handed down a quotation that runs on, and up one that is attributed only at its end.
    let downward =
        unowned.iter().filter(|&&index| index > 0 && runs_on(page, index - 1)).map(|&index| (index, index - 1));
    let upward = unowned.iter().rev().filter(|&&index| runs_on(page, index)).map(|&index| (index, index + 1));
    for (to, from) in downward.chain(upward) {
        if let (Some(to), Some(from)) = (owners[to], owners[from])
            && drafts[to].cue.is_none()
        {
            (drafts[to].source, drafts[to].cue) = (drafts[from].source.clone(), drafts[from].cue.clone());
        }
    }
}

/// Whether a quotation is left open and taken up again at the start of a line, perhaps after a caption or two.
fn runs_on(page: &Page, index: usize) -> bool {
    let (this, next) = (&page.quotations[index], page.quotations.get(index + 1));
    let is_taken_up = |next: &Quotation| {
        page.before(next.bytes.start).is_empty()
            && page.line_number(next.bytes.start) <= page.line_number(this.bytes.start) + 3
    };
    !this.closed && next.is_some_and(is_taken_up)
}

fn stands_alone(page: &Page, quotation: &Bytes) -> bool {
    let before = page.before(quotation.start).trim_end();
    let ends_sentence = page.slice(quotation).trim_end_matches(['"', '”', '\'', '’']).ends_with(['.', '!', '?', '…']);
    (before.is_empty() || before.ends_with(':'))
        && ends_sentence
        && page.tokens(quotation).nth(FEWEST_WORDS_ALONE - 1).is_some()
        && page.furniture_in(quotation).is_empty()
        && !spurious::is_title(page, quotation)
}
