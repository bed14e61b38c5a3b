//! What a person has put right, tied to the articles' words so that it outlasts new articles and new models.

mod anchor;
mod correction;
mod locate;
mod pointing;
mod question;
mod record;
mod summary;

pub use anchor::Anchor;
pub use correction::{Attribution, Correction, Subject};
pub(crate) use locate::{Locations, Reading};
pub use question::Question;
pub use record::{CorrectionRecord, Note};
