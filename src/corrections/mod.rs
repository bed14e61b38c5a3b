//! What a person has put right, tied to the articles' words so that it outlasts new articles and new models.

mod anchor;
mod correction;
mod erasure;
mod fault;
mod locate;
mod matching;
mod needless;
mod outcome;
mod pointing;
mod queue;
mod record;
mod summary;
mod targets;

pub use anchor::Anchor;
pub use correction::{Attribution, Correction, Subject};
pub(crate) use erasure::Erasure;
pub(crate) use fault::{check_name, check_wording};
pub(crate) use locate::{Locations, Reading};
pub(crate) use matching::{coincidence, statement_at};
pub(crate) use outcome::report;
pub use queue::Question;
pub(crate) use record::now;
pub use record::{CorrectionRecord, Note};
pub(crate) use summary::quoted;
