//! Chooses a story's claims unasked: first what its articles exist to report, and then what that leaves uncovered.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::dossier::{Dossier, full_allowance};
use super::evidence::{Edge, Evidence};
use super::hearing::Hearing;
use super::judge::Judge;
use super::pile::{Pile, Place};
use super::proposals::{Proposal, main_texts, propose};
use crate::findings::Story;

const MOST_CLAIMS: usize = 12;
/// All of a story's claims together are put to this many times its windows...
const PASSES: usize = 3;
/// ...and those of a small story to more, up to this many windows.
const SMALL_STORY_PASSES: usize = 10;
const SMALL_STORY_WINDOWS: usize = 200;
/// Each is put to a story's windows divided by this...
const SHARE: usize = 5;
/// ...or to this many, if that is more. Only the main one is then heard in full.
const FEWEST_WINDOWS: usize = 14;
/// So many wordings are heard first, as contenders for the main claim.
const CONTENDERS: usize = 3;
/// A wording is passed over if its words are this like those of one that was heard.
const MOST_LIKENESS: f32 = 0.6;

struct Agenda<'p, 'a> {
    pile: &'p Pile<'a>,
    judge: &'p Judge<'p>,
    articles: Vec<usize>,
    windows: usize,
    /// How many more windows may be read.
    allowance: usize,
    items: Vec<Item<'p, 'a>>,
}

/// A proposal that has proved to be a claim of its own.
struct Item<'p, 'a> {
    proposal: &'p Proposal,
    hearing: Hearing<'p, 'a>,
    dossier: Dossier<'a>,
}

/// How many windows are read for a story's claims at most, before the main one is heard in full.
fn allowance(windows: usize) -> usize {
    (PASSES * windows).max((SMALL_STORY_PASSES * windows).min(SMALL_STORY_WINDOWS))
}

pub(super) fn of_stories<'a>(pile: &Pile<'a>, stories: &[&Story], judge: &Judge) -> Vec<Dossier<'a>> {
    let windows = stories.par_iter().map(|story| pile.count_windows(&pile.articles_of(story)));
    judge.expect(windows.map(|windows| allowance(windows) + full_allowance(windows)).sum());
    let wanted = stories.par_iter().with_max_len(1).filter(|_| !judge.is_stopped());
    wanted.flat_map_iter(|story| of_story(pile, story, judge)).collect()
}

/// The main claim first, and then those that most need a look.
fn of_story<'a>(pile: &Pile<'a>, story: &Story, judge: &Judge) -> Vec<Dossier<'a>> {
    let texts = main_texts(pile, &pile.articles_of(story));
    let proposals = propose(pile, &texts);
    let mut agenda = Agenda::new(pile, story, judge);
    let mut by_lead: Vec<&Proposal> = proposals.iter().collect();
    by_lead.sort_by(|a, b| b.lead.total_cmp(&a.lead));
    agenda.go_through(by_lead.into_iter().take(4 * CONTENDERS), CONTENDERS, |_, _| false);
    agenda.go_through(proposals.iter(), MOST_CLAIMS.min(4 + 2 * texts.len()), Evidence::has);
    judge.advance(agenda.allowance);

    let (mut items, in_full) = (agenda.items, full_allowance(agenda.windows));
    items.sort_by(|a, b| b.merit_as_main(pile, &texts).total_cmp(&a.merit_as_main(pile, &texts)));
    let Some((main, rest)) = items.split_first_mut() else { return Vec::new() };
    judge.advance(main.hearing.windows_read);
    main.hearing.read_up_to(in_full, judge);
    judge.advance(in_full.saturating_sub(main.hearing.windows_read));
    let main = Dossier::proposed(pile, main.proposal, &main.hearing.readings);
    rest.sort_by(|a, b| b.urgency(pile, &texts).total_cmp(&a.urgency(pile, &texts)));
    let rest = rest.iter().map(|item| &item.dossier).filter(|it| !it.evidence.is_covered_by(&main.evidence));
    std::iter::once(&main).chain(rest).cloned().collect()
}

