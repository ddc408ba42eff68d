//! The lines of a CoNLL-U file, and the text that its tokens spell.

const COLUMNS: usize = 10;

/// One line of the file.
pub(super) enum Line<'a> {
    Blank,
    Comment(&'a str),
    Row(Row<'a>),
}

/// A line that should be a word, with the places of its tabs.
#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    tabs: [u32; COLUMNS - 1],
    /// Whether it has all its columns.
    pub is_whole: bool,
}

/// Finds tabs and line ends 64 bytes at a time. Cells are a few bytes long, so a search for each
/// would spend its time on starting up and on mispredicted branches.
pub(super) struct Lines<'a> {
    text: &'a str,
    next_line: usize,
    next_block: usize,
    /// A bit for each control character of the current block that is yet to come.
    controls: u64,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, next_line: 0, next_block: 0, controls: 0 }
    }

    #[inline]
    fn next_control(&mut self) -> Option<usize> {
        while self.controls == 0 {
            let rest = self.text.as_bytes().get(self.next_block..)?;
            self.controls = rest.first_chunk().map(controls).unwrap_or_else(|| {
                let mut last = [b' '; 64];
                last[..rest.len()].copy_from_slice(rest);
                controls(&last)
            });
            self.next_block += 64;
        }
        let bit = self.controls.trailing_zeros() as usize;
        self.controls &= self.controls - 1;
        Some(self.next_block - 64 + bit)
    }

    #[inline]
    fn next_row(&mut self) -> Option<Row<'a>> {
        let (bytes, start) = (self.text.as_bytes(), self.next_line);
        bytes.get(start)?;
        let (mut tabs, mut found) = ([0; COLUMNS - 1], 0);
        let end = loop {
            let Some(at) = self.next_control() else { break bytes.len() };
            match bytes[at] {
                b'\t' if found < tabs.len() => {
                    (tabs[found], found) = ((at - start) as u32, found + 1)
                }
                // A line feed before the start is the second half of the last line's end.
                b'\n' | b'\r' if at >= start => break at,
                _ => {}
            }
        };
        self.next_line = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        Some(Row { text: &self.text[start..end], tabs, is_whole: found == tabs.len() })
    }
}

impl<'a> Iterator for Lines<'a> {
    /// A line, and the byte at which it starts.
    type Item = (usize, Line<'a>);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let start = self.next_line;
        let row = self.next_row()?;
        if row.text.as_bytes().first().is_some_and(u8::is_ascii_digit) {
            return Some((start, Line::Row(row)));
        }
        // Files that were joined keep their byte-order marks.
        let text = row.text.trim_start_matches('\u{feff}').trim();
        Some(match text.strip_prefix('#') {
            Some(comment) => (start, Line::Comment(comment.trim_start())),
            None => (start, Self::new(text).next_row().map_or(Line::Blank, Line::Row)),
        })
    }
}

impl<'a> Row<'a> {
    /// A cell of a whole row, from zero.
    #[inline]
    pub fn cell(&self, column: usize) -> &'a str {
        let start = column.checked_sub(1).map_or(0, |before| self.tabs[before] as usize + 1);
        &self.text[start..self.tabs.get(column).map_or(self.text.len(), |&tab| tab as usize)]
    }

    /// The last two cells of a whole row, which few callers need apart.
    #[inline]
    pub fn tail(&self) -> &'a str {
        &self.text[self.tabs[COLUMNS - 3] as usize + 1..]
    }

    #[inline(always)]
    pub fn id(&self) -> Option<Id> {
        let id = self.is_whole.then(|| self.cell(0))?;
        if let Some(word) = number(id) {
            return Some(Id::Word(word));
        }
        let (_, last) = id.split_once(['-', '.'])?;
        Some(if id.contains('.') { Id::Empty } else { Id::Fused(number(last)?) })
    }
}

/// What a row's first column says that it is.
#[derive(Clone, Copy)]
pub(super) enum Id {
    Word(usize),
    /// A token that is written as one and analysed as the words up to this one.
    Fused(usize),
    /// A word of the enhanced graph that is not in the text.
    Empty,
}

/// Follows the rows of one sentence to tell which of them are written in its text.
#[derive(Default)]
pub(super) struct Surface {
    fused_until: usize,
    /// What follows the last token written.
    spacing: Spacing,
    characters: usize,
}

/// The white space after a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spacing {
    /// `SpaceAfter=No`, or the word is not the last of its token.
    #[default]
    None,
    /// Any space within a line.
    Space,
    /// `SpacesAfter` holds a line break.
    Line,
}

/// A token of the text.
pub(super) struct Written<'a> {
    pub before: Spacing,
    pub form: &'a str,
}

impl Surface {
    #[inline(always)]
    pub fn measure<'a>(&mut self, row: &Row<'a>, id: Option<Id>) -> Option<Written<'a>> {
        match id? {
            Id::Word(word) if word > self.fused_until => {}
            Id::Fused(last) => self.fused_until = last,
            _ => return None,
        }
        let (form, notes) = (row.cell(1), row.cell(COLUMNS - 1));
        let written = Written { before: self.spacing, form };
        let length = if form.is_ascii() { form.len() } else { form.chars().count() };
        self.characters += usize::from(self.spacing != Spacing::None) + length;
        self.spacing = match notes {
            "_" => Spacing::Space,
            "SpaceAfter=No" => Spacing::None,
            _ => spacing(notes),
        };
        Some(written)
    }

    /// What follows this word, which is the last that was measured.
    #[inline]
    pub fn after(&self, word: usize) -> Spacing {
        if word < self.fused_until { Spacing::None } else { self.spacing }
    }

    /// The characters that the sentence takes up in its document, with the space after it.
    pub fn finish(&mut self) -> usize {
        let Self { characters, .. } = std::mem::take(self);
        characters + usize::from(characters > 0)
    }
}

fn spacing(notes: &str) -> Spacing {
    let mut places = memchr::memchr_iter(b'S', notes.as_bytes());
    let found = places.find_map(|at| match notes[at..].strip_prefix("Space")? {
        rest if rest.starts_with("After=No") => Some(Spacing::None),
        rest => {
            let spaces = rest.strip_prefix("sAfter=")?.split('|').next()?;
            spaces.contains(r"\n").then_some(Spacing::Line)
        }
    });
    found.unwrap_or(Spacing::Space)
}

/// A word's number, which nearly always has one digit or two.
#[inline]
pub(super) fn number(text: &str) -> Option<usize> {
    let [first, last] =
        [text.bytes().next()?, text.bytes().next_back()?].map(|it| it.wrapping_sub(b'0'));
    if text.len() <= 2 && first < 10 && last < 10 {
        return Some((text.len() - 1) * 10 * usize::from(first) + usize::from(last));
    }
    text.parse().ok()
}

/// A bit for each byte that is below 14, as tabs and line ends are.
#[inline]
fn controls(block: &[u8; 64]) -> u64 {
    /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let flags = block.map(|byte| u8::from(byte < 14));
    let words = flags.as_chunks().0.iter().map(|&eight| u64::from_le_bytes(eight));
    words.rev().fold(0, |bits, word| bits << 8 | word.wrapping_mul(GATHER) >> 56)
}
