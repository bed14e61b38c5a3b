//! An article as it was given, before any analysis.

mod original;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub(crate) use original::{Original, Provenance};

use crate::id::content_id;
use crate::text::{Span, Text, without_time};

/// One article: its text, and what its file said about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Article {
    /// The id that the input gave, or else one made from the content.
    pub id: String,
    /// The path or URL that the article was read from. In a brief, a path has no folders.
    pub file: String,
    /// The headline.
    pub title: Option<String>,
    /// Who published it.
    pub outlet: Option<String>,
    /// When it was published, in ISO 8601 and as precise as the input. Never a guess.
    pub date: Option<String>,
    /// Where it was published.
    pub url: Option<String>,
    /// The names in its byline.
    pub authors: Vec<String>,
    /// The ISO 639-3 code of its language where that is clearly not English. Such an article is not analysed.
    pub language: Option<String>,
    /// Whether its text was read from a picture, and so may have letters wrong.
    #[serde(default)]
    pub ocr: bool,
    /// The other short cells of its row, or keys of its record, by their names.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub columns: BTreeMap<String, String>,
    /// The body. Paragraphs are parted by line feeds.
    pub text: Text,
    /// The links in the body.
    pub hyperlinks: Vec<Hyperlink>,
    /// What the reader noticed and the user should know, such as a date left empty because it is ambiguous.
    /// Each names its file.
    #[serde(skip)]
    pub warnings: Vec<String>,
    /// The line of `extract` output that this article was read from, if it was.
    #[serde(skip)]
    pub(crate) earlier_analysis: Option<String>,
    /// Its place and original bytes, if it was read for a case.
    #[serde(skip)]
    pub(crate) provenance: Option<Provenance>,
    #[serde(skip)]
    pub(crate) shelfmark: Shelfmark,
}

/// Where a case keeps an article: its number and its series. Both are 0 if it is not from a case.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub(crate) struct Shelfmark {
    pub(crate) number: u64,
    pub(crate) series: u64,
}

/// An article is the same wherever it is kept.
impl PartialEq for Shelfmark {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Article {
    /// An article known only by its text.
    pub fn new(text: impl Into<Text>) -> Self {
        let text = text.into();
        Article { id: content_id("a", [&*text]), text, ..Article::default() }
    }

    pub(crate) fn original(&self) -> Option<&Original> {
        self.provenance.as_ref()?.original.as_deref()
    }

    /// Its date without the time.
    pub(crate) fn day(&self) -> Option<&str> {
        self.date.as_deref().map(without_time)
    }
}

/// A path without its folders, which are the user's own business. A URL loses only its password.
pub(crate) fn without_folders(file: &str) -> String {
    match url::Url::parse(file).ok().filter(|url| matches!(url.scheme(), "http" | "https")) {
        Some(url) if url.username().is_empty() && url.password().is_none() => file.to_owned(),
        Some(url) => format!("{}://{}", url.scheme(), &url[url::Position::BeforeHost..]),
        None => file.rsplit(['/', '\\']).next().unwrap_or_default().to_owned(),
    }
}

/// A link from words of an article to another page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hyperlink {
    /// The linked words.
    #[serde(flatten)]
    pub span: Span,
    /// The address that they lead to.
    pub url: String,
}

/// A host without the part that only picks the desktop, mobile or AMP edition of a site.
pub(crate) fn without_edition(address: &str) -> &str {
    let is_site = |rest: &&str| rest.split('/').next().is_some_and(|host| host.contains('.'));
    ["www.", "m.", "mobile.", "amp."]
        .iter()
        .fold(address, |rest, edition| rest.strip_prefix(edition).filter(is_site).unwrap_or(rest))
}
