//! Text, spans into it, and the small tools that every stage uses to read it.

mod display;
mod generations;
mod lexicon;
mod names;
mod patterns;
mod quantities;
mod quotations;
mod rarity;
mod sentences;
mod span;
mod tokens;

pub(crate) use display::{abridged, clipped, counted, listed, one_line, printable, steers_terminal, without_time};
pub(crate) use generations::{generation_after, is_generation};
pub(crate) use lexicon::{ENGLISH, WordList, entries, lines};
pub(crate) use names::{holds_words, name_key};
pub(crate) use patterns::Patterns;
pub(crate) use quantities::{Quantity, numeral, quantities};
pub(crate) use quotations::{Quotation, quotations};
pub(crate) use rarity::{Bag, Term, UNLISTED, one_in, stem};
pub(crate) use sentences::{is_headline, sentences};
pub use span::{Span, Text};
pub(crate) use tokens::{STROKED, Token, fold, singular, tokens};
