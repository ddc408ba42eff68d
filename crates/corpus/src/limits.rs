//! The sizes past which input is refused. Plain text has no limit on its lines or its length.

const MEBIBYTE: usize = 1 << 20;

/// Bytes in one record of JSON Lines, CSV or TSV, or one file of HTML, XML, Markdown or subtitles.
pub const RECORD_BYTES: usize = 128 * MEBIBYTE;

/// Bytes in the fields of a JSON record other than its text, which take far more once parsed.
pub const METADATA_BYTES: usize = 4 * MEBIBYTE;

/// Bytes in one CoNLL-U sentence, CHAT utterance with its tiers, or line of a `.frames` file.
pub const SENTENCE_BYTES: usize = MEBIBYTE;

/// Tokens in one CoNLL-U tree.
pub const SENTENCE_TOKENS: usize = 4096;

/// How many times its own size a compressed file may expand to. Prose comes to about four.
pub const EXPANSION_RATIO: u64 = 250;

/// Bytes that any compressed file may expand to, whatever the ratio.
pub const EXPANSION_ALLOWANCE: u64 = 32 * MEBIBYTE as u64;

/// Bytes of a document that are held back, so that a fault in it keeps all of it out.
pub const WHOLE_DOCUMENT_BYTES: usize = 8 * MEBIBYTE;

/// Bytes of a document that are held back to compare it with one that opens alike.
pub const COMPARED_BYTES: usize = 256 * MEBIBYTE;

/// Fields of one record, columns of one table, or comments on one sentence.
pub const FIELDS: usize = 2000;
