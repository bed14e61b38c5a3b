//! Phrase patterns: a section of a word list file in which each line is a regular expression.
//!
//! Case is ignored, a space stands for any white space and `'` for any apostrophe. A line that begins or ends with
//! a word matches whole words only. Only a group with a name is captured, as the others would cost much memory.

use std::ops::Deref;
use std::sync::{LazyLock, OnceLock};

use regex::{Captures, Regex};

use super::lexicon::lines;

pub(crate) struct Patterns {
    file: &'static str,
    section: &'static str,
    regex: OnceLock<Regex>,
}

impl Patterns {
    pub(crate) const fn new(file: &'static str, section: &'static str) -> Self {
        Patterns { file, section, regex: OnceLock::new() }
    }
}

impl Deref for Patterns {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        self.regex.get_or_init(|| {
            let alternatives: Vec<String> = lines(self.file, self.section).map(expand).collect();
            Regex::new(&format!("(?i){}", alternatives.join("|"))).expect("a built-in pattern is valid")
        })
    }
}

/// ASCII classes and boundaries keep the regex engine on its fast path, whatever the text holds.
fn expand(line: &str) -> String {
    let body = line.replace(' ', r"\s+").replace('\'', "['’]").replace(r"\w", "[0-9a-z]").replace(r"\d", "[0-9]");
    let opens_with_word = line.starts_with(|c: char| c.is_alphanumeric() || c == '(');
    let closes_with_word = line.ends_with(|c: char| c.is_alphanumeric() || matches!(c, ')' | '?' | '*' | '+'));
    let start = if opens_with_word { r"\b{start-half}" } else { "" };
    let end = if closes_with_word { r"\b{end-half}" } else { "" };
    format!("(?-u:{start})(?:{})(?-u:{end})", without_plain_groups(&body).replace(r"\b", r"(?-u:\b)"))
}

fn without_plain_groups(pattern: &str) -> String {
    static PARTS: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\\.|\[(?:\\.|[^\]])*\]|\(\??").expect("it is valid"));
    PARTS.replace_all(pattern, |part: &Captures| if &part[0] == "(" { "(?:" } else { &part[0] }.to_owned()).into_owned()
}
