//! Rows on standard output.

use std::io::{self, BufWriter, IsTerminal};

use verbarium_workbench::table::{self, Sink, Writer};

/// The option of every command that prints rows.
#[derive(clap::Args)]
pub struct FormatArgs {
    /// How to write the rows [default: table on a terminal, otherwise tsv]
    #[arg(long, value_enum)]
    format: Option<Format>,
}

/// The ways to write rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns, for reading
    Table,
    /// One JSON object to a line
    Jsonl,
    /// Comma-separated values
    Csv,
    /// Tab-separated values, one row to a line
    Tsv,
}

impl FormatArgs {
    /// The format asked for, or the one that suits standard output.
    pub fn format(&self) -> Format {
        let default = || if io::stdout().is_terminal() { Format::Table } else { Format::Tsv };
        self.format.unwrap_or_else(default)
    }

    /// Standard output, in that format.
    pub fn sink(&self) -> impl Sink + use<> {
        self.format().sink()
    }
}

impl Format {
    /// Standard output, in this format.
    pub fn sink(self) -> impl Sink {
        let format = match self {
            Self::Table => table::Format::Aligned,
            Self::Jsonl => table::Format::Jsonl,
            Self::Csv => table::Format::Csv,
            Self::Tsv => table::Format::Tsv,
        };
        Writer::new(BufWriter::with_capacity(1 << 16, io::stdout()), format)
    }
}
