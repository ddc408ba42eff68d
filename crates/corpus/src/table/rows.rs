//! The rows of a table as spreadsheets and scripts really write them.

use std::collections::VecDeque;
use std::io::{self, Chain, Cursor, Read};

use compact_str::CompactString;
use csv::{ByteRecord, Reader, ReaderBuilder};
use encoding_rs::Encoding;
use memchr::{memchr, memchr_iter};

use crate::chunks::{WINDOW, beginning, check, line_breaks, lines};
use crate::problem::Halt;
use crate::{Fault, limits};

/// How many rows of titles and notes may stand above the header.
const ROWS_ABOVE_HEADER: usize = 10;

/// A row's line, and its cells.
type Row = (u64, Result<Vec<String>, Fault>);

/// Reads a table's rows. The `csv` crate accepts any quoting, so that one stray quotation mark
/// would silently swallow the rows after it; here such a row is read again, a line at a time.
pub(crate) struct Rows<'a> {
    reader: Reader<Recorder<'a>>,
    delimiter: u8,
    encoding: &'static Encoding,
    columns: Vec<CompactString>,
    record: ByteRecord,
    line: u64,
    ready: VecDeque<Row>,
}

impl<'a> Rows<'a> {
    /// Reads up to the header, which is the first row with a wanted name, or else the first row.
    /// The delimiter is the one that sets that name apart: many locales save CSV with semicolons.
    pub fn open(
        text: &'a mut dyn Read,
        usual: u8,
        encoding: &'static Encoding,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Self, Halt> {
        let beginning = beginning(text, 2 * WINDOW as u64)?;
        let (delimiter, header) = find_header(&beginning, usual, wanted);
        let recorder = Recorder {
            stream: Cursor::new(beginning).chain(text),
            bytes: Vec::new(),
            first: 0,
            taken: 0,
            delimiter,
            delimiters: 0,
        };
        let reader = builder(delimiter).from_reader(recorder);
        let (columns, record, ready) = Default::default();
        let mut rows = Self { reader, delimiter, encoding, columns, record, line: 1, ready };
        while let Some((line, row)) = rows.next_filled()? {
            if line >= header {
                rows.name_columns(&row.map_err(|fault| fault.at(line))?)
                    .map_err(|fault| fault.at(line))?;
                break;
            }
        }
        Ok(rows)
    }

    /// The names in the header. Some may be empty.
    pub fn columns(&self) -> &[CompactString] {
        &self.columns
    }

    /// The next row, with a cell for each column. It may leave out those after the `needed` ones.
    pub fn next(&mut self, needed: usize) -> Result<Option<Row>, Halt> {
        while let Some((line, row)) = self.next_filled()? {
            let Ok(mut cells) = row else { return Ok(Some((line, row))) };
            // Tables that were joined repeat their header.
            if cells.iter().map(|cell| tidy(cell)).eq(&self.columns) {
                continue;
            }
            let (found, expected) = (cells.len(), self.columns.len());
            if found < needed
                || found > limits::FIELDS
                || cells.iter().skip(expected).any(|cell| !cell.trim().is_empty())
            {
                let delimiter = self.delimiter.into();
                return Ok(Some((line, Err(Fault::Cells { found, expected, delimiter }))));
            }
            cells.resize(expected, String::new());
            return Ok(Some((line, Ok(cells))));
        }
        Ok(None)
    }

    fn name_columns(&mut self, cells: &[String]) -> Result<(), Fault> {
        let named =
            cells.iter().rposition(|cell| !tidy(cell).is_empty()).map_or(0, |last| last + 1);
        if named > limits::FIELDS {
            return Err(Fault::syntax(
                &named.to_string(),
                "columns are more than a table may have; remove some",
            ));
        }
        for name in cells[..named].iter().map(|cell| tidy(cell)) {
            if !name.is_empty() && self.columns.iter().any(|earlier| earlier == name) {
                return Err(Fault::Repeated { what: "columns", name: name.to_owned() });
            }
            self.columns.push(name.into());
        }
        Ok(())
    }

    fn next_filled(&mut self) -> Result<Option<Row>, Halt> {
        loop {
            match self.ready.pop_front() {
                Some((_, Ok(cells))) if cells.iter().all(|cell| cell.trim().is_empty()) => {}
                Some(row) => return Ok(Some(row)),
                None if self.read_record()? => {}
                None => return Ok(None),
            }
        }
    }

    fn read_record(&mut self) -> Result<bool, Halt> {
        let more = self.reader.read_byte_record(&mut self.record).map_err(|error| {
            match error.into_kind() {
                csv::ErrorKind::Io(error) => Fault::from(error).at(self.line),
                other => Fault::Rejected(format!("{other:?}")).at(self.line),
            }
        })?;
        let end = self.reader.position().byte();
        let (blank, raw) = self.reader.get_mut().take_up_to(end);
        let line = self.line + blank;
        self.line = line + line_breaks(raw);
        // Scripts write TSV without quoting, and speech may open in one row and close in a later.
        let is_several_rows = |raw: &str| {
            let is_row = |(_, line): (_, &str)| line.split('\t').count() == self.columns.len();
            let has_tabs = self.delimiter == b'\t' && self.columns.len() > 1;
            has_tabs && lines(raw).nth(1).is_some() && lines(raw).all(is_row)
        };
        match check(raw, Some(self.encoding)) {
            Err((within, fault)) => self.ready.push_back((line + within, Err(fault))),
            Ok(raw) if is_well_quoted(raw, self.delimiter) && !is_several_rows(raw) => {
                self.ready.push_back((line, Ok(cells(&self.record))));
            }
            Ok(raw) => {
                let rows = lines(raw).map(|(_, text)| Ok(split_line(text, self.delimiter)));
                self.ready.extend((line..).zip(rows));
            }
        }
        Ok(more)
    }
}

