//! Runs an int8 encoder, MiniLM or DeBERTa, on the calling thread.
//!
//! The pieces of all windows are laid end to end and cut into blocks, with one piece in each lane of a vector. Sums
//! over features thus never cross lanes, and a window's result is the same to the bit whatever else is in the batch,
//! and whichever instructions the processor has.

#[cfg(target_arch = "aarch64")]
mod arm;
mod attention;
mod block;
mod distances;
mod kernel;
mod lanes;
mod layer;
mod projections;
#[cfg(test)]
mod tests;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

pub(super) use distances::MOST_PIECES;

use super::words::Input;
use block::{Block, WIDTH, row_of};
use kernel::{Kernel, Portable};
use lanes::{LANES, Lanes};
use layer::{Layer, Norm, Scratch};

/// The most pieces that go through the layers together: enough to waste few lanes, few enough to stay in cache.
const STACK_PIECES: usize = 1024;
const MOST_OUTPUTS: usize = 32;

thread_local! {
    // Up to 6 MB, kept between runs. Fresh pages are slow to touch, and aligned blocks fragment the heap.
    static STATES: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) };
    static SCRATCH: RefCell<Scratch> = RefCell::new(Scratch::new());
}

/// Evaluates an expression with the best kernel that this processor has.
macro_rules! with_best_kernel {
    ($kernel:ident => $value:expr) => {
        'found: {
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) = x86::Avx512::detect().filter(|_| is_allowed("avx512")) {
                break 'found $value;
            } else if let Some($kernel) = x86::AvxVnni::detect().filter(|_| is_allowed("avxvnni")) {
                break 'found $value;
            } else if let Some($kernel) = x86::Avx2::detect().filter(|_| is_allowed("avx2")) {
                break 'found $value;
            }
            #[cfg(target_arch = "aarch64")]
            if let Some($kernel) = arm::Neon::detect().filter(|_| is_allowed("neon")) {
                break 'found $value;
            }
            let $kernel = Portable;
            $value
        }
    };
}

/// A benchmark names one kernel in `FIRSTHAND_KERNEL`, to measure a lesser processor on a better one.
fn is_allowed(kernel: &str) -> bool {
    static ONLY: LazyLock<Option<String>> = LazyLock::new(|| std::env::var("FIRSTHAND_KERNEL").ok());
    ONLY.as_ref().is_none_or(|only| only == kernel)
}

pub(super) struct Network {
    /// Word piece embeddings as signed bytes.
    piece_table: &'static [u8],
    piece_scales: Vec<f32>,
    /// Both empty where the layers attend by distance.
    shapes: Vec<f32>,
    positions: Vec<f32>,
    norm: Norm,
    layers: Vec<Layer>,
    head: Option<Head>,
    metadata: HashMap<String, String>,
}

enum Head {
    OnEachPiece(Dense),
    /// A hidden layer, and the outputs for the whole window.
    OnFirstPiece([Dense; 2]),
}

struct Dense {
    weight: Vec<f32>,
    bias: Vec<f32>,
}

/// A network's outputs for one window.
pub(super) struct Rows {
    values: Vec<f32>,
    width: usize,
}

impl Rows {
    pub(super) fn row(&self, piece: usize) -> &[f32] {
        &self.values[piece * self.width..][..self.width]
    }
}

impl Network {
    pub(super) fn metadata(&self, key: &str) -> Option<&str> {
        self.metadata.get(key).map(String::as_str)
    }

    /// Work is done in blocks of 32 pieces, so short windows are best given many at a time.
    pub(super) fn run(&self, windows: &[Input]) -> Vec<Rows> {
        with_best_kernel!(kernel => self.run_with(kernel, windows))
    }

    fn learn_distances(&mut self, rows: &[f32]) {
        let embedded = distances::in_blocks(rows);
        for layer in &mut self.layers {
            SCRATCH.with_borrow_mut(|scratch| {
                with_best_kernel!(kernel => layer.learn_distances(kernel, &embedded, scratch));
            });
        }
    }

