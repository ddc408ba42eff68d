use super::*;
use crate::network::quantise::LARGEST_ACTIVATION;

const IN: usize = 96;
const OUT: usize = 48;

/// Holds every kernel to a plain sum, on the inputs that make some output largest or smallest.
fn check(weight: impl Fn(usize) -> i8) {
    let matrix: Vec<i8> = (0..IN * OUT).map(weight).collect();
    let layer = Linear::<IN, OUT>::new(&matrix, [1.0; OUT], [0.0; OUT]).unwrap();
    let columns = matrix.as_chunks::<IN>().0;
    let extreme = |sign: i32| {
        columns.iter().map(move |column| {
            column.map(|weight| sign * LARGEST_ACTIVATION * i32::from(weight.signum()))
        })
    };
    // An odd number, so that every size of tile is used.
    let tokens: Vec<[i32; IN]> = extreme(1).chain(extreme(-1)).skip(1).collect();
    let quantised = |token: &[i32; IN]| Quantised {
        values: token.map(|value| (value + ZERO_POINT) as u8),
        scale: 1.0,
    };
    let inputs: Vec<_> = tokens.iter().map(quantised).collect();
    for processor in Processor::all() {
        let mut outputs = vec![Vector::ZERO; inputs.len()];
        layer.apply(processor, &inputs, &mut outputs);
        for (token, outputs) in tokens.iter().zip(&outputs) {
            for (column, &output) in columns.iter().zip(&outputs.0) {
                let sum: i32 = token.iter().zip(column).map(|(a, &b)| a * i32::from(b)).sum();
                assert_eq!(output, sum as f32, "{processor:?}");
            }
        }
    }
}

#[test]
fn the_largest_weights_do_not_overflow() {
    check(|_| LARGEST_WEIGHT);
    check(|_| -LARGEST_WEIGHT);
}

#[test]
fn weights_of_every_size_give_exact_sums() {
    for largest in [8, 26, 33, 44, 52, LARGEST_WEIGHT.into()] {
        let random = |at: usize| xxhash_rust::xxh3::xxh3_64(&at.to_le_bytes()) as i64;
        check(|at| (random(at) % (largest + 1)) as i8);
        check(|at| if random(at) < 0 { -largest } else { largest } as i8);
    }
}
