//! Writes a new article into the file, with its version and its original.

use rusqlite::{Connection, params};

use super::articles::content_digest;
use super::error::Result;
use super::{originals, versions};
use crate::article::Article;
use crate::findings::now;
use crate::trace::versions::address_key;

pub(super) fn holds(database: &Connection, reading: &str) -> Result<bool> {
    Ok(database.prepare_cached("SELECT 1 FROM articles WHERE reading = ?")?.exists([reading])?)
}

/// Stores an article with its original, and says whether it is a changed version of one that was there.
pub(super) fn insert(database: &Connection, reading: &str, article: &Article) -> Result<bool> {
    let provenance = article.provenance.clone().unwrap_or_default();
    if let Some(original) = &provenance.original {
        originals::put(database, original)?;
    }
    let version = versions::of(database, article, &provenance.place)?;
    let insert = "INSERT INTO articles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    let number = database.prepare_cached(insert)?.insert(params![
        reading,
        content_digest(article),
        version.series.unwrap_or(0).cast_signed(),
        version.number,
        now(),
        provenance.original.as_ref().map(|original| &original.sha256),
        provenance.place,
        article.url.as_deref().map(address_key),
        article.id,
        article.file,
        article.title,
        article.outlet,
        article.date,
        article.url,
        serde_json::to_string(&article.authors)?,
        article.language,
        serde_json::to_string(&article.hyperlinks)?,
        &*article.text,
        article.ocr,
        serde_json::to_string(&article.columns)?,
    ])?;
    database
        .prepare_cached("UPDATE articles SET series = number WHERE number = ? AND series = 0")?
        .execute([number])?;
    Ok(version.is_changed)
}
