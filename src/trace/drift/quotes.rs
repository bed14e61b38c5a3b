//! Words that differ inside quotation marks.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::{Change, DriftKind, is_the_change};
use crate::text::numeral;
use crate::trace::prose::{Prose, hash_of};
use crate::trace::story::Findings;

/// More words than this that differ in a row are another part of what was said, and not an alteration.
const LONGEST_CHANGE: usize = 4;
const FEWEST_KEPT_AROUND: usize = 2;
const LONGEST_QUOTATION: usize = 300;

pub(super) fn find(findings: &Findings) -> Vec<Change> {
    let mut texts_with: FxHashMap<u64, FxHashSet<usize>> = FxHashMap::default();
    for (article, prose) in findings.articles.iter().enumerate() {
        for run in prose.quotations.iter().flat_map(|words| prose.words[words.clone()].windows(3)) {
            texts_with.entry(hash_of(run)).or_default().insert(findings.lineage.original[article]);
        }
    }
    let support = |article: usize, words: &Range<usize>| {
        let runs = findings.articles[article].words[words.clone()].windows(3);
        runs.map(|run| texts_with.get(&hash_of(run)).map_or(0, FxHashSet::len)).min().unwrap_or(0)
    };

    let mut changes = Vec::new();
    for shared in &findings.lineage.quotations {
        let [a, b] = [shared.this, shared.other].map(|(article, number)| {
            (&findings.articles[article], findings.articles[article].quotations[number].clone())
        });
        for (in_a, in_b) in differences(a, b) {
            let sides = [(shared.this.0, &in_a), (shared.other.0, &in_b)];
            for [now, was] in [sides, [sides[1], sides[0]]] {
                if is_the_change(findings, now.0, was.0, [support(now.0, now.1), support(was.0, was.1)]) {
                    let [now, was] =
                        [now, was].map(|(article, words)| (article, findings.articles[article].span_of(words.clone())));
                    changes.push(Change { kind: DriftKind::Quote, now, was });
                }
            }
        }
    }
    changes
}

/// The words that differ between two quotations, each time with the unchanged words around them.
fn differences(
    (a, in_a): (&Prose, Range<usize>),
    (b, in_b): (&Prose, Range<usize>),
) -> Vec<(Range<usize>, Range<usize>)> {
    let spellings = |prose: &Prose, words: &Range<usize>| -> Vec<u64> {
        prose.words[words.clone()].iter().take(LONGEST_QUOTATION).map(|word| word.spelling).collect()
    };
    let steps = capture_diff_slices(Algorithm::Myers, &spellings(a, &in_a), &spellings(b, &in_b));
    let kept = |step: &DiffOp| if matches!(step, DiffOp::Equal { .. }) { step.old_range().len() } else { 0 };
    let altered = steps.windows(3).filter_map(|around| {
        let (before, after) = (kept(&around[0]), kept(&around[2]));
        let (old, new) = (around[1].old_range(), around[1].new_range());
        let is_alteration = before.min(after) > 0
            && before.max(after) >= 2 * FEWEST_KEPT_AROUND
            && old.len().max(new.len()) <= LONGEST_CHANGE;
        let widened = |start: usize, words: Range<usize>| {
            start + words.start - before.min(FEWEST_KEPT_AROUND)..start + words.end + after.min(FEWEST_KEPT_AROUND)
        };
        is_alteration.then(|| (widened(in_a.start, old), widened(in_b.start, new)))
    });
    altered
        .filter(|(ours, theirs)| !is_house_style(a.slice(a.span_of(ours.clone())), b.slice(b.span_of(theirs.clone()))))
        .collect()
}

/// A marked cut or insertion, or the same words spelled another way.
pub(crate) fn is_house_style(a: &str, b: &str) -> bool {
    const SPELLINGS: [(&str, &str); 12] = [
        ("n't", " not"),
        ("'re", " are"),
        ("'ve", " have"),
        ("'ll", " will"),
        ("'m", " am"),
        ("'s", " is"),
        ("%", " percent"),
        ("our", "or"),
        ("iz", "is"),
        ("tre", "ter"),
        ("nce", "nse"),
        ("mme", "m"),
    ];
    let letters = |words: &str| {
        let plain = SPELLINGS
            .iter()
            .fold(crate::text::fold(words).into_owned(), |words, (one, other)| words.replace(one, other));
        let mut letters: Vec<char> = plain.chars().filter(|c| c.is_alphanumeric()).collect();
        letters.dedup_by(|a, b| a == b && a.is_alphabetic());
        letters
    };
    let is_marked = |words: &str| {
        words.contains(['[', ']', '(', ')', '…', '*'])
            || words.contains("..")
            || words.contains("--")
            || words.contains(". .")
    };
    is_marked(a) || is_marked(b) || letters(a) == letters(b) || are_spellings(a, b)
}

/// Whether the words that differ are only the same number, an abbreviation, or a name spelled another way.
fn are_spellings(a: &str, b: &str) -> bool {
    let [a, b] =
        [a, b].map(|words| words.split([' ', '-']).map(|word| word.trim_matches(|c: char| !c.is_alphanumeric())));
    let are_one = |(a, b): (&str, &str)| {
        let value = |word: &str| numeral(&word.to_lowercase()).or_else(|| word.parse().ok());
        let are_names = [a, b].iter().all(|word| word.starts_with(char::is_uppercase));
        let opens_alike = a.chars().take(2).eq(b.chars().take(2));
        a.eq_ignore_ascii_case(b)
            || value(a).is_some_and(|number| value(b) == Some(number))
            || (are_names && opens_alike)
    };
    a.clone().count() == b.clone().count() && a.zip(b).all(are_one)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn house_style_is_no_change() {
        assert!(is_house_style("we can't honour it", "we cannot honor it"));
        assert!(is_house_style("told him to", "told [the mayor] to"));
        assert!(is_house_style("ten men on Sept. 11", "10 men on September 11"));
        assert!(!is_house_style("it may need repairs", "it will need repairs"));
        assert!(!is_house_style("all 100 bolts", "all 1000 bolts"));
    }
}
