//! The pages of the reading room. Those that a report has too are drawn by [`crate::report::html`].

pub(super) mod add;
pub(super) mod articles;
pub(super) mod ask;
pub(super) mod brief;
pub(super) mod cast;
pub(super) mod check;
pub(super) mod export;
pub(super) mod remove;
pub(super) mod review;
pub(super) mod search;
pub(super) mod sources;
pub(super) mod timeline;

const ROWS_A_PAGE: usize = 50;
