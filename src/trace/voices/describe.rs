//! Names and describes a voice from the sources that make it up.

use rustc_hash::FxHashMap;

use super::sources::Source;
use crate::annotate::outlet_key;
use crate::findings::{Naming, Reporting, Speaker, Voice};
use crate::id::content_id;
use crate::text::{ENGLISH, WordList};
use crate::trace::lineage::Lineage;
use crate::trace::prose::Prose;

/// So many of a voice's articles have a say in its name.
const MOST_VOTES: usize = 50;

/// A voice as its first-hand report has it, if that is in the pile.
pub(super) fn describe(
    story: &str,
    articles: &[Prose],
    lineage: &Lineage,
    reporting: &[Reporting],
    members: &[&Source],
) -> Voice {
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
