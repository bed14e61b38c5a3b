//! Joins sources without a name, where one article's account of them derives from another's.

use rustc_hash::FxHashMap;

use super::groups::Groups;
use super::names;
use super::sources::{Source, Sources};
use crate::annotate::outlet_key;
use crate::findings::{Naming, Reporting};
use crate::text::{Bag, stem, tokens};
use crate::trace::lineage::Lineage;
use crate::trace::prose::Prose;
use crate::trace::remarks::Remark;

/// How alike two statements must be for a retelling without credit to be taken as having the same source.
const LEAST_LIKENESS: f32 = 0.3;
/// A source is held against this many others at most.
const MOST_COMPARED: usize = 400;

pub(super) fn join(
    articles: &[Prose],
    lineage: &Lineage,
    reporting: &[Reporting],
    remarks: &[Remark],
    sources: &Sources,
    groups: &mut Groups,
) {
    let mut said: Vec<Vec<&Bag>> = vec![Vec::new(); sources.all.len()];
    for remark in remarks {
        let mut in_copies = remark.places().map(|(article, statement)| sources.of_statement[article][statement]);
        if let Some(first) = in_copies.next() {
            said[first].push(&remark.bag);
            in_copies.for_each(|echo| groups.join(first, echo));
        }
    }
    for shared in &lineage.quotations {
        let [this, other] = [shared.this, shared.other].map(|(article, quotation)| {
            Some(sources.of_statement[article][articles[article].quoting_statement(quotation)?])
        });
        if let Some((this, other)) =
            this.zip(other).filter(|&(a, b)| [a, b].iter().all(|&at| sources.all[at].speaker.naming != Naming::Unknown))
        {
            match [this, other].map(|at| sources.all[at].speaker.name.as_deref()) {
                [Some(a), Some(b)] if names::is_variant(a, b) => groups.join_by_name(this, other),
                _ => groups.join(this, other),
            }
        }
    }

    let is_nameless = |&index: &usize| {
        let speaker = sources.all[index].speaker;
        speaker.name.is_none() && !matches!(speaker.naming, Naming::Unknown | Naming::Outlet) && !said[index].is_empty()
    };
    let nameless: Vec<usize> = (0..sources.all.len()).filter(is_nameless).collect();
    let profiles: FxHashMap<usize, Profile> =
        nameless.iter().map(|&index| (index, Profile::of(&sources.all[index], lineage))).collect();
    let is_own = |article: usize| reporting[article] == Reporting::Own;
    let mut pairs: Vec<(f32, usize, usize)> = Vec::new();
    for (position, &a) in nameless.iter().enumerate() {
        for &b in nameless[..position].iter().take(MOST_COMPARED) {
            let (x, y) = (sources.all[a].article, sources.all[b].article);
            let (first, second) = (&profiles[&a], &profiles[&b]);
            let is_one_text = lineage.original[x] == lineage.original[y];
            let same_outlet = first.via.as_ref().zip(second.via.as_ref()).map(|(a, b)| a == b);
            let is_derived = is_one_text || lineage.derives(x, y) || lineage.derives(y, x) || same_outlet == Some(true);
            let are_apart =
                x == y || (same_outlet == Some(false) && !is_one_text) || (is_own(x) && is_own(y) && !is_derived);
            if are_apart || !first.fits(second) {
                continue;
            }
            let likeness =
                said[a].iter().flat_map(|ours| said[b].iter().map(|theirs| ours.likeness(theirs))).fold(0.0, f32::max);
            let strength = likeness
                + if same_outlet == Some(true) {
                    LEAST_LIKENESS
                } else if is_derived {
                    LEAST_LIKENESS / 2.0
                } else {
                    0.0
                };
            pairs.extend((strength >= LEAST_LIKENESS).then_some((strength, a, b)));
        }
    }
    // The best matches go first, and none may unite two sources that a first-hand report tells apart, or the
    // sources of two outlets that each did their own reporting.
    pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
    for (_, a, b) in pairs {
        let reports = |source: usize| {
            groups
                .articles(source)
                .iter()
                .copied()
                .filter(|&article| is_own(article) && lineage.original[article] == article)
                .take(MOST_COMPARED)
        };
        let are_apart = |x: usize, y: usize| {
            x == y
                || !(lineage.derives(x, y)
                    || lineage.derives(y, x)
                    || profiles[&a].via.is_some() && profiles[&a].via == profiles[&b].via)
        };
        if !reports(a).any(|x| reports(b).any(|y| are_apart(x, y))) {
            groups.join(a, b);
        }
    }
}

/// What an article says of a source besides its words.
struct Profile {
    via: Option<String>,
    /// The stems of its description.
    described_as: Vec<String>,
    is_insider: bool,
    naming: Naming,
}

impl Profile {
    fn of(source: &Source, lineage: &Lineage) -> Self {
        let description = source.speaker.description.as_deref().unwrap_or("");
        let words = tokens(description, 0..description.len()).map(|token| stem(token.word));
        let described_as: Vec<String> = words.filter(|word| word.len() > 3).collect();
        let is_insider = source.speaker.confidential
            || described_as.iter().any(|word| matches!(word.as_str(), "official" | "source"));
        let unspoken_outlet =
            || lineage.outlets[source.article].clone().filter(|_| lineage.is_cited(source.article) && is_insider);
        Profile {
            via: source.via.map(outlet_key).or_else(unspoken_outlet),
            described_as,
            is_insider,
            naming: source.speaker.naming,
        }
    }

    /// Retellers turn "people familiar with the plans" into "sources", and not into "experts".
    fn fits(&self, other: &Profile) -> bool {
        self.naming == other.naming
            && ((self.is_insider && other.is_insider)
                || self.described_as.iter().any(|word| other.described_as.contains(word)))
    }
}
