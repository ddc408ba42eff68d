//! How much evidence it takes to change the learner's mind.

use std::str::FromStr;

use serde::Serialize;
use strum::{Display, IntoStaticStr, VariantArray};

/// A way of weighing counts. The third policy needs the order of the text as well, and is
/// [`Window`](crate::structure::Window).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[derive(Display, IntoStaticStr, Serialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Policy {
    /// The papers' own: one example is believed for good.
    Strict,
    /// Examples count only when they are too many to be the analyser's errors.
    #[default]
    Statistical,
}

impl FromStr for Policy {
    type Err = PolicyError;

    fn from_str(name: &str) -> Result<Self, PolicyError> {
        match Self::VARIANTS.iter().find(|&policy| name.eq_ignore_ascii_case(policy.into())) {
            Some(&policy) => Ok(policy),
            None if name.eq_ignore_ascii_case("window") => Err(PolicyError::NeedsOrder),
            None => Err(PolicyError::Unknown),
        }
    }
}

/// Why a name gives no [`Policy`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PolicyError {
    /// The policy cannot be applied to counts.
    #[error(
        "`window` needs the order of the text, which a lexicon does not keep; \
         use it with `trace`, or choose `strict` or `statistical`"
    )]
    NeedsOrder,
    /// There is no such policy.
    #[error("the policies for a lexicon are `strict` and `statistical`")]
    Unknown,
}
