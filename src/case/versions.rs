//! Tells whether an article is a changed version of one that the case holds.

use rusqlite::{Connection, params};

use super::articles::{self, CaseArticle};
use super::error::Result;
use crate::annotate::outlet_key;
use crate::article::Article;
use crate::trace::versions::{address_key, page, share_much};

/// The latest few by each sign, so that a thousand rows with one headline cost no more than a few.
const CANDIDATES: &str = "number IN (
    SELECT * FROM (SELECT number FROM articles WHERE id = ?1 ORDER BY number DESC LIMIT 4)
    UNION SELECT * FROM (SELECT number FROM articles WHERE address = ?2 ORDER BY number DESC LIMIT 4)
    UNION SELECT * FROM (SELECT number FROM articles WHERE place = ?3 ORDER BY number DESC LIMIT 4)
    UNION SELECT * FROM (SELECT number FROM articles WHERE title = ?4 AND outlet = ?5 ORDER BY number DESC LIMIT 4))";

pub(super) struct Version {
    /// `None` for the first of its series.
    pub(super) series: Option<u64>,
    pub(super) number: u32,
    /// Whether it differs from the earlier versions. A second reading of one of them does not.
    pub(super) is_changed: bool,
}

pub(super) fn of(database: &Connection, article: &Article, place: &str) -> Result<Version> {
    let address = article.url.as_deref().map(address_key);
    let signs = params![article.id, address, place, article.title, article.outlet];
    let mut candidates = articles::select(database, CANDIDATES, signs)?;
    candidates.retain(|held| is_same_article(&held.article, article));
    let is_unchanged = |held: &&CaseArticle| {
        let agree = |a: &Option<String>, b: &Option<String>| a.is_none() || b.is_none() || a == b;
        let held = &held.article;
        held.text == article.text && agree(&held.title, &article.title) && agree(&held.date, &article.date)
    };
    if let Some(same) = candidates.iter().find(is_unchanged) {
        return Ok(Version { series: Some(same.series), number: same.version, is_changed: false });
    }
    let Some(series) = candidates.last().map(|held| held.series) else {
        return Ok(Version { series: None, number: 1, is_changed: false });
    };
    let next = "SELECT max(version) + 1 FROM articles WHERE series = ?";
    let number = database.query_row(next, [series.cast_signed()], |row| row.get(0))?;
    Ok(Version { series: Some(series), number, is_changed: true })
}

/// For two articles with an id, address, place or headline in common, any of which can be chance.
fn is_same_article(a: &Article, b: &Article) -> bool {
    let agree =
        |a: &Option<String>, b: &Option<String>, key: fn(&str) -> String| Some(key(a.as_ref()?) == key(b.as_ref()?));
    match (agree(&a.url, &b.url, address_key), agree(&a.outlet, &b.outlet, outlet_key)) {
        (Some(true), _) if page(a).is_some() => true,
        (_, Some(false)) => false,
        _ => a.text == b.text || share_much(&a.text, &b.text),
    }
}
