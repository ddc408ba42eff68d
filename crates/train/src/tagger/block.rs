//! One block of the network in floating point, with its gradient. The tagger has the integer twin.

use std::ops::Range;

use fastrand::Rng;
use verbarium_tagger::training::{BlockWeights, GATE_SLOPE, PROJECTED, WIDTH};

use super::matrix::{Linear, Matrix, Normalised, add_scaled};

const HALF: usize = WIDTH / 2;
type Half = [f32; HALF];

#[derive(Clone)]
pub struct Block {
    /// Only training on a GPU learns which tokens a block takes. Here that is left as it was.
    threshold: f32,
    pub input: Linear,
    pub mixing: Matrix,
    pub output: Linear,
}

/// What the forward pass leaves for the backward one.
#[derive(Clone, Default)]
pub struct Trace {
    /// The tokens that the block took. All that follows has a row for each of those.
    taken: Vec<usize>,
    passages: Vec<Range<usize>>,
    rows: Matrix,
    normalised: Normalised,
    projected: Matrix,
    /// The state that each token read.
    states: Matrix,
    gated: Matrix,
}

impl Block {
    pub fn new(rng: &mut Rng) -> Self {
        let mut input = Linear::new(WIDTH, PROJECTED, 1.0, rng);
        // Channels start with memories of every length, from one token to dozens.
        for channel in 0..WIDTH {
            input.bias.values[channel] = 2.0 - 4.0 * (channel % HALF) as f32 / HALF as f32;
        }
        let mut mixing = Matrix::zeros(1, 2 * WIDTH);
        mixing.values[WIDTH..].fill(0.3);
        Self { threshold: f32::MIN, input, mixing, output: Linear::new(WIDTH, WIDTH, 0.5, rng) }
    }

    /// Adds the result of the block of this number to the tokens that it takes.
    #[inline(always)]
    pub fn forward(
        &self,
        number: usize,
        tokens: &mut Matrix,
        passages: &[Range<usize>],
        trace: &mut Trace,
    ) {
        trace.taken.clear();
        trace.passages.clear();
        for passage in passages {
            let start = trace.taken.len();
            let takes = |&token: &usize| tokens[token][number % WIDTH] > self.threshold;
            trace.taken.extend(passage.clone().filter(takes));
            trace.passages.push(start..trace.taken.len());
        }
        gather(tokens, &trace.taken, &mut trace.rows);
        trace.normalised.forward(&trace.rows);
        self.input.forward(&trace.normalised.rows, &mut trace.projected);
        trace.states.reshape(trace.taken.len(), WIDTH);
        trace.gated.reshape(trace.taken.len(), WIDTH);
        for passage in &trace.passages {
            for side in 0..2 {
                let [sway, own] = halves(&self.mixing.values, side);
                let mut state = [0.0; HALF];
                for step in 0..passage.len() {
                    let token = token_at(passage, side, step);
                    let [forget, value, opening] = halves(&trace.projected[token], side);
                    set_halves(&mut trace.states[token], side, [state]);
                    let mut gated = [0.0; HALF];
                    for c in 0..HALF {
                        gated[c] = (state[c] + value[c] * own[c]) * opening[c].max(0.0);
                        state[c] += gate(forget[c] + state[c] * sway[c]) * (value[c] - state[c]);
                    }
                    set_halves(&mut trace.gated[token], side, [gated]);
                }
            }
        }
        self.output.forward(&trace.gated, &mut trace.rows);
        add_back(&trace.rows, &trace.taken, tokens);
    }

