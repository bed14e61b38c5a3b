//! Keeps each story's result, so that a case traces again only the stories that changed.

use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::rulings::Rulings;
use super::story::{self, TracedStory};
use crate::annotate::Annotated;

/// A store of traced stories. A key covers all that its story depends on, so an entry is never out of date.
pub(crate) trait StoryCache {
    /// Called once for each story of the pile, before any is stored. Entries that were not asked for can be dropped.
    fn load(&mut self, key: &str) -> Option<String>;
    /// Called for each story that had to be traced.
    fn store(&mut self, key: &str, json: String);
}

/// All that a story is traced from.
pub(super) struct StoryInput<'a> {
    pub(super) articles: Vec<&'a Annotated>,
    pub(super) rulings: Rulings<'a>,
}

impl StoryInput<'_> {
    fn trace(&self) -> TracedStory {
        story::trace(&self.articles, &self.rulings)
    }

    fn key(&self) -> String {
        let versions = [env!("CARGO_PKG_VERSION"), crate::model::VERSION];
        let input = (versions, &self.articles, self.rulings.as_located());
        let digest = Sha256::digest(serde_json::to_vec(&input).expect("articles and corrections are plain data"));
        digest.iter().map(|byte| format!("{byte:02x}")).collect()
    }
}

pub(super) fn trace_all(stories: &[StoryInput], cache: Option<&mut dyn StoryCache>) -> Vec<TracedStory> {
    let Some(cache) = cache else { return stories.par_iter().with_max_len(1).map(StoryInput::trace).collect() };
    let keys: Vec<String> = stories.par_iter().map(StoryInput::key).collect();
    let kept: Vec<Option<String>> = keys.iter().map(|key| cache.load(key)).collect();
    let recall_or_trace = |(input, kept): (&StoryInput, Option<String>)| {
        let recalled = kept.and_then(|json| serde_json::from_str::<TracedStory>(&json).ok());
        match recalled.filter(|recalled| recalled.is_of(&input.articles)) {
            Some(recalled) => (recalled, None),
            None => {
                let traced = input.trace();
                let json = serde_json::to_string(&traced).ok();
                (traced, json)
            }
        }
    };
    let (traced, fresh): (Vec<_>, Vec<_>) = stories.par_iter().zip(kept).with_max_len(1).map(recall_or_trace).unzip();
    for (key, json) in keys.iter().zip(fresh).filter_map(|(key, json)| Some((key, json?))) {
        cache.store(key, json);
    }
    traced
}
