//! Puts queries to the model, and each only once.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::findings::Story;
use crate::id::digest;
use crate::model::{self, Query, Scores, Support, Trial};

/// A few windows at a time fill the kernels' lanes, and still share out evenly.
const MOST_IN_A_TASK: usize = 3;
/// About 20 MB.
const MOST_RECENT: usize = 100_000;

/// What this process has judged, for a program that briefs much the same articles again without a case.
static RECENT: LazyLock<Mutex<Judgements>> = LazyLock::new(Mutex::default);

/// The scores of each query, under its digest.
pub(crate) type Judgements = FxHashMap<String, Vec<Scores>>;
type Model = dyn Fn(&[&Query]) -> Vec<Vec<Scores>> + Sync;
/// Is told how much of the work is done, and how much there is so far.
pub(crate) type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub(crate) struct Judge<'a> {
    model: &'a Model,
    memory: Mutex<Memory>,
    progress: Progress<'a>,
    /// Once this is set, nothing more is judged, and the answers are worthless.
    pub(super) stop: Option<&'a AtomicBool>,
    done: AtomicUsize,
    expected: AtomicUsize,
}

/// What a case keeps: judgements under the key of their article, and none under the id of each story that was judged.
#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) by_key: FxHashMap<String, Judgements>,
    /// The keys that have new judgements.
    pub(crate) changed: FxHashSet<String>,
}

impl Memory {
    pub(crate) fn has(&self, story: &Story) -> bool {
        self.by_key.contains_key(&story.id)
    }

    pub(crate) fn note(&mut self, story: &str) {
        if self.by_key.insert(story.to_owned(), Judgements::default()).is_none() {
            self.changed.insert(story.to_owned());
        }
    }
}

impl Default for Judge<'_> {
    fn default() -> Self {
        Judge::new(Memory::default(), &|_, _| ())
    }
}

impl<'a> Judge<'a> {
    pub(crate) fn new(memory: Memory, progress: Progress<'a>) -> Self {
        let (done, expected) = Default::default();
        Judge { model: &recall_or_judge, memory: Mutex::new(memory), progress, stop: None, done, expected }
    }

    #[cfg(test)]
    pub(super) fn by(model: &'a Model, memory: Memory) -> Self {
        Judge { model, ..Judge::new(memory, &|_, _| ()) }
    }

    pub(crate) fn into_memory(self) -> Memory {
        self.memory.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    /// The scores for each query. Each comes with the key of its article.
    pub(crate) fn scores(&self, queries: &[(&str, Query)]) -> Vec<Vec<Scores>> {
        let size = queries.len().div_ceil(2 * rayon::current_num_threads()).clamp(1, MOST_IN_A_TASK);
        queries.par_chunks(size).with_max_len(1).flat_map_iter(|task| self.scores_of_task(task)).collect()
    }

    fn scores_of_task(&self, task: &[(&str, Query)]) -> Vec<Vec<Scores>> {
        if self.is_stopped() {
            return vec![Vec::new(); task.len()];
        }
        let recalled = |(article, query): &(&str, Query)| {
            let scores = locked(&self.memory).by_key.get(*article)?.get(&digest_of(query))?.clone();
            (scores.len() == query.sentences.len()).then_some(scores)
        };
        let scores = completed(task, recalled, |missing| {
            let judged = (self.model)(&missing.iter().map(|(_, query)| query).collect::<Vec<_>>());
            let mut memory = locked(&self.memory);
            for (&&(article, ref query), scores) in missing.iter().zip(&judged) {
                memory.by_key.entry(article.to_owned()).or_default().insert(digest_of(query), scores.clone());
                memory.changed.insert(article.to_owned());
            }
            judged
        });
        self.advance(task.len());
        scores
    }

    /// `article` is the key of the one that the evidence is from.
    pub(crate) fn support(&self, article: &str, trial: &Trial) -> Support {
        let key = digest(["support", trial.evidence, trial.sentence])[..20].to_owned();
        let recalled = locked(&self.memory).by_key.get(article).and_then(|known| known.get(&key)?.first().copied());
        let scores = recalled.unwrap_or_else(|| {
            let scores = model::support(trial);
            let mut memory = locked(&self.memory);
            memory.by_key.entry(article.to_owned()).or_default().insert(key, vec![scores]);
            memory.changed.insert(article.to_owned());
            scores
        });
        scores.into()
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    pub(crate) fn expect(&self, windows: usize) {
        self.expected.fetch_add(windows, Ordering::Relaxed);
    }

    pub(crate) fn advance(&self, windows: usize) {
        let done = self.done.fetch_add(windows, Ordering::Relaxed) + windows;
        (self.progress)(done, self.expected.load(Ordering::Relaxed).max(done));
    }
}

fn recall_or_judge(queries: &[&Query]) -> Vec<Vec<Scores>> {
    let recalled = |query: &&Query| locked(&RECENT).get(&digest_of(query)).cloned();
    completed(queries, recalled, |missing| {
        let missing: Vec<&Query> = missing.iter().map(|&&query| query).collect();
        let judged = model::judge(&missing);
        let mut recent = locked(&RECENT);
        if recent.len() > MOST_RECENT {
            recent.clear();
        }
        recent.extend(missing.into_iter().map(digest_of).zip(judged.iter().cloned()));
        judged
    })
}

/// What is recalled for each item, and for the rest what is made of them together.
fn completed<T, R>(items: &[T], recalled: impl Fn(&T) -> Option<R>, make: impl FnOnce(&[&T]) -> Vec<R>) -> Vec<R> {
    let known: Vec<Option<R>> = items.iter().map(recalled).collect();
    let missing: Vec<&T> =
        items.iter().zip(&known).filter(|(_, known)| known.is_none()).map(|(item, _)| item).collect();
    let mut made = if missing.is_empty() { Vec::new() } else { make(&missing) }.into_iter();
    known.into_iter().filter_map(|known| known.or_else(|| made.next())).collect()
}

fn digest_of(query: &Query) -> String {
    digest([query.claim, query.lead, query.before].into_iter().chain(query.sentences.iter().copied()))[..20].to_owned()
}

/// A panic elsewhere leaves no judgement half written.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
