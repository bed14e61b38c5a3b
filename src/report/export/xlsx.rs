//! Tables as a workbook. A cell's type is stored with it, so text that begins with `=` is never a formula.

use std::io::{self, Write};

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::sheet::{ColumnValues, ExportColumn, Sheet};

/// Excel's limits: the rows under a heading, and the UTF-16 units of a cell.
const MOST_ROWS: usize = 1_048_575;
const LONGEST_CELL: usize = 32_767;
const WIDEST_COLUMN: usize = 60;
const ROWS_MEASURED: usize = 200;

pub(super) fn write<'a>(sheets: impl Iterator<Item = (&'a str, Sheet)>, out: &mut impl Write) -> io::Result<()> {
    let mut workbook = Workbook::new();
    // With the time of day in it, no two exports would be the same file.
    let epoch = ExcelDateTime::from_ymd(2000, 1, 1).map_err(io::Error::other)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&epoch));
    for (name, sheet) in sheets {
        if sheet.rows > MOST_ROWS {
            let problem = format!("{} {name} are more than a sheet's {MOST_ROWS} rows; use CSV or Parquet", sheet.rows);
            return Err(io::Error::other(problem));
        }
        fill(workbook.add_worksheet(), name, &sheet).map_err(io::Error::other)?;
    }
    out.write_all(&workbook.save_to_buffer().map_err(io::Error::other)?)
}

fn fill(worksheet: &mut Worksheet, name: &str, sheet: &Sheet) -> Result<(), XlsxError> {
    worksheet.set_name(name)?.set_freeze_panes(1, 0)?;
    worksheet.autofilter(0, 0, sheet.rows as u32, sheet.columns.len() as u16 - 1)?;
    // With a quote prefix, a cell stays text when someone edits it too.
    let (bold, as_text) = (Format::new().set_bold(), Format::new().set_quote_prefix());
    for (across, column) in (0..).zip(&sheet.columns) {
        worksheet.write_string_with_format(0, across, &column.name, &bold)?;
        worksheet.set_column_width(across, width(column, sheet.rows) as f64)?;
        for (down, row) in (1..).zip(0..sheet.rows) {
            match &column.values {
                ColumnValues::Text(texts) => match texts[row].as_deref().map(fitted) {
                    Some(text) if text.starts_with(['=', '+', '-', '@']) => {
                        worksheet.write_string_with_format(down, across, text, &as_text)
                    }
                    text => worksheet.write(down, across, text),
                },
                ColumnValues::Count(counts) => worksheet.write(down, across, counts[row].map(|count| count as f64)),
                ColumnValues::Flag(flags) => worksheet.write(down, across, flags[row]),
            }?;
        }
    }
    Ok(())
}

fn width(column: &ExportColumn, rows: usize) -> usize {
    const FILTER_BUTTON: usize = 4;
    let lengths = (0..rows.min(ROWS_MEASURED)).filter_map(|row| column.values.spelled(row)).map(|text| text.len() + 1);
    lengths.fold(column.name.len() + FILTER_BUTTON, usize::max).min(WIDEST_COLUMN)
}

/// The text, cut and marked so if a cell cannot hold it.
fn fitted(text: &str) -> String {
    let mut length = 0;
    let past_end = text.char_indices().find(|(_, character)| {
        length += character.len_utf16();
        length >= LONGEST_CELL
    });
    past_end.map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}
