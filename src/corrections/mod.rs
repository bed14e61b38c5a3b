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
