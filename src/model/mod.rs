//! The neural models that are built into the binary. Nothing here knows what an article is.

mod judges;
mod meanings;
mod network;
mod tagger;
mod vocabulary;
mod words;

pub(crate) use judges::{same_claim, stance_scores};
pub(crate) use meanings::{Meaning, meanings};
pub(crate) use tagger::{Chances, Part, Role, tag};
