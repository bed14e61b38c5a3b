//! The words of an article, and how much each tells about its story.

use rustc_hash::FxHashMap;

use crate::text::{UNLISTED, one_in, stem, tokens};

/// A pile's own counts are smoothed with this many articles of news at large.
const SMOOTHING: f64 = 200.0;
/// Above 1, because what parts two stories on one topic is a few rare words.
const RARITY_POWER: f64 = 1.5;
/// The extra weight of an article's first word: a lead says what the story is, and the tail is background.
const LEAD_BONUS: f64 = 2.0;
/// The number of words after which half of that bonus is left.
const LEAD_WORDS: f64 = 150.0;

/// The number of a stem in a [`Vocabulary`].
pub(super) type Term = u32;

/// The different terms of an article, each with its prominence there.
pub(super) type Terms = Vec<(Term, f32)>;

/// The stems met in a pile.
#[derive(Default)]
pub(super) struct Vocabulary<'a> {
    by_word: FxHashMap<&'a str, Term>,
    by_stem: FxHashMap<String, Term>,
    /// For each term, the share of news articles that use it.
    shares: Vec<f64>,
}

impl<'a> Vocabulary<'a> {
    /// The terms of a headline and its text.
    pub(super) fn read(&mut self, parts: [&'a str; 2]) -> Terms {
        let words = parts.into_iter().flat_map(|part| tokens(part, 0..part.len()));
        let mut uses: Vec<(Term, usize)> =
            words.flat_map(|token| token.word.split('-')).map(|word| self.term(word)).zip(0..).collect();
        uses.sort_unstable();
        let prominence = |uses: &[(Term, usize)]| {
            let (term, first) = uses[0];
            let earliness = LEAD_WORDS / (LEAD_WORDS + first as f64);
            (term, ((1.0 + (uses.len() as f64).ln()) * (1.0 + LEAD_BONUS * earliness)) as f32)
        };
        let mut terms: Terms = uses.chunk_by(|a, b| a.0 == b.0).map(prominence).collect();
        terms.shrink_to_fit();
        terms
    }

    fn term(&mut self, word: &'a str) -> Term {
        *self.by_word.entry(word).or_insert_with(|| {
            *self.by_stem.entry(stem(word)).or_insert_with_key(|stem| {
                self.shares.push(one_in(stem).recip());
                (self.shares.len() - 1) as Term
            })
        })
    }

    /// Each term's stem.
    pub(super) fn into_stems(self) -> FxHashMap<Term, String> {
        self.by_stem.into_iter().map(|(stem, term)| (term, stem)).collect()
    }

    /// Each term's weight, whatever else is in the pile.
    pub(super) fn weights_in_news(&self) -> Vec<f64> {
        self.shares.iter().map(|&share| rarity(share).powf(RARITY_POWER)).collect()
    }

    /// Each term's weight by its rarity in these articles, for `pile_share` of it, and in news.
    pub(super) fn weights_in_pile<'t>(
        &self,
        articles: impl ExactSizeIterator<Item = &'t Terms>,
        pile_share: f64,
    ) -> Vec<f64> {
        let size = articles.len() as f64;
        let mut users = vec![0.0; self.shares.len()];
        for &(term, _) in articles.flatten() {
            users[term as usize] += 1.0;
        }
        let weight = |(&in_news, users): (&f64, f64)| {
            let in_pile = (users + SMOOTHING * in_news) / (size + SMOOTHING);
            ((1.0 - pile_share) * rarity(in_news) + pile_share * rarity(in_pile)).powf(RARITY_POWER)
        };
        self.shares.iter().zip(users).map(weight).collect()
    }
}

fn rarity(share: f64) -> f64 {
    share.recip().clamp(1.0, UNLISTED).ln()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_a_word_are_one_term() {
        assert_eq!(Vocabulary::default().read(["Café’s", "cafes, CAFE-cafe"]).len(), 1);
    }

    #[test]
    fn rarer_words_weigh_more() {
        let mut vocabulary = Vocabulary::default();
        vocabulary.read(["", "the government harbor Quillhaven"]);
        assert!(vocabulary.weights_in_news().is_sorted_by(|a, b| a < b));
    }
}
