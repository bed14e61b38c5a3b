//! A table as CSV, with the cells that every listing has.

use std::io::{self, Write};

use super::sheet::{ColumnValues, Sheet};
use crate::report::listing::{Cell, csv_writer};

pub(super) fn write(sheet: &Sheet, out: &mut impl Write) -> io::Result<()> {
    let mut csv = csv_writer();
    csv.write_record(sheet.columns.iter().map(|column| &column.name))?;
    for row in 0..sheet.rows {
        csv.write_record(sheet.columns.iter().map(|column| cell(&column.values, row).for_csv()))?;
    }
    out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

fn cell(values: &ColumnValues, row: usize) -> Cell {
    match values {
        ColumnValues::Text(texts) => texts[row].as_ref().into(),
        ColumnValues::Count(counts) => counts[row].into(),
        ColumnValues::Flag(flags) => flags[row].into(),
    }
}
