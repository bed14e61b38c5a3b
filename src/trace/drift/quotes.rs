//! Words that differ inside quotation marks.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::change::Change;
use super::direction::Direction;
use crate::annotate::SPEECH;
use crate::findings::{DriftKind, Naming, Statement};
use crate::text::{WordList, fold, numeral};
use crate::trace::lineage::{Lineage, SharedQuotation};
use crate::trace::prose::{Prose, Word, hash_of};
use crate::trace::voices::names::resemble;

static SLIGHT_WORDS: WordList = WordList::new(SPEECH, "slight words");

/// More words than this that differ in a row are another part of what was said, and not an alteration.
const LONGEST_CHANGE: usize = 4;
const FEWEST_KEPT_AROUND: usize = 2;
const LONGEST_QUOTATION: usize = 300;
/// Of the shorter sentence's words, in number and in share.
const FEWEST_KEPT: usize = 7;
const LEAST_KEPT: f32 = 0.8;
/// So many unchanged words around a change are one utterance, wherever its sentences end.
const SURELY_ONE: usize = 16;

pub(super) fn find(articles: &[Prose], lineage: &Lineage, direction: &Direction) -> Vec<Change> {
    let mut texts_with: FxHashMap<u64, FxHashSet<usize>> = FxHashMap::default();
    for (article, prose) in articles.iter().enumerate() {
        for run in prose.quotations.iter().flat_map(|words| prose.words[words.clone()].windows(3)) {
            texts_with.entry(hash_of(run)).or_default().insert(lineage.original[article]);
        }
    }
    let support = |article: usize, words: &Range<usize>| {
        let runs = articles[article].words[words.clone()].windows(3);
        runs.map(|run| texts_with.get(&hash_of(run)).map_or(0, FxHashSet::len)).min().unwrap_or(0)
    };

    let mut changes = Vec::new();
    for shared in &lineage.quotations {
        let [a, b] = [shared.this, shared.other]
            .map(|(article, number)| (&articles[article], articles[article].quotations[number].clone()));
        let differences = if has_two_speakers(articles, shared) { Vec::new() } else { differences(a, b) };
        for is_swapped in [false, true] {
            let [now, was] = if is_swapped { [shared.other.0, shared.this.0] } else { [shared.this.0, shared.other.0] };
            let sides = differences.iter().map(|(a, b)| if is_swapped { (b, a) } else { (a, b) });
            let made = sides
                .filter(|(ours, theirs)| direction.is_the_change(now, was, [support(now, ours), support(was, theirs)]));
            let [ours, theirs] = [now, was].map(|article| &articles[article]);
            let each = made.map(|(a, b)| Change {
                kind: DriftKind::Quote,
                now: (now, ours.span_of(a.clone())),
                was: (was, theirs.span_of(b.clone())),
                is_slight: is_slight((ours, a), (theirs, b)),
            });
            // One utterance is one finding, however many of its words differ.
            changes.extend(each.reduce(|first, next| Change {
                now: (now, first.now.1.join(next.now.1)),
                was: (was, first.was.1.join(next.was.1)),
                is_slight: first.is_slight && next.is_slight,
                ..first
            }));
        }
    }
    changes
}

fn has_two_speakers(articles: &[Prose], shared: &SharedQuotation) -> bool {
    let speaker = |(article, quotation): (usize, usize)| {
        let prose = &articles[article];
        let Statement { speaker, source, .. } = &prose.annotated.statements[prose.quoting_statement(quotation)?];
        let is_outright = |name: &str| source.iter().any(|&words| resemble(prose.slice(words), name));
        speaker.name.as_deref().filter(|name| speaker.naming == Naming::Named && is_outright(name))
    };
    speaker(shared.this).zip(speaker(shared.other)).is_some_and(|(a, b)| !resemble(a, b))
}

fn is_slight(a: (&Prose, &Range<usize>), b: (&Prose, &Range<usize>)) -> bool {
    [(a, b), (b, a)].iter().all(|&((prose, words), (other, theirs))| {
        let is_shared = |word: &&Word| other.words[theirs.clone()].iter().any(|it| it.term.key == word.term.key);
        let mut own = prose.words[words.clone()].iter().filter(|word| !is_shared(word));
        own.all(|word| SLIGHT_WORDS.contains(&fold(prose.slice(word.span))))
    })
}

/// Whether the quoted sentences around some words are, but for a few, the same. People repeat themselves in other words.
fn is_one_utterance(a: (&Prose, &Range<usize>), b: (&Prose, &Range<usize>), unbroken: usize) -> bool {
    let [ours, theirs] = [a, b].map(|(prose, words)| {
        let sentence = |at: usize| prose.sentence_at(prose.words[at].span.start).map_or(at..at, |it| it.words.clone());
        let around = &prose.words[sentence(words.start).start..sentence(words.end - 1).end];
        around.iter().filter(|it| it.is_quoted).take(LONGEST_QUOTATION).map(|it| it.spelling).collect::<Vec<_>>()
    });
    let kept: usize = capture_diff_slices(Algorithm::Myers, &ours, &theirs).iter().map(kept).sum();
    let has_too = |(prose, _): (&Prose, _), (other, words): (&Prose, &Range<usize>)| {
        let wanted = hash_of(&other.words[words.clone()]);
        prose.words.windows(words.len()).any(|run| hash_of(run) == wanted)
    };
    let is_mostly_kept = kept >= FEWEST_KEPT && kept as f32 >= LEAST_KEPT * ours.len().min(theirs.len()) as f32;
    (is_mostly_kept || unbroken >= SURELY_ONE) && !has_too(a, b) && !has_too(b, a)
}

fn kept(step: &DiffOp) -> usize {
    if matches!(step, DiffOp::Equal { .. }) { step.old_range().len() } else { 0 }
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
    let altered = steps.windows(3).filter_map(|around| {
        let (before, after) = (kept(&around[0]), kept(&around[2]));
        let (old, new) = (around[1].old_range(), around[1].new_range());
        let is_alteration = before.min(after) > 0
            && before.max(after) >= 2 * FEWEST_KEPT_AROUND
            && old.len().max(new.len()) <= LONGEST_CHANGE;
        let widened = |start: usize, words: Range<usize>| {
            start + words.start - before.min(FEWEST_KEPT_AROUND)..start + words.end + after.min(FEWEST_KEPT_AROUND)
        };
        is_alteration.then(|| (widened(in_a.start, old), widened(in_b.start, new), before + after))
    });
    altered
        .filter(|(ours, theirs, _)| {
            !is_house_style(a.slice(a.span_of(ours.clone())), b.slice(b.span_of(theirs.clone())))
        })
        .filter(|(ours, theirs, unbroken)| is_one_utterance((a, ours), (b, theirs), *unbroken))
        .map(|(ours, theirs, _)| (ours, theirs))
        .collect()
}

/// A marked cut or insertion, or the same words spelled another way.
pub(crate) fn is_house_style(a: &str, b: &str) -> bool {
    const SPELLINGS: [(&str, &str); 18] = [
        ("gonna", "going to"),
        ("wanna", "want to"),
        ("'em", "them"),
        ("no. 1", "number one"),
        ("okay", "ok"),
        ("ae", "e"),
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
        let plain = SPELLINGS.iter().fold(fold(words).into_owned(), |words, (one, other)| words.replace(one, other));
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
