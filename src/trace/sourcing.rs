//! What kinds of source articles rest on, and whom they quote most.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::rates::{Rates, Tally};
use crate::annotate::outlet_key;
use crate::findings::{Brief, CastMember, Naming, Statement, TracedArticle, month_of};

/// What a row of the sourcing table covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SourcingBy {
    /// One article.
    Article,
    /// An outlet's articles.
    Outlet,
    /// The articles published in one month.
    Month,
}

/// The sourcing of some articles.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sourcing {
    /// The article's id, the outlet, or the month as in `2024-05`. `None` for articles whose outlet or month is unknown.
    pub group: Option<String>,
    /// Counted over all of its articles.
    pub with_copies: SourceMix,
    /// Counted over those that are not copies of another in the pile.
    pub without_copies: SourceMix,
}

/// Statements by their kind of source. Each statement is of exactly one kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SourceMix {
    /// The articles that are counted.
    pub articles: Vec<String>,
    /// The articles that are not in English, and so are in none of these counts.
    pub not_analysed: Vec<String>,
    /// The number of their statements.
    pub statements: usize,
    /// How many of those are of each kind. Every kind is present.
    pub kinds: BTreeMap<SourceKind, usize>,
    /// The named speakers, the most quoted first.
    pub speakers: Vec<Quoted>,
    /// `None` if no article is counted.
    pub rates: Option<Rates>,
}

/// The kinds of source that the table tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SourceKind {
    /// A person with a name.
    Named,
    /// A company, government or other body.
    Organisation,
    /// People known only by description, such as a spokesperson or a bystander.
    Unnamed,
    /// People whose names are withheld.
    Confidential,
    /// A report, filing, recording or the like.
    Documentary,
    /// Another news outlet.
    Outlet,
    /// The text does not show who.
    Unclear,
}

/// How often someone in the cast is heard.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Quoted {
    /// The id of the cast's entry.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The number of its statements.
    pub statements: usize,
}

impl SourceKind {
    /// Every kind, in the order of the table's columns.
    pub const ALL: &[SourceKind] = &[
        SourceKind::Named,
        SourceKind::Organisation,
        SourceKind::Unnamed,
        SourceKind::Confidential,
        SourceKind::Documentary,
        SourceKind::Outlet,
        SourceKind::Unclear,
    ];

    /// The kind that a statement is counted under.
    pub fn of(statement: &Statement) -> Self {
        match statement.speaker.naming {
            Naming::Named => SourceKind::Named,
            Naming::Document => SourceKind::Documentary,
            _ if statement.speaker.confidential => SourceKind::Confidential,
            Naming::Organisation => SourceKind::Organisation,
            Naming::Unnamed => SourceKind::Unnamed,
            Naming::Outlet => SourceKind::Outlet,
            Naming::Unknown => SourceKind::Unclear,
        }
    }

    /// Its name, as in the JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            SourceKind::Named => "named",
            SourceKind::Organisation => "organisation",
            SourceKind::Unnamed => "unnamed",
            SourceKind::Confidential => "confidential",
            SourceKind::Documentary => "documentary",
            SourceKind::Outlet => "outlet",
            SourceKind::Unclear => "unclear",
        }
    }
}

impl SourceMix {
    pub(crate) fn is_empty(&self) -> bool {
        self.articles.is_empty() && self.not_analysed.is_empty()
    }

    /// The number of its statements, which is not known if none of its articles was analysed.
    pub(crate) fn known_statements(&self) -> Option<usize> {
        (!self.articles.is_empty()).then_some(self.statements)
    }

    /// The number of statements of one kind.
    pub fn count(&self, kind: SourceKind) -> usize {
        self.kinds.get(&kind).copied().unwrap_or(0)
    }
}

impl Brief {
    /// The sourcing table, in the order of its groups' names with the unknown last. Duplicates are left out.
    pub fn sourcing(&self, by: SourcingBy) -> Vec<Sourcing> {
        self.sourcing_in(&|traced| by.group(traced), if by == SourcingBy::Outlet { outlet_key } else { str::to_owned })
    }

    /// The same, by one of the user's own [columns](crate::Article::columns).
    pub fn sourcing_by_column(&self, name: &str) -> Vec<Sourcing> {
        self.sourcing_in(&|traced| traced.article.columns.get(name).cloned(), str::to_owned)
    }

    fn sourcing_in(&self, group: &dyn Fn(&TracedArticle) -> Option<String>, key: fn(&str) -> String) -> Vec<Sourcing> {
        let mut speakers: Speakers = FxHashMap::default();
        for member in &self.cast {
            member.said.iter().for_each(|passage| speakers.entry(&passage.article).or_default().push(member));
        }
        let mut groups: BTreeMap<(bool, Option<String>), Vec<&TracedArticle>> = BTreeMap::new();
        for traced in self.counted_articles() {
            let key = group(traced).as_deref().map(key);
            groups.entry((key.is_none(), key)).or_default().push(traced);
        }
        let row = |articles: Vec<&TracedArticle>| Sourcing {
            group: group(articles[0]),
            with_copies: mix(articles.iter().copied(), &speakers),
            without_copies: mix(articles.iter().copied().filter(|traced| traced.copy_of.is_none()), &speakers),
        };
        groups.into_values().map(row).collect()
    }
}

/// For each article, the speaker of each statement that has one in the cast.
type Speakers<'a> = FxHashMap<&'a str, Vec<&'a CastMember>>;

impl SourcingBy {
    fn group(self, traced: &TracedArticle) -> Option<String> {
        match self {
            SourcingBy::Article => Some(traced.article.id.clone()),
            SourcingBy::Outlet => traced.article.outlet.clone(),
            SourcingBy::Month => month_of(traced.article.date.as_deref()?),
        }
    }
}

fn mix<'a>(articles: impl Iterator<Item = &'a TracedArticle>, speakers: &Speakers) -> SourceMix {
    let mut mix = SourceMix { kinds: SourceKind::ALL.iter().map(|&kind| (kind, 0)).collect(), ..SourceMix::default() };
    let mut heard: BTreeMap<(&String, &String), usize> = BTreeMap::new();
    let mut tallies = Vec::new();
    for traced in articles {
        if !traced.is_analysed() {
            mix.not_analysed.push(traced.article.id.clone());
            continue;
        }
        mix.articles.push(traced.article.id.clone());
        tallies.push(Tally::of(traced));
        mix.statements += traced.statements.len();
        for statement in &traced.statements {
            *mix.kinds.entry(SourceKind::of(statement)).or_default() += 1;
        }
        for member in speakers.get(traced.article.id.as_str()).into_iter().flatten() {
            *heard.entry((&member.name, &member.id)).or_default() += 1;
        }
    }
    let quoted =
        heard.into_iter().map(|((name, id), statements)| Quoted { id: id.clone(), name: name.clone(), statements });
    mix.rates = Rates::of(&tallies);
    mix.speakers = quoted.collect();
    mix.speakers.sort_by_key(|quoted| Reverse(quoted.statements));
    mix
}
