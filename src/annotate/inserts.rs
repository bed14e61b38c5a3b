//! What a web page puts straight after a name, and a careless copy keeps: a pop-up card, or a share price.

use std::borrow::Cow;

use super::furniture::LAYOUT;
use super::page::Bytes;
use crate::text::{Patterns, tokens};

static SHARE_PRICES: Patterns = Patterns::new(LAYOUT, "share prices");

const CARD_END: &str = " MORE";
/// In bytes.
const LONGEST_CARD: usize = 600;
const LONGEST_FULL_NAME: usize = 6;

/// The text with spaces in their place, of the same widths, so that all offsets hold.
pub(crate) fn blanked(text: &str) -> Cow<'_, str> {
    let mut blanked = Cow::Borrowed(text);
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        for insert in find(line) {
            let spaces: String = line[insert.clone()].chars().map(space_as_wide_as).collect();
            blanked.to_mut().replace_range(start + insert.start..start + insert.end, &spaces);
        }
        start += line.len();
    }
    blanked
}

fn space_as_wide_as(character: char) -> char {
    [' ', '\u{a0}', '\u{2002}'].get(character.len_utf8() - 1).copied().unwrap_or(character)
}

fn find(line: &str) -> impl Iterator<Item = Bytes> {
    let prices = line.contains('%').then(|| SHARE_PRICES.find_iter(line)).into_iter().flatten();
    let cards = line.match_indices(CARD_END).filter_map(|(at, _)| Some(card_start(line, at)?..at + CARD_END.len()));
    prices.map(|found| found.range()).chain(cards)
}

/// A card repeats the name in full and runs it into some headlines: "Ana Ruiz Ana Maria RuizPort to close MORE".
fn card_start(line: &str, end: usize) -> Option<usize> {
    let words: Vec<_> = tokens(line, line.floor_char_boundary(end.saturating_sub(LONGEST_CARD))..end).collect();
    let since_last_card = words.rsplit(|token| token.bare() == CARD_END.trim()).next()?;
    since_last_card.iter().enumerate().find_map(|(at, surname)| {
        let runs_on = |rest: &str| rest.starts_with(|c: char| c.is_uppercase() || c.is_numeric());
        let mut following = since_last_card[at + 1..].iter().take(LONGEST_FULL_NAME);
        let is_repeated = following.any(|token| token.word.strip_prefix(surname.word).is_some_and(runs_on));
        (surname.is_capitalised() && surname.word.len() > 1 && is_repeated).then_some(surname.bytes.end)
    })
}
