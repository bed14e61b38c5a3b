//! Voices as a person has merged and split them. No rule of [`Groups`] holds against that.

use rustc_hash::FxHashSet;

use super::groups::Groups;
use super::sources::Sources;
use crate::findings::{Anchor, Correction};
use crate::text::name_key;
use crate::trace::lineage::Lineage;
use crate::trace::rulings::{Rulings, StatementAt};

/// The sources in groups, and the pairs of sources that are confirmed to be separate.
pub(super) struct Regrouped {
    /// For each source, a number that its group shares.
    pub(super) group: Vec<usize>,
    pub(super) apart: Vec<(usize, usize)>,
}

struct Regrouping<'a> {
    sources: &'a Sources<'a>,
    lineage: &'a Lineage,
    so_far: Regrouped,
    /// The names that are ruled to be one, in sets.
    namesakes: Vec<FxHashSet<String>>,
}

pub(super) fn regroup(rulings: &Rulings, lineage: &Lineage, sources: &Sources, groups: &Groups) -> Regrouped {
    let group = (0..sources.all.len()).map(|source| groups.find(source)).collect();
    let so_far = Regrouped { group, apart: Vec::new() };
    let mut regrouping = Regrouping { sources, lineage, so_far, namesakes: Vec::new() };
    (0..rulings.corrections.len()).for_each(|turn| regrouping.apply(rulings, turn));
    regrouping.so_far
}

impl Regrouping<'_> {
    fn apply(&mut self, rulings: &Rulings, turn: usize) {
        let sources = self.sources;
        let sources_of = |statements: Vec<StatementAt>| -> Vec<usize> {
            let void = rulings.reattributed_after(turn);
            let standing = statements.into_iter().filter(|statement| !void.contains(statement));
            standing.map(|(article, index)| sources.of_statement[article][index]).collect()
        };
        let at = |anchor: &Anchor| sources_of(rulings.places(anchor).filter_map(|at| rulings.statement(at)).collect());
        let moved = || sources_of(rulings.moved_in(turn).collect());
        let correction = rulings.corrections[turn];
        match correction {
            Correction::MergeVoices { voices } => {
                self.merge(&voices.iter().filter_map(|voice| at(voice).first().copied()).collect::<Vec<_>>());
            }
            Correction::SplitVoice { from, .. } => self.split(&moved(), &at(from), turn),
            Correction::MergePeople { names } => self.merge_people(names.each_ref().map(|name| name_key(name))),
            Correction::SplitPeople { names } => self.split_people(names.each_ref().map(|name| name_key(name)), turn),
            _ => {
                let voice = correction.speaker().and_then(|speaker| speaker.voice.as_ref());
                if let Some(group) = voice.and_then(|voice| Some(self.so_far.group[*at(voice).first()?])) {
                    moved().into_iter().for_each(|source| self.so_far.group[source] = group);
                }
            }
        }
    }

    fn merge(&mut self, sources: &[usize]) {
        let Regrouped { group, apart } = &mut self.so_far;
        let merged: FxHashSet<usize> = sources.iter().map(|&source| group[source]).collect();
        let Some(kept) = sources.first().map(|&source| group[source]) else { return };
        group.iter_mut().filter(|group| merged.contains(group)).for_each(|group| *group = kept);
        apart.retain(|&(a, b)| group[a] != group[b]);
    }

    fn split(&mut self, leaving: &[usize], staying: &[usize], turn: usize) {
        let Some(&stays) = staying.first() else { return };
        let leaving: Vec<usize> = leaving.iter().copied().filter(|source| !staying.contains(source)).collect();
        self.so_far.apart.extend(leaving.first().map(|&leaves| (leaves, stays)));

        let group = &self.so_far.group;
        let members = (0..group.len()).filter(|&source| group[source] == group[stays]);
        let (mut leaving, mut rest): (Vec<usize>, Vec<usize>) = members.partition(|source| leaving.contains(source));
        while let Some(at) = self.next_follower(&leaving, &rest, staying) {
            leaving.push(rest.remove(at));
        }
        let unused = group.len() + turn;
        leaving.into_iter().for_each(|source| self.so_far.group[source] = unused);
    }

    /// A source among the rest whose article has it only from those that leave.
    fn next_follower(&self, leaving: &[usize], rest: &[usize], staying: &[usize]) -> Option<usize> {
        let article = |source: &usize| self.sources.all[*source].article;
        let texts = |sources: &[usize]| -> FxHashSet<usize> {
            sources.iter().map(|source| self.lineage.original[article(source)]).collect()
        };
        let (gone, left) = (texts(leaving), texts(rest));
        rest.iter().position(|source| {
            let own = self.lineage.original[article(source)];
            let taken_from = || self.lineage.sources_of(own).map(|other| self.lineage.original[other]);
            !staying.contains(source)
                && taken_from().any(|text| gone.contains(&text))
                && !taken_from().any(|text| text != own && left.contains(&text))
        })
    }

    fn merge_people(&mut self, names: [String; 2]) {
        let known = self.namesakes.extract_if(.., |set| names.iter().any(|name| set.contains(name)));
        let mut joined: FxHashSet<String> = known.flatten().collect();
        joined.extend(names);
        self.merge(&self.bearers(|name| joined.contains(name)));
        self.namesakes.push(joined);
    }

    fn split_people(&mut self, [stays, leaves]: [String; 2], turn: usize) {
        self.namesakes.iter_mut().filter(|set| set.contains(&stays)).for_each(|set| _ = set.remove(&leaves));
        self.split(&self.bearers(|name| *name == leaves), &self.bearers(|name| *name == stays), turn);
    }

    fn bearers(&self, is_wanted: impl Fn(&String) -> bool) -> Vec<usize> {
        let bears = |&source: &usize| {
            self.sources.all[source].speaker.name.as_deref().is_some_and(|name| is_wanted(&name_key(name)))
        };
        (0..self.sources.all.len()).filter(bears).collect()
    }
}
