//! Lays columns out for a terminal. Long text is wrapped, never cut.

use std::borrow::Cow;
use std::io::{self, Write};

use textwrap::core::display_width;

use super::cell::{Cell, Column};

const GAP: &str = "  ";
/// Text is not wrapped narrower than this. Where that does not fit, records are printed one under another.
const NARROWEST: usize = 14;
/// In a pipe nothing is wrapped, and a cell longer than this pushes the rest of its own row along.
const WIDEST_PADDING: usize = 80;

struct Laid {
    heading: String,
    cells: Vec<String>,
    is_numeric: bool,
    width: usize,
}

impl Laid {
    fn new(column: &Column) -> Self {
        let heading = column.name.replace('_', " ");
        let cells: Vec<String> = column.cells.iter().map(Cell::for_table).collect();
        let width = cells.iter().chain([&heading]).map(|text| display_width(text)).max().unwrap_or(0);
        Laid { heading, cells, is_numeric: column.cells.iter().any(Cell::is_number), width }
    }

    fn padded(&self, text: &str) -> String {
        let padding = " ".repeat(self.width.saturating_sub(display_width(text)));
        if self.is_numeric { padding + text } else { format!("{text}{padding}") }
    }
}

/// Writes columns of equal length. One that is empty all the way down is left out.
pub(super) fn write<'a>(
    out: &mut impl Write,
    columns: impl Iterator<Item = &'a Column>,
    width: Option<usize>,
) -> io::Result<()> {
    let mut columns: Vec<Laid> = columns.map(Laid::new).collect();
    columns.retain(|column| column.cells.iter().any(|cell| !cell.is_empty()));
    let rows = columns.first().map_or(0, |column| column.cells.len());
    let widest = match width {
        Some(width) => match widest_that_fits(&columns, width) {
            Some(widest) => widest,
            None => return (0..rows).try_for_each(|row| write_stacked(out, &columns, row, width)),
        },
        None => WIDEST_PADDING,
    };
    columns.iter_mut().for_each(|column| column.width = column.width.min(widest));

    let wraps = width.is_some();
    write_row(out, &columns, wraps, |column| column.heading.as_str().into())?;
    write_row(out, &columns, wraps, |column| "─".repeat(column.width).into())?;
    (0..rows).try_for_each(|row| write_row(out, &columns, wraps, |column| column.cells[row].as_str().into()))
}

/// The greatest limit on a column's width under which the table fits.
fn widest_that_fits(columns: &[Laid], width: usize) -> Option<usize> {
    let gaps = GAP.len() * columns.len().saturating_sub(1);
    let fits = |widest: &usize| gaps + columns.iter().map(|column| column.width.min(*widest)).sum::<usize>() <= width;
    let widest = columns.iter().map(|column| column.width).max().unwrap_or(0);
    (NARROWEST..=widest.min(width).max(NARROWEST)).rev().find(fits)
}

fn write_row<'a>(
    out: &mut impl Write,
    columns: &'a [Laid],
    wraps: bool,
    text: impl Fn(&'a Laid) -> Cow<'a, str>,
) -> io::Result<()> {
    let texts: Vec<Cow<str>> = columns.iter().map(text).collect();
    let cells = columns.iter().zip(&texts);
    let cells: Vec<Vec<Cow<str>>> = cells
        .map(|(column, text)| if wraps { textwrap::wrap(text, column.width) } else { vec![text.clone()] })
        .collect();
    for line in 0..cells.iter().map(Vec::len).max().unwrap_or(0) {
        let parts = columns.iter().zip(&cells).map(|(column, cell)| column.padded(cell.get(line).map_or("", |s| s)));
        writeln!(out, "{}", parts.collect::<Vec<_>>().join(GAP).trim_end())?;
    }
    Ok(())
}

fn write_stacked(out: &mut impl Write, columns: &[Laid], row: usize, width: usize) -> io::Result<()> {
    if row > 0 {
        writeln!(out)?;
    }
    for column in columns.iter().filter(|column| !column.cells[row].is_empty()) {
        let line = format!("{}: {}", column.heading, column.cells[row]);
        writeln!(out, "{}", textwrap::fill(&line, textwrap::Options::new(width).subsequent_indent(GAP)))?;
    }
    Ok(())
}
