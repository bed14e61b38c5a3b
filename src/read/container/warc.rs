//! Web archives (ISO 28500): the pages among a crawl's responses, and the texts of Common Crawl's WET files.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::ZlibDecoder;

use super::Exactly;
use crate::read::error::{Problem, Result};
use crate::read::limits::read_whole;
use crate::read::reader::Reader;
use crate::read::source::Source;

pub(in crate::read) fn read(reader: &Reader, mut stream: impl BufRead, source: &Source) -> Result {
    let source = source.inside()?;
    let mut has_pages = false;
    while let Some(record) = Headers::read(&mut stream)? {
        let length = record.get("content-length").parse().ok().filter(|_| record.first.starts_with("WARC/"));
        let length = length.ok_or_else(|| Problem::damaged("WARC", "a record does not give its length"))?;
        let mut block = BufReader::new(Exactly::new(length, &mut stream));
        let url = record.get("warc-target-uri").trim_matches(['<', '>']);
        let payload = match record.get("warc-type") {
            "response" => Headers::read(&mut block)?.filter(|http| http.first.split(' ').nth(1) == Some("200")),
            "resource" | "conversion" if url.starts_with("http") => Some(record.clone()),
            _ => None,
        };
        if let Some(payload) = payload.filter(Headers::is_document) {
            has_pages = true;
            let mut source = source.at("record of", url);
            source.named = false;
            source.hints = source.hints.with_response(url, payload.get("content-type"));
            let body = unchunk(read_whole(&mut block)?, &payload);
            // Crawlers often unpack a body and keep its header, so the bytes decide. Gzip is noticed like any other.
            match (payload.get("content-encoding"), body.first()) {
                _ if !record.get("warc-truncated").is_empty() => reader.emit(&source, Err(Problem::CutOff))?,
                ("deflate", Some(0x78)) => {
                    reader.open(&mut source.meter.unpacked(ZlibDecoder::new(&body[..])), &source)?
                }
                _ => reader.open(&mut &body[..], &source)?,
            }
        }
        io::copy(&mut block, &mut io::sink())?;
    }
    if has_pages { Ok(()) } else { Err(Problem::NoArticles("web archive")) }
}

/// The head of a WARC record or of an HTTP response.
#[derive(Clone)]
struct Headers {
    first: String,
    fields: Vec<(String, String)>,
}

impl Headers {
    fn read(stream: &mut impl BufRead) -> Result<Option<Self>> {
        const LONGEST: u64 = 1 << 20;
        let mut lines = Vec::new();
        for line in stream.take(LONGEST).split(b'\n') {
            match String::from_utf8_lossy(&line?).trim() {
                "" if lines.is_empty() => {}
                "" => break,
                line => lines.push(line.to_owned()),
            }
        }
        let fields = lines.iter().skip(1).filter_map(|line| line.split_once(':'));
        let fields = fields.map(|(name, value)| (name.to_ascii_lowercase(), value.trim().to_owned())).collect();
        Ok(lines.into_iter().next().map(|first| Headers { first, fields }))
    }

    fn get(&self, name: &str) -> &str {
        self.fields.iter().find(|(field, _)| field == name).map_or("", |(_, value)| value)
    }

    /// Whether the payload can be an article, unlike a picture, a script or a robots.txt.
    fn is_document(&self) -> bool {
        let kind = self.get("content-type").to_ascii_lowercase();
        kind.contains("html") || kind.contains("/pdf") || self.get("warc-type") == "conversion"
    }
}

/// The body without its chunked transfer coding, if it really has one.
fn unchunk(body: Vec<u8>, http: &Headers) -> Vec<u8> {
    let joined = || {
        let (mut rest, mut joined) = (&body[..], Vec::new());
        loop {
            let (line, after) = rest.split_at(rest.iter().position(|&byte| byte == b'\n')? + 1);
            let size = usize::from_str_radix(str::from_utf8(line).ok()?.split(';').next()?.trim(), 16).ok()?;
            if size == 0 {
                return Some(joined);
            }
            let (chunk, after) = after.split_at_checked(size)?;
            joined.extend_from_slice(chunk);
            rest = after.trim_ascii_start();
        }
    };
    http.get("transfer-encoding").eq_ignore_ascii_case("chunked").then(joined).flatten().unwrap_or(body)
}
