//! Forms joined into entries, under the rules that no evidence overrides.

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use super::fit::clash;
use super::forms::Form;
use super::name::Name;
use crate::findings::NameKind;

pub(super) struct Groups<'a> {
    sets: UnionFind<usize>,
    /// For each group's root, those of its names that can keep it from another group.
    telling: Vec<Vec<&'a Form>>,
    /// For each identity, those that the user has ruled apart from it.
    apart: FxHashMap<&'a str, FxHashSet<&'a str>>,
}

impl<'a> Groups<'a> {
    pub(super) fn new(forms: &'a [Form], ruled_apart: impl Iterator<Item = [&'a str; 2]>) -> Self {
        let mut apart: FxHashMap<&str, FxHashSet<&str>> = FxHashMap::default();
        for [a, b] in ruled_apart.filter(|[a, b]| a != b) {
            apart.entry(a).or_default().insert(b);
            apart.entry(b).or_default().insert(a);
        }
        let can_clash = |name: &Name| name.country.is_some() || (name.kind == NameKind::Person && name.words.len() > 2);
        let is_telling = |form: &&Form| can_clash(&form.name) || apart.contains_key(form.identity.as_str());
        let telling = forms.iter().map(|form| Some(form).into_iter().filter(is_telling).collect()).collect();
        Groups { sets: UnionFind::new(forms.len()), telling, apart }
    }

    pub(super) fn find(&self, form: usize) -> usize {
        self.sets.find(form)
    }

    /// Whether two forms' groups hold names that clash or were ruled apart.
    pub(super) fn are_kept_apart(&self, a: usize, b: usize) -> bool {
        self.any_pair(a, b, |a, b| clash(&a.name, &b.name) || self.are_ruled_apart(a, b))
    }

    /// Joins two forms on the texts' evidence, unless they are kept apart. Says whether they are now one.
    pub(super) fn join(&mut self, a: usize, b: usize) -> bool {
        if self.find(a) != self.find(b) && !self.are_kept_apart(a, b) {
            self.merge(a, b);
        }
        self.find(a) == self.find(b)
    }

    /// Joins two forms on the user's word, which only another ruling can stop.
    pub(super) fn join_as_ruled(&mut self, a: usize, b: usize) {
        if !self.any_pair(a, b, |a, b| self.are_ruled_apart(a, b)) {
            self.merge(a, b);
        }
    }

    fn are_ruled_apart(&self, a: &Form, b: &Form) -> bool {
        self.apart.get(a.identity.as_str()).is_some_and(|others| others.contains(b.identity.as_str()))
    }

    fn any_pair(&self, a: usize, b: usize, holds: impl Fn(&Form, &Form) -> bool) -> bool {
        self.telling[self.find(a)].iter().any(|a| self.telling[self.find(b)].iter().any(|b| holds(a, b)))
    }

    fn merge(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        if self.sets.union(a, b) {
            let root = self.find(a);
            for form in std::mem::take(&mut self.telling[a + b - root]) {
                if self.telling[root].iter().all(|known| known.identity != form.identity) {
                    self.telling[root].push(form);
                }
            }
        }
    }
}
