//! One id for each first-hand source, across a story's articles.
//!
//! Named sources are joined by name. Unnamed ones are joined only by derivation: a copy, a shared quotation, a credit
//! to the outlet that they spoke to. Nothing ever joins an unnamed source to a named person.

mod chains;
mod groups;
pub(super) mod names;
mod public;
mod ruled;
mod unnamed;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Reporting;
use super::lineage::Lineage;
use super::prose::Prose;
use super::remarks::Remark;
use super::rulings::Rulings;
use crate::annotate::{Naming, Speaker, outlet_key};
use crate::id::content_id;
use crate::text::{ENGLISH, WordList};
pub(crate) use chains::relays;
use groups::Groups;
pub(super) use names::resemble;
pub(crate) use names::{are_one_body, are_one_person, words as name_words};
pub(crate) use ruled::name_key;

/// So many of a voice's articles have a say in its name.
const MOST_VOTES: usize = 50;
/// In code points. A credit that comes later than this after a source is first heard is for something else.
const CREDIT_LAG: usize = 300;

/// A first-hand source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Voice {
    /// Its id.
    pub id: String,
    /// The id of its story.
    pub story: String,
    /// The full name that most articles give it. `None` for an unnamed source.
    pub name: Option<String>,
    /// How an article describes it.
    pub description: Option<String>,
    /// What kind of source it is.
    pub naming: Naming,
    /// Whether its name is withheld.
    pub confidential: bool,
    /// Whom it speaks for, or whose document it is.
    pub speaks_for: Option<String>,
    /// The same for the voices of one party: a person or body with its spokespeople and documents.
    pub party: String,
    /// The outlet that it spoke to, where the articles show one.
    pub via: Option<String>,
    /// The articles that it is heard in.
    pub articles: Vec<String>,
    /// The ids of the voices that a person has confirmed it is not.
    pub apart_from: Vec<String>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

impl Voice {
    /// Its name, or else its description.
    pub fn label(&self) -> &str {
        self.name.as_deref().or(self.description.as_deref()).unwrap_or("an unspecified source")
    }

    /// Whom it speaks for, unless its label says so already.
    pub(crate) fn principal(&self) -> Option<&str> {
        self.speaks_for.as_deref().filter(|principal| !self.label().contains(principal))
    }

    /// Whether nothing but a description says who it is.
    pub(crate) fn is_anonymous(&self) -> bool {
        self.name.is_none() && self.speaks_for.is_none()
    }

    /// Whether one of the two is anonymous, and nobody has told them apart.
    pub(crate) fn could_be(&self, other: &Voice) -> bool {
        (self.is_anonymous() || other.is_anonymous()) && !self.apart_from.contains(&other.id)
    }
}

/// One source as one article has it.
struct Source<'a> {
    article: usize,
    speaker: &'a Speaker,
    /// The outlet that this article says it spoke to.
    via: Option<&'a str>,
}

pub(super) struct Voices {
    pub(super) all: Vec<Voice>,
    /// For each article and statement, the voice at the end of its chain.
    of_statement: Vec<Vec<Option<usize>>>,
    /// For each voice, the first voice of its party: an organisation with its spokespeople and documents.
    party: Vec<usize>,
}

struct Sources<'a> {
    all: Vec<Source<'a>>,
    of_statement: Vec<Vec<usize>>,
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

