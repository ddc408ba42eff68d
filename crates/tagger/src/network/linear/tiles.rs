//! The sums of a tile, some tokens by some outputs, stay in registers while the inputs pass.

use fearless_simd::prelude::*;

use super::{Linear, Product};
use crate::network::Quantised;
use crate::vector::Vector;

/// Instructions that add four products of bytes to each 32-bit lane.
pub trait Dot<S: Simd>: Copy {
    /// Whether they add two to each half of the lane, which has room only for one run.
    const IN_HALVES: bool = false;

    /// Takes one of the four steps of these inputs.
    fn step<const STEP: usize>(self, sums: S::i32s, inputs: &[u8; 16], weights: S::i8s) -> S::i32s;
}

impl<const IN: usize, const OUT: usize> Product<'_, IN, OUT> {
    /// Multiplies in tiles of up to `TOKENS`, at most eight, by `WIDE` registers of outputs.
    #[inline(always)]
    pub(super) fn in_tiles<S: Simd, const TOKENS: usize, const WIDE: usize>(
        self,
        simd: S,
        dot: impl Dot<S>,
    ) {
        const { assert!(TOKENS <= 8 && OUT.is_multiple_of(WIDE * S::i32s::LEN)) };
        let Self { layer, inputs, outputs } = self;
        for panel in 0..OUT / (WIDE * S::i32s::LEN) {
            let first = panel * WIDE * S::i32s::LEN;
            let mut rest = (inputs, &mut *outputs);
            // The tokens left over make one tile, since small tiles leave the multipliers waiting.
            macro_rules! tiles {
                ($($size:literal)*) => {$(
                    if $size <= TOKENS {
                        rest = layer.tiles::<S, _, $size, WIDE>(simd, dot, first, rest);
                    }
                )*};
            }
            tiles!(8 7 6 5 4 3 2 1);
            debug_assert!(rest.0.is_empty());
        }
    }
}

type Tokens<'a, const IN: usize, const OUT: usize> = (&'a [Quantised<IN>], &'a mut [Vector<OUT>]);

impl<const IN: usize, const OUT: usize> Linear<IN, OUT> {
    /// Fills the whole tiles whose outputs start at `first`, and gives back the tokens left over.
    #[inline(always)]
    fn tiles<'a, S: Simd, D: Dot<S>, const TOKENS: usize, const WIDE: usize>(
        &self,
        simd: S,
        dot: D,
        first: usize,
        (inputs, outputs): Tokens<'a, IN, OUT>,
    ) -> Tokens<'a, IN, OUT> {
        let (inputs, other_inputs) = inputs.as_chunks::<TOKENS>();
        let (outputs, other_outputs) = outputs.as_chunks_mut::<TOKENS>();
        for (inputs, outputs) in inputs.iter().zip(outputs) {
            let mut sums;
            if D::IN_HALVES {
                let [even, odd] = &self.run_offsets;
                sums = self.sum::<S, TOKENS, WIDE, 0b0101>(simd, dot, first, even, inputs);
                let odd = self.sum::<S, TOKENS, WIDE, 0b1010>(simd, dot, first, odd, inputs);
                for (sums, odd) in sums.as_flattened_mut().iter_mut().zip(odd.as_flattened()) {
                    *sums = sums.bitcast::<S::i16s>().pairwise_widening_add()
                        + odd.bitcast::<S::i16s>().pairwise_widening_add();
                }
            } else {
                sums = self.sum::<S, TOKENS, WIDE, 0b1111>(simd, dot, first, &self.offsets, inputs);
            }
            for register in 0..WIDE {
                let at = first + register * S::f32s::LEN;
                let load =
                    |row: &Vector<OUT>| S::f32s::from_slice(simd, &row.0[at..][..S::f32s::LEN]);
                let (scales, bias) = (load(&self.scales), load(&self.bias));
                for ((sums, input), output) in sums.iter().zip(inputs).zip(&mut *outputs) {
                    let result = S::f32s::float_from(sums[register]) * scales * input.scale + bias;
                    result.store_slice(&mut output.0[at..][..S::f32s::LEN]);
                }
            }
        }
        (other_inputs, other_outputs)
    }

    /// A tile's sums over some of each four steps, which have a bit each in `STEPS`.
    #[inline(always)]
    fn sum<S: Simd, const TOKENS: usize, const WIDE: usize, const STEPS: u8>(
        &self,
        simd: S,
        dot: impl Dot<S>,
        first: usize,
        offsets: &[i32; OUT],
        inputs: &[Quantised<IN>; TOKENS],
    ) -> [[S::i32s; WIDE]; TOKENS] {
        let at = |register: usize| first + register * S::i32s::LEN;
        let mut starts = [S::i32s::splat(simd, 0); WIDE];
        let mut steps = [self.steps(first); WIDE];
        for register in 0..WIDE {
            starts[register] = S::i32s::from_slice(simd, &offsets[at(register)..][..S::i32s::LEN]);
            steps[register] = self.steps(at(register));
        }
        let mut sums = [starts; TOKENS];
        for group in 0..IN / 16 {
            // Arm's instruction has the step written into it, so it must be a constant.
            macro_rules! steps {
                ($($step:literal)*) => {$(
                    if STEPS >> $step & 1 == 1 {
                        for token in 0..TOKENS {
                            let inputs = &inputs[token].values.as_chunks().0[group];
                            for (register, sums) in sums[token].iter_mut().enumerate() {
                                let step = &steps[register][4 * group + $step];
                                let weights = step.load(simd, at(register));
                                *sums = dot.step::<$step>(*sums, inputs, weights);
                            }
                        }
                    }
                )*};
            }
            steps!(0 1 2 3);
        }
        sums
    }
}
