//! Matrix products of 8-bit activations and 7-bit weights.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i8x64, i16x32, i32x16};

use crate::scheme::EPSILON;
use crate::vector::{LANES, Vector, load, store};

/// Two products of this and a byte still fit in 16 bits, so AVX2's multiply-add never saturates.
pub const LARGEST_WEIGHT: i8 = 63;

/// The vectors of outputs that are computed together.
const PANEL: usize = 3;
/// Activations are unsigned, as the instructions want: this byte stands for zero.
const ZERO_POINT: i32 = 128;

/// A layer with `IN` inputs and `OUT` outputs.
pub struct Linear<const IN: usize, const OUT: usize> {
    /// Panel by panel, the weights of each four inputs.
    weights: Vec<[Quad; PANEL]>,
    /// Where each output's sum starts, so as to cancel the zero point.
    offsets: [i32; OUT],
    scales: Vector<OUT>,
    pub bias: Vector<OUT>,
}

/// The weights from four inputs to sixteen outputs, output by output.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Quad([i8; 4 * LANES]);

/// A token's activations, rounded to bytes.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Quantised<const N: usize> {
    values: [u8; N],
    scale: f32,
}

impl<const N: usize> Quantised<N> {
    pub const ZERO: Self = Self { values: [0; N], scale: 0.0 };
}

impl<const IN: usize, const OUT: usize> Linear<IN, OUT> {
    /// Lays out a matrix that is given output by output, if its size and values are in range.
    pub fn new(matrix: &[i8], scales: [f32; OUT], bias: [f32; OUT]) -> Option<Self> {
        const { assert!(IN.is_multiple_of(LANES) && OUT.is_multiple_of(PANEL * LANES)) };
        let largest = matrix.iter().map(|weight| weight.unsigned_abs()).max()?;
        if matrix.len() != IN * OUT || largest > LARGEST_WEIGHT.unsigned_abs() {
            return None;
        }
        let mut weights = vec![[Quad([0; 4 * LANES]); PANEL]; IN / 4 * OUT / (PANEL * LANES)];
        let mut offsets = [0; OUT];
        for (output, column) in matrix.chunks(IN).enumerate() {
            offsets[output] =
                -ZERO_POINT * column.iter().map(|&weight| i32::from(weight)).sum::<i32>();
            let panel = &mut weights[output / (PANEL * LANES) * IN / 4..];
            for (quads, four) in panel.iter_mut().zip(column.as_chunks::<4>().0) {
                quads[output / LANES % PANEL].0.as_chunks_mut().0[output % LANES] = *four;
            }
        }
        Some(Self { weights, offsets, scales: Vector(scales), bias: Vector(bias) })
    }

    /// The weight from an input to an output.
    #[cfg(feature = "training")]
    pub fn weight(&self, input: usize, output: usize) -> f32 {
        let quads = &self.weights[output / (PANEL * LANES) * IN / 4 + input / 4];
        let steps = quads[output / LANES % PANEL].0[output % LANES * 4 + input % 4];
        f32::from(steps) * self.scales.0[output]
    }

    /// Writes the layer's result for each token or, with `ADD`, adds it to what is there.
    #[inline(always)]
    pub fn apply<S: Simd, const ADD: bool>(
        &self,
        simd: S,
        inputs: &[Quantised<IN>],
        outputs: &mut [Vector<OUT>],
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut done = 0;
                // As many tokens at a time as there are registers to hold their sums.
                if has_many_registers(simd) {
                    self.tiles::<S, ADD, 8>(simd, inputs, outputs, &mut done);
                    self.tiles::<S, ADD, 4>(simd, inputs, outputs, &mut done);
                }
                self.tiles::<S, ADD, 2>(simd, inputs, outputs, &mut done);
                self.tiles::<S, ADD, 1>(simd, inputs, outputs, &mut done);
            },
        );
    }

    #[inline(always)]
    fn tiles<S: Simd, const ADD: bool, const TOKENS: usize>(
        &self,
        simd: S,
        inputs: &[Quantised<IN>],
        outputs: &mut [Vector<OUT>],
        done: &mut usize,
    ) {
        let inputs = inputs[*done..].as_chunks::<TOKENS>().0;
        let outputs = outputs[*done..].as_chunks_mut::<TOKENS>().0;
        *done += inputs.len() * TOKENS;
        for (inputs, outputs) in inputs.iter().zip(outputs) {
            for panel in 0..OUT / (PANEL * LANES) {
                let first = panel * PANEL * LANES;
                let mut sums = [[i32x16::splat(simd, 0); PANEL]; TOKENS];
                for vector in 0..PANEL {
                    let offsets = &self.offsets[first + vector * LANES..][..LANES];
                    for sums in &mut sums {
                        sums[vector] = i32x16::from_slice(simd, offsets);
                    }
                }
                for (step, quads) in self.weights[panel * IN / 4..][..IN / 4].iter().enumerate() {
                    for (sums, input) in sums.iter_mut().zip(inputs) {
                        let four = i32::from_le_bytes(input.values.as_chunks().0[step]);
                        for (sum, quad) in sums.iter_mut().zip(quads) {
                            let weights = i8x64::from_slice(simd, &quad.0);
                            *sum = multiply_add(simd, *sum, i32x16::splat(simd, four), weights);
                        }
                    }
                }
                for ((sums, input), output) in sums.iter().zip(inputs).zip(&mut *outputs) {
                    for (vector, sum) in sums.iter().enumerate() {
                        let at = first + vector * LANES;
                        let scaled = sum.to_float::<f32x16<S>>()
                            * load(simd, &self.scales.0, at)
                            * input.scale;
                        let result = scaled + load(simd, &self.bias.0, at);
                        store(
                            if ADD { result + load(simd, &output.0, at) } else { result },
                            &mut output.0,
                            at,
                        );
                    }
                }
            }
        }
    }
}

