//! Products without a dot-product instruction.
//!
//! Bytes are multiplied in pairs into 16-bit lanes, and widening those costs as much again. So a run
//! of four steps is summed in 16 bits and widened once. Steps share a run only if no inputs could
//! make their sum overflow, so the result is still exact. A run's weights stay in registers while
//! the tokens pass.

use fearless_simd::Fallback;
use fearless_simd::prelude::*;

use super::{Product, Step, spread};
use crate::network::Quantised;
use crate::network::quantise::{LARGEST_ACTIVATION, ZERO_POINT};
use crate::vector::LANES;

/// The registers of outputs that are summed together.
const WIDE: usize = 2;
/// The steps of a run. Trained weights allow most sets of four, and hardly any of six.
const LENGTH: usize = 4;
/// The tokens whose sums are kept at once.
const BATCH: usize = 64;

/// Steps whose sums fit in 16 bits. Too few are padded with zeros, so that all runs take one path.
pub struct Run {
    steps: [Step; LENGTH],
    /// Where each lane starts, so as to cancel the zero point. Only the finished sum need fit.
    offsets: [i16; 2 * LANES],
    /// Each step's place among the steps of its outputs.
    places: [usize; LENGTH],
}

impl Run {
    /// Divides steps into runs. If the last few do not fit together, another start usually helps.
    fn divide(steps: &[Step]) -> Vec<Self> {
        let from = |start: usize| {
            let mut left: Vec<usize> = (start..steps.len()).chain(0..start).collect();
            std::iter::from_fn(|| (!left.is_empty()).then(|| Self::take(steps, &mut left)))
                .collect()
        };
        let full = |runs: &Vec<Self>| runs.len() * LENGTH == steps.len();
        (0..steps.len()).map(from).find(full).unwrap_or_else(|| from(0))
    }

    /// Makes a run of the first steps that fit in one, and strikes them from those `left`.
    fn take(steps: &[Step], left: &mut Vec<usize>) -> Self {
        let mut run = Self { steps: [Step([0; _]); _], offsets: [0; _], places: [0; _] };
        let (mut length, mut bounds) = (0, [0; 2 * LANES]);
        left.retain(|&place| {
            if length == LENGTH {
                return true;
            }
            let pair = |lane: usize| [0, 1].map(|at| i32::from(steps[place].0[2 * lane + at]));
            let size = |[a, b]: [i32; 2]| (a.abs() + b.abs()) * LARGEST_ACTIVATION;
            let wider = std::array::from_fn(|lane| bounds[lane] + size(pair(lane)));
            if wider.iter().any(|&bound| bound > i16::MAX.into()) {
                return true;
            }
            for (lane, offset) in run.offsets.iter_mut().enumerate() {
                let [a, b] = pair(lane);
                *offset = offset.wrapping_sub(((a + b) * ZERO_POINT) as i16);
            }
            (run.steps[length], run.places[length]) = (steps[place], place);
            (length, bounds) = (length + 1, wider);
            false
        });
        run
    }

    /// Adds this run to each token's sums for the outputs from `at` on.
    #[inline(always)]
    fn add<S: Pairs, const IN: usize>(
        &self,
        simd: S,
        at: usize,
        inputs: &[Quantised<IN>],
        sums: &mut [[S::i32s; WIDE]],
    ) {
        // This changes no place, but spares the loop a check of bounds.
        let places = self.places.map(|place| place.min(IN / 4 - 1));
        let mut offsets = [S::i16s::splat(simd, 0); WIDE];
        let mut weights = [[S::i8s::splat(simd, 0); WIDE]; LENGTH];
        for (register, offsets) in offsets.iter_mut().enumerate() {
            let at = at + register * S::i32s::LEN;
            *offsets = S::i16s::from_slice(simd, &self.offsets[at % LANES * 2..][..S::i16s::LEN]);
            for (weights, step) in weights.iter_mut().zip(&self.steps) {
                weights[register] = step.load(simd, at);
            }
        }
        for (input, sums) in inputs.iter().zip(sums) {
            let mut narrow = offsets;
            // The compiler does not always unroll a loop here, and then keeps nothing in registers.
            macro_rules! steps {
                ($($step:literal)*) => {$(
                    let bytes = spread(simd, &input.values, places[$step]);
                    for (narrow, &weights) in narrow.iter_mut().zip(&weights[$step]) {
                        *narrow += simd.multiply_pairs(bytes, weights);
                    }
                )*};
            }
            const { assert!(LENGTH == 4) };
            steps!(0 1 2 3);
            for (sums, narrow) in sums.iter_mut().zip(narrow) {
                *sums += narrow.pairwise_widening_add();
            }
        }
    }
}

/// Instructions that multiply bytes in pairs.
pub trait Pairs: Simd {
    /// In each 16-bit lane, the sum of the products of its two inputs and its two weights.
    #[inline(always)]
    fn multiply_pairs(self, bytes: Self::u8s, weights: Self::i8s) -> Self::i16s {
        let (bytes, weights): (Self::i16s, Self::i16s) = (bytes.bitcast(), weights.bitcast());
        let (low, high) = match ZERO_POINT {
            0 => (bytes << 8 >> 8, bytes >> 8),
            _ => (bytes & 0xff, bytes >> 8 & 0xff),
        };
        low * (weights << 8 >> 8) + high * (weights >> 8)
    }
}

impl Pairs for Fallback {}

impl<const IN: usize, const OUT: usize> Product<'_, IN, OUT> {
    /// Multiplies run by run.
    pub(super) fn in_runs<S: Pairs>(self, simd: S) {
        let Self { layer, inputs, outputs } = self;
        let runs =
            layer.runs.get_or_init(|| layer.weights.chunks(IN / 4).map(Run::divide).collect());
        simd.vectorize(
            #[inline(always)]
            || {
                let zero = [S::i32s::splat(simd, 0); WIDE];
                let mut sums = [zero; BATCH];
                for (inputs, outputs) in inputs.chunks(BATCH).zip(outputs.chunks_mut(BATCH)) {
                    let sums = &mut sums[..inputs.len()];
                    for panel in 0..OUT / (WIDE * S::i32s::LEN) {
                        let at = panel * WIDE * S::i32s::LEN;
                        for run in &runs[at / LANES] {
                            run.add(simd, at, inputs, sums);
                        }
                        let scaling = layer.scaling(simd, at);
                        for ((sums, input), output) in
                            sums.iter_mut().zip(inputs).zip(&mut *outputs)
                        {
                            scaling.finish(sums, input.scale, &mut output.0);
                            *sums = zero;
                        }
                    }
                }
            },
        );
    }
}
