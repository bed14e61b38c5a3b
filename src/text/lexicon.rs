//! Word lists. They are data files in `lexicon/`: entries parted by commas or lines, under `[section]` headings.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::tokens::singular;

pub(crate) const ENGLISH: &str = include_str!("../../lexicon/english.txt");

/// The lines of one section of a word list file.
pub(crate) fn lines(file: &'static str, section: &'static str) -> impl Iterator<Item = &'static str> {
    let opens_it = move |line: &str| heading(line) == Some(section);
    debug_assert!(file.lines().any(opens_it), "no section [{section}]");
    let rest = file.lines().skip_while(move |line| !opens_it(line)).skip(1);
    rest.take_while(|line| heading(line).is_none()).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Only words make a heading, since a pattern such as `[()]` stands in brackets too.
fn heading(line: &str) -> Option<&str> {
    let name = line.strip_prefix('[')?.strip_suffix(']')?;
    name.chars().all(|c| c.is_alphanumeric() || matches!(c, ' ' | '\'')).then_some(name)
}

/// The entries of one section of a word list file.
pub(crate) fn entries(file: &'static str, section: &'static str) -> impl Iterator<Item = &'static str> {
    lines(file, section).flat_map(|line| line.split(',')).map(str::trim).filter(|entry| !entry.is_empty())
}

/// One section of a word list file as a set, read on first use.
pub(crate) struct WordList {
    file: &'static str,
    section: &'static str,
    words: OnceLock<FxHashSet<&'static str>>,
}

impl WordList {
    pub(crate) const fn new(file: &'static str, section: &'static str) -> Self {
        WordList { file, section, words: OnceLock::new() }
    }

    pub(crate) fn contains(&self, word: &str) -> bool {
        self.words.get_or_init(|| entries(self.file, self.section).collect()).contains(word)
    }

    /// Whether the list holds this lower-case noun or its singular.
    pub(crate) fn contains_noun(&self, noun: &str) -> bool {
        self.contains(noun) || self.contains(&singular(noun))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_section_runs_to_the_next_heading_with_any_line_ends() {
        let file = "[marks]\r\n# A note.\r\n[()]\r\n[a-z]+s\r\n\r\n[at arm's length]\r\nother\r\n";
        assert_eq!(lines(file, "marks").collect::<Vec<_>>(), ["[()]", "[a-z]+s"]);
    }
}
