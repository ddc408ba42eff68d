//! Steps without a dot-product instruction.
//!
//! Bytes are multiplied in pairs into 16-bit lanes, and widening those costs as much again. So a
//! whole run is summed in 16 bits and widened once. The inputs were rounded so that it fits.

use fearless_simd::Fallback;
use fearless_simd::prelude::*;

use super::tiles::Dot;
use super::{Product, spread};
use crate::network::quantise::ZERO_POINT;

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

/// Sums that have two 16-bit halves in each lane.
#[derive(Clone, Copy)]
struct Halves<S>(S);

impl<S: Pairs> Dot<S> for Halves<S> {
    const IN_HALVES: bool = true;

    #[inline(always)]
    fn step<const STEP: usize>(self, sums: S::i32s, inputs: &[u8; 16], weights: S::i8s) -> S::i32s {
        let products = self.0.multiply_pairs(spread(self.0, inputs, STEP), weights);
        (sums.bitcast::<S::i16s>() + products).bitcast()
    }
}

impl<const IN: usize, const OUT: usize> Product<'_, IN, OUT> {
    /// Multiplies with 8 of 16 registers for the sums.
    pub(super) fn in_pairs<S: Pairs>(self, simd: S) {
        simd.vectorize(
            #[inline(always)]
            || self.in_tiles::<_, 4, 2>(simd, Halves(simd)),
        );
    }
}
