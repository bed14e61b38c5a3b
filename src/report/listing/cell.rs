//! One value of a listing, and its safe spelling for a terminal and for a spreadsheet.

use std::borrow::Cow;

use crate::text::printable;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Cell {
    Empty,
    Text(String),
    Count(usize),
    /// From 0 to 1. A table shows it as a percentage.
    Share(f64),
}

impl Cell {
    /// Several values in one cell.
    pub(crate) fn list(items: impl IntoIterator<Item = impl AsRef<str>>) -> Cell {
        let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        Cell::Text(items.join("; "))
    }

    /// The first few of some values, and how many more there are.
    pub(crate) fn first_of(items: &[impl AsRef<str>], most: usize) -> Cell {
        let shown = items.iter().take(most).map(|item| item.as_ref().to_owned());
        Cell::list(shown.chain((items.len() > most).then(|| format!("{} more", items.len() - most))))
    }

    /// The share that a part is of a whole, which is empty if the whole is nothing.
    pub(crate) fn share(part: usize, whole: usize) -> Cell {
        if whole == 0 { Cell::Empty } else { Cell::Share(part as f64 / whole as f64) }
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self, Cell::Count(_) | Cell::Share(_))
    }

    pub(super) fn for_table(&self) -> String {
        match self {
            Cell::Empty => String::new(),
            Cell::Text(text) => printable(text),
            Cell::Count(count) => count.to_string(),
            Cell::Share(share) => format!("{:.0}%", share * 100.0),
        }
    }

    pub(crate) fn for_csv(&self) -> String {
        match self {
            Cell::Text(text) => spreadsheet_text(&printable(text)).into_owned(),
            Cell::Share(share) => format!("{share:.3}"),
            Cell::Empty | Cell::Count(_) => self.for_table(),
        }
    }
}

/// The text, after an apostrophe if a spreadsheet would otherwise take it for a formula.
pub(crate) fn spreadsheet_text(text: &str) -> Cow<'_, str> {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Cell::Text(text)
    }
}

impl From<&str> for Cell {
    fn from(text: &str) -> Self {
        Cell::Text(text.to_owned())
    }
}

impl From<&String> for Cell {
    fn from(text: &String) -> Self {
        Cell::Text(text.clone())
    }
}

impl From<usize> for Cell {
    fn from(count: usize) -> Self {
        Cell::Count(count)
    }
}

impl From<bool> for Cell {
    fn from(is_so: bool) -> Self {
        Cell::from(if is_so { "yes" } else { "no" })
    }
}

impl<T: Into<Cell>> From<Option<T>> for Cell {
    fn from(value: Option<T>) -> Self {
        value.map_or(Cell::Empty, Into::into)
    }
}

pub(super) struct Column {
    /// In snake case, as CSV has it. A table shows it with spaces.
    pub(super) name: &'static str,
    pub(super) cells: Vec<Cell>,
    pub(super) in_table: bool,
    pub(super) in_csv: bool,
}
