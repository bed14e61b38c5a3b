//! Bytes to text, whatever encoding they were saved in.

use std::borrow::Cow;
use std::io::{BufRead, BufReader};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A whole text, without its byte-order mark. `hint` is believed only where the bytes are not Unicode.
pub(super) fn decode<'a>(bytes: &'a [u8], hint: Option<&'static Encoding>) -> Cow<'a, str> {
    let encoding = detect(bytes, hint);
    if encoding != UTF_8 {
        return encoding.decode_with_bom_removal(bytes).0;
    }
    let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
    str::from_utf8(bytes).map(Cow::Borrowed).unwrap_or_else(|_| {
        // UTF-8 with something pasted into it from Windows.
        let pieces = bytes.utf8_chunks();
        pieces
            .flat_map(|piece| [piece.valid().into(), WINDOWS_1252.decode_without_bom_handling(piece.invalid()).0])
            .collect::<String>()
            .into()
    })
}

/// A stream in UTF-8, going by its `head`. Later bytes may prove that wrong, so each record is still [`decode`]d.
pub(super) fn to_utf8<'a>(
    stream: impl BufRead + 'a,
    head: &[u8],
    hint: Option<&'static Encoding>,
) -> impl BufRead + 'a {
    let encoding = Some(detect(head, hint)).filter(|&encoding| encoding != UTF_8);
    BufReader::new(DecodeReaderBytesBuilder::new().encoding(encoding).utf8_passthru(true).strip_bom(true).build(stream))
}

pub(super) fn is_utf16(head: &[u8]) -> bool {
    [UTF_16LE, UTF_16BE].contains(&detect(head, None))
}

fn detect(bytes: &[u8], hint: Option<&'static Encoding>) -> &'static Encoding {
    if let Some(encoding) = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| bare_utf16(bytes)) {
        return encoding;
    }
    if is_mostly_utf8(bytes) {
        return UTF_8;
    }
    let is_markup = bytes.trim_ascii_start().starts_with(b"<");
    let stated = hint.filter(|&hint| hint != UTF_8).or_else(|| declared(bytes).filter(|_| is_markup));
    stated.filter(|&encoding| encoding != UTF_8).unwrap_or_else(|| guess(bytes))
}

/// Latin text in UTF-16 has a zero in every other byte.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let mostly =
        |zero: usize| pairs().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 2 > pairs().len();
    mostly(1).then_some(UTF_16LE).or_else(|| mostly(0).then_some(UTF_16BE))
}

fn is_mostly_utf8(bytes: &[u8]) -> bool {
    match str::from_utf8(bytes) {
        Ok(_) => true,
        Err(error) if error.error_len().is_none() && bytes.len() > 4096 => true, // Cut within a character.
        Err(_) => {
            let wide: usize =
                bytes.utf8_chunks().map(|piece| piece.valid().chars().filter(|c| !c.is_ascii()).count()).sum();
            wide >= bytes.utf8_chunks().filter(|piece| !piece.invalid().is_empty()).count()
        }
    }
}

/// The encoding named by the first `charset=` or `encoding=` of some markup or of a header.
pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let label = super::pattern!(r#"(?i-u)(?:charset|encoding)\s*=\s*["']?([\w:-]+)"#).captures(&start)?;
    // A label that could be read as ASCII is wrong if it says UTF-16.
    Encoding::for_label(label[1].as_bytes()).map(Encoding::output_encoding)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let first_foreign = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let sample = &bytes[first_foreign.saturating_sub(64)..bytes.len().min(first_foreign + 256 * 1024)];
    // The detector does not know Mac Roman, which Excel for Mac writes. Its apostrophe gives it away.
    if sample.windows(3).any(|at| at[0].is_ascii_lowercase() && at[1] == 0xd5 && matches!(at[2], b's' | b't')) {
        return MACINTOSH;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    detector.guess(None, Utf8Detection::Deny)
}
