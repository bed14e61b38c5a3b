//! What the model is told about two remarks. `training/pairs.py` must work out the same.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::model::{Meaning, meanings, same_claim};
use crate::text::tokens;
use crate::trace::prose::{chain, spelling};
use crate::trace::rarity::{Bag, Term};
use crate::trace::remarks::Remark;

const STEM_LETTERS: usize = 5;
const MOST_WORDS: usize = 48;
/// The labels of small stories lump more together. The judge was told each story's size so as to allow for that,
/// and is now always told a middling one.
const MIDDLING_SIZE: f32 = 0.5;
/// A remark is seen against this many of the story's others at most.
const MOST_COMPARED: usize = 600;
/// A group of remarks is held against this many claims, the largest.
pub(super) const MOST_CANDIDATES: usize = 200;

pub(super) struct Pairs {
    pub(super) meanings: Vec<Meaning>,
    views: Vec<Views>,
}

/// A remark in the light of the rest of its story.
struct Views {
    /// Its stems, weighted by how few of the story's remarks have them.
    stems: Bag,
    /// With the remarks before and after it, from which "absolutely false" takes its subject.
    in_context: Meaning,
    /// As other articles put it.
    elsewhere: Meaning,
    /// Without what all of the story has in common.
    distinctive: Meaning,
    article: usize,
    typicality: f32,
    length: f32,
}

impl Pairs {
    pub(super) fn new(remarks: &[Remark]) -> Self {
        let meanings = meanings_of(remarks);
        let count = remarks.len();
        let sample: Vec<usize> = (0..count).step_by(count.div_ceil(MOST_COMPARED).max(1)).collect();
        let centre = Meaning::blend(meanings.iter().map(|meaning| (1.0, meaning)));
        let total_length: f32 = meanings.iter().map(|meaning| meaning.likeness(&centre)).sum();

        let views = |(at, stems): (usize, Bag)| {
            let own = &meanings[at];
            let is_beside =
                |other: &usize| remarks.get(*other).is_some_and(|other| other.article == remarks[at].article);
            let beside =
                [at.wrapping_sub(1), at + 1].into_iter().filter(is_beside).map(|other| (0.5, &meanings[other]));
            let others = sample.iter().filter(|&other| !is_beside(other)).map(|&other| &meanings[other]);
            let alike = others.map(|other| (libm::expf(6.0 * (own.likeness(other) - 1.0)), other));
            Views {
                stems,
                article: remarks[at].article,
                in_context: Meaning::blend(beside.chain([(1.0, own)])),
                elsewhere: Meaning::blend(alike.chain([(0.3, own)])),
                distinctive: Meaning::blend([(1.0, own), (-total_length / (count + 10) as f32, &centre)]),
                typicality: (total_length * own.likeness(&centre) - 1.0) / (count - 1).max(1) as f32,
                length: logarithm(1 + remarks[at].text.split(' ').take(MOST_WORDS).count()) - 3.0,
            }
        };
        let views = stems(remarks).into_par_iter().enumerate().map(views).collect();
        Pairs { meanings, views }
    }

    /// The chance that two remarks are about one claim.
    pub(super) fn chance(&self, a: usize, b: usize) -> f32 {
        let (ours, theirs) = (&self.views[a], &self.views[b]);
        same_claim(&[
            self.meanings[a].likeness(&self.meanings[b]),
            ours.stems.likeness(&theirs.stems),
            ours.in_context.likeness(&theirs.in_context),
            ours.elsewhere.likeness(&theirs.elsewhere),
            ours.distinctive.likeness(&theirs.distinctive),
            ours.typicality.min(theirs.typicality),
            ours.typicality.max(theirs.typicality),
            ours.length.min(theirs.length),
            ours.length.max(theirs.length),
            f32::from(ours.article == theirs.article),
            MIDDLING_SIZE,
        ])
    }

    /// From 0 to 1. Words that all of the story has count for little.
    pub(super) fn words_in_common(&self, a: usize, b: usize) -> f32 {
        self.views[a].stems.likeness(&self.views[b].stems)
    }

    pub(super) fn mean_chance(&self, a: &[usize], b: &[usize]) -> f32 {
        mean_over(a, b, |ours, theirs| self.chance(ours, theirs))
    }
}

/// The mean of a measure between two groups of remarks, from a sample of each.
pub(super) fn mean_over(a: &[usize], b: &[usize], measure: impl Fn(usize, usize) -> f32) -> f32 {
    const SAMPLE: usize = 24;
    let [a, b] = [a, b].map(|group| group.iter().step_by(group.len().div_ceil(SAMPLE)));
    let pairs = a.clone().flat_map(|&ours| b.clone().map(move |&theirs| (ours, theirs)));
    pairs.map(|(ours, theirs)| measure(ours, theirs)).sum::<f32>() / (a.len() * b.len()) as f32
}

/// A story repeats its quotations, and the model is most of what tracing costs, so like words are read once.
fn meanings_of(remarks: &[Remark]) -> Vec<Meaning> {
    let (mut distinct, mut places) = (Vec::new(), FxHashMap::default());
    let mut place_of = |text| {
        let words = chain(tokens(text, 0..str::len(text)).map(|token| spelling(token.word)));
        *places.entry(words).or_insert_with(|| {
            distinct.push(text);
            distinct.len() - 1
        })
    };
    let places: Vec<usize> = remarks.iter().map(|remark| place_of(remark.text.as_str())).collect();
    let read = meanings(&distinct);
    places.into_iter().map(|place| read[place].clone()).collect()
}

fn stems(remarks: &[Remark]) -> Vec<Bag> {
    let stems_of = |remark: &Remark| -> BTreeSet<String> {
        let words = remark.text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        words.map(|word| word.chars().flat_map(char::to_lowercase).take(STEM_LETTERS).collect()).collect()
    };
    let stems: Vec<BTreeSet<String>> = remarks.iter().map(stems_of).collect();
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    stems.iter().flatten().for_each(|stem| *counts.entry(stem).or_default() += 1);
    let term = |stem: &String| {
        let rarity = logarithm(remarks.len() + 20) - logarithm(counts[stem.as_str()] + 1);
        Term { key: FxBuildHasher.hash_one(stem), weight: rarity * stem.chars().count() as f32 }
    };
    stems.iter().map(|own| Bag::new(own.iter().map(term))).collect()
}

/// The same on every system, as that of the standard library need not be.
fn logarithm(count: usize) -> f32 {
    libm::logf(count as f32)
}
