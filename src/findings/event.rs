//! An entry of the timeline.

use serde::{Deserialize, Serialize};

use super::passage::Passage;
use super::time::Time;

/// Something that happened or is to happen, with every account of it in one story.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Its id.
    pub id: String,
    /// The id of its story.
    pub story: String,
    /// Its date as a TIMEX3 value, which is that of its first account. `None` where no account's can be worked out.
    pub date: Option<String>,
    /// That date for a reader: "11 January 2012", "late 2010", "1980 to 1988". Without one, the article's own words.
    pub when: String,
    /// What happened, in the words of its first account.
    pub text: String,
    /// The articles that tell of it.
    pub articles: Vec<String>,
    /// Its accounts. The first has the date that most texts support, at its most precise.
    pub accounts: Vec<Account>,
    /// Where its accounts differ.
    pub disagreements: Vec<Disagreement>,
}

/// One passage that dates an event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Account {
    /// The sentence, or the part of it that belongs to this date.
    pub passage: Passage,
    /// The date, its precision and how it was derived.
    pub time: Time,
    /// The id of the voice that says so. `None` where the article says so itself.
    pub voice: Option<String>,
}

/// Two accounts of one event that cannot both be right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Disagreement {
    /// What they differ on.
    pub about: Disputed,
    /// What each gives: "3 May 2024" and "4 May 2024", or "14 bolts" and "40 bolts".
    pub values: [String; 2],
    /// Where each gives it.
    pub passages: [Passage; 2],
}

/// What accounts can differ on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Disputed {
    /// When it happened.
    Date,
    /// A count or an amount.
    Number,
}

impl Event {
    /// The date of its first account, with its precision and basis.
    pub fn time(&self) -> Option<&Time> {
        self.accounts.first().map(|account| &account.time)
    }
}
