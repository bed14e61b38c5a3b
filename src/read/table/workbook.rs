//! Spreadsheets: XLSX, XLS, XLSB and ODS. Every sheet that has a text column is read.

use std::io::Cursor;

use calamine::{Data, Reader as _, Sheets};
use rustc_hash::FxHashMap;

use super::rows::{self, Row};
use crate::read::error::{Problem, Result};
use crate::read::isolate::isolated;
use crate::read::options::{Field, ReadOptions};
use crate::read::sink::Sink;
use crate::read::source::Source;

/// Cells further to the right are left out.
const COLUMNS: u32 = 256;
/// A workbook from an old Mac counts its days from 1904.
const DAYS_TO_1904: f64 = 1462.0;

pub(in crate::read) fn read(sink: &dyn Sink, bytes: Vec<u8>, source: &Source) -> Result {
    let source = &source.holding(&bytes);
    let options = sink.options().clone();
    let mut sheets = isolated(bytes, move |bytes| sheets(bytes, &options))?;
    sheets.retain(|(_, rows)| !rows.is_empty());
    let has_text = |rows: &[Row]| {
        rows::find_header(rows, sink.options()).is_some_and(|header| header.columns.contains_key(&Field::Text))
    };
    // Sheets of notes beside the articles are no error.
    if sheets.iter().any(|(_, rows)| has_text(rows)) {
        sheets.retain(|(_, rows)| has_text(rows));
    }
    if sheets.is_empty() {
        return Err(Problem::NoArticles("workbook"));
    }
    sheets.into_iter().try_for_each(|(name, rows)| {
        let source = source.at("sheet", name);
        sink.report(&source, rows::read(sink, rows.into_iter().map(Ok), &source))
    })
}

fn sheets(bytes: &[u8], options: &ReadOptions) -> Result<Vec<(String, Vec<Row>)>> {
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|error| unopened(bytes, error))?;
    let names = workbook.sheet_names();
    names
        .into_iter()
        .map(|name| {
            Ok((
                name.clone(),
                sheet(&mut workbook, &name, options).map_err(|error| Problem::damaged("workbook", error))?,
            ))
        })
        .collect()
}

fn sheet(workbook: &mut Sheets<Cursor<&[u8]>>, name: &str, options: &ReadOptions) -> Result<Vec<Row>, calamine::Error> {
    let mut rows: Vec<Row> = Vec::new();
    let mut put = |(row, column): (u32, u32), value: &Data| {
        let (number, text) = (row as usize + 1, text(value));
        if text.is_empty() || column >= COLUMNS {
            return;
        }
        let mut row = rows.pop_if(|last| last.number == number).unwrap_or(Row { number, ..Row::default() });
        row.cells.resize(row.cells.len().max(column as usize + 1), String::new());
        row.cells[column as usize] = text;
        rows.push(row);
    };
    let (mut targets, mut days_behind) = (FxHashMap::default(), 0.0);
    // Cell by cell where possible: a range is dense, so one stray cell far away would fill the memory.
    if let Sheets::Xlsx(workbook) = workbook {
        let links = workbook.hyperlinks_by_sheet_name(name).unwrap_or_default();
        links.into_iter().for_each(|link| targets.extend(link.target.map(|target| (link.range.start, target))));
        if let Ok(mut formulas) = workbook.worksheet_cells_reader(name) {
            while let Ok(Some(cell)) = formulas.next_formula() {
                let target = cell.get_value().strip_prefix("HYPERLINK(\"").and_then(|rest| rest.split_once('"'));
                // An address that is put together from other cells is not known.
                let target = target.filter(|(_, rest)| !rest.trim_start().starts_with('&'));
                targets.extend(target.map(|(target, _)| (cell.get_position(), target.to_owned())));
            }
        }
        days_behind = if workbook.has_1904_epoch() { DAYS_TO_1904 } else { 0.0 };
        let Ok(mut cells) = workbook.worksheet_cells_reader(name) else { return Ok(Vec::new()) }; // A chart.
        while let Some(cell) = cells.next_cell()? {
            put(cell.get_position(), &cell.get_value().clone().into());
        }
    } else {
        let range = workbook.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        range.used_cells().for_each(|(row, column, value)| put((top + row as u32, left + column as u32), value));
    }
    if let Some(header) = rows::find_header(&rows, options) {
        for row in &mut rows[header.index + 1..] {
            for (field, &column) in &header.columns {
                let place = (row.number as u32 - 1, column as u32);
                let Some(cell) = row.cells.get_mut(column) else { continue };
                match (field, targets.remove(&place), cell.parse::<f64>()) {
                    (Field::Url, Some(target), _) => *cell = target,
                    (Field::Date, _, Ok(day @ 20_000.0..70_000.0)) => *cell = (day + days_behind).to_string(),
                    _ => {}
                }
            }
        }
    }
    // A note beside the table is not a row with too many cells.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    rows.iter_mut().take(rows::HEADER_ROWS).for_each(|row| row.cells.resize(width, String::new()));
    Ok(rows)
}

fn text(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}")
            }
        },
        Data::Error(_) => String::new(),
        value => value.to_string(),
    }
}

/// Old Office files and encrypted new ones come in the same container as XLS, and differ by the names of its streams.
fn unopened(bytes: &[u8], error: calamine::Error) -> Problem {
    let has_stream = |name: &str| {
        let name: Vec<u8> = name.encode_utf16().flat_map(u16::to_le_bytes).collect();
        bytes.windows(name.len()).any(|at| at == name)
    };
    if has_stream("EncryptedPackage") {
        Problem::Encrypted
    } else if bytes.starts_with(b"PK") || has_stream("Workbook") {
        Problem::damaged("workbook", error)
    } else {
        Problem::Unsupported("an old Office format", "save it as DOCX, XLSX or EML")
    }
}
