//! Words whose speaker the layout shows, and no verb: an embedded post, a signature after a dash, "From Ana Ruiz:".

use super::draft::Draft;
use crate::annotate::lexicon::SPEECH;
use crate::annotate::page::{Bytes, Page, overlaps};
use crate::text::Patterns;

static POST_SIGNATURES: Patterns = Patterns::new(SPEECH, "signatures of posts");
static SIGNATURES: Patterns = Patterns::new(SPEECH, "signatures");
static LEADS: Patterns = Patterns::new(SPEECH, "leads without a verb");

pub(super) fn add(page: &Page, drafts: &mut Vec<Draft>) {
    for number in 0..page.lines.len() {
        if let Some((source, content)) = post(page, number) {
            let whole = content.start..page.lines[number].end;
            let is_within = |draft: &Draft| draft.content.iter().chain(&draft.source).any(|it| overlaps(it, &whole));
            drafts.retain(|draft| !is_within(draft));
            drafts.push(Draft { source: Some(source), content: vec![content], is_signed: true, ..Draft::default() });
        }
    }
    for draft in drafts.iter_mut().filter(|draft| !draft.is_signed) {
        let Some(quotation) = draft.content.first().and_then(|content| page.quotation_at(content.start)) else {
            continue;
        };
        let number = page.line_number(quotation.bytes.start);
        let is_attributed =
            draft.source.is_some() && draft.cue.as_ref().is_some_and(|cue| page.line_number(cue.start) == number);
        if !is_attributed && page.lines[number].start == quotation.bytes.start {
            let led = || lead(page, number).filter(|_| draft.cue.is_none());
            if let Some(source) = signature(page, &quotation.bytes).or_else(led) {
                *draft = Draft {
                    source: Some(source),
                    content: vec![quotation.bytes.clone()],
                    is_signed: true,
                    ..Draft::default()
                };
            }
        }
    }
}

/// The author and the words of a post that ends on a line.
fn post(page: &Page, number: usize) -> Option<(Bytes, Bytes)> {
    let line = &page.lines[number];
    let found =
        Some(page.slice(line)).filter(|line| line.contains("(@")).and_then(|it| POST_SIGNATURES.captures(it))?;
    let own = page.trimmed(line.start..line.start + found.get(0)?.start());
    let content = if own.is_empty() { page.lines[..number].last()?.clone() } else { own };
    let name = found.name("name")?;
    Some((line.start + name.start()..line.start + name.end(), content))
}

/// On the quotation's last line, or alone on the next.
fn signature(page: &Page, quotation: &Bytes) -> Option<Bytes> {
    let number = page.line_number(quotation.end - 1);
    let rest = quotation.end..page.lines.get(number)?.end.max(quotation.end);
    name_in(page, &SIGNATURES, if rest.is_empty() { page.lines.get(number + 1)? } else { &rest })
}

fn lead(page: &Page, number: usize) -> Option<Bytes> {
    name_in(page, &LEADS, page.lines[..number].last()?)
}

fn name_in(page: &Page, patterns: &Patterns, words: &Bytes) -> Option<Bytes> {
    let name = patterns.captures(page.slice(words))?.name("name")?;
    Some(words.start + name.start()..words.start + name.end())
}
