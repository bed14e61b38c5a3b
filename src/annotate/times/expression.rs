//! What the words of a date say, before anything is worked out.

use crate::findings::{Annual, Part, Period, Precision};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Expression {
    /// "The 1980s".
    Fixed(Period),
    /// "March 3", "November of that year", "1998".
    Annual(Annual, Year),
    /// "Thursday", "last weekend".
    Weekly(Weekly, Pointer),
    /// "Thursday of last week".
    WeekdayOfWeek { weekday: i8, weeks: i32 },
    /// "Yesterday", "two years later".
    Counted { count: i32, unit: Precision, from: Origin },
    /// "4/6/1998", with the day and the month in either order.
    Figures { first: i8, second: i8, year: i16 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Weekly {
    /// Monday is 1.
    Day(i8),
    Weekend,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Year {
    Stated(i16),
    Counted(i32, Origin),
    Unstated(Pointer),
}

/// The word that picks one of many Marches or Mondays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pointer {
    None,
    /// "Last" is -1, "this" 0 and "next" 1, from now. "The previous", "that" and "the following" are from a date.
    Step(i32, Origin),
}

/// What a date is counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    Now,
    DateBefore,
    DateAfter,
}

/// An expression with the words that qualify it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Phrase {
    pub(super) expression: Expression,
    /// The end of a range that is written as one date: "1980-88", "3 to 5 March".
    pub(super) until: Option<Annual>,
    pub(super) until_year: Option<i16>,
    pub(super) part: Option<Part>,
    pub(super) approximate: bool,
    /// Whether the day stands before the month, where the words show it.
    pub(super) day_first: Option<bool>,
}

impl From<Expression> for Phrase {
    fn from(expression: Expression) -> Self {
        Phrase { expression, until: None, until_year: None, part: None, approximate: false, day_first: None }
    }
}

impl Expression {
    /// What the expression is counted from, unless it stands by itself.
    pub(super) fn origin(self) -> Option<Origin> {
        match self {
            Expression::Fixed(_) | Expression::Figures { .. } | Expression::Annual(_, Year::Stated(_)) => None,
            Expression::Counted { from, .. }
            | Expression::Annual(_, Year::Counted(_, from) | Year::Unstated(Pointer::Step(_, from)))
            | Expression::Weekly(_, Pointer::Step(_, from)) => Some(from),
            _ => Some(Origin::Now),
        }
    }
}
