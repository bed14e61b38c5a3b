//! A claim while it is worked on: its wordings, its evidence, and what a person has said of it.

use rayon::prelude::*;

use super::evidence::{Edge, Evidence};
use super::hearing::{Hearing, Readings};
use super::judge::Judge;
use super::pile::Pile;
use super::proposals::Proposal;
use super::weighing::weigh;
use crate::findings::Passage;
use crate::id::content_id;
use crate::text::{fold, tokens};

/// A wording that is asked is put to this share of a story's windows, in hundredths...
const ASKED_SHARE: usize = 75;
/// ...or to this many, if that is more.
const FEWEST_ASKED: usize = 48;

#[derive(Clone)]
pub(super) struct Dossier<'a> {
    pub(super) id: String,
    pub(super) text: String,
    /// The words that it is cut from. `None` for a person's own words.
    pub(super) cut_from: Option<Passage>,
    /// Every wording that has stood for it.
    pub(super) wordings: Vec<String>,
    pub(super) evidence: Evidence<'a>,
    /// Whether a person keeps it, to be answered from the whole pile.
    pub(super) is_kept: bool,
    pub(super) ruled: Ruled<'a>,
}

/// What corrections have made of a claim, beside its evidence.
#[derive(Clone, Default)]
pub(super) struct Ruled<'a> {
    /// The numbers of the corrections that changed it, and of the notes on it.
    pub(super) corrections: Vec<u32>,
    pub(super) notes: Vec<u32>,
    /// The number of the one that gave it its present wording.
    pub(super) reworded_by: Option<u32>,
    /// Voices, and whether each is an origin. Oldest first.
    pub(super) origins: Vec<(&'a str, bool)>,
    /// The edges that a person has taken away.
    pub(super) struck: Vec<Edge<'a>>,
}

impl<'a> Dossier<'a> {
    pub(super) fn new(text: &str, cut_from: Option<Passage>, evidence: Evidence<'a>) -> Self {
        let id = content_id("c", [cut_from.as_ref().map_or("", |passage| &passage.article), &key_of(text)]);
        let (wordings, ruled) = (vec![text.to_owned()], Ruled::default());
        Dossier { id, text: text.to_owned(), cut_from, wordings, evidence, is_kept: false, ruled }
    }

    pub(super) fn proposed(pile: &Pile<'a>, proposal: &Proposal, readings: &Readings) -> Self {
        let cut_from = pile.paper(proposal.place.article).passage(proposal.span);
        Dossier::new(&proposal.text, Some(cut_from), weigh(pile, &proposal.text, readings))
    }

    pub(super) fn asked(pile: &Pile<'a>, text: &str, judge: &Judge) -> Self {
        Dossier::new(text, None, weigh(pile, text, &hear_everywhere(pile, text, judge)))
    }

    pub(super) fn has_wording(&self, text: &str) -> bool {
        self.wordings.iter().any(|known| key_of(known) == key_of(text))
    }

    /// Whether a person has had a say in it.
    pub(super) fn is_ruled(&self) -> bool {
        !self.ruled.corrections.is_empty() || !self.ruled.notes.is_empty()
    }

    /// The story of the words that it is cut from, or else the one that has most of its evidence.
    pub(super) fn story(&self, pile: &Pile<'a>) -> Option<&'a str> {
        if let Some(article) = self.cut_from.as_ref().and_then(|passage| pile.brief.position(&passage.article)) {
            return Some(pile.story_of(article));
        }
        let mut stories: Vec<&str> = self.evidence.0.iter().map(|edge| pile.story_of(edge.place.article)).collect();
        stories.sort_unstable();
        stories.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
    }

    /// Takes over what a person has said of the same claim in other words.
    pub(super) fn inherit(&mut self, other: &Dossier<'a>) {
        let overruled = other.ruled.struck.iter().chain(other.evidence.0.iter().filter(|edge| edge.is_ruled()));
        let places: Vec<_> = overruled.map(|edge| edge.place).collect();
        self.evidence.0.retain(|edge| edge.is_ruled() || !places.contains(&edge.place));
        let own = self.evidence.places(|_| true);
        let taken = other.evidence.0.iter().filter(|edge| places.contains(&edge.place) && !own.contains(&edge.place));
        self.evidence.0.extend(taken);
        self.wordings.extend(other.wordings.iter().cloned());
        self.ruled.corrections.extend(&other.ruled.corrections);
        self.ruled.notes.extend(&other.ruled.notes);
        self.ruled.origins.extend(&other.ruled.origins);
        self.ruled.struck.extend(&other.ruled.struck);
    }
}

/// How many of a story's windows a wording is put to when it is asked.
pub(super) fn full_allowance(windows: usize) -> usize {
    (windows * ASKED_SHARE / 100).max(FEWEST_ASKED).min(windows)
}

/// Puts a wording to every story that has its words.
pub(super) fn hear_everywhere(pile: &Pile, text: &str, judge: &Judge) -> Readings {
    let stories = pile.brief.stories_like(text).into_par_iter();
    stories.flat_map_iter(|story| hear_in_full(pile, text, &pile.articles_of(story), judge)).collect()
}

pub(super) fn hear_in_full(pile: &Pile, text: &str, articles: &[usize], judge: &Judge) -> Readings {
    let (mut hearing, allowance) = (Hearing::new(pile, text, articles), full_allowance(pile.count_windows(articles)));
    judge.expect(allowance);
    hearing.read_up_to(allowance, judge);
    judge.advance(allowance.saturating_sub(hearing.windows_read));
    hearing.readings
}

/// The same for wordings that differ only in case, spacing and marks.
fn key_of(text: &str) -> String {
    tokens(text, 0..text.len()).map(|token| fold(token.word)).collect::<Vec<_>>().join(" ")
}
