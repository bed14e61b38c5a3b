//! When one name may be short for another, and when two cannot be one.

use super::name::{Name, country};
use crate::findings::NameKind;
use crate::trace::lexicon::{DROPPABLE, is_nickname};

/// How far apart two names may stand and still be joined. The weaker the likeness, the nearer they must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    Article,
    Story,
    Pile,
}

/// How a name is short for another, from the best evidence to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// "Ana Ruiz" or "Ana M. Ruiz" for "Ana María Ruiz".
    MiddleNames,
    /// "Bill Hale" or "W. Hale" for "William Hale".
    FamiliarName,
    /// "Ruiz" for "Ana Ruiz", "Port Authority" for "Saltmere Port Authority".
    Ending,
    /// "NRA" for its three words.
    Acronym,
    /// "Hale" for "Tom Hale Jr.", who may have a father in the story.
    OtherGeneration,
    /// "Ana" or "Ruiz Vega" for "Ana Ruiz Vega", "Saltmere" for "Saltmere University".
    Part,
}

impl Fit {
    pub(super) fn reach(self) -> Reach {
        match self {
            Fit::MiddleNames => Reach::Pile,
            Fit::FamiliarName | Fit::Ending | Fit::Acronym => Reach::Story,
            Fit::OtherGeneration | Fit::Part => Reach::Article,
        }
    }
}

/// How `short` may stand for `full`, by their words alone.
pub(super) fn fit(short: &Name, full: &Name) -> Option<Fit> {
    match short.kind {
        _ if short.kind != full.kind || short == full => None,
        NameKind::Person => fit_person(short, full),
        _ => fit_body(short, full),
    }
}

fn fit_person(short: &Name, full: &Name) -> Option<Fit> {
    let is_shorter = short.words.len() < full.words.len();
    if short.generation != full.generation {
        let is_surname = short.generation.is_none() && short.words == [full.last()];
        return is_surname.then_some(Fit::OtherGeneration);
    }
    if short.words.len() > 1 && short.last() == full.last() && middles_fit(short.middle(), full.middle()) {
        if short.first() == full.first() {
            return Some(Fit::MiddleNames);
        } else if is_familiar(short.first(), full.first()) {
            return Some(Fit::FamiliarName);
        }
    }
    if is_shorter && short.words == [full.last()] {
        return Some(Fit::Ending);
    }
    let is_inside = is_shorter && full.words.windows(short.words.len()).any(|run| run == short.words);
    is_inside.then_some(Fit::Part)
}

/// None at all, or the same in number and each the same or an initial. "George W." is not "George H. W."
fn middles_fit(short: &[String], full: &[String]) -> bool {
    let fits = |(short, full): (&String, &String)| short == full || (is_initial(short) && full.starts_with(short));
    short.is_empty() || (short.len() == full.len() && short.iter().zip(full).all(fits))
}

fn is_initial(word: &str) -> bool {
    word.chars().count() == 1
}

/// "Dan" is short for "Daniel", but "Daniel" is not for "Daniela", nor "Paul" for "Pauline".
fn is_familiar(short: &str, full: &str) -> bool {
    let is_clipped = full.strip_prefix(short).is_some_and(|rest| {
        is_initial(short)
            || (rest.len() > 1 && !["ine", "ina", "le", "ta", "te", "ia"].iter().any(|end| rest.ends_with(end)))
    });
    short != full && (is_clipped || is_nickname(short, full))
}

fn fit_body(short: &Name, full: &Name) -> Option<Fit> {
    if short.is_plain() {
        let has_owner = full.country.is_some() && full.words == short.words;
        // "Security Council" is not short for "National Security Council".
        let has_name = full.country.is_none() && !full.is_plain() && full.words.ends_with(&short.words);
        let is_a_name = short.words.len() > 1 || short.is_local();
        return (has_owner || (has_name && is_a_name)).then_some(Fit::Ending);
    }
    let rest = full.words.strip_prefix(&short.words[..]).filter(|_| short.country.is_none())?;
    let is_droppable =
        matches!(rest, [word] if DROPPABLE.contains(word)) || (short.words.len() > 1 && country(rest).is_some());
    is_droppable.then_some(Fit::Part)
}

/// Whether two names are of different bearers, whatever short form they share.
pub(super) fn clash(a: &Name, b: &Name) -> bool {
    if a.kind != NameKind::Person || b.kind != NameKind::Person {
        return a.country.is_some() && b.country.is_some() && a.country != b.country;
    }
    let (a_middle, b_middle) = (a.middle(), b.middle());
    let is_left_out = |few: &[String], all: &[String]| few.iter().all(|word| !is_initial(word) && all.contains(word));
    let agree = |a, b| middles_fit(a, b) || is_left_out(a, b);
    a.first() == b.first() && a.last() == b.last() && !agree(a_middle, b_middle) && !agree(b_middle, a_middle)
}
