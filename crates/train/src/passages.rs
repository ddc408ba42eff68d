//! Tokenises text for a teacher, so that teacher and student see the same tokens.

use std::io::{BufWriter, Write};

use anyhow::Result;
use verbarium_tagger::Model;
use verbarium_tagger::training::{Gap, Scanner, fill_passage};

/// Split JSON Lines on standard input into passages of tokens, as CoNLL-U for a teacher to label
#[derive(clap::Args)]
pub struct Args {}

#[derive(serde::Deserialize)]
struct Document {
    text: String,
}

pub fn run(_: Args) -> Result<()> {
    let mut out = BufWriter::new(std::io::stdout().lock());
    let model = Model::embedded();
    for line in std::io::stdin().lines() {
        let Document { text } = serde_json::from_str(&line?)?;
        let mut pieces = Scanner::new(&text).knowing(model.dictionary()).peekable();
        while pieces.peek().is_some() {
            let mut passage = Vec::new();
            fill_passage(&text, false, &mut pieces, &mut passage, 0);
            writeln!(out, "# newpar")?;
            for (index, piece) in passage.iter().enumerate() {
                let form =
                    text[piece.span.range()].replace("-\n", "").replace(char::is_whitespace, "");
                let misc = match passage.get(index + 1).map(|next| next.gap) {
                    Some(Gap::None) => "SpaceAfter=No",
                    Some(Gap::Line) => r"SpacesAfter=\n",
                    _ => "_",
                };
                writeln!(out, "{}\t{form}\t_\t_\t_\t_\t_\t_\t_\t{misc}", index + 1)?;
            }
            writeln!(out)?;
        }
    }
    Ok(out.flush()?)
}
