//! Web archives (ISO 28500): the pages among a crawl's responses, and the texts of Common Crawl's WET files.

use std::collections::BTreeSet;
use std::io::{self, BufRead, BufReader, Read};

use brotli_decompressor::Decompressor;
use flate2::bufread::ZlibDecoder;
use httparse::{EMPTY_HEADER, ParserConfig, Response, Status};
use rustc_hash::FxHashSet;

use super::exactly::Exactly;
use crate::read::error::{Problem, Result};
use crate::read::limits::read_whole;
use crate::read::sink::Sink;
use crate::read::source::Source;

const LONGEST_HEAD: u64 = 1 << 20;
const MOST_FIELDS: usize = 512;

pub(in crate::read) fn read(sink: &dyn Sink, mut stream: impl BufRead, source: &Source) -> Result {
    let source = source.inside()?;
    let (mut pages, mut revisited) = (FxHashSet::default(), BTreeSet::new());
    while let Some(record) = Fields::of_record(&mut stream)? {
        let length = record.get("content-length").parse();
        let length = length.map_err(|_| Problem::damaged("WARC", "a record does not give its length"))?;
        let mut block = BufReader::new(Exactly::new(length, &mut stream));
        let url = record.get("warc-target-uri").trim_matches(['<', '>']);
        let payload = match record.get("warc-type") {
            "response" => Fields::of_response(&mut block, &[200, 203])?,
            "revisit" => Fields::of_response(&mut block, &[200, 203, 304])?,
            "resource" | "conversion" if url.starts_with("http") => Some(record.clone()),
            _ => None,
        };
        let kinds = payload.iter().map(|it| it.get("content-type")).chain([record.get("warc-identified-payload-type")]);
        let kind = kinds.into_iter().find(|kind| !kind.is_empty()).unwrap_or_default().to_ascii_lowercase();
        // Unlike a picture, a script or a robots.txt.
        let is_document = kind.contains("html") || kind.contains("/pdf") || record.get("warc-type") == "conversion";
        if record.get("warc-type") == "revisit" {
            revisited.extend((is_document || payload.is_some() && kind.is_empty()).then(|| url.to_owned()));
        } else if let Some(payload) = payload.filter(|_| is_document) {
            pages.insert(url.to_owned());
            let mut source = source.at("record of", url);
            source.named = false;
            source.hints = source.hints.with_response(url, &kind);
            match record.get("warc-truncated") {
                "" => read_body(sink, unchunk(read_whole(&mut block)?, &payload), &payload, &source)?,
                _ => sink.emit(&source, Err(Problem::CutOff))?,
            }
        }
        io::copy(&mut block, &mut io::sink())?;
    }
    revisited.retain(|url| !pages.contains(url));
    match revisited.first() {
        Some(url) => Err(Problem::Revisited { count: revisited.len(), example: url.clone() }),
        None if pages.is_empty() => Err(Problem::NoArticles("web archive")),
        None => Ok(()),
    }
}

/// Crawlers often unpack a body and keep its header, so the bytes decide. Gzip is noticed like any other.
fn read_body(sink: &dyn Sink, body: Vec<u8>, http: &Fields, source: &Source) -> Result {
    let is_plain = || body.starts_with(b"<") || body.starts_with(b"%PDF") || str::from_utf8(&body).is_ok();
    let unpacked = match (http.get("content-encoding"), body.first()) {
        ("deflate", Some(0x78)) => Some(read_whole(source.meter.unpacked(ZlibDecoder::new(&body[..])))),
        ("br", _) if !is_plain() => Some(read_whole(source.meter.unpacked(Decompressor::new(&body[..], 4096)))),
        _ => None,
    };
    match unpacked.unwrap_or(Ok(body)) {
        Ok(body) => sink.open(&mut &body[..], source),
        Err(problem) => sink.emit(source, Err(problem)),
    }
}

/// The header fields of a WARC record or of an HTTP response.
#[derive(Clone)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn of_record(stream: &mut impl BufRead) -> Result<Option<Self>> {
        let head = head(stream)?;
        let Some(first_line) = head.iter().position(|&byte| byte == b'\n') else { return Ok(None) };
        let mut fields = [EMPTY_HEADER; MOST_FIELDS];
        match httparse::parse_headers(&head[first_line + 1..], &mut fields) {
            Ok(Status::Complete((_, fields))) if head.starts_with(b"WARC/") => Ok(Some(Fields::new(fields))),
            Ok(Status::Partial) => Err(Problem::CutOff),
            _ => Err(Problem::damaged("WARC", "a record has no header")),
        }
    }

    /// `None` for an answer with any other status.
    fn of_response(stream: &mut impl BufRead, statuses: &[u16]) -> Result<Option<Self>> {
        let head = head(stream)?;
        // Browsers' recorders write "HTTP/2", which the parser does not know.
        let head = [b"HTTP/1.1", &head[head.iter().position(|&byte| byte == b' ').unwrap_or(0)..]].concat();
        let mut fields = [EMPTY_HEADER; MOST_FIELDS];
        let mut response = Response::new(&mut fields);
        let parsed =
            ParserConfig::default().ignore_invalid_headers_in_responses(true).parse_response(&mut response, &head);
        Ok((parsed.is_ok() && response.code.is_some_and(|code| statuses.contains(&code)))
            .then(|| Fields::new(response.headers)))
    }

    fn new(fields: &[httparse::Header]) -> Self {
        Fields(
            fields
                .iter()
                .map(|it| (it.name.to_ascii_lowercase(), String::from_utf8_lossy(it.value).into_owned()))
                .collect(),
        )
    }

    fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(field, _)| field == name).map_or("", |(_, value)| value)
    }
}

/// The lines up to the next blank one, and that.
fn head(stream: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let (mut head, mut stream) = (Vec::new(), stream.take(LONGEST_HEAD));
    loop {
        let start = head.len();
        let is_over = stream.read_until(b'\n', &mut head)? == 0;
        match head[start..].trim_ascii().is_empty() {
            true if start == 0 && !is_over => head.clear(),
            true => return Ok(head),
            false => {}
        }
    }
}

/// The body without its chunked transfer coding, if it really has one.
fn unchunk(body: Vec<u8>, http: &Fields) -> Vec<u8> {
    let joined = || {
        let (mut rest, mut joined) = (&body[..], Vec::new());
        while let Status::Complete((start, size)) = httparse::parse_chunk_size(rest).ok()? {
            if size == 0 {
                return Some(joined);
            }
            let (chunk, after) = rest[start..].split_at_checked(size.try_into().ok()?)?;
            joined.extend_from_slice(chunk);
            rest = after.trim_ascii_start();
        }
        None
    };
    http.get("transfer-encoding").eq_ignore_ascii_case("chunked").then(joined).flatten().unwrap_or(body)
}
