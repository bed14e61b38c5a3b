//! Tells the versions of one article, and which of them counts.

use std::cmp::Ordering;

use jiff::Timestamp;
use rustc_hash::FxHashSet;

use crate::annotate::outlet_key;
use crate::article::{Article, without_edition};
use crate::findings::Annotated;

/// The share of the shorter text's runs of words that another version of it has too.
const LEAST_KEPT: f64 = 0.3;
const RUN: usize = 3;

/// What two versions of an article may have in common. Any of it can be chance.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Sign {
    Address(String),
    Id(String),
    Headline { outlet: String, title: String },
    Series(u64),
}

pub(super) fn signs(annotated: &Annotated) -> Vec<Sign> {
    let article = &annotated.article;
    let headline = given_outlet(annotated).zip(article.title.clone());
    let signs = [
        page(article).map(Sign::Address),
        Some(Sign::Id(article.id.clone())),
        headline.map(|(outlet, title)| Sign::Headline { outlet, title }),
        Some(article.shelfmark.series).filter(|&series| series > 0).map(Sign::Series),
    ];
    signs.into_iter().flatten().collect()
}

/// For two articles that have a [`Sign`] in common.
pub(super) fn are_versions(a: &Annotated, b: &Annotated) -> bool {
    let outlets_differ = given_outlet(a).zip(given_outlet(b)).is_some_and(|(a, b)| a != b);
    let (a, b) = (&a.article, &b.article);
    match page(a).zip(page(b)).map(|(a, b)| a == b) {
        // The rows of one table may all carry the address that the table came from.
        Some(true) => a.file != b.file || (a.title.is_some() && a.title == b.title) || share_much(&a.text, &b.text),
        Some(false) => false,
        None => !outlets_differ && share_much(&a.text, &b.text),
    }
}

/// Whether a version takes the place of one that was given before it.
pub(super) fn supersedes(later: &Article, earlier: &Article) -> bool {
    // A feed's summary, or what a paywall lets through, is no new version.
    let is_stub_of = |a: &Article, b: &Article| 2 * a.text.len() < b.text.len();
    let dates = later.date.as_deref().zip(earlier.date.as_deref());
    let by_day = later.day().zip(earlier.day()).map_or(Ordering::Equal, |(a, b)| compare_dates(a, b));
    let by_length = is_stub_of(earlier, later).cmp(&is_stub_of(later, earlier));
    let by_time = dates.map_or(Ordering::Equal, |(a, b)| compare_dates(a, b));
    if by_day.is_eq() { by_length.then(by_time) } else { by_time }.is_ge()
}

/// Equal where the less precise of the two leaves it open.
pub(super) fn compare_dates(a: &str, b: &str) -> Ordering {
    match (a.parse::<Timestamp>(), b.parse::<Timestamp>()) {
        (Ok(a), Ok(b)) => a.cmp(&b),
        _ => a.bytes().zip(b.bytes()).map(|(a, b)| a.cmp(&b)).find(|order| order.is_ne()).unwrap_or(Ordering::Equal),
    }
}

pub(crate) fn share_much(a: &str, b: &str) -> bool {
    let [a, b] = [a, b].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let [a, b] = [&a, &b].map(|words| words.windows(RUN).collect::<FxHashSet<_>>());
    let shared = a.intersection(&b).count();
    shared > 0 && shared as f64 >= LEAST_KEPT * a.len().min(b.len()) as f64
}

/// A wire dateline travels with every copy, so an outlet read from the text does not show who published this one.
fn given_outlet(annotated: &Annotated) -> Option<String> {
    annotated.article.outlet.as_deref().filter(|_| !annotated.outlet_from_text).map(outlet_key)
}

/// The key of its address, unless that is only a home page.
pub(crate) fn page(article: &Article) -> Option<String> {
    article.url.as_deref().map(address_key).filter(|key| key.contains(['/', '&']))
}

/// An address without what differs between two links to one page.
pub(crate) fn address_key(url: &str) -> String {
    let url = url.split('#').next().unwrap_or(url).to_lowercase();
    let (page, query) = url.split_once('?').unwrap_or((&url, ""));
    let page = without_edition(page.split_once("://").map_or(page, |(_, rest)| rest));
    let steps: Vec<&str> = page.split('/').filter(|step| !["", "amp"].contains(step)).collect();
    let page = steps.join("/").replace(".amp.htm", ".htm");
    let is_tracking = |pair: &&str| {
        ["utm_", "fbclid", "gclid", "ref=", "cmp=", "smid=", "amp=", "outputtype=amp"]
            .iter()
            .any(|start| pair.starts_with(start))
    };
    query
        .split('&')
        .filter(|pair| !["", "amp"].contains(pair) && !is_tracking(pair))
        .fold(page.trim_end_matches(".amp").to_owned(), |key, pair| key + "&" + pair)
}