    /// Turns the gradient of the block's result into that of its input, and sets its own.
    #[inline(always)]
    pub fn backward(
        &self,
        d_tokens: &mut Matrix,
        trace: &mut Trace,
        gradient: &mut Self,
        scratch: &mut Matrix,
    ) {
        gather(d_tokens, &trace.taken, &mut trace.rows);
        self.output.backward(&trace.gated, &trace.rows, &mut gradient.output, scratch);
        for side in 0..2 {
            let [sway, own] = halves(&self.mixing.values, side);
            let (mut d_sway, mut d_own) = ([0.0; HALF], [0.0; HALF]);
            for passage in &trace.passages {
                let mut d_state = [0.0; HALF];
                for step in (0..passage.len()).rev() {
                    let token = token_at(passage, side, step);
                    let [forget, value, opening] = halves(&trace.projected[token], side);
                    let ([state], [d_gated]) =
                        (halves(&trace.states[token], side), halves(&scratch[token], side));
                    let [mut d_forget, mut d_value, mut d_opening] = [[0.0; HALF]; 3];
                    for c in 0..HALF {
                        let forget = forget[c] + state[c] * sway[c];
                        let d_read = d_gated[c] * opening[c].max(0.0);
                        d_opening[c] = d_gated[c]
                            * (state[c] + value[c] * own[c])
                            * f32::from(opening[c] > 0.0);
                        d_forget[c] = d_state[c] * (value[c] - state[c]) * slope(forget);
                        d_value[c] = d_state[c] * gate(forget) + d_read * own[c];
                        d_sway[c] += d_forget[c] * state[c];
                        d_own[c] += d_read * value[c];
                        d_state[c] =
                            d_state[c] * (1.0 - gate(forget)) + d_forget[c] * sway[c] + d_read;
                    }
                    // The projection is not needed again, so its gradient takes its place.
                    set_halves(&mut trace.projected[token], side, [d_forget, d_value, d_opening]);
                }
            }
            set_halves(&mut gradient.mixing.values, side, [d_sway, d_own]);
        }
        self.input.backward(&trace.normalised.rows, &trace.projected, &mut gradient.input, scratch);
        trace.normalised.backward(scratch, &mut trace.rows);
        add_back(&trace.rows, &trace.taken, d_tokens);
    }

    pub fn weights(&self) -> BlockWeights {
        BlockWeights {
            threshold: self.threshold,
            input: self.input.weights(),
            mixing: self.mixing.values.clone(),
            output: self.output.weights(),
        }
    }
}

impl From<BlockWeights> for Block {
    fn from(BlockWeights { threshold, input, mixing, output }: BlockWeights) -> Self {
        let mixing = Matrix { columns: mixing.len(), values: mixing };
        Self { threshold, input: input.into(), mixing, output: output.into() }
    }
}

fn gather(tokens: &Matrix, taken: &[usize], rows: &mut Matrix) {
    rows.reshape(0, WIDTH);
    taken.iter().for_each(|&token| rows.values.extend_from_slice(&tokens[token]));
}

#[inline(always)]
fn add_back(rows: &Matrix, taken: &[usize], tokens: &mut Matrix) {
    for (row, &token) in taken.iter().enumerate() {
        add_scaled(&mut tokens[token], 1.0, &rows[row]);
    }
}

/// The first half of the channels scans forward, and the second backward.
#[inline(always)]
fn token_at(passage: &Range<usize>, side: usize, step: usize) -> usize {
    if side == 0 { passage.start + step } else { passage.end - 1 - step }
}

/// One side's channels of each vector in a row.
#[inline(always)]
fn halves<const N: usize>(row: &[f32], side: usize) -> [Half; N] {
    let mut halves = [[0.0; HALF]; N];
    for (vector, half) in halves.iter_mut().enumerate() {
        *half = row.as_chunks().0[2 * vector + side];
    }
    halves
}

#[inline(always)]
fn set_halves<const N: usize>(row: &mut [f32], side: usize, halves: [Half; N]) {
    for (vector, half) in halves.iter().enumerate() {
        row.as_chunks_mut().0[2 * vector + side] = *half;
    }
}

#[inline(always)]
fn gate(x: f32) -> f32 {
    (x * GATE_SLOPE + 0.5).clamp(0.0, 1.0)
}

#[inline(always)]
fn slope(x: f32) -> f32 {
    GATE_SLOPE * f32::from(x.abs() * GATE_SLOPE < 0.5)
}
