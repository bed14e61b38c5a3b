//! The corrections that come before stories: an article's facts, and which articles belong together.

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::findings::{Anchor, Annotated, Correction, LinkKind, Locations};
use crate::trace::duplicates::{self, Entry, position, readings};

/// Sets dates and outlets, and then marks the duplicates, which those facts help to tell from copies.
pub(in crate::trace) fn entries<'c>(
    mut articles: Vec<Annotated>,
    corrections: &[&'c Correction],
) -> (Vec<Entry>, Locations<'c>) {
    for (anchor, correction) in facts(corrections) {
        for index in anchor.versions_among(articles.iter().map(|annotated| &annotated.article)) {
            set_fact(&mut articles[index], correction);
        }
    }
    let mut entries = duplicates::mark(articles, &published_apart(corrections));
    let locations = Locations::find(corrections, readings(&entries));
    // Another reading of a corrected article may be the one that is counted.
    for (anchor, correction) in facts(corrections) {
        if let Some(passage) = locations.of(anchor).next() {
            let counted = position(&entries, &passage.article);
            set_fact(&mut entries[counted].annotated, correction);
        }
    }
    (entries, locations)
}

fn facts<'c>(corrections: &[&'c Correction]) -> impl Iterator<Item = (&'c Anchor, &'c Correction)> {
    corrections.iter().filter_map(|&correction| match correction {
        Correction::SetDate { article, .. }
        | Correction::SetOutlet { article, .. }
        | Correction::SetTitle { article, .. } => Some((article, correction)),
        _ => None,
    })
}

fn set_fact(annotated: &mut Annotated, correction: &Correction) {
    let (article, is_inferred) = (&annotated.article, annotated.outlet_from_text);
    match correction {
        Correction::SetDate { date, .. } if *date != article.date => annotated.set_date(date.as_deref()),
        Correction::SetOutlet { outlet, .. } if is_inferred || Some(outlet) != article.outlet.as_ref() => {
            annotated.set_outlet(outlet);
        }
        Correction::SetTitle { title, .. } => annotated.article.title = Some(title.clone()),
        _ => {}
    }
}

/// Whoever says that one article copies another, or that it does not, says that they are two articles.
fn published_apart<'c>(corrections: &[&'c Correction]) -> FxHashSet<[&'c str; 2]> {
    let copies =
        corrections.iter().filter_map(|correction| correction.link()).filter(|link| link.1 == LinkKind::Copies);
    let ids = copies.map(|(ends, _)| ends.map(Anchor::article)).filter(|[a, b]| a != b);
    ids.flat_map(|[a, b]| [[a, b], [b, a]]).collect()
}

/// Makes one story of any that a confirmed link or a shared claim runs between.
pub(in crate::trace) fn join_stories(
    stories: Vec<Vec<usize>>,
    articles: &[&Annotated],
    corrections: &[&Correction],
    locations: &Locations,
) -> Vec<Vec<usize>> {
    let members = stories.iter().enumerate().flat_map(|(story, members)| members.iter().map(move |&at| (at, story)));
    let story_of: FxHashMap<&str, usize> = members.map(|(at, story)| (&*articles[at].article.id, story)).collect();
    let story = |anchor: &Anchor| story_of.get(&*locations.of(anchor).next()?.article).copied();
    let mut sets = UnionFind::new(stories.len());
    for correction in corrections {
        if let Correction::ConfirmLink { from: a, to: b, .. }
        | Correction::MergeClaims { claims: [a, b] }
        | Correction::AddStatementTo { words: a, claim: Some(b), .. }
        | Correction::SetStance { statement: a, claim: Some(b), .. } = correction
            && let Some((a, b)) = story(a).zip(story(b))
        {
            sets.union(a, b);
        }
    }
    let mut joined = vec![Vec::new(); stories.len()];
    stories.into_iter().enumerate().for_each(|(story, members)| joined[sets.find(story)].extend(members));
    joined.retain(|members| !members.is_empty());
    joined.iter_mut().for_each(|members| members.sort_unstable());
    joined.sort_unstable();
    joined
}
