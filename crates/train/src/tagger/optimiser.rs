//! Moves the weights along their gradient, with a rule suited to each kind of weight.
//!
//! Matrices take orthogonalised momentum (Muon), which learns much more from each step than Adam
//! does in a small network. Vectors take Adam. Embeddings take Adagrad row by row, so that a rare
//! word moves far when it is met and only the rows in use are touched.

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;
use verbarium_tagger::training::WIDTH;

use super::matrix::{Matrix, add_scaled, dot};
use super::network::{Network, Shard};

const MATRIX_RATE: f32 = 0.01;
const MATRIX_DECAY: f32 = 0.03;
const VECTOR_RATE: f32 = 0.002;
const EMBEDDING_RATE: f32 = 0.03;
/// The squared gradients that a row is taken to have met in earlier training.
const LEARNED_SQUARE: f32 = 0.1;
const MOMENTUM: f32 = 0.92;
const WARM_UP_STEPS: f32 = 100.0;
/// Rows of the embedding table that one task updates.
const ROWS_AT_A_TIME: usize = 256;

pub struct Optimiser {
    /// The steps taken so far.
    pub step: u32,
    moments: Vec<Moments>,
    /// For each embedding row, the sum of its squared gradients.
    row_squares: Vec<f32>,
}

struct Moments {
    mean: Vec<f32>,
    square: Vec<f32>,
}

impl Optimiser {
    /// Takes every row of the embeddings to be well learned, but for `new_rows`.
    pub fn new(network: &Network, new_rows: impl Iterator<Item = u32>) -> Self {
        let mut row_squares = vec![LEARNED_SQUARE; network.embeddings.rows()];
        new_rows.for_each(|row| row_squares[row as usize] = 0.0);
        let zeros = |matrix: &mut Matrix| vec![0.0; matrix.values.len()];
        let moments = |matrix: &mut Matrix| Moments { mean: zeros(matrix), square: zeros(matrix) };
        Self {
            step: 0,
            moments: network.layers.clone().matrices().into_iter().map(moments).collect(),
            row_squares,
        }
    }

    /// Takes one step, at this share of the full rates.
    pub fn update(&mut self, network: &mut Network, shards: &mut [Shard], pace: f32) {
        self.step += 1;
        let pace = pace * (self.step as f32 / WARM_UP_STEPS).min(1.0);
        let (gradients, uses): (Vec<_>, Vec<_>) = shards
            .iter_mut()
            .map(|shard| (shard.gradient.matrices(), (&shard.batch.rows[..], &shard.d_tokens)))
            .unzip();
        let matrices =
            network.layers.matrices().into_par_iter().zip(&mut self.moments).with_max_len(1);
        let rows = network
            .embeddings
            .values
            .par_chunks_mut(ROWS_AT_A_TIME * WIDTH)
            .zip(self.row_squares.par_chunks_mut(ROWS_AT_A_TIME));
        rayon::join(
            || {
                matrices.enumerate().for_each(|(index, (matrix, moments))| {
                    let mut gradient = Matrix::zeros(matrix.rows(), matrix.columns);
                    gradients.iter().for_each(|shard| {
                        add_scaled(&mut gradient.values, 1.0, &shard[index].values)
                    });
                    if matrix.rows() == 1 {
                        adam(matrix, &gradient, moments, pace * VECTOR_RATE)
                    } else {
                        muon(matrix, gradient, moments, pace * MATRIX_RATE)
                    }
                });
            },
            || {
                rows.enumerate().for_each(|(part, (rows, squares))| {
                    dispatch!(Level::new(), _simd => adagrad(part * ROWS_AT_A_TIME, rows, squares, &uses, pace * EMBEDDING_RATE));
                });
            },
        );
    }
}

fn adam(vector: &mut Matrix, gradient: &Matrix, moments: &mut Moments, rate: f32) {
    let moments = moments.mean.iter_mut().zip(&mut moments.square);
    for ((weight, gradient), (mean, square)) in
        vector.values.iter_mut().zip(&gradient.values).zip(moments)
    {
        *mean += (gradient - *mean) * (1.0 - MOMENTUM);
        *square += (gradient * gradient - *square) * 0.01;
        *weight -= rate * *mean / (square.sqrt() + 1e-6);
    }
}

fn muon(matrix: &mut Matrix, mut update: Matrix, moments: &mut Moments, rate: f32) {
    for (update, mean) in update.values.iter_mut().zip(&mut moments.mean) {
        *mean = *mean * MOMENTUM + *update;
        *update += *mean * MOMENTUM;
    }
    let size = dot(&update.values, &update.values).sqrt() + 1e-9;
    update.values.iter_mut().for_each(|value| *value /= size);
    // Newton and Schulz's iteration brings every singular value near one.
    let (mut gram, mut polynomial, mut next) =
        (Matrix::default(), Matrix::default(), Matrix::default());
    for _ in 0..5 {
        gram.multiply(1.0, update.view(), update.transposed(), 0.0);
        polynomial.clone_from(&gram);
        polynomial.multiply(2.0315, gram.view(), gram.view(), -4.775);
        next.clone_from(&update);
        next.multiply(1.0, polynomial.view(), update.view(), 3.4445);
        std::mem::swap(&mut update, &mut next);
    }
    let widening = (matrix.columns as f32 / matrix.rows() as f32).max(1.0).sqrt();
    for (weight, update) in matrix.values.iter_mut().zip(&update.values) {
        *weight -= rate * (widening * update + MATRIX_DECAY * *weight);
    }
}

/// Updates the rows from `first` on. `uses` has each shard's sorted rows and its tokens' gradients.
#[inline(always)]
fn adagrad(
    first: usize,
    rows: &mut [f32],
    squares: &mut [f32],
    uses: &[(&[(u32, u32)], &Matrix)],
    rate: f32,
) {
    let mut gradients = vec![None; ROWS_AT_A_TIME];
    for (used, d_tokens) in uses {
        let from = used.partition_point(|&(row, _)| (row as usize) < first);
        for &(row, token) in &used[from..] {
            let Some(gradient) = gradients.get_mut(row as usize - first) else { break };
            add_scaled(gradient.get_or_insert([0.0; WIDTH]), 1.0, &d_tokens[token as usize]);
        }
    }
    for ((row, square), gradient) in rows.chunks_exact_mut(WIDTH).zip(squares).zip(&gradients) {
        if let Some(gradient) = gradient {
            *square = *square * 0.999 + dot(gradient, gradient) / WIDTH as f32;
            add_scaled(row, -rate / (*square + 0.01).sqrt(), gradient);
        }
    }
}
