//! Tells whether a line of `extract` output still holds, so that it need not be analysed again.

use crate::article::Article;
use crate::findings::{Annotated, Marker, Statement};
use crate::id::content_id;
use crate::version;

/// The version of the JSON format.
const FORMAT: u32 = 1;

impl Marker {
    pub(crate) fn of(article: &Article) -> Self {
        let [date, outlet] = [&article.date, &article.outlet].map(|field| field.as_deref().unwrap_or(""));
        let digest = content_id("", [&*article.text, date, outlet]);
        Marker { format: FORMAT, model: version::ANNOTATING.to_owned(), digest }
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
