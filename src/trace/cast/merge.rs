//! Joins forms into entries: by the user's rulings, then by the evidence of an article, a story and the pile in turn.
//!
//! A short form such as "Ruiz" or "the Foreign Ministry" means what the nearest text makes it mean. Once that is
//! settled it is not compared again further off, where it would join all its bearers into one.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::aliases;
use super::directory::Directory;
use super::fit::{Fit, Reach};
use super::forms::{Form, Seen};
use super::groups::Groups;
use super::rulings::Ruled;
use super::sightings::Usage;

/// An acronym or surname that its story does not explain takes the meaning that it has in nearly all other articles:
/// in this share of them, and in at least this many.
const USUAL_ACRONYM: (f64, usize) = (0.75, 1);
const USUAL_SURNAME: (f64, usize) = (0.9, 5);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Open,
    Settled,
    /// It fits several bearers, and is counted for none.
    Ambiguous,
}

pub(super) struct Merger<'a> {
    forms: &'a [Form],
    pub(super) groups: Groups<'a>,
    states: Vec<State>,
    /// For each identity, its forms.
    bearers: BTreeMap<&'a str, Vec<usize>>,
}

impl<'a> Merger<'a> {
    pub(super) fn run(articles: &[Seen], forms: &'a [Form], ruled: &Ruled) -> Self {
        let apart = ruled.apart.iter().map(|pair| pair.map(|form| forms[form].identity.as_str()));
        let mut bearers: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        forms.iter().enumerate().for_each(|(index, form)| bearers.entry(&form.identity).or_default().push(index));
        let mut merger =
            Merger { forms, groups: Groups::new(forms, apart), states: vec![State::Open; forms.len()], bearers };

        ruled.same.iter().for_each(|&pair| merger.join_as_ruled(pair));
        let all: Vec<usize> = (0..forms.len()).collect();
        let mut stories: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for own in all.chunk_by(|&a, &b| forms[a].article == forms[b].article) {
            let seen = &articles[forms[own[0]].article];
            merger.join_stated(seen);
            merger.join_short(own, Reach::Article, &speakers(seen));
            stories.entry(&seen.traced.story).or_default().extend(own);
        }
        for own in stories.values() {
            merger.join_acronyms(own);
            merger.join_identical(own, Reach::Story);
            merger.join_short(own, Reach::Story, &[]);
        }
        merger.join_identical(&all, Reach::Pile);
        merger.join_short(&all, Reach::Pile, &[]);
        merger.join_usual_meanings();
        merger
    }

    /// The group that a form is counted in.
    pub(super) fn group_of(&self, form: usize) -> Option<usize> {
        (self.states[form] != State::Ambiguous).then(|| self.groups.find(form))
    }

    fn join_as_ruled(&mut self, pair: [usize; 2]) {
        for identity in pair.map(|form| self.forms[form].identity.as_str()) {
            for &form in &self.bearers[identity] {
                self.groups.join_as_ruled(pair[0], form);
                if self.is_partial(form) {
                    self.states[form] = State::Settled;
                }
            }
        }
    }

    fn join_stated(&mut self, seen: &Seen) {
        for first in aliases::stated(&seen.traced.article.text, &seen.sightings) {
            if let (Some(a), Some(b)) = (seen.forms[first], seen.forms[first + 1])
                && self.forms[a].name.kind == self.forms[b].name.kind
                && self.groups.join(a, b)
            {
                for acronym in [a, b].into_iter().filter(|&form| self.forms[form].is_acronym) {
                    self.states[acronym] = State::Settled;
                }
            }
        }
    }

