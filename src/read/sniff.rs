//! Tells a stream's format from its first bytes.

use super::error::{Problem, Result};
use super::options::ReadOptions;
use super::source::Source;
use super::table::csv;
use super::web::fetch;
use super::{encoding, link_list, pattern};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Gzip,
    Zip,
    Tar,
    Warc,
    Mail,
    Mailbox,
    Feed,
    Json,
    Csv(u8),
    Xls,
    Pdf,
    Picture,
    Rtf,
    Html,
    Markdown,
    Text,
    Links,
}

const IMAGES: &[&[u8]] = &[b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"];
const OTHER_ARCHIVES: &[&[u8]] = &[b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY", b"\x28\xb5\x2f\xfd"];

pub(super) fn format(head: &[u8], source: &Source, options: &ReadOptions) -> Result<Format> {
    if let Some(format) = binary_format(head)? {
        return Ok(format);
    }
    let text = encoding::decode(head, source.hints.encoding);
    let is_noise = |c: &char| c.is_control() && !c.is_whitespace() && *c != '\x1b';
    if text.trim_end_matches('\0').chars().filter(is_noise).count() > 2 + text.len() / 50 || text.starts_with('\0') {
        return Err(Problem::Unsupported(
            "a binary file",
            "save it as text, HTML, DOCX or PDF, or if it is UTF-16 give --encoding utf-16le",
        ));
    }
    match text.trim_start() {
        "" if head.len() < 4096 => Err(Problem::Empty),
        text => Ok(match (&*source.hints.media_type, text_format(text, &source.extension(), options)) {
            // Servers call any feed or answer of theirs a page, but never a page anything else.
            (_, Ok(format @ (Format::Feed | Format::Json))) => format,
            ("text/html" | "application/xhtml+xml", _) => Format::Html,
            ("text/plain", Ok(Format::Html)) => Format::Text,
            (_, format) => format?,
        }),
    }
}

pub(super) fn is_zip(head: &[u8]) -> bool {
    head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06")
}

fn binary_format(head: &[u8]) -> Result<Option<Format>> {
    let starts_with_any = |magics: &[&[u8]]| magics.iter().any(|magic| head.starts_with(magic));
    let has_at = |offset: usize, magic: &[u8]| head.get(offset..).is_some_and(|rest| rest.starts_with(magic));
    // A PDF may start after other bytes, but then on a line of its own.
    let is_pdf = has_at(0, b"%PDF-") || has_at(3, b"%PDF-") || head.windows(6).take(1024).any(|at| at == b"\n%PDF-");
    Ok(Some(match head {
        [0x1f, 0x8b, ..] => Format::Gzip,
        _ if is_zip(head) => Format::Zip,
        _ if has_at(257, b"ustar\0") || has_at(257, b"ustar  \0") => Format::Tar,
        _ if has_at(0, b"WARC/1.") || has_at(0, b"WARC/0.") => Format::Warc,
        _ if is_pdf => Format::Pdf,
        _ if has_at(0, b"SQLite format 3\0") => return Err(Problem::Database),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Format::Xls,
        _ if starts_with_any(IMAGES) || has_at(8, b"WEBPVP8") => Format::Picture,
        _ if has_at(4, b"ftyphei") || has_at(4, b"ftypmif1") => {
            return Err(Problem::Unsupported("a HEIC photograph", "export it as JPEG"));
        }
        _ if starts_with_any(OTHER_ARCHIVES) => {
            return Err(Problem::Unsupported("a 7z, RAR, xz, bzip2 or zstd archive", "unpack it first"));
        }
        _ => return Ok(None),
    }))
}

fn text_format(text: &str, extension: &str, options: &ReadOptions) -> Result<Format> {
    if text.starts_with("{\\rtf") {
        return Ok(Format::Rtf);
    }
    if is_json(text, extension) {
        return Ok(Format::Json);
    }
    if let Some(format) = markup_format(text, extension)? {
        return Ok(format);
    }
    Ok(if text.starts_with("WEBVTT") || matches!(extension, "vtt" | "srt") {
        Format::Text
    } else if is_mail(text) {
        Format::Mail
    } else if text.starts_with("From ") && text.split_once('\n').is_some_and(|(_, message)| is_mail(message)) {
        Format::Mailbox
    } else if is_links(text) {
        Format::Links
    } else if let Some(separator) = csv::separator(text, matches!(extension, "csv" | "tsv"), options) {
        Format::Csv(separator)
    } else if matches!(extension, "csv" | "tsv") {
        return Err(Problem::NoHeader);
    } else if matches!(extension, "md" | "markdown") || is_markdown(text) {
        Format::Markdown
    } else {
        Format::Text
    })
}

fn is_json(text: &str, extension: &str) -> bool {
    let after =
        |text: &str, bracket: char| text.strip_prefix(bracket).and_then(|rest| rest.trim_start().chars().next());
    let opens = |text: &str| matches!(after(text, '{'), Some('"' | '}')) || matches!(after(text, '['), Some('{' | ']'));
    let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let first = lines().find(|line| !line.starts_with("//") && !line.starts_with("```")).unwrap_or_default();
    // JSON Lines stay JSON Lines when their first lines are broken.
    let is_record = |line: &str| line.starts_with("{\"") && line.ends_with('}');
    opens(text)
        || opens(first)
        || matches!(first, "{" | "[")
        || lines().take(3).any(is_record)
        || matches!(extension, "json" | "jsonl" | "ndjson") && (text.starts_with(['{', '[']) || lines().any(is_record))
}

fn markup_format(text: &str, extension: &str) -> Result<Option<Format>> {
    if !text.starts_with('<') {
        // Servers and scrapers leave a line or two above a page.
        let opens_page =
            |line: &str| ["<!doctype html", "<html"].iter().any(|tag| line.to_ascii_lowercase().starts_with(tag));
        let is_page = matches!(extension, "html" | "htm") && text.lines().take(20).any(opens_page);
        return Ok(is_page.then_some(Format::Html));
    }
    let root = pattern!(r"(?s)\A(?:\s|<\?.*?>|<!--.*?-->|<![^>]*>)*<([A-Za-z][A-Za-z0-9:_-]*)[\s/>]").captures(text);
    let root = root.map(|found| found[1].to_ascii_lowercase());
    Ok(match root.as_deref() {
        Some("rss" | "feed" | "atom:feed" | "rdf:rdf") => Some(Format::Feed),
        Some("html") => Some(Format::Html),
        Some("svg") => return Err(Problem::Unsupported("a drawing", "if it shows an article, save it as PNG or PDF")),
        Some(_) if text.starts_with("<?xml") => {
            return Err(Problem::Unsupported("XML that is neither RSS nor Atom", "convert it to CSV or JSON Lines"));
        }
        _ if matches!(extension, "md" | "markdown") => None,
        Some(_) if text.contains("</") || text.contains("<p>") => Some(Format::Html),
        _ => (text.starts_with("<!") || matches!(extension, "html" | "htm")).then_some(Format::Html),
    })
}

/// Whether the text opens with mail headers, rather than with an article's "Headline:" and "Date:".
fn is_mail(text: &str) -> bool {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let headers = || text.lines().take_while(|line| !line.trim().is_empty());
    let is_header =
        |line: &str| line.starts_with([' ', '\t']) || line.split_once(':').is_some_and(|(name, _)| !name.contains(' '));
    let is_telling = |line: &str| {
        let line = line.to_ascii_lowercase();
        ["mime-version:", "message-id:", "return-path:", "content-type: multipart/"]
            .iter()
            .any(|name| line.starts_with(name))
            || line.starts_with("from:") && line.contains('@')
    };
    headers().all(is_header) && headers().count() > 1 && headers().any(is_telling)
}

fn is_links(text: &str) -> bool {
    let (links, others): (Vec<_>, Vec<_>) = link_list::entries(text).partition(|(_, line)| fetch::is_url(line));
    // A mistyped link does not make a list an article, but a sentence does.
    !links.is_empty() && links.len() >= others.len() && links.iter().chain(&others).all(|(_, line)| !line.contains(' '))
}

fn is_markdown(text: &str) -> bool {
    text.starts_with("# ") || text.starts_with("## ") || text.contains("](http") || text.contains("\n## ")
}
