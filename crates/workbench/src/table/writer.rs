//! The sink for the formats that are text.

use std::io::{self, Write};

use super::line::Line;
use super::{Batch, Cell, Column, Format, Kind, Sink};
use crate::text::align;

/// An aligned table is written in blocks of this many rows, so that its memory is bounded.
const BLOCK_ROWS: usize = 2000;

/// Writes rows as an aligned table, JSON Lines, CSV or TSV.
pub struct Writer<W> {
    out: W,
    format: Format,
    header: String,
    /// Which columns hold numbers.
    numbers: Vec<bool>,
    /// An aligned table has to see many rows before it can write any.
    block: String,
    rows: usize,
}

impl<W> Writer<W> {
    /// A writer to something that is buffered.
    pub fn new(out: W, format: Format) -> Self {
        let (header, numbers, block, rows) = Default::default();
        Self { out, format, header, numbers, block, rows }
    }
}

impl<W: Write> Writer<W> {
    fn write_block(&mut self) -> io::Result<()> {
        let lines = self.header.lines().chain(self.block.lines());
        let rows: Vec<Vec<_>> = lines.map(|line| line.split('\t').collect()).collect();
        align(&rows, 2, |at| self.numbers[at]).try_for_each(|line| writeln!(self.out, "{line}"))?;
        self.block.clear();
        self.rows = 0;
        Ok(())
    }
}

impl<W: Write + Send> Sink for Writer<W> {
    fn format(&self) -> Format {
        self.format
    }

    fn start(&mut self, columns: &[Column]) -> io::Result<()> {
        self.numbers =
            columns.iter().map(|it| matches!(it.kind, Kind::Count | Kind::Real)).collect();
        let mut header = Line::start(&mut self.header, self.format);
        columns.iter().for_each(|it| header.push(it, &Cell::Text((&it.name).into())));
        header.finish();
        match self.format {
            Format::Csv | Format::Tsv => writeln!(self.out, "{}", self.header),
            _ => Ok(()),
        }
    }

    fn take(&mut self, batch: Batch) -> io::Result<()> {
        if self.format != Format::Aligned {
            return self.out.write_all(batch.text().as_bytes());
        }
        for line in batch.text().split_inclusive('\n') {
            if self.rows == BLOCK_ROWS {
                self.write_block()?;
            }
            self.block.push_str(line);
            self.rows += 1;
        }
        Ok(())
    }

    fn finish(&mut self) -> io::Result<()> {
        if self.format == Format::Aligned {
            self.write_block()?;
        }
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Columns, Row, Table};

    struct Sample(&'static str, Option<u64>, f32);

    impl Row for Sample {
        fn declare(columns: &mut Columns<Self>) {
            columns.add("text", "", |it| it.0).add("n", "", |it| it.1).add("share", "", |it| it.2);
        }
    }

    fn check(format: Format) -> String {
        let mut out = Vec::new();
        let rows = [
            Sample("=1+1", Some(12), -0.25),
            Sample("a\t\"b\"\nc", None, f32::NAN),
            Sample("\x1b[2J", Some(3), 0.97),
        ];
        Table::of::<Sample>(format).write(&mut Writer::new(&mut out, format), rows).unwrap();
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
    fn chosen_columns_come_in_their_order_after_the_groups() {
        let table = Table::of::<Sample>(Format::Csv).grouped(&["n"]);
        let (table, mut batch) = (table.choose(&["share", "n", "text"]).unwrap(), Batch::default());
        table.push(&mut batch, &[Some("a,b".into())], &Sample("", Some(1), 0.5));
        assert_eq!(batch.text(), "\"a,b\",0.5,1,\n");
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
