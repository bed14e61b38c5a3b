//! Users' text and addresses, made safe to stand in a link or in Markdown.

use crate::text::printable;

/// An address that is safe to link to: http or https, and well formed.
pub(super) fn web_address(url: Option<&str>) -> Option<String> {
    url::Url::parse(url?).ok().filter(|url| matches!(url.scheme(), "http" | "https")).map(Into::into)
}

/// A parsed address holds no space and no angle bracket, so these end it safely.
pub(super) fn linked(words: &str, url: Option<&str>) -> String {
    let words = plain(words);
    web_address(url).map_or_else(|| words.clone(), |url| format!("[{words}](<{}>)", url.replace('\\', "%5C")))
}

/// The text on one line, with a backslash before whatever Markdown would obey.
pub(super) fn plain(text: &str) -> String {
    let text = printable(text);
    let after_digits = text.find(|c: char| !c.is_ascii_digit());
    let mut escaped = String::new();
    for (at, character) in text.char_indices() {
        let opens_list = match character {
            '-' | '+' | '=' => at == 0,
            '.' | ')' => at > 0 && Some(at) == after_digits,
            _ => false,
        };
        escaped.extend((opens_list || "\\`*_[]<>|~&#$!".contains(character)).then_some('\\'));
        escaped.push(character);
    }
    escaped
}
