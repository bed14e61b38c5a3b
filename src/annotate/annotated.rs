//! An article with everything that can be found in it alone: one line of `firsthand extract`.

use serde::{Deserialize, Serialize};

use super::{Credit, Name, Statement, Time};
use crate::article::Article;
use crate::id::content_id;
use crate::text::Span;
use crate::version;

/// The version of the JSON format.
const FORMAT: u32 = 1;

/// An article, and what it says by itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Annotated<S = Statement> {
    #[serde(rename = "firsthand")]
    pub(super) marker: Marker,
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
pub(super) struct Marker {
    format: u32,
    model: String,
    /// Of all that the analysis depends on, so that a line edited since is analysed again.
    digest: String,
}

impl Marker {
    pub(super) fn of(article: &Article) -> Self {
        let [date, outlet] = [&article.date, &article.outlet].map(|field| field.as_deref().unwrap_or(""));
        let digest = content_id("", [&*article.text, date, outlet]);
        Marker { format: FORMAT, model: version::ANNOTATING.to_owned(), digest }
    }
}

impl<T> Annotated<T> {
    pub(crate) fn map_statements<S>(self, mut change: impl FnMut(usize, T) -> S) -> Annotated<S> {
        let Annotated { marker, article, outlet_from_text, statements, names, times, credits, own_reporting } = self;
        let statements =
            statements.into_iter().enumerate().map(|(index, statement)| change(index, statement)).collect();
        Annotated { marker, article, outlet_from_text, statements, names, times, credits, own_reporting }
    }
}

impl Annotated {
    /// The analysis that came with an article, if this version would have made the same one.
    pub(super) fn from_earlier(line: &str, article: &Article) -> Option<Self> {
        let earlier: Annotated = serde_json::from_str(line).ok()?;
        let nests_backwards =
            |(index, statement): (usize, &Statement)| statement.within.is_none_or(|outer| outer < index);
        let is_current =
            earlier.marker == Marker::of(article) && earlier.statements.iter().enumerate().all(nests_backwards);
        is_current.then(|| Annotated { article: article.clone(), ..earlier })
    }
}
