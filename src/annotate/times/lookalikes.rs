//! Words that read like a date and are none: names, amounts and habits.

use super::expression::{Expression, Phrase, Pointer, Year};
use super::grammar::is_short_month;
use super::tense::Tense;
use super::tokens::{Cursor, Token};
use super::words::{
    ABOUT, BEFORE_TIMES, DETERMINERS, Kind, LABELS, MAYBE_BEFORE_TIMES, MEASURES, NAME_MONTHS, NAMES, PREPOSITIONS,
    ROADS,
};
use crate::findings::{Annual, Precision};

/// Tells dates from their lookalikes through one article.
#[derive(Default)]
pub(super) struct Lookalikes {
    /// One bit for each month that the article has used as someone's name.
    named_months: u16,
}

impl Lookalikes {
    /// Whether the phrase between two cursors is a date.
    pub(super) fn is_date(&mut self, phrase: &Phrase, tense: Tense, start: Cursor, end: Cursor) -> bool {
        let one_word = end.at == start.at + 1;
        match phrase.expression {
            Expression::Annual(Annual::Year, Year::Stated(year)) => phrase.part.is_some() || is_year(year, start, end),
            Expression::Annual(_, Year::Stated(_) | Year::Counted(..)) => true,
            Expression::Annual(Annual::Day { .. }, _) => !matches!(start.word(-1), "every" | "each"),
            _ if matches!(start.word(-1), "every" | "each") || is_in_name(start, end) => false,
            Expression::Annual(Annual::Month(month), Year::Unstated(Pointer::None)) if phrase.part.is_none() => {
                self.is_month(month, start)
            }
            // "The end of May's premiership".
            Expression::Annual(Annual::Month(month), _) => !(self.is_named(month) && end.word(0) == "'s"),
            Expression::Weekly(..) if one_word => {
                // "On a Sunday" is any Sunday, but "a Sunday interview" is this one.
                !matches!(start.word(-1), "one" | "any") && (start.word(-1) != "a" || end.peek(0).is_word())
            }
            Expression::Counted { unit: Precision::Day, .. } if one_word => is_near_day(start, tense),
            // A title, such as "This Week".
            Expression::Counted { .. } => !(end.peek(-1).capital && matches!(end.peek(-1).kind, Kind::Unit(_))),
            _ => true,
        }
    }

    fn is_named(&self, month: i8) -> bool {
        self.named_months & (1 << month) != 0
    }

    fn is_month(&mut self, month: i8, at: Cursor) -> bool {
        let (word, before, after) = (at.word(0), at.word(-1), at.peek(1));
        let in_range = before == "-" && matches!(at.peek(-2).kind, Kind::Month(_))
            || matches!(after.word, "-" | "and" | "to") && matches!(at.peek(2).kind, Kind::Month(_));
        if is_short_month(word) {
            return BEFORE_TIMES.contains(before) && !after.capital && word != "jan";
        }
        if in_range || !NAME_MONTHS.contains(word) {
            return true;
        }
        let has_title = before == "." && at.peek(-2).capital;
        if has_title || is_name(at.peek(-1)) || after.word == "said" && !BEFORE_TIMES.contains(before) {
            self.named_months |= 1 << month;
            return false;
        }
        let is_a_name_here = self.is_named(month);
        if BEFORE_TIMES.contains(before) {
            return !(is_a_name_here && (after.word == "'s" || before == "between"));
        }
        let is_procession =
            matches!(after.word, "for" | "on" | "of") && at.peek(2).capital && at.peek(2).kind == Kind::Other;
        let has_surname = is_name(after) && !DETERMINERS.contains(before);
        let is_led = MAYBE_BEFORE_TIMES.contains(before) || before == "," && matches!(at.peek(-2).kind, Kind::Month(_));
        (is_led || word != "may") && !is_a_name_here && !has_surname && !is_procession
    }
}

/// Whether a token is a capitalised word that does not merely open a sentence.
fn is_name(token: &Token) -> bool {
    let is_small = [&BEFORE_TIMES, &MAYBE_BEFORE_TIMES, &PREPOSITIONS].iter().any(|list| list.contains(token.word));
    token.capital && token.kind == Kind::Other && !is_small
}

/// Whether the words overlap a listed name, such as "Sunday Times".
fn is_in_name(start: Cursor, end: Cursor) -> bool {
    let length = (end.at - start.at) as isize;
    let mut windows = (-2..length).flat_map(|first| [first..=first + 1, first..=first + 2]);
    windows.any(|window| {
        let capitals = start.peek(*window.start()).capital && start.peek(*window.end()).capital;
        capitals && *window.end() >= 0 && NAMES.contains(&window.map(|at| start.word(at)).collect::<Vec<_>>().join(" "))
    })
}

/// "Today" is no date in "USA Today", nor where it means "nowadays".
fn is_near_day(at: Cursor, tense: Tense) -> bool {
    let (before, after) = (at.peek(-1), at.peek(1));
    let is_title =
        at.peek(0).capital && (before.is_word() || before.word == "'s" || matches!(after.word, "show" | "programme"));
    let is_nowadays = matches!(before.word, "even" | "still" | "than" | "exist" | "exists" | "alive" | "world")
        || after.word == "'s" && matches!(at.word(2), "dollars" | "money" | "world" | "standards" | "society");
    let is_announced = matches!(after.word, "is" | "'s")
        || (-8..0).any(|back| matches!(at.word(back), "is" | "are" | "am") && at.word(back + 1).ends_with("ing"));
    let is_state = at.word(0) == "today" && tense == Tense::Present && !is_announced;
    !is_title && !is_nowadays && !is_state
}

fn is_year(year: i16, start: Cursor, end: Cursor) -> bool {
    let (before, after) = (start.peek(-1), end.peek(0));
    let is_led = BEFORE_TIMES.contains(before.word);
    let is_code = start.peek(0).glued && before.word == "-" && before.glued && !is_word_before_year(start.peek(-2))
        || after.glued && after.word == "-" && end.peek(1).glued && matches!(end.peek(1).kind, Kind::Digits(_));
    let has_sign = matches!(before.word, "$" | "£" | "€" | "¥" | "₹" | "#" | "+" | "=" | "@" | "_")
        || matches!(before.word, "/" | ".") && start.peek(0).glued
        || after.word == "%";
    let unit = if after.word == "-" && after.glued { end.word(1) } else { after.word };
    // "In 1998 people left" counts nobody, but "in 2000 years" does count.
    let is_measured = MEASURES.contains(unit) && (year % 50 == 0 || !is_led && !DETERMINERS.contains(before.word));
    let is_address = (1..=2).any(|at| end.peek(at).capital && ROADS.contains(end.word(at))) && after.capital;
    if is_code || has_sign || is_measured || is_address {
        return false;
    }
    if is_led {
        return year >= 1700 || year % 100 != 0 || !after.is_word();
    }
    let is_plural = after.word.ends_with('s') && after.word.len() > 3;
    let counts_things = year % 100 == 0 && is_plural && before.word != "the"
        || ABOUT.contains(before.word) && (is_plural || year % 100 == 0 && after.is_word());
    let label = if before.word == "." { start.word(-2) } else { before.word };
    let is_likely = (1800..=2060).contains(&year)
        || matches!(before.word, "by" | "from" | "to" | "of") && (!after.is_word() || after.word == "to");
    let ends_name = is_name(before) && start.at > 1;
    is_likely && !counts_things && !ends_name && !LABELS.contains(label)
}

fn is_word_before_year(token: &Token) -> bool {
    matches!(token.word, "pre" | "post") || token.kind != Kind::Other && token.is_word()
}
