//! Opens a PDF, and says why if it cannot.

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use pdf_extract::{Document, Object, decode_text_string};

use crate::read::error::{Problem, Result};
use crate::read::limits::{self, Meter};

pub(super) fn load(bytes: &[u8]) -> Result<Document> {
    let has = |bytes: &[u8], word: &[u8]| bytes.windows(word.len()).any(|at| at == word);
    let is_cut_off = !has(&bytes[bytes.len().saturating_sub(2048)..], b"%%EOF");
    match Document::load_mem(bytes) {
        // The library has tried the empty password, which opens files that are only restricted.
        Ok(document) if document.is_encrypted() => Err(Problem::Encrypted),
        Ok(document) if document.page_iter().next().is_some() => Ok(document),
        _ if is_cut_off => Err(Problem::CutOff),
        _ if has(bytes, b"/Encrypt") => Err(Problem::Encrypted),
        Ok(_) => Err(Problem::damaged("PDF", "it has no pages")),
        Err(error) => Err(Problem::damaged("PDF", error)),
    }
}

/// The library unpacks streams without a limit, so they are measured first. Pictures are never unpacked.
pub(super) fn check_expansion(document: &Document, size: usize) -> Result {
    let meter = Meter::default();
    meter.add_packed(size as u64);
    for stream in document.objects.values().filter_map(|object| object.as_stream().ok()) {
        if stream.dict.get(b"Subtype").and_then(Object::as_name).is_ok_and(|kind| kind == b"Image") {
            continue;
        }
        let filters = stream.filters().unwrap_or_default();
        let mut unpacked: Box<dyn Read> = Box::new(&stream.content[..]);
        for _ in filters.iter().take_while(|filter| **filter == b"FlateDecode").take(limits::NESTING) {
            unpacked = Box::new(meter.unpacked(ZlibDecoder::new(unpacked)));
        }
        // Other faults are left to the library, which mends some.
        if io::copy(&mut unpacked, &mut io::sink()).is_err() && meter.is_spent() {
            return Err(Problem::Expands(limits::EXPANSION));
        }
    }
    Ok(())
}

pub(super) fn info(document: &Document, key: &[u8]) -> Option<String> {
    let info = document.trailer.get_deref(b"Info", document).and_then(Object::as_dict).ok()?;
    decode_text_string(info.get_deref(key, document).ok()?).ok()
}
