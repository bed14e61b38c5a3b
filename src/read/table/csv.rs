//! Values parted by commas, semicolons, tabs or bars.
//!
//! The `csv` crate would misread two things silently: a space before a quoted cell, and a file cut off within one.

use std::collections::VecDeque;
use std::io::{BufRead, Bytes};
use std::iter::Peekable;

use super::rows::{self, HEADER_ROWS, Row};
use crate::read::error::{Problem, Result};
use crate::read::limits;
use crate::read::options::{Field, ReadOptions};
use crate::read::sink::Sink;
use crate::read::source::Source;

pub(in crate::read) fn read(sink: &dyn Sink, stream: impl BufRead, separator: u8, source: &Source) -> Result {
    rows::read(sink, Rows::new(stream, separator, source), source)
}

/// The separator of a text that starts like a table. Prose has commas too, so it takes a header to tell.
pub(in crate::read) fn separator(head: &str, is_named_as_table: bool, options: &ReadOptions) -> Option<u8> {
    let source = Source::default();
    let evidence = |separator: u8| {
        let rows: Vec<Row> = Rows::new(head.as_bytes(), separator, &source)
            .map_while(Result::ok)
            .filter(|row| row.unclosed_lines == 0)
            .take(HEADER_ROWS)
            .collect();
        let width = |index: usize| rows.get(index).map(|row| row.cells.len());
        let Some(header) = rows::find_header(&rows, options) else {
            let is_regular =
                width(0) > Some(1) && width(0) == width(1) && rows[0].cells.iter().all(|name| name.len() < 40);
            return (is_named_as_table && is_regular).then_some(0);
        };
        let (known, names) = (header.columns.len(), &rows[header.index].cells);
        let is_regular = width(header.index + 1).is_none_or(|width| width == names.len());
        let is_clear = match header.columns.contains_key(&Field::Text) {
            true if names.len() == 1 => header.index == 0 && (is_named_as_table || names[0] == "text"),
            true => known > 2 || is_named_as_table || is_regular && (header.index == 0 || known > 1),
            false => names.len() > 1 && (is_named_as_table || known > 1 && is_regular),
        };
        (is_clear && names.iter().all(|name| name.len() < 200)).then_some(known + usize::from(names.len() > 1))
    };
    // Of equals the last wins, so the comma is last.
    [b'|', b'\t', b';', b',']
        .into_iter()
        .filter_map(|separator| Some((separator, evidence(separator)?)))
        .max_by_key(|&(_, known)| known)
        .map(|(separator, _)| separator)
}

struct Rows<'a, R: BufRead> {
    bytes: Peekable<Bytes<R>>,
    /// Bytes that were taken for a part of one row, and are to be read again.
    returned: VecDeque<u8>,
    separator: u8,
    source: &'a Source,
    number: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    BeforeCell,
    Bare,
    Quoted,
    /// Just after a quotation mark in a quoted cell: its end, or the first of a pair.
    AfterQuote,
}

impl<'a, R: BufRead> Rows<'a, R> {
    fn new(stream: R, separator: u8, source: &'a Source) -> Self {
        Rows { bytes: stream.bytes().peekable(), returned: VecDeque::new(), separator, source, number: 0 }
    }

    fn take(&mut self) -> Result<Option<u8>> {
        Ok(self.returned.pop_front().map(Ok).or_else(|| self.bytes.next()).transpose()?)
    }

    fn peek(&mut self) -> Option<u8> {
        self.returned.front().copied().or_else(|| self.bytes.peek()?.as_ref().ok().copied())
    }

    fn give_back(&mut self, bytes: Vec<u8>) {
        bytes.into_iter().rev().for_each(|byte| self.returned.push_front(byte));
    }

