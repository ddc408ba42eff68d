//! The format of a file whose name does not settle it.

use crate::Format;
use crate::chunks::lines;
use crate::layout::Layout;
use crate::markup::elements::Dialect;
use crate::markup::{self, subtitles};

/// The format of a file that opens with this text, and whose name gives this format, if any.
pub(crate) fn format(named: Option<Format>, opening: &str, text_field: &str) -> Format {
    let opening = opening.trim_start();
    let opens =
        |text: &str| opening.get(..text.len()).is_some_and(|it| it.eq_ignore_ascii_case(text));
    let mut rows = lines(opening).map(|(_, line)| line).filter(|line| !line.starts_with('#'));
    let is_word = |row: &str| row.starts_with(char::is_numeric) && row.split('\t').count() == 10;
    let is_conllu = opens("# global.columns") || rows.clone().take(4).any(is_word);
    let is_annotated = || !is_conllu && Layout::recognise(opening).is_some();
    let has_text_column = || {
        let mut cells = rows.clone().take(11).flat_map(|row| row.split('\t'));
        cells.any(|cell| cell.trim_matches([' ', '"']).eq_ignore_ascii_case(text_field))
    };
    match named {
        // These extensions are also given to files with a word to a line.
        Some(Format::Conllu | Format::Xml) if is_annotated() => Format::Tagged,
        Some(Format::Tsv)
            if !has_text_column()
                && Layout::recognise(opening).is_some_and(Layout::has_known_tags) =>
        {
            Format::Tagged
        }
        Some(Format::Xml) if markup::dialect_of(opening) == Some(Dialect::Html) => Format::Html,
        Some(format) if format != Format::Text => format,
        _ if opening.strip_prefix('{').is_some_and(|it| it.trim_start().starts_with('"')) => {
            Format::Jsonl
        }
        _ if ["@UTF8", "@Begin", "@Font:", "@PID:", "@Window:"].into_iter().any(opens) => {
            Format::Chat
        }
        _ if is_conllu => Format::Conllu,
        _ if opens("WEBVTT") || rows.by_ref().take(2).any(subtitles::is_timing) => {
            Format::Subtitles
        }
        _ if is_annotated() => Format::Tagged,
        _ => match markup::dialect_of(opening) {
            Some(Dialect::Html) => Format::Html,
            Some(_) => Format::Xml,
            None => Format::Text,
        },
    }
}
