//! PDF. A page is only letters with positions, so its text is rebuilt in steps: [`content`] reduces the page to its
//! text, [`lines`] gathers the letters, [`margins`] drops running heads, and [`flow`] finds columns and paragraphs.

mod content;
mod flow;
mod fonts;
mod lines;
mod margins;
mod printed;
pub(in crate::read) mod scans;

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use pdf_extract::{Document, Object, decode_text_string};

use super::opening;
use super::wrap::Hyphens;
use crate::read::draft::{self, Drafts};
use crate::read::error::{Problem, Result};
use crate::read::export;
use crate::read::isolate::catch_panic;
use crate::read::limits::{self, Meter};
use crate::read::options::Field;
use crate::read::prose::Paragraph;
use crate::read::source::Hints;

pub(in crate::read) fn parse(bytes: &[u8], hints: &Hints) -> Result<Drafts> {
    let mut document = load(bytes)?;
    check_expansion(&document, bytes.len())?;
    let (mut pages, mut unread, mut failure) = (Vec::new(), Vec::new(), None);
    let mut single = content::SinglePage::new(&mut document);
    for (number, page) in single.pages() {
        match catch_panic(|| single.lines(page)) {
            Ok(page) if !page.lines.is_empty() => pages.push(page),
            Ok(_) if !single.has_pictures => {}
            outcome => {
                unread.push(number.to_string());
                failure = failure.or(outcome.err());
            }
        }
    }
    let printed_from = margins::remove(&mut pages);
    let is_browser = info(&document, b"Producer").is_some_and(|name| name.contains("Skia") || name.contains("cairo"));
    let mut paragraphs = flow::paragraphs(pages, if is_browser { Hyphens::MostlyReal } else { Hyphens::MostlyTypeset });
    if let Some(title) = info(&document, b"Title").filter(|_| is_browser) {
        printed::mark_headline(&mut paragraphs, &title);
    }
    if paragraphs.is_empty() {
        return Err(failure.unwrap_or(if unread.is_empty() { Problem::NoText } else { Problem::Scanned }));
    }
    if !is_legible(&paragraphs) {
        return Err(Problem::Illegible);
    }
    let mut drafts = export::split(&paragraphs).unwrap_or_else(|| {
        vec![opening::draft(printed::without_navigation(paragraphs.clone())).map(|mut draft| {
            draft.fill(Field::Date, printed::date(&paragraphs).unwrap_or_default());
            let url = hints.url.as_ref().or(printed_from.as_ref()).map_or("", String::as_str);
            draft.fill(Field::Outlet, &draft::site(url).unwrap_or_default());
            // A browser shortens a long address with dots. It still tells the site.
            draft.fill(Field::Url, if url.ends_with('…') || url.ends_with("...") { "" } else { url });
            draft
        })]
    });
    if let Some(Ok(draft)) = drafts.first_mut().filter(|_| !unread.is_empty()) {
        draft
            .warnings
            .push(format!("no text was found on page {}; if it is a scan, run OCR on the file", unread.join(", ")));
    }
    Ok(drafts)
}

fn load(bytes: &[u8]) -> Result<Document> {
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
fn check_expansion(document: &Document, size: usize) -> Result {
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
            return Err(Problem::Expands);
        }
    }
    Ok(())
}

fn info(document: &Document, key: &[u8]) -> Option<String> {
    let info = document.trailer.get_deref(b"Info", document).and_then(Object::as_dict).ok()?;
    decode_text_string(info.get_deref(key, document).ok()?).ok()
}

/// Fonts without a map to Unicode come out as symbols.
fn is_legible(paragraphs: &[Paragraph]) -> bool {
    let characters = || paragraphs.iter().flat_map(|paragraph| paragraph.text.chars()).filter(|&c| c != ' ');
    characters().filter(|c| c.is_alphanumeric()).count() * 2 > characters().count()
}
