//! Marks the sources, cues and contents of statements, and names, in one pass.

use std::ops::Range;
use std::sync::LazyLock;

use rayon::prelude::*;

use super::network::Network;
use super::vocabulary::PIECE_TABLE;
use super::words::{Input, Word, split, windows};

/// Tag 0 is outside; kind `k` begins with tag `1 + 2k` and continues with tag `2 + 2k`.
const TAGS: usize = 7;
/// Small enough that one long article still keeps every core busy.
const WINDOWS_PER_TASK: usize = 5;

type Transitions = [[f32; TAGS]; TAGS];

/// A word's scores: its role tags, its cue being earlier or later, its name tags.
type Scores = [f32; TAGS + 2 + TAGS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Source,
    Cue,
    Content,
}

/// Words that play one role in a statement.
#[derive(Clone, Debug)]
pub(crate) struct Part {
    pub(crate) bytes: Range<usize>,
    pub(crate) role: Role,
    /// Whether the cue that this source or content belongs to comes after it.
    pub(crate) cue_follows: bool,
}

/// How likely a word is to play each role, taken by itself.
#[derive(Debug)]
pub(crate) struct Chances {
    /// Its first byte.
    pub(crate) at: usize,
    of_roles: [f32; 3],
}

#[derive(Debug, Default)]
pub(crate) struct Tags {
    pub(crate) parts: Vec<Part>,
    pub(crate) chances: Vec<Chances>,
    /// Each with 0 for a person, 1 for an organisation or 2 for a place.
    pub(crate) names: Vec<(Range<usize>, usize)>,
}

struct Tagger {
    network: Network,
    roles: Transitions,
    names: Transitions,
}

static TAGGER: LazyLock<Tagger> = LazyLock::new(|| {
    let network = Network::minilm(include_bytes!("../../model/tagger.onnx"), PIECE_TABLE);
    let transitions = |key| {
        let json = network.metadata(key).expect("the tagger carries its transitions");
        serde_json::from_str(json).expect("transitions are a square of numbers")
    };
    Tagger { roles: transitions("role_transitions"), names: transitions("name_transitions"), network }
});

pub(crate) fn tag(text: &str) -> Tags {
    TAGGER.tag(text)
}

impl Tagger {
    fn tag(&self, text: &str) -> Tags {
        let words = split(text);
        let windows: Vec<&[Word]> = windows(&words).collect();
        let scores: Vec<Scores> =
            windows.par_chunks(WINDOWS_PER_TASK).flat_map_iter(|batch| self.score(batch)).collect();
        let bytes = |run: &Range<usize>| words[run.start].bytes.start..words[run.end - 1].bytes.end;

        let parts = best_runs(&words, scores.iter().map(|row| &row[..TAGS]), &self.roles).map(|(run, kind)| Part {
            bytes: bytes(&run),
            role: [Role::Source, Role::Cue, Role::Content][kind],
            cue_follows: scores[run].iter().map(|row| row[TAGS + 1] - row[TAGS]).sum::<f32>() > 0.0,
        });
        let names = best_runs(&words, scores.iter().map(|row| &row[TAGS + 2..]), &self.names);
        let chances = words.iter().zip(&scores).map(|(word, row)| Chances::new(word, &row[..TAGS])).collect();
        Tags { parts: parts.collect(), chances, names: names.map(|(run, kind)| (bytes(&run), kind)).collect() }
    }

    fn score(&self, windows: &[&[Word]]) -> Vec<Scores> {
        let inputs: Vec<Input> = windows.iter().map(|window| Input::new(window)).collect();
        let outputs = self.network.run(&inputs);
        let rows =
            inputs.iter().zip(&outputs).flat_map(|(input, rows)| input.firsts.iter().map(|&piece| rows.row(piece)));
        rows.map(|row| std::array::from_fn(|column| row[column])).collect()
    }
}

impl Chances {
    fn new(word: &Word, scores: &[f32]) -> Self {
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; TAGS] = std::array::from_fn(|tag| libm::expf(scores[tag] - highest));
        let total: f32 = odds.iter().sum();
        let of_roles = std::array::from_fn(|kind| (odds[1 + 2 * kind] + odds[2 + 2 * kind]) / total);
        Chances { at: word.bytes.start, of_roles }
    }

    pub(crate) fn of(&self, role: Role) -> f32 {
        self.of_roles[role as usize]
    }

    /// That of its likeliest reading, which may be to play no role.
    pub(crate) fn highest(&self) -> f32 {
        self.of_roles.into_iter().fold(1.0 - self.of_roles.iter().sum::<f32>(), f32::max)
    }
}

/// The runs of words, each with its kind, in the likeliest sequence of tags (Viterbi). None crosses a line's end.
fn best_runs<'a>(
    words: &[Word],
    scores: impl Iterator<Item = &'a [f32]>,
    transitions: &Transitions,
) -> impl Iterator<Item = (Range<usize>, usize)> {
    let continues = |tag: usize| tag > 0 && tag.is_multiple_of(2);
    let best_of = |totals: [f32; TAGS]| (0..TAGS).max_by(|&a, &b| totals[a].total_cmp(&totals[b])).unwrap_or(0);

    let mut totals = [0.0; TAGS];
    let mut came_from: Vec<[usize; TAGS]> = Vec::with_capacity(words.len());
    for (word, scores) in words.iter().zip(scores) {
        let from: [usize; TAGS] =
            std::array::from_fn(|to| best_of(std::array::from_fn(|at| totals[at] + transitions[at][to])));
        // Measured from the best so far, totals keep their precision however long the text is.
        let best = totals[best_of(totals)];
        totals = std::array::from_fn(|to| match word.opens_line && continues(to) {
            true => f32::NEG_INFINITY,
            false => totals[from[to]] - best + transitions[from[to]][to] + scores[to],
        });
        came_from.push(from);
    }

    let mut runs = Vec::new();
    let (mut tag, mut end) = (best_of(totals), words.len());
    for (word, from) in came_from.iter().enumerate().rev() {
        if !continues(tag) {
            runs.extend((tag > 0).then_some((word..end, tag / 2)));
            end = word;
        }
        tag = from[tag];
    }
    runs.into_iter().rev()
}
