//! Hands passages to another program, which trains the network on a GPU (`tutor/distil.py`), and
//! reads the weights that it makes.
//!
//! The stream opens with a line of JSON that describes the network. Then come lines of `LINE`
//! tokens, without end. Each token is `ROWS` rows of the embedding table and then the `FIELDS`, all
//! as 32-bit numbers. Whole passages are packed into a line, and the rest of it is padding.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::{fs, thread};

use anyhow::{Context, Result};
use serde_json::json;
use verbarium_syntax::Category;
use verbarium_tagger::training::*;

use super::batch::{Batch, Sampler};
use super::loss::{frame_of, link_weight};

const LINE: usize = 128;
const ROWS: usize = 11;
/// `head` counts from the token itself. `opens` is 2 for a passage and 1 for another sentence.
const FIELDS: [&str; 6] = ["opens", "head", "tag", "relation", "frame", "weight"];
/// Batches that are packed together, so that little padding is left.
const POOLED: u64 = 16;

type Token = [i32; ROWS + FIELDS.len()];

/// Writes until the reader has had enough. `rows` is the size of the embedding table.
pub fn write(sampler: &Sampler, rows: usize) -> Result<()> {
    let verbs: Vec<bool> = CLASSES.iter().map(|class| class.0 == Category::Verb).collect();
    let header = json!({
        "line": LINE, "rows": ROWS, "fields": FIELDS, "table": rows, "verbs": verbs,
        "width": WIDTH, "relations": RELATIONS, "gate_slope": GATE_SLOPE, "epsilon": EPSILON,
        "outputs": {
            "tags": TAGS, "frame": FRAME, "starts": STARTS_SENTENCE..STARTS_SENTENCE + 1,
            "query": QUERY, "key": KEY, "distances": DISTANCES,
            "as_dependent": AS_DEPENDENT, "as_head": AS_HEAD,
        },
    });
    let mut output = io::stdout().lock();
    writeln!(output, "{header}")?;
    let threads = rayon::current_num_threads();
    let (sender, receiver) = mpsc::sync_channel(4 * threads);
    thread::scope(|scope| {
        for thread in 0..threads as u64 {
            let sender = sender.clone();
            scope.spawn(move || {
                let mut batch = Batch::default();
                for pool in (thread..).step_by(threads) {
                    let mut passages = Vec::new();
                    for seed in pool * POOLED..(pool + 1) * POOLED {
                        sampler.fill(&mut batch, seed);
                        passages.extend(tokens(&batch, rows));
                    }
                    if sender.send(pack(passages, rows)).is_err() {
                        break;
                    }
                }
            });
        }
        let mut pools = receiver.into_iter();
        match pools.try_for_each(|pool| output.write_all(bytemuck::cast_slice(&pool))) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            other => Ok(other?),
        }
    })
}

/// Reads 32-bit floats: the embeddings, the layers of outputs and relations, and then each block.
pub fn read_weights(path: &Path, rows: usize) -> Result<Weights> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let floats: Vec<f32> = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    weights(&mut &floats[..], rows)
        .with_context(|| format!("{} was not made from a stream of this data", path.display()))
}

fn weights(rest: &mut &[f32], rows: usize) -> Option<Weights> {
    let take = |rest: &mut &[f32], count| rest.split_off(..count).map(<[f32]>::to_vec);
    let linear = |rest: &mut &[f32], inputs: usize, outputs| {
        Some(LinearWeights { matrix: take(rest, inputs * outputs)?, bias: take(rest, outputs)? })
    };
    let mut weights = Weights {
        embeddings: take(rest, rows * WIDTH)?,
        outputs: linear(rest, WIDTH, OUTPUTS)?,
        relations: linear(rest, LINK_WIDTH, RELATIONS)?,
        blocks: Vec::new(),
    };
    while let Some(&threshold) = rest.split_off_first() {
        weights.blocks.push(BlockWeights {
            threshold,
            input: linear(rest, WIDTH, PROJECTED)?,
            mixing: take(rest, 2 * WIDTH)?,
            output: linear(rest, WIDTH, WIDTH)?,
        });
    }
    Some(weights)
}

/// A passage of one token that has no rows and no weight.
fn padding(no_row: usize) -> Token {
    let mut token = [0; _];
    token[..ROWS].fill(no_row as i32);
    token[ROWS] = 2;
    token
}

/// The tokens of each passage.
fn tokens(batch: &Batch, no_row: usize) -> Vec<Vec<Token>> {
    let mut tokens = vec![padding(no_row); batch.labels.len()];
    for (token, rows) in tokens.iter_mut().zip(batch.rows.chunk_by(|a, b| a.1 == b.1)) {
        token.iter_mut().zip(rows).for_each(|(place, row)| *place = row.0 as i32);
    }
    for sentence in &batch.sentences {
        let labels = &batch.labels[sentence.clone()];
        for (at, (token, &label)) in tokens[sentence.clone()].iter_mut().zip(labels).enumerate() {
            let is_verb = label.category() == Category::Verb;
            token[ROWS..].copy_from_slice(&[
                i32::from(at == 0),
                i32::from(label.head) - at as i32,
                label.class.into(),
                label.relation as i32,
                if is_verb { frame_of(labels, at).into() } else { 0 },
                link_weight(label, labels[usize::from(label.head)]).to_bits() as i32,
            ]);
        }
    }
    batch.passages.iter().for_each(|passage| tokens[passage.start][ROWS] = 2);
    batch.passages.iter().map(|passage| tokens[passage.clone()].to_vec()).collect()
}

/// Puts each passage, from the longest down, in the first line that has room.
fn pack(mut passages: Vec<Vec<Token>>, no_row: usize) -> Vec<Token> {
    passages.retain(|passage| passage.len() <= LINE);
    passages.sort_by_key(|passage| Reverse(passage.len()));
    let mut lines: Vec<Vec<Token>> = Vec::new();
    for passage in passages {
        match lines.iter_mut().find(|line| line.len() + passage.len() <= LINE) {
            Some(line) => line.extend(passage),
            None => lines.push(passage),
        }
    }
    lines.iter_mut().for_each(|line| line.resize(LINE, padding(no_row)));
    lines.concat()
}

#[cfg(test)]
mod tests {
    use verbarium_tagger::{Model, Tagger};

    use super::super::tree::Tree;
    use super::*;

    #[test]
    fn lines_hold_whole_passages_with_their_heads() {
        let (model, mut batch) = (Model::embedded(), Batch::default());
        Tagger::new(&model).analyse(&"The mare ate oats. ".repeat(26), 0, |sentence| {
            let features = |tree: &Tree, at: usize| tree[at].features(model.dictionary());
            batch.push(&[Tree::from(&*sentence)], model.pairs(), features, || [false; 2]);
        });
        let packed = pack(tokens(&batch, 7), 7);

        assert_eq!(packed.len(), 2 * LINE);
        assert_eq!(packed[125..LINE], [padding(7); 3]);
        let field = |at: usize| packed[LINE..LINE + 5].iter().map(move |token| token[ROWS + at]);
        assert!(field(0).eq([2, 0, 0, 0, 0]) && field(1).eq([1, 1, 0, -1, -2]));
        assert!(field(4).eq([0, 0, 1, 0, 0]));
    }
}
