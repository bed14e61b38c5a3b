//! Right of reply: who is the subject of a contested claim, and which articles carry it without hearing from them.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::{FxHashMap, FxHashSet};

use super::Unheard;
use super::describe::{Draft, Mentions};
use super::forms::Seen;
use super::sightings::Usage;
use crate::annotate::Naming;
use crate::trace::{Claim, Stance};

/// What the statements that assert a claim show of who it is about.
#[derive(Default)]
struct Assertions {
    count: usize,
    /// For each entry, how many of them name it.
    naming: BTreeMap<usize, usize>,
    /// The entries that make them.
    speakers: FxHashSet<usize>,
}

/// Each unheard entry, in the order of the claims.
pub(super) fn find(
    claims: &[Claim],
    articles: &[Seen],
    entry_of: &[Option<usize>],
    drafts: &[Draft],
) -> Vec<(usize, Unheard)> {
    let by_id: FxHashMap<&str, (&Seen, Mentions)> =
        articles.iter().map(|seen| (seen.traced.article.id.as_str(), (seen, Mentions::new(seen, entry_of)))).collect();
    let mut assertions: FxHashMap<&str, Assertions> = FxHashMap::default();
    let mut outlets = FxHashSet::default();
    for (seen, mentions) in by_id.values() {
        note(seen, mentions, entry_of, &mut assertions, &mut outlets);
    }

    let mut found = Vec::new();
    for claim in claims.iter().filter(|claim| claim.contested) {
        let Some((_, mentions)) = by_id.get(claim.wording.article.as_str()) else { continue };
        let asserted = assertions.remove(claim.id.as_str());
        if asserted.is_none() && claim.narrated.is_empty() {
            continue;
        }
        let asserted = asserted.unwrap_or_default();
        let mut subjects: BTreeSet<usize> = asserted.mostly_named().collect();
        let worded = mentions.within(&[claim.wording.span]);
        subjects.extend(worded.into_iter().filter(|entry| asserted.count == 0 || asserted.naming.contains_key(entry)));
        subjects.retain(|entry| !asserted.speakers.contains(entry) && !outlets.contains(entry));

        let is_of_story = |id: &&&str| by_id.get(**id).is_some_and(|(seen, _)| seen.traced.story == claim.story);
        for subject in subjects {
            let heard = &drafts[subject].heard_in;
            let silent: Vec<String> =
                claim.articles.iter().filter(|id| !heard.contains(id.as_str())).cloned().collect();
            if !silent.is_empty() {
                let heard_in = heard.iter().filter(is_of_story).map(|&id| id.to_owned()).collect();
                found.push((subject, Unheard { claim: claim.id.clone(), articles: silent, heard_in }));
            }
        }
    }
    found
}

fn note<'a>(
    seen: &Seen<'a>,
    mentions: &Mentions,
    entry_of: &[Option<usize>],
    assertions: &mut FxHashMap<&'a str, Assertions>,
    outlets: &mut FxHashSet<usize>,
) {
    let statements = &seen.traced.statements;
    let asserted =
        |index: usize| statements[index].claim.as_deref().filter(|_| statements[index].stance == Some(Stance::Asserts));
    for (index, statement) in statements.iter().enumerate() {
        if let Some(claim) = asserted(index) {
            let known = assertions.entry(claim).or_default();
            known.count += 1;
            mentions
                .within(&statement.content)
                .into_iter()
                .for_each(|entry| *known.naming.entry(entry).or_default() += 1);
        }
    }
    for (sighting, form) in seen.sightings.iter().zip(&seen.forms) {
        if let (Usage::Speaks(index), Some(entry)) = (sighting.usage, form.and_then(|form| entry_of[form])) {
            outlets.extend((statements[index].speaker.naming == Naming::Outlet).then_some(entry));
            if let Some(claim) = asserted(index) {
                assertions.entry(claim).or_default().speakers.insert(entry);
            }
        }
    }
}

impl Assertions {
    /// The entries that at least half of them name.
    fn mostly_named(&self) -> impl Iterator<Item = usize> {
        self.naming.iter().filter(|&(_, &count)| 2 * count >= self.count).map(|(&entry, _)| entry)
    }
}
