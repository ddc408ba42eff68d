//! Sentences as CoNLL-U. MISC holds all else that it takes to read them back to the same frames.

use std::io::{self, Write};
use std::ops::Range;

use serde_json::Value;
use verbarium_pipeline::Analysis;
use verbarium_syntax::TokenId;

use super::{head, sentence_id};
use crate::table::named;

/// Some sentences in a row.
#[derive(Default)]
pub struct Stretch {
    text: String,
    /// The number of its first document, and that document's heading at the start of the text. The
    /// stretch before may have written the heading already.
    first: Option<(u32, usize)>,
    last: Option<u32>,
}

impl Stretch {
    pub fn add(analysis: &Analysis, stretch: &mut Self) {
        let (document, sentence) = (analysis.metadata.document, analysis.sentence);
        let out = &mut stretch.text;
        if stretch.last.replace(document.number) != Some(document.number) {
            comment(out, "newdoc id", analysis.document);
            for (name, value) in document.metadata.iter() {
                field(out, &format!("meta::{name}"), value);
            }
            stretch.first.get_or_insert((document.number, out.len()));
        }
        if analysis.metadata.values("sent_id").next().is_none() {
            comment(out, "sent_id", &sentence_id(analysis));
        }
        let is_own = |name| document.metadata.get(name).is_none_or(Value::is_null);
        for (name, value) in analysis.metadata.iter().filter(|(name, _)| is_own(name)) {
            field(out, name, value);
        }
        comment(out, "text", sentence.text());
        sentence.ids().for_each(|id| word(out, analysis, id));
        out.push('\n');
    }

    /// `document` is the last one that was written.
    pub fn write(self, out: &mut dyn Write, document: &mut Option<u32>) -> io::Result<()> {
        let repeated = self.first.filter(|&(first, _)| Some(first) == *document);
        *document = self.last.or(*document);
        out.write_all(&self.text.as_bytes()[repeated.map_or(0, |(_, heading)| heading)..])
    }
}

fn word(out: &mut String, analysis: &Analysis, id: TokenId) {
    let (sentence, token) = (analysis.sentence, &analysis.sentence[id]);
    number(out, id.index() + 1);
    for cell in [sentence.form(id), sentence.lemma(id)] {
        out.push('\t');
        line(out, if cell.is_empty() { "_" } else { cell });
    }
    out.extend(["\t", named(token.category), "\t", named(token.tag), "\t_\t"]);
    number(out, head(token));
    out.extend(["\t", named(token.relation), "\t_\t"]);

    // In alphabetical order, as Universal Dependencies has them.
    let next = sentence.ids().nth(id.index() + 1);
    let gap =
        next.map(|next| gap(sentence.text(), token.span.range(), sentence[next].span.range()));
    confidence(out, "Confidence", token.frame_confidence);
    if next.is_none() && sentence.incomplete {
        out.push_str("CutOff=Yes|");
    }
    confidence(out, "LinkConfidence", token.link_confidence);
    match gap {
        Some("") => out.push_str("SpaceAfter=No|"),
        Some(gap) if gap.contains('\n') => out.push_str("SpacesAfter=\\n|"),
        _ => {}
    }
    out.push_str("TokenRange=");
    number(out, analysis.start(id));
    out.push(':');
    number(out, analysis.end(id));
    out.push('\n');
}

fn gap(text: &str, before: Range<usize>, after: Range<usize>) -> &str {
    text.get(before.end..after.start).unwrap_or_default()
}

/// With all its digits, since the grammar multiplies these and sets the product against thresholds.
fn confidence(out: &mut String, name: &str, value: f32) {
    if value < 1.0 {
        out.extend([name, "=", zmij::Buffer::new().format(value), "|"]);
    }
}

fn field(out: &mut String, name: &str, value: &Value) {
    // The reader would end the name at its first sign.
    let name = name.replace('=', "_");
    match value {
        Value::Null => {}
        Value::String(text) => comment(out, &name, text),
        other => comment(out, &name, &other.to_string()),
    }
}

fn comment(out: &mut String, name: &str, value: &str) {
    out.push_str("# ");
    line(out, name);
    out.push_str(" = ");
    line(out, value);
    out.push('\n');
}

/// Text that can end neither its line nor its column.
fn line(out: &mut String, text: &str) {
    out.push_str(&crate::text::printable(text));
}

fn number(out: &mut String, number: usize) {
    out.push_str(itoa::Buffer::new().format(number));
}
