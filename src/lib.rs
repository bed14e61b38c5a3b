//! Asks "says who?" of a pile of news articles.

mod annotate;
mod article;
mod id;
mod read;
mod text;
mod trace;

pub use annotate::times::{Basis, Part, Precision, Time};
pub use article::{Article, Hyperlink};
pub use read::{Articles, DateOrder, Field, ReadError, ReadOptions, read};
pub use text::{Span, Text};
