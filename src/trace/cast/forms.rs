//! The distinct names of each article. These are what is joined into the cast's entries.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::name::{Name, acronyms, country, is_acronym};
use super::sightings::{self, Sighting};
use crate::findings::{NameKind, TracedArticle};
use crate::text::fold;
use crate::trace::voices::names::words;

/// One name as one article uses it.
pub(super) struct Form {
    pub(super) article: usize,
    spelling: Arc<Spelling>,
}

/// What follows from how a name is written. All the articles that write it so share one.
pub(super) struct Spelling {
    pub(super) name: Name,
    /// The same for forms whose names are one wherever they stand.
    pub(super) identity: String,
    pub(super) is_acronym: bool,
    /// The acronyms that it can have.
    pub(super) acronyms: Vec<String>,
}

impl Deref for Form {
    type Target = Spelling;

    fn deref(&self) -> &Spelling {
        &self.spelling
    }
}

#[derive(Default)]
struct Spellings<'a>(Mutex<FxHashMap<(NameKind, &'a str), Arc<Spelling>>>);

impl<'a> Spellings<'a> {
    fn of(&self, kind: NameKind, written: &'a str) -> Option<Arc<Spelling>> {
        let known = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(spelling) = known().get(&(kind, written)) {
            return Some(spelling.clone());
        }
        let (name, is_body) = (named(kind, written)?, kind == NameKind::Organisation);
        let acronyms = if is_body { acronyms(written) } else { Vec::new() };
        let spelling =
            Spelling { identity: name.identity(), name, is_acronym: is_body && is_acronym(written), acronyms };
        Some(known().entry((kind, written)).or_insert(Arc::new(spelling)).clone())
    }
}

/// An article's sightings, and the form of each. A place has none.
pub(super) struct Seen<'a> {
    pub(super) traced: &'a TracedArticle,
    pub(super) sightings: Vec<Sighting>,
    pub(super) forms: Vec<Option<usize>>,
}

/// For each folded name, the number of articles that take it for a person, an organisation and a place.
type Votes = FxHashMap<String, [usize; 3]>;

const KINDS: [NameKind; 3] = [NameKind::Person, NameKind::Organisation, NameKind::Place];

/// The forms are in the order of their articles.
pub(super) fn find<'a>(articles: &[&'a TracedArticle]) -> (Vec<Seen<'a>>, Vec<Form>) {
    let sightings: Vec<Vec<Sighting>> = articles.par_iter().map(|traced| sightings::of(traced)).collect();
    let own: Vec<_> = {
        let (votes, spellings) = (votes(&sightings), Spellings::default());
        sightings.par_iter().enumerate().map(|(article, seen)| of_article(article, seen, &votes, &spellings)).collect()
    };

    let (mut seen, mut all) = (Vec::new(), Vec::new());
    for ((&traced, sightings), (forms, of_sighting)) in articles.iter().zip(sightings).zip(own) {
        let forms_before = all.len();
        all.extend(forms);
        let forms = of_sighting.into_iter().map(|form| form.map(|form| forms_before + form)).collect();
        seen.push(Seen { traced, sightings, forms });
    }
    (seen, all)
}

fn votes(articles: &[Vec<Sighting>]) -> Votes {
    let mut votes = Votes::default();
    for sightings in articles {
        let mut own: Vec<_> = sightings.iter().filter_map(|seen| Some((fold(&seen.written), seen.kind?))).collect();
        own.sort_unstable();
        own.dedup();
        for (name, kind) in own {
            votes.entry(name.into_owned()).or_default()[kind as usize] += 1;
        }
    }
    votes
}

fn of_article<'a>(
    article: usize,
    sightings: &'a [Sighting],
    votes: &Votes,
    spellings: &Spellings<'a>,
) -> (Vec<Form>, Vec<Option<usize>>) {
    let people = sightings.iter().filter(|seen| seen.written.contains(' ') && voted(seen, votes) == NameKind::Person);
    let surnames: rustc_hash::FxHashSet<&str> = people.filter_map(|seen| seen.written.rsplit(' ').next()).collect();

    let mut forms: Vec<Form> = Vec::new();
    let mut by_name: FxHashMap<Name, usize> = FxHashMap::default();
    let mut by_writing: FxHashMap<&str, Option<usize>> = FxHashMap::default();
    let mut form_of = |sighting: &'a Sighting| {
        let written = sighting.written.as_str();
        let kind = if surnames.contains(written) { NameKind::Person } else { voted(sighting, votes) };
        let spelling = spellings.of(kind, written)?;
        Some(*by_name.entry(spelling.name.clone()).or_insert_with(|| {
            forms.push(Form { article, spelling });
            forms.len() - 1
        }))
    };
    let of_sighting = sightings.iter().map(|seen| *by_writing.entry(&seen.written).or_insert_with(|| form_of(seen)));
    let of_sighting = of_sighting.collect();
    (forms, of_sighting)
}

/// The name of a person or an organisation. A country and its people ("Iranians") are neither.
pub(super) fn named(kind: NameKind, written: &str) -> Option<Name> {
    let is_nation = || [written, written.trim_end_matches('s')].iter().any(|name| country(&words(name)).is_some());
    match kind {
        NameKind::Place => None,
        NameKind::Organisation if is_nation() => None,
        _ => Name::new(kind, written).filter(|name| kind != NameKind::Person || name.words.len() <= MOST_NAMES),
    }
}

/// A person with more names than this is several people run together.
const MOST_NAMES: usize = 6;

/// The kind that most articles give a name. The tagger sees one passage at a time, and the pile knows better.
fn voted(sighting: &Sighting, votes: &Votes) -> NameKind {
    let Some(votes) = votes.get(&*fold(&sighting.written)) else { return NameKind::Organisation };
    KINDS.into_iter().rev().max_by_key(|&kind| votes[kind as usize]).unwrap_or(NameKind::Place)
}
