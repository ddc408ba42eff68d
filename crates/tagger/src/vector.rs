//! Rows of floats, and the few functions that the network applies to them.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, i32x16};

/// The floats in one vector operation. It is fixed, so that sums have one order everywhere.
pub const LANES: usize = 16;

/// A row of floats that starts on a cache line.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Vector<const N: usize>(pub [f32; N]);

impl<const N: usize> Vector<N> {
    /// All zeros.
    pub const ZERO: Self = Self([0.0; N]);
}

/// The vector that starts at this place in a row.
#[inline(always)]
pub fn load<S: Simd>(simd: S, values: &[f32], at: usize) -> f32x16<S> {
    f32x16::from_slice(simd, &values[at..at + LANES])
}

/// Writes a vector at this place in a row.
#[inline(always)]
pub fn store<S: Simd>(vector: f32x16<S>, values: &mut [f32], at: usize) {
    vector.store_slice(&mut values[at..at + LANES]);
}

/// The exponential of a value of at most zero, to about three digits.
#[inline(always)]
pub fn exp<S: Simd>(x: f32x16<S>) -> f32x16<S> {
    let power = (x * std::f32::consts::LOG2_E).max(-60.0);
    let whole = power.floor();
    let part = power - whole;
    let two_to_part = (part * 0.3398 + 0.6602) * part + 1.0;
    let exponent: i32x16<S> = whole.to_int();
    (two_to_part.bitcast::<i32x16<S>>() + (exponent << 23)).bitcast()
}

/// A score that is never chosen.
pub const EXCLUDED: f32 = -1e30;

/// The place of the first of the highest scores, which fill whole vectors.
#[inline(always)]
pub fn best<S: Simd>(simd: S, scores: &[f32]) -> usize {
    let vectors = scores.as_chunks::<LANES>().0;
    let mut highest = f32x16::splat(simd, EXCLUDED);
    for vector in vectors {
        highest = highest.max(load(simd, vector, 0));
    }
    let (highest, mut index) = (highest.reduce_max(), 0);
    for (at, vector) in vectors.iter().enumerate().rev() {
        let found = load(simd, vector, 0).simd_eq(highest).to_bitmask();
        let here = at * LANES + found.trailing_zeros() as usize;
        index = std::hint::select_unpredictable(found == 0, index, here);
    }
    index
}

/// The share of the softmax that the best score has, given its place.
#[inline(always)]
pub fn probability<S: Simd>(simd: S, scores: &[f32], best: usize) -> f32 {
    let mut total = f32x16::splat(simd, 0.0);
    for vector in scores.as_chunks::<LANES>().0 {
        total += exp(load(simd, vector, 0) - scores[best]);
    }
    1.0 / total.reduce_sum()
}

/// The first `length` items of a buffer that is never shrunk or cleared.
#[inline(always)]
pub fn grow<T: Clone>(buffer: &mut Vec<T>, length: usize, filler: T) -> &mut [T] {
    if buffer.len() < length {
        buffer.resize(length, filler);
    }
    &mut buffer[..length]
}
