//! What is worked out from a case's articles and corrections, and kept so that only what is new costs time.

use std::time::Duration;

use rusqlite::Connection;

use super::error::{CaseError, CaseErrorKind, Result};
use super::shelf::{ANNOTATIONS, STORIES, Shelf};
use super::{Case, articles, corrections, file, index, judgements};
use crate::annotate::annotate_all;
use crate::article::{Article, Shelfmark};
use crate::findings::{Annotated, Brief, Correction, CorrectionRecord};
use crate::id::digest;
use crate::trace::trace;
use crate::version;

/// How long a reader waits to save what it worked out. It can do without.
const READERS_PATIENCE: Duration = Duration::from_secs(2);

/// All that a brief is made from, taken from a case at one moment.
pub(crate) struct Contents {
    articles: Vec<Article>,
    corrections: Vec<CorrectionRecord>,
    annotations: Shelf,
    stories: Shelf,
    /// The [`state`] at that moment, unless all that is derived was up to date with it.
    new_state: Option<String>,
}

impl Case {
    /// The brief of the case's articles, with its corrections applied. Only what has changed is worked out again.
    pub fn brief(&self) -> Result<Brief, CaseError> {
        let mut brief = self.traced()?;
        brief.add(self.judge(&brief, &|_, _| true, &|_, _| ())?);
        Ok(brief)
    }

    /// The [`brief`](Case::brief) without its claims, which take most of the time. [`Brief::claims_about`] still answers.
    pub fn traced(&self) -> Result<Brief, CaseError> {
        let mut contents = self.contents()?;
        let brief = contents.brief([]);
        self.try_to_save(|database| contents.save(database, &brief)).map(|()| brief)
    }

    /// Why a correction would not be applied, if it were made.
    pub(super) fn would_lose(&self, correction: &Correction) -> Result<Option<String>, CaseError> {
        let mut contents = self.contents()?;
        let id = contents.corrections.last().map_or(1, |last| last.id + 1);
        contents.corrections.push(CorrectionRecord::new(id, "", correction.clone()));
        let mut brief = contents.brief([]);
        if correction.bears_on_claims() {
            brief.add(self.judge(&brief, &|_, _| false, &|_, _| ())?);
        }
        Ok(brief.corrections.pop().filter(CorrectionRecord::has_failed).and_then(|record| record.lost))
    }

    /// Saves what a reader has worked out. Only damage is worth telling them of.
    pub(super) fn try_to_save(&self, save: impl FnOnce(&mut Connection) -> Result) -> Result<(), CaseError> {
        let saved = self.connected(|database| {
            database.busy_timeout(READERS_PATIENCE)?;
            save(database)
        });
        saved.or_else(|error| if error.kind() == CaseErrorKind::Damaged { Err(error) } else { Ok(()) })
    }

    pub(crate) fn contents(&self) -> Result<Contents, CaseError> {
        self.read(|database| {
            Ok(Contents {
                articles: articles::all(database)?.into_iter().map(|held| held.article).collect(),
                corrections: corrections::all(database)?,
                annotations: Shelf::all(database, ANNOTATIONS)?,
                stories: Shelf::all(database, STORIES)?,
                new_state: (!is_current(database)?).then(|| state(database)).transpose()?,
            })
        })
    }

    /// Changes whenever the brief can, and costs far less.
    pub(crate) fn revision(&self) -> Result<String, CaseError> {
        self.read(state)
    }

    /// Brings all that is derived up to date.
    pub(super) fn refresh(&self) -> Result<(), CaseError> {
        if self.read(is_current)? {
            return Ok(());
        }
        let mut contents = self.contents()?;
        let brief = contents.brief([]);
        self.connected(|database| contents.save(database, &brief))
    }
}

