//! Styles for the views that people read.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};

/// Titles and the names of sections.
pub const HEADING: Style = Style::new().bold();
/// The verb, or a match, within a sentence.
pub const VERB: Style = AnsiColor::Yellow.on_default().bold();
/// Sources, notes and other asides.
pub const FAINT: Style = Style::new().dimmed();
/// Bars and verdicts.
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

/// Buffered standard output that keeps styles only on a terminal. Flush it to hear of errors.
pub fn stdout() -> impl Write + Send {
    BufWriter::with_capacity(1 << 16, AutoStream::auto(io::stdout()))
}

/// Whether styles written to [`stdout`] will be seen.
pub fn is_coloured() -> bool {
    AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Text in a style. Pad the text first, since the codes have no width.
pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The verb of a quotation, between asterisks if it cannot have its colour.
pub fn marked_verb(verb: &str) -> String {
    if is_coloured() { styled(VERB, verb) } else { format!("*{verb}*") }
}

/// A bar for a share from 0 to 1, padded to `width` columns.
pub fn bar(share: f64, width: usize) -> String {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = (share.clamp(0.0, 1.0) * (width * 8) as f64).ceil() as usize;
    format!("{:width$}", "█".repeat(eighths / 8) + PARTS[eighths % 8])
}
