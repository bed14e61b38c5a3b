//! The words, numbers and marks of a sentence, and a cursor to read them with.

use std::ops::Range;

use super::words::{self, Kind};

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    /// In lower case, with every dash as "-" and every possessive as "'s".
    pub(super) word: &'a str,
    pub(super) kind: Kind,
    pub(super) start: usize,
    pub(super) end: usize,
    pub(super) capital: bool,
    /// No space parts it from the token before.
    pub(super) glued: bool,
    pub(super) quoted: bool,
}

/// What lies before a sentence's start and after its end.
const NOTHING: Token =
    Token { word: "", kind: Kind::Other, start: 0, end: 0, capital: false, glued: false, quoted: false };

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        self.word.starts_with(char::is_alphabetic)
    }
}

/// Splits a text one sentence at a time, and follows quotations from one to the next.
pub(super) struct Tokenizer<'a> {
    text: &'a str,
    lower: &'a str,
    quoted: bool,
    tokens: Vec<Token<'a>>,
}

impl<'a> Tokenizer<'a> {
    /// `lower` is `text` in ASCII lower case, which has the same offsets.
    pub(super) fn new(text: &'a str, lower: &'a str) -> Self {
        Tokenizer { text, lower, quoted: false, tokens: Vec::new() }
    }

    pub(super) fn start_paragraph(&mut self) {
        self.quoted = false;
    }

    pub(super) fn read(&mut self, sentence: Range<usize>) -> &[Token<'a>] {
        self.tokens.clear();
        let (mut start, mut glued) = (sentence.start, false);
        while let Some(first) = self.lower[start..sentence.end].chars().next() {
            if first.is_whitespace() {
                (start, glued) = (start + first.len_utf8(), false);
                continue;
            }
            let rest = &self.lower[start..sentence.end];
            let possessive = if glued { possessive_length(rest) } else { None };
            let length = possessive.unwrap_or_else(|| word_length(rest).max(first.len_utf8()));
            let word = match &rest[..length] {
                _ if possessive.is_some() => "'s",
                "–" | "‐" | "‑" | "−" => "-",
                "’" | "‘" => "'",
                "won’t" => "won't",
                word => word,
            };
            let after_word = glued && self.tokens.last().is_some_and(Token::is_word);
            let before_word = rest[length..].starts_with(char::is_alphabetic);
            match first {
                '“' | '`' | '‘' => self.quoted = true,
                '”' => self.quoted = false,
                '"' => self.quoted = !glued || (before_word && !after_word),
                '\'' | '’' if glued && !after_word && possessive.is_none() => self.quoted = false,
                _ => {}
            }
            let (kind, end, quoted) = (words::kind(word), start + length, self.quoted);
            let capital = self.text[start..].starts_with(char::is_uppercase);
            self.tokens.push(Token { word, kind, start, end, capital, glued, quoted });
            (start, glued) = (end, true);
        }
        &self.tokens
    }
}

fn possessive_length(text: &str) -> Option<usize> {
    let after = text.strip_prefix(['\'', '’'])?.strip_prefix('s')?;
    (!after.starts_with(char::is_alphanumeric)).then_some(text.len() - after.len())
}

/// The length of the word or figure that starts a text: "won't", "1,200", "9/11".
fn word_length(text: &str) -> usize {
    let mut previous = ' ';
    for (at, character) in text.char_indices() {
        let next_is = |test: fn(char) -> bool| text[at + character.len_utf8()..].starts_with(test);
        let belongs = match character {
            ',' | '.' | ':' | '/' => previous.is_ascii_digit() && next_is(|next| next.is_ascii_digit()),
            '\'' | '’' => {
                previous.is_alphabetic() && next_is(char::is_alphabetic) && possessive_length(&text[at..]).is_none()
            }
            _ => character.is_alphanumeric(),
        };
        if !belongs {
            return at;
        }
        previous = character;
    }
    text.len()
}

/// A place in a sentence.
#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    tokens: &'a [Token<'a>],
    pub(super) at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(tokens: &'a [Token<'a>]) -> Self {
        Cursor { tokens, at: 0 }
    }

    /// The token so many places on: 0 is the next to be read, and -1 the last that was.
    pub(super) fn peek(&self, offset: isize) -> &'a Token<'a> {
        self.at.checked_add_signed(offset).and_then(|at| self.tokens.get(at)).unwrap_or(&NOTHING)
    }

    pub(super) fn word(&self, offset: isize) -> &'a str {
        self.peek(offset).word
    }

    pub(super) fn moved(self, offset: isize) -> Self {
        Cursor { at: self.at.saturating_add_signed(offset), ..self }
    }

    /// Reads the next token if it is one of these words.
    pub(super) fn eat(&mut self, words: &[&str]) -> Option<&'a str> {
        self.take(|token| words.contains(&token.word).then_some(token.word))
    }

    /// Reads the next token if something can be made of it.
    pub(super) fn take<T>(&mut self, read: impl FnOnce(&'a Token<'a>) -> Option<T>) -> Option<T> {
        let value = read(self.peek(0))?;
        self.at += 1;
        Some(value)
    }

    /// Runs a rule, and moves only if it matches.
    pub(super) fn attempt<T>(&mut self, rule: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let value = rule(&mut ahead)?;
        *self = ahead;
        Some(value)
    }
}
