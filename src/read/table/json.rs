//! Splits JSON Lines and JSON arrays into their records.

use std::io::{BufRead, Cursor, Read};

use super::queue::Queue;
use super::record;
use crate::read::error::{Problem, Result};
use crate::read::limits;
use crate::read::sink::Sink;
use crate::read::source::Source;

pub(in crate::read) fn read(sink: &dyn Sink, mut stream: impl BufRead, source: &Source) -> Result {
    let (start, is_spread) = look_ahead(&mut stream)?;
    let mut stream = Cursor::new(start).chain(stream);
    let mut queue = Queue::new(sink);
    let (mut record, mut number, mut is_empty) = (Vec::new(), 0, true);
    let mut read_records = || {
        while if is_spread { next_value(&mut stream, &mut record)? } else { next_line(&mut stream, &mut record)? } {
            number += 1;
            if !is_filler(&record) {
                is_empty = false;
                let source = source.at(if is_spread { "record" } else { "line" }, number).holding(&record);
                let text = String::from_utf8_lossy(&record);
                record::read(text.trim().trim_end_matches(','), &source, sink.options(), &mut queue)
                    .or_else(|problem| queue.push(source, Err(problem)))?;
            }
            if !is_spread {
                queue.restart()?; // A line must read the same in any file, so that files can be split and joined.
            }
            record.clear();
        }
        if is_empty { Err(Problem::NoArticles("file")) } else { Ok(()) }
    };
    let outcome = read_records();
    queue.flush().and(outcome)
}

/// Reads far enough to tell whether records are spread over lines or an array. Gives back what it took, and that.
fn look_ahead(stream: &mut impl BufRead) -> Result<(Vec<u8>, bool)> {
    let (mut taken, mut line) = (Vec::new(), Vec::new());
    while !stream.fill_buf()?.trim_ascii_start().starts_with(b"[") && next_line(stream, &mut line)? {
        if !is_filler(&line) {
            let is_indented = matches!(stream.fill_buf()?.first(), Some(b' ' | b'\t' | b'"'));
            let last = line.trim_ascii_end().last();
            let is_spread = matches!(last, Some(b'{' | b'[')) || last == Some(&b',') && is_indented;
            return Ok(([&taken[..], &line, b"\n"].concat(), is_spread));
        }
        taken.push(b'\n');
        line.clear();
    }
    Ok((taken, true))
}

fn is_filler(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    line.is_empty() || line.starts_with(b"//") || line.starts_with(b"```")
}

/// Reads a line with any line end, which is left off. False at the end of the stream.
fn next_line(stream: &mut impl BufRead, line: &mut Vec<u8>) -> Result<bool> {
    loop {
        let buffer = stream.fill_buf()?;
        let length = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(buffer.len());
        line.extend_from_slice(&buffer[..length]);
        limits::check_size(line, "a line")?;
        let end = buffer.get(length).copied();
        stream.consume(length + usize::from(end.is_some()));
        if end == Some(b'\r') && stream.fill_buf()?.starts_with(b"\n") {
            stream.consume(1);
        }
        if end.is_some() || length == 0 {
            return Ok(end.is_some() || !line.is_empty());
        }
    }
}

/// Reads the next object, within an array or not, by counting braces. That way a bad one costs only itself.
fn next_value(stream: &mut impl BufRead, value: &mut Vec<u8>) -> Result<bool> {
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    for byte in stream.bytes() {
        let byte = byte?;
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            b'{' if !in_string => depth += 1,
            b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        // Between records only brackets and commas are expected. Anything else is a record, and is reported.
        let is_between = depth == 0 && !in_string && (byte.is_ascii_whitespace() || b"[],".contains(&byte));
        if !is_between {
            value.push(byte);
            limits::check_size(value, "a record")?;
        }
        let is_complete = depth == 0 && !in_string && (byte == b'}' || is_between && byte != b' ');
        if is_complete && !value.is_empty() {
            return Ok(true);
        }
    }
    if depth > 0 || in_string { Err(Problem::CutOff) } else { Ok(!value.is_empty()) }
}
