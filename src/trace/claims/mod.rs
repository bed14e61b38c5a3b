//! Groups a story's remarks by the proposition that they are about, and says who stands where on each.

mod answers;
mod claim;
mod clusters;
mod grouping;
mod origins;
mod pairs;
mod positions;
mod query;
mod ruled;
mod settled;
mod stance;
mod wording;

use std::cmp::Reverse;

pub use claim::{Claim, Position, Stance, Standing};

use super::story::Findings;
use super::{Passage, Reporting};
use crate::annotate::Act;
use crate::id::content_id;
use crate::model::Meaning;
use pairs::Pairs;
use ruled::Judge;
use settled::Settled;

/// A remark that nothing else bears on is a claim of its own only if it has this many words.
const FEWEST_WORDS: usize = 6;

pub(super) struct Claims {
    /// Those that most need a look first.
    pub(super) all: Vec<Claim>,
    /// For each claim.
    pub(super) members: Vec<Vec<Member>>,
}

/// A remark's place in a claim.
pub(super) struct Member {
    pub(super) remark: usize,
    pub(super) stance: Stance,
    /// How typical of the claim it is, up to 1.
    pub(super) fit: f32,
}

impl Claims {
    pub(super) fn find(findings: &Findings) -> Self {
        let pairs = Pairs::new(&findings.remarks);
        let mut stances: Vec<Stance> =
            findings.remarks.iter().zip(&pairs.meanings).map(|(remark, meaning)| stance::of(remark, meaning)).collect();
        let groups = grouping::group(&findings.remarks, &pairs, &mut stances);
        let judge =
            Judge { chance: &|a, b| pairs.chance(a, b), members: &|group| members(&pairs.meanings, &stances, group) };
        let groups = ruled::regroup(findings, &groups, &judge).into_iter();
        let groups = groups.filter(|group| group.is_ruled || is_claim(findings, &group.members));
        let settled = Settled::new(findings);
        let mut claims: Vec<(Claim, Vec<Member>)> =
            groups.filter_map(|group| Some((describe(findings, &group.members, &settled)?, group.members))).collect();
        claims
            .sort_by_cached_key(|(claim, members)| (Reverse(urgency(findings, claim, members)), claim.wording.clone()));
        let (all, members) = claims.into_iter().unzip();
        Claims { all, members }
    }
}

/// Beliefs and passing sentences in an article's own voice are claims only where other articles have them too.
fn is_claim(findings: &Findings, members: &[Member]) -> bool {
    let remarks = || members.iter().map(|member| &findings.remarks[member.remark]);
    let first_text = findings.lineage.original[findings.remarks[members[0].remark].article];
    let is_repeated = remarks().any(|remark| findings.lineage.original[remark.article] != first_text);
    let is_substantial = remarks().any(|remark| {
        let is_long = remark.text.split(' ').count() >= FEWEST_WORDS || remark.act() != Act::Says;
        remark.attributed().map_or(remark.is_lead, |statement| statement.act != Act::Thinks && is_long)
    });
    is_repeated || is_substantial
}

fn members(meanings: &[Meaning], stances: &[Stance], group: &[usize]) -> Vec<Member> {
    let weight = |remark: usize| if stances[remark] == Stance::Asserts { 1.0 } else { 0.1 };
    let mean = Meaning::blend(group.iter().map(|&remark| (weight(remark), &meanings[remark])));
    // A second pass draws the centre to where the remarks are thickest.
    let pull = |remark: usize| weight(remark) * meanings[remark].likeness(&mean).max(0.0).powi(4);
    let centre = Meaning::blend(group.iter().map(|&remark| (pull(remark), &meanings[remark])));
    group
        .iter()
        .map(|&remark| Member { remark, stance: stances[remark], fit: meanings[remark].likeness(&centre) })
        .collect()
}

fn describe(findings: &Findings, members: &[Member], settled: &Settled) -> Option<Claim> {
    let worded = &findings.remarks[wording::best(findings, members)?.remark];
    let (text, span) = wording::allegation(findings, worded);
    let mut positions = positions::of(findings, members);
    settled.apply(findings, members, &mut positions);

    let asserting =
        members.iter().filter(|member| member.stance == Stance::Asserts).map(|member| &findings.remarks[member.remark]);
    let unattributed = asserting.filter(|remark| remark.attributed().is_none()).flat_map(|remark| remark.places());
    let narrated: Vec<Passage> =
        unattributed.map(|place| findings.articles[place.article].passage(place.span)).collect();
    let mut carriers: Vec<usize> =
        members.iter().flat_map(|member| findings.remarks[member.remark].places()).map(|place| place.article).collect();
    carriers.sort_unstable();
    carriers.dedup();
    let is_own_report = |&&article: &&usize| {
        findings.reporting[article] == Reporting::Own && findings.lineage.original[article] == article
    };
    let id_of = |&article: &usize| findings.articles[article].id().to_owned();

    let wording = findings.articles[worded.article].passage(span);
    let place = worded.statement.map_or(format!("at {}", span.start), |(index, _)| index.to_string());
    Some(Claim {
        id: content_id("c", [wording.article.as_str(), &place]),
        story: findings.id.clone(),
        text,
        wording,
        origins: origins::count(&positions),
        reason: origins::reason(findings, &positions, !narrated.is_empty()),
        articles: carriers.iter().map(id_of).collect(),
        own_reports: carriers.iter().filter(is_own_report).map(id_of).collect(),
        unsourced: !narrated.is_empty()
            && !positions.iter().any(|position| position.stance == Stance::Asserts && position.voice.is_some()),
        contested: positions.iter().any(|position| matches!(position.stance, Stance::Denies | Stance::Doubts)),
        positions,
        narrated,
        confirmed_by: Vec::new(),
    })
}

/// A claim needs a look the more it is repeated, the fewer origins it has for that, and if it is contested.
fn urgency(findings: &Findings, claim: &Claim, members: &[Member]) -> usize {
    let spread =
        4 * claim.articles.len() + members.iter().map(|member| findings.remarks[member.remark].weight()).sum::<usize>();
    let is_disputed = claim.contested && (claim.origins[0] > 0 || claim.unsourced);
    let weight = 4 + 2 * usize::from(claim.origins[0] == 1) + 3 * usize::from(is_disputed);
    spread * weight
}
