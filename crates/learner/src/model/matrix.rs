//! A table of weights.

use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

/// Rows of numbers, each to be multiplied by `scale`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Matrix<T> {
    /// The length of a row.
    pub columns: usize,
    /// What a cell of one stands for.
    pub scale: f32,
    /// Row after row.
    pub cells: Vec<T>,
}

impl<T: Copy + Into<f32>> Matrix<T> {
    /// The numbers of one row.
    pub fn row(&self, row: usize) -> impl Iterator<Item = f32> {
        self.cells[row * self.columns..][..self.columns].iter().map(|&it| it.into() * self.scale)
    }

    /// The sum of the rows, each times its weight.
    pub fn mix(&self, weights: &[f32]) -> Vec<f32> {
        self.mix_some(weights.iter().copied().enumerate())
    }

    /// The same for some rows.
    pub fn mix_some(&self, rows: impl Iterator<Item = (usize, f32)>) -> Vec<f32> {
        let mut sums = vec![0.0; self.columns];
        // Each sum takes the same steps with any instruction set, so wider ones only save time.
        dispatch!(Level::new(), _simd => self.add_rows(rows, &mut sums));
        sums
    }

    #[inline(always)]
    fn add_rows(&self, rows: impl Iterator<Item = (usize, f32)>, sums: &mut [f32]) {
        for (row, weight) in rows {
            let (cells, weight) = (&self.cells[row * self.columns..], weight * self.scale);
            for (sum, &cell) in sums.iter_mut().zip(cells) {
                *sum += weight * cell.into();
            }
        }
    }
}
