//! The whole network in floating point, and one batch's pass through it and back.

use fastrand::Rng;
use fearless_simd::{Level, Simd, dispatch};
use verbarium_tagger::training::{LINK_WIDTH, OUTPUTS, RELATIONS, WIDTH, Weights, word_row};

use super::batch::Batch;
use super::block::{Block, Trace};
use super::loss::{Loss, Progress};
use super::matrix::{Linear, Matrix, Normalised, add_scaled};
use super::vocabulary::Vocabulary;

/// The share of each token's embedding that is zeroed in training.
const DROPOUT: f32 = 0.14;

pub struct Network {
    pub embeddings: Matrix,
    pub layers: Layers,
}

/// The dense weights, or their gradient.
#[derive(Clone)]
pub struct Layers {
    blocks: Vec<Block>,
    outputs: Linear,
    relations: Linear,
}

impl Network {
    /// A network that knows nothing.
    pub fn new(blocks: usize) -> Self {
        let rng = &mut Rng::with_seed(1);
        let layers = Layers {
            blocks: (0..blocks).map(|_| Block::new(rng)).collect(),
            outputs: Linear::new(WIDTH, OUTPUTS, 0.4, rng),
            relations: Linear::new(LINK_WIDTH, RELATIONS, 0.5, rng),
        };
        Self { embeddings: Matrix::random(word_row(1) as usize, WIDTH, 0.01, rng), layers }
    }

    /// Gives rows to the words and pairs that are new. They start as they were read while unknown.
    pub fn take_in(&mut self, vocabulary: &Vocabulary) {
        let unknown = self.embeddings[word_row(0) as usize].to_vec();
        self.embeddings.reshape(vocabulary.rows(), WIDTH);
        for &row in &vocabulary.new_rows {
            if row > word_row(0) {
                self.embeddings[row as usize].copy_from_slice(&unknown);
            } else {
                self.embeddings[row as usize].fill(0.0);
            }
        }
    }

    pub fn weights(&self) -> Weights {
        Weights {
            embeddings: self.embeddings.values.clone(),
            blocks: self.layers.blocks.iter().map(Block::weights).collect(),
            outputs: self.layers.outputs.weights(),
            relations: self.layers.relations.weights(),
        }
    }
}

impl From<Weights> for Network {
    fn from(Weights { embeddings, blocks, outputs, relations }: Weights) -> Self {
        let blocks = blocks.into_iter().map(Block::from).collect();
        let layers = Layers { blocks, outputs: outputs.into(), relations: relations.into() };
        Self { embeddings: Matrix { columns: WIDTH, values: embeddings }, layers }
    }
}

impl Layers {
    /// Every matrix, always in the same order.
    pub fn matrices(&mut self) -> Vec<&mut Matrix> {
        let mut linears = vec![&mut self.outputs, &mut self.relations];
        let mut matrices = Vec::new();
        for Block { input, mixing, output, .. } in &mut self.blocks {
            linears.extend([input, output]);
            matrices.push(mixing);
        }
        matrices
            .extend(linears.into_iter().flat_map(|linear| [&mut linear.matrix, &mut linear.bias]));
        matrices
    }
}

/// One part of a step: a batch, its buffers and its gradient.
pub struct Shard {
    pub batch: Batch,
    pub gradient: Layers,
    /// The gradient of each token's embedding.
    pub d_tokens: Matrix,
    pub progress: Progress,
    tokens: Matrix,
    traces: Vec<Trace>,
    normalised: Normalised,
    outputs: Matrix,
    loss: Loss,
}

impl Shard {
    pub fn new(network: &Network) -> Self {
        Self {
            batch: Batch::default(),
            gradient: network.layers.clone(),
            d_tokens: Matrix::default(),
            progress: Progress::default(),
            tokens: Matrix::default(),
            traces: vec![Trace::default(); network.layers.blocks.len()],
            normalised: Normalised::default(),
            outputs: Matrix::default(),
            loss: Loss::default(),
        }
    }

    /// Sets the gradients for the batch, whose rows it leaves sorted.
    pub fn learn(&mut self, network: &Network) {
        dispatch!(Level::new(), simd => self.forward_and_back(simd, network));
        self.batch
            .rows
            .sort_unstable_by_key(|&(row, token)| u64::from(row) << 32 | u64::from(token));
    }

