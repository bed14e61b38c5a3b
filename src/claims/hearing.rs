//! Puts a wording to a story's windows: the likeliest first, and then those that the answers point to.

use std::collections::BTreeMap;

use super::judge::Judge;
use super::paper::Window;
use super::pile::{Pile, Place};
use crate::model::{Output, Scores};
use crate::text::Bag;

/// If nothing in the first few windows bears on the wording, the story is about something else.
const FIRST_ROUND: usize = 6;
/// A sentence with this chance of taking some stance makes its neighbours and its likes worth reading.
const LEAST_CHANCE: f32 = 0.25;
/// A window that promises less is not read, however much time there is.
const LEAST_PROMISE: f32 = 0.08;
/// A window is compared with this many of the sentences found so far.
const MOST_COMPARED: usize = 40;

/// The scores of each sentence that was read.
pub(super) type Readings = BTreeMap<Place, Scores>;

pub(super) struct Hearing<'p, 'a> {
    pile: &'p Pile<'a>,
    wording: &'p str,
    bag: Bag,
    /// Each with its article.
    unread: Vec<(usize, &'p Window)>,
    pub(super) readings: Readings,
    pub(super) windows_read: usize,
}

impl<'p, 'a> Hearing<'p, 'a> {
    pub(super) fn new(pile: &'p Pile<'a>, wording: &'p str, articles: &[usize]) -> Self {
        let windows = articles.iter().flat_map(|&at| pile.paper(at).windows.iter().map(move |window| (at, window)));
        let (bag, unread) = (Bag::of(wording), windows.collect());
        Hearing { pile, wording, bag, unread, readings: Readings::new(), windows_read: 0 }
    }

    /// Reads the first round, unless that is done.
    pub(super) fn open(&mut self, judge: &Judge) {
        self.read_best(FIRST_ROUND.saturating_sub(self.windows_read), judge);
    }

    /// Reads on until nothing promises anything, or so many windows are read in all.
    pub(super) fn read_up_to(&mut self, most: usize, judge: &Judge) {
        self.open(judge);
        if self.found().is_empty() {
            return;
        }
        for share in [2, 1] {
            self.read_best(most.saturating_sub(self.windows_read).div_ceil(share), judge);
        }
    }

    /// Reads the window that holds a sentence.
    pub(super) fn read_at(&mut self, place: Place, judge: &Judge) {
        let holds_it = |&mut (article, window): &mut (usize, &Window)| {
            place.article == article && window.sentences.contains(&place.sentence)
        };
        let chosen: Vec<_> = self.unread.extract_if(.., holds_it).collect();
        self.read(&chosen, judge);
    }

    fn read_best(&mut self, count: usize, judge: &Judge) {
        if count == 0 {
            return;
        }
        let found = self.found();
        let mut ranked: Vec<_> = self.unread.iter().map(|&unread| (self.promise(unread, &found), unread)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        let count = ranked.partition_point(|(promise, _)| *promise >= LEAST_PROMISE).min(count);
        self.unread = ranked.into_iter().map(|(_, unread)| unread).collect();
        let chosen: Vec<_> = self.unread.drain(..count).collect();
        self.read(&chosen, judge);
    }

    fn read(&mut self, windows: &[(usize, &Window)], judge: &Judge) {
        let papers = windows.iter().map(|&(article, window)| (self.pile.paper(article), window));
        let queries: Vec<_> = papers.map(|(paper, window)| (&*paper.key, paper.query(self.wording, window))).collect();
        for (&(article, window), scores) in windows.iter().zip(judge.scores(&queries)) {
            let places = window.sentences.clone().map(|sentence| Place { article, sentence });
            self.readings.extend(places.zip(scores).filter(|&(place, _)| self.pile.sentence(place).has_a_say()));
        }
        self.windows_read += windows.len();
    }

    /// The sentences that may take a stance. Those that may answer the claim come first.
    fn found(&self) -> Vec<Place> {
        let stances = [Output::Denies, Output::Doubts, Output::Declines, Output::Asserts];
        let rank = |scores: &Scores| stances.iter().position(|&stance| scores.chance(stance) >= LEAST_CHANCE);
        let mut found: Vec<_> = self.readings.iter().filter_map(|(&place, it)| Some((rank(it)?, place))).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, place)| place).collect()
    }

    fn promise(&self, (article, window): (usize, &Window), found: &[Place]) -> f32 {
        let paper = self.pile.paper(article);
        let own = &paper.sentences[window.sentences.clone()];
        let most = |of: &dyn Fn(&Bag) -> f32| own.iter().map(|sentence| of(&sentence.bag)).fold(0.0, f32::max);
        let here = || found.iter().filter(|place| place.article == article).map(|place| place.sentence);
        let is_beside = here().any(|at| at + 2 >= window.sentences.start && at <= window.sentences.end);
        let likeness = |bag: &Bag| {
            let compared = found.iter().take(MOST_COMPARED);
            compared.map(|&place| self.pile.sentence(place).bag.likeness(bag)).fold(0.0, f32::max)
        };
        let may_answer = own.iter().any(|sentence| sentence.may_answer);
        let signs = [
            (0.5, self.bag.covered_by(&window.bag)),
            (0.5, most(&|bag| self.bag.covered_by(bag))),
            (0.5, most(&likeness)),
            (0.12, f32::from(is_beside)),
            (0.1, f32::from(may_answer)),
            (0.15, f32::from(may_answer && here().next().is_some())),
            (0.05, f32::from(window.sentences.start == 0)),
        ];
        signs.iter().map(|(weight, sign)| weight * sign).sum()
    }
}
