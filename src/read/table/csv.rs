//! Values parted by commas, semicolons, tabs or bars.
//!
//! The `csv` crate would misread two things silently: a space before a quoted cell, and a file cut off within one.

use std::io::{BufRead, Bytes};
use std::iter::Peekable;

use super::rows::{self, HEADER_ROWS, Row};
use crate::read::error::{Problem, Result};
use crate::read::options::{Field, ReadOptions};
use crate::read::reader::Reader;
use crate::read::source::Source;
use crate::read::{encoding, limits};

pub(in crate::read) fn read(reader: &Reader, stream: impl BufRead, separator: u8, source: &Source) -> Result {
    rows::read(reader, Rows::new(stream, separator, source), source)
}

/// The separator of a text that starts like a table. Prose has commas too, so it takes a header to tell.
pub(in crate::read) fn separator(head: &str, is_named_as_table: bool, options: &ReadOptions) -> Option<u8> {
    let source = Source::default();
    let evidence = |separator: u8| {
        let rows: Vec<Row> =
            Rows::new(head.as_bytes(), separator, &source).map_while(Result::ok).take(HEADER_ROWS).collect();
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
        Rows { bytes: stream.bytes().peekable(), separator, source, number: 0 }
    }

    fn row(&mut self) -> Result<Row> {
        let (mut cells, mut cell, mut state, mut size) = (Vec::new(), Vec::new(), State::BeforeCell, 0);
        let mut bytes = Vec::new();
        let decode = |cell: &[u8]| encoding::decode(cell, self.source.hints.encoding).into_owned();
        loop {
            if size + cell.len() > limits::DOCUMENT {
                return Err(Problem::TooLarge("a row", limits::DOCUMENT));
            }
            let byte = self.bytes.next().transpose()?;
            bytes.extend(byte.filter(|_| self.source.lacks_original()));
            state = match (state, byte) {
                (State::Quoted, None) => return Err(Problem::OpenQuote),
                (State::Quoted, Some(b'"')) => State::AfterQuote,
                (State::Quoted, Some(byte)) | (State::AfterQuote, Some(byte @ b'"')) => {
                    cell.push(byte);
                    State::Quoted
                }
                (_, Some(b'\r')) => {
                    self.bytes.next_if(|byte| matches!(byte, Ok(b'\n')));
                    break;
                }
                (_, None | Some(b'\n')) => break,
                (_, Some(byte)) if byte == self.separator => {
                    size += size_of::<String>() + cell.len();
                    cells.push(decode(&std::mem::take(&mut cell)));
                    State::BeforeCell
                }
                (State::BeforeCell, Some(b' ')) => State::BeforeCell,
                (State::BeforeCell, Some(b'"')) => State::Quoted,
                (State::AfterQuote, Some(b' '))
                    if self.bytes.peek().is_none_or(
                        |next| matches!(next, Ok(next) if [self.separator, b'\r', b'\n'].contains(next)),
                    ) =>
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
        self.number += 1;
        Ok(Row { number: self.number, cells, bytes })
    }
}

impl<R: BufRead> Iterator for Rows<'_, R> {
    type Item = Result<Row>;

    fn next(&mut self) -> Option<Result<Row>> {
        self.bytes.peek().is_some().then(|| self.row())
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
