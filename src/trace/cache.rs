//! Keeps each story's result, so that a case traces again only the stories that changed.

use rayon::prelude::*;

use super::rulings::Rulings;
use super::story::{self, TracedStory};
use crate::id::digest;
use crate::version;

/// A store of traced stories. A key covers all that its story depends on, so an entry is never out of date.
pub(crate) trait StoryCache {
    /// Called once for each story of the pile, before any is stored. Entries that were not asked for can be dropped.
    fn load(&mut self, key: &str) -> Option<String>;
    /// Called for each story that had to be traced.
    fn store(&mut self, key: &str, json: String);
}

pub(super) fn trace_all(stories: Vec<Rulings>, cache: Option<&mut dyn StoryCache>) -> Vec<TracedStory> {
    let Some(cache) = cache else { return stories.into_par_iter().with_max_len(1).map(story::trace).collect() };
    let keys: Vec<String> = stories.par_iter().map(key).collect();
    let kept: Vec<Option<String>> = keys.iter().map(|key| cache.load(key)).collect();
    let (traced, fresh): (Vec<_>, Vec<_>) =
        stories.into_par_iter().zip(kept).with_max_len(1).map(|(story, kept)| recall_or_trace(story, kept)).unzip();
    for (key, json) in keys.iter().zip(fresh).filter_map(|(key, json)| Some((key, json?))) {
        cache.store(key, json);
    }
    traced
}

fn key(story: &Rulings) -> String {
    let inputs = serde_json::to_string(&story.inputs()).expect("articles and corrections are plain data");
    digest([version::TRACING, &inputs])
}

/// The story, and its JSON if that is new.
fn recall_or_trace(story: Rulings, kept: Option<String>) -> (TracedStory, Option<String>) {
    let recalled = kept.and_then(|json| serde_json::from_str::<TracedStory>(&json).ok());
    if let Some(recalled) = recalled.filter(|recalled| recalled.is_of(story.articles())) {
        return (recalled, None);
    }
    let traced = story::trace(story);
    let json = serde_json::to_string(&traced).ok().map(|json| json.into_boxed_str().into_string());
    (traced, json)
}
