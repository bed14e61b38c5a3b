//! One transformer layer, as in `training/encoder.py` and `training/judge/network.py`.

use std::ops::Range;

use super::attention::{Workspace, attend, fixed_point};
use super::block::{Block, WIDTH};
use super::distances::Distances;
use super::kernel::{Kernel, Quads, TileColumn};
use super::lanes::{LANES, Lanes, each};
use super::projections::{GROUP_WIDTH, Projections};

pub(super) const EPSILON: f32 = 1e-12;

pub(super) struct Layer {
    pub(super) qkv: Linear,
    /// `None` in a network that adds positions to its pieces instead.
    pub(super) distances: Option<Distances>,
    pub(super) mix: Linear,
    pub(super) mix_norm: Norm,
    pub(super) up: Linear,
    pub(super) down: Linear,
    pub(super) down_norm: Norm,
}

pub(super) struct Linear {
    pub(super) weight: Vec<TileColumn>,
    /// The sum of each output's weights.
    pub(super) sums: Vec<f32>,
    pub(super) scales: Vec<f32>,
    pub(super) bias: Vec<f32>,
}

pub(super) struct Norm {
    pub(super) weight: Vec<f32>,
    pub(super) bias: Vec<f32>,
}

/// Working memory, which all layers use in turn. Nothing that is left in it affects a later result.
pub(super) struct Scratch {
    projections: Vec<Projections>,
    attended: Vec<Block>,
    workspace: Workspace,
    widened: Vec<Lanes>,
    quantised: Quantised,
}

/// A block's features as bytes, each of which stands for `lowest + step * byte`.
struct Quantised {
    quads: Vec<Quads>,
    lowest: Lanes,
    step: Lanes,
}

impl Scratch {
    pub(super) fn new() -> Self {
        let quantised = Quantised { quads: Vec::new(), lowest: Lanes::ZERO, step: Lanes::ZERO };
        Scratch {
            projections: Vec::new(),
            attended: Vec::new(),
            workspace: Workspace::default(),
            widened: vec![Lanes::ZERO; 4 * WIDTH],
            quantised,
        }
    }
}

impl Layer {
    /// Distances have queries and keys as pieces do, by the same weights.
    pub(super) fn learn_distances(&mut self, kernel: impl Kernel, embedded: &[Block], scratch: &mut Scratch) {
        let mut projections = vec![[[Lanes([0; LANES]); _]; _]; embedded.len()];
        for (state, block) in embedded.iter().zip(&mut projections) {
            self.qkv.project(kernel, scratch.quantised.set(kernel, state), block);
        }
        self.distances = Some(Distances::new(kernel, &projections));
    }

    /// `windows` says which pieces of `states` belong together.
    pub(super) fn apply(
        &self,
        kernel: impl Kernel,
        states: &mut [Block],
        windows: &[Range<usize>],
        scratch: &mut Scratch,
    ) {
        let Scratch { projections, attended, workspace, widened, quantised } = scratch;
        let (groups, neurons) = (self.qkv.bias.len() / (3 * GROUP_WIDTH), self.up.bias.len());
        if attended.len() < states.len() {
            projections.resize(states.len(), [[Lanes([0; LANES]); _]; _]);
            attended.resize(states.len(), [Lanes::ZERO; WIDTH]);
        }
        for (state, block) in states.iter().zip(&mut *projections) {
            self.qkv.project(kernel, quantised.set(kernel, state), block);
        }
        for window in windows {
            attend(kernel, projections, (groups, self.distances.as_ref()), window, attended, workspace);
        }
        for (state, attended) in states.iter_mut().zip(&*attended) {
            self.mix.add_to(kernel, quantised.set(kernel, &attended[..groups * GROUP_WIDTH]), state);
            self.mix_norm.apply(kernel, state);
        }
        for state in states {
            self.up.apply(
                kernel,
                quantised.set(kernel, state),
                #[inline(always)]
                |i, value| widened[i] = value.gelu(),
            );
            self.down.add_to(kernel, quantised.set(kernel, &widened[..neurons]), state);
            self.down_norm.apply(kernel, state);
        }
    }
}

impl Linear {
    /// Hands each output to `emit`, with its number, straight from the kernel.
    fn apply(&self, kernel: impl Kernel, input: &Quantised, mut emit: impl FnMut(usize, Lanes)) {
        kernel.multiply(
            &input.quads,
            &self.weight,
            #[inline(always)]
            |i, products| {
                let unscaled = products.to_floats() * input.step + input.lowest * self.sums[i];
                emit(i, unscaled * self.scales[i] + self.bias[i]);
            },
        );
    }

    fn project(&self, kernel: impl Kernel, input: &Quantised, projections: &mut Projections) {
        let qkv = projections.as_flattened_mut();
        self.apply(
            kernel,
            input,
            #[inline(always)]
            |i, value| qkv[i] = fixed_point(value),
        );
    }

    fn add_to(&self, kernel: impl Kernel, input: &Quantised, state: &mut Block) {
        self.apply(
            kernel,
            input,
            #[inline(always)]
            |i, value| state[i] = state[i] + value,
        );
    }
}

impl Norm {
    pub(super) fn apply(&self, kernel: impl Kernel, state: &mut Block) {
        kernel.enter(
            #[inline(always)]
            || {
                let (mut sum, mut squares) = (Lanes::ZERO, Lanes::ZERO);
                for &feature in &*state {
                    sum = sum + feature;
                }
                let mean = sum / WIDTH as f32;
                for &feature in &*state {
                    squares = squares + (feature - mean) * (feature - mean);
                }
                let scale: Lanes = each!(lane => 1.0 / (squares.0[lane] / WIDTH as f32 + EPSILON).sqrt());
                for (i, feature) in state.iter_mut().enumerate() {
                    *feature = (*feature - mean) * scale * self.weight[i] + self.bias[i];
                }
            },
        );
    }
}

impl Quantised {
    /// Every piece gets a range of its own, so that none depends on its neighbours.
    fn set(&mut self, kernel: impl Kernel, features: &[Lanes]) -> &Self {
        self.quads.resize(features.len() / 4, Lanes([0; LANES]));
        kernel.enter(
            #[inline(always)]
            || {
                let (mut lowest, mut highest) = (features[0], features[0]);
                for &[a, b, c, d] in features.as_chunks().0 {
                    lowest = lowest.min(a.min(b).min(c.min(d)));
                    highest = highest.max(a.max(b).max(c.max(d)));
                }
                let step = (highest - lowest).max(EPSILON.into()) / 255.0;
                let per_step = Lanes::from(1.0) / step;
                for (quads, four) in self.quads.iter_mut().zip(features.as_chunks::<4>().0) {
                    let mut packed = Lanes([0; LANES]);
                    for &feature in four.iter().rev() {
                        let byte = ((feature - lowest) * per_step).rounded_bits();
                        packed = each!(lane => packed.0[lane] << 8 | byte.0[lane] & 0xff);
                    }
                    *quads = packed;
                }
                (self.lowest, self.step) = (lowest, step);
            },
        );
        self
    }
}
