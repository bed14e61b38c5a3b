//! Tells an outlet that is credited for information from one that is only talked about.

use rustc_hash::FxHashMap;

use super::catalogue::{masthead_key, outlet_key};
use super::lexicon::{CITED_BEFORE, OUTLETS, SPOKEN_TO};
use super::mentions::OutletMention;
use crate::annotate::page::Page;
use crate::text::Patterns;

static ACKNOWLEDGEMENTS: Patterns = Patterns::new(OUTLETS, "acknowledgements");
static SHOWN_TO: Patterns = Patterns::new(OUTLETS, "shown to");
static CREDIT_AFTER: Patterns = Patterns::new(OUTLETS, "credit after");
static POSSIBLE_BEFORE: Patterns = Patterns::new(OUTLETS, "possible credit before");
static POSSIBLE_AFTER: Patterns = Patterns::new(OUTLETS, "possible credit after");
static STAFF_AFTER: Patterns = Patterns::new(OUTLETS, "staff after");
static MERE_MENTION_BEFORE: Patterns = Patterns::new(OUTLETS, "mere mention before");
static MERE_MENTION_AFTER: Patterns = Patterns::new(OUTLETS, "mere mention after");

/// An outlet that is named this often, and never plainly credited, is what the article is about.
const MENTIONS_OF_A_SUBJECT: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    MereMention,
    /// "The Ledger followed up", "a video from the Ledger".
    PossibleCredit,
    /// "The Ledger reported", "according to the Ledger".
    Credit,
}

pub(in crate::annotate) fn credited<'a>(
    page: &Page,
    mentions: &'a [OutletMention],
    publisher: Option<&str>,
) -> Vec<&'a OutletMention> {
    let own = publisher.map(masthead_key).unwrap_or_default();
    let others = mentions.iter().filter(|mention| own != outlet_key(&mention.outlet));
    let worded: Vec<_> = others.map(|mention| (mention, wording(page, mention))).collect();
    let mut tally: FxHashMap<&str, (usize, bool)> = FxHashMap::default();
    for (mention, wording) in &worded {
        let (count, is_credited) = tally.entry(&mention.outlet).or_default();
        *count += 1;
        *is_credited |= *wording == Wording::Credit;
    }
    let credits = worded.iter().filter(|(mention, wording)| {
        let (count, is_credited) = tally[&*mention.outlet];
        *wording != Wording::MereMention && (is_credited || count < MENTIONS_OF_A_SUBJECT)
    });
    credits.map(|&(mention, _)| mention).collect()
}

/// Whether an outlet stands in a picture credit, or as a place, an employer or an advertiser.
pub(in crate::annotate) fn is_merely_mentioned(page: &Page, mention: &OutletMention) -> bool {
    !page.furniture_in(&mention.bytes).is_empty()
        || MERE_MENTION_BEFORE.is_match(page.before(mention.bytes.start))
        || MERE_MENTION_AFTER.is_match(page.after(mention.bytes.end))
}

/// "A memo obtained by the Ledger" is not the Ledger's.
pub(in crate::annotate) fn is_shown_to(page: &Page, mention: &OutletMention) -> bool {
    SHOWN_TO.is_match(page.before(mention.bytes.start))
}

fn wording(page: &Page, mention: &OutletMention) -> Wording {
    let (before, after) = (page.before(mention.bytes.start), page.after(mention.bytes.end));
    let is_quoted = page.quotation_at(mention.bytes.start).is_some();
    if ACKNOWLEDGEMENTS.is_match(before) {
        Wording::Credit
    } else if is_merely_mentioned(page, mention) {
        Wording::MereMention
    } else if CITED_BEFORE.is_match(before) || SPOKEN_TO.is_match(before) || CREDIT_AFTER.is_match(after) {
        Wording::Credit
    } else if !is_quoted
        && !STAFF_AFTER.is_match(after)
        && (POSSIBLE_BEFORE.is_match(before) || POSSIBLE_AFTER.is_match(after))
    {
        Wording::PossibleCredit
    } else {
        Wording::MereMention
    }
}
