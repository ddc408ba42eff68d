//! The sink for the formats that are text.

use std::io::{self, Write};

use super::{Batch, Cell, Column, Format, Sink, aligned};

/// An aligned table is written in blocks of this many rows, so that its memory is bounded.
const BLOCK_ROWS: usize = 2000;

/// Writes rows as an aligned table, JSON Lines, CSV or TSV.
pub struct Writer<W> {
    out: W,
    format: Format,
    columns: Vec<Column>,
    /// An aligned table has to see many rows before it can write any.
    block: Vec<Vec<Cell<'static>>>,
}

impl<W> Writer<W> {
    /// A writer to something that is buffered.
    pub fn new(out: W, format: Format) -> Self {
        Self { out, format, columns: Vec::new(), block: Vec::new() }
    }
}

impl<W: Write + Send> Sink for Writer<W> {
    fn format(&self) -> Format {
        self.format
    }

    fn start(&mut self, columns: &[Column]) -> io::Result<()> {
        self.columns = columns.to_vec();
        let mut header = Batch::default();
        if matches!(self.format, Format::Csv | Format::Tsv) {
            header.push(
                self.format,
                columns,
                columns.iter().map(|it| Cell::Text((&it.name).into())),
            );
        }
        self.out.write_all(&header.into_bytes())
    }

    fn take(&mut self, batch: Batch) -> io::Result<()> {
        if !matches!(self.format, Format::Aligned | Format::Cells) {
            return self.out.write_all(&batch.into_bytes());
        }
        for row in batch.into_cells() {
            if self.block.len() == BLOCK_ROWS {
                aligned::write(&mut self.out, &self.columns, &std::mem::take(&mut self.block))?;
            }
            self.block.push(row);
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        if matches!(self.format, Format::Aligned | Format::Cells) {
            aligned::write(&mut self.out, &self.columns, &std::mem::take(&mut self.block))?;
        }
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Columns, Row, Table};

    struct Line(&'static str, Option<u64>, f32);

    impl Row for Line {
        fn declare(columns: &mut Columns<Self>) {
            columns.add("text", "", |it| it.0).add("n", "", |it| it.1).add("share", "", |it| it.2);
        }
    }

    fn check(format: Format) -> String {
        let mut out = Vec::new();
        let rows = [
            Line("=1+1", Some(12), -0.25),
            Line("a\t\"b\"\nc", None, f32::NAN),
            Line("\x1b[2J", Some(3), 0.97),
        ];
        Table::of::<Line>(format).write(&mut Writer::new(&mut out, format), rows).unwrap();
        String::from_utf8(out).unwrap()
    }

    #[test]
    fn formulas_and_control_characters_stay_text() {
        let csv = "text,n,share\n'=1+1,12,-0.25\n\"a\t\"\"b\"\"\nc\",,\n\u{fffd}[2J,3,0.97\n";
        assert_eq!(check(Format::Csv), csv);
        let tsv = "text\tn\tshare\n'=1+1\t12\t-0.25\n\"a \"\"b\"\" c\"\t\t\n\u{fffd}[2J\t3\t0.97\n";
        assert_eq!(check(Format::Tsv), tsv);
    }

    #[test]
    fn json_keeps_every_character() {
        insta::assert_snapshot!(check(Format::Jsonl), @r#"
        {"text":"=1+1","n":12,"share":-0.25}
        {"text":"a\t\"b\"\nc","n":null,"share":null}
        {"text":"\u001b[2J","n":3,"share":0.97}
        "#);
    }

    #[test]
    fn numbers_line_up_on_the_right() {
        insta::assert_snapshot!(check(Format::Aligned), @r#"
        text      n   share
        =1+1     12  -0.250
        a "b" c
        �[2J      3   0.970
        "#);
    }
}
