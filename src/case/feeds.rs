//! The feeds that a case follows, and the taking in of what is new in them.

use rusqlite::params;
use rustc_hash::FxHashSet;

use super::add::Added;
use super::error::CaseError;
use super::{Case, articles, file};
use crate::annotate::annotate_all;
use crate::article::Article;
use crate::read::{FeedState, ReadOptions, read_feed};

pub(crate) struct Feed {
    pub(crate) url: String,
    state: FeedState,
    /// The digests of the entries that it had when it was last read.
    seen: Vec<String>,
}

impl Case {
    pub(crate) fn feeds(&self) -> Result<Vec<Feed>, CaseError> {
        self.read(|database| {
            if file::format(database)? < 3 {
                return Ok(Vec::new());
            }
            let mut query = database.prepare("SELECT url, etag, modified, seen FROM feeds ORDER BY url")?;
            let rows = query.query_map([], |row| row.try_into())?.map(|row| {
                let (url, etag, modified, seen): (String, String, String, String) = row?;
                Ok(Feed {
                    url,
                    state: FeedState { etag, modified },
                    seen: seen.split(' ').map(str::to_owned).collect(),
                })
            });
            rows.collect()
        })
    }

    /// Says whether that changed anything.
    pub(crate) fn set_following(&self, url: &str, follows: bool) -> Result<bool, CaseError> {
        let change =
            if follows { "INSERT OR IGNORE INTO feeds (url) VALUES (?)" } else { "DELETE FROM feeds WHERE url = ?" };
        self.connected(|database| {
            let transaction = file::begin_writing(database)?;
            let changed = transaction.execute(change, [url])? > 0;
            Ok(transaction.commit().map(|()| changed)?)
        })
    }

    /// Adds the new entries that belong to the case's stories or bear on its claims. Also gives how many did neither.
    pub(crate) fn read_feeds(&self, options: &ReadOptions) -> Result<(Added, usize), CaseError> {
        let (mut feeds, mut entries, mut unread) = (self.feeds()?, Vec::new(), Vec::new());
        for feed in &mut feeds {
            let Some(outcomes) =
                read_feed(&feed.url, &mut feed.state, options).unwrap_or_else(|error| Some(vec![Err(error)]))
            else {
                continue;
            };
            let mut found: Vec<Article> = Vec::new();
            outcomes
                .into_iter()
                .for_each(|outcome| outcome.map_or_else(|error| unread.push(error), |it| found.push(it)));
            if !found.is_empty() {
                let seen = std::mem::replace(&mut feed.seen, found.iter().map(articles::content_digest).collect());
                let digested = found.into_iter().zip(&feed.seen);
                entries.extend(digested.filter(|(_, digest)| !seen.contains(digest)).map(|(entry, _)| entry));
            }
        }
        let (all, wanted) = (entries.len(), self.related(entries)?);
        let left_out = all - wanted.len();
        let added = Added { unread, ..self.add_read(wanted)? };
        // Only now, so that entries are met again if adding them was cut short.
        self.connected(|database| {
            let transaction = file::begin_writing(database)?;
            for Feed { url, state, seen } in &feeds {
                let values = params![state.etag, state.modified, seen.join(" "), url];
                transaction.execute("UPDATE feeds SET etag = ?, modified = ?, seen = ? WHERE url = ?", values)?;
            }
            Ok(transaction.commit()?)
        })?;
        Ok((added, left_out))
    }

    fn related(&self, mut entries: Vec<Article>) -> Result<Vec<Article>, CaseError> {
        if entries.is_empty() {
            return Ok(entries);
        }
        let (watch, brief) = (self.watch()?, self.contents()?.brief(annotate_all(entries.clone())));
        let new = brief.articles.iter().map(|traced| &traced.article).filter(|article| article.shelfmark.number == 0);
        let new: FxHashSet<&str> = new.map(|article| article.id.as_str()).collect();
        let related = watch.hear(&brief, &new).0.related;
        let texts: FxHashSet<&str> =
            related.iter().filter_map(|id| brief.article(id)).map(|it| &*it.article.text).collect();
        entries.retain(|entry| texts.contains(&*entry.text));
        Ok(entries)
    }
}