impl Contents {
    /// With those of another case, whose corrections are numbered on from this one's.
    pub(crate) fn join(mut self, other: Contents) -> Self {
        let last = self.corrections.last().map_or(0, |record| record.id);
        self.corrections
            .extend(other.corrections.into_iter().map(|record| CorrectionRecord { id: last + record.id, ..record }));
        let last = self.articles.last().map_or(0, |article| article.shelfmark.number);
        for mut article in other.articles {
            article.shelfmark =
                Shelfmark { number: last + article.shelfmark.number, series: last + article.shelfmark.series };
            self.articles.push(article);
        }
        self.annotations.join(other.annotations);
        self.stories.join(other.stories);
        self
    }

    pub(crate) fn article_count(&self) -> usize {
        self.articles.len()
    }

    /// Takes the articles out, analysed, in the order of adding.
    pub(crate) fn annotated(&mut self) -> Vec<Annotated> {
        annotate(std::mem::take(&mut self.articles), &mut self.annotations)
    }

    /// Takes the articles out, and traces them together with some more.
    pub(crate) fn brief(&mut self, more: impl IntoIterator<Item = Annotated>) -> Brief {
        trace(self.annotated().into_iter().chain(more), &self.corrections, Some(&mut self.stories))
    }

    fn save(&self, database: &mut Connection, brief: &Brief) -> Result {
        let Some(new_state) = &self.new_state else { return Ok(()) };
        let shelves = [&self.annotations, &self.stories];
        let transaction = file::begin_writing(database)?;
        file::check_pages(&transaction)?;
        shelves.iter().try_for_each(|shelf| shelf.save(&transaction))?;
        // If the case has changed meanwhile, what seems unused may be another program's work.
        if state(&transaction)? == *new_state {
            shelves.iter().try_for_each(|shelf| shelf.drop_unused(&transaction))?;
            judgements::drop_unused(&transaction, brief)?;
            index::update(&transaction, brief, new_state)?;
        }
        Ok(transaction.commit()?)
    }
}

/// Changes whenever the brief can. An article's number is never used again, so their count and the last one tell.
fn state(database: &Connection) -> Result<String> {
    let given = "SELECT (SELECT count(*) FROM articles) || ' ' || (SELECT ifnull(max(number), 0) FROM articles)
        || (SELECT json_group_array(json_array(id, made_at, author, body, undone_at)) FROM corrections)";
    let given: String = database.query_row(given, [], |row| row.get(0))?;
    Ok(digest([version::TRACING, &given]))
}

pub(super) fn is_current(database: &Connection) -> Result<bool> {
    Ok(index::state(database)? == Some(state(database)?))
}

fn annotation_key(article: &Article) -> String {
    digest([version::ANNOTATING, &articles::content_digest(article)])
}

/// The annotations that the case lacks for some articles, ready to be stored.
pub(super) fn annotate_new<'a>(database: &Connection, articles: impl Iterator<Item = &'a Article>) -> Result<Shelf> {
    let articles: Vec<Article> = articles.cloned().collect();
    let mut annotations = Shelf::some(database, ANNOTATIONS, articles.iter().map(annotation_key))?;
    annotate(articles, &mut annotations);
    Ok(annotations)
}

/// Analyses only the articles whose annotations are not on the shelf. The order is kept.
fn annotate(articles: Vec<Article>, shelf: &mut Shelf) -> Vec<Annotated> {
    let keys: Vec<String> = articles.iter().map(annotation_key).collect();
    let mut found: Vec<Option<Annotated>> = shelf.take_all(&keys);
    let missing: Vec<usize> = (0..found.len()).filter(|&index| found[index].is_none()).collect();
    for (&index, mut made) in missing.iter().zip(annotate_all(missing.iter().map(|&index| articles[index].clone()))) {
        // The case has the article already. Only its outlet can have come from the analysis.
        made.article = Article { outlet: made.article.outlet, ..Article::default() };
        shelf.put(&keys[index], &made);
        found[index] = Some(made);
    }
    let with_article = |(mut annotated, article): (Annotated, Article)| {
        annotated.article = Article { outlet: annotated.article.outlet, ..article };
        annotated
    };
    found.into_iter().flatten().zip(articles).map(with_article).collect()
}
