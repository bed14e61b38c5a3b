//! Annotated articles to a brief without claims. Pure: the same articles give the same brief on any machine, and their
//! order only settles which of two versions with one date is the later.

mod amendments;
mod cache;
pub(crate) mod cast;
mod drift;
mod duplicates;
mod lexicon;
mod lineage;
mod placement;
pub(crate) mod prose;
mod rates;
mod remarks;
mod reporting;
mod rulings;
mod sharing;
mod sourcing;
mod stories;
mod story;
pub(crate) mod timeline;
mod title;
pub(crate) mod versions;
mod voices;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

pub(crate) use cache::StoryCache;
pub(crate) use drift::is_house_style;
pub(crate) use rates::Tally;
pub use rates::{Estimate, Rates};
pub(crate) use remarks::{is_attributed, is_doubtful};
pub use sourcing::{Quoted, SourceKind, SourceMix, Sourcing, SourcingBy};
pub use stories::key_terms;
pub(crate) use voices::name_words;
pub(crate) use voices::names::{are_one_body, are_one_person};

use crate::findings::{Annotated, Brief, Correction, CorrectionRecord, Locations};
use duplicates::Entry;
use placement::{Placement, place};
use rulings::{Rulings, pile, report_outcomes};
use story::TracedStory;

/// Applies the corrections that are not undone, in the order given, and traces only the stories that the cache lacks.
pub(crate) fn trace(
    articles: impl IntoIterator<Item = Annotated>,
    records: &[CorrectionRecord],
    cache: Option<&mut dyn StoryCache>,
) -> Brief {
    let records: Vec<&CorrectionRecord> = records.iter().filter(|record| record.undone_at.is_none()).collect();
    let corrections: Vec<&Correction> = records.iter().map(|record| &record.correction).collect();
    let (entries, locations) = pile::entries(articles.into_iter().collect(), &corrections);
    let traced = cache::trace_all(sort_into_stories(&entries, &corrections, &locations, false), cache);
    let mut brief = assemble(entries, traced);
    brief.cast = cast::gather(&brief, &corrections);
    report_outcomes(&mut brief, &records, &locations);
    cast::spread_merged_names(&mut brief);
    brief
}

/// [`trace`] without corrections. `None` if it does not go on.
pub(crate) fn trace_while(
    articles: impl IntoIterator<Item = Annotated>,
    is_mixed: bool,
    goes_on: &(dyn Fn() -> bool + Sync),
) -> Option<Brief> {
    let (entries, locations) = pile::entries(articles.into_iter().collect(), &[]);
    let stories = sort_into_stories(&entries, &[], &locations, is_mixed);
    let traced = stories.into_par_iter().with_max_len(1).map(|story| goes_on().then(|| story::trace(story)));
    let traced = traced.collect::<Option<_>>()?;
    let mut brief = assemble(entries, traced);
    brief.cast = cast::gather(&brief, &[]);
    Some(brief)
}

fn sort_into_stories<'a>(
    entries: &'a [Entry],
    corrections: &[&'a Correction],
    locations: &'a Locations<'a>,
    is_mixed: bool,
) -> Vec<Rulings<'a>> {
    let counted: Vec<&Annotated> =
        entries.iter().filter(|entry| entry.duplicate_of.is_none()).map(|entry| &entry.annotated).collect();
    let groups = stories::group(&counted.iter().map(|annotated| &annotated.article).collect::<Vec<_>>(), is_mixed);
    let groups = pile::join_stories(groups, &counted, corrections, locations);
    let articles = |group: Vec<usize>| group.into_iter().map(|index| counted[index]).collect();
    groups.into_iter().map(|group| Rulings::new(articles(group), corrections, locations)).collect()
}

fn assemble(entries: Vec<Entry>, mut traced: Vec<TracedStory>) -> Brief {
    traced.sort_by_key(|traced| std::cmp::Reverse(traced.story.articles.len()));

    let mut brief = Brief::default();
    let mut placements: FxHashMap<String, Placement> = FxHashMap::default();
    for traced in traced {
        placements.extend(traced.story.articles.iter().cloned().zip(traced.placements));
        brief.stories.push(traced.story);
        brief.links.extend(traced.links);
        brief.missing.extend(traced.missing);
        brief.voices.extend(traced.voices);
        brief.drift.extend(traced.drift);
        brief.timeline.extend(traced.timeline);
    }
    brief.links.extend(entries.iter().filter_map(Entry::possible_copy));
    brief.articles = entries.into_iter().map(|entry| place(entry, &placements)).collect();
    amendments::add_to(&mut brief);
    brief
}
