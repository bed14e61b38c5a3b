//! Looks for a run of words in the sources, as it is or nearly so.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use super::alignment::nearest_stretch;
use super::finding::Difference;
use super::lexicon::DRAFTS;
use super::sources::{Place, Sources};
use crate::text::{Patterns, Span, quantities};
use crate::trace::is_house_style;
use crate::trace::prose::{Prose, Word};

static NOISES: Patterns = Patterns::new(DRAFTS, "noises");
static ASIDES: Patterns = Patterns::new(DRAFTS, "asides");

/// A run is looked for around this many of its rarest words...
const ANCHORS: usize = 8;
/// ...at this many places at most.
const MOST_TRIED: usize = 100;
/// How many words a source may have more than the run.
const SLACK: usize = 12;
const FEWEST_KEPT_WORDS: usize = 3;
/// A mark of a cut or an insertion in a source accounts for this many of the draft's words at most.
const MOST_EXCUSED_WORDS: usize = 3;

pub(super) struct Concordance<'a> {
    strands: Vec<Strand<'a>>,
    /// For each spelling, the strands and positions that it stands at.
    positions: FxHashMap<u64, Vec<(usize, usize)>>,
}

/// An article's words, or only the quoted ones: "he said" may stand in the middle of what a draft quotes whole.
struct Strand<'a> {
    prose: &'a Prose<'a>,
    words: Vec<Word>,
}

/// A source's version of a run of words.
pub(super) struct Version<'a> {
    pub(super) place: Place<'a>,
    pub(super) is_quoted: bool,
    pub(super) differences: Vec<Difference>,
}

impl<'a> Concordance<'a> {
    pub(super) fn new(sources: &'a Sources<'a>) -> Self {
        let quoted = sources.articles.iter().map(|prose| {
            let words = prose.words.iter().filter(|word| word.is_quoted);
            Strand { prose, words: words.copied().collect() }
        });
        let whole = sources.articles.iter().map(|prose| Strand { prose, words: prose.words.clone() });
        let strands: Vec<Strand> = quoted.chain(whole).collect();
        let mut positions: FxHashMap<u64, Vec<(usize, usize)>> = FxHashMap::default();
        for (number, strand) in strands.iter().enumerate() {
            for (at, word) in strand.words.iter().enumerate() {
                positions.entry(word.spelling).or_default().push((number, at));
            }
        }
        Concordance { strands, positions }
    }

    /// The places that have these words of the draft as they are, or else those that come nearest, if any is near.
    pub(super) fn versions(&self, draft: &Prose, run: &[Word]) -> Vec<Version<'a>> {
        let exact = self.exact(run);
        if !exact.is_empty() {
            return exact;
        }
        let mut found: Vec<(usize, Version)> = Vec::new();
        for (strand, start) in self.likely_starts(run) {
            let Strand { prose, words } = &self.strands[strand];
            let window = &words[start.saturating_sub(SLACK)..(start + run.len() + SLACK).min(words.len())];
            let (stretch, edits) = nearest_stretch(run, window);
            if !stretch.is_empty() && 2 * edits <= run.len() + 1 {
                let version = Version::compare(draft, run, prose, &window[stretch]);
                found.extend(version.map(|version| (if version.differences.is_empty() { 0 } else { edits }, version)));
            }
        }
        let fewest = found.iter().map(|&(edits, _)| edits).min();
        found.into_iter().filter(|&(edits, _)| Some(edits) == fewest).map(|(_, version)| version).collect()
    }

    fn positions_of(&self, word: &Word) -> &[(usize, usize)] {
        self.positions.get(&word.spelling).map_or(&[], Vec::as_slice)
    }

    fn exact(&self, run: &[Word]) -> Vec<Version<'a>> {
        let Some((offset, rarest)) = run.iter().enumerate().min_by_key(|(_, word)| self.positions_of(word).len())
        else {
            return Vec::new();
        };
        let found = self.positions_of(rarest).iter().filter_map(|&(strand, at)| {
            let Strand { prose, words } = &self.strands[strand];
            let theirs = words.get(at.checked_sub(offset)?..)?.get(..run.len())?;
            let is_same = theirs.iter().zip(run).all(|(a, b)| a.spelling == b.spelling);
            is_same.then(|| Version::new(prose, theirs, Vec::new()))
        });
        found.take(MOST_TRIED).collect()
    }

    /// Where the run would start, going by each of its rarest words. Those that most words agree on come first.
    fn likely_starts(&self, run: &[Word]) -> Vec<(usize, usize)> {
        let mut anchors: Vec<_> = run.iter().map(|word| self.positions_of(word)).enumerate().collect();
        anchors.retain(|(_, positions)| !positions.is_empty());
        anchors.sort_by_key(|(_, positions)| positions.len());
        let mut votes: FxHashMap<(usize, usize), usize> = FxHashMap::default();
        for (offset, positions) in anchors.into_iter().take(ANCHORS) {
            for &(strand, at) in positions {
                *votes.entry((strand, at.saturating_sub(offset))).or_default() += 1;
            }
        }
        let mut starts: Vec<_> = votes.into_iter().collect();
        starts.sort_unstable_by_key(|&(start, votes)| (Reverse(votes), start));
        starts.into_iter().take(MOST_TRIED).map(|(start, _)| start).collect()
    }
}

