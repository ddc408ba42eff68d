//! The multiplications of Arm processors.

use std::arch::aarch64::{int8x16_t, int32x4_t, uint8x16_t};
use std::arch::asm;

use fearless_simd::prelude::*;
use fearless_simd::{Neon, i8x16, i32x4, u8x16};

use super::Product;
use super::pairs::Pairs;
use super::tiles::Dot;
use crate::instruction_set::Processor;

/// Proof that the processor has NEON's dot products, for which `fearless_simd` has no level.
#[derive(Clone, Copy)]
pub struct DotProd(Neon);

#[expect(unsafe_code)]
impl DotProd {
    pub fn of(processor: Processor) -> Option<Self> {
        processor.level().as_neon().filter(|_| processor.has_dot_products()).map(Self)
    }

    /// Multiplies with 16 of the 32 registers for the sums, and 4 for sixteen inputs of each token.
    pub fn multiply<const IN: usize, const OUT: usize>(self, product: Product<IN, OUT>) {
        #[target_feature(enable = "neon,dotprod")]
        fn enabled(work: impl FnOnce()) {
            work();
        }
        // SAFETY: `self` is only made from a `Processor` that detected both features.
        unsafe {
            enabled(
                #[inline(always)]
                || product.in_tiles::<_, 4, 4>(self.0, self),
            );
        }
    }
}

#[expect(unsafe_code)]
impl Dot<Neon> for DotProd {
    #[inline(always)]
    fn step<const STEP: usize>(
        self,
        sums: i32x4<Neon>,
        inputs: &[u8; 16],
        weights: i8x16<Neon>,
    ) -> i32x4<Neon> {
        let inputs = u8x16::from_slice(self.0, inputs);
        // SAFETY: `self` proves that the processor has the features that `sdot` enables.
        unsafe { sdot::<STEP>(sums.into(), weights.into(), inputs.into()) }.simd_into(self.0)
    }
}

/// `vdotq_laneq_s32`, which is not stable in Rust 1.95.
#[expect(unsafe_code)]
#[inline]
#[target_feature(enable = "neon,dotprod")]
fn sdot<const STEP: usize>(
    mut sums: int32x4_t,
    weights: int8x16_t,
    inputs: uint8x16_t,
) -> int32x4_t {
    // SAFETY: this function's features include the instruction. It reads three registers and writes
    // the first, and touches no memory, stack or flags.
    unsafe {
        asm!(
            "sdot {sums:v}.4s, {weights:v}.16b, {inputs:v}.4b[{step}]",
            sums = inout(vreg) sums,
            weights = in(vreg) weights,
            inputs = in(vreg) inputs,
            step = const STEP,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    sums
}

impl Pairs for Neon {}
