//! The network: a stack of gated scans that read a passage in both directions. Most words
//! are easy, and pass most blocks by.
//!
//! Its results are the same, bit for bit, with every instruction set. Matrix products are exact in
//! integers, each token has its own scale, and floating point is never fused or reordered.

mod block;
mod linear;
mod quantise;

use std::ops::Range;

pub use block::Block;
use block::Buffers;
use fearless_simd::Simd;
#[cfg(feature = "training")]
pub use linear::LARGEST_WEIGHT;
pub use linear::Linear;
pub use quantise::Quantised;
use quantise::quantise;

use crate::instruction_set::Processor;
use crate::scheme::{LINK_WIDTH, OUTPUTS, RELATIONS, WIDTH};
use crate::vector::{Vector, grow};

/// The dense layers.
pub struct Network {
    pub blocks: Vec<Block>,
    pub outputs: Linear<WIDTH, OUTPUTS>,
    pub relations: Linear<LINK_WIDTH, RELATIONS>,
}

/// A row for each token of some passages. The buffers only grow, and are reused.
#[derive(Default)]
pub struct Activations {
    /// The embeddings, to which the blocks add.
    pub tokens: Vec<Vector<WIDTH>>,
    pub outputs: Vec<Vector<OUTPUTS>>,
    quantised: Vec<Quantised<WIDTH>>,
    buffers: Buffers,
}

impl Network {
    /// Fills `some` of `outputs` from `tokens`. `passages` says where each token's passage begins.
    #[inline(always)]
    pub fn run<S: Simd>(
        &self,
        simd: S,
        processor: Processor,
        activations: &mut Activations,
        passages: &[u16],
        some: Range<usize>,
    ) {
        let (tokens, passages) = (&mut activations.tokens[some.clone()], &passages[some.clone()]);
        for (number, block) in self.blocks.iter().enumerate() {
            block.run((simd, processor), number, tokens, passages, &mut activations.buffers);
        }
        let quantised = grow(&mut activations.quantised, tokens.len(), Quantised::ZERO);
        let outputs = &mut grow(&mut activations.outputs, some.end, Vector::ZERO)[some];
        quantise::<S, WIDTH, true>(simd, self.outputs.room, |at| &tokens[at], quantised);
        self.outputs.apply(processor, quantised, outputs);
    }

    /// Scores the relations of links, given the sum of each dependent's and its head's outputs.
    #[inline(always)]
    pub fn score_relations<S: Simd>(
        &self,
        simd: S,
        processor: Processor,
        links: &[Vector<LINK_WIDTH>],
        quantised: &mut [Quantised<LINK_WIDTH>],
        scores: &mut [Vector<RELATIONS>],
    ) {
        quantise::<S, LINK_WIDTH, false>(simd, self.relations.room, |at| &links[at], quantised);
        self.relations.apply(processor, quantised, scores);
    }
}
