//! Bytes to articles. The only stage that opens inputs.
//!
//! The [`reader`] walks folders and containers on a thread of its own and asks [`sniff`] what each stream holds.
//! Containers and tables are streamed. A document is loaded whole, parsed [in isolation](isolate) into
//! [paragraphs](prose), and split if it is a database [`export`]. Every format ends in a [`draft`], where dates,
//! ids and language are settled in one way for all.

mod articles;
mod byline;
mod container;
mod date;
mod document;
mod draft;
mod encoding;
mod error;
mod export;
mod isolate;
mod language;
mod lexicon;
mod limits;
mod link_list;
mod options;
mod pattern;
mod prose;
mod reader;
mod sink;
mod sniff;
mod source;
mod table;
mod web;
mod wrap;
mod writer;
mod xml;

pub use articles::{Articles, read, read_bytes};
pub(crate) use articles::{read_evidence, read_feed};
pub(crate) use document::office::main_part;
pub use error::ReadError;
pub(crate) use isolate::PARSER_THREAD;
use lexicon::LEXICON;
pub(crate) use limits::DOCUMENT as LARGEST_DOCUMENT;
pub use options::{DateOrder, Encoding, Field, ReadOptions};
use pattern::pattern;
pub(crate) use reader::Input;
pub(crate) use web::fetch::{FeedState, is_url};
