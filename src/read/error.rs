//! Why something gave no article, and what the user can do about it.

use std::{fmt, io};

use super::prose::tidy_line;
use crate::text::{clipped, counted};

/// An input, or a part of one, that gave no article. Its message names the place, the cause and the way out.
#[derive(Debug)]
pub struct ReadError {
    place: String,
    problem: Problem,
}

impl ReadError {
    pub(super) fn new(place: impl fmt::Display, problem: Problem) -> Self {
        ReadError { place: place.to_string(), problem }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Names and values come from the input, and must not drive the terminal.
        formatter.write_str(&tidy_line(&format!("{}: {}", self.place, self.problem)))
    }
}

impl std::error::Error for ReadError {}

pub(super) type Result<T = (), E = Problem> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    /// The caller dropped its `Articles`, so nobody sees this.
    #[error("reading was stopped")]
    Stopped,
    #[error("no such file or folder; check the path")]
    NotFound,
    #[error("cannot be read ({0})")]
    Io(io::Error),
    #[error("the file is empty; save or export it again")]
    Empty,
    #[error("no articles in this {0}; check that it is the right one")]
    NoArticles(&'static str),
    #[error("the file is cut off; download or export it again")]
    CutOff,
    #[error("damaged {0} ({1}); download or export it again")]
    Damaged(&'static str, String),
    #[error("encrypted with a password; open it and save a copy without one")]
    Encrypted,
    #[error("{0}, which Firsthand does not read; {1}")]
    Unsupported(&'static str, &'static str),
    #[error("a scanned PDF whose pictures cannot be unpacked; run OCR on it first, for example with ocrmypdf")]
    Scanned,
    #[error(
        "a scan or photograph, which needs Tesseract; install it (`apt install tesseract-ocr`, `brew install tesseract`)"
    )]
    NoTesseract,
    #[error("a picture in which OCR finds no text; if it has some, scan it again, flat and sharp")]
    NothingLegible,
    #[error("the PDF's fonts do not say which letters they draw; run OCR on it, for example with ocrmypdf --force-ocr")]
    Illegible,
    #[error("no text; check that the article's body was saved or exported")]
    NoText,
    #[error("no article on this page; if a script loads it, open it in a browser and save it as MHTML or PDF")]
    EmptyPage,
    #[error("a {0}, not the article; open the article in a browser and save the page from there")]
    Wall(&'static str),
    #[error("a table without a header in its first 30 rows; name its columns there, with \"text\" among them")]
    NoHeader,
    #[error("a page that only leads on to {0}; give that address")]
    Refresh(String),
    #[error(
        "for {}, such as {example}, it holds only a note that the crawler had seen the content before; give the address, or \
         the earlier archive",
        counted(*.count, "page")
    )]
    Revisited { count: usize, example: String },
    #[error("no text column among {0}; name it with --column text=NAME")]
    NoTextColumn(String),
    #[error("no \"text\" among the keys {0}; add it, or name another key with --column text=NAME")]
    NoTextKey(String),
    #[error("{0} cells where the header has {1}; put quotation marks around cells that hold the separator")]
    ExtraCells(usize, usize),
    #[error(
        "a quotation mark opens a cell and never closes it, which leaves {} unread; close it, or if the file is cut off \
         export it again",
        counted(*.0, "line")
    )]
    OpenQuote(usize),
    #[error("not valid JSON ({0}); mend or remove it")]
    Json(String),
    #[error("not a JSON object; write each article as {{\"text\": \"...\"}}")]
    NotAnObject,
    #[error("{0} is over the limit of {limit} MB; split it", limit = .1 / 1_000_000)]
    TooLarge(&'static str, usize),
    #[error("{0} are nested more than {1} deep; unpack or simplify the file")]
    TooDeep(&'static str, usize),
    #[error("expands to over {0} times its size; if you trust it, unpack it first")]
    Expands(u64),
    #[error("not parsed within {0} seconds; save it in another format")]
    Hung(u64),
    #[error("the parser failed on this file ({0}); save it in another format")]
    Panicked(String),
    #[error("only links, which are fetched only when named on the command line; or give the article's text")]
    UnaskedLinks,
    #[error("a case or another database; a case is read only when it is itself named on the command line")]
    Database,
    #[error("not fetched: {0}; check the address, or open it in a browser and save the page")]
    Fetch(String),
}

impl Problem {
    pub(super) fn damaged(format: &'static str, cause: impl fmt::Display) -> Self {
        Problem::Damaged(format, cause.to_string())
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{InvalidData, InvalidInput, NotFound, UnexpectedEof};
        // Our own streams send their problems through other libraries as I/O errors.
        error.downcast().unwrap_or_else(|error| match error.kind() {
            NotFound => Problem::NotFound,
            io::ErrorKind::Unsupported => Problem::Unsupported("an unusual compression", "unpack it first"),
            UnexpectedEof => Problem::CutOff,
            InvalidData | InvalidInput => Problem::damaged("file", error),
            _ => Problem::Io(error),
        })
    }
}

/// The start of a value, in quotation marks, for a message.
pub(super) fn quoted(value: &str) -> String {
    format!("\"{}\"", clipped(value, 40))
}
