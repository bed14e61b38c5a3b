//! The bytes that articles were read from, kept once each under their SHA-256.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;

use super::error::{CaseError, Problem, Result};
use super::{Case, articles};
use crate::article::Original;

impl Case {
    /// The bytes that the article with this [number](super::CaseArticle::number) was read from, checked against
    /// their SHA-256.
    pub fn original(&self, number: u64) -> Result<Vec<u8>, CaseError> {
        self.read(|database| {
            let sha256 = articles::get(database, number)?.sha256.ok_or(Problem::NoOriginal(number))?;
            Ok(get(database, &sha256)?.bytes)
        })
    }
}

pub(super) fn put(database: &Connection, original: &Original) -> Result {
    if !database.prepare_cached("SELECT 1 FROM originals WHERE sha256 = ?")?.exists([&original.sha256])? {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::default());
        gzip.write_all(&original.bytes)?;
        database.prepare_cached("INSERT INTO originals VALUES (?, ?)")?.execute((&original.sha256, gzip.finish()?))?;
    }
    Ok(())
}

pub(super) fn get(database: &Connection, sha256: &str) -> Result<Original> {
    let gzip: Vec<u8> =
        database.query_row("SELECT gzip FROM originals WHERE sha256 = ?", [sha256], |row| row.get(0))?;
    let mut bytes = Vec::new();
    let original = GzDecoder::new(&gzip[..]).read_to_end(&mut bytes).ok().map(|_| Original::new(bytes));
    original
        .filter(|original| original.sha256 == sha256)
        .ok_or_else(|| Problem::Damaged(format!("the original {sha256} no longer has that SHA-256")))
}

pub(super) fn drop_unused(database: &Connection) -> Result {
    let unused = "NOT EXISTS (SELECT 1 FROM articles WHERE articles.sha256 = originals.sha256)";
    Ok(database.execute_batch(&format!("DELETE FROM originals WHERE {unused}"))?)
}
