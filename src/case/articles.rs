//! The articles that a case holds: storing, listing, finding and removing them.

use rusqlite::{Connection, Params, Row};
use serde::Serialize;

use super::Case;
use super::error::{CaseError, Problem, Result};
use crate::article::{Article, Shelfmark};
use crate::id::digest;

/// An article as a case holds it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct CaseArticle {
    /// Its number in this case, which no other article ever has. Ids can repeat.
    pub number: u64,
    /// The article as it was read.
    #[serde(flatten)]
    pub article: Article,
    /// Its file and its place there, such as `pile.csv, row 7`.
    pub place: String,
    /// When it was added, in UTC.
    pub added_at: String,
    /// The SHA-256 of its [original](Case::original), in hexadecimal.
    pub sha256: Option<String>,
    /// The same for all versions of one article: the number of the first.
    pub series: u64,
    /// Which version of that article it is, from 1, in the order of adding.
    pub version: u32,
}

impl Case {
    /// Every article, in the order of adding.
    pub fn articles(&self) -> Result<Vec<CaseArticle>, CaseError> {
        self.read(all)
    }

    /// The articles with an id, or the one with a number written as `@12`. It is an error if there is none.
    pub fn find(&self, name: &str) -> Result<Vec<CaseArticle>, CaseError> {
        self.read(|database| {
            let found = select(database, "id = ?", [name])?;
            match name.strip_prefix('@').and_then(|digits| digits.parse().ok()) {
                _ if !found.is_empty() => Ok(found),
                Some(number) => Ok(vec![get(database, number)?]),
                None => Err(Problem::NoArticle(format!("\"{name}\""))),
            }
        })
    }

    /// The versions of the article with this [number](CaseArticle::number), oldest first, and each only once.
    pub fn versions(&self, number: u64) -> Result<Vec<CaseArticle>, CaseError> {
        let mut versions =
            self.read(|database| select(database, "series = ?", [get(database, number)?.series.cast_signed()]))?;
        versions.sort_by_key(|held| held.version);
        versions.dedup_by_key(|held| held.version);
        Ok(versions)
    }
}

/// Of all that an article says, which is all that its analysis can depend on. Stored, so it must never change.
pub(super) fn content_digest(article: &Article) -> String {
    let known = [&article.title, &article.outlet, &article.date, &article.url, &article.language];
    let links = article.hyperlinks.iter().map(|link| format!("{} {} {}", link.span.start, link.span.end, link.url));
    let lists = [article.authors.join("\n"), links.collect::<Vec<_>>().join("\n")];
    let known = known.into_iter().map(|field| field.as_deref().unwrap_or_default());
    digest(known.chain(lists.iter().map(String::as_str)).chain([&*article.text]))
}

pub(super) fn all(database: &Connection) -> Result<Vec<CaseArticle>> {
    select(database, "TRUE", [])
}

pub(super) fn get(database: &Connection, number: u64) -> Result<CaseArticle> {
    select(database, "number = ?", [number.cast_signed()])?
        .pop()
        .ok_or_else(|| Problem::NoArticle(format!("@{number}")))
}

pub(super) fn select(database: &Connection, condition: &str, values: impl Params) -> Result<Vec<CaseArticle>> {
    let mut query = database.prepare_cached(&format!("SELECT * FROM articles WHERE {condition} ORDER BY number"))?;
    query.query_and_then(values, from_row)?.collect()
}

fn from_row(row: &Row) -> Result<CaseArticle> {
    let [number, series] = ["number", "series"].map(|name| row.get(name).map(i64::cast_unsigned));
    let (number, series) = (number?, series?);
    let article = Article {
        shelfmark: Shelfmark { number, series },
        id: row.get("id")?,
        file: row.get("file")?,
        title: row.get("title")?,
        outlet: row.get("outlet")?,
        date: row.get("date")?,
        url: row.get("url")?,
        authors: serde_json::from_str(&row.get::<_, String>("authors")?)?,
        language: row.get("language")?,
        // An earlier format has no such columns.
        ocr: row.get("ocr").unwrap_or(false),
        columns: serde_json::from_str(&row.get("columns").unwrap_or_else(|_| "{}".to_owned()))?,
        hyperlinks: serde_json::from_str(&row.get::<_, String>("hyperlinks")?)?,
        text: row.get::<_, String>("text")?.into(),
        ..Article::default()
    };
    if content_digest(&article) != row.get::<_, String>("digest")? {
        return Err(Problem::Damaged(format!("article @{number} is not as it was added")));
    }
    Ok(CaseArticle {
        number,
        article,
        place: row.get("place")?,
        added_at: row.get("added_at")?,
        sha256: row.get("sha256")?,
        series,
        version: row.get("version")?,
    })
}
