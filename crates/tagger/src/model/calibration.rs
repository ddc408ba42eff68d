//! Turns the network's probabilities into confidences.

/// A map from the network's probability to how often it is right, fitted on held-out trees.
///
/// It is linear between its knots, which are evenly spaced in the square root of the doubt, since
/// most answers are nearly certain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Calibration(pub [f32; Self::KNOTS]);

impl Calibration {
    /// The number of knots.
    pub const KNOTS: usize = 11;

    /// Where a probability falls among the knots, from 0 for certainty to the last knot for zero.
    #[inline]
    pub fn position(probability: f32) -> f32 {
        (1.0 - probability).max(0.0).sqrt().min(1.0) * (Self::KNOTS - 1) as f32
    }

    /// The corrected probability.
    #[inline]
    pub fn apply(&self, probability: f32) -> f32 {
        let position = Self::position(probability);
        let knot = (position as usize).min(Self::KNOTS - 2);
        self.0[knot] + (self.0[knot + 1] - self.0[knot]) * (position - knot as f32)
    }
}

impl Default for Calibration {
    /// Leaves probabilities nearly as they are.
    fn default() -> Self {
        Self(std::array::from_fn(|knot| 1.0 - (knot as f32 / (Self::KNOTS - 1) as f32).powi(2)))
    }
}
