//! Finds where anchors point in the pile as it is now.

use rustc_hash::FxHashMap;

use super::anchor::{Anchor, Excerpt, digest};
use super::brief::Brief;
use super::correction::Correction;
use super::passage::Passage;
use crate::article::Article;

/// One article of the pile.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    /// The id that it came with.
    pub(crate) given_id: &'a str,
    pub(crate) article: &'a Article,
    /// The article that is counted for it: itself, unless it is a duplicate.
    pub(crate) counted: &'a Article,
}

/// The place of each excerpt that is still found.
#[derive(Default)]
pub(crate) struct Locations<'c>(FxHashMap<&'c Excerpt, Passage>);

impl<'c> Locations<'c> {
    pub(crate) fn find<'a>(corrections: &[&'c Correction], pile: impl Iterator<Item = Reading<'a>>) -> Self {
        let mut by_id: FxHashMap<&str, Vec<Reading>> = FxHashMap::default();
        pile.for_each(|reading| by_id.entry(reading.given_id).or_default().push(reading));
        let anchors = corrections.iter().flat_map(|correction| correction.anchors());
        let excerpts = anchors.flat_map(|anchor| &anchor.excerpts);
        let found = |excerpt: &'c Excerpt| Some((excerpt, locate(excerpt, by_id.get(excerpt.article.as_str())?)?));
        Locations(excerpts.filter_map(found).collect())
    }

    pub(crate) fn in_brief(corrections: &[&'c Correction], brief: &Brief) -> Self {
        let readings = brief.articles.iter().map(|traced| {
            let counted = traced.duplicate_of.as_ref().and_then(|id| brief.article(id)).unwrap_or(traced);
            let given_id = traced.given_id.as_ref().unwrap_or(&traced.article.id);
            Reading { given_id, article: &traced.article, counted: &counted.article }
        });
        Locations::find(corrections, readings)
    }

    /// The passages of an anchor that are found, in counted articles.
    pub(crate) fn of(&self, anchor: &Anchor) -> impl Iterator<Item = &Passage> {
        anchor.excerpts.iter().filter_map(|excerpt| self.0.get(excerpt))
    }
}

impl Anchor {
    /// The indices of the articles that an anchor on an article means: those with its very text, or else other versions.
    pub(crate) fn versions_among<'a>(&self, articles: impl Iterator<Item = &'a Article>) -> Vec<usize> {
        let is_found = |article: &Article| self.excerpts.iter().any(|it| it.find_in(&article.text).is_some());
        let is_same = |article: &Article| self.excerpts.iter().any(|it| it.digest == digest(&article.text));
        let versions = articles.enumerate().filter(|(_, article)| article.id == self.article() && is_found(article));
        let (same, others): (Vec<_>, Vec<_>) = versions.partition(|(_, article)| is_same(article));
        if same.is_empty() { others } else { same }.into_iter().map(|(index, _)| index).collect()
    }
}

/// In the very text that was corrected if that is there, and otherwise in another version of the article.
fn locate(excerpt: &Excerpt, versions: &[Reading]) -> Option<Passage> {
    let same_text = versions.iter().find(|reading| digest(&reading.article.text) == excerpt.digest);
    same_text.map_or(versions, std::slice::from_ref).iter().find_map(|reading| {
        Some(Passage { article: reading.counted.id.clone(), span: excerpt.find_in(&reading.counted.text)? })
    })
}
