//! A set of articles, reduced to what is needed to compare it with another.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::terms::{Term, Terms};

/// The length of an article's vector. Weights are whole numbers so that no sum depends on the order of a hash map.
const UNIT: f64 = 4096.0;
/// An article keeps its heaviest terms only. The others add almost nothing to a cosine.
const KEPT_TERMS: usize = 220;
/// What likeness is multiplied by for articles of one day. Where a date is unknown it is left as it is.
const SAME_DAY: f64 = 1.25;
/// The same for articles years apart. It is well above 0 because an old story can be revived.
const FAR_APART: f64 = 0.7;
/// The gap that is halfway between the two.
const HALFWAY_DAYS: f64 = 7.0;

#[derive(Default)]
pub(super) struct Cluster {
    /// The sum of the articles' vectors. The product of two sums is the sum of all the cosines between the two sets.
    sum: FxHashMap<Term, u32>,
    size: usize,
    dated: usize,
    sum_of_days: i64,
}

impl Cluster {
    /// One article.
    pub(super) fn new(terms: &Terms, weights: &[f64], day: Option<i32>) -> Self {
        let weighted = terms.iter().map(|&(term, prominence)| (term, f64::from(prominence) * weights[term as usize]));
        let length = weighted.clone().map(|(_, weight)| weight * weight).sum::<f64>().sqrt().max(f64::MIN_POSITIVE);
        let vector = weighted.map(|(term, weight)| (term, (weight / length * UNIT).round() as u32));
        Cluster {
            sum: heaviest(vector.collect(), KEPT_TERMS).into_iter().collect(),
            size: 1,
            dated: day.is_some().into(),
            sum_of_days: day.unwrap_or(0).into(),
        }
    }

    pub(super) fn size(&self) -> usize {
        self.size
    }

    /// The mean day of the articles that have one.
    pub(super) fn day(&self) -> Option<i64> {
        self.sum_of_days.checked_div(self.dated as i64)
    }

    /// The heaviest terms of the mean vector, in the order of their numbers.
    pub(super) fn key_terms(&self, count: usize) -> Vec<(Term, f32)> {
        let mut terms = heaviest(self.sum.iter().map(|(&term, &weight)| (term, weight)).collect(), count);
        terms.sort_unstable();
        terms.iter().map(|&(term, weight)| (term, (f64::from(weight) / UNIT / self.size as f64) as f32)).collect()
    }

    /// The mean cosine between an article of one and an article of the other, adjusted for the time between them.
    pub(super) fn likeness(&self, other: &Cluster) -> f64 {
        let (short, long) = if self.sum.len() <= other.sum.len() { (self, other) } else { (other, self) };
        let products = short.sum.iter().filter_map(|(term, &a)| Some(u64::from(a) * u64::from(*long.sum.get(term)?)));
        let cosine = products.sum::<u64>() as f64 / (UNIT * UNIT * self.size as f64 * other.size as f64);
        let Some((day, other_day)) = self.day().zip(other.day()) else { return cosine };
        let nearness = HALFWAY_DAYS / (HALFWAY_DAYS + day.abs_diff(other_day) as f64);
        cosine * (FAR_APART + (SAME_DAY - FAR_APART) * nearness)
    }

    pub(super) fn absorb(&mut self, other: Cluster) {
        for (term, weight) in other.sum {
            let sum = self.sum.entry(term).or_default();
            *sum = sum.saturating_add(weight);
        }
        self.size += other.size;
        self.dated += other.dated;
        self.sum_of_days += other.sum_of_days;
    }
}

fn heaviest(mut vector: Vec<(Term, u32)>, count: usize) -> Vec<(Term, u32)> {
    if vector.len() > count {
        vector.select_nth_unstable_by_key(count, |&(term, weight)| (Reverse(weight), term));
        vector.truncate(count);
    }
    vector
}
