//! A brief as web pages. The reading room serves them one at a time, and [`html_report`] binds them into one file.
//!
//! A page is a struct that holds what is shown, and a file in `templates/` that lays it out. Templates escape all that
//! they are given; only [`Html`], which only a template can make, passes through as it is.

mod amendment;
mod article;
mod claim;
mod comparison;
mod draft;
mod excerpt;
mod file;
mod ink;
mod markup;
mod pager;
mod row;
mod site;
mod story;
mod travel;
mod wording;

pub(crate) use article::ArticlePage;
pub(crate) use claim::ClaimPage;
pub(crate) use comparison::pieces;
pub(crate) use draft::DraftPage;
pub(crate) use excerpt::Excerpt;
pub(crate) use file::claim_report;
pub use file::{html_report, html_report_with_notes};
pub(crate) use markup::Html;
pub(crate) use pager::Paging;
pub(crate) use row::row;
pub(crate) use site::{Site, address};
pub(crate) use story::{Focus, StoriesPage, StoryPage};
pub(super) use wording::gloss;
pub(crate) use wording::{Byline, Words, day, standing};

pub(crate) const STYLE: &str = concat!(
    include_str!("../../../assets/base.css"),
    include_str!("../../../assets/brief.css"),
    include_str!("../../../assets/travel.css"),
    include_str!("../../../assets/article.css"),
    include_str!("../../../assets/draft.css"),
);
