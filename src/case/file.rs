//! Opens the SQLite file, and refuses one that is not a sound case of a known format.
//!
//! The file has a rollback journal, not a write-ahead log, so that it is whole by itself whenever no write is under
//! way, and can be read from a full or read-only disk. Only SQLite opens it: on Unix, closing any other handle to a
//! file drops the process's locks on it.

use std::fs;
use std::path::Path;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};
use url::Url;

use super::error::{Problem, Result};
use super::limits::{FORMAT, PATIENCE};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"1stH");

/// Gives a missing or empty file the tables of a case.
pub(super) fn create(path: &Path) -> Result {
    if fs::metadata(path).is_ok_and(|file| file.len() > 0) {
        peek(path)?;
    }
    #[cfg(unix)]
    make_private(path);
    let mut database = open(path, OpenFlags::SQLITE_OPEN_CREATE)?;
    if !is_blank(&database)? {
        return Ok(());
    }
    let transaction = begin_writing(&mut database)?;
    // Another program may have been quicker.
    if is_blank(&transaction)? {
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", 1)?;
        transaction.execute_batch(include_str!("schema.sql"))?;
        super::index::create(&transaction, "main")?;
        migrate(&transaction)?;
    }
    Ok(transaction.commit()?)
}

/// Leaves a missing or empty file to its owner alone. Whatever keeps that from being done is for SQLite to report.
#[cfg(unix)]
fn make_private(path: &Path) {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};

    // A file that has just been made has no locks to drop.
    _ = fs::OpenOptions::new().write(true).create_new(true).mode(0o600).open(path);
    if fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == 0) {
        _ = fs::set_permissions(path, fs::Permissions::from_mode(0o600));
    }
}

pub(super) fn connect(path: &Path) -> Result<Connection> {
    peek(path)?;
    let database = open(path, OpenFlags::empty())?;
    check_header(&database)?;
    // Up to 100 MB of changes wait in memory until they are committed, so that readers are not locked out meanwhile.
    database.execute_batch("PRAGMA cache_spill = 25000; PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY")?;
    Ok(database)
}

/// Takes the write lock at once. Taken half-way, it could fail without waiting.
///
/// A case of an earlier format is read as it is, and is brought up to date in the transaction that first writes to it.
pub(super) fn begin_writing(database: &mut Connection) -> Result<Transaction<'_>> {
    let transaction = database.transaction_with_behavior(TransactionBehavior::Immediate)?;
    migrate(&transaction)?;
    Ok(transaction)
}

fn migrate(database: &Connection) -> Result {
    for (from, migration) in [(1, include_str!("format-2.sql")), (2, include_str!("format-3.sql"))] {
        if header(database)? == (APPLICATION_ID, from) {
            database.execute_batch(migration)?;
        }
    }
    Ok(())
}

pub(super) fn format(database: &Connection) -> Result<i32> {
    Ok(header(database)?.1)
}

/// Looks for damage in every table, since writing to a damaged file can lose more of it.
pub(super) fn check_pages(database: &Connection) -> Result {
    let mut tables = database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage > 0")?;
    for table in tables.query_map([], |row| row.get::<_, String>(0))? {
        let verdict: String = database.query_row("SELECT * FROM pragma_quick_check(?)", [table?], |row| row.get(0))?;
        if verdict != "ok" {
            return Err(Problem::Damaged("some of its pages are corrupt".to_owned()));
        }
    }
    Ok(())
}

/// Checks the header without taking a lock or replaying a journal, either of which could change a stranger's file.
pub(super) fn peek(path: &Path) -> Result {
    if !fs::metadata(path)?.is_file() {
        return Err(Problem::Foreign);
    }
    let address = Url::from_file_path(fs::canonicalize(path)?).map_err(|()| Problem::Foreign)?;
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let database = Connection::open_with_flags(format!("file://{}?immutable=1", without_scheme(&address)), flags)?;
    // This lets the header be read from a file that is shorter than it says, as during a write.
    database.execute_batch("PRAGMA writable_schema = ON")?;
    match header(&database) {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) => Err(Problem::Foreign),
        header => check(header?),
    }
}

/// SQLite takes no host in a URI, so the host of a Windows share goes into the path.
fn without_scheme(address: &Url) -> String {
    address.host_str().map_or_else(|| address.path().to_owned(), |host| format!("//{host}{}", address.path()))
}

fn open(path: &Path, more: OpenFlags) -> Result<Connection> {
    // An absolute path is never taken for `:memory:` or a URI.
    let database = Connection::open_with_flags(std::path::absolute(path)?, OpenFlags::SQLITE_OPEN_READ_WRITE | more)?;
    database.busy_timeout(PATIENCE)?;
    Ok(database)
}

fn is_blank(database: &Connection) -> Result<bool> {
    Ok(database.query_row("SELECT count(*) = 0 FROM sqlite_schema", [], |row| row.get(0))?)
}

fn check_header(database: &Connection) -> Result {
    check(header(database)?)
}

fn header(database: &Connection) -> rusqlite::Result<(i32, i32)> {
    let pragma = |name| database.pragma_query_value(None, name, |row| row.get(0));
    Ok((pragma("application_id")?, pragma("user_version")?))
}

fn check(header: (i32, i32)) -> Result {
    match header {
        (APPLICATION_ID, 1..=FORMAT) => Ok(()),
        (APPLICATION_ID, format) if format > FORMAT => Err(Problem::Newer(format)),
        (APPLICATION_ID, format) => Err(Problem::Damaged(format!("there is no format {format}"))),
        _ => Err(Problem::Foreign),
    }
}
