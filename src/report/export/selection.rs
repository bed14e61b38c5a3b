//! Which rows of a brief to export.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::findings::{Brief, CastMember, Claim, Event, Passage};
use crate::text::Span;

/// A part of a brief. The table of the things that are named holds just those. Every other table holds the rows that
/// touch their passages.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Selection {
    /// Everything.
    #[default]
    All,
    /// The articles with these ids.
    Articles(BTreeSet<String>),
    /// The claims with these ids.
    Claims(BTreeSet<String>),
    /// The events with these ids.
    Events(BTreeSet<String>),
    /// The members of the cast with these ids.
    Cast(BTreeSet<String>),
    /// These passages, with all that overlaps them.
    Passages(Vec<Passage>),
    /// The statements with these articles' ids and [numbers](crate::TracedStatement::number), such as a search's.
    Statements(BTreeSet<(String, usize)>),
    /// Everything, and in the table of articles the duplicates too.
    WithDuplicates,
}

impl Selection {
    /// The selected spans of each article. `None` where all are selected.
    pub(super) fn spans<'a>(&'a self, brief: &'a Brief) -> Option<FxHashMap<&'a str, Vec<Span>>> {
        let passages: Vec<&Passage> = match self {
            Selection::All | Selection::WithDuplicates => return None,
            Selection::Statements(statements) => {
                let mut spans: FxHashMap<&str, Vec<Span>> = FxHashMap::default();
                for (id, number) in statements {
                    let statement = brief.article(id).and_then(|traced| traced.statement(*number));
                    spans.entry(id).or_default().extend(statement.map(|statement| statement.extent()));
                }
                return Some(spans);
            }
            Selection::Articles(ids) => {
                return Some(ids.iter().map(|id| (id.as_str(), vec![Span { start: 0, end: usize::MAX }])).collect());
            }
            Selection::Claims(ids) => {
                brief.claims.iter().filter(|it| ids.contains(&it.id)).flat_map(of_claim).collect()
            }
            Selection::Events(ids) => {
                brief.timeline.iter().filter(|it| ids.contains(&it.id)).flat_map(of_event).collect()
            }
            Selection::Cast(ids) => brief.cast.iter().filter(|it| ids.contains(&it.id)).flat_map(of_member).collect(),
            Selection::Passages(passages) => passages.iter().collect(),
        };
        let mut spans: FxHashMap<&str, Vec<Span>> = FxHashMap::default();
        passages.into_iter().for_each(|passage| spans.entry(&passage.article).or_default().push(passage.span));
        Some(spans)
    }
}

pub(super) fn of_claim(claim: &Claim) -> impl Iterator<Item = &Passage> {
    claim.passages().chain([&claim.wording])
}

pub(super) fn of_event(event: &Event) -> impl Iterator<Item = &Passage> {
    event.accounts.iter().map(|account| &account.passage)
}

pub(super) fn of_member(member: &CastMember) -> impl Iterator<Item = &Passage> {
    member.said.iter().chain(&member.mentions)
}
