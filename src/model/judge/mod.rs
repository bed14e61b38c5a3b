//! The judge: what each sentence of a window says of a claim, and how its source would know.

mod pieces;
mod scores;
mod support;
#[cfg(test)]
mod tests;
mod weights;

use std::sync::LazyLock;

pub(crate) use scores::{Output, Scores};
pub(crate) use support::{Support, Trial, support};

use super::network::{MOST_PIECES, Network, Rows};
use super::words::Input;
use pieces::{CLOSE, OPEN, pieces};
use scores::STEPS;
use weights::{LAYERS, PIECE_TABLE};

// The layout of a window is that of `training/judge/pieces.py`.
const MOST_IN_CONTEXT: usize = 40;
const MOST_IN_CLAIM: usize = 60;

static NETWORK: LazyLock<Network> = LazyLock::new(|| Network::deberta(&[LAYERS], PIECE_TABLE));

/// A claim, and some sentences in a row to hold against it.
pub(crate) struct Query<'a> {
    pub(crate) claim: &'a str,
    /// The article's first sentence.
    pub(crate) lead: &'a str,
    /// The sentence or headline before them.
    pub(crate) before: &'a str,
    pub(crate) sentences: Vec<&'a str>,
}

/// For each query, the scores of its sentences. Works on the calling thread.
pub(crate) fn judge(queries: &[&Query]) -> Vec<Vec<Scores>> {
    let (inputs, bounds): (Vec<Input>, Vec<Vec<usize>>) = queries.iter().map(|query| query.laid_out()).unzip();
    let scores =
        |(rows, bounds): (Rows, Vec<usize>)| bounds.windows(2).map(|ends| mean(&rows, ends[0], ends[1])).collect();
    NETWORK.run(&inputs).into_iter().zip(bounds).map(scores).collect()
}

impl Query<'_> {
    /// The pieces, and the bounds of the sentences among them. What does not fit is cut from the last sentences.
    fn laid_out(&self) -> (Input, Vec<usize>) {
        let (lead, before, claim) = (pieces(self.lead), pieces(self.before), pieces(self.claim));
        let lead = &lead[..lead.len().min(MOST_IN_CONTEXT)];
        let mut all = [&[OPEN], lead, &[CLOSE], &before[before.len().saturating_sub(MOST_IN_CONTEXT)..]].concat();
        let tail = [&[CLOSE], &claim[..claim.len().min(MOST_IN_CLAIM)], &[CLOSE]].concat();
        let mut bounds = vec![all.len()];
        for sentence in &self.sentences {
            all.extend(pieces(sentence));
            all.truncate(MOST_PIECES - tail.len());
            bounds.push(all.len());
        }
        all.extend(tail);
        (Input { pieces: all, shapes: Vec::new(), firsts: Vec::new() }, bounds)
    }
}

fn mean(rows: &Rows, start: usize, end: usize) -> Scores {
    let of = |output: usize| (start..end).map(|piece| rows.row(piece)[output]).sum::<f32>() / (end - start) as f32;
    if start == end {
        Scores::NOTHING
    } else {
        Scores(std::array::from_fn(|output| (of(output) * STEPS).round() as i8))
    }
}
