//! The network: a stack of gated scans that read a passage in both directions.
//!
//! Its results are the same, bit for bit, with every instruction set. Matrix products are exact in
//! integers, each token has its own scale, and floating point is never fused or reordered.

mod block;
mod linear;
mod quantise;

pub use block::Block;
use fearless_simd::Simd;
#[cfg(feature = "training")]
pub use linear::LARGEST_WEIGHT;
pub use linear::Linear;
pub use quantise::Quantised;
use quantise::quantise;

use crate::instruction_set::Processor;
use crate::scheme::{LINK_WIDTH, OUTPUTS, RELATIONS, WIDTH};
use crate::vector::Vector;

/// The dense layers.
pub struct Network {
    pub blocks: Vec<Block>,
    pub outputs: Linear<WIDTH, OUTPUTS>,
    pub relations: Linear<LINK_WIDTH, RELATIONS>,
}

/// A row for each token of a passage. The buffers only grow, and are reused.
#[derive(Default)]
pub struct Activations {
    /// The embeddings, to which each block adds.
    pub tokens: Vec<Vector<WIDTH>>,
    /// The network's outputs; the blocks use it for their projections first.
    pub outputs: Vec<Vector<OUTPUTS>>,
    gated: Vec<Vector<WIDTH>>,
    quantised: Vec<Quantised<WIDTH>>,
}

impl Activations {
    /// Makes room for a passage.
    pub fn reserve(&mut self, length: usize) {
        if self.tokens.len() < length {
            self.tokens.resize(length, Vector::ZERO);
            self.outputs.resize(length, Vector::ZERO);
            self.gated.resize(length, Vector::ZERO);
            self.quantised.resize(length, Quantised::ZERO);
        }
    }
}

impl Network {
    /// Fills `outputs` from the first `length` of `tokens`.
    #[inline(always)]
    pub fn run<S: Simd>(
        &self,
        simd: S,
        processor: Processor,
        activations: &mut Activations,
        length: usize,
    ) {
        let tokens = &mut activations.tokens[..length];
        let outputs = &mut activations.outputs[..length];
        let gated = &mut activations.gated[..length];
        let quantised = &mut activations.quantised[..length];
        for block in &self.blocks {
            quantise::<S, WIDTH, true>(simd, tokens, quantised);
            block.input.apply::<false>(processor, quantised, outputs);
            block.scan(simd, outputs, gated);
            quantise::<S, WIDTH, false>(simd, gated, quantised);
            block.output.apply::<true>(processor, quantised, tokens);
        }
        quantise::<S, WIDTH, true>(simd, tokens, quantised);
        self.outputs.apply::<false>(processor, quantised, outputs);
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
        quantise::<S, LINK_WIDTH, false>(simd, links, quantised);
        self.relations.apply::<false>(processor, quantised, scores);
    }
}
