//! Sources joined into voices, under the rules that no evidence overrides.

use petgraph::unionfind::UnionFind;

use super::sources::Source;
use crate::findings::Naming;

pub(super) struct Groups {
    sets: UnionFind<usize>,
    /// For each group's root.
    kinds: Vec<Kind>,
    articles: Vec<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Person,
    Outlet,
    Organisation,
    /// A withheld name. It speaks for no organisation, whatever another article makes of its words.
    Confidential,
    Other,
}

impl Groups {
    pub(super) fn new(sources: &[Source]) -> Self {
        let kind = |source: &Source| match source.speaker.naming {
            Naming::Named => Kind::Person,
            Naming::Outlet => Kind::Outlet,
            Naming::Organisation if source.speaker.name.is_some() => Kind::Organisation,
            _ if source.speaker.confidential => Kind::Confidential,
            _ => Kind::Other,
        };
        let articles = sources.iter().map(|source| vec![source.article]).collect();
        Groups { sets: UnionFind::new(sources.len()), kinds: sources.iter().map(kind).collect(), articles }
    }

    pub(super) fn find(&self, source: usize) -> usize {
        self.sets.find(source)
    }

    /// Joins two sources that have one name.
    pub(super) fn join_by_name(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        if self.kinds[a] == self.kinds[b] {
            self.merge(a, b, self.kinds[a]);
        } else {
            self.join(a, b);
        }
    }

    /// Joins a source without a name to another, or to the organisation that it speaks for.
    pub(super) fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        match (self.kinds[a], self.kinds[b]) {
            (Kind::Other, kind @ (Kind::Other | Kind::Confidential | Kind::Organisation))
            | (kind @ (Kind::Confidential | Kind::Organisation), Kind::Other)
            | (kind @ Kind::Confidential, Kind::Confidential) => self.merge(a, b, kind),
            _ => {}
        }
    }

    /// Joins a named spokesperson to their organisation.
    pub(super) fn join_to_body(&mut self, person: usize, body: usize) {
        let (person, body) = (self.find(person), self.find(body));
        if (self.kinds[person], self.kinds[body]) == (Kind::Person, Kind::Organisation) {
            self.merge(person, body, Kind::Organisation);
        }
    }

    /// Joins a statement or a letter to the person who signed it.
    pub(super) fn join_to_author(&mut self, document: usize, person: usize) {
        let (document, person) = (self.find(document), self.find(person));
        if self.kinds[document] == Kind::Other {
            self.merge(document, person, self.kinds[person]);
        }
    }

    /// The articles in which a source's group is heard.
    pub(super) fn articles(&self, source: usize) -> &[usize] {
        &self.articles[self.find(source)]
    }

    fn merge(&mut self, a: usize, b: usize, kind: Kind) {
        if self.sets.union(a, b) {
            let root = self.find(a);
            let moved = std::mem::take(&mut self.articles[a + b - root]);
            self.articles[root].extend(moved);
            self.kinds[root] = kind;
        }
    }
}
