//! Why a case could not be used, and what the user can do about it.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

use super::limits::{FORMAT, PATIENCE};
use crate::text::steers_terminal;

/// A case could not be opened, read or changed. Its message names the file, the cause and the way out.
#[derive(Debug)]
pub struct CaseError {
    path: PathBuf,
    problem: Problem,
}

/// The kinds of [`CaseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CaseErrorKind {
    /// There is no such case, or no such thing in it.
    NotFound,
    /// The file is not a case.
    Foreign,
    /// The case has a later format than this release knows.
    Newer,
    /// The case is cut off or corrupt.
    Damaged,
    /// Another program kept the case locked for too long.
    Busy,
    /// The case could not be read or written, as on a full or read-only disk.
    Storage,
    /// What was asked makes no sense.
    Invalid,
}

impl CaseError {
    pub(super) fn new(path: &Path, problem: Problem) -> Self {
        CaseError { path: path.to_owned(), problem }
    }

    /// The message without the file's path.
    pub(crate) fn cause(&self) -> String {
        self.problem.to_string()
    }

    /// What kind of failure it is.
    pub fn kind(&self) -> CaseErrorKind {
        match self.problem {
            Problem::NoCase | Problem::NoArticle(_) | Problem::NoOriginal(_) | Problem::NoCorrection(_) => {
                CaseErrorKind::NotFound
            }
            Problem::Foreign => CaseErrorKind::Foreign,
            Problem::Newer(_) => CaseErrorKind::Newer,
            Problem::Damaged(_) => CaseErrorKind::Damaged,
            Problem::Busy => CaseErrorKind::Busy,
            Problem::Full | Problem::ReadOnly | Problem::Storage(_) => CaseErrorKind::Storage,
            Problem::Invalid(_) => CaseErrorKind::Invalid,
        }
    }
}

impl fmt::Display for CaseError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Names and values come from the user's files, and must not drive the terminal.
        formatter.write_str(&format!("{}: {}", self.path.display(), self.problem).replace(steers_terminal, " "))
    }
}

impl std::error::Error for CaseError {}

pub(super) type Result<T = (), E = Problem> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub(super) enum Problem {
    #[error("no such case; check the path, or start one with `firsthand add`")]
    NoCase,
    #[error("not a Firsthand case, and left as it is; name a case, or a new file for `firsthand add` to start one in")]
    Foreign,
    #[error("a case of format {0}, and this release reads formats up to {FORMAT}; update Firsthand to open it")]
    Newer(i32),
    #[error("the case is damaged ({0}) and was left as it is; restore it from a copy, or try adding it to a new case")]
    Damaged(String),
    #[error("another program has kept the case locked for {} seconds; try again when it is done", PATIENCE.as_secs())]
    Busy,
    #[error("the disk is full; the case keeps all that it held, so make room and run this again")]
    Full,
    #[error("the case or its folder is read-only; work on a copy, or allow writing")]
    ReadOnly,
    #[error("cannot be read or written ({0}); check the folder, its permissions and the room on the disk")]
    Storage(String),
    #[error("no article {0}; `firsthand articles` lists them")]
    NoArticle(String),
    #[error("article @{0} came from a feed too large to keep, so it has no original")]
    NoOriginal(u64),
    #[error("no correction {0}; `firsthand correct CASE list` lists them")]
    NoCorrection(u32),
    #[error("{0}")]
    Invalid(String),
}

impl From<rusqlite::Error> for Problem {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Problem::Busy,
            Some(ErrorCode::DiskFull) => Problem::Full,
            Some(ErrorCode::ReadOnly) => Problem::ReadOnly,
            // Our own SQL is sound, so a table that is missing or a value of the wrong type is the file's fault.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                Problem::Damaged(error.to_string())
            }
            Some(_) => Problem::Storage(error.to_string()),
        }
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Problem::NoCase } else { Problem::Storage(error.to_string()) }
    }
}

impl From<serde_json::Error> for Problem {
    fn from(error: serde_json::Error) -> Self {
        Problem::Damaged(error.to_string())
    }
}
