//! The result of tracing a pile: what `firsthand brief --json` prints.

use serde::{Deserialize, Serialize};

use super::claim::Claim;
use super::drift::Drift;
use super::event::Event;
use super::link::{Link, MissingReport};
use super::member::CastMember;
use super::passage::Passage;
use super::record::{CorrectionRecord, Note};
use super::traced::TracedArticle;
use super::voice::Voice;
use crate::text::name_key;

/// Who says what in a pile of articles, and on whose word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brief {
    /// Every article given, in the order of their ids.
    pub articles: Vec<TracedArticle>,
    /// The stories that they tell, largest first.
    pub stories: Vec<Story>,
    /// How articles derive from each other.
    pub links: Vec<Link>,
    /// Reports that are credited and are not in the pile.
    pub missing: Vec<MissingReport>,
    /// The first-hand sources.
    pub voices: Vec<Voice>,
    /// The claims, story by story. Within a story, those that a person keeps come first, and then its main claim.
    pub claims: Vec<Claim>,
    /// What changed on the way.
    pub drift: Vec<Drift>,
    /// The corrections in force, oldest first, with those that could not be applied.
    pub corrections: Vec<CorrectionRecord>,
    /// People's notes, oldest first.
    pub notes: Vec<Note>,
    /// The people and organisations, those in most articles first.
    pub cast: Vec<CastMember>,
    /// The events of all stories, in the order of their dates.
    pub timeline: Vec<Event>,
}

impl Brief {
    /// The article with this id. Where it was given more than once, the one that is counted.
    pub fn article(&self, id: &str) -> Option<&TracedArticle> {
        self.position(id).map(|index| &self.articles[index])
    }

    pub(crate) fn voice_with(&self, id: &str) -> Option<&Voice> {
        self.voices.iter().find(|voice| voice.id == id)
    }

    /// The articles that are in counts: all but the duplicates.
    pub(crate) fn counted_articles(&self) -> impl Iterator<Item = &TracedArticle> {
        self.articles.iter().filter(|traced| traced.duplicate_of.is_none())
    }

    /// An article that is not analysed is a story of its own, with its exact copies.
    pub(crate) fn is_analysed(&self, story: &Story) -> bool {
        story.articles.iter().filter_map(|id| self.article(id)).any(TracedArticle::is_analysed)
    }

    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        let first = self.articles.partition_point(|traced| traced.article.id.as_str() < id);
        self.articles.get(first).is_some_and(|traced| traced.article.id == id).then_some(first)
    }

    /// Those that a memo on a story has: the ones that a person keeps, and then its first.
    pub(crate) fn main_claims(&self, story: &str) -> Vec<&Claim> {
        const FEWEST: usize = 3;
        let mut claims: Vec<&Claim> = self.claims.iter().filter(|claim| claim.story == story).collect();
        claims.sort_by_key(|claim| !claim.kept);
        claims.truncate(claims.partition_point(|claim| claim.kept).max(FEWEST));
        claims
    }

    /// Whether an article mentions this name, or has a speaker who bears it.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        let key = name_key(name);
        self.articles.iter().any(|traced| {
            let mentioned = traced.names.iter().map(|mention| traced.article.text.slice(mention.span));
            let speaking = traced.statements.iter().filter_map(|statement| statement.speaker.name.as_deref());
            speaking.chain(mentioned).any(|known| name_key(known) == key)
        }) || self.merged_into(name).is_some()
    }

    /// The entry of the cast that a person has merged this name into.
    pub(crate) fn merged_into(&self, name: &str) -> Option<&CastMember> {
        self.cast.iter().find(|member| member.merged && member.bears(name))
    }

    /// The words of a passage.
    pub fn quote(&self, passage: &Passage) -> &str {
        self.article(&passage.article).map_or("", |traced| traced.article.text.slice(passage.span))
    }
}

/// Articles about one event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// Its id.
    pub id: String,
    /// The headline or first sentence of its most central article.
    pub title: String,
    /// Its articles, duplicates left out.
    pub articles: Vec<String>,
    /// Groups of articles that credit each other in a circle.
    pub circular: Vec<Vec<String>>,
    /// Whether its claims have been worked out.
    pub judged: bool,
}
