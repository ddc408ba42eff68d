//! CSV and TSV: a document to a row, with its text in one column and metadata in the others.

mod rows;
pub(crate) mod side_table;

use std::io::Read;

use self::rows::Rows;
use crate::outlet::Outlet;
use crate::problem::{Halt, listing};
use crate::{Fault, metadata, text};

pub(crate) fn read(text: &mut dyn Read, delimiter: u8, outlet: &mut Outlet) -> Result<(), Halt> {
    let field = &outlet.options.text_field;
    let is_text = |name: &str| name.eq_ignore_ascii_case(field);
    let mut rows = Rows::open(text, delimiter, outlet.options.encoding, is_text)?;
    let columns = rows.columns().to_vec();
    if columns.is_empty() {
        return Ok(());
    }
    let exact = columns.iter().position(|name| name == field);
    let Some(text_column) = exact.or_else(|| columns.iter().position(|name| is_text(name))) else {
        return Err(Fault::NoTextField { field: field.clone(), found: listing(&columns) }.into());
    };
    let id_column = columns.iter().position(|name| name.eq_ignore_ascii_case("id"));
    while let Some((line, row)) = rows.next(text_column + 1)? {
        let mut cells = match row {
            Ok(cells) => cells,
            Err(fault) => {
                outlet.report(line, fault)?;
                continue;
            }
        };
        let text = std::mem::take(&mut cells[text_column]);
        let text = if text == "NA" { String::new() } else { text };
        let id = id_column.map(|column| std::mem::take(&mut cells[column]));
        let others = (columns.iter().zip(cells).enumerate()).filter(|(at, (name, _))| {
            *at != text_column && Some(*at) != id_column && !name.is_empty()
        });
        let metadata =
            others.map(|(_, (name, cell))| (name.clone(), metadata::cell(&cell))).collect();
        let id = id.as_deref().map(metadata::tidy).filter(|id| !id.is_empty());
        text::record(id.as_deref(), line, metadata, text, outlet)?;
    }
    Ok(())
}
