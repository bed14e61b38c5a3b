//! What a person has put right, tied to the articles' words so that it outlasts new articles and new models.

mod erasure;
mod fault;
mod needless;
mod pointing;
mod queue;
mod summary;

pub(crate) use erasure::Erasure;
pub(crate) use fault::{check_name, check_wording};
pub use queue::Question;
pub(crate) use summary::quoted;

/// The author of a correction or a memo, where the machine knows no name.
pub(crate) const NO_NAME: &str = "unknown";
