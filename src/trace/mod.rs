//! Annotated articles to a brief. Pure: the same articles give the same brief, in any order and on any machine.

mod brief;
mod claims;
mod drift;
mod duplicates;
mod lineage;
mod prose;
mod rarity;
mod remarks;
mod reporting;
mod stories;
mod story;
mod voices;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub use brief::{Brief, Passage, Reporting, Story, TracedArticle, TracedStatement};
pub use claims::{Claim, Position, Stance, Standing};
pub use drift::{Drift, DriftKind};
pub use lineage::{Evidence, Link, LinkKind, MissingReport};
pub use voices::Voice;

use crate::annotate::Annotated;
use duplicates::Entry;
use story::{Placement, TracedStory};

/// Sorts articles into stories, and traces each story's claims to their origins.
pub fn brief(articles: impl IntoIterator<Item = Annotated>) -> Brief {
    let entries = duplicates::mark(articles.into_iter().collect());
    let counted: Vec<&Annotated> =
        entries.iter().filter(|entry| entry.duplicate_of.is_none()).map(|entry| &entry.annotated).collect();
    let groups = stories::group(&counted.iter().map(|annotated| &annotated.article).collect::<Vec<_>>());
    let mut traced: Vec<TracedStory> = groups
        .par_iter()
        .with_max_len(1)
        .map(|group| story::trace(group.iter().map(|&index| counted[index]).collect()))
        .collect();
    traced.sort_by_key(|traced| std::cmp::Reverse(traced.story.articles.len()));

    let mut brief = Brief::default();
    let mut placements: FxHashMap<String, Placement> = FxHashMap::default();
    for traced in traced {
        placements.extend(traced.story.articles.iter().cloned().zip(traced.placements));
        brief.stories.push(traced.story);
        brief.links.extend(traced.links);
        brief.missing.extend(traced.missing);
        brief.voices.extend(traced.voices);
        brief.claims.extend(traced.claims);
        brief.drift.extend(traced.drift);
    }
    brief.links.extend(entries.iter().filter_map(Entry::possible_copy));
    brief.articles = entries.into_iter().map(|entry| place(entry, &placements)).collect();
    brief
}

fn place(entry: Entry, placements: &FxHashMap<String, Placement>) -> TracedArticle {
    let placement = &placements[entry.duplicate_of.as_ref().unwrap_or(&entry.annotated.article.id)];
    let text = entry.annotated.article.text.clone();
    let annotated = entry.annotated.map_statements(|index, statement| {
        let own = placement.statements.get(index).filter(|_| entry.duplicate_of.is_none());
        let same_words =
            || placement.statements.iter().find(|placed| placed.words == remarks::words_key(&text, &statement));
        let placed = own.or_else(same_words).cloned().unwrap_or_default();
        TracedStatement { statement, claim: placed.claim, stance: placed.stance, voice: placed.voice }
    });
    TracedArticle {
        annotated,
        given_id: entry.given_id,
        story: placement.story.clone(),
        reporting: placement.reporting,
        duplicate_of: entry.duplicate_of,
        copy_of: placement.copy_of.clone(),
    }
}