    /// Joins each open form to the one fuller name that it fits. Of several, one that speaks is taken.
    fn join_short(&mut self, within: &[usize], reach: Reach, speakers: &[usize]) {
        let directory = Directory::new(self.forms, within, reach);
        // Longer names first, so that "Ruiz" finds "Ana Ruiz" and "Ana M. Ruiz" already joined.
        let mut order = within.to_vec();
        order.sort_by_key(|&form| std::cmp::Reverse(self.forms[form].name.words.len()));
        for short in order {
            if self.states[short] != State::Open {
                continue;
            }
            let mut fuller = directory.fuller(short);
            fuller.retain(|&full| !self.groups.are_kept_apart(short, full));
            if self.count_groups(&fuller) > 1 && self.forms[short].name.is_one_word_person() {
                let speaking: Vec<usize> = fuller.iter().copied().filter(|full| speakers.contains(full)).collect();
                fuller = if self.count_groups(&speaking) == 1 { speaking } else { fuller };
            }
            match self.count_groups(&fuller) {
                0 => {}
                1 => self.take_as(short, fuller[0], directory.fit(short, fuller[0])),
                _ if self.is_partial(short) && !self.forms[short].is_acronym => self.states[short] = State::Ambiguous,
                _ => {}
            }
        }
    }

    /// How many bearers some forms have.
    fn count_groups(&self, forms: &[usize]) -> usize {
        forms.iter().map(|&form| self.groups.find(form)).collect::<BTreeSet<_>>().len()
    }

    /// A whole name that is commoner than its fuller form stays open: it is the one that others will be joined to.
    fn take_as(&mut self, short: usize, full: usize, fit: Option<Fit>) {
        let uses = |form: usize| self.bearers[self.forms[form].identity.as_str()].len();
        let is_usual = !self.is_partial(short) && (uses(short) > uses(full) || fit == Some(Fit::FamiliarName));
        if self.groups.join(short, full) && !is_usual {
            self.states[short] = State::Settled;
        }
    }

    /// Within a story an acronym has one meaning, though two articles may spell it out differently.
    fn join_acronyms(&mut self, story: &[usize]) {
        let mut uses: Vec<usize> = story.iter().copied().filter(|&form| self.forms[form].is_acronym).collect();
        uses.sort_by_key(|&form| &self.forms[form].identity);
        let forms = self.forms;
        for same in uses.chunk_by(|&a, &b| forms[a].identity == forms[b].identity) {
            let Some(&settled) = same.iter().find(|&&form| self.states[form] == State::Settled) else { continue };
            for &form in same.iter().filter(|&&form| self.groups.join(settled, form)) {
                self.states[form] = State::Settled;
            }
        }
    }

    fn join_identical(&mut self, within: &[usize], reach: Reach) {
        let mut first: FxHashMap<&str, usize> = FxHashMap::default();
        for &index in within {
            let form = &self.forms[index];
            if self.states[index] == State::Open && (reach == Reach::Story || !form.name.is_local()) {
                self.groups.join(*first.entry(&form.identity).or_insert(index), index);
            }
        }
    }

    fn join_usual_meanings(&mut self) {
        for uses in self.bearers.values() {
            let is_surname = self.forms[uses[0]].name.is_one_word_person();
            let (share, fewest) = if is_surname { USUAL_SURNAME } else { USUAL_ACRONYM };
            let short = |state: State| {
                let (forms, states) = (self.forms, &self.states);
                uses.iter()
                    .copied()
                    .filter(move |&form| (is_surname || forms[form].is_acronym) && states[form] == state)
            };
            let mut meanings: BTreeMap<usize, usize> = BTreeMap::new();
            short(State::Settled).for_each(|form| *meanings.entry(self.groups.find(form)).or_default() += 1);
            let least = share * meanings.values().sum::<usize>() as f64;
            if let Some((&usual, _)) = meanings.iter().find(|&(_, &count)| count >= fewest && count as f64 >= least) {
                short(State::Open).for_each(|form| _ = self.groups.join(usual, form));
            }
        }
    }

    /// Whether a form cannot say by itself who is meant.
    fn is_partial(&self, form: usize) -> bool {
        let form = &self.forms[form];
        form.is_acronym || form.name.is_one_word_person() || form.name.is_local()
    }
}

/// The forms that speak in an article.
fn speakers(seen: &Seen) -> Vec<usize> {
    let speaking = seen.sightings.iter().zip(&seen.forms).filter(|(seen, _)| matches!(seen.usage, Usage::Speaks(_)));
    let mut forms: Vec<usize> = speaking.filter_map(|(_, &form)| form).collect();
    forms.sort_unstable();
    forms.dedup();
    forms
}