    fn run_with(&self, kernel: impl Kernel, windows: &[Input]) -> Vec<Rows> {
        let (mut results, mut states) = (Vec::with_capacity(windows.len()), STATES.take());
        while results.len() < windows.len() {
            let rest = &windows[results.len()..];
            let places = stack(rest);
            states.clear();
            states.resize(places.last().map_or(0, |last| last.end.div_ceil(LANES)), [Lanes::ZERO; WIDTH]);
            for (window, place) in rest.iter().zip(&places) {
                self.embed(window, place.start, &mut states);
            }
            for state in &mut states {
                self.norm.apply(kernel, state);
            }
            for layer in &self.layers {
                SCRATCH.with_borrow_mut(|scratch| layer.apply(kernel, &mut states, &places, scratch));
            }
            if let Some(Head::OnEachPiece(head)) = &self.head {
                states.iter_mut().for_each(|state| head.apply(state));
            }
            results.extend(places.into_iter().map(|place| self.rows(&states, place)));
        }
        STATES.set(states);
        results
    }

    fn embed(&self, window: &Input, start: usize, states: &mut [Block]) {
        for (position, &piece) in window.pieces.iter().enumerate() {
            let (bytes, scale) = (row_of(self.piece_table, piece as usize), self.piece_scales[piece as usize]);
            let (shape, order) = window.shapes.get(position).map_or((&[0.0; WIDTH], &[0.0; WIDTH]), |&shape| {
                (row_of(&self.shapes, shape as usize), row_of(&self.positions, position))
            });
            let (block, lane) = ((start + position) / LANES, (start + position) % LANES);
            for (i, feature) in states[block].iter_mut().enumerate() {
                feature.0[lane] = f32::from(bytes[i].cast_signed()) * scale + shape[i] + order[i];
            }
        }
    }

    fn rows(&self, states: &[Block], place: Range<usize>) -> Rows {
        let width = match &self.head {
            None => WIDTH,
            Some(Head::OnEachPiece(head)) => head.bias.len(),
            Some(Head::OnFirstPiece([hidden, outputs])) => {
                let first = states[place.start / LANES].iter().map(|feature| feature.0[place.start % LANES]);
                let gelu = |x: f32| 0.5 * x * (1.0 + libm::erff(x * std::f32::consts::FRAC_1_SQRT_2));
                let hidden: Vec<f32> = hidden.of(&first.collect::<Vec<_>>()).map(gelu).collect();
                return Rows { values: outputs.of(&hidden).collect(), width: outputs.bias.len() };
            }
        };
        let mut values = Vec::with_capacity(place.len() * width);
        for piece in place {
            values.extend(states[piece / LANES][..width].iter().map(|feature| feature.0[piece % LANES]));
        }
        Rows { values, width }
    }
}

impl Dense {
    fn of(&self, features: &[f32]) -> impl Iterator<Item = f32> {
        let product =
            move |row: &[f32]| row.iter().zip(features).map(|(weight, feature)| weight * feature).sum::<f32>();
        self.weight.chunks(WIDTH).zip(&self.bias).map(move |(row, bias)| product(row) + bias)
    }

    /// Puts the outputs in place of the first features.
    fn apply(&self, state: &mut Block) {
        let mut outputs = [Lanes::ZERO; MOST_OUTPUTS];
        for (i, &bias) in self.bias.iter().enumerate() {
            let terms = state.iter().zip(row_of(&self.weight, i));
            outputs[i] = terms.fold(Lanes::from(bias), |sum, (&feature, &weight)| sum + feature * weight);
        }
        state[..self.bias.len()].copy_from_slice(&outputs[..self.bias.len()]);
    }
}

/// Where the first windows lie when put end to end: as many as fit, and at least one.
fn stack(windows: &[Input]) -> Vec<Range<usize>> {
    let places = windows.iter().scan(0, |end, window| {
        let start = *end;
        *end += window.pieces.len();
        (start == 0 || *end <= STACK_PIECES).then_some(start..*end)
    });
    places.collect()
}
