//! Tells an outlet that is credited for information from one that is only talked about.

use super::{OUTLETS, OutletMention, outlet_key};
use crate::annotate::page::Page;
use crate::text::Patterns;

static CREDIT_BEFORE: Patterns = Patterns::new(OUTLETS, "credit before");
static CREDIT_AFTER: Patterns = Patterns::new(OUTLETS, "credit after");
static MERE_MENTION: Patterns = Patterns::new(OUTLETS, "mere mention");

pub(in crate::annotate) fn credited<'a>(
    page: &Page,
    mentions: &'a [OutletMention],
    publisher: Option<&str>,
) -> Vec<&'a OutletMention> {
    let own = publisher.map(outlet_key).unwrap_or_default();
    let is_credit = |mention: &&OutletMention| {
        let (before, after) = (page.before(mention.bytes.start), page.after(mention.bytes.end));
        page.furniture_in(&mention.bytes).is_empty()
            && own != outlet_key(&mention.outlet)
            && !MERE_MENTION.is_match(before)
            && (CREDIT_BEFORE.is_match(before) || CREDIT_AFTER.is_match(after))
    };
    mentions.iter().filter(is_credit).collect()
}
