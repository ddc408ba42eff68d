//! The three numerical jobs that the fits share.

use nalgebra::{DMatrix, DVector};
use verbarium_learner::model::{Logistic, Matrix};

/// The leading eigenvectors of a symmetric matrix with no negative eigenvalue, as columns, with
/// their eigenvalues. The matrix is known only by what it does (Halko, Martinsson and Tropp 2011).
pub fn leading_axes(
    size: usize,
    wanted: usize,
    times: impl Fn(&DMatrix<f64>) -> DMatrix<f64>,
) -> (DMatrix<f64>, Vec<f64>) {
    let mut random = fastrand::Rng::with_seed(1993);
    let mut basis = DMatrix::from_fn(size, (wanted + 16).min(size), |_, _| random.f64() - 0.5);
    for _ in 0..5 {
        basis = times(&basis).qr().q();
    }
    let small = (basis.transpose() * times(&basis)).symmetric_eigen();
    let mut order: Vec<_> = (0..small.eigenvalues.len()).collect();
    order.sort_by(|&a, &b| small.eigenvalues[b].total_cmp(&small.eigenvalues[a]));
    order.truncate(wanted);
    let values = order.iter().map(|&axis| small.eigenvalues[axis]).collect();
    (basis * small.eigenvectors.select_columns(&order), values)
}

/// Something for a logistic regression to learn from.
#[derive(Clone)]
pub struct Case {
    pub inputs: Vec<f64>,
    /// The share of its trials that came out yes.
    pub outcome: f64,
    pub weight: f64,
}

impl Case {
    pub fn one(inputs: &[f64], outcome: bool) -> Self {
        Self { inputs: inputs.to_vec(), outcome: f64::from(outcome), weight: 1.0 }
    }
}

/// Fits a logistic regression on the chosen inputs by Newton's method, with this penalty on the
/// squares of its weights. The other inputs get none.
pub fn regress<'a>(
    cases: impl Iterator<Item = &'a Case> + Clone,
    chosen: &[usize],
    penalty: f64,
) -> Logistic {
    let width = cases.clone().next().map_or(0, |case| case.inputs.len());
    let mut fitted = Logistic { bias: 0.0, weights: vec![0.0; width] };
    let (mut weights, mut row) =
        (DVector::zeros(chosen.len() + 1), DVector::zeros(chosen.len() + 1));
    for _ in 0..25 {
        let mut slope = &weights * -penalty;
        let mut curvature = DMatrix::identity(row.len(), row.len()) * penalty;
        for case in cases.clone() {
            let inputs = chosen.iter().map(|&input| case.inputs[input]).chain([1.0]);
            row.iter_mut().zip(inputs).for_each(|(cell, input)| *cell = input);
            let guess = fitted.probability(&case.inputs);
            slope.axpy(case.weight * (case.outcome - guess), &row, 1.0);
            curvature.ger(case.weight * guess * (1.0 - guess), &row, &row, 1.0);
        }
        let step = curvature.cholesky().expect("the penalty makes it definite").solve(&slope);
        weights += &step;
        fitted.bias = weights[chosen.len()];
        chosen.iter().zip(&weights).for_each(|(&input, &weight)| fitted.weights[input] = weight);
        if step.norm() < 1e-4 {
            break;
        }
    }
    fitted
}

/// A matrix in one byte a cell.
pub fn rounded(matrix: &DMatrix<f64>) -> Matrix<i8> {
    let scale = matrix.amax() / f64::from(i8::MAX);
    let cells = matrix.transpose().iter().map(|cell| (cell / scale).round() as i8).collect();
    Matrix { columns: matrix.ncols(), scale: scale as f32, cells }
}

pub fn from_rows(rows: &[Vec<f32>]) -> DMatrix<f64> {
    DMatrix::from_fn(rows.len(), rows[0].len(), |row, column| rows[row][column].into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_leading_axes_of_a_diagonal_matrix_are_its_greatest_cells() {
        let matrix =
            DMatrix::from_diagonal(&DVector::from_fn(40, |row, _| 1.5_f64.powi(row as i32)));
        let (axes, values) = leading_axes(40, 2, |basis| &matrix * basis);
        assert!((values[1] / matrix[(38, 38)] - 1.0).abs() < 1e-9);
        assert!(axes[(39, 0)].abs() > 0.999 && axes[(38, 1)].abs() > 0.999);
    }

    #[test]
    fn a_regression_recovers_the_shares_of_two_groups_and_ignores_what_is_not_chosen() {
        let case = |input, outcome| Case { inputs: vec![7.0, input], outcome, weight: 100.0 };
        let fitted = regress([case(0.0, 0.2), case(1.0, 0.9)].iter(), &[1], 1e-6);
        assert!((fitted.probability(&[0.0, 0.0]) - 0.2).abs() < 1e-4);
        assert!((fitted.probability(&[0.0, 1.0]) - 0.9).abs() < 1e-4);
    }
}
