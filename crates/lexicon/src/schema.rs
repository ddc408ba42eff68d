//! The layout of the file.

use strum::VariantArray;
use verbarium_evidence::{Band, Determiner};
use verbarium_syntax::Voice;

use crate::keys::Bounds;

/// The format that this version writes, and the latest that it reads.
pub const FORMAT: i64 = 2;

/// `Verb` in ASCII, in the field that SQLite's header keeps for telling applications apart.
pub(crate) const APPLICATION_ID: i64 = 0x5665_7262;

/// Whether a file that begins with these bytes is a lexicon, even a damaged one.
pub fn begins_lexicon(bytes: &[u8]) -> bool {
    let id = (APPLICATION_ID as u32).to_be_bytes();
    bytes.starts_with(b"SQLite format 3\0") && bytes.get(68..72) == Some(&id)
}

/// The statements that make the tables, and the views that unpack them for other programs.
pub(crate) fn statements(bounds: &Bounds) -> String {
    let radices = [
        ("{observations}", bounds.observations),
        ("{classes}", bounds.classes.len()),
        ("{test_sets}", bounds.cue_sets),
        ("{documents}", bounds.documents),
        ("{words}", bounds.words),
        ("{slots}", bounds.slots),
        ("{bands}", Band::VARIANTS.len()),
        ("{voices}", Voice::VARIANTS.len()),
        ("{determiners}", Determiner::VARIANTS.len()),
    ];
    let schema = concat!(include_str!("schema.sql"), include_str!("views.sql")).replace('\r', "");
    radices.iter().fold(schema, |sql, (name, radix)| sql.replace(name, &radix.to_string()))
}
