//! A file that lists addresses, one to a line.

use super::options::Field;
use super::table::columns;

/// The entries of a list of links with their line numbers: all but blank lines, comments and a column's name.
pub(super) fn entries(list: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_heading =
        |line: &str| columns::usual_field(line.trim_end_matches('s')).is_some_and(|(field, _)| field == Field::Url);
    let lines = list.lines().flat_map(|line| line.split('\r')).map(|line| line.trim().trim_matches('"'));
    (1..)
        .zip(lines)
        .filter(move |&(number, line)| !(line.is_empty() || line.starts_with('#') || number == 1 && is_heading(line)))
}
