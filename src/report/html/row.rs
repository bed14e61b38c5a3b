//! A claim at a glance.

use askama::Template;

use super::comparison::from_first_difference;
use super::markup::Html;
use super::site::Site;
use super::wording::{Who, Words};
use crate::findings::{Claim, Drift, Position, Stance};
use crate::text::{clipped, counted};

const MOST_CHANGES: usize = 2;
/// The tally has a mark for each article, up to this many.
const MOST_MARKS: usize = 60;

#[derive(Template)]
#[template(path = "row.html")]
struct Row<'a> {
    site: Site<'a>,
    claim: &'a Claim,
    figures: Figures,
    lines: Vec<Line<'a>>,
    unlisted: usize,
    changes: Vec<Change>,
    /// Each outlet that corrected itself, and how.
    amendments: Vec<(String, &'a str)>,
}

struct Line<'a> {
    who: Who,
    position: &'a Position,
    to_passage: String,
    to_list: String,
}

/// One alteration, and how many articles make it.
struct Change {
    kind: &'static str,
    was: String,
    now: String,
    count: usize,
}

/// The counts of a claim, each a link to its list.
pub(super) struct Figures {
    pub(super) origins: String,
    pub(super) origins_noun: &'static str,
    /// For each article, whether it has reporting of its own.
    pub(super) marks: Vec<bool>,
}

impl Figures {
    pub(super) fn of(claim: &Claim) -> Self {
        let [lowest, highest] = claim.origins;
        Figures {
            origins: if lowest == highest { lowest.to_string() } else { format!("{lowest}–{highest}") },
            origins_noun: if claim.origins == [1, 1] { "origin" } else { "origins" },
            marks: (0..claim.articles.len().min(MOST_MARKS)).map(|mark| mark < claim.own_reports.len()).collect(),
        }
    }
}

pub(crate) fn row<'a>(site: Site<'a>, claim: &'a Claim) -> Html {
    let amendment = |it: &'a Drift| Some((site.byline(&it.passage.article).name, &*it.amendment.as_ref()?.summary));
    let mut shown: Vec<(usize, &Position)> = Vec::new();
    for (number, position) in claim.positions.iter().enumerate() {
        let alike = shown.iter().filter(|(_, other)| other.stance == position.stance).count();
        let matters = position.stance != Stance::Asserts || position.is_counted() || alike == 0;
        shown.extend((matters && alike < most_listed(position.stance)).then_some((number, position)));
    }
    let lines = shown.iter().map(|&(number, position)| Line {
        who: Who::of(site, position),
        position,
        to_passage: site.to_passage(position.passages.first().unwrap_or(&claim.wording)),
        to_list: site.to_part(claim, &number.to_string()),
    });
    Html::of(&Row {
        site,
        claim,
        figures: Figures::of(claim),
        lines: lines.collect(),
        unlisted: claim.positions.len() - shown.len(),
        changes: changes(site, claim),
        amendments: site.catalogue.changes_to(&claim.id).filter_map(amendment).collect(),
    })
}

fn most_listed(stance: Stance) -> usize {
    match stance {
        Stance::Asserts => 3,
        Stance::Denies => 2,
        Stance::Declines | Stance::Doubts => 1,
    }
}

fn changes(site: Site, claim: &Claim) -> Vec<Change> {
    let describe = |drift: &Drift| {
        let versions = [drift.was.as_ref().map_or("", |was| site.quote(was)), site.quote(&drift.passage)];
        let [was, now] = from_first_difference(versions).map(|words| clipped(words, 40));
        Change { kind: drift.kind.words(), was, now, count: 1 }
    };
    let mut changes: Vec<Change> = Vec::new();
    for change in site.changes_to(&claim.id).filter(|drift| drift.amendment.is_none()).map(describe) {
        match changes.iter_mut().find(|known| known.was == change.was && known.now == change.now) {
            Some(known) => known.count += 1,
            None => changes.push(change),
        }
    }
    changes.sort_by_key(|change| std::cmp::Reverse(change.count));
    changes.truncate(MOST_CHANGES);
    changes
}
