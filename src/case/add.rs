//! Adds articles a batch at a time. Each batch is committed whole, so an `add` that is cut short loses at most one.

use std::fs;
use std::path::PathBuf;

use rusqlite::Connection;
use rustc_hash::FxHashMap;

use super::error::{CaseError, Result};
use super::{Case, articles, derived, file, insertion};
use crate::article::Article;
use crate::id::digest;
use crate::read::{Input, ReadError, ReadOptions, read_evidence};

/// A second or two of analysis.
const TEXT_PER_CORE: usize = 60_000;
/// Keeps memory flat where a few words come from a large file.
const ORIGINALS_PER_BATCH: usize = 50_000_000;

/// What adding has done.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Added {
    /// How many articles were added.
    pub new: usize,
    /// How many of those are changed versions of articles in the case.
    pub changed: usize,
    /// How many the case held already.
    pub held: usize,
    /// What could not be read.
    pub unread: Vec<ReadError>,
    /// What the user should know about the new articles, such as a date left empty.
    pub warnings: Vec<String>,
    /// Whether all articles are in, and only tracing and indexing them can be left.
    pub all_read: bool,
}

impl Case {
    /// Adds the articles of files, folders, URLs and standard input (`-`), and traces them. No claim is judged yet.
    ///
    /// Another case gives its articles, their originals and its corrections.
    /// Only what is new is analysed. `progress` is called every second or two with what has been saved so far.
    pub fn add(
        &self,
        inputs: impl IntoIterator<Item = impl Into<PathBuf>>,
        options: &ReadOptions,
        progress: impl FnMut(&Added),
    ) -> Result<Added, CaseError> {
        let (cases, files): (Vec<PathBuf>, _) = inputs.into_iter().map(Into::into).partition(|path| Case::is_at(path));
        let cases = cases.into_iter().map(Case::open).collect::<Result<Vec<_>, _>>()?;
        self.add_inputs(&cases, files.into_iter().map(Input::Named).collect(), options, progress)
    }

    /// Like [`add`](Case::add), for files given by name and content, such as uploads. Nothing is opened or fetched.
    pub fn add_bytes(
        &self,
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
        options: &ReadOptions,
        progress: impl FnMut(&Added),
    ) -> Result<Added, CaseError> {
        self.add_inputs(
            &[],
            files.into_iter().map(|(name, bytes)| Input::Bytes { name, bytes }).collect(),
            options,
            progress,
        )
    }

    pub(super) fn add_read(&self, articles: Vec<Article>) -> Result<Added, CaseError> {
        let mut progress = |_: &Added| ();
        let added = Adding::start(self, &mut progress).and_then(|mut adding| {
            articles.into_iter().try_for_each(|article| adding.push(article))?;
            adding.commit().map(|()| Added { all_read: true, ..adding.added })
        });
        let added = added.map_err(|problem| self.error(problem))?;
        self.refresh().map(|()| added)
    }

    fn add_inputs(
        &self,
        cases: &[Case],
        inputs: Vec<Input>,
        options: &ReadOptions,
        mut progress: impl FnMut(&Added),
    ) -> Result<Added, CaseError> {
        let mut adding = Adding::start(self, &mut progress).map_err(|problem| self.error(problem))?;
        cases.iter().try_for_each(|other| self.merge(other, &mut adding))?;
        adding.read(inputs, options).map_err(|problem| self.error(problem))?;
        let added = Added { all_read: true, ..adding.added };
        progress(&added);
        self.refresh().map(|()| added)
    }
}

pub(super) struct Adding<'a> {
    database: Connection,
    real_path: PathBuf,
    progress: &'a mut dyn FnMut(&Added),
    added: Added,
    /// How often each article has come from a file of one name. Repeats are kept, as they are in a brief of the files.
    repeats: FxHashMap<String, usize>,
    /// The articles that wait to be committed, each with its reading.
    batch: Vec<(String, Article)>,
    text_bytes: usize,
    original_bytes: usize,
}

impl<'a> Adding<'a> {
    fn start(case: &Case, progress: &'a mut dyn FnMut(&Added)) -> Result<Self> {
        let mut database = file::connect(&case.path)?;
        file::check_pages(&*database.transaction()?)?;
        let real_path = fs::canonicalize(&case.path)?;
        let (added, repeats, batch) = Default::default();
        Ok(Adding { database, real_path, progress, added, repeats, batch, text_bytes: 0, original_bytes: 0 })
    }

    fn read(&mut self, inputs: Vec<Input>, options: &ReadOptions) -> Result {
        for outcome in read_evidence(inputs, options, self.real_path.clone()) {
            match outcome {
                Ok(article) => self.push(article)?,
                Err(error) => self.added.unread.push(error),
            }
        }
        self.commit()
    }

    pub(super) fn push(&mut self, article: Article) -> Result {
        let reading = self.reading(&article);
        self.text_bytes += size_of::<Article>() + article.text.len();
        if insertion::holds(&self.database, &reading)? {
            self.added.held += 1;
        } else {
            let sha256 = |article: &Article| article.original().map(|original| original.sha256.clone());
            if self.batch.last().is_none_or(|(_, last)| sha256(last) != sha256(&article)) {
                self.original_bytes += article.original().map_or(0, |original| original.bytes.len());
            }
            self.batch.push((reading, article));
        }
        let has_room =
            self.text_bytes < TEXT_PER_CORE * rayon::current_num_threads() && self.original_bytes < ORIGINALS_PER_BATCH;
        if has_room { Ok(()) } else { self.commit() }
    }

    /// Names an article by all but its folder, so that adding it again from elsewhere changes nothing.
    fn reading(&mut self, article: &Article) -> String {
        let file_name = article.file.rsplit(['/', '\\']).next().unwrap_or_default();
        let key = digest([&articles::content_digest(article), &article.id, file_name]);
        let count = *self.repeats.entry(key.clone()).and_modify(|count| *count += 1).or_insert(1);
        format!("{key}-{count}")
    }

    pub(super) fn commit(&mut self) -> Result {
        (self.text_bytes, self.original_bytes) = (0, 0);
        let batch = std::mem::take(&mut self.batch);
        if !batch.is_empty() {
            let annotations = derived::annotate_new(&self.database, batch.iter().map(|(_, article)| article))?;
            let transaction = file::begin_writing(&mut self.database)?;
            annotations.save(&transaction)?;
            for (reading, article) in batch {
                // Another program may have added it meanwhile.
                if insertion::holds(&transaction, &reading)? {
                    self.added.held += 1;
                    continue;
                }
                self.added.changed += usize::from(insertion::insert(&transaction, &reading, &article)?);
                self.added.new += 1;
                self.added.warnings.extend(article.warnings);
            }
            transaction.commit()?;
        }
        (self.progress)(&self.added);
        Ok(())
    }
}
