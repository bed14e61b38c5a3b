//! A brief with the indexes that let a page cost no more than what it shows.

use std::ops::Deref;

use rustc_hash::FxHashMap;

use super::listing::Labels;
use crate::findings::{Brief, Claim, Drift, Link, MissingReport, Note, Story, TracedArticle, Voice};

pub(crate) struct Catalogue {
    brief: Brief,
    /// The words that were asked, if its claims are only the answers to them.
    pub(super) asked: Option<String>,
    /// Whether it has only the passages of its claims, and not the articles in full.
    pub(super) is_excerpts: bool,
    /// What tells each article without an outlet from the others, by its id.
    labels: FxHashMap<String, String>,
    stories: Index,
    voices: Index,
    claims: Index,
    claims_by_story: Index,
    missing_by_story: Index,
    links_by_article: Index,
    drift_by_claim: Index,
    drift_by_article: Index,
}

impl Catalogue {
    pub(crate) fn new(brief: Brief) -> Self {
        let labels = Labels::new(&brief);
        let label = |id: &String| match labels.of(id) {
            label if label == id => format!("Article {id}"),
            label => label.to_owned(),
        };
        let unnamed = brief.articles.iter().map(|traced| &traced.article).filter(|article| article.outlet.is_none());
        Catalogue {
            labels: unnamed.map(|article| (article.id.clone(), label(&article.id))).collect(),
            stories: Index::new(&brief.stories, |story| [&story.id]),
            voices: Index::new(&brief.voices, |voice| [&voice.id]),
            claims: Index::new(&brief.claims, |claim| [&claim.id]),
            claims_by_story: Index::new(&brief.claims, |claim| [&claim.story]),
            missing_by_story: Index::new(&brief.missing, |report| [&report.story]),
            links_by_article: Index::new(&brief.links, |link| [&link.from, &link.to]),
            drift_by_claim: Index::new(&brief.drift, |drift| &drift.claim),
            drift_by_article: Index::new(&brief.drift, |drift| [&drift.passage.article]),
            brief,
            asked: None,
            is_excerpts: false,
        }
    }

    pub(crate) fn of_answers(brief: Brief, words: &str) -> Self {
        Catalogue { asked: Some(words.to_owned()), ..Catalogue::new(brief) }
    }

    pub(super) fn of_excerpts(brief: Brief) -> Self {
        Catalogue { is_excerpts: true, ..Catalogue::new(brief) }
    }

    /// Whether it is a version that an outlet's correction is shown against.
    pub(super) fn is_cited_version(&self, traced: &TracedArticle) -> bool {
        let mut changes = traced.duplicate_of.iter().filter(|_| traced.superseded).flat_map(|id| self.changes_in(id));
        changes.any(|drift| drift.was.as_ref().is_some_and(|was| was.article == traced.article.id))
    }

    pub(super) fn name_of<'a>(&'a self, traced: &'a TracedArticle) -> &'a str {
        traced.article.outlet.as_ref().or(self.labels.get(&traced.article.id)).unwrap_or(&traced.article.id)
    }

    pub(crate) fn is_copy(&self, article: &str) -> bool {
        self.article(article).is_some_and(|traced| traced.copy_of.is_some())
    }

    pub(super) fn notes_on_case(&self) -> Vec<&Note> {
        self.notes_where(|note| [&note.article, &note.voice, &note.claim, &note.person].iter().all(|on| on.is_none()))
    }

    pub(crate) fn notes_where(&self, is_wanted: impl Fn(&Note) -> bool) -> Vec<&Note> {
        self.notes.iter().filter(|note| is_wanted(note)).collect()
    }

    pub(crate) fn story_with_id(&self, id: &str) -> Option<&Story> {
        self.stories.find(id, &self.brief.stories).next()
    }

    pub(crate) fn voice_with_id(&self, id: &str) -> Option<&Voice> {
        self.voices.find(id, &self.brief.voices).next()
    }

    pub(crate) fn claim_with_id(&self, id: &str) -> Option<&Claim> {
        self.claims.find(id, &self.brief.claims).next()
    }

    pub(crate) fn claims_of(&self, story: &str) -> impl Iterator<Item = &Claim> + use<'_> {
        self.claims_by_story.find(story, &self.brief.claims)
    }

    pub(crate) fn missing_from(&self, story: &str) -> impl Iterator<Item = &MissingReport> + use<'_> {
        self.missing_by_story.find(story, &self.brief.missing)
    }

    /// The links from and to an article.
    pub(crate) fn links_of(&self, article: &str) -> impl Iterator<Item = &Link> + use<'_> {
        self.links_by_article.find(article, &self.brief.links)
    }

    /// The changed words of a claim. Omissions are told with the position that was left out.
    pub(super) fn changes_to(&self, claim: &str) -> impl Iterator<Item = &Drift> + use<'_> {
        self.drift_by_claim.find(claim, &self.brief.drift).filter(|drift| drift.was.is_some())
    }

    /// Each outlet's corrections of its own articles in a story.
    pub(super) fn amendments_in(&self, story: &Story) -> Vec<&Drift> {
        story.articles.iter().flat_map(|id| self.changes_in(id)).filter(|drift| drift.amendment.is_some()).collect()
    }

    pub(super) fn changes_in(&self, article: &str) -> impl Iterator<Item = &Drift> + use<'_> {
        self.drift_by_article.find(article, &self.brief.drift).filter(|drift| drift.was.is_some())
    }
}

impl Deref for Catalogue {
    type Target = Brief;

    fn deref(&self) -> &Brief {
        &self.brief
    }
}

/// For each key, the places in a list of the items that have it.
struct Index(FxHashMap<String, Vec<usize>>);

impl Index {
    fn new<'a, T, K: IntoIterator<Item = &'a String>>(items: &'a [T], keys: impl Fn(&'a T) -> K) -> Self {
        let mut places: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (place, item) in items.iter().enumerate() {
            keys(item).into_iter().for_each(|key| places.entry(key.clone()).or_default().push(place));
        }
        Index(places)
    }

    fn find<'a, T>(&'a self, key: &str, items: &'a [T]) -> impl Iterator<Item = &'a T> + use<'a, T> {
        self.0.get(key).into_iter().flatten().map(|&place| &items[place])
    }
}