    fn row(&mut self) -> Result<Row> {
        let (mut cells, mut cell, mut state, mut size) = (Vec::new(), Vec::new(), State::BeforeCell, 0);
        let (mut bytes, mut opened_at) = (Vec::new(), 0);
        let decode = |cell: &[u8]| String::from_utf8_lossy(cell).into_owned();
        self.number += 1;
        loop {
            if size + cell.len() > limits::DOCUMENT {
                return Err(Problem::TooLarge("a row", limits::DOCUMENT));
            }
            let byte = self.take()?;
            bytes.extend(byte);
            let ends_cell = |next: Option<u8>| next.is_none_or(|it| [self.separator, b'\r', b'\n'].contains(&it));
            let is_unclosed = match (state, byte) {
                (State::Quoted, None) => true,
                (State::AfterQuote, byte) => {
                    !ends_cell(byte) && !b"\" ".contains(&byte.unwrap_or_default()) && has_line_end(&cell)
                }
                _ => false,
            };
            // Tabs need no quoting, so between them a quotation mark that is never closed is text.
            if is_unclosed && self.separator == b'\t' {
                let rest = bytes.split_off(opened_at);
                self.give_back(rest);
                (cell, state) = (vec![b'"'], State::Bare);
                continue;
            } else if is_unclosed {
                return Ok(self.unclosed(bytes));
            }
            state = match (state, byte) {
                (State::Quoted, Some(b'"')) => State::AfterQuote,
                (State::Quoted, Some(byte)) | (State::AfterQuote, Some(byte @ b'"')) => {
                    cell.push(byte);
                    State::Quoted
                }
                (_, Some(b'\r')) => {
                    if self.peek() == Some(b'\n') {
                        self.take()?;
                    }
                    break;
                }
                (_, None | Some(b'\n')) => break,
                (_, Some(byte)) if byte == self.separator => {
                    size += size_of::<String>() + cell.len();
                    cells.push(decode(&std::mem::take(&mut cell)));
                    State::BeforeCell
                }
                (State::BeforeCell, Some(b' ')) => State::BeforeCell,
                (State::BeforeCell, Some(b'"')) => {
                    opened_at = bytes.len();
                    State::Quoted
                }
                (State::AfterQuote, Some(b' '))
                    if self.peek().is_none_or(|next| [self.separator, b'\r', b'\n'].contains(&next)) =>
                {
                    State::Bare
                }
                // The cell was never quoted: its text opens with a quotation, as it may between tabs.
                (State::AfterQuote, Some(byte)) => {
                    cell = [b"\"", &cell[..], b"\"", &[byte]].concat();
                    State::Bare
                }
                (_, Some(byte)) => {
                    cell.push(byte);
                    State::Bare
                }
            };
        }
        cells.push(decode(&cell));
        let bytes = if self.source.lacks_original() { bytes } else { Vec::new() };
        Ok(Row { number: self.number, cells, bytes, unclosed_lines: 0 })
    }

    /// A row whose quoted cell ran on. Where the mark that ended it opens a cell, reading goes on with that cell's line.
    fn unclosed(&mut self, mut bytes: Vec<u8>) -> Row {
        let last_line = bytes.iter().rposition(|byte| b"\r\n".contains(byte)).map_or(0, |at| at + 1);
        let before_mark = bytes[last_line..].split(|&byte| byte == b'"').next().map(<[u8]>::trim_ascii_end);
        let opens_cell = bytes[last_line..].contains(&b'"')
            && before_mark.and_then(<[u8]>::last).is_none_or(|&it| it == self.separator);
        if last_line > 0 && opens_cell {
            let line = bytes.split_off(last_line);
            self.give_back(line);
        } else {
            while self.peek().is_some_and(|byte| !b"\r\n".contains(&byte)) {
                _ = self.take();
            }
        }
        let lines = String::from_utf8_lossy(&bytes).lines().count().max(1);
        let row = Row { number: self.number, unclosed_lines: lines, ..Row::default() };
        self.number += lines - 1;
        row
    }
}

fn has_line_end(cell: &[u8]) -> bool {
    cell.iter().any(|byte| b"\r\n".contains(byte))
}

impl<R: BufRead> Iterator for Rows<'_, R> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        (!self.returned.is_empty() || self.bytes.peek().is_some()).then(|| self.row())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn cells(text: &[u8], separator: u8) -> Vec<Vec<String>> {
        Rows::new(text, separator, &Source::default()).map(|row| row.unwrap().cells).collect()
    }

    #[test]
    fn quotation_marks_that_are_text_stay() {
        assert_eq!(cells(b"1\t\"No,\" she said.\t5\" wide", b'\t'), [["1", "\"No,\" she said.", "5\" wide"]]);
        assert_eq!(cells(b"1, \"a, b\" ,c", b','), [["1", "a, b", "c"]]);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn what_a_writer_quotes_comes_back(
            table in prop::collection::vec(prop::collection::vec("([aé\",;\r\n][aé\",; \r\n]{0,8})?", 3), 1..6),
            separator in prop::sample::select(&b",;\t"[..]),
        ) {
            let mut writer = ::csv::WriterBuilder::new().delimiter(separator).from_writer(Vec::new());
            table.iter().for_each(|row| writer.write_record(row).unwrap());
            prop_assert_eq!(cells(&writer.into_inner().unwrap(), separator), table);
        }
    }
}
