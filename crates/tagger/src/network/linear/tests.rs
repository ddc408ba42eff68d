use super::*;
use crate::network::quantise;

const IN: usize = 96;
const OUT: usize = 48;

/// Holds every kernel to a plain sum, on the inputs that make some output largest or smallest.
fn check(weight: impl Fn(usize) -> i8) {
    let matrix: Vec<i8> = (0..IN * OUT).map(weight).collect();
    let layer = Linear::<IN, OUT>::new(&matrix, [1.0; OUT], [0.0; OUT]).unwrap();
    let columns = matrix.as_chunks::<IN>().0;
    let extremes: [fn(i8) -> i8; 4] = [|it| it, |it| -it, i8::signum, |it| -it.signum()];
    let tokens = extremes.iter().flat_map(|extreme| {
        columns.iter().map(move |column| Vector(column.map(|weight| f32::from(extreme(weight)))))
    });
    // An odd number, so that tiles of several sizes are used.
    let tokens: Vec<_> = tokens.skip(1).collect();
    let mut inputs = vec![Quantised::ZERO; tokens.len()];
    quantise::<_, IN, false>(Fallback::new(), layer.room, |at| &tokens[at], &mut inputs);
    // Only Arm's bytes are signed, and this reads both kinds.
    let value = |byte: u8| i32::from(byte.wrapping_sub(ZERO_POINT as u8) as i8);
    for (token, Quantised { values, scale }) in tokens.iter().zip(&inputs) {
        for (exact, &byte) in token.0.iter().zip(values) {
            assert!((exact / scale - value(byte) as f32).abs() < 0.501, "{exact} became {byte}");
        }
    }
    for processor in Processor::all() {
        let mut outputs = vec![Vector::ZERO; inputs.len()];
        layer.apply(processor, &inputs, &mut outputs);
        for (Quantised { values, scale }, outputs) in inputs.iter().zip(&outputs) {
            for (column, &output) in columns.iter().zip(&outputs.0) {
                let products = values.iter().zip(column).map(|(&a, &b)| value(a) * i32::from(b));
                assert_eq!(output, products.sum::<i32>() as f32 * scale, "{processor:?}");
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
    for largest in [0, 8, 26, 33, 44, 52, LARGEST_WEIGHT.into()] {
        let random = |at: usize| xxhash_rust::xxh3::xxh3_64(&at.to_le_bytes()) as i64;
        check(|at| (random(at) % (largest + 1)) as i8);
        check(|at| if random(at) < 0 { -largest } else { largest } as i8);
    }
}

#[test]
fn each_quarter_has_its_own_room() {
    for quarter in 0..4 {
        check(|at| if at % 8 / 2 == quarter { LARGEST_WEIGHT } else { 1 });
    }
}
