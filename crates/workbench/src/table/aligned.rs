//! Rows as aligned columns, for reading.

use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};

use super::{Cell, Column};
use crate::text::printable;

/// Writes some rows under their header.
pub fn write(out: &mut dyn Write, columns: &[Column], rows: &[Vec<Cell>]) -> io::Result<()> {
    let mut block = Table::new();
    for row in rows {
        block.add_row(columns.iter().zip(row).map(aligned));
    }
    let header: Vec<_> = (columns.iter().enumerate())
        .map(|(index, column)| {
            let is_number = |cell: &comfy_table::Cell| cell.content().parse::<f64>().is_ok();
            let first = block.column_cells_iter(index).flatten().find(|c| !c.content().is_empty());
            let is_right = first.is_some_and(is_number);
            let side = if is_right { CellAlignment::Right } else { CellAlignment::Left };
            comfy_table::Cell::new(printable(&column.name)).set_alignment(side)
        })
        .collect();
    block.load_style(presets::NOTHING).set_header(header);
    for column in block.column_iter_mut() {
        column.set_padding((0, 2));
    }
    block.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))
}

fn aligned((column, cell): (&Column, &Cell)) -> comfy_table::Cell {
    let number = |text: String| comfy_table::Cell::new(text).set_alignment(CellAlignment::Right);
    match cell {
        Cell::Count(count) => number(count.to_string()),
        Cell::Real(real) => number(format!("{real:.3}")),
        Cell::Flag(flag) => comfy_table::Cell::new(if *flag { "yes" } else { "no" }),
        _ => comfy_table::Cell::new(printable(&cell.flat(&column.kind))),
    }
}
