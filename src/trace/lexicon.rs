//! The lists in `lexicon/names.txt`, which says what each holds.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::text::{Patterns, WordList, entries, lines};

const FILE: &str = include_str!("../../lexicon/names.txt");

pub(super) static SPELLINGS: Variants = Variants::new("spellings");
pub(super) static SPELLINGS_OF_BODIES: Variants = Variants::new("spellings of bodies");
static NICKNAMES: Variants = Variants::new("nicknames");
pub(super) static COUNTRIES: Variants = Variants::new("countries");
pub(super) static LEGAL_FORMS: WordList = WordList::new(FILE, "legal forms");
pub(super) static REVERSIBLE: WordList = WordList::new(FILE, "reversible");
pub(super) static DROPPABLE: WordList = WordList::new(FILE, "droppable");
pub(super) static LOCAL_BODIES: WordList = WordList::new(FILE, "local bodies");
pub(super) static OPENERS_OF_BODIES: WordList = WordList::new(FILE, "openers of bodies");
pub(super) static PLAIN_WORDS: WordList = WordList::new(FILE, "plain words");
pub(super) static ALSO_KNOWN_AS: Patterns = Patterns::new(FILE, "also known as");
pub(super) static ALSO_KNOWN_BY: Patterns = Patterns::new(FILE, "also known by");
pub(super) static PARTS: Patterns = Patterns::new(FILE, "parts");

/// A section whose lines give a word and, after a colon, its other forms.
pub(super) struct Variants {
    section: &'static str,
    main_forms: OnceLock<FxHashMap<&'static str, Vec<&'static str>>>,
}

impl Variants {
    const fn new(section: &'static str) -> Self {
        Variants { section, main_forms: OnceLock::new() }
    }

    /// The words that this is a form of. A main form is a form of itself.
    pub(super) fn main_forms(&self, word: &str) -> &[&'static str] {
        let read = || {
            let mut table: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
            for (main, others) in lines(FILE, self.section).filter_map(|line| line.split_once(": ")) {
                others.split(", ").chain([main]).for_each(|form| table.entry(form).or_default().push(main));
            }
            table
        };
        self.main_forms.get_or_init(read).get(word).map_or(&[], Vec::as_slice)
    }

    pub(super) fn main_form(&self, word: &str) -> Option<&'static str> {
        self.main_forms(word).first().copied()
    }
}

/// One spelling for a folded word's transliterations.
pub(super) fn respelt(word: &str) -> String {
    if let Some(main) = SPELLINGS.main_form(word) {
        return main.to_owned();
    }
    static ENDINGS: OnceLock<Vec<&str>> = OnceLock::new();
    let endings = ENDINGS.get_or_init(|| entries(FILE, "endings").collect());
    let stem = endings.iter().find_map(|ending| word.strip_suffix(ending));
    let word = stem.map_or_else(|| word.to_owned(), |stem| format!("{stem}sky"));
    // These letters have no accent to take off.
    let plain = [('ß', "ss"), ('æ', "ae"), ('\'', "")];
    plain
        .iter()
        .fold(word, |word, &(letter, plain)| if word.contains(letter) { word.replace(letter, plain) } else { word })
}

pub(super) fn is_nickname(short: &str, full: &str) -> bool {
    NICKNAMES.main_forms(short).contains(&full)
}
