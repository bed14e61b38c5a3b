//! The news outlets in an article: which it credits, and which is its own.

mod candidates;
mod catalogue;
mod credits;
mod evidence;
mod lexicon;
mod mentions;
mod publisher;

pub(crate) use catalogue::{masthead_key, outlet_key};
pub(super) use credits::{credited, is_merely_mentioned, is_shown_to};
pub(super) use lexicon::OUTLETS;
pub(super) use mentions::{OutletMention, find};
pub(super) use publisher::{own_reporting, publisher};