/// The first few claims that some of a story's proposals make.
pub(super) fn among<'a>(
    pile: &Pile<'a>,
    story: &Story,
    is_wanted: impl Fn(&Proposal) -> bool,
    most: usize,
    judge: &Judge,
) -> Vec<Dossier<'a>> {
    let proposals = propose(pile, &main_texts(pile, &pile.articles_of(story)));
    let mut agenda = Agenda::new(pile, story, judge);
    agenda.allowance = agenda.allowance.min(2 * full_allowance(agenda.windows).max(FEWEST_WINDOWS));
    judge.expect(agenda.allowance);
    agenda.go_through(proposals.iter().filter(|proposal| is_wanted(proposal)), most, Evidence::has);
    judge.advance(agenda.allowance);
    agenda.items.into_iter().map(|item| item.dossier).collect()
}

impl<'p, 'a> Agenda<'p, 'a> {
    fn new(pile: &'p Pile<'a>, story: &Story, judge: &'p Judge<'p>) -> Self {
        let articles = pile.articles_of(story);
        let windows = pile.count_windows(&articles);
        Agenda { pile, judge, articles, windows, allowance: allowance(windows), items: Vec::new() }
    }

    /// Until there are `most` claims. `settles` says whether some evidence makes a sentence's wordings not worth hearing.
    fn go_through(
        &mut self,
        proposals: impl Iterator<Item = &'p Proposal>,
        most: usize,
        settles: fn(&Evidence<'a>, Place) -> bool,
    ) {
        for proposal in proposals {
            if self.items.len() >= most || self.allowance < FEWEST_WINDOWS.min(self.windows) {
                return;
            }
            let is_known = |item: &Item<'p, 'a>| {
                item.proposal.place == proposal.place
                    || settles(&item.dossier.evidence, proposal.place)
                    || item.proposal.bag.likeness(&proposal.bag) >= MOST_LIKENESS
            };
            if !self.items.iter().any(is_known) {
                self.hear(proposal);
            }
        }
    }

    /// A wording is given up as soon as it shows itself to be no claim, or none of its own.
    fn hear(&mut self, proposal: &'p Proposal) {
        let mut hearing = Hearing::new(self.pile, &proposal.text, &self.articles);
        hearing.read_at(proposal.place, self.judge);
        hearing.open(self.judge);
        let dossier = self.if_new(proposal, &hearing).and_then(|_| {
            hearing.read_up_to((self.windows / SHARE).max(FEWEST_WINDOWS), self.judge);
            self.if_new(proposal, &hearing)
        });
        self.allowance = self.allowance.saturating_sub(hearing.windows_read);
        self.items.extend(dossier.map(|dossier| Item { proposal, hearing, dossier }));
    }

    fn if_new(&self, proposal: &Proposal, hearing: &Hearing) -> Option<Dossier<'a>> {
        let dossier = Dossier::proposed(self.pile, proposal, &hearing.readings);
        let is_covered = self.items.iter().any(|known| dossier.evidence.is_covered_by(&known.dossier.evidence));
        (dossier.evidence.has(proposal.place) && !is_covered).then_some(dossier)
    }
}

impl Item<'_, '_> {
    fn merit_as_main(&self, pile: &Pile, texts: &[usize]) -> f32 {
        libm::logf(self.proposal.lead) + 4.6 * self.weight(pile, texts)
    }

    fn urgency(&self, pile: &Pile, texts: &[usize]) -> f32 {
        let is_contested = self.dossier.evidence.0.iter().any(Edge::is_against);
        libm::logf(self.proposal.promise) + 2.0 * self.weight(pile, texts) + f32::from(is_contested)
    }

    /// A claim weighs the more, the more sentences and texts carry it, and the more of those open with it.
    fn weight(&self, pile: &Pile, texts: &[usize]) -> f32 {
        let places =
            self.dossier.evidence.places(|edge| edge.stance().is_some() && texts.contains(&edge.place.article));
        let share_with = |is_wanted: &dyn Fn(&Place) -> bool| {
            let carrying: BTreeSet<usize> = places.iter().filter(|it| is_wanted(it)).map(|it| it.article).collect();
            carrying.len() as f32 / texts.len() as f32
        };
        let is_in_opening = |place: &Place| pile.paper(place.article).opens_with(place.sentence);
        libm::log1pf(places.len() as f32) + 0.8 * share_with(&|_| true) + 1.2 * share_with(&is_in_opening)
    }
}
