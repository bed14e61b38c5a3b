//! What a person could settle to firm up a count.

use serde::Serialize;

use crate::findings::{Confidence, Correction, Passage};

/// A doubt whose answer would change a count of origins.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// Its id.
    pub id: String,
    /// The id of its story.
    pub story: String,
    /// The question, to be answered with yes or no.
    pub text: String,
    /// The ids of the claims whose counts hang on it.
    pub claims: Vec<String>,
    /// What to read before answering.
    pub passages: Vec<Passage>,
    /// The chance that the least sure of those passages is rightly attributed.
    pub confidence: Confidence,
    /// The correction that answers yes.
    pub yes: Correction,
    /// The correction that answers no.
    pub no: Correction,
}
