//! Takes articles out of a case, with every copy of their words.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, params};
use serde_json::{Value, json};

use super::articles::{self, CaseArticle};
use super::error::{CaseError, Result};
use super::{Case, corrections, index, originals};
use crate::article::{Article, Original, without_folders};
use crate::claims;
use crate::corrections::Erasure;
use crate::read::read_bytes;
use crate::text::counted;

/// All that goes with some articles.
pub(crate) struct Removal {
    pub(crate) articles: Vec<CaseArticle>,
    /// The articles that stay, and whose originals hold one that goes.
    bystanders: Vec<CaseArticle>,
    /// The corrections that quote them, by number, as they will be stored.
    rewritten: BTreeMap<u32, String>,
    /// How many of those are in force, and left with nothing to point at.
    orphaned: usize,
}

impl Case {
    /// Removes the articles with these [numbers](CaseArticle::number), or none if one of them is unknown.
    ///
    /// Their words go from corrections too. An article that shared its original with one of them gets a record of its
    /// own fields in place of that file.
    pub fn remove(&self, numbers: &[u64]) -> Result<(), CaseError> {
        self.take_out(numbers).map(drop)
    }

    /// [`remove`](Case::remove), and what it came to.
    pub(crate) fn take_out(&self, numbers: &[u64]) -> Result<Removal, CaseError> {
        let removal = self.write(|database| {
            let removal = Removal::plan(database, numbers)?;
            removal.carry_out(database).map(|()| removal)
        })?;
        self.refresh()?;
        self.write(index::purge).map(|()| removal)
    }

    /// What [`remove`](Case::remove) would come to.
    pub(crate) fn removal(&self, numbers: &[u64]) -> Result<Removal, CaseError> {
        self.read(|database| Removal::plan(database, numbers))
    }

    /// The numbers of all the articles that were read from the same file as this one.
    pub(crate) fn numbers_in_same_file(&self, number: u64) -> Result<Vec<u64>, CaseError> {
        self.read(|database| {
            let found = articles::select(database, "file = ?", [articles::get(database, number)?.article.file])?;
            Ok(found.iter().map(|held| held.number).collect())
        })
    }
}

impl Removal {
    /// What else changes, in sentences for the user.
    pub(crate) fn consequences(&self) -> Vec<String> {
        let (bystanders, orphaned) = (self.bystanders.len(), self.orphaned);
        let shared = format!(
            "The original file goes too. In its place, each of the others from it ({}) keeps a record of its own text.",
            counted(bystanders, "article")
        );
        let lost =
            format!("{} will stay in the log without the words, and not apply.", counted(orphaned, "correction"));
        [(bystanders, shared), (orphaned, lost)].into_iter().filter(|it| it.0 > 0).map(|it| it.1).collect()
    }

    fn plan(database: &Connection, numbers: &[u64]) -> Result<Self> {
        let numbers: BTreeSet<u64> = numbers.iter().copied().collect();
        let articles = numbers.iter().map(|&number| articles::get(database, number)).collect::<Result<Vec<_>>>()?;
        let mut staying = articles::all(database)?;
        staying.retain(|held| !numbers.contains(&held.number));
        let tainted = tainted_originals(database, &articles, &staying)?;
        let is_bystander = |held: &&CaseArticle| held.sha256.as_ref().is_some_and(|sha256| tainted.contains(sha256));
        let bystanders = staying.iter().filter(is_bystander).cloned().collect();

        let leaving: Vec<Article> = articles.iter().map(|held| held.article.clone()).collect();
        let staying: Vec<Article> = staying.into_iter().map(|held| held.article).collect();
        let records = corrections::all(database)?;
        let mut erasure = Erasure::new(&leaving, &staying, &records, claims::wordings);
        let mut removal = Removal { articles, bystanders, rewritten: BTreeMap::new(), orphaned: 0 };
        for record in &records {
            let body: String =
                database.query_row("SELECT body FROM corrections WHERE id = ?", [record.id], |row| row.get(0))?;
            let Ok(stored) = serde_json::from_str::<Value>(&body) else { continue };
            let mut erased = stored.clone();
            removal.orphaned += usize::from(erasure.apply(&mut erased) && record.undone_at.is_none());
            removal.rewritten.extend((erased != stored).then(|| (record.id, erased.to_string())));
        }
        Ok(removal)
    }

    fn carry_out(&self, database: &Connection) -> Result {
        for held in &self.articles {
            database.execute("DELETE FROM articles WHERE number = ?", [held.number.cast_signed()])?;
        }
        for held in &self.bystanders {
            let Article { id, title, outlet, date, url, authors, text, .. } = &held.article;
            let record = json!({
                "id": id, "title": title, "outlet": outlet, "date": date, "url": url, "authors": authors, "text": text,
            });
            let original = Original::new(format!("{record}\n").into_bytes());
            originals::put(database, &original)?;
            let values = params![original.sha256, held.number.cast_signed()];
            database.execute("UPDATE articles SET sha256 = ? WHERE number = ?", values)?;
        }
        for (id, body) in &self.rewritten {
            database.execute("UPDATE corrections SET body = ? WHERE id = ?", params![body, id])?;
        }
        originals::drop_unused(database)
    }
}

/// The originals that hold the text of an article that goes, for no article that stays.
fn tainted_originals(
    database: &Connection,
    leaving: &[CaseArticle],
    staying: &[CaseArticle],
) -> Result<BTreeSet<String>> {
    let mut readers: BTreeMap<&String, Vec<&Article>> = BTreeMap::new();
    for held in staying {
        held.sha256.iter().for_each(|sha256| readers.entry(sha256).or_default().push(&held.article));
    }
    let files: BTreeSet<String> = leaving.iter().map(|held| without_folders(&held.article.file)).collect();
    let mut tainted = BTreeSet::new();
    for (sha256, readers) in readers {
        let is_unclaimed = |held: &&CaseArticle| readers.iter().all(|article| article.text != held.article.text);
        let mut unclaimed = leaving.iter().filter(is_unclaimed);
        let is_tainted = if leaving.iter().any(|held| held.sha256.as_ref() == Some(sha256)) {
            unclaimed.any(|held| held.sha256.as_ref() == Some(sha256))
        } else if files.contains(&without_folders(&readers[0].file)) {
            // A table that was added again with more rows holds the old ones too.
            let again = articles_in(&readers[0].file, originals::get(database, sha256)?.bytes);
            unclaimed.any(|held| again.iter().any(|article| article.text == held.article.text))
        } else {
            false
        };
        tainted.extend(is_tainted.then(|| sha256.clone()));
    }
    Ok(tainted)
}

fn articles_in(file: &str, original: Vec<u8>) -> Vec<Article> {
    let is_one_record = original.starts_with(b"{");
    if is_one_record {
        return Vec::new();
    }
    read_bytes([(file.to_owned(), original)], &Default::default()).flatten().collect()
}
