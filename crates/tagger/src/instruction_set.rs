//! Which vector instructions the network runs on. The choice changes its speed and nothing else.

use std::env;
use std::sync::LazyLock;

use fearless_simd::Level;
use strum::{VariantArray, VariantNames};

/// A family of vector instructions. They are listed from the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum InstructionSet {
    /// Portable code, which runs anywhere.
    Scalar,
    /// SSE 4.2, or else SSE2.
    Sse,
    /// Arm's NEON, with its dot products where the processor has them.
    Neon,
    /// AVX2.
    Avx2,
    /// AVX2 with dot products.
    AvxVnni,
    /// AVX-512 with dot products.
    Avx512,
}

/// [`InstructionSet::VARIABLE`] has this value, which names no instruction set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} is {:?}, which is no instruction set; it can be one of {}",
    InstructionSet::VARIABLE, .0, <InstructionSet as VariantNames>::VARIANTS.join(", ")
)]
pub struct UnknownInstructionSet(pub String);

impl InstructionSet {
    /// The environment variable that names the strongest set that may be used.
    pub const VARIABLE: &str = "VERBARIUM_SIMD";

    /// The sets that this processor has, from the strongest to the weakest.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = <Self as VariantArray>::VARIANTS.iter().rev().copied();
        sets.filter(|&set| Processor::with(set).is_some())
    }

    /// The strongest set that the environment allows. It is read once.
    ///
    /// # Errors
    ///
    /// If [`Self::VARIABLE`] is neither empty nor the name of a set.
    pub fn cap() -> Result<Self, UnknownInstructionSet> {
        static CAP: LazyLock<Result<InstructionSet, UnknownInstructionSet>> = LazyLock::new(|| {
            let value = env::var_os(InstructionSet::VARIABLE).unwrap_or_default();
            InstructionSet::named(&value.to_string_lossy())
        });
        CAP.clone()
    }

    fn named(name: &str) -> Result<Self, UnknownInstructionSet> {
        match name.trim() {
            "" => Ok(Self::Avx512),
            name => name.parse().map_err(|_| UnknownInstructionSet(name.to_owned())),
        }
    }
}

/// Instructions that this processor was found to have. Unsafe code relies on that.
#[derive(Clone, Copy, Debug)]
pub struct Processor {
    level: Level,
    dot_products: bool,
}

impl Processor {
    /// The strongest instructions that are no stronger than `cap`.
    pub fn up_to(cap: InstructionSet) -> Self {
        let set = InstructionSet::available().find(|&set| set <= cap);
        set.and_then(Self::with).expect("scalar code runs anywhere")
    }

    fn with(set: InstructionSet) -> Option<Self> {
        let best = Level::new();
        let (level, dot_products) = match set {
            InstructionSet::Scalar => (Level::fallback(), false),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Sse => {
                (best.as_sse4_2().map_or(Level::Sse2(best.as_sse2()?), Level::Sse4_2), false)
            }
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => (Level::Avx2(best.as_avx2()?), false),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::AvxVnni if is_x86_feature_detected!("avxvnni") => {
                (Level::Avx2(best.as_avx2()?), true)
            }
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => (Level::Avx512(best.as_avx512()?), true),
            #[cfg(target_arch = "aarch64")]
            InstructionSet::Neon => {
                (Level::Neon(best.as_neon()?), std::arch::is_aarch64_feature_detected!("dotprod"))
            }
            _ => return None,
        };
        Some(Self { level, dot_products })
    }

    /// The instructions for everything but the dot products.
    #[inline]
    pub fn level(self) -> Level {
        self.level
    }

    /// Whether it has the dot products that go with its level: VNNI, AVX-VNNI or `dotprod`.
    #[inline]
    pub fn has_dot_products(self) -> bool {
        self.dot_products
    }

    /// Every way that this processor can run the network, weaker processors' ways too.
    #[cfg(test)]
    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = InstructionSet::available().map(Self::up_to).collect();
        all.push(Self { level: Level::baseline(), dot_products: false });
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_has_a_name_and_other_names_are_refused() {
        assert_eq!(InstructionSet::named("avxvnni"), Ok(InstructionSet::AvxVnni));
        assert_eq!(InstructionSet::named("AVX2 "), Ok(InstructionSet::Avx2));
        assert_eq!(InstructionSet::named(""), Ok(InstructionSet::Avx512));
        assert_eq!(
            InstructionSet::named("mmx").unwrap_err().to_string(),
            "VERBARIUM_SIMD is \"mmx\", which is no instruction set; \
             it can be one of scalar, sse, neon, avx2, avxvnni, avx512"
        );
    }

    #[test]
    fn a_cap_is_kept_whether_or_not_the_processor_has_that_set() {
        for &cap in <InstructionSet as VariantArray>::VARIANTS {
            let processor = Processor::up_to(cap);
            assert!(cap > InstructionSet::Scalar || processor.level().is_fallback());
            let plain = [InstructionSet::Scalar, InstructionSet::Sse].contains(&cap);
            assert!(!(plain && processor.has_dot_products()), "{cap} gave {processor:?}");
        }
    }
}
