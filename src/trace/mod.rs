//! Annotated articles to a brief without claims. Pure: the same articles give the same brief on any machine, and their
//! order only settles which of two versions with one date is the later.

mod amendments;
mod cache;
pub(crate) mod cast;
mod drift;
mod duplicates;
mod lexicon;
mod lineage;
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

use crate::annotate::times;
use crate::article::without_folders;
use crate::findings::{Annotated, Brief, Correction, CorrectionRecord, Locations, TracedArticle, TracedStatement};
use crate::id::content_id;
use duplicates::Entry;
use rulings::{Rulings, pile, report_outcomes};
use story::{Placement, TracedStory};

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

fn place(mut entry: Entry, placements: &FxHashMap<String, Placement>) -> TracedArticle {
    let placement = &placements[entry.duplicate_of.as_ref().unwrap_or(&entry.annotated.article.id)];
    entry.annotated.article.file = without_folders(&entry.annotated.article.file);
    let text = entry.annotated.article.text.clone();
    let revised = placement.revised.as_ref().filter(|revised| revised.text == content_id("", [&*text]));
    if let Some(revised) = revised {
        entry.annotated.statements.clone_from(&revised.statements);
    }
    let annotated = entry.annotated.map_statements(|index, statement| {
        let own = placement.statements.get(index).filter(|_| entry.duplicate_of.is_none());
        let same_words =
            || placement.statements.iter().find(|placed| placed.words == remarks::words_key(&text, &statement));
        let voice = own.or_else(same_words).and_then(|placed| placed.voice.clone());
        let number = revised.and_then(|revised| revised.numbers.get(index).copied()).unwrap_or(index);
        TracedStatement { voice, ..TracedStatement::new(number, statement) }
    });
    TracedArticle {
        not_before: times::not_before(&annotated.times)
            .filter(|_| annotated.article.date.is_none())
            .and_then(|time| time.value.clone()),
        annotated,
        given_id: entry.given_id,
        story: placement.story.clone(),
        reporting: placement.reporting,
        duplicate_of: entry.duplicate_of,
        superseded: entry.is_superseded,
        copy_of: placement.copy_of.clone(),
        rejected: revised.map_or(Vec::new(), |revised| revised.rejected.clone()),
        confirmed_by: Vec::new(),
    }
}
