//! One id for each first-hand source, across a story's articles.
//!
//! Named sources are joined by name. Unnamed ones are joined only by derivation: a copy, a shared quotation, a credit
//! to the outlet that they spoke to. Nothing ever joins an unnamed source to a named person.

mod chains;
mod describe;
mod groups;
pub(super) mod names;
mod public;
mod ruled;
mod sources;
mod unnamed;

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use names::words as name_words;

use super::lineage::Lineage;
use super::prose::Prose;
use super::remarks::Remark;
use super::rulings::Rulings;
use crate::findings::{Naming, Reporting, Voice};
use describe::describe;
use groups::Groups;
use sources::{Source, Sources};

pub(super) struct Voices {
    pub(super) all: Vec<Voice>,
    /// For each article and statement, the voice at the end of its chain.
    of_statement: Vec<Vec<Option<usize>>>,
    /// For each voice, the first voice of its party: an organisation with its spokespeople and documents.
    party: Vec<usize>,
}

impl Voices {
    pub(super) fn trace(
        story: &str,
        articles: &[Prose],
        lineage: &Lineage,
        reporting: &[Reporting],
        remarks: &[Remark],
        rulings: &Rulings,
    ) -> Self {
        let sources = Sources::new(articles, reporting);
        let mut groups = Groups::new(&sources.all);
        names::join(&sources.all, &mut groups);
        unnamed::join(articles, lineage, reporting, remarks, &sources, &mut groups);
        public::join(&sources.all, &mut groups);
        names::join_spokespeople(&sources.all, &mut groups);
        let regrouped = ruled::regroup(rulings, lineage, &sources, &groups);

        let mut members: Vec<Vec<&Source>> = Vec::new();
        let mut voice_of_group: FxHashMap<usize, usize> = FxHashMap::default();
        let mut voice_of = |index: usize| {
            let source = &sources.all[index];
            let voice = (source.speaker.naming != Naming::Unknown)
                .then(|| *voice_of_group.entry(regrouped.group[index]).or_insert(members.len()))?;
            members.resize_with(members.len().max(voice + 1), Vec::new);
            members[voice].push(source);
            Some(voice)
        };
        let own: Vec<Option<usize>> = (0..sources.all.len()).map(&mut voice_of).collect();
        let all: Vec<Voice> =
            members.iter().map(|members| describe(story, articles, lineage, reporting, members)).collect();
        let of_statement = articles.iter().zip(&sources.of_statement).map(|(prose, sources)| {
            chains::within(&prose.annotated.statements, sources.iter().map(|&source| own[source]).collect())
        });
        let mut of_statement: chains::Ends = of_statement.collect();
        chains::across(articles, lineage, remarks, &all, &mut of_statement);
        let mut party = names::parties(&all);
        chains::share_parties(articles, lineage, &all, &of_statement, &mut party);
        let mut voices = Voices { party, of_statement, all };
        regrouped.apart.iter().filter_map(|&(a, b)| own[a].zip(own[b])).for_each(|(a, b)| voices.keep_apart(a, b));
        voices
    }

    /// Notes that two voices are separate sources, though one may speak for the other.
    fn keep_apart(&mut self, a: usize, b: usize) {
        if a == b || self.all[a].apart_from.contains(&self.all[b].id) {
            return;
        }
        for (this, other) in [(a, b), (b, a)] {
            let id = self.all[other].id.clone();
            self.all[this].apart_from.push(id);
        }
        if self.party[a] == self.party[b] {
            let leaves = if self.party[a] == a { b } else { a };
            self.party[leaves] = leaves;
        }
    }

    /// Without the outlets whose every statement was followed to a source behind them.
    pub(super) fn into_heard(mut self) -> Vec<Voice> {
        for (voice, &first) in self.party.iter().enumerate() {
            self.all[voice].party = self.all[first].id.clone();
        }
        let heard: FxHashSet<usize> = self.of_statement.into_iter().flatten().flatten().collect();
        self.all.into_iter().enumerate().filter_map(|(index, voice)| heard.contains(&index).then_some(voice)).collect()
    }

    pub(super) fn of(&self, article: usize, statement: usize) -> Option<usize> {
        self.of_statement[article][statement]
    }
}
