//! Rounds activations to bytes, each token on its own scale.
//!
//! The scale is the finest at which each activation fits in a byte, and each *quarter* of a layer's
//! sum fits in 16 bits. A quarter has every fourth pair of the inputs.

use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x16, i32x16};

use crate::scheme::EPSILON;
use crate::vector::{LANES, Vector, load};

/// The byte that stands for zero. Arm multiplies signed bytes, and x86 unsigned ones.
pub const ZERO_POINT: i32 = if cfg!(target_arch = "aarch64") { 0 } else { 128 };
/// No activation is further from zero than this many steps.
const LARGEST_ACTIVATION: i32 = 127;

/// A token's activations, rounded to bytes.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub struct Quantised<const N: usize> {
    pub(super) values: [u8; N],
    pub(super) scale: f32,
}

impl<const N: usize> Quantised<N> {
    pub const ZERO: Self = Self { values: [0; N], scale: 0.0 };
}

/// For each quarter of a layer's inputs, the inverse square of the greatest length that it may have
/// before it is rounded. No sum of products exceeds the product of the two vectors' lengths.
#[derive(Clone, Copy)]
pub struct Room([f32; 4]);

impl Room {
    /// The room that these weights leave, which are given output by output.
    pub fn beside<const IN: usize>(matrix: &[i8]) -> Self {
        let squares = matrix.chunks(IN).map(|column| by_quarter(column, |weight| weight * weight));
        let largest = squares.fold([1; 4], |a, b| std::array::from_fn(|at| a[at].max(b[at])));
        // Rounding adds up to a half to each input, and floating point a little more.
        let rounding = (IN as f32 / 4.0).sqrt() * 0.501;
        let length = |squares: i32| f32::from(i16::MAX) / (squares as f32).sqrt() - rounding;
        Self(largest.map(length).map(|length| 1.0 / (length * length)))
    }
}

/// The sum over each quarter of some function of an output's weights.
#[inline(always)]
pub fn by_quarter(weights: &[i8], of: impl Fn(i32) -> i32) -> [i32; 4] {
    let mut sums = [0; 8];
    for weights in weights.as_chunks::<8>().0 {
        sums.iter_mut().zip(weights).for_each(|(sum, &weight)| *sum += of(weight.into()));
    }
    std::array::from_fn(|quarter| sums[2 * quarter] + sums[2 * quarter + 1])
}

/// Rounds each token's activations to bytes; with `NORMALISE`, scales them to a mean square of one.
#[inline(always)]
pub fn quantise<'a, S: Simd, const N: usize, const NORMALISE: bool>(
    simd: S,
    room: Room,
    row: impl Fn(usize) -> &'a Vector<N>,
    quantised: &mut [Quantised<N>],
) {
    const { assert!(N.is_multiple_of(2 * LANES)) };
    simd.vectorize(
        #[inline(always)]
        || {
            let room = f32x4::from_slice(simd, &room.0);
            for (chunk, quantised) in quantised.chunks_mut(LANES).enumerate() {
                let row = |token: usize| &row(chunk * LANES + token).0;
                // Sixteen tokens share the last sums, and each division and square root.
                let (mut steps, mut energies) = ([[1.0; 4]; LANES], [[1.0; 4]; LANES]);
                for token in 0..quantised.len() {
                    let (peaks, quarters) = squares(simd, row(token));
                    let peaks = peaks * (1.0 / LARGEST_ACTIVATION.pow(2) as f32);
                    steps[token] = peaks.max(quarters * room).to_array();
                    energies[token] = quarters.to_array();
                }
                let steps = join_fours::<S, true>(simd, &steps).max(EPSILON * EPSILON).sqrt();
                let energies = join_fours::<S, false>(simd, &energies);
                let sizes = (energies * (1.0 / N as f32) + EPSILON).sqrt();
                let scales = if NORMALISE { steps / sizes } else { steps }.to_array();
                let factors = (f32x16::splat(simd, 1.0) / steps).to_array();
                for (token, quantised) in quantised.iter_mut().enumerate() {
                    quantised.scale = scales[token % LANES];
                    let factor = factors[token % LANES];
                    let bytes = quantised.values.as_chunks_mut().0;
                    for (bytes, values) in bytes.iter_mut().zip(row(token).as_chunks().0) {
                        *bytes = round(simd, values, factor);
                    }
                }
            }
        },
    );
}

/// Four squares that include the largest of these values', and the sum of each quarter's squares.
#[inline(always)]
fn squares<S: Simd>(simd: S, values: &[f32]) -> (f32x4<S>, f32x4<S>) {
    let mut sums = load(simd, values, 0) * load(simd, values, 0);
    let mut largest = sums;
    for values in &values.as_chunks::<LANES>().0[1..] {
        let squares = load(simd, values, 0) * load(simd, values, 0);
        (largest, sums) = (largest.max(squares), sums + squares);
    }
    let (largest, sums) = (largest.split(), sums.split());
    let (largest, sums) = (largest.0.max(largest.1).split(), (sums.0 + sums.1).split());
    (largest.0.max(largest.1), sums.0.unzip_low(sums.1) + sums.0.unzip_high(sums.1))
}

/// The sum of each four values, or the `LARGEST` of them.
#[inline(always)]
fn join_fours<S: Simd, const LARGEST: bool>(simd: S, fours: &[[f32; 4]; LANES]) -> f32x16<S> {
    #[inline(always)]
    fn pairs<S: Simd, const LARGEST: bool>(a: f32x16<S>, b: f32x16<S>) -> f32x16<S> {
        let (even, odd) = (a.unzip_low(b), a.unzip_high(b));
        if LARGEST { even.max(odd) } else { even + odd }
    }
    let values = fours.as_flattened();
    let first = pairs::<S, LARGEST>(load(simd, values, 0), load(simd, values, LANES));
    let second = pairs::<S, LARGEST>(load(simd, values, 2 * LANES), load(simd, values, 3 * LANES));
    pairs::<S, LARGEST>(first, second)
}

#[inline(always)]
fn round<S: Simd>(simd: S, values: &[f32; 2 * LANES], factor: f32) -> [u8; 2 * LANES] {
    // Adding this leaves the rounded value, plus the zero point, in the float's lowest byte.
    const ROUNDER: f32 = (3 << 22 | ZERO_POINT) as f32;
    let first: i32x16<S> = (load(simd, values, 0) * factor + ROUNDER).bitcast();
    let second: i32x16<S> = (load(simd, values, LANES) * factor + ROUNDER).bitcast();
    let (first, second) = first.narrow(second).split();
    first.narrow(second).to_bytes().to_array()
}
