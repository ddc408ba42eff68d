//! Chunks, the terminals of the grammar.

use strum::{Display, IntoStaticStr};
use verbarium_syntax::{Function, Tag, TokenId};

/// A word or phrase of a verb's clause, known by its head.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chunk {
    /// What it is to the grammar.
    pub kind: ChunkKind,
    /// Its head word or, if it is implicit, its antecedent.
    pub head: Option<TokenId>,
    /// The first word of its preposition or complementiser.
    pub marker: Option<TokenId>,
    /// Whether it is understood, and not attached to the verb in the tree.
    pub implicit: bool,
    /// The function that its record reports. Auxiliaries and the like have no record.
    pub function: Option<Function>,
    /// The tag of its head word.
    pub tag: Tag,
    /// Whether it is a *wh*-phrase or opens with one.
    pub wh: bool,
    /// Its place among the clause's dependents.
    pub dependent: u16,
}

impl Chunk {
    /// A chunk that the tree attaches to the verb.
    pub fn new(kind: ChunkKind, head: TokenId, tag: Tag) -> Self {
        Self { implicit: false, tag, ..Self::understood(kind, Some(head)) }
    }

    pub(crate) fn understood(kind: ChunkKind, head: Option<TokenId>) -> Self {
        let function = kind.function();
        Self {
            kind,
            head,
            marker: None,
            implicit: true,
            function,
            tag: Tag::Sym,
            wh: false,
            dependent: 0,
        }
    }
}

/// The kinds of chunk. Those that may fill a slot come first, in the order of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum ChunkKind {
    /// Expletive *it* or *there*.
    Expletive,
    /// The surface subject.
    Subject,
    /// A clause that is the subject, in place or extraposed.
    ClausalSubject,
    /// The *by*-phrase of a passive.
    Agent,
    /// The first of two objects.
    IndirectObject,
    /// The object.
    Object,
    /// A distance or an amount.
    Measure,
    /// An adjective, noun or participle said of the subject or object.
    Predicative,
    /// An adverb.
    Adverb,
    /// A preposition whose noun phrase is elsewhere.
    Stranded,
    /// A prepositional phrase that may be an argument.
    Oblique,
    /// A clause under a preposition.
    PrepositionalClause,
    /// An infinitive.
    Infinitive,
    /// An *-ing* clause.
    Gerund,
    /// A finite clause.
    Clause,
    /// A quotation.
    Quotation,
    /// An oblique that stays out of the frame unless the verb selects it.
    Adjunct,
    /// A length of time with no preposition, which does likewise.
    Duration,
    /// The particle of a particle verb.
    Particle,
    /// *Not*.
    Negation,
    /// Infinitival *to*.
    To,
    /// A modal.
    Modal,
    /// Auxiliary *do*.
    Do,
    /// Auxiliary *have*.
    Have,
    /// Auxiliary *be*, other than a passive's.
    Be,
    /// *'s*, which is *is*, *has* or *does*.
    #[strum(to_string = "'s")]
    CliticS,
    /// *'d*, which is *had*, *would* or *did*.
    #[strum(to_string = "'d")]
    CliticD,
    /// The *be* or *get* of a passive.
    PassiveAuxiliary,
    /// The verb itself.
    Verb,
}

impl ChunkKind {
    /// Whether a chunk of this kind fills a slot by its form alone.
    pub fn is_argument(self) -> bool {
        self <= Self::Quotation && self != Self::Adverb
    }

    /// Whether it stands in the subject's position.
    pub fn is_subject(self) -> bool {
        self <= Self::ClausalSubject
    }

    /// Whether it is an object, a predicative or a clausal complement.
    pub fn is_complement(self) -> bool {
        matches!(self, Self::IndirectObject | Self::Object | Self::Predicative)
            || (Self::Infinitive..=Self::Quotation).contains(&self)
    }

    /// Whether it is an auxiliary.
    pub fn is_auxiliary(self) -> bool {
        (Self::Modal..=Self::PassiveAuxiliary).contains(&self)
    }

    pub(crate) fn function(self) -> Option<Function> {
        Some(match self {
            Self::Expletive => Function::Expletive,
            Self::Subject => Function::Subject,
            Self::ClausalSubject => Function::ClausalSubject,
            Self::IndirectObject => Function::IndirectObject,
            Self::Object => Function::Object,
            Self::Predicative => Function::Predicative,
            Self::Agent | Self::Stranded | Self::Oblique | Self::Adjunct => Function::Oblique,
            Self::PrepositionalClause => Function::PrepositionalClause,
            Self::Infinitive => Function::Infinitive,
            Self::Gerund => Function::Gerund,
            Self::Clause | Self::Quotation => Function::Clause,
            Self::Adverb => Function::Adverb,
            Self::Measure | Self::Duration => Function::Measure,
            _ => return None,
        })
    }
}
