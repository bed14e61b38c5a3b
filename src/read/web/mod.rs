//! Web pages, saved or fetched.

pub(super) mod body;
pub(super) mod fetch;
mod hidden;
pub(super) mod html;
mod linked_data;
mod metadata;
pub(super) mod page;
mod wall;
