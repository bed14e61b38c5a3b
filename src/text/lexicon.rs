//! Word lists. They are data files in `lexicon/`: entries parted by commas or lines, under `[section]` headings.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

pub(crate) const ENGLISH: &str = include_str!("../../lexicon/english.txt");

/// The lines of one section of a word list file.
pub(crate) fn lines(file: &'static str, section: &'static str) -> impl Iterator<Item = &'static str> {
    let is_heading = move |line: &str| line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) == Some(section);
    debug_assert!(file.lines().any(is_heading), "no section [{section}]");
    let rest = file.lines().skip_while(move |line| !is_heading(line)).skip(1);
    rest.take_while(|line| !line.starts_with('[')).filter(|line| !line.is_empty() && !line.starts_with('#'))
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
        self.contains(noun) || self.contains(&super::singular(noun))
    }
}
