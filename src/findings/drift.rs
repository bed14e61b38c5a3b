//! What changed on the way from one article to another.

use serde::{Deserialize, Serialize};

use super::passage::Passage;

/// A difference between an article and its source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drift {
    /// The changed words. For an omission, the denial or caveat in the article that has it.
    #[serde(flatten)]
    pub passage: Passage,
    /// What kind of change it is.
    pub kind: DriftKind,
    /// The words as the source, or most other articles, have them. `None` for an omission.
    pub was: Option<Passage>,
    /// For an omission, the articles that leave the passage out.
    pub omitted_by: Vec<String>,
    /// For an outlet's correction of its own article, what it came to.
    pub amendment: Option<Amendment>,
    /// The id of the claim that the passage is about, if any.
    pub claim: Option<String>,
    /// The id of the story.
    pub story: String,
}

impl Drift {
    /// The changed words, those that they replace, and the same in articles that have not followed a correction.
    pub(crate) fn passages(&self) -> impl Iterator<Item = &Passage> {
        std::iter::once(&self.passage).chain(&self.was).chain(self.amendment.iter().flat_map(|it| &it.still_in))
    }
}

/// The ways in which a retelling differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DriftKind {
    /// Another figure, beyond rounding.
    Number,
    /// Other words inside quotation marks.
    Quote,
    /// A maybe became a fact.
    Hedge,
    /// The words are given to someone else.
    Attribution,
    /// A denial, refusal or doubt is left out.
    Omission,
    /// The outlet changed a figure, a quotation or a denial in a later version of its own article.
    Corrected,
}

/// An outlet's change to a figure, a quotation or a denial in its own article.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Amendment {
    /// The date of the first version that has it, unless the outlet left the date as it was.
    pub date: Option<String>,
    /// As in "corrected on 3 May: 40 became 4".
    pub summary: String,
    /// Where other articles still have the old words.
    pub still_in: Vec<Passage>,
}
