//! Articles from the rows of a CSV file or a sheet.

use std::collections::BTreeMap;

use super::columns;
use super::queue::Queue;
use crate::read::draft::Draft;
use crate::read::error::{Problem, Result, quoted};
use crate::read::options::{Field, ReadOptions};
use crate::read::sink::Sink;
use crate::read::source::Source;
use crate::read::web::html;

/// How far down the header may be, below titles and notes.
pub(super) const HEADER_ROWS: usize = 30;

#[derive(Default)]
pub(super) struct Row {
    /// As a spreadsheet shows it.
    pub(super) number: usize,
    pub(super) cells: Vec<String>,
    /// As it is written, where the file is evidence and too large to keep whole.
    pub(super) bytes: Vec<u8>,
    /// How many lines a quoted cell that is never closed has taken in. Such a row has no cells.
    pub(super) unclosed_lines: usize,
}

pub(super) struct Header {
    /// Among the rows that it was looked for in.
    pub(super) index: usize,
    pub(super) columns: BTreeMap<Field, usize>,
}

/// The first of the rows that name the most fields.
pub(super) fn find_header(rows: &[Row], options: &ReadOptions) -> Option<Header> {
    let headers = rows.iter().take(HEADER_ROWS).enumerate().map(|(index, row)| Header {
        index,
        columns: columns::choose(row.cells.iter().map(String::as_str).zip(0..), options),
    });
    let rank = |header: &Header| (header.columns.len(), header.columns.contains_key(&Field::Text));
    headers.filter(|header| !header.columns.is_empty()).rev().max_by_key(rank)
}

pub(super) fn read(sink: &dyn Sink, rows: impl Iterator<Item = Result<Row>>, source: &Source) -> Result {
    let is_blank = |row: &Row| {
        row.unclosed_lines == 0 && (row.cells.iter().all(|cell| cell.trim().is_empty()) || row.cells == ["```"])
    };
    let mut rows = rows.filter(|row| !row.as_ref().is_ok_and(is_blank)).peekable();
    let mut first: Vec<Row> = std::iter::from_fn(|| rows.next_if(Result::is_ok)?.ok()).take(HEADER_ROWS).collect();
    let header = find_header(&first, sink.options());
    let Some(Header { index, columns }) = header.filter(|header| header.columns.contains_key(&Field::Text)) else {
        let Some(widest) =
            first.iter().rev().max_by_key(|row| row.cells.iter().filter(|cell| !cell.is_empty()).count())
        else {
            return Err(rows.find_map(Result::err).unwrap_or(Problem::NoArticles("table")));
        };
        return Err(Problem::NoTextColumn(columns::listed(widest.cells.iter().map(String::as_str))));
    };
    let data = first.split_off(index + 1);
    let names = &first[index].cells;
    // Files that were joined together repeat their header.
    let mut rows = data
        .into_iter()
        .map(Ok)
        .chain(rows)
        .filter(|row| !row.as_ref().is_ok_and(|row| row.cells == *names))
        .peekable();
    if rows.peek().is_none() {
        return Err(Problem::NoArticles("table"));
    }
    let mut queue = Queue::new(sink);
    let outcome = rows.try_for_each(|row| {
        let row = row?;
        let source = source.at("row", row.number);
        let source = if source.lacks_original() { source.holding(&row.bytes) } else { source };
        match row.unclosed_lines {
            0 => queue.push(source, draft(&row.cells, &columns, names)),
            lines => queue.push(source, Err(Problem::OpenQuote(lines))),
        }
    });
    queue.flush().and(outcome)
}

fn draft(cells: &[String], columns: &BTreeMap<Field, usize>, names: &[String]) -> Result<Draft> {
    let width = names.len();
    if cells.iter().skip(width).any(|cell| !cell.trim().is_empty()) {
        return Err(Problem::ExtraCells(cells.len(), width));
    }
    let cell =
        |field: Field| cells.get(*columns.get(&field)?).map(|cell| cell.trim()).filter(|cell| !columns::is_empty(cell));
    let mut draft = Draft::new(html::fragment(cell(Field::Text).unwrap_or_default())?)?;
    for &field in columns.keys().filter(|&&field| field != Field::Text) {
        let value = cell(field).unwrap_or_default();
        // Rows that share a link's label must not pass for versions of one page.
        if field == Field::Url && !value.is_empty() && !value.contains(['.', '/']) {
            draft.warnings.push(format!(
                "the URL {} is no address and was left empty; write the address in its cell",
                quoted(value)
            ));
            continue;
        }
        // Spreadsheets turn the id 12 into 12.0.
        let whole = value
            .strip_suffix(".0")
            .filter(|digits| field == Field::Id && digits.bytes().all(|byte| byte.is_ascii_digit()));
        draft.fill(field, whole.unwrap_or(value));
    }
    let own = names.iter().zip(cells).enumerate().filter(|(at, _)| !columns.values().any(|column| column == at));
    own.for_each(|(_, (name, cell))| draft.keep_column(name, cell));
    Ok(draft)
}