    #[inline(always)]
    fn forward_and_back<S: Simd>(&mut self, simd: S, Network { embeddings, layers }: &Network) {
        let Self { batch, gradient, d_tokens, tokens, traces, normalised, outputs, loss, .. } =
            self;
        tokens.clear(batch.labels.len(), WIDTH);
        for &(row, token) in &batch.rows {
            add_scaled(&mut tokens[token as usize], 1.0, &embeddings[row as usize]);
        }
        drop_out(tokens, batch.dropout);
        for (number, (block, trace)) in layers.blocks.iter().zip(&mut *traces).enumerate() {
            block.forward(number, tokens, &batch.passages, trace);
        }
        normalised.forward(tokens);
        layers.outputs.forward(&normalised.rows, outputs);
        self.progress =
            loss.measure(simd, batch, outputs, &layers.relations, &mut gradient.relations);

        let scratch = tokens;
        layers.outputs.backward(&normalised.rows, &loss.d_outputs, &mut gradient.outputs, scratch);
        normalised.backward(scratch, d_tokens);
        for ((block, trace), gradient) in
            layers.blocks.iter().zip(traces).zip(&mut gradient.blocks).rev()
        {
            block.backward(d_tokens, trace, gradient, scratch);
        }
        drop_out(d_tokens, batch.dropout);
    }
}

/// Zeroes the same values for the same seed, forward and back.
fn drop_out(matrix: &mut Matrix, seed: Option<u64>) {
    let Some(mut rng) = seed.map(Rng::with_seed) else { return };
    for _ in 0..(matrix.values.len() as f32 * DROPOUT) as usize {
        let at = rng.usize(..matrix.values.len());
        matrix.values[at] = 0.0;
    }
    // Some places are drawn twice. What is left grows, so that the mean stays as it was.
    let growth = DROPOUT.exp();
    matrix.values.iter_mut().for_each(|value| *value *= growth);
}

#[cfg(test)]
mod tests {
    use verbarium_syntax::Relation;
    use verbarium_tagger::{Model, Tagger};

    use super::super::matrix::dot;
    use super::super::tree::Tree;
    use super::super::treebank::Label;
    use super::*;

    #[test]
    fn the_forward_pass_is_the_taggers() {
        let model = Model::embedded();
        let (network, mut tagger) = (Network::from(model.weights()), Tagger::new(&model));
        let mut shard = Shard::new(&network);
        let text = "When they got back, Ida didn't give the gorpish boy his 12 apples.";
        tagger.analyse(text, 0, |sentence| {
            let features = |tree: &Tree, at: usize| tree[at].features(model.dictionary());
            shard.batch.push(&[Tree::from(&*sentence)], model.pairs(), features, || [true, false]);
        });
        shard.learn(&network);

        assert_eq!(shard.progress.right, [16.0; 3]);
        assert_eq!(tagger.outputs().count(), 16);
        for (token, rounded) in tagger.outputs().enumerate() {
            let mut error = shard.outputs[token].to_vec();
            add_scaled(&mut error, -1.0, rounded);
            let share = (dot(&error, &error) / dot(rounded, rounded)).sqrt();
            assert!(share < 0.05, "the outputs for token {token} differ by {share}");
        }
    }

    #[test]
    fn each_gradient_is_the_slope_of_the_loss() {
        const STEP: f32 = 0.01;
        let mut network = Network::new(2);
        network.embeddings = Matrix::random(5, WIDTH, 0.5, &mut Rng::with_seed(2));
        let mut shard = Shard::new(&network);
        let label = |(head, class, relation)| Label { head, class, relation };
        let links = [
            (1, 20, Relation::Nsubj),
            (1, 1, Relation::Root),
            (1, 13, Relation::Obj),
            (0, 0, Relation::Root),
            (0, 36, Relation::CompoundPrt),
        ];
        shard.batch.labels = links.map(label).to_vec();
        shard.batch.rows = (0..5).map(|token| (token, token)).collect();
        shard.batch.passages.push(0..5);
        shard.batch.sentences = vec![0..3, 3..5];
        shard.learn(&network);

        let mut gradient = shard.gradient.clone();
        for (index, direction) in gradient.matrices().into_iter().enumerate() {
            let slope = dot(&direction.values, &direction.values).sqrt();
            let mut loss_after = |distance: f32| {
                add_scaled(
                    &mut network.layers.matrices()[index].values,
                    distance / slope,
                    &direction.values,
                );
                shard.learn(&network);
                shard.progress.loss
            };
            let measured = (loss_after(STEP) - loss_after(-2.0 * STEP)) / (2.0 * STEP);
            loss_after(STEP);
            assert!(
                (measured / slope - 1.0).abs() < 0.05,
                "matrix {index}: {measured} against {slope}"
            );
        }
    }
}