impl<'a> Sources<'a> {
    fn new(articles: &[Prose<'a>], reporting: &[Reporting]) -> Self {
        let mut sources = Sources { all: Vec::new(), of_statement: Vec::new() };
        for (article, prose) in articles.iter().enumerate() {
            let (statements, first) = (&prose.annotated.statements, sources.all.len());
            let mut by_number: FxHashMap<usize, usize> = FxHashMap::default();
            let mut of_statement = Vec::new();
            for statement in statements {
                let index = *by_number.entry(statement.speaker.number).or_insert(sources.all.len());
                sources.all.extend((index == sources.all.len()).then_some(Source {
                    article,
                    speaker: &statement.speaker,
                    via: None,
                }));
                let outer = statement.within.map(|outer| &statements[outer]);
                let relayed_by = outer
                    .and_then(|outer| outer.speaker.name.as_deref().filter(|_| outer.speaker.naming == Naming::Outlet));
                let via = statement.via.as_deref().or(relayed_by).or(outer.and_then(|outer| outer.via.as_deref()));
                sources.all[index].via = sources.all[index].via.or(via);
                of_statement.push(index);
            }
            // A withheld name is known only to the outlet that did the reporting.
            let only_credit = prose
                .annotated
                .credits
                .first()
                .filter(|first| prose.annotated.credits.iter().all(|credit| credit.outlet == first.outlet));
            let reporter = match reporting[article] {
                Reporting::Own => prose.annotated.article.outlet.as_deref(),
                _ => only_credit.map(|credit| credit.outlet.as_str()),
            };
            for (index, source) in sources.all.iter_mut().enumerate().skip(first) {
                let heard_at = of_statement.iter().position(|&it| it == index).map(|at| statements[at].extent().end);
                let is_credited =
                    only_credit.zip(heard_at).is_some_and(|(credit, end)| credit.span.start < end + CREDIT_LAG);
                if source.speaker.confidential && (reporting[article] == Reporting::Own || is_credited) {
                    source.via = source.via.or(reporter);
                }
            }
            sources.of_statement.push(of_statement);
        }
        sources
    }
}

/// A voice as its first-hand report has it, if that is in the pile.
fn describe(story: &str, articles: &[Prose], lineage: &Lineage, reporting: &[Reporting], members: &[&Source]) -> Voice {
    let mut members = members.to_vec();
    members.sort_by_key(|source| {
        (reporting[source.article] != Reporting::Own, lineage.original[source.article] != source.article)
    });
    let first = members[0];
    // An organisation is not called after its spokesperson.
    let is_body = |speaker: &Speaker| speaker.naming == Naming::Organisation && speaker.name.is_some();
    let has_body = members.iter().any(|source| is_body(source.speaker));
    let principals = members.iter().map(|source| source.speaker).filter(|speaker| !has_body || is_body(speaker));
    let named = principals.clone().filter(|speaker| speaker.name.is_some());
    // One article's epithet ("Slippery Ida Moll") is outvoted by the others.
    let fullest = named.clone().min_by_key(|speaker| {
        let words = speaker.name.as_deref().map_or(0, |name| name.split(' ').count());
        let votes = named.clone().take(MOST_VOTES).filter(|other| other.name == speaker.name).count();
        std::cmp::Reverse((words > 1, votes, words))
    });
    let described = principals.filter(|speaker| fullest.is_none() || speaker.name.is_some());

    let mut outlets: Vec<&str> = members.iter().filter_map(|source| source.via).collect();
    let mut votes: FxHashMap<String, usize> = FxHashMap::default();
    outlets.iter().for_each(|outlet| *votes.entry(outlet_key(outlet)).or_default() += 1);
    outlets.sort_by_cached_key(|outlet| std::cmp::Reverse(votes[&outlet_key(outlet)]));
    let mut heard_in: Vec<String> = members.iter().map(|source| articles[source.article].id().to_owned()).collect();
    heard_in.sort_unstable();
    heard_in.dedup();

    let withheld = members.iter().filter(|source| source.speaker.confidential).count();
    let naming = fullest.unwrap_or(first.speaker).naming;
    Voice {
        id: content_id("v", [articles[first.article].id(), &first.speaker.number.to_string()]),
        story: story.to_owned(),
        name: fullest.and_then(|speaker| speaker.name.clone()),
        description: introduction(described.filter_map(|speaker| speaker.description.as_deref())),
        naming,
        confidential: first.speaker.confidential || 2 * withheld >= members.len(),
        speaks_for: members
            .iter()
            .find_map(|source| source.speaker.speaks_for.clone())
            .filter(|_| naming != Naming::Organisation || fullest.is_none()),
        party: String::new(),
        via: outlets.first().filter(|_| naming != Naming::Outlet).map(|&outlet| outlet.to_owned()),
        articles: heard_in,
        apart_from: Vec::new(),
        confirmed_by: Vec::new(),
    }
}

/// The description that brings a source in ("an inspector") rather than one that points back ("the inspector"),
/// without the capital that it had for opening a sentence.
fn introduction<'a>(descriptions: impl Iterator<Item = &'a str>) -> Option<String> {
    static OPENERS: WordList = WordList::new(ENGLISH, "plain openers");
    let opener = |description: &str| description.split(' ').next().unwrap_or("").to_lowercase();
    let best = descriptions
        .min_by_key(|description| matches!(opener(description).as_str(), "the" | "these" | "those" | "his" | "her"))?;
    let plain = opener(best);
    let rest = best.get(plain.len()..).filter(|_| OPENERS.contains(&plain));
    Some(rest.map_or(best.to_owned(), |rest| plain + rest))
}
