//! A traced brief, with what it takes to find one's way in it. An article is cut into windows when it is first needed.

use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::paper::{Paper, Sentence};
use crate::findings::{Brief, CastMember, Passage, Story, TracedStatement, Voice};
use crate::text::Bag;

/// Some words are looked for in a story if one of its articles has this share of their weight...
const LEAST_COVERAGE: f32 = 0.3;
/// ...and this share of what the best article has...
const LEAST_OF_THE_BEST: f32 = 0.6;
/// ...and in this many stories at most.
const MOST_STORIES: usize = 24;
/// In articles.
const SMALL_PILE: usize = 40;

/// A sentence: the index of its article in the brief, and its number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Place {
    pub(super) article: usize,
    pub(super) sentence: usize,
}

pub(super) struct Pile<'a> {
    pub(super) brief: &'a Brief,
    papers: Vec<OnceLock<Paper<'a>>>,
    voices: FxHashMap<&'a str, &'a Voice>,
    /// By the ids of their voices.
    members: FxHashMap<&'a str, &'a CastMember>,
    /// For each article, the one that stands for its text.
    originals: Vec<usize>,
    copies: FxHashMap<usize, Vec<usize>>,
    /// For each article, those that it is shown to copy, cite or retell.
    sources: FxHashMap<usize, Vec<usize>>,
}

impl<'a> Pile<'a> {
    pub(super) fn new(brief: &'a Brief) -> Self {
        let original = |article: usize| brief.articles[article].copy_of.as_ref().and_then(|id| brief.position(id));
        let (mut copies, mut sources): (FxHashMap<_, Vec<_>>, FxHashMap<_, Vec<_>>) = Default::default();
        for article in (0..brief.articles.len()).filter(|&at| brief.articles[at].duplicate_of.is_none()) {
            original(article).into_iter().for_each(|original| copies.entry(original).or_default().push(article));
        }
        let derivations = brief.links.iter().filter(|link| link.directed);
        for (from, to) in derivations.filter_map(|link| brief.position(&link.from).zip(brief.position(&link.to))) {
            sources.entry(from).or_default().push(to);
        }
        let members = brief.cast.iter().flat_map(|member| member.voices.iter().map(move |id| (id.as_str(), member)));
        Pile {
            brief,
            papers: brief.articles.iter().map(|_| OnceLock::new()).collect(),
            voices: brief.voices.iter().map(|voice| (voice.id.as_str(), voice)).collect(),
            members: members.collect(),
            originals: (0..brief.articles.len()).map(|article| original(article).unwrap_or(article)).collect(),
            copies,
            sources,
        }
    }

    pub(super) fn paper(&self, article: usize) -> &Paper<'a> {
        self.papers[article].get_or_init(|| {
            let original = Some(self.originals[article]).filter(|&it| it != article && self.originals[it] == it);
            Paper::new(&self.brief.articles[article], original.map(|original| self.paper(original)))
        })
    }

    pub(super) fn sentence(&self, place: Place) -> &Sentence {
        &self.paper(place.article).sentences[place.sentence]
    }

    pub(super) fn passage(&self, place: Place) -> Passage {
        self.paper(place.article).passage(self.sentence(place).span)
    }

    pub(super) fn holds(&self, place: Place, passage: &Passage) -> bool {
        passage.article == self.brief.articles[place.article].article.id
            && passage.span.overlaps(self.sentence(place).span)
    }

    /// The sentences that a passage stands in. For one that a copy repeats, that is the original's.
    pub(super) fn places_of(&self, passage: &Passage) -> Vec<Place> {
        let Some(article) = self.brief.position(&passage.article) else { return Vec::new() };
        let place = |sentence: usize| match self.paper(article).sentences[sentence].echoes {
            Some(sentence) => Place { article: self.originals[article], sentence },
            None => Place { article, sentence },
        };
        self.paper(article).sentences_at(passage.span).map(place).collect()
    }

    /// A sentence, and then the same one in each copy of its article.
    pub(super) fn with_echoes(&self, place: Place) -> impl Iterator<Item = Place> {
        let echoes = self.copies.get(&place.article).into_iter().flatten().filter_map(move |&article| {
            let sentence = self.paper(article).sentences.iter().position(|it| it.echoes == Some(place.sentence))?;
            Some(Place { article, sentence })
        });
        std::iter::once(place).chain(echoes)
    }

    /// The article that stands for this one's text.
    pub(super) fn text_of(&self, article: usize) -> usize {
        self.originals[article]
    }

    /// Whether the texts show that `from` took something from `to`, or from a copy of it.
    pub(super) fn derives(&self, from: usize, to: usize) -> bool {
        let is_its_text =
            |source: usize| self.text_of(source) == self.text_of(to) && self.text_of(from) != self.text_of(to);
        self.sources.get(&from).into_iter().flatten().any(|&source| source == to || is_its_text(source))
    }

    pub(super) fn voice(&self, id: &str) -> Option<&'a Voice> {
        self.voices.get(id).copied()
    }

    pub(super) fn voice_of(&self, statement: &TracedStatement) -> Option<&'a Voice> {
        self.voice(statement.voice.as_deref()?)
    }

    pub(super) fn member(&self, voice: &Voice) -> Option<&'a CastMember> {
        self.members.get(voice.id.as_str()).copied()
    }

    pub(super) fn story_of(&self, article: usize) -> &'a str {
        &self.brief.articles[article].story
    }

    pub(super) fn articles_of(&self, story: &Story) -> Vec<usize> {
        story.articles.iter().filter_map(|id| self.brief.position(id)).collect()
    }

    pub(super) fn count_windows(&self, articles: &[usize]) -> usize {
        articles.par_iter().map(|&article| self.paper(article).windows.len()).sum()
    }
}

impl Brief {
    /// The ids of the stories to judge for someone who brings these words: all of a small pile, or else those like them.
    pub(crate) fn stories_for<'w>(&self, words: impl IntoIterator<Item = &'w str>) -> FxHashSet<String> {
        let stories = match self.stories.len() == 1 || self.articles.len() <= SMALL_PILE {
            true => self.stories.iter().collect(),
            false => words.into_iter().flat_map(|words| self.stories_like(words)).collect::<Vec<_>>(),
        };
        stories.into_iter().map(|story| story.id.clone()).collect()
    }

    /// The stories that have most of some words, the likeliest first.
    pub(super) fn stories_like(&self, words: &str) -> Vec<&Story> {
        let wanted = Bag::of(words);
        let coverage = |id: &String| self.article(id).map_or(0.0, |it| wanted.covered_by(&Bag::of(&it.article.text)));
        let best = |story: &Story| story.articles.iter().map(coverage).fold(0.0, f32::max);
        let mut stories: Vec<(f32, &Story)> = self.stories.par_iter().map(|story| (best(story), story)).collect();
        stories.sort_by(|a, b| b.0.total_cmp(&a.0));
        let needed = stories.first().map_or(0.0, |first| LEAST_COVERAGE.max(LEAST_OF_THE_BEST * first.0));
        stories.into_iter().take(MOST_STORIES).take_while(|it| it.0 >= needed).map(|(_, story)| story).collect()
    }
}