/// Rounds each token's activations to bytes; with `NORMALISE`, scales them to a mean square of one.
#[inline(always)]
pub fn quantise<S: Simd, const N: usize, const NORMALISE: bool>(
    simd: S,
    rows: &[Vector<N>],
    quantised: &mut [Quantised<N>],
) {
    // Adding this leaves the rounded value, plus the zero point, in the float's lowest byte.
    const ROUNDER: f32 = (3 << 22 | ZERO_POINT) as f32;
    simd.vectorize(
        #[inline(always)]
        || {
            for (row, quantised) in rows.iter().zip(&mut *quantised) {
                let mut largest = f32x16::splat(simd, EPSILON);
                let mut squares = f32x16::splat(simd, 0.0);
                for values in row.0.as_chunks::<LANES>().0 {
                    let values = load(simd, values, 0);
                    largest = largest.max(values.abs());
                    squares += values * values;
                }
                let step = largest.reduce_max() * (1.0 / 127.0);
                let size = (squares.reduce_sum() * (1.0 / N as f32) + EPSILON).sqrt();
                quantised.scale = if NORMALISE { step / size } else { step };
                let factor = 1.0 / step;
                for (byte, value) in quantised.values.iter_mut().zip(&row.0) {
                    *byte = (value * factor + ROUNDER).to_bits() as u8;
                }
            }
        },
    );
}

#[inline(always)]
fn has_many_registers<S: Simd>(_simd: S) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _simd.level().as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Adds to each lane the four products of its unsigned bytes and its signed weights.
#[inline(always)]
fn multiply_add<S: Simd>(
    simd: S,
    sum: i32x16<S>,
    bytes: i32x16<S>,
    weights: i8x64<S>,
) -> i32x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        return x86::vnni(avx512, sum.to_array(), bytes.to_array(), weights.to_array())
            .simd_into(simd);
    } else if let Some(avx2) = simd.level().as_avx2() {
        return x86::avx2(avx2, sum.to_array(), bytes.to_array(), weights.to_array())
            .simd_into(simd);
    }
    let (bytes, weights): (i16x32<S>, i16x32<S>) = (bytes.bitcast(), weights.bitcast());
    let pairs = (bytes & 0xff) * (weights << 8 >> 8) + (bytes >> 8 & 0xff) * (weights >> 8);
    sum + simd.pairwise_widening_add_i16x32(pairs)
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn vnni(
            _token: Avx512,
            sum: [i32; 16],
            bytes: [i32; 16],
            weights: [i8; 64],
        ) -> [i32; 16] {
            cast(_mm512_dpbusd_epi32(cast(sum), cast(bytes), cast(weights)))
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub fn avx2(
            _token: Avx2,
            sum: [i32; 16],
            bytes: [i32; 16],
            weights: [i8; 64],
        ) -> [i32; 16] {
            let [mut sum, bytes, weights]: [[__m256i; 2]; 3] =
                [cast(sum), cast(bytes), cast(weights)];
            for half in 0..2 {
                let pairs = _mm256_maddubs_epi16(bytes[half], weights[half]);
                sum[half] =
                    _mm256_add_epi32(sum[half], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
            }
            cast(sum)
        }
    );
}
