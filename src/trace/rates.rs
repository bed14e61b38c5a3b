//! How much some articles rest on anonymous sources, with intervals that take the article as the unit.

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::findings::{Naming, TracedArticle};

/// The normal quantile for 95%.
const Z: f64 = 1.959_964;

/// Figures that can be compared between outlets or months.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rates {
    /// The share of articles that have a source whose name is withheld.
    pub with_anonymous: Estimate,
    /// The distinct sources in an article.
    pub sources_per_article: Estimate,
    /// The statements in a thousand words.
    pub statements_per_1000_words: Estimate,
}

/// A figure, and how far it could differ in other articles of the kind. That leaves out the tagger's errors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Estimate {
    /// As it is in the articles given.
    pub value: f64,
    /// The 95% interval. A mean of one article has none.
    pub interval: Option<[f64; 2]>,
}

/// What is counted in one article.
pub(crate) struct Tally {
    pub(crate) anonymous_sources: usize,
    pub(crate) sources: usize,
    pub(crate) statements: usize,
    pub(crate) words: usize,
}

impl Tally {
    pub(crate) fn of(traced: &TracedArticle) -> Self {
        let speakers = || traced.statements.iter().map(|it| &it.speaker).filter(|it| it.naming != Naming::Unknown);
        Tally {
            anonymous_sources: speakers()
                .filter(|it| it.confidential)
                .map(|it| it.number)
                .collect::<FxHashSet<_>>()
                .len(),
            sources: speakers().map(|it| it.number).collect::<FxHashSet<_>>().len(),
            statements: traced.statements.len(),
            words: traced.article.text.split_whitespace().count(),
        }
    }
}

impl Rates {
    pub(crate) const NAMES: [&str; 3] = ["with_anonymous", "sources_per_article", "statements_per_1000_words"];

    /// In the order of their names.
    pub(crate) fn estimates(&self) -> [Estimate; 3] {
        [self.with_anonymous, self.sources_per_article, self.statements_per_1000_words]
    }

    pub(super) fn of(articles: &[Tally]) -> Option<Self> {
        let each = |pair: fn(&Tally) -> (usize, f64)| {
            articles.iter().map(pair).map(|(a, b)| (a as f64, b)).collect::<Vec<_>>()
        };
        articles.iter().any(|it| it.words > 0).then(|| Rates {
            with_anonymous: share(articles.iter().filter(|it| it.anonymous_sources > 0).count(), articles.len()),
            sources_per_article: ratio(&each(|it| (it.sources, 1.0))),
            statements_per_1000_words: ratio(&each(|it| (it.statements, it.words as f64 / 1000.0))),
        })
    }
}

/// Wilson's interval.
fn share(some: usize, all: usize) -> Estimate {
    let (value, n) = (some as f64 / all as f64, all as f64);
    let margin = Z * (value * (1.0 - value) / n + Z * Z / (4.0 * n * n)).sqrt();
    let bound = |margin: f64| ((value + Z * Z / (2.0 * n) + margin) / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
    Estimate { value, interval: Some([bound(-margin), bound(margin)]) }
}

/// The ratio of two sums, with Student's interval from each article's residual.
fn ratio(pairs: &[(f64, f64)]) -> Estimate {
    let (above, below) = pairs.iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
    let (value, n) = (above / below, pairs.len() as f64);
    let squares: f64 = pairs.iter().map(|(a, b)| (a - value * b).powi(2)).sum();
    let margin = (pairs.len() > 1).then(|| student(pairs.len() - 1) * (squares * n / (n - 1.0)).sqrt() / below);
    Estimate { value, interval: margin.map(|margin| [(value - margin).max(0.0), value + margin]) }
}

/// The quantile for 95%: from the table, and then by Fisher's expansion.
fn student(freedom: usize) -> f64 {
    let n = freedom as f64;
    let expansion =
        || Z + (Z.powi(3) + Z) / (4.0 * n) + (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * n * n);
    [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306].get(freedom - 1).copied().unwrap_or_else(expansion)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rounded(estimate: Estimate) -> [f64; 2] {
        estimate.interval.unwrap().map(|bound| (bound * 100.0).round() / 100.0)
    }

    #[test]
    fn intervals_are_those_of_the_textbooks() {
        assert_eq!(rounded(share(3, 10)), [0.11, 0.6]);
        assert_eq!(rounded(share(0, 10)), [0.0, 0.28]);
        let one_to_eleven: Vec<(f64, f64)> = (1..=11).map(|it| (f64::from(it), 1.0)).collect();
        assert_eq!(rounded(ratio(&one_to_eleven)), [3.77, 8.23]);
        assert_eq!(ratio(&[(4.0, 1.0)]).interval, None);
    }
}
