//! A brief as web pages. The reading room serves them one at a time, and [`html_report`] binds them into one file.
//!
//! A page is a struct that holds what is shown, and a file in `templates/` that lays it out. Templates escape all that
//! they are given; only [`Html`], which only a template can make, passes through as it is.

mod amendment;
mod article;
mod catalogue;
mod claim;
mod comparison;
mod draft;
mod excerpt;
mod file;
mod ink;
mod pager;
mod row;
mod site;
mod story;
mod travel;
mod wording;

use std::fmt;

use askama::Template;

pub(crate) use article::ArticlePage;
pub(crate) use catalogue::Catalogue;
pub(crate) use claim::ClaimPage;
use comparison::Comparison;
pub(crate) use comparison::pieces;
pub(crate) use draft::DraftPage;
pub(crate) use excerpt::Excerpt;
pub(crate) use file::claim_report;
pub use file::{html_report, html_report_with_notes};
pub(crate) use pager::Paging;
pub(crate) use row::row;
pub(crate) use site::{Site, address};
pub(crate) use story::{Focus, StoriesPage, StoryPage};
pub(crate) use wording::{Byline, Words, day, gloss, standing};

pub(crate) const STYLE: &str = concat!(
    include_str!("../../../assets/base.css"),
    include_str!("../../../assets/brief.css"),
    include_str!("../../../assets/travel.css"),
    include_str!("../../../assets/article.css"),
    include_str!("../../../assets/draft.css"),
);

/// Markup that a template has made.
pub(crate) struct Html(String);

impl Html {
    pub(crate) fn of(template: &impl Template) -> Self {
        Html(template.to_string())
    }

    /// `anchor` is an id of our own making.
    fn followed_by(self, anchor: &str, next: Html) -> Self {
        Html(format!("{self}<div id=\"{anchor}\">{next}</div>"))
    }
}

impl fmt::Display for Html {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}
