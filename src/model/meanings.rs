//! Turns a passage into a vector, so that passages about one claim point the same way.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::network::{Network, WIDTH};
use super::words::{Input, split};

/// The rest of a passage is not read: its opening says what it is about.
const MOST_WORDS: usize = 48;
const MOST_PIECES: usize = 190;
const PASSAGES_PER_TASK: usize = 32;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::load(include_bytes!("../../model/meanings.onnx")));

/// A vector of length one, or zero.
#[derive(Clone)]
pub(crate) struct Meaning([f32; WIDTH]);

impl Meaning {
    /// The direction of a weighted sum.
    pub(crate) fn blend<'a>(parts: impl IntoIterator<Item = (f32, &'a Meaning)>) -> Self {
        Self::of_sum(parts.into_iter().map(|(weight, part)| (weight, &part.0[..])))
    }

    fn of_sum<'a>(parts: impl Iterator<Item = (f32, &'a [f32])>) -> Self {
        let mut sum = Meaning([0.0; WIDTH]);
        for (weight, part) in parts {
            sum.0.iter_mut().zip(part).for_each(|(total, value)| *total += weight * value);
        }
        let length = sum.likeness(&sum).sqrt().max(f32::MIN_POSITIVE);
        Meaning(sum.0.map(|value| value / length))
    }

    /// The cosine.
    pub(crate) fn likeness(&self, other: &Meaning) -> f32 {
        // Sixteen running sums let the compiler use vectors without changing the order of the additions.
        let mut sums = [0.0; 16];
        for (ours, theirs) in self.0.as_chunks::<16>().0.iter().zip(other.0.as_chunks::<16>().0) {
            sums = std::array::from_fn(|lane| sums[lane] + ours[lane] * theirs[lane]);
        }
        sums.iter().sum()
    }

    pub(super) fn values(&self) -> &[f32] {
        &self.0
    }
}

pub(crate) fn meanings(passages: &[&str]) -> Vec<Meaning> {
    let encode = |batch: &[&str]| {
        let inputs: Vec<Input> = batch.iter().map(|passage| opening(passage)).collect();
        let pooled = NETWORK.run(&inputs).into_iter().zip(inputs);
        pooled.map(|(rows, input)| Meaning::of_sum((0..input.pieces.len()).map(|piece| (1.0, rows.row(piece)))))
    };
    passages.par_chunks(PASSAGES_PER_TASK).flat_map_iter(encode).collect()
}

fn opening(passage: &str) -> Input {
    let mut words = split(&passage[..passage.floor_char_boundary(MOST_WORDS * 20)]);
    words.truncate(MOST_WORDS);
    while words.iter().map(|word| word.pieces.len()).sum::<usize>() > MOST_PIECES {
        words.pop();
    }
    Input::new(&words)
}
