//! Words as a reader counts them: "U.S.", "didn't", "semi-official" and "3,400" are one each.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) bytes: Range<usize>,
    pub(crate) word: &'a str,
}

impl<'a> Token<'a> {
    pub(crate) fn folded(&self) -> Cow<'a, str> {
        fold(self.word)
    }

    pub(crate) fn is_capitalised(&self) -> bool {
        self.word.starts_with(char::is_uppercase)
    }

    /// The words between its hyphens: "16-foot" and "twenty-five" are two each.
    pub(crate) fn parts(self) -> impl Iterator<Item = Token<'a>> {
        self.word.split('-').map(move |word| {
            let start = self.bytes.start + word.as_ptr().addr() - self.word.as_ptr().addr();
            Token { bytes: start..start + word.len(), word }
        })
    }

    /// The word without a closing "'s".
    pub(crate) fn bare(&self) -> &'a str {
        self.word.strip_suffix("'s").or_else(|| self.word.strip_suffix("’s")).unwrap_or(self.word)
    }
}

/// The words of `text[within]`, with their places in `text`.
pub(crate) fn tokens(text: &str, within: Range<usize>) -> impl Iterator<Item = Token<'_>> {
    let mut at = within.start;
    std::iter::from_fn(move || {
        let start = at + text[at..within.end].find(char::is_alphanumeric)?;
        at = start + word_length(&text[start..within.end]);
        Some(Token { bytes: start..at, word: &text[start..at] })
    })
}

fn word_length(text: &str) -> usize {
    let mut previous = ' ';
    let ends_word = |&(at, c): &(usize, char)| {
        let next = || text[at + c.len_utf8()..].chars().next().unwrap_or(' ');
        let stays = match c {
            '\'' | '’' | '-' | '&' => next().is_alphanumeric(),
            // "said.The" is two words that lost their space.
            '.' => next().is_alphanumeric() && !(previous.is_lowercase() && next().is_uppercase()),
            ',' => previous.is_ascii_digit() && next().is_ascii_digit(),
            _ => c.is_alphanumeric() || is_combining_mark(c),
        };
        previous = c;
        !stays
    };
    text.char_indices().find(ends_word).map_or(text.len(), |(at, _)| at)
}

/// Lower case, without accents, with straight quotation marks.
pub(crate) fn fold(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase() && byte != b'`') {
        return word.into();
    }
    if word.is_ascii() && !word.contains('`') {
        return word.to_ascii_lowercase().into();
    }
    let straight = word.chars().map(|c| match c {
        '“' | '”' | '„' | '‟' | '«' | '»' | '″' => '"',
        '‘' | '’' | '‚' | '‛' | '`' | '´' | '′' => '\'',
        other => other,
    });
    straight.flat_map(char::to_lowercase).nfd().filter(|&c| !is_combining_mark(c)).map(unstroked).collect()
}

/// Letters whose mark is part of them, each with the letter that is typed for it.
pub(crate) const STROKED: [(char, char); 6] = [('ø', 'o'), ('ł', 'l'), ('đ', 'd'), ('ð', 'd'), ('ħ', 'h'), ('ı', 'i')];

fn unstroked(letter: char) -> char {
    STROKED.iter().find(|(stroked, _)| *stroked == letter).map_or(letter, |(_, plain)| *plain)
}

/// The singular of a lower-case noun, by the regular rules.
pub(crate) fn singular(noun: &str) -> String {
    const ENDINGS: [(&str, &str); 9] = [
        ("people", "person"),
        ("men", "man"),
        ("ies", "y"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("ss", "ss"),
        ("us", "us"),
        ("is", "is"),
        ("s", ""),
    ];
    let changed = ENDINGS.iter().find_map(|(plural, one)| Some(format!("{}{one}", noun.strip_suffix(plural)?)));
    changed.unwrap_or_else(|| noun.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inner_marks_stay_in_a_word() {
        let text = "“The U.S. didn’t pay 3,400, or 2.5,” semi-official Zoë said.Then";
        let words: Vec<String> = tokens(text, 0..text.len()).map(|token| token.folded().into()).collect();
        assert_eq!(words.join(" "), "the u.s didn't pay 3,400 or 2.5 semi-official zoe said then");
    }
}
