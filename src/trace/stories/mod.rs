//! Sorts a mixed pile of articles into stories.
//!
//! An article is a vector of its words, weighted by how often and how early it uses them and by how rare they are in
//! news. Copies are folded into one article first, so that they have no say. The rest are joined by average linkage
//! on cosines, adjusted for distance in time. A first, lenient pass finds broad topics. Where there are only one or
//! two, the user has already chosen the articles, and the topics are the stories. The more topics there are, the more
//! articles are alike without being on one event, so the second pass asks for more likeness and gives less weight to
//! words that are common in the pile. An index proposes a few partners for each article, so the cost is linear.

mod candidates;
mod cluster;
mod keys;
mod linkage;
mod terms;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use jiff::civil::Date;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use keys::key_terms;

use crate::article::Article;
use cluster::Cluster;
use linkage::link;
use terms::{Terms, Vocabulary};

/// The likeness from which two articles are the same text.
const COPY: f64 = 0.85;
/// The likeness that makes one topic, and so one story in a pile that is not mixed.
const TOPIC: f64 = 0.09;
/// The likeness that makes one story in a fully mixed pile.
const STORY: f64 = 0.21;
/// The number of equal topics from which a pile is fully mixed.
const MANY_TOPICS: f64 = 25.0;
/// How much of a word's rarity is its rarity in the pile, if that is fully mixed.
const PILE_SHARE: f64 = 0.5;

/// The stories of a pile as lists of indices into `articles`, each ascending, in the order of their first members.
///
/// An article without words, or not in English, is joined only to its exact copies. `is_mixed` says that the articles
/// were picked from a fully mixed pile, however alike they are.
pub(crate) fn group(articles: &[&Article], is_mixed: bool) -> Vec<Vec<usize>> {
    let mut vocabulary = Vocabulary::default();
    let (versions, unread): (Vec<_>, Vec<_>) =
        distinct(articles, &mut vocabulary).into_iter().partition(|version| !version.terms.is_empty());
    let weights = vocabulary.weights_in_news();
    let versions = fold_copies(versions, &weights);

    let sort = |weights: &[f64], needed| {
        link(versions.par_iter().map(|version| Cluster::new(&version.terms, weights, version.day)).collect(), needed)
    };
    let mixed = if is_mixed { 1.0 } else { mixedness(&sort(&weights, TOPIC)) };
    let weights = vocabulary.weights_in_pile(versions.iter().map(|version| &version.terms), mixed * PILE_SHARE);
    let mut stories: Vec<Vec<usize>> = sort(&weights, TOPIC + mixed * (STORY - TOPIC))
        .into_iter()
        .map(|story| story.into_iter().flat_map(|at| &versions[at].articles).copied().collect())
        .chain(unread.into_iter().map(|version| version.articles))
        .collect();
    stories.iter_mut().for_each(|story| story.sort_unstable());
    stories.sort_unstable();
    stories
}

/// From 0 for two equal topics or fewer to 1 for `MANY_TOPICS`. It goes by entropy, so a few strays count for little.
fn mixedness(topics: &[Vec<usize>]) -> f64 {
    let total: usize = topics.iter().map(Vec::len).sum();
    let shares = topics.iter().map(|topic| topic.len() as f64 / total as f64);
    let bits: f64 = shares.map(|share| -share * share.log2()).sum();
    ((bits - 1.0) / (MANY_TOPICS.log2() - 1.0)).clamp(0.0, 1.0)
}

/// One text, and the articles that carry it.
#[derive(Default)]
struct Version {
    terms: Terms,
    /// The earliest day on which one of them was published.
    day: Option<i32>,
    articles: Vec<usize>,
}

impl Version {
    fn add(&mut self, articles: impl IntoIterator<Item = usize>, day: Option<i32>) {
        self.articles.extend(articles);
        self.day = self.day.into_iter().chain(day).min();
    }
}

/// One version for each different pair of headline and text.
fn distinct<'a>(articles: &[&'a Article], vocabulary: &mut Vocabulary<'a>) -> Vec<Version> {
    let mut versions = Vec::new();
    let mut places = FxHashMap::default();
    for (at, article) in articles.iter().enumerate() {
        let place = *places.entry(parts(article)).or_insert_with(|| {
            versions.push(Version { terms: terms_of(article, vocabulary), ..Version::default() });
            versions.len() - 1
        });
        versions[place].add([at], day(article));
    }
    versions
}

fn parts(article: &Article) -> [&str; 2] {
    [article.title.as_deref().unwrap_or_default(), &article.text]
}

fn terms_of<'a>(article: &'a Article, vocabulary: &mut Vocabulary<'a>) -> Terms {
    if article.language.is_none() { vocabulary.read(parts(article)) } else { Terms::default() }
}

/// Lets the fullest of each set of near copies stand for them all.
fn fold_copies(mut versions: Vec<Version>, weights: &[f64]) -> Vec<Version> {
    let clusters = versions.par_iter().map(|version| Cluster::new(&version.terms, weights, None)).collect();
    let folded = link(clusters, COPY).into_iter().filter_map(|copies| {
        let copies = copies.into_iter().map(|at| std::mem::take(&mut versions[at]));
        let mut copies: Vec<Version> = copies.collect();
        copies.sort_by_key(|copy| Reverse(copy.terms.len()));
        copies.into_iter().reduce(|mut fullest, copy| {
            fullest.add(copy.articles, copy.day);
            fullest
        })
    });
    folded.collect()
}

/// The day of publication, counted from a fixed day.
fn day(article: &Article) -> Option<i32> {
    let date: Date = article.date.as_deref()?.get(.."yyyy-mm-dd".len())?.parse().ok()?;
    Some(date.since(Date::ZERO).ok()?.get_days())
}
