//! A model in floating point, as the trainer takes it and hands it back.

use xxhash_rust::xxh3::xxh3_64;

use super::file::{MAGIC, VERSION};
use super::{Calibration, EMBEDDING_STEP, Model};
use crate::dictionary::Dictionary;
use crate::network::{LARGEST_WEIGHT, Linear};
use crate::scheme::WIDTH;

/// The network's weights.
pub struct Weights {
    /// The embedding table, row by row.
    pub embeddings: Vec<f32>,
    /// The blocks, from first to last.
    pub blocks: Vec<BlockWeights>,
    /// The layer that gives a token's outputs.
    pub outputs: LinearWeights,
    /// The layer that names a link's relation.
    pub relations: LinearWeights,
}

/// One block of the network.
pub struct BlockWeights {
    /// The block takes the tokens whose channel of its own number is above this.
    pub threshold: f32,
    /// The projection before the scan.
    pub input: LinearWeights,
    /// For each channel, how the state sways its own forgetting; then how much of a token's own
    /// value it reads.
    pub mixing: Vec<f32>,
    /// The projection after the scan.
    pub output: LinearWeights,
}

/// A matrix, with a row for each input, and a bias.
pub struct LinearWeights {
    /// The matrix, row by row.
    pub matrix: Vec<f32>,
    /// A value for each output.
    pub bias: Vec<f32>,
}

impl Model {
    /// The word list.
    pub fn dictionary(&self) -> Dictionary<'_> {
        self.0.dictionary()
    }

    /// The key in each slot of the table of word pairs.
    pub fn pairs(&self) -> &[u32] {
        &self.0.pairs
    }

    /// The weights, as they were rounded.
    pub fn weights(&self) -> Weights {
        let row = |row| {
            let mut steps = [0; WIDTH];
            self.0.add_row(row as u32, &mut steps);
            steps.map(|steps| f32::from(steps) * EMBEDDING_STEP)
        };
        let blocks = self.0.network.blocks.iter().map(|block| BlockWeights {
            threshold: block.threshold,
            input: unrounded(&block.input),
            mixing: block.mixing.to_vec(),
            output: unrounded(&block.output),
        });
        Weights {
            embeddings: (0..self.0.rows().len()).flat_map(row).collect(),
            blocks: blocks.collect(),
            outputs: unrounded(&self.0.network.outputs),
            relations: unrounded(&self.0.network.relations),
        }
    }
}

impl Weights {
    /// Rounds the weights to integers and writes the model file, with its words, its pairs of
    /// words, and the calibrations of links and of frames.
    pub fn to_bytes(
        &self,
        words: Dictionary,
        pairs: &[u32],
        calibrations: [Calibration; 2],
    ) -> Vec<u8> {
        let mut body = Writer::default();
        body.section(self.embeddings.chunks(WIDTH).flat_map(embedding_row));
        body.section(words.slots.iter().flatten().copied());
        body.section(words.spellings.iter().copied());
        body.section(pairs.iter().flat_map(|key| key.to_le_bytes()));
        calibrations.iter().for_each(|calibration| body.floats(&calibration.0));
        body.linear(&self.outputs);
        body.linear(&self.relations);
        for block in &self.blocks {
            body.floats(&[block.threshold]);
            body.linear(&block.input);
            body.floats(&block.mixing);
            body.linear(&block.output);
        }
        [MAGIC, &VERSION.to_le_bytes(), &xxh3_64(&body.0).to_le_bytes(), &body.0].concat()
    }
}

fn unrounded<const IN: usize, const OUT: usize>(layer: &Linear<IN, OUT>) -> LinearWeights {
    let matrix = (0..IN * OUT).map(|at| layer.weight(at / OUT, at % OUT)).collect();
    LinearWeights { matrix, bias: layer.bias.0.to_vec() }
}

fn embedding_row(row: &[f32]) -> impl Iterator<Item = u8> {
    let multiplier = (largest(row.iter()) / EMBEDDING_STEP / 127.0).ceil().clamp(1.0, 255.0);
    let values =
        row.iter().map(move |value| (value / EMBEDDING_STEP / multiplier).round() as i8 as u8);
    values.chain([multiplier as u8])
}

fn largest<'a>(values: impl Iterator<Item = &'a f32>) -> f32 {
    values.fold(f32::MIN_POSITIVE, |largest, value| largest.max(value.abs()))
}

#[derive(Default)]
struct Writer(Vec<u8>);

impl Writer {
    fn section(&mut self, bytes: impl Iterator<Item = u8>) {
        let bytes: Vec<u8> = bytes.collect();
        self.0.extend((bytes.len() as u32).to_le_bytes());
        self.0.extend(bytes);
    }

    fn floats(&mut self, values: &[f32]) {
        self.section(values.iter().flat_map(|value| value.to_le_bytes()));
    }

    /// Each output has its own scale. The matrix is written output by output.
    fn linear(&mut self, LinearWeights { matrix, bias }: &LinearWeights) {
        let column = |output: usize| matrix.iter().skip(output).step_by(bias.len());
        let scale = |output| largest(column(output)) / f32::from(LARGEST_WEIGHT);
        let scales: Vec<f32> = (0..bias.len()).map(scale).collect();
        self.section(scales.iter().enumerate().flat_map(|(output, scale)| {
            column(output).map(move |weight| (weight / scale).round() as i8 as u8)
        }));
        self.floats(&scales);
        self.floats(bias);
    }
}
