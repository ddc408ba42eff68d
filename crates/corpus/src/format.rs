//! The formats, and how a file's name gives its format away.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::Fault;
use crate::names::unpacked;

/// A format that a corpus may be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[derive(Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    /// Running text.
    Text,
    /// One JSON object to a line.
    Jsonl,
    /// Comma-separated values, with a header.
    Csv,
    /// Tab-separated values, with a header.
    Tsv,
    /// A TalkBank transcript.
    Chat,
    /// Universal Dependencies' ten columns, or those that CoNLL-U Plus declares.
    Conllu,
    /// Words with their tags: `word/TAG`, a word to a line, or bracketed trees.
    Tagged,
    /// A web page.
    Html,
    /// TEI, the BNC or any other XML.
    Xml,
    /// CommonMark, with GitHub's tables and footnotes.
    Markdown,
    /// SubRip or WebVTT.
    Subtitles,
    /// Observations in the frame notation.
    Frames,
}

impl Format {
    /// The format that a file's extension stands for, compressed or not.
    pub fn of(name: &str) -> Option<Self> {
        Some(match extension(name)?.as_str() {
            "txt" | "text" | "tokens" => Self::Text,
            "html" | "htm" | "xhtml" => Self::Html,
            "xml" | "tei" | "sgm" | "sgml" => Self::Xml,
            "md" | "markdown" => Self::Markdown,
            "srt" | "vtt" => Self::Subtitles,
            "jsonl" | "ndjson" | "json" => Self::Jsonl,
            "csv" => Self::Csv,
            "tsv" | "tab" => Self::Tsv,
            "cha" => Self::Chat,
            "conllu" | "conllup" | "cupt" | "conll" => Self::Conllu,
            "pos" | "tagged" | "vrt" | "vert" | "wlp" | "mrg" | "ptb" | "prd" => Self::Tagged,
            "frames" => Self::Frames,
            _ => return None,
        })
    }
}

/// The refusal of a file whose extension stands for text in a form that has no reader.
pub(crate) fn unreadable(name: &str) -> Option<Fault> {
    let (export, unpack) = ("save its text as plain text or CSV", "unpack it first");
    let (what, remedy) = match extension(name)?.as_str() {
        "doc" | "docx" | "odt" | "rtf" | "epub" | "xls" | "xlsx" | "ods" => {
            ("an office document", export)
        }
        "pdf" => ("a PDF document", export),
        "parquet" | "arrow" | "feather" | "rds" | "rdata" => ("a binary table", export),
        "eaf" | "textgrid" => ("an annotation of a recording", "export it as CHAT or CSV"),
        "tar" | "tgz" | "7z" | "rar" => ("an archive other than zip", unpack),
        "xz" | "lzma" | "bz2" | "lz4" | "br" => ("packed other than by gzip or zstd", unpack),
        _ => return None,
    };
    Some(Fault::Unsupported { what, remedy })
}

fn extension(name: &str) -> Option<String> {
    Some(unpacked(name).rsplit_once('.')?.1.to_ascii_lowercase())
}