impl<'a> Version<'a> {
    fn new(prose: &'a Prose<'a>, words: &[Word], differences: Vec<Difference>) -> Self {
        let place = Place { prose, span: span_of(words, 0..words.len()) };
        Version { place, is_quoted: words.iter().any(|word| word.is_quoted), differences }
    }

    /// `None` if the two have too little in common to be versions of each other.
    fn compare(draft: &Prose, ours: &[Word], prose: &'a Prose<'a>, theirs: &[Word]) -> Option<Self> {
        let spellings = |words: &[Word]| words.iter().map(|word| word.spelling).collect::<Vec<_>>();
        let steps = capture_diff_slices(Algorithm::Myers, &spellings(ours), &spellings(theirs));
        let (kept, changed): (Vec<DiffOp>, Vec<DiffOp>) =
            steps.into_iter().partition(|step| matches!(step, DiffOp::Equal { .. }));
        let is_alteration = |step: &&DiffOp| {
            let around = |words: &[Word], at: Range<usize>| {
                span_of(words, at.start.saturating_sub(1)..(at.end + 1).min(words.len()))
            };
            let [a, b] = [draft.slice(around(ours, step.old_range())), prose.slice(around(theirs, step.new_range()))];
            let is_one_for_one = step.old_range().len() == 1 && step.new_range().len() == 1;
            let is_excused = step.old_range().len() <= MOST_EXCUSED_WORDS && is_house_style(a, b);
            let is_filler = step.old_range().is_empty() && is_filler(prose, theirs, step.new_range());
            !(is_excused || is_filler || is_one_for_one && is_figure_spelled_out(a, b))
        };
        let differences = changed.iter().filter(is_alteration).map(|step| Difference {
            draft: span_of(ours, step.old_range()),
            source: span_of(theirs, step.new_range()),
        });
        let differences: Vec<Difference> = differences.collect();
        let kept_words: usize = kept.iter().map(|step| step.old_range().len()).sum();
        let is_same_but_for_style = differences.is_empty() && kept_words > 0;
        (kept_words >= FEWEST_KEPT_WORDS || is_same_but_for_style).then(|| Version::new(prose, theirs, differences))
    }
}

/// Whether some words are an "um", a "you know" that commas set off, or a stammer.
fn is_filler(prose: &Prose, words: &[Word], at: Range<usize>) -> bool {
    let spellings = |at: Range<usize>| words.get(at).map(|it| it.iter().map(|word| word.spelling).collect::<Vec<_>>());
    let mut neighbours = at.start.checked_sub(at.len()).into_iter().chain([at.end]);
    let is_repeat = neighbours.any(|start| spellings(start..start + at.len()) == spellings(at.clone()));
    let span = span_of(words, at);
    let is_set_off = prose.slice(Span { start: span.end, end: span.end + 1 }) == ",";
    let fillers = if is_set_off { &ASIDES } else { &NOISES };
    is_repeat || !NOISES.replace_all(&fillers.replace_all(prose.slice(span), ""), "").contains(char::is_alphanumeric)
}

/// "14 bolts" and "fourteen bolts".
fn is_figure_spelled_out(a: &str, b: &str) -> bool {
    let [ours, theirs] = [a, b].map(|words| quantities(words, 0..words.len()));
    a.contains(char::is_numeric) != b.contains(char::is_numeric)
        && ours.first().zip(theirs.first()).is_some_and(|(ours, theirs)| ours.agrees_with(theirs))
}

/// The span of some of the words. For none of them, the empty span where they would stand.
fn span_of(words: &[Word], at: Range<usize>) -> Span {
    let gap = words.get(at.start).map_or(words.last().map_or(0, |last| last.span.end), |next| next.span.start);
    words[at].iter().map(|word| word.span).reduce(Span::join).unwrap_or(Span { start: gap, end: gap })
}
