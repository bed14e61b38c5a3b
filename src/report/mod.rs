//! A brief in the forms that people and other programs read.

pub(crate) mod export;
pub(crate) mod html;
pub(crate) mod listing;
pub(crate) mod origins;
pub(crate) mod terminal;
pub(crate) mod word;
