//! Text, spans into it, and the small tools that every stage uses to read it.

mod lexicon;
mod sentences;
mod span;
mod tokens;

pub(crate) use lexicon::{WordList, entries};
pub(crate) use sentences::sentences;
pub use span::{Span, Text};
pub(crate) use tokens::{Token, fold, one_line, singular, tokens};
