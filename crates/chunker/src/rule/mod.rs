//! Rules as data: each has a name, a summary, and an example that is its test.

mod table;

use std::fmt;

use strum::Display;
pub use table::*;

/// A rule of the chunker or the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule(#[doc(hidden)] pub &'static (&'static str, Stage, [&'static str; 3]));

/// The part of the analysis that a rule belongs to. Rules apply in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub enum Stage {
    /// Rules that bring the links of any tree into one scheme.
    Links,
    /// Rules that list a verb's chunks.
    Chunks,
    /// Rules that make the labels of a parser's tree fit together.
    Repairs,
    /// Rules of the auxiliary chain.
    Auxiliaries,
    /// Rules that tell the kind of clause.
    Mood,
    /// Rules that supply a subject.
    #[strum(to_string = "Implicit subjects")]
    Subjects,
    /// Rules that supply a complement, or warn that one may be missing.
    #[strum(to_string = "Implicit complements")]
    Complements,
    /// Rules that put arguments in active order.
    #[strum(to_string = "Active order")]
    Order,
    /// The productions of a frame.
    Frames,
}

/// Declares a constant for each rule, and `ALL`.
#[macro_export]
macro_rules! rules {
    ($($stage:ident {
        $($rule:ident $name:literal: $summary:literal $tree:literal => $reading:literal;)*
    })*) => {
        $($(
            #[doc = $summary]
            pub const $rule: $crate::rule::Rule = $crate::rule::Rule(
                &($name, $crate::rule::Stage::$stage, [$summary, $tree, $reading]),
            );
        )*)*

        /// The rules of this crate, stage by stage.
        pub const ALL: &[$crate::rule::Rule] = &[$($($rule,)*)*];
    };
}

impl Rule {
    /// Its name, such as `object-control`.
    pub fn name(self) -> &'static str {
        self.0.0
    }

    /// The part of the analysis that it belongs to.
    pub fn stage(self) -> Stage {
        self.0.1
    }

    /// What it does, in a sentence of Markdown.
    pub fn summary(self) -> &'static str {
        self.0.2[0]
    }

    /// A sentence that it applies to, as a tree in the grammar's notation.
    pub fn example(self) -> &'static str {
        self.0.2[1]
    }

    /// The reading of the example's first clause to which it applies.
    pub fn reading(self) -> &'static str {
        self.0.2[2]
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
