//! Finds the same words in an article's copies, so that one correction serves for every reprint.

use std::ops::Range;

use super::Place;
use crate::findings::Annotated;
use crate::trace::prose::{Prose, Word};

pub(super) struct Twins<'a> {
    articles: Vec<Prose<'a>>,
    original: Vec<usize>,
}

impl<'a> Twins<'a> {
    pub(super) fn new(articles: &[&'a Annotated], originals: impl Fn(&[Prose]) -> Vec<usize>) -> Self {
        let articles: Vec<Prose> = articles.iter().map(|annotated| Prose::new(annotated)).collect();
        Twins { original: originals(&articles), articles }
    }

    /// A place, and then its twins. Words that an article repeats have a twin only in a copy that repeats them too.
    pub(super) fn with(&self, place @ (article, span): Place) -> Vec<Place> {
        let prose = &self.articles[article];
        let words = prose.words_in(span);
        let wanted = &prose.words[words.clone()];
        let here = occurrences(prose, wanted);
        let twin = |other: usize| {
            let there = occurrences(&self.articles[other], wanted);
            let ordinal = here.iter().position(|found| *found == words).filter(|_| there.len() == here.len())?;
            Some((other, self.articles[other].span_of(there[ordinal].clone())))
        };
        let copies =
            (0..self.articles.len()).filter(|&at| at != article && self.original[at] == self.original[article]);
        std::iter::once(place).chain(copies.filter_map(twin)).collect()
    }
}

fn occurrences(prose: &Prose, wanted: &[Word]) -> Vec<Range<usize>> {
    let is_wanted = |run: &[Word]| run.iter().map(|word| word.spelling).eq(wanted.iter().map(|word| word.spelling));
    let runs = prose.words.windows(wanted.len().max(1)).enumerate();
    runs.filter(|(_, run)| is_wanted(run)).map(|(start, run)| start..start + run.len()).collect()
}
