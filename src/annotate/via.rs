//! The outlet that a statement was made to, or that reports it.

use super::outlets::{OUTLETS, OutletMention, is_merely_mentioned};
use super::page::{Bytes, Page, overlapping};
use super::statements::Draft;
use crate::text::Patterns;

static SAID_TO_THE_SAME: Patterns = Patterns::new(OUTLETS, "said to the same");
static JOURNALISTS_CUES: Patterns = Patterns::new(OUTLETS, "journalists' cues");
static OWN_SOURCES: Patterns = Patterns::new(OUTLETS, "own sources");

pub(super) fn via(page: &Page, outlets: &[OutletMention], draft: &Draft) -> Option<String> {
    let cue = draft.cue.as_ref()?;
    let in_sentence = overlapping(outlets, &page.sentence(cue.start), |mention| &mention.bytes).iter();
    let channels = in_sentence.filter(|mention| is_channel(page, mention, draft, cue));
    let nearest = channels.min_by_key(|mention| mention.bytes.start.abs_diff(cue.end));
    nearest.or_else(|| last_named(page, outlets, cue)).map(|mention| mention.outlet.clone())
}

/// An outlet is not the channel if the content only talks about it, or if the speaker only works there.
fn is_channel(page: &Page, mention: &OutletMention, draft: &Draft, cue: &Bytes) -> bool {
    let at = mention.bytes.start;
    if draft.content.iter().any(|content| content.contains(&at)) || is_merely_mentioned(page, mention) {
        return false;
    }
    draft.source.as_ref().filter(|source| source.contains(&at)).is_none_or(|source| {
        let rest = page.text.get(mention.bytes.end..source.end).unwrap_or("");
        let is_the_source = page.tokens(&(source.end - rest.len()..source.end)).next().is_none()
            && !page.text[source.start..at].contains(',');
        is_the_source || OWN_SOURCES.is_match(rest) || JOURNALISTS_CUES.is_match(page.slice(cue))
    })
}

/// In "he told the newspaper", the outlet named last.
fn last_named<'a>(page: &Page, outlets: &'a [OutletMention], cue: &Bytes) -> Option<&'a OutletMention> {
    let earlier = &outlets[..outlets.partition_point(|mention| mention.bytes.end <= cue.start)];
    let from_cue = cue.start..page.sentence(cue.start).end;
    earlier.last().filter(|_| SAID_TO_THE_SAME.is_match(page.slice(&from_cue)))
}
