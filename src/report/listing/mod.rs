//! Records as a table, CSV or JSON. Every command that lists something prints through here.
//!
//! ```text
//! Listing::of(&brief.stories)
//!     .csv_column("id", |story| &story.id)
//!     .column("title", |story| &story.title)
//!     .column("articles", |story| story.articles.len())
//!     .print(&arguments.output)
//! ```

mod cell;
mod labels;
mod table;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, IsTerminal, Write};

use serde::Serialize;

pub(crate) use cell::Cell;
pub(crate) use labels::Labels;

use crate::text::{printable, steers_terminal};
use cell::Column;

/// How a listing is printed.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Layout {
    Table,
    Csv,
    Json,
}

/// Some records, and the columns that show them. JSON gives the records themselves.
pub(crate) struct Listing<'a, T> {
    records: &'a [T],
    columns: Vec<Column>,
    when_empty: &'a str,
}

impl<'a, T: Serialize> Listing<'a, T> {
    pub(crate) fn of(records: &'a [T]) -> Self {
        Listing { records, columns: Vec::new(), when_empty: "Nothing to list." }
    }

    /// Adds a column to the table and the CSV.
    pub(crate) fn column<C: Into<Cell>>(mut self, name: &'static str, cell: impl Fn(&'a T) -> C) -> Self {
        let cells = self.records.iter().map(|record| cell(record).into()).collect();
        self.columns.push(Column { name, cells, in_table: true, in_csv: true });
        self
    }

    /// Adds a column that would only crowd a terminal.
    pub(crate) fn csv_column<C: Into<Cell>>(self, name: &'static str, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(name, cell).with_last(|column| column.in_table = false)
    }

    /// Adds a column that sums up for a reader what the CSV gives in full.
    pub(crate) fn table_column<C: Into<Cell>>(self, name: &'static str, cell: impl Fn(&'a T) -> C) -> Self {
        self.column(name, cell).with_last(|column| column.in_csv = false)
    }

    /// What to say in place of a table without rows.
    pub(crate) fn when_empty(self, message: &'a str) -> Self {
        Listing { when_empty: message, ..self }
    }

    /// Prints to standard output. A table fits the terminal; in a pipe, each of its rows is one line.
    pub(crate) fn print(&self, layout: impl Into<Layout>) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        self.write(&mut out, layout.into(), terminal_width())?;
        out.flush()
    }

    pub(super) fn write(&self, out: &mut impl Write, layout: Layout, width: Option<usize>) -> io::Result<()> {
        match layout {
            Layout::Json => write_json(out, &self.records),
            Layout::Csv => self.write_csv(out),
            Layout::Table if self.records.is_empty() => writeln!(out, "{}", printable(self.when_empty)),
            Layout::Table => table::write(out, self.columns.iter().filter(|column| column.in_table), width),
        }
    }

    pub(crate) fn write_csv(&self, out: &mut impl Write) -> io::Result<()> {
        let columns = || self.columns.iter().filter(|column| column.in_csv);
        let mut csv = csv_writer();
        csv.write_record(columns().map(|column| column.name))?;
        for row in 0..self.records.len() {
            csv.write_record(columns().map(|column| column.cells[row].for_csv()))?;
        }
        out.write_all(&csv.into_inner().map_err(csv::IntoInnerError::into_error)?)
    }

    fn with_last(mut self, change: impl FnOnce(&mut Column)) -> Self {
        self.columns.last_mut().map(change);
        self
    }
}

/// Writes to a buffer, because the CSV writer's errors hide a closed pipe.
pub(crate) fn csv_writer() -> csv::Writer<Vec<u8>> {
    // Some spreadsheets split at semicolons. A cell that holds the comment character is quoted.
    csv::WriterBuilder::new().comment(Some(b';')).from_writer(Vec::new())
}

/// One line of JSON. The control characters that JSON allows in a string are escaped too.
pub(crate) fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    let mut done = 0;
    for (at, character) in json.char_indices().filter(|&(_, character)| steers_terminal(character)) {
        write!(out, "{}\\u{:04x}", &json[done..at], u32::from(character))?;
        done = at + character.len_utf8();
    }
    writeln!(out, "{}", &json[done..])
}

/// The number of columns that output may fill: `COLUMNS` if it is set, or else the terminal's. `None` in a pipe.
pub(crate) fn terminal_width() -> Option<usize> {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).filter(|&columns| columns > 0);
    let measured = || terminal_size::terminal_size_of(io::stdout()).map_or(80, |(width, _)| usize::from(width.0));
    asked.or_else(|| io::stdout().is_terminal().then(measured))
}
