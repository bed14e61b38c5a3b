//! Starts the reader's thread, and hands its articles to the caller.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use super::error::ReadError;
use super::isolate;
use super::options::ReadOptions;
use super::reader::{Input, Reader};
use super::web::fetch::{FeedState, Fetcher};
use crate::article::Article;

/// How many articles may wait for the caller.
const READ_AHEAD: usize = 64;

/// Reads the articles of files, folders, http(s) URLs and standard input (`-`), whatever their format.
///
/// They come in the order of the inputs, and a folder's in the order of its file names. What cannot be read gives
/// an error in its place, and reading goes on.
///
/// ```no_run
/// for article in firsthand::read(["clippings", "nexis.docx"], &Default::default()) {
///     match article {
///         Ok(article) => println!("{:?}", article.title),
///         Err(error) => eprintln!("{error}"),
///     }
/// }
/// ```
pub fn read(inputs: impl IntoIterator<Item = impl Into<PathBuf>>, options: &ReadOptions) -> Articles {
    start(inputs.into_iter().map(|path| Input::Named(path.into())).collect(), options, None)
}

/// Like [`read`], for files given by name and content. Nothing is opened or fetched.
pub fn read_bytes(files: impl IntoIterator<Item = (String, Vec<u8>)>, options: &ReadOptions) -> Articles {
    start(files.into_iter().map(|(name, bytes)| Input::Bytes { name, bytes }).collect(), options, None)
}

/// Reads for the case at a real path: each article comes with its [`Provenance`](super::Provenance), and the case itself is passed over.
pub(crate) fn read_evidence(inputs: Vec<Input>, options: &ReadOptions, case: PathBuf) -> Articles {
    start(inputs, options, Some(case))
}

/// The entries of a feed, with their [`Provenance`](super::Provenance). `None` if it has not changed since `state`, which is brought up to date.
pub(crate) fn read_feed(
    url: &str,
    state: &mut FeedState,
    options: &ReadOptions,
) -> Result<Option<Vec<Result<Article, ReadError>>>, ReadError> {
    let fetched = Fetcher::default().get_if_changed(url, state).map_err(|problem| ReadError::new(url, problem))?;
    Ok(fetched.map(|fetched| {
        state.clone_from(&fetched.state);
        read_evidence(vec![Input::Fetched(fetched)], options, PathBuf::new()).collect()
    }))
}

fn start(inputs: Vec<Input>, options: &ReadOptions, case: Option<PathBuf>) -> Articles {
    let (sink, articles) = mpsc::sync_channel(READ_AHEAD);
    let reader = Reader::new(options.clone(), case, sink.clone());
    let started = isolate::thread().spawn(move || inputs.into_iter().try_for_each(|input| reader.input(input)));
    if let Err(error) = started {
        _ = sink.send(Err(ReadError::new("the inputs", error.into())));
    }
    Articles(articles)
}

/// The articles of some inputs, read a little ahead of their use. Reading stops when this is dropped.
#[derive(Debug)]
pub struct Articles(Receiver<Result<Article, ReadError>>);

impl Iterator for Articles {
    type Item = Result<Article, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.recv().ok()
    }
}
