//! The multiplications of x86 processors.

use std::arch::x86_64::*;

use fearless_simd::prelude::*;
use fearless_simd::{Avx2, Avx512, Sse2, Sse4_2, kernel};
use fearless_simd::{i8x16, i8x32, i8x64, i16x8, i16x16, i32x8, i32x16, u8x16, u8x32};

use super::pairs::Pairs;
use super::tiles::Dot;
use super::{Product, spread};
use crate::instruction_set::Processor;

/// Multiplies with 24 of AVX-512's 32 registers for the sums.
pub fn multiply_avx512<const IN: usize, const OUT: usize>(simd: Avx512, product: Product<IN, OUT>) {
    simd.vectorize(
        #[inline(always)]
        || product.in_tiles::<_, 8, 3>(simd, simd),
    );
}

impl Dot<Self> for Avx512 {
    #[inline(always)]
    fn step<const STEP: usize>(
        self,
        sums: i32x16<Self>,
        inputs: &[u8; 16],
        weights: i8x64<Self>,
    ) -> i32x16<Self> {
        kernel!(
            #[inline(always)]
            fn dot(_simd: Avx512, sums: __m512i, bytes: __m512i, weights: __m512i) -> __m512i {
                _mm512_dpbusd_epi32(sums, bytes, weights)
            }
        );
        dot(self, sums.into(), spread(self, inputs, STEP).into(), weights.into()).simd_into(self)
    }
}

/// Proof that the processor has AVX-VNNI, for which `fearless_simd` has no level.
#[derive(Clone, Copy)]
pub struct AvxVnni(Avx2);

#[expect(unsafe_code)]
impl AvxVnni {
    pub fn of(processor: Processor) -> Option<Self> {
        match processor.level() {
            fearless_simd::Level::Avx2(simd) if processor.has_dot_products() => Some(Self(simd)),
            _ => None,
        }
    }

    /// Multiplies with 12 of the 16 registers for the sums.
    pub fn multiply<const IN: usize, const OUT: usize>(self, product: Product<IN, OUT>) {
        // All that the `Avx2` level enables, or its functions could not be inlined here.
        #[target_feature(
            enable = "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave"
        )]
        #[target_feature(enable = "avxvnni")]
        fn enabled(work: impl FnOnce()) {
            work();
        }
        // SAFETY: the `Avx2` token proves the first list of features, and `self` is only made from a
        // `Processor` that detected AVX-VNNI.
        unsafe {
            enabled(
                #[inline(always)]
                || product.in_tiles::<_, 6, 2>(self.0, self),
            );
        }
    }
}

#[expect(unsafe_code)]
impl Dot<Avx2> for AvxVnni {
    #[inline(always)]
    fn step<const STEP: usize>(
        self,
        sums: i32x8<Avx2>,
        inputs: &[u8; 16],
        weights: i8x32<Avx2>,
    ) -> i32x8<Avx2> {
        let bytes = spread(self.0, inputs, STEP).into();
        // SAFETY: `self` proves that the processor has this instruction, which touches no memory.
        unsafe { _mm256_dpbusd_avx_epi32(sums.into(), bytes, weights.into()) }.simd_into(self.0)
    }
}

impl Pairs for Avx2 {
    #[inline(always)]
    fn multiply_pairs(self, bytes: u8x32<Self>, weights: i8x32<Self>) -> i16x16<Self> {
        kernel!(
            #[inline(always)]
            fn pairs(_simd: Avx2, bytes: __m256i, weights: __m256i) -> __m256i {
                _mm256_maddubs_epi16(bytes, weights)
            }
        );
        pairs(self, bytes.into(), weights.into()).simd_into(self)
    }
}

impl Pairs for Sse4_2 {
    #[inline(always)]
    fn multiply_pairs(self, bytes: u8x16<Self>, weights: i8x16<Self>) -> i16x8<Self> {
        kernel!(
            #[inline(always)]
            fn pairs(_simd: Sse4_2, bytes: __m128i, weights: __m128i) -> __m128i {
                _mm_maddubs_epi16(bytes, weights)
            }
        );
        pairs(self, bytes.into(), weights.into()).simd_into(self)
    }
}

impl Pairs for Sse2 {}
