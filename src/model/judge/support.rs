//! The judge's second question: whether some evidence bears out a sentence. Only the upper layers are its own.

use std::sync::LazyLock;

use super::pieces::{CLOSE, OPEN, pieces};
use super::scores::{STEPS, Scores};
use super::weights::{LAYERS, PIECE_TABLE};
use crate::model::network::{MOST_PIECES, Network};
use crate::model::words::Input;

// The layout is that of `training/judge/support.py`.
const MOST_IN_SENTENCE: usize = 90;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    Network::deberta(&[LAYERS, include_bytes!("../../../model/judge/support.safetensors")], PIECE_TABLE)
});

/// A sentence, and what is to bear it out.
pub(crate) struct Trial<'a> {
    pub(crate) evidence: &'a str,
    pub(crate) sentence: &'a str,
}

/// The chances that the evidence contradicts and supports the sentence. The rest is that it does neither.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    pub(crate) contradicts: f32,
    pub(crate) supports: f32,
}

impl From<Scores> for Support {
    fn from(scores: Scores) -> Self {
        let [contradicts, supports, neither] = [0, 1, 2].map(|at| libm::expf(f32::from(scores.0[at]) / STEPS));
        let all = contradicts + supports + neither;
        Support { contradicts: contradicts / all, supports: supports / all }
    }
}

/// As [`Scores`], so that it is kept as they are. Works on the calling thread.
pub(crate) fn support(trial: &Trial) -> Scores {
    let sentence = pieces(trial.sentence);
    let tail = [&[CLOSE], &sentence[..sentence.len().min(MOST_IN_SENTENCE)], &[CLOSE]].concat();
    let head = std::iter::once(OPEN).chain(pieces(trial.evidence)).take(MOST_PIECES - tail.len());
    let input = Input { pieces: head.chain(tail).collect(), shapes: Vec::new(), firsts: Vec::new() };
    let rows = NETWORK.run(&[input]);
    Scores(std::array::from_fn(|at| rows[0].row(0).get(at).map_or(0, |score| (score * STEPS).round() as i8)))
}

#[test]
fn the_chances_are_close_to_pytorchs() {
    #[derive(serde::Deserialize)]
    struct Reference {
        evidence: String,
        sentence: String,
        chances: [f32; 3],
    }
    let references = include_str!("../../../model/judge/support-reference.json");
    for Reference { evidence, sentence, chances } in serde_json::from_str::<Vec<_>>(references).unwrap() {
        let found = Support::from(support(&Trial { evidence: &evidence, sentence: &sentence }));
        let error = (found.contradicts - chances[0]).abs().max((found.supports - chances[1]).abs());
        assert!(error < 0.1, "{sentence}: {found:?} for {chances:?}");
    }
}
