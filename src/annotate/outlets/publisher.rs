//! An article's own outlet and its own reporting, as its text shows them.

use rustc_hash::FxHashMap;

use super::catalogue::{masthead_key, outlet_key};
use super::lexicon::{CITED_BEFORE, OUTLETS, SPOKEN_TO};
use super::mentions::OutletMention;
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::annotate::statements::REFUSALS;
use crate::text::Patterns;

static OWN_BEFORE: Patterns = Patterns::new(OUTLETS, "own before");
static OWN_AFTER: Patterns = Patterns::new(OUTLETS, "own after");
static WIRE_DATELINE: Patterns = Patterns::new(OUTLETS, "wire dateline");
static LEGWORK_BEFORE: Patterns = Patterns::new(OUTLETS, "legwork before");
static LEGWORK_AFTER: Patterns = Patterns::new(OUTLETS, "legwork after");
static OCCASION: Patterns = Patterns::new(OUTLETS, "occasion");
static AT_ARMS_LENGTH: Patterns = Patterns::new(OUTLETS, "at arm's length");
static OWN_REPORTING: Patterns = Patterns::new(OUTLETS, "own reporting");

/// The weight of evidence from which an outlet is taken for the publisher. One "told Reuters" is too little:
/// that is also how others credit Reuters.
const ENOUGH: i32 = 3;
const DATELINE_REACH: usize = 80;

pub(in crate::annotate) fn publisher(page: &Page, mentions: &[OutletMention]) -> Option<String> {
    let mut weights: FxHashMap<&str, i32> = FxHashMap::default();
    for mention in mentions {
        *weights.entry(&mention.outlet).or_default() += weight(page, mention);
    }
    let stands_alone = weights.values().filter(|&&weight| weight > 0).count() == 1;
    let (outlet, weight) = weights.into_iter().max_by_key(|&(outlet, weight)| (weight, outlet))?;
    (weight >= ENOUGH || (stands_alone && !unnamed_legwork(page, mentions).is_empty())).then(|| outlet.to_owned())
}

fn weight(page: &Page, mention: &OutletMention) -> i32 {
    let (before, after) = (page.before(mention.bytes.start), page.after(mention.bytes.end));
    if page.quotation_at(mention.bytes.start).is_some() {
        0
    } else if is_dateline(page, mention) || OWN_BEFORE.is_match(before) {
        8
    } else if !page.furniture_in(&mention.bytes).is_empty() {
        0
    } else if OWN_AFTER.is_match(after) || LEGWORK_AFTER.is_match(after) {
        5
    } else if AT_ARMS_LENGTH.is_match(after) || CITED_BEFORE.is_match(before) {
        -3
    } else if REFUSALS.is_match(before) || LEGWORK_BEFORE.is_match(before) || is_signature(page, mention) {
        3
    } else if SPOKEN_TO.is_match(before) {
        1 + i32::from(page.line_number(mention.bytes.start) == 0) + i32::from(OCCASION.is_match(after))
    } else {
        0
    }
}

fn is_dateline(page: &Page, mention: &OutletMention) -> bool {
    let opened = page.text[..mention.bytes.start].strip_suffix('(');
    let near_line_start =
        opened.is_some_and(|before| before.bytes().rev().take(DATELINE_REACH).any(|byte| byte == b'\n'));
    let is_near_start = near_line_start || opened.is_some_and(|before| before.len() < DATELINE_REACH);
    let is_acronym_gloss =
        page.before(mention.bytes.start).split_whitespace().any(|word| word.starts_with(char::is_lowercase));
    is_near_start && !is_acronym_gloss && WIRE_DATELINE.is_match(&page.text[mention.bytes.end..])
}

/// An outlet's name alone on the last line.
fn is_signature(page: &Page, mention: &OutletMention) -> bool {
    page.text[mention.bytes.end..].trim_start().is_empty() && page.text[..mention.bytes.start].ends_with('\n')
}

/// The passages that show reporting of the publisher's own: a wire dateline, someone speaking to it, a call made.
pub(in crate::annotate) fn own_reporting(
    page: &Page,
    mentions: &[OutletMention],
    publisher: Option<&str>,
) -> Vec<Bytes> {
    let own = publisher.map(masthead_key).unwrap_or_default();
    let (ours, others): (Vec<_>, Vec<_>) =
        mentions.iter().cloned().partition(|mention| own == outlet_key(&mention.outlet));
    let named = ours.into_iter().filter(|mention| {
        let (before, after) = (page.before(mention.bytes.start), page.after(mention.bytes.end));
        is_dateline(page, mention)
            || SPOKEN_TO.is_match(before)
            || LEGWORK_BEFORE.is_match(before)
            || LEGWORK_AFTER.is_match(after)
    });
    let unnamed = unnamed_legwork(page, &others);
    let mut passages: Vec<Bytes> =
        named.map(|mention| mention.bytes.clone()).chain(unnamed).map(|at| page.sentence(at.start)).collect();
    passages.sort_by_key(|bytes| bytes.start);
    passages.dedup();
    passages
}

/// "Reached by phone", "did not respond to a request for comment", where none of these outlets is said to have asked.
fn unnamed_legwork(page: &Page, others: &[OutletMention]) -> Vec<Bytes> {
    let is_ours = |bytes: &Bytes| {
        page.quotation_at(bytes.start).is_none()
            && overlapping(others, &page.sentence(bytes.start), |mention| &mention.bytes).is_empty()
    };
    OWN_REPORTING.find_iter(page.text).map(|found| found.range()).filter(is_ours).collect()
}
