//! Parts of speech: the Penn Treebank's tags and Universal Dependencies' coarser categories.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A Penn Treebank tag. Brackets, dashes, symbols and the like share [`Tag::Sym`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Tag {
    /// Coordinating conjunction.
    Cc,
    /// Number.
    Cd,
    /// Determiner.
    Dt,
    /// Existential *there*.
    Ex,
    /// Foreign word.
    Fw,
    /// Preposition or subordinating conjunction.
    In,
    /// Adjective.
    Jj,
    /// Comparative adjective.
    Jjr,
    /// Superlative adjective.
    Jjs,
    /// Modal.
    Md,
    /// Singular or mass noun.
    Nn,
    /// Plural noun.
    Nns,
    /// Proper noun.
    Nnp,
    /// Plural proper noun.
    Nnps,
    /// Predeterminer.
    Pdt,
    /// Possessive ending.
    Pos,
    /// Personal pronoun.
    Prp,
    /// Possessive pronoun.
    #[strum(to_string = "PRP$")]
    PrpPossessive,
    /// Adverb.
    Rb,
    /// Comparative adverb.
    Rbr,
    /// Superlative adverb.
    Rbs,
    /// Particle.
    Rp,
    /// Infinitival *to*.
    To,
    /// Interjection.
    Uh,
    /// Verb, base form.
    Vb,
    /// Verb, past tense.
    Vbd,
    /// Verb, *-ing* form.
    Vbg,
    /// Verb, past participle.
    Vbn,
    /// Verb, present tense.
    Vbp,
    /// Verb, third person singular present.
    Vbz,
    /// *Wh*-determiner.
    Wdt,
    /// *Wh*-pronoun.
    Wp,
    /// *Whose*.
    #[strum(to_string = "WP$")]
    WpPossessive,
    /// *Wh*-adverb.
    Wrb,
    /// Punctuation that ends a sentence.
    #[strum(to_string = ".", serialize = "?", serialize = "!")]
    Stop,
    /// Comma.
    #[strum(to_string = ",")]
    Comma,
    /// Opening quotation mark.
    #[strum(to_string = "``")]
    OpenQuote,
    /// Closing quotation mark.
    #[strum(to_string = "''")]
    CloseQuote,
    /// Any other punctuation or symbol.
    #[strum(to_string = "SYM", serialize = ":", serialize = "$", serialize = "#")]
    #[strum(serialize = "-LRB-", serialize = "-RRB-", serialize = "(", serialize = ")")]
    #[strum(serialize = "HYPH", serialize = "NFP", serialize = "LS")]
    #[strum(serialize = "ADD", serialize = "AFX", serialize = "GW", serialize = "XX")]
    Sym,
}

impl Tag {
    /// Whether this is a form of a verb or auxiliary, modals aside.
    pub fn is_verb(self) -> bool {
        TagSet::VERB.contains(self)
    }

    /// Whether this form carries tense.
    pub fn is_finite(self) -> bool {
        matches!(self, Self::Vbd | Self::Vbp | Self::Vbz | Self::Md)
    }
}

/// The tags that a word may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TagSet(u64);

impl TagSet {
    /// Every tag.
    pub const ANY: Self = Self(u64::MAX);
    /// The six forms of a verb.
    pub const VERB: Self = Self::of(&[Tag::Vb, Tag::Vbd, Tag::Vbg, Tag::Vbn, Tag::Vbp, Tag::Vbz]);
    /// Every tag but a verb's or a modal's.
    pub const NOT_VERB: Self = Self(!(Self::VERB.0 | Self::of(&[Tag::Md]).0));

    /// The set of these tags.
    pub const fn of(tags: &[Tag]) -> Self {
        match tags {
            [] => Self(0),
            [first, rest @ ..] => Self(1 << *first as u8 | Self::of(rest).0),
        }
    }

    /// The tags that pass a test.
    pub fn such_that(test: impl Fn(Tag) -> bool) -> Self {
        Self(Tag::VARIANTS.iter().fold(0, |bits, &tag| bits | u64::from(test(tag)) << tag as u8))
    }

    /// Whether every tag of this set is in the other.
    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// Whether the tag is in the set.
    pub fn contains(self, tag: Tag) -> bool {
        self.0 >> tag as u8 & 1 == 1
    }
}

/// A Universal Dependencies part of speech. It tells a lexical verb from an auxiliary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Category {
    /// Adjective.
    Adj,
    /// Preposition or particle.
    Adp,
    /// Adverb.
    Adv,
    /// Auxiliary or copula.
    Aux,
    /// Coordinating conjunction.
    Cconj,
    /// Determiner.
    Det,
    /// Interjection.
    Intj,
    /// Common noun.
    Noun,
    /// Number.
    Num,
    /// *Not*, infinitival *to* or the possessive ending.
    Part,
    /// Pronoun.
    Pron,
    /// Proper noun.
    Propn,
    /// Punctuation.
    Punct,
    /// Subordinating conjunction.
    Sconj,
    /// Symbol.
    Sym,
    /// Lexical verb.
    Verb,
    /// Anything else.
    X,
}
