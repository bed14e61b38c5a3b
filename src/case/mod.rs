//! The case: one SQLite file that holds an investigation.
//!
//! Articles, their [`originals`] and corrections are what the user gave. All else is [`derived`] from them, and is made
//! again when it is missing or stale. No lock is held while anything is analysed, so every transaction is short.

mod add;
mod articles;
mod compare;
mod corrections;
mod derived;
mod error;
mod feeds;
mod file;
mod hit;
mod index;
mod insertion;
mod judgements;
mod limits;
mod merge;
mod originals;
mod query;
mod ranking;
mod removal;
mod search;
mod shelf;
mod versions;
mod watch;

use std::path::{Path, PathBuf};

use rusqlite::Connection;

pub use add::Added;
pub use articles::CaseArticle;
pub use compare::{Change, Comparison};
pub(crate) use derived::Contents;
pub use error::{CaseError, CaseErrorKind};
pub use hit::Hit;
pub use query::Query;
pub(crate) use removal::Removal;
pub use search::Matches;
pub(crate) use watch::Watch;

use error::{Problem, Result};

/// An investigation kept in one file: articles, the bytes that they came from, corrections and a search index.
///
/// The file is open only during a call, so any number of threads and programs can use one case at once.
///
/// ```no_run
/// # fn main() -> Result<(), firsthand::CaseError> {
/// let case = firsthand::Case::open_or_create("bridge.firsthand")?;
/// let added = case.add(["clippings"], &Default::default(), |_| ())?;
/// println!("{} new articles, {} claims", added.new, case.brief()?.claims.len());
/// # Ok(())
/// # }
/// ```
#[derive(Clone, Debug)]
pub struct Case {
    path: PathBuf,
}

impl Case {
    /// Opens a case. A file that is not one, is cut off or has a newer format is refused and left as it is.
    pub fn open(path: impl Into<PathBuf>) -> Result<Self, CaseError> {
        let case = Case { path: path.into() };
        case.read(|_| Ok(()))?;
        Ok(case)
    }

    /// Opens a case, and first starts one if the file is missing or empty.
    pub fn open_or_create(path: impl Into<PathBuf>) -> Result<Self, CaseError> {
        let path = path.into();
        file::create(&path).map_err(|problem| CaseError::new(&path, problem))?;
        Case::open(path)
    }

    /// The path that it was opened by.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether a path is meant as a case, be it one that can be opened or not.
    pub(crate) fn is_at(path: &Path) -> bool {
        let is_named_as_case = path.is_file() && path.extension().is_some_and(|extension| extension == "firsthand");
        is_named_as_case || matches!(file::peek(path), Ok(()) | Err(Problem::Newer(_) | Problem::Damaged(_)))
    }

    /// Runs some queries on the case as it is at one moment.
    fn read<T>(&self, queries: impl FnOnce(&Connection) -> Result<T>) -> Result<T, CaseError> {
        self.connected(|database| queries(&*database.transaction()?))
    }

    /// Makes all of some changes, or none.
    fn write<T>(&self, changes: impl FnOnce(&Connection) -> Result<T>) -> Result<T, CaseError> {
        self.connected(|database| {
            let transaction = file::begin_writing(database)?;
            file::check_pages(&transaction)?;
            let outcome = changes(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
    }

    fn connected<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T, CaseError> {
        file::connect(&self.path).and_then(|mut database| work(&mut database)).map_err(|problem| self.error(problem))
    }

    fn error(&self, problem: Problem) -> CaseError {
        CaseError::new(&self.path, problem)
    }
}
