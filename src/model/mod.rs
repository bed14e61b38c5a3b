//! The models that are built into the binary. Nothing here knows what an article is.

mod judge;
mod network;
mod regression;
mod tagger;
mod vocabulary;
mod words;

pub(crate) use judge::{Output, Query, Scores, Support, Trial, judge, support};
pub(crate) use regression::logistic;
pub(crate) use tagger::{Chances, Part, Role, tag};
