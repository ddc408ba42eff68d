//! The shape of the network and the meaning of its outputs, which trainer and tagger must share.

use std::ops::Range;

use verbarium_syntax::{Category as C, Relation, Tag as T};

/// The width of a token's vector. Half of it scans forward through the text, and half backward.
pub const WIDTH: usize = 96;
/// A block projects each token to three vectors: how much to forget, a value, and an output gate.
pub const PROJECTED: usize = 3 * WIDTH;
/// The forget gate is a half at zero, and rises this steeply between nothing and all.
pub const GATE_SLOPE: f32 = 0.2;
/// Keeps the normalisation of a zero vector finite.
pub const EPSILON: f32 = 1e-5;

/// The scores of [`CLASSES`], among the network's outputs for a token.
pub const TAGS: Range<usize> = 0..CLASSES.len();
/// The log-odds that a verb has each of [`FRAME_RELATIONS`].
pub const FRAME: Range<usize> = 56..56 + FRAME_RELATIONS.len();
/// The log-odds that the token starts a sentence.
pub const STARTS_SENTENCE: usize = 63;
/// What the token looks for in a head. A link scores the product of this and the head's key.
pub const QUERY: Range<usize> = 64..80;
/// What the token offers as a head.
pub const KEY: Range<usize> = 80..96;
/// The score of a head at each distance; see [`distance_slot`].
pub const DISTANCES: Range<usize> = 96..128;
/// The token's half of the input to the relation layer when it is the dependent.
pub const AS_DEPENDENT: Range<usize> = 128..128 + LINK_WIDTH;
/// The token's half of the input to the relation layer when it is the head.
pub const AS_HEAD: Range<usize> = 160..160 + LINK_WIDTH;
/// The number of outputs for a token.
pub const OUTPUTS: usize = AS_HEAD.end;
/// The width of the relation layer's input.
pub const LINK_WIDTH: usize = 32;
/// The width of the relation layer's output: every [`Relation`], and padding.
pub const RELATIONS: usize = 48;

/// The relations that make up a verb's frame, apart from its subject and obliques.
pub const FRAME_RELATIONS: [Relation; 6] = [
    Relation::Obj,
    Relation::Iobj,
    Relation::Ccomp,
    Relation::Xcomp,
    Relation::CompoundPrt,
    Relation::AuxPass,
];

/// The pairs of category and tag that the network chooses among.
#[rustfmt::skip]
pub const CLASSES: [(C, T); 51] = [
    (C::Verb, T::Vb), (C::Verb, T::Vbd), (C::Verb, T::Vbg),
    (C::Verb, T::Vbn), (C::Verb, T::Vbp), (C::Verb, T::Vbz),
    (C::Aux, T::Vb), (C::Aux, T::Vbd), (C::Aux, T::Vbg),
    (C::Aux, T::Vbn), (C::Aux, T::Vbp), (C::Aux, T::Vbz), (C::Aux, T::Md),
    (C::Noun, T::Nn), (C::Noun, T::Nns), (C::Propn, T::Nnp), (C::Propn, T::Nnps),
    (C::Det, T::Dt), (C::Det, T::Pdt), (C::Det, T::Wdt),
    (C::Pron, T::Prp), (C::Pron, T::PrpPossessive), (C::Pron, T::Dt), (C::Pron, T::Nn),
    (C::Pron, T::Wp), (C::Pron, T::WpPossessive), (C::Pron, T::Wdt), (C::Pron, T::Ex),
    (C::Adj, T::Jj), (C::Adj, T::Jjr), (C::Adj, T::Jjs),
    (C::Adv, T::Rb), (C::Adv, T::Rbr), (C::Adv, T::Rbs), (C::Adv, T::Wrb),
    (C::Adp, T::In), (C::Adp, T::Rp), (C::Sconj, T::In), (C::Cconj, T::Cc),
    (C::Part, T::To), (C::Part, T::Rb), (C::Part, T::Pos), (C::Num, T::Cd), (C::Intj, T::Uh),
    (C::Punct, T::Stop), (C::Punct, T::Comma), (C::Punct, T::OpenQuote), (C::Punct, T::CloseQuote),
    (C::Punct, T::Sym), (C::Sym, T::Sym), (C::X, T::Fw),
];

/// Which of [`DISTANCES`] scores a head. The two ends stand for all greater distances, and a root
/// is its own head.
#[cfg(feature = "training")]
pub fn distance_slot(dependent: usize, head: usize) -> usize {
    (head + DISTANCES.len() / 2).saturating_sub(dependent).min(DISTANCES.len() - 1)
}

/// A relation's bit in a set of [`FRAME_RELATIONS`], or zero if it is not one of them.
#[inline]
pub fn frame_bit(relation: Relation) -> u8 {
    FRAME_RELATIONS.iter().position(|&other| other == relation).map_or(0, |at| 1 << at)
}
