//! Parts people who have one name and nothing else in common.
//!
//! Two stories' bearers of a name are two people if each story describes its own, and neither the descriptions nor
//! the articles share a word or a name. A surname alone needs no description for that.

use std::collections::BTreeMap;

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::forms::{Form, Seen};
use super::sightings::Usage;
use crate::text::Bag;
use crate::trace::prose::spelling;

/// An article's surroundings are its first so many names.
const MOST_NAMES: usize = 200;

/// What stands around each form.
pub(super) struct Surroundings<'a> {
    articles: &'a [Seen<'a>],
    forms: &'a [Form],
    /// For each article, its names and the form of each.
    names: Vec<Vec<(u64, Option<usize>)>>,
    /// For each form, the terms of its descriptions.
    roles: Vec<Vec<u64>>,
}

impl<'a> Surroundings<'a> {
    pub(super) fn new(articles: &'a [Seen<'a>], forms: &'a [Form]) -> Self {
        let mut roles = vec![Vec::new(); forms.len()];
        let mut names = Vec::new();
        for seen in articles {
            let sightings = || seen.sightings.iter().zip(seen.forms.iter().copied());
            for (sighting, form) in sightings() {
                if let (Usage::Named { role: Some(role), .. }, Some(form)) = (sighting.usage, form) {
                    let words = Bag::of(seen.traced.article.text.slice(role));
                    roles[form].extend(words.terms().iter().map(|term| term.key));
                }
            }
            let mut known = FxHashSet::default();
            let all = sightings().map(|(sighting, form)| (spelling(&sighting.written), form));
            names.push(all.filter(|&(name, _)| known.insert(name)).take(MOST_NAMES).collect());
        }
        Surroundings { articles, forms, names, roles }
    }

    /// A person's forms, as the forms of one person or several. Both are in order.
    pub(super) fn part(&self, group: Vec<usize>) -> Vec<Vec<usize>> {
        let mut stories: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for &form in &group {
            stories.entry(&self.articles[self.forms[form].article].traced.story).or_default().push(form);
        }
        if stories.len() == 1 {
            return vec![group];
        }
        let stories: Vec<Vec<usize>> = stories.into_values().collect();
        let mut sets = UnionFind::new(stories.len());
        let mut first_with: FxHashMap<u64, usize> = FxHashMap::default();
        for (story, own) in stories.iter().enumerate() {
            for mark in own.iter().flat_map(|&form| self.marks(form, &group)) {
                sets.union(*first_with.entry(mark).or_insert(story), story);
            }
        }
        let mut parts: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        stories.into_iter().enumerate().for_each(|(story, own)| parts.entry(sets.find(story)).or_default().extend(own));

        let is_surname = group.iter().all(|&form| self.forms[form].name.is_one_word_person());
        let stands_apart = |part: &Vec<usize>| is_surname || part.iter().any(|&form| !self.roles[form].is_empty());
        let (mut people, undescribed): (Vec<_>, Vec<_>) = parts.into_values().partition(stands_apart);
        let Some(best_known) = people.iter_mut().max_by_key(|part| part.len()) else { return vec![group] };
        best_known.extend(undescribed.concat());
        people.iter_mut().for_each(|part| part.sort_unstable());
        people
    }

    /// The words of a form's descriptions, and the names in its article that are not the group's own.
    fn marks(&self, form: usize, group: &[usize]) -> impl Iterator<Item = u64> {
        let names = self.names[self.forms[form].article].iter();
        let others = names.filter(|(_, form)| form.is_none_or(|form| group.binary_search(&form).is_err()));
        others.map(|&(name, _)| name).chain(self.roles[form].iter().copied())
    }
}
