//! One block: project some tokens, carry a gated state along them, and add the result back.

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, u32x16};

use super::{Linear, Quantised, quantise};
use crate::instruction_set::Processor;
use crate::scheme::{GATE_SLOPE, PROJECTED, WIDTH};
use crate::vector::{LANES, Vector, grow, load, store};

pub struct Block {
    /// A token passes this block by unless its channel of the same number is above this.
    pub threshold: f32,
    pub input: Linear<WIDTH, PROJECTED>,
    pub mixing: [f32; 2 * WIDTH],
    pub output: Linear<WIDTH, WIDTH>,
}

/// What a block works in, with a row for each token that it takes.
#[derive(Default)]
pub struct Buffers {
    taken: Vec<usize>,
    /// Before each token, a mask that is full if the last was of the same passage, and else empty.
    carries: Vec<u32>,
    quantised: Vec<Quantised<WIDTH>>,
    projected: Vec<Vector<PROJECTED>>,
    gated: Vec<Vector<WIDTH>>,
}

impl Block {
    /// Adds to the tokens that it takes. `passages` says where each token's passage begins.
    #[inline(always)]
    pub fn run<S: Simd>(
        &self,
        (simd, processor): (S, Processor),
        number: usize,
        tokens: &mut [Vector<WIDTH>],
        passages: &[u16],
        buffers: &mut Buffers,
    ) {
        let (taken, mut count) = (grow(&mut buffers.taken, tokens.len(), 0), 0);
        for (at, token) in tokens.iter().enumerate() {
            taken[count] = at;
            count += usize::from(token.0[number % WIDTH] > self.threshold);
        }
        if count == 0 {
            return;
        }
        let taken = &taken[..count];
        let carries = grow(&mut buffers.carries, count + 1, 0);
        for (carry, pair) in carries[1..].iter_mut().zip(taken.windows(2)) {
            *carry = u32::from(passages[pair[0]] == passages[pair[1]]) * u32::MAX;
        }
        let quantised = grow(&mut buffers.quantised, count, Quantised::ZERO);
        let projected = grow(&mut buffers.projected, count, Vector::ZERO);
        let gated = grow(&mut buffers.gated, count, Vector::ZERO);
        quantise::<S, WIDTH, true>(simd, self.input.room, |at| &tokens[taken[at]], quantised);
        self.input.apply(processor, quantised, projected);
        self.scan(simd, projected, carries, gated);
        quantise::<S, WIDTH, false>(simd, self.output.room, |at| &gated[at], quantised);
        self.output.apply(processor, quantised, gated);
        for (&token, result) in taken.iter().zip(gated) {
            let token = &mut tokens[token].0;
            for at in (0..WIDTH).step_by(LANES) {
                store(load(simd, token, at) + load(simd, &result.0, at), token, at);
            }
        }
    }

    /// Each token reads the state that its neighbours left, and then writes its own value into it.
    ///
    /// The recurrence is channel by channel, so the matrix products around it take whole passages.
    #[inline(always)]
    fn scan<S: Simd>(
        &self,
        simd: S,
        projected: &[Vector<PROJECTED>],
        carries: &[u32],
        gated: &mut [Vector<WIDTH>],
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let [mut ahead, mut behind] = [[f32x16::splat(simd, 0.0); WIDTH / 2 / LANES]; 2];
                for forward in 0..gated.len() {
                    let backward = gated.len() - 1 - forward;
                    let (row, result) = (&projected[forward], &mut gated[forward]);
                    self.step(simd, 0, row, carries[forward], &mut ahead, result);
                    let (row, result) = (&projected[backward], &mut gated[backward]);
                    self.step(simd, WIDTH / 2, row, carries[backward + 1], &mut behind, result);
                }
            },
        );
    }

    /// Takes the states of one direction, whose channels begin at `first`, past a token.
    #[inline(always)]
    fn step<S: Simd>(
        &self,
        simd: S,
        first: usize,
        Vector(row): &Vector<PROJECTED>,
        carry: u32,
        states: &mut [f32x16<S>; WIDTH / 2 / LANES],
        Vector(gated): &mut Vector<WIDTH>,
    ) {
        for (vector, state) in states.iter_mut().enumerate() {
            let at = first + vector * LANES;
            let left: f32x16<S> = (state.bitcast::<u32x16<S>>() & carry).bitcast();
            let value = load(simd, row, WIDTH + at);
            let opening = load(simd, row, 2 * WIDTH + at).max(0.0);
            let read = left + value * load(simd, &self.mixing, WIDTH + at);
            store(read * opening, gated, at);
            let forget = load(simd, row, at) + left * load(simd, &self.mixing, at);
            let forget = (forget * GATE_SLOPE + 0.5).max(0.0).min(1.0);
            *state = left + forget * (value - left);
        }
    }
}
