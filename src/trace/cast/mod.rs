//! One entry for each person and organisation, across all articles and stories.
//!
//! `sightings` finds each use of a name, and `forms` the distinct names of each article. `merge` joins those on the
//! evidence that `aliases` and `fit` give, `namesakes` parts what only a name held together, and `describe` writes
//! the entries. `docs/cast.md` gives the rules.

mod aliases;
mod describe;
mod directory;
mod fit;
mod forms;
mod groups;
mod merge;
mod merged;
mod name;
mod namesakes;
mod rulings;
mod sightings;
mod suggestions;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

pub(super) use merged::spread_merged_names;

use crate::findings::{Brief, CastMember, Correction, NameKind, TracedArticle};
use crate::id::content_id;
use describe::Draft;
use forms::{Form, Seen};
use groups::Groups;
use merge::Merger;
use namesakes::Surroundings;
use rulings::Ruled;

/// The cast of a brief whose articles are complete, those in most articles first.
pub(super) fn gather(brief: &Brief, corrections: &[&Correction]) -> Vec<CastMember> {
    let counted: Vec<&TracedArticle> = brief.counted_articles().collect();
    let (articles, forms) = forms::find(&counted);
    let ruled = Ruled::new(corrections, &forms);
    let merger = Merger::run(&articles, &forms, &ruled);
    let entries = entries(&articles, &forms, &merger, &ruled);

    let mut entry_of = vec![None; forms.len()];
    for (entry, own) in entries.iter().enumerate() {
        own.iter().for_each(|&form| entry_of[form] = Some(entry));
    }
    let mut drafts: Vec<Draft> = entries.iter().map(|_| Draft::default()).collect();
    articles.iter().enumerate().for_each(|(number, seen)| describe::note(number, seen, &entry_of, &mut drafts));

    let finish = |(draft, own): (Draft, &Vec<usize>)| {
        let mut member = draft.finish(&own.iter().map(|&form| &forms[form]).collect::<Vec<_>>(), &articles);
        if let Some((_, name)) = ruled.kept.iter().rfind(|(pair, _)| pair.iter().all(|form| own.contains(form))) {
            member.go_by(name);
        }
        (member, own[0])
    };
    let mut cast: Vec<(CastMember, usize)> = drafts.into_iter().zip(&entries).map(finish).collect();
    cast.sort_by_cached_key(|(member, form)| {
        (Reverse((member.articles.len(), member.mentions.len())), member.name.clone(), *form)
    });
    let (mut cast, first_forms): (Vec<CastMember>, Vec<usize>) = cast.into_iter().unzip();
    give_ids(&mut cast);
    suggest(&mut cast, &first_forms, &merger.groups);
    cast
}

/// The forms of each entry, in order.
fn entries(articles: &[Seen], forms: &[Form], merger: &Merger, ruled: &Ruled) -> Vec<Vec<usize>> {
    let mut groups: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (form, group) in (0..forms.len()).filter_map(|form| Some((form, merger.group_of(form)?))) {
        groups.entry(group).or_default().push(form);
    }
    let as_ruled: FxHashSet<usize> = ruled.same.iter().map(|pair| merger.groups.find(pair[0])).collect();
    let surroundings = Surroundings::new(articles, forms);
    let parts = |(group, own): (usize, Vec<usize>)| {
        let may_be_several = forms[own[0]].name.kind == NameKind::Person && !as_ruled.contains(&group);
        if may_be_several { surroundings.part(own) } else { vec![own] }
    };
    groups.into_iter().flat_map(parts).collect()
}

/// An id comes from the name, so it lasts while a case grows. A lesser namesake's also comes from its first article.
fn give_ids(cast: &mut [CastMember]) {
    let mut taken = FxHashSet::default();
    for member in cast {
        let article = if taken.insert(member.name.clone()) { "" } else { &member.articles[0] };
        member.id = content_id("n", [member.name.as_str(), article]);
    }
}

fn suggest(cast: &mut [CastMember], first_forms: &[usize], groups: &Groups) {
    let names: Vec<_> = cast.iter().map(|member| forms::named(member.kind, &member.name)).collect();
    for (index, alike) in suggestions::find(&names).into_iter().enumerate() {
        let open = alike.into_iter().filter(|&other| !groups.are_kept_apart(first_forms[index], first_forms[other]));
        cast[index].maybe_same_as = open.map(|other| cast[other].id.clone()).collect();
    }
}
