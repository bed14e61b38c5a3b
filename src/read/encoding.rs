//! Bytes to text: by a byte-order mark, else in the encoding that is declared, else in the one that `chardetng` guesses.

use std::borrow::Cow;
use std::io::{BufRead, BufReader};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// `given` is what the user, the server or the mail declares.
pub(super) fn decode<'a>(bytes: &'a [u8], given: Option<&'static Encoding>) -> Cow<'a, str> {
    choose(bytes, given).decode(bytes).0
}

/// A stream in UTF-8, going by its `head`.
pub(super) fn to_utf8<'a>(
    stream: impl BufRead + 'a,
    head: &[u8],
    given: Option<&'static Encoding>,
) -> impl BufRead + 'a {
    BufReader::new(DecodeReaderBytesBuilder::new().encoding(Some(choose(head, given))).bom_override(true).build(stream))
}

fn choose(bytes: &[u8], given: Option<&'static Encoding>) -> &'static Encoding {
    let in_markup = || declared(bytes).filter(|_| bytes.trim_ascii_start().starts_with(b"<"));
    given.or_else(in_markup).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(bytes, false);
        detector.guess(None, Utf8Detection::Allow)
    })
}

/// The encoding named by the first `charset=` or `encoding=` of some markup or of a header.
pub(super) fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(4096)]);
    let label = super::pattern!(r#"(?i-u)(?:charset|encoding)\s*=\s*["']?([\w:-]+)"#).captures(&start)?;
    // A label that could be read as ASCII is wrong if it says UTF-16.
    Encoding::for_label(label[1].as_bytes()).map(Encoding::output_encoding)
}
