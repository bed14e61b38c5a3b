//! A correction with its history, and a note in its place.

use serde::{Deserialize, Serialize};

use super::correction::Correction;

/// A correction, and who made it when.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CorrectionRecord {
    /// Its number in its case. Corrections are applied in this order.
    pub id: u32,
    /// When it was made, in RFC 3339.
    pub made_at: String,
    /// Who made it.
    pub author: String,
    /// What it says.
    pub correction: Correction,
    /// When it was undone, if it was. It then changes nothing.
    pub undone_at: Option<String>,
    /// Who undid it.
    pub undone_by: Option<String>,
    /// In a brief: why it could not be applied, if what it points at is no longer found.
    pub lost: Option<String>,
}

impl CorrectionRecord {
    /// A correction made now.
    pub fn new(id: u32, author: impl Into<String>, correction: Correction) -> Self {
        CorrectionRecord {
            id,
            made_at: now(),
            author: author.into(),
            correction,
            undone_at: None,
            undone_by: None,
            lost: None,
        }
    }

    /// Whether it should apply and does not. A kept claim that nothing bears on yet is only waiting.
    pub(crate) fn has_failed(&self) -> bool {
        self.lost.is_some() && self.correction.kept_claim().is_none()
    }
}

/// A person's remark. One about the whole case has no article, voice, claim or person.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// The number of the correction that made it.
    pub correction: u32,
    /// When it was made, in RFC 3339.
    pub made_at: String,
    /// Who made it.
    pub author: String,
    /// The remark.
    pub text: String,
    /// The id of the article that it is about, or that its statement is in.
    pub article: Option<String>,
    /// The [number](crate::TracedStatement::number) of the statement that it is about.
    pub statement: Option<usize>,
    /// The id of the voice that it is about.
    pub voice: Option<String>,
    /// The id of the claim that it is about.
    pub claim: Option<String>,
    /// The name of the person or body that it is about.
    pub person: Option<String>,
}

/// The time as records give it: in UTC, to the second.
pub(crate) fn now() -> String {
    format!("{:.0}", jiff::Timestamp::now())
}
