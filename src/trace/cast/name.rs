//! A name without the differences that mean nothing: case, accents, stops, transliteration, "Inc."

use crate::annotate::outlet_key;
use crate::findings::NameKind;
use crate::text::{fold, is_generation, tokens};
use crate::trace::lexicon::{
    COUNTRIES, LEGAL_FORMS, LOCAL_BODIES, PLAIN_WORDS, REVERSIBLE, SPELLINGS_OF_BODIES, respelt,
};
use crate::trace::voices::names::words;

/// The most words that a country's name has.
pub(super) const LONGEST_COUNTRY: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Name {
    pub(super) kind: NameKind,
    /// At least one.
    pub(super) words: Vec<String>,
    /// "Jr." or "III".
    pub(super) generation: Option<String>,
    /// Whose ministry or court it is. It is not among the words.
    pub(super) country: Option<&'static str>,
}

impl Name {
    /// `None` if no word is left.
    pub(super) fn new(kind: NameKind, written: &str) -> Option<Name> {
        let name = if kind == NameKind::Person { Name::of_person(written) } else { Name::of_body(written) };
        name.words.iter().any(|word| word.chars().count() > 1).then_some(name)
    }

    fn of_person(written: &str) -> Name {
        let mut words = Vec::new();
        for token in tokens(written, 0..written.len()) {
            let folded = fold(token.bare());
            let word = ["al-", "el-"].iter().find_map(|article| folded.strip_prefix(article)).unwrap_or(&folded);
            let is_article = matches!(token.word, "al" | "el");
            words.extend(word.split(['-', '.']).filter(|_| !is_article).map(respelt));
        }
        let generation = if words.len() > 1 { words.pop_if(|last| is_generation(last)) } else { None };
        Name { kind: NameKind::Person, words, generation, country: None }
    }

    fn of_body(written: &str) -> Name {
        let respell = |word: &String| SPELLINGS_OF_BODIES.main_form(word).map_or_else(|| respelt(word), str::to_owned);
        let mut words: Vec<String> = words(written).iter().map(respell).collect();
        while words.len() > 1 && words.pop_if(|last| LEGAL_FORMS.contains(last)).is_some() {}
        let country = take_country(&mut words);
        if words.first().is_some_and(|first| REVERSIBLE.contains(first)) {
            words.rotate_left(1);
        }
        Name { kind: NameKind::Organisation, words, generation: None, country }
    }

    /// The same for names that are one wherever they stand, such as an outlet's listed spellings.
    pub(super) fn identity(&self) -> String {
        let words = self.words.join(" ");
        let core = if self.kind == NameKind::Person { words } else { outlet_key(&words) };
        format!("{:?} {core} {:?} {:?}", self.kind, self.generation, self.country)
    }

    pub(super) fn first(&self) -> &str {
        self.words.first().map_or("", String::as_str)
    }

    pub(super) fn last(&self) -> &str {
        self.words.last().map_or("", String::as_str)
    }

    pub(super) fn middle(&self) -> &[String] {
        self.words.get(1..self.words.len() - 1).unwrap_or(&[])
    }

    /// Whether it is a surname or a given name alone.
    pub(super) fn is_one_word_person(&self) -> bool {
        self.kind == NameKind::Person && self.words.len() == 1
    }

    /// Whether it says what a body is and not which: "Port Authority", "State Department".
    pub(super) fn is_plain(&self) -> bool {
        self.kind == NameKind::Organisation && self.country.is_none() && are_plain(&self.words)
    }

    /// Whether it means nothing outside its story, as every country has a "Foreign Ministry".
    pub(super) fn is_local(&self) -> bool {
        self.is_plain() && self.words.iter().any(|word| LOCAL_BODIES.contains(word))
    }
}

fn are_plain(words: &[String]) -> bool {
    !words.is_empty() && words.iter().all(|word| PLAIN_WORDS.contains(word) || LOCAL_BODIES.contains(word))
}

/// The country that some words name, as a noun or an adjective.
pub(super) fn country(words: &[String]) -> Option<&'static str> {
    COUNTRIES.main_form(&words.join(" "))
}

/// Takes the country off "Iran's Foreign Ministry", "Iranian Foreign Ministry" or "Foreign Ministry of Iran".
fn take_country(words: &mut Vec<String>) -> Option<&'static str> {
    let count = words.len();
    let mut places = (1..count.min(LONGEST_COUNTRY + 1))
        .rev()
        .flat_map(|length| [(0..length, length..count), (count - length..count, 0..count - length)]);
    let (found, rest) = places.find_map(|(owner, rest)| {
        Some((country(&words[owner])?, rest)).filter(|(_, rest)| are_plain(&words[rest.clone()]))
    })?;
    *words = words[rest].to_vec();
    Some(found)
}

/// Whether a name is written like "FBI", "DoJ" or "U.N.".
pub(super) fn is_acronym(written: &str) -> bool {
    let capitals = written.chars().filter(|character| character.is_uppercase()).count();
    let belongs = |character: char| character.is_uppercase() || matches!(character, '.' | '&' | 'o');
    (2..=7).contains(&capitals) && written.chars().all(belongs)
}

/// The acronyms that a written name can have: of its capitalised words, and of those with "of" or with all others.
pub(super) fn acronyms(written: &str) -> Vec<String> {
    let parts = || tokens(written, 0..written.len()).flat_map(|token| token.word.split('-'));
    let initials = |is_counted: fn(&str) -> bool| {
        let letters: String = parts().filter(|word| is_counted(word)).filter_map(|word| word.chars().next()).collect();
        fold(&letters).into_owned()
    };
    let mut all = vec![
        initials(|word| word.starts_with(char::is_uppercase)),
        initials(|word| word.starts_with(char::is_uppercase) || word == "of"),
        initials(|_| true),
    ];
    all.dedup();
    all.retain(|letters| letters.chars().count() > 1);
    all
}
