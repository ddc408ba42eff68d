//! Matrix products of 8-bit activations and 7-bit weights.
//!
//! A *step* adds the products of four inputs to each output. The even steps make one *run*, and
//! the odd steps another. A processor with no dot-product instruction takes its steps in [`pairs`].

#[cfg(target_arch = "aarch64")]
mod arm;
mod pairs;
#[cfg(test)]
mod tests;
mod tiles;
#[cfg(target_arch = "x86_64")]
mod x86;

use fearless_simd::prelude::*;
use fearless_simd::{Fallback, Level};

use super::quantise::{Quantised, Room, ZERO_POINT, by_quarter};
use crate::instruction_set::Processor;
use crate::vector::{LANES, Vector};

/// Two products of this and a byte fit in 16 bits, so a multiply-add of pairs never saturates.
pub const LARGEST_WEIGHT: i8 = 63;

/// A layer with `IN` inputs and `OUT` outputs.
pub struct Linear<const IN: usize, const OUT: usize> {
    /// For each sixteen outputs, their steps in order.
    weights: Vec<Step>,
    /// How finely its inputs may be rounded.
    pub room: Room,
    /// Where each output's sum starts, so as to cancel the zero point.
    offsets: [i32; OUT],
    /// The same for each run, in two halves. They may wrap, since only the finished sum need fit.
    run_offsets: [[i32; OUT]; 2],
    scales: Vector<OUT>,
    pub bias: Vector<OUT>,
}

/// The weights from four inputs to sixteen outputs, output by output.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Step([i8; 4 * LANES]);

impl Step {
    /// The weights of as many outputs as one register holds, from this output on.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, output: usize) -> S::i8s {
        let register = output % LANES / S::i32s::LEN;
        S::i8s::from_slice(simd, &self.0[register * S::i8s::LEN..][..S::i8s::LEN])
    }
}

impl<const IN: usize, const OUT: usize> Linear<IN, OUT> {
    /// Lays out a matrix that is given output by output, if its size and values are in range.
    pub fn new(matrix: &[i8], scales: [f32; OUT], bias: [f32; OUT]) -> Option<Self> {
        const { assert!(IN.is_multiple_of(LANES) && OUT.is_multiple_of(LANES)) };
        let largest = matrix.iter().map(|weight| weight.unsigned_abs()).max()?;
        if matrix.len() != IN * OUT || largest > LARGEST_WEIGHT.unsigned_abs() {
            return None;
        }
        let mut weights = vec![Step([0; 4 * LANES]); IN / 4 * OUT / LANES];
        let (mut offsets, mut run_offsets) = ([0; OUT], [[0; OUT]; 2]);
        for (output, column) in matrix.chunks(IN).enumerate() {
            let [a, b, c, d] = by_quarter(column, |weight| -ZERO_POINT * weight);
            offsets[output] = a + b + c + d;
            run_offsets[0][output] = bytemuck::cast([a as i16, b as i16]);
            run_offsets[1][output] = bytemuck::cast([c as i16, d as i16]);
            let steps = &mut weights[output / LANES * IN / 4..];
            for (step, four) in steps.iter_mut().zip(column.as_chunks::<4>().0) {
                step.0.as_chunks_mut().0[output % LANES] = *four;
            }
        }
        let (scales, bias) = (Vector(scales), Vector(bias));
        Some(Self { weights, room: Room::beside::<IN>(matrix), offsets, run_offsets, scales, bias })
    }

    /// The weight from an input to an output.
    #[cfg(feature = "training")]
    pub fn weight(&self, input: usize, output: usize) -> f32 {
        let weight = self.steps(output)[input / 4].0[output % LANES * 4 + input % 4];
        f32::from(weight) * self.scales.0[output]
    }

    /// Writes the layer's result for each token.
    pub fn apply(
        &self,
        processor: Processor,
        inputs: &[Quantised<IN>],
        outputs: &mut [Vector<OUT>],
    ) {
        let product = Product::<IN, OUT> { layer: self, inputs, outputs };
        #[cfg(target_arch = "x86_64")]
        if let Some(dot) = x86::AvxVnni::of(processor) {
            return dot.multiply(product);
        }
        #[cfg(target_arch = "aarch64")]
        if let Some(dot) = arm::DotProd::of(processor) {
            return dot.multiply(product);
        }
        match processor.level() {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(simd) => x86::multiply_avx512(simd, product),
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(simd) => product.in_pairs(simd),
            #[cfg(target_arch = "x86_64")]
            Level::Sse4_2(simd) => product.in_pairs(simd),
            #[cfg(target_arch = "x86_64")]
            Level::Sse2(simd) => product.in_pairs(simd),
            #[cfg(target_arch = "aarch64")]
            Level::Neon(simd) => product.in_pairs(simd),
            _ => product.in_pairs(Fallback::new()),
        }
    }

    /// The steps of the sixteen outputs that include this one.
    #[inline(always)]
    fn steps(&self, output: usize) -> &[Step] {
        &self.weights[output / LANES * (IN / 4)..][..IN / 4]
    }
}

/// The work of one call of [`Linear::apply`].
struct Product<'a, const IN: usize, const OUT: usize> {
    layer: &'a Linear<IN, OUT>,
    inputs: &'a [Quantised<IN>],
    outputs: &'a mut [Vector<OUT>],
}

/// A register that has the four inputs of this step in every lane.
#[inline(always)]
fn spread<S: Simd>(simd: S, inputs: &[u8], step: usize) -> S::u8s {
    S::i32s::splat(simd, i32::from_ne_bytes(inputs.as_chunks().0[step])).to_bytes()
}
