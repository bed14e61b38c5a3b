//! Corrections that make no sense in any pile.

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};

use crate::findings::{Correction, Naming, Subject};
use crate::text::name_key;

const LONGEST_NAME: usize = 300;
const LONGEST_WORDING: usize = 1000;
const LONGEST_NOTE: usize = 20_000;

impl Correction {
    /// Says what is wrong with it, if anything is.
    pub(crate) fn check(&self) -> Result<(), String> {
        if self.anchors().iter().any(|anchor| anchor.excerpts.is_empty()) {
            return Err("the correction points at no words".to_owned());
        }
        if let Some(speaker) = self.speaker().filter(|speaker| speaker.naming != Naming::Unknown) {
            check_name("the speaker", &speaker.label)?;
        }
        match self {
            Self::MergePeople { names: [a, b] } | Self::SplitPeople { names: [a, b] } => {
                [a, b].into_iter().try_for_each(|name| check_name("a name", name))?;
                differ("names", name_key(a), name_key(b))
            }
            Self::MergeVoices { voices: [a, b] } | Self::SplitVoice { part: a, from: b } => differ("voices", a, b),
            Self::MergeClaims { claims: [a, b] } | Self::SplitClaim { part: a, from: b } => differ("claims", a, b),
            Self::ConfirmLink { from, to, .. } | Self::RejectLink { from, to, .. } => differ("articles", from, to),
            Self::RewordClaim { text, .. } | Self::KeepClaim { text } => check_wording(text),
            Self::SetTitle { title, .. } => check_name("the headline", title),
            Self::SetOutlet { outlet, .. } => check_name("the outlet", outlet),
            Self::SetDate { date: Some(date), .. } if !is_iso_date(date) => {
                Err(format!("{date} is not a date; write it as 2024, 2024-03, 2024-03-12 or 2024-03-12T06:30Z"))
            }
            Self::Note { about: Subject::Person(name), text } => {
                check_name("the name", name).and(check_text("the note", text, LONGEST_NOTE))
            }
            Self::Note { text, .. } => check_text("the note", text, LONGEST_NOTE),
            Self::Unreadable => Err("this release does not know that kind of correction".to_owned()),
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_name(what: &str, name: &str) -> Result<(), String> {
    check_text(what, name, LONGEST_NAME)
}

pub(crate) fn check_wording(text: &str) -> Result<(), String> {
    check_text("the wording", text, LONGEST_WORDING)?;
    if text.contains(char::is_alphanumeric) { Ok(()) } else { Err("give the claim in a few words".to_owned()) }
}

fn check_text(what: &str, text: &str, longest: usize) -> Result<(), String> {
    if text.trim().is_empty() {
        Err(format!("{what} is empty"))
    } else if text.chars().count() > longest {
        Err(format!("{what} is longer than the limit of {longest} characters"))
    } else {
        Ok(())
    }
}

fn differ<T: PartialEq>(what: &str, a: T, b: T) -> Result<(), String> {
    if a == b { Err(format!("the two {what} are the same; name two different ones")) } else { Ok(()) }
}

/// In the extended form with a year of four digits, since dates are compared as text.
fn is_iso_date(text: &str) -> bool {
    let is_day =
        |day: &str| day.len() == "2024-03-12".len() && day.parse::<Date>().is_ok_and(|it| it.to_string() == day);
    match text.split_once('T') {
        Some((day, _)) => {
            is_day(day)
                && !text.contains('[')
                && (text.parse::<Timestamp>().is_ok() || text.parse::<DateTime>().is_ok())
        }
        None => ["", "-01", "-01-01"].iter().any(|rest| is_day(&format!("{text}{rest}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::is_iso_date;

    #[test]
    fn a_date_may_be_as_precise_as_it_is_known() {
        for date in ["2024", "2024-03", "2024-02-29", "2024-03-12T06:30", "2024-03-12T06:30Z", "2024-03-12T06:30+01:00"]
        {
            assert!(is_iso_date(date), "{date}");
        }
        for date in ["", "24", "2024-13", "2023-02-29", "20240312", "12/03/2024", "2024-03-12T", "2024-03-12T25:00"] {
            assert!(!is_iso_date(date), "{date}");
        }
    }
}
