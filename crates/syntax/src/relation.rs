//! The links of a dependency tree.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

/// A Universal Dependencies relation, with the subtypes that bear on a verb's frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Relation {
    /// The head of the sentence.
    Root,
    /// Subject.
    Nsubj,
    /// Subject of a passive.
    #[strum(to_string = "nsubj:pass")]
    NsubjPass,
    /// Subject of a copula whose predicate is this clause.
    #[strum(to_string = "nsubj:outer")]
    NsubjOuter,
    /// Clausal subject.
    Csubj,
    /// Expletive *it* or *there*.
    Expl,
    /// Object.
    Obj,
    /// Indirect object.
    Iobj,
    /// Complement clause with its own subject.
    Ccomp,
    /// Complement whose subject is controlled.
    Xcomp,
    /// Oblique.
    Obl,
    /// The *by*-phrase of a passive.
    #[strum(to_string = "obl:agent")]
    OblAgent,
    /// Bare noun phrase used as an adverbial.
    #[strum(to_string = "obl:unmarked", serialize = "obl:tmod", serialize = "obl:npmod")]
    OblUnmarked,
    /// Adverb.
    Advmod,
    /// Adverbial clause.
    Advcl,
    /// Relative clause on a clause or an adverb.
    #[strum(to_string = "advcl:relcl")]
    AdvclRelcl,
    /// Clause that modifies a noun.
    Acl,
    /// Relative clause.
    #[strum(to_string = "acl:relcl")]
    AclRelcl,
    /// Auxiliary.
    Aux,
    /// Passive auxiliary.
    #[strum(to_string = "aux:pass")]
    AuxPass,
    /// Copula.
    Cop,
    /// Complementiser, subordinator or infinitival *to*.
    Mark,
    /// Preposition or possessive ending.
    Case,
    /// Verb particle.
    #[strum(to_string = "compound:prt")]
    CompoundPrt,
    /// Later conjunct.
    Conj,
    /// Coordinator.
    Cc,
    /// Clause set beside another.
    Parataxis,
    /// Determiner.
    Det,
    /// Adjectival modifier.
    Amod,
    /// Nominal modifier of a noun.
    Nmod,
    /// Possessor.
    #[strum(to_string = "nmod:poss")]
    NmodPoss,
    /// Numeral.
    Nummod,
    /// Apposition.
    Appos,
    /// Earlier part of a compound.
    Compound,
    /// Later part of a name.
    Flat,
    /// Later part of a fixed expression.
    Fixed,
    /// Later part of a word that was split in error.
    Goeswith,
    /// Interjection or filler.
    Discourse,
    /// Person addressed.
    Vocative,
    /// Words that the speaker took back.
    Reparandum,
    /// Punctuation.
    Punct,
    /// Any other relation.
    #[strum(
        to_string = "dep",
        serialize = "list",
        serialize = "orphan",
        serialize = "dislocated",
        serialize = "clf"
    )]
    Dep,
}

impl Relation {
    /// Reads a label of a CoNLL-U file. A subtype that is not listed counts as its base relation.
    pub fn from_label(label: &str) -> Option<Self> {
        let base = || label.split_once(':')?.0.parse().ok();
        label.parse().ok().or_else(base)
    }
}
