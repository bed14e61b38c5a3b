//! The smallest parts of a date, which each grammar is built from.

use super::expression::Origin;
use super::tokens::Cursor;
use super::words::{DETERMINERS, Kind};

/// Reads a value from the next token if that is of the given kind.
macro_rules! take {
    ($cursor:expr, $kind:pat => $value:expr) => {
        $cursor.take(|token| if let $kind = token.kind { Some($value) } else { None })
    };
}
pub(super) use take;

/// "Last", "this coming", "that", "the following".
pub(super) fn pointer(cursor: &mut Cursor) -> Option<(i32, Origin)> {
    // "His last year" and "the last week" are lengths of time.
    let determined = DETERMINERS.contains(cursor.word(-1)) && cursor.word(-1) != "'s";
    match cursor.eat(&["last", "next", "this", "that", "the"])? {
        "last" if !determined => Some((-1, Origin::Now)),
        "next" if !determined => Some((1, Origin::Now)),
        "this" if cursor.eat(&["past"]).is_some() => Some((-1, Origin::Now)),
        "this" if cursor.eat(&["coming"]).is_some() => Some((1, Origin::Now)),
        "this" => Some((0, Origin::Now)),
        "that" if cursor.eat(&["same"]).is_some() || !opens_clause(*cursor) => Some((0, Origin::DateBefore)),
        "the" => match cursor.eat(&["following", "next", "previous", "preceding", "prior", "same", "current"])? {
            "current" => Some((0, Origin::Now)),
            "same" => Some((0, Origin::DateBefore)),
            "next" if matches!(cursor.word(-3), "over" | "within" | "in" | "for" | "during") => None,
            "following" | "next" => Some((1, Origin::DateBefore)),
            _ => Some((-1, Origin::DateBefore)),
        },
        _ => None,
    }
}

/// Whether the "that" just read is the one of "said that Monday's vote was void".
fn opens_clause(cursor: Cursor) -> bool {
    let closed = !cursor.peek(1).is_word() && cursor.word(1) != "'s" && cursor.peek(1).kind == Kind::Other;
    let led = matches!(cursor.word(-2), "" | "," | "in" | "by" | "of" | "on" | "later" | "earlier" | "until");
    cursor.peek(0).capital && !closed && !led
}