/// The delimiter, and the line of the header.
fn find_header(beginning: &[u8], usual: u8, wanted: impl Fn(&str) -> bool) -> (u8, u64) {
    let text = String::from_utf8_lossy(beginning);
    let filled =
        (1..).zip(lines(&text)).filter(|(_, (_, text))| text.contains(char::is_alphanumeric));
    let candidates = filled.take(ROWS_ABOVE_HEADER + 1).flat_map(|(line, (_, text))| {
        // Of two that split as well, the last is kept.
        let split = [b'|', b';', b',', b'\t', usual].map(|it| (it, split_line(text, it)));
        let has_name = |cells: &[String]| cells.iter().any(|cell| wanted(tidy(cell)));
        let best = split.into_iter().max_by_key(|(_, cells)| (has_name(cells), cells.len()));
        best.map(|(delimiter, cells)| {
            let is_title = !has_name(&cells) && cells.len() == 1 || text.starts_with("sep=");
            ((!has_name(&cells), is_title), delimiter, line)
        })
    });
    candidates
        .min_by_key(|(rank, ..)| *rank)
        .map_or((usual, 1), |(_, delimiter, line)| (delimiter, line))
}

fn builder(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

fn cells(record: &ByteRecord) -> Vec<String> {
    record
        .iter()
        .take(limits::FIELDS + 1)
        .map(|cell| String::from_utf8_lossy(cell).into_owned())
        .collect()
}

/// One line's cells. If its quotation marks do not pair up, they are part of the text.
fn split_line(line: &str, delimiter: u8) -> Vec<String> {
    let mut record = ByteRecord::new();
    if line.contains('"') && is_well_quoted(line, delimiter) {
        let mut reader = builder(delimiter).from_reader(line.as_bytes());
        if reader.read_byte_record(&mut record).is_ok() {
            return cells(&record);
        }
    }
    line.splitn(limits::FIELDS + 1, char::from(delimiter)).map(str::to_owned).collect()
}

/// Whether each cell that opens with a quotation mark ends with its partner.
fn is_well_quoted(record: &str, delimiter: u8) -> bool {
    let mut rest = record.trim_end().as_bytes();
    loop {
        if let [b'"', inside @ ..] = rest {
            let Some(close) = memchr(b'"', inside) else { return false };
            rest = &inside[close + 1..];
            match rest.iter().find(|&&byte| byte != b' ') {
                // A doubled mark is as good as the end of one quotation and the start of another.
                Some(b'"') if rest[0] == b'"' => continue,
                Some(&next) if next != delimiter => return false,
                _ => {}
            }
        }
        let Some(end) = memchr(delimiter, rest) else { return true };
        rest = &rest[end + 1..];
    }
}

fn tidy(name: &str) -> &str {
    name.trim_start_matches('\u{feff}').trim()
}

/// Keeps the bytes of the record that is being read, up to the limit on one.
struct Recorder<'a> {
    stream: Chain<Cursor<Vec<u8>>, &'a mut dyn Read>,
    bytes: Vec<u8>,
    /// The position in the stream of the first of the bytes.
    first: u64,
    taken: usize,
    delimiter: u8,
    /// About how many of them the record has had.
    delimiters: usize,
}

impl Recorder<'_> {
    /// The number of line breaks since the last record, and the record that ends here.
    fn take_up_to(&mut self, position: u64) -> (u64, &[u8]) {
        let start = std::mem::replace(&mut self.taken, (position - self.first) as usize);
        self.delimiters = 0;
        let raw = &self.bytes[start..self.taken];
        let (blank, record) =
            raw.split_at(raw.iter().take_while(|it| b"\r\n".contains(it)).count());
        // A record ends at a carriage return, and the line feed after it comes with the next.
        let counted = start > 0 && self.bytes[start - 1] == b'\r' && blank.starts_with(b"\n");
        (line_breaks(blank) - u64::from(counted), record)
    }
}

impl Read for Recorder<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let done = self.taken.saturating_sub(1);
        self.bytes.drain(..done);
        (self.first, self.taken) = (self.first + done as u64, self.taken - done);
        // The reader spends a machine word on each cell.
        if self.bytes.len() + self.delimiters * size_of::<usize>() > limits::RECORD_BYTES {
            return Err(io::Error::other(Fault::TooLong {
                what: "row",
                limit: limits::RECORD_BYTES,
            }));
        }
        let length = self.stream.read(buffer)?;
        self.bytes.extend_from_slice(&buffer[..length]);
        self.delimiters += memchr_iter(self.delimiter, &buffer[..length]).count();
        Ok(length)
    }
}
