//! Matrices of floats, their products, and the two layers that every part of the network uses.

use std::ops::{Index, IndexMut};

use fastrand::Rng;
use verbarium_tagger::training::{EPSILON, LinearWeights};

/// A matrix, row by row. Indexing gives a row.
#[derive(Clone, Default)]
pub struct Matrix {
    pub columns: usize,
    pub values: Vec<f32>,
}

/// A matrix or its transpose, as one side of a product.
#[derive(Clone, Copy)]
pub struct View<'a> {
    values: &'a [f32],
    shape: [usize; 2],
    strides: [isize; 2],
}

impl Matrix {
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { columns, values: vec![0.0; rows * columns] }
    }

    /// Uniform noise with this standard deviation.
    pub fn random(rows: usize, columns: usize, deviation: f32, rng: &mut Rng) -> Self {
        let noise = |_| (rng.f32() - 0.5) * 12f32.sqrt() * deviation;
        Self { columns, values: (0..rows * columns).map(noise).collect() }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    /// Changes the shape, leaving the values for the caller to overwrite.
    pub fn reshape(&mut self, rows: usize, columns: usize) {
        self.columns = columns;
        self.values.resize(rows * columns, 0.0);
    }

    /// Changes the shape and sets every value to zero.
    pub fn clear(&mut self, rows: usize, columns: usize) {
        self.values.clear();
        self.reshape(rows, columns);
    }

    pub fn view(&self) -> View<'_> {
        View {
            values: &self.values,
            shape: [self.rows(), self.columns],
            strides: [self.columns as isize, 1],
        }
    }

    pub fn transposed(&self) -> View<'_> {
        View {
            values: &self.values,
            shape: [self.columns, self.rows()],
            strides: [1, self.columns as isize],
        }
    }

    /// Becomes `scale · left · right + kept · self`.
    #[expect(unsafe_code, reason = "matrixmultiply takes raw pointers")]
    pub fn multiply(&mut self, scale: f32, left: View, right: View, kept: f32) {
        let ([rows, inner], [right_rows, columns]) = (left.shape, right.shape);
        assert_eq!(inner, right_rows);
        self.reshape(rows, columns);
        let ([left_row, left_column], [right_row, right_column]) = (left.strides, right.strides);
        let (a, b, c) = (left.values.as_ptr(), right.values.as_ptr(), self.values.as_mut_ptr());
        // SAFETY: a view's shape and strides come from its own matrix and so stay inside it. The
        // result has just been given `rows × columns` values, and is borrowed exclusively.
        unsafe {
            matrixmultiply::sgemm(
                rows,
                inner,
                columns,
                scale,
                a,
                left_row,
                left_column,
                b,
                right_row,
                right_column,
                kept,
                c,
                columns as isize,
                1,
            );
        }
    }
}

impl Index<usize> for Matrix {
    type Output = [f32];

    #[inline(always)]
    fn index(&self, row: usize) -> &[f32] {
        &self.values[row * self.columns..][..self.columns]
    }
}

impl IndexMut<usize> for Matrix {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.columns..][..self.columns]
    }
}

#[inline(always)]
pub fn add_scaled(sum: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

/// The product of two rows whose length is a multiple of sixteen.
#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (left, right) in left.as_chunks::<16>().0.iter().zip(right.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let quarters: [f32; 4] =
        std::array::from_fn(|at| (sums[at] + sums[at + 8]) + (sums[at + 4] + sums[at + 12]));
    (quarters[0] + quarters[2]) + (quarters[1] + quarters[3])
}

#[derive(Clone)]
pub struct Linear {
    pub matrix: Matrix,
    pub bias: Matrix,
}

impl Linear {
    /// A layer whose outputs start at about `gain` times the size of its inputs.
    pub fn new(inputs: usize, outputs: usize, gain: f32, rng: &mut Rng) -> Self {
        let matrix = Matrix::random(inputs, outputs, gain / (inputs as f32).sqrt(), rng);
        Self { matrix, bias: Matrix::zeros(1, outputs) }
    }

    #[inline(always)]
    pub fn forward(&self, input: &Matrix, output: &mut Matrix) {
        output.multiply(1.0, input.view(), self.matrix.view(), 0.0);
        for row in output.values.chunks_exact_mut(self.bias.columns) {
            add_scaled(row, 1.0, &self.bias.values);
        }
    }

    /// From the gradient of the output, sets those of the layer and of its input.
    #[inline(always)]
    pub fn backward(
        &self,
        input: &Matrix,
        d_output: &Matrix,
        gradient: &mut Self,
        d_input: &mut Matrix,
    ) {
        gradient.matrix.multiply(1.0, input.transposed(), d_output.view(), 0.0);
        gradient.bias.values.fill(0.0);
        for row in d_output.values.chunks_exact(self.bias.columns) {
            add_scaled(&mut gradient.bias.values, 1.0, row);
        }
        d_input.multiply(1.0, d_output.view(), self.matrix.transposed(), 0.0);
    }

    pub fn weights(&self) -> LinearWeights {
        LinearWeights { matrix: self.matrix.values.clone(), bias: self.bias.values.clone() }
    }
}

impl From<LinearWeights> for Linear {
    fn from(LinearWeights { matrix, bias }: LinearWeights) -> Self {
        let columns = bias.len();
        Self { matrix: Matrix { columns, values: matrix }, bias: Matrix { columns, values: bias } }
    }
}

/// Rows scaled to a mean square of one.
#[derive(Clone, Default)]
pub struct Normalised {
    pub rows: Matrix,
    factors: Vec<f32>,
}

impl Normalised {
    #[inline(always)]
    pub fn forward(&mut self, input: &Matrix) {
        self.rows.clear(input.rows(), input.columns);
        self.factors.clear();
        for at in 0..input.rows() {
            let factor =
                (dot(&input[at], &input[at]) / input.columns as f32 + EPSILON).sqrt().recip();
            add_scaled(&mut self.rows[at], factor, &input[at]);
            self.factors.push(factor);
        }
    }

    /// Sets the gradient of the input.
    #[inline(always)]
    pub fn backward(&self, d_rows: &Matrix, d_input: &mut Matrix) {
        d_input.clear(d_rows.rows(), d_rows.columns);
        for (at, &factor) in self.factors.iter().enumerate() {
            let along = dot(&d_rows[at], &self.rows[at]) / d_rows.columns as f32;
            add_scaled(&mut d_input[at], factor, &d_rows[at]);
            add_scaled(&mut d_input[at], -factor * along, &self.rows[at]);
        }
    }
}
