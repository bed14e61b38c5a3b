//! Articles that are one text.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::edges::{Edge, Edges};
use super::order::published_before;
use crate::annotate::outlet_key;
use crate::findings::{Evidence, LinkKind};
use crate::trace::prose::{Prose, SHINGLE};

/// The share of the shorter article's prose, quotations apart, that the other must have too.
const LEAST_SHARE: f32 = 0.33;
const FEWEST_SHINGLES: usize = 12;
/// A shingle leads to the first few articles that have it, so that a thousand copies cost no more each than two.
const MOST_HOLDERS: usize = 12;

/// Links each copy to the article that it shares most with, and returns for each article the first of its text.
pub(super) fn find(articles: &[Prose], edges: &mut Edges) -> Vec<usize> {
    let shingles: Vec<FxHashMap<u64, usize>> = articles.iter().map(prose_shingles).collect();
    let mut order: Vec<usize> = (0..articles.len()).collect();
    order.sort_by_key(|&index| precedence(&articles[index]));

    let mut original: Vec<usize> = (0..articles.len()).collect();
    let mut holders: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    for &index in &order {
        let mut shared: FxHashMap<usize, usize> = FxHashMap::default();
        for shingle in shingles[index].keys() {
            let earlier = holders.entry(*shingle).or_default();
            earlier.iter().for_each(|&other| *shared.entry(other).or_default() += 1);
            earlier.extend((earlier.len() < MOST_HOLDERS).then_some(index));
        }
        let share = |other: usize, count: usize| count as f32 / shingles[index].len().min(shingles[other].len()) as f32;
        let is_copy = |&(other, count): &(usize, usize)| {
            let is_identical = count == shingles[index].len().max(shingles[other].len());
            is_identical || (count >= FEWEST_SHINGLES && share(other, count) >= LEAST_SHARE)
        };
        let closest = shared
            .into_iter()
            .filter(is_copy)
            .max_by_key(|&(other, count)| (count, original[other] == other, Reverse(other)));
        if let Some((other, count)) = closest {
            original[index] = original[other];
            let (copy, source) = (&articles[index], &articles[other]);
            let direction = direction(copy, source);
            let reason = format!(
                "{:.0}% of the prose is the same; {}",
                100.0 * share(other, count),
                direction.unwrap_or("nothing shows which came first")
            );
            let evidence = shared_sentences(copy, source, &shingles[other]);
            edges.insert((index, other, LinkKind::Copies), Edge { directed: direction.is_some(), reason, evidence });
        }
    }
    original
}

/// Likely originals first.
fn precedence<'a>(prose: &Prose<'a>) -> impl Ord + use<'a> {
    let (annotated, date) = (prose.annotated, prose.annotated.article.date.as_deref());
    let moment = date.and_then(|date| date.parse::<jiff::Timestamp>().ok());
    let day = annotated.article.day();
    let credits_dateline = annotated.credits.first().is_some_and(|credit| credit.span.start < 80);
    (
        credits_dateline,
        day.is_none(),
        day,
        moment.is_none(),
        moment,
        annotated.own_reporting.is_empty(),
        Reverse(prose.words.len()),
    )
}

fn direction(copy: &Prose, source: &Prose) -> Option<&'static str> {
    let credits_source = copy.annotated.credits.iter().any(|credit| Some(outlet_key(&credit.outlet)) == source.outlet);
    credits_source
        .then_some("it credits the other's outlet")
        .or(published_before(source, copy).then_some("it was published later"))
}

/// The shingles outside quotations, each with its first word's index. An article that is all quotation has them all.
fn prose_shingles(prose: &Prose) -> FxHashMap<u64, usize> {
    let all = || prose.shingles(0..prose.words.len());
    let is_prose = |&(at, _): &(usize, u64)| prose.words[at..at + SHINGLE].iter().all(|word| !word.is_quoted);
    let shingles: FxHashMap<u64, usize> = all().filter(is_prose).map(|(at, shingle)| (shingle, at)).collect();
    if shingles.is_empty() { all().map(|(at, shingle)| (shingle, at)).collect() } else { shingles }
}

fn shared_sentences(copy: &Prose, source: &Prose, in_source: &FxHashMap<u64, usize>) -> Vec<Evidence> {
    let shared = copy.sentences.iter().filter_map(|sentence| {
        let places: Vec<usize> =
            copy.shingles(sentence.words.clone()).filter_map(|(_, shingle)| in_source.get(&shingle).copied()).collect();
        let middle = *places.get(places.len() / 2).filter(|_| 3 * places.len() >= sentence.words.len())?;
        Some(Evidence { from: sentence.span, to: Some(source.sentence_at(source.words[middle].span.start)?.span) })
    });
    shared.collect()
}
