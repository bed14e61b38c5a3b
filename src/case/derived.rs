//! What is worked out from a case's articles and corrections, and kept so that only what is new costs time.

use std::time::Duration;

use rusqlite::Connection;

use super::error::{Problem, Result};
use super::shelf::Shelf;
use super::{Case, CaseError, articles, file, index};
use crate::id::digest;
use crate::{Annotated, Article, Brief, annotate_all};

/// Part of every key, so that a release never uses what another worked out.
pub(super) const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// How long a reader waits to save what it worked out. It can do without.
const READERS_PATIENCE: Duration = Duration::from_secs(2);

/// A case's brief, and what was made for it.
struct Derived {
    brief: Brief,
    /// The [`state`] that it was made from, unless the case is up to date with that.
    new_state: Option<String>,
    annotations: Shelf,
}

impl Case {
    /// The brief of the case's articles, with its corrections applied.
    pub fn brief(&self) -> Result<Brief, CaseError> {
        self.connected(|database| {
            let derived = Derived::of(database)?;
            database.busy_timeout(READERS_PATIENCE)?;
            match derived.save(database) {
                Err(problem @ Problem::Damaged(_)) => Err(problem),
                _ => Ok(derived.brief),
            }
        })
    }

    /// Brings all that is derived up to date.
    pub(super) fn refresh(&self) -> Result<(), CaseError> {
        self.connected(|database| if is_current(database)? { Ok(()) } else { Derived::of(database)?.save(database) })
    }
}

impl Derived {
    fn of(database: &mut Connection) -> Result<Self> {
        let moment = database.transaction()?;
        let new_state = (!is_current(&moment)?).then(|| state(&moment)).transpose()?;
        let articles = articles::all(&moment)?.into_iter().map(|held| held.article).collect();
        let mut annotations = Shelf::load(&moment, "annotations")?;
        drop(moment);
        let brief = crate::brief(annotate(articles, &mut annotations));
        Ok(Derived { brief, new_state, annotations })
    }

    fn save(&self, database: &mut Connection) -> Result {
        let Some(new_state) = &self.new_state else { return Ok(()) };
        let transaction = file::begin_writing(database)?;
        file::check_pages(&transaction)?;
        self.annotations.store(&transaction)?;
        // If the case has changed meanwhile, what seems unused may be another program's work.
        if state(&transaction)? == *new_state {
            self.annotations.drop_unused(&transaction)?;
            index::update(&transaction, &self.brief, new_state)?;
        }
        Ok(transaction.commit()?)
    }
}

/// Changes whenever the brief can. An article's number is never used again, so their count and the last one tell.
fn state(database: &Connection) -> Result<String> {
    let given = "SELECT (SELECT count(*) FROM articles) || ' ' || (SELECT ifnull(max(number), 0) FROM articles)
        || (SELECT json_group_array(json_array(id, made_at, author, body, undone_at)) FROM corrections)";
    let given: String = database.query_row(given, [], |row| row.get(0))?;
    Ok(key(&given))
}

pub(super) fn is_current(database: &Connection) -> Result<bool> {
    Ok(index::state(database)? == Some(state(database)?))
}

fn key(content: &str) -> String {
    digest([RELEASE, crate::model::VERSION, content])
}

fn annotation_key(article: &Article) -> String {
    key(&articles::content_digest(article))
}

/// The annotations that the case lacks for some articles, ready to be stored.
pub(super) fn annotate_new<'a>(database: &Connection, articles: impl Iterator<Item = &'a Article>) -> Result<Shelf> {
    let articles: Vec<Article> = articles.cloned().collect();
    let mut annotations = Shelf::load_some(database, "annotations", articles.iter().map(annotation_key))?;
    annotate(articles, &mut annotations);
    Ok(annotations)
}

/// Analyses only the articles whose annotations are not on the shelf. The order is kept.
fn annotate(articles: Vec<Article>, shelf: &mut Shelf) -> Vec<Annotated> {
    let keys: Vec<String> = articles.iter().map(annotation_key).collect();
    let kept: Vec<Option<Annotated>> = keys.iter().map(|key| shelf.get(key)).collect();
    let missing = articles.iter().zip(&kept).filter(|(_, kept)| kept.is_none()).map(|(article, _)| article.clone());
    let mut made = annotate_all(missing).collect::<Vec<_>>().into_iter();
    let mut annotated = Vec::new();
    for ((article, key), kept) in articles.into_iter().zip(keys).zip(kept) {
        annotated.extend(kept.or_else(|| made.next().map(without_article).inspect(|made| shelf.put(key, made))).map(
            |mut found| {
                found.article = Article { outlet: found.article.outlet, ..article };
                found
            },
        ));
    }
    annotated
}

/// The case has the article already. Only its outlet can have come from the analysis.
fn without_article(mut annotated: Annotated) -> Annotated {
    annotated.article = Article { outlet: annotated.article.outlet, ..Article::default() };
    annotated
}
