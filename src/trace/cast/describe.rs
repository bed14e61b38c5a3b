//! Writes each entry of the cast from the uses of its forms.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::forms::{Form, Seen};
use super::name::is_acronym;
use super::sightings::Usage;
use crate::findings::{CastMember, NameKind, Passage, Role, TracedArticle, relays};
use crate::text::{Span, fold, one_line};

/// A body goes by its full name unless a short one is in this many times more articles.
const BETTER_KNOWN: usize = 5;

/// An entry while the articles are gone through.
#[derive(Default)]
pub(super) struct Draft<'a> {
    /// Each spelling, with the articles that use it.
    spellings: BTreeMap<&'a str, BTreeSet<usize>>,
    roles: BTreeMap<String, Role>,
    mentions: Vec<Passage>,
    said: Vec<Passage>,
    said_about: Vec<Passage>,
    voices: BTreeSet<&'a str>,
}

/// The entries that an article names, by position.
struct Mentions(Vec<(Span, usize)>);

impl Mentions {
    fn new(seen: &Seen, entry_of: &[Option<usize>]) -> Self {
        let all = seen.sightings.iter().zip(&seen.forms);
        Mentions(all.filter_map(|(sighting, &form)| Some((sighting.span()?, entry_of[form?]?))).collect())
    }

    /// The entries that are named in some spans, each once.
    fn within(&self, spans: &[Span]) -> BTreeSet<usize> {
        let named = spans.iter().flat_map(|span| {
            let first = self.0.partition_point(|(mention, _)| mention.end <= span.start);
            self.0[first..].iter().take_while(|(mention, _)| mention.start < span.end)
        });
        named.map(|&(_, entry)| entry).collect()
    }
}

/// Adds one article's uses of names to the drafts.
pub(super) fn note<'a>(number: usize, seen: &'a Seen, entry_of: &[Option<usize>], drafts: &mut [Draft<'a>]) {
    let traced = seen.traced;
    let mut speakers = vec![None; traced.statements.len()];
    for (sighting, form) in seen.sightings.iter().zip(&seen.forms) {
        let Some(entry) = form.and_then(|form| entry_of[form]) else { continue };
        let draft = &mut drafts[entry];
        draft.spellings.entry(&sighting.written).or_default().insert(number);
        match sighting.usage {
            Usage::Named { span, role } => draft.add_mention(traced, span, role),
            Usage::Speaks(statement) => {
                speakers[statement] = Some(entry);
                draft.add_statement(traced, statement);
            }
            Usage::SpokenFor => {}
        }
    }
    let mentions = Mentions::new(seen, entry_of);
    for (statement, speaker) in traced.statements.iter().zip(speakers) {
        for entry in mentions.within(&statement.content).into_iter().filter(|&entry| Some(entry) != speaker) {
            drafts[entry].said_about.push(passage(traced, statement.extent()));
        }
    }
}

fn passage(traced: &TracedArticle, span: Span) -> Passage {
    Passage::new(&traced.article.id, span)
}

impl<'a> Draft<'a> {
    fn add_mention(&mut self, traced: &TracedArticle, span: Span, role: Option<Span>) {
        self.mentions.push(passage(traced, span));
        if let Some(role) = role {
            let text = one_line(traced.article.text.slice(role));
            let known = self.roles.entry(fold(&text).into_owned()).or_insert(Role { text, passages: Vec::new() });
            known.passages.push(passage(traced, role));
        }
    }

    fn add_statement(&mut self, traced: &'a TracedArticle, index: usize) {
        let statement = &traced.statements[index];
        self.said.push(passage(traced, statement.extent()));
        // An outlet's statement has the voice of the source that it passes on.
        self.voices.extend(statement.voice.as_deref().filter(|_| !relays(statement)));
    }

    /// The entry of these forms, still without an id.
    pub(super) fn finish(self, forms: &[&Form], articles: &[Seen]) -> CastMember {
        let kind = forms[0].name.kind;
        let mut spellings: Vec<(&str, usize)> = self.spellings.iter().map(|(&name, uses)| (name, uses.len())).collect();
        spellings.sort_by_key(|&(name, uses)| (Reverse(uses), !name.contains(char::is_lowercase), Reverse(name.len())));
        let name = spellings.remove(usual_full_name(kind, &spellings)).0.to_owned();
        let mut roles: Vec<Role> = self.roles.into_values().collect();
        roles.sort_by_key(|role| Reverse((role.passages.len(), role.text.len())));
        let mut ids: Vec<String> = forms.iter().map(|form| articles[form.article].traced.article.id.clone()).collect();
        ids.dedup();
        CastMember {
            id: String::new(),
            name,
            kind,
            aliases: spellings.into_iter().map(|(alias, _)| alias.to_owned()).collect(),
            roles,
            articles: ids,
            mentions: self.mentions,
            said: self.said,
            said_about: self.said_about,
            voices: self.voices.into_iter().map(str::to_owned).collect(),
            unheard: Vec::new(),
            maybe_same_as: Vec::new(),
            merged: false,
        }
    }
}

/// The index of the name among some spellings, of which the commonest is first.
fn usual_full_name(kind: NameKind, spellings: &[(&str, usize)]) -> usize {
    let is_full = |name: &str| {
        name.contains(' ') && !is_acronym(name) && super::forms::named(kind, name).is_some_and(|name| !name.is_local())
    };
    let is_known = |uses: usize| kind == NameKind::Person || uses * BETTER_KNOWN > spellings[0].1;
    spellings.iter().position(|&(name, uses)| is_full(name) && is_known(uses)).unwrap_or(0)
}
