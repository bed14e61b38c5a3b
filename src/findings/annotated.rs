//! An article with everything that can be found in it alone: one line of `firsthand extract`.

use serde::{Deserialize, Serialize};

use super::mentions::{Credit, Name};
use super::statement::Statement;
use super::time::Time;
use crate::article::Article;
use crate::text::Span;

/// An article, and what it says by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Annotated<S = Statement> {
    #[serde(rename = "firsthand")]
    pub(crate) marker: Marker,
    /// The article. Its outlet is taken from the text where the input named none.
    #[serde(flatten)]
    pub article: Article,
    /// Whether the outlet was taken from the text.
    pub outlet_from_text: bool,
    /// What it attributes to sources, in the order of the text.
    pub statements: Vec<S>,
    /// The people, organisations and places that it names.
    pub names: Vec<Name>,
    /// The dates that it mentions.
    pub times: Vec<Time>,
    /// The other outlets that it credits.
    pub credits: Vec<Credit>,
    /// The passages that show reporting of its own.
    pub own_reporting: Vec<Span>,
}

/// Says that a line is Firsthand's own output, and what it was made from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marker {
    pub(crate) format: u32,
    pub(crate) model: String,
    /// Of all that the analysis depends on, so that a line edited since is analysed again.
    pub(crate) digest: String,
}

impl<T> Annotated<T> {
    pub(crate) fn map_statements<S>(self, mut change: impl FnMut(usize, T) -> S) -> Annotated<S> {
        let Annotated { marker, article, outlet_from_text, statements, names, times, credits, own_reporting } = self;
        let statements =
            statements.into_iter().enumerate().map(|(index, statement)| change(index, statement)).collect();
        Annotated { marker, article, outlet_from_text, statements, names, times, credits, own_reporting }
    }
}
