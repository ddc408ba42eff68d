//! Rounds activations to bytes, each token on its own scale.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

use crate::scheme::EPSILON;
use crate::vector::{LANES, Vector, load};

/// The byte that stands for zero. Arm multiplies signed bytes, and x86 unsigned ones.
pub const ZERO_POINT: i32 = if cfg!(target_arch = "aarch64") { 0 } else { 128 };
/// No activation is further from zero than this many steps.
pub const LARGEST_ACTIVATION: i32 = 127;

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

/// Rounds each token's activations to bytes; with `NORMALISE`, scales them to a mean square of one.
#[inline(always)]
pub fn quantise<'a, S: Simd, const N: usize, const NORMALISE: bool>(
    simd: S,
    row: impl Fn(usize) -> &'a Vector<N>,
    quantised: &mut [Quantised<N>],
) {
    const { assert!(N.is_multiple_of(2 * LANES)) };
    simd.vectorize(
        #[inline(always)]
        || {
            for (chunk, quantised) in quantised.chunks_mut(LANES).enumerate() {
                let row = |token: usize| &row(chunk * LANES + token).0;
                // A lane for each token, so that sixteen share each division and square root.
                let (mut peaks, mut energies) = ([1.0; LANES], [1.0; LANES]);
                for token in 0..quantised.len() {
                    let mut largest = f32x16::splat(simd, EPSILON);
                    let mut squares = f32x16::splat(simd, 0.0);
                    for values in row(token).as_chunks::<LANES>().0 {
                        let values = load(simd, values, 0);
                        largest = largest.max(values.abs());
                        squares += values * values;
                    }
                    peaks[token] = largest.reduce_max();
                    if NORMALISE {
                        energies[token] = squares.reduce_sum();
                    }
                }
                let steps = load(simd, &peaks, 0) * (1.0 / LARGEST_ACTIVATION as f32);
                let sizes = (load(simd, &energies, 0) * (1.0 / N as f32) + EPSILON).sqrt();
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

#[inline(always)]
fn round<S: Simd>(simd: S, values: &[f32; 2 * LANES], factor: f32) -> [u8; 2 * LANES] {
    // Adding this leaves the rounded value, plus the zero point, in the float's lowest byte.
    const ROUNDER: f32 = (3 << 22 | ZERO_POINT) as f32;
    let first: i32x16<S> = (load(simd, values, 0) * factor + ROUNDER).bitcast();
    let second: i32x16<S> = (load(simd, values, LANES) * factor + ROUNDER).bitcast();
    let (first, second) = first.narrow(second).split();
    first.narrow(second).to_bytes().to_array()
}
