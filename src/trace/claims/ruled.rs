//! Claims as a person has merged and split them, and stances as they have set them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Member, Stance};
use crate::annotate::Act;
use crate::corrections::{Anchor, Correction, closest};
use crate::trace::story::Findings;

/// The remarks about one proposition.
pub(super) struct Group {
    pub(super) members: Vec<Member>,
    /// Whether a person has shaped it, which makes it a claim however slight it is.
    pub(super) is_ruled: bool,
}

/// What the models say of remarks.
pub(super) struct Judge<'a> {
    /// The chance that two are about one claim.
    pub(super) chance: &'a dyn Fn(usize, usize) -> f32,
    /// The stance and fit of each of a group.
    pub(super) members: &'a dyn Fn(&[usize]) -> Vec<Member>,
}

struct Regrouping<'a> {
    findings: &'a Findings<'a>,
    judge: &'a Judge<'a>,
    groups: Vec<Group>,
    /// The stances that a person has set, and those that follow from an act that they set.
    stances: FxHashMap<usize, Stance>,
    implied: FxHashMap<usize, Option<Stance>>,
}

pub(super) fn regroup(findings: &Findings, found: &[Vec<usize>], judge: &Judge) -> Vec<Group> {
    let groups = found.iter().map(|group| Group { members: (judge.members)(group), is_ruled: false }).collect();
    let mut regrouping =
        Regrouping { findings, judge, groups, stances: FxHashMap::default(), implied: FxHashMap::default() };
    findings.rulings.corrections.iter().for_each(|correction| regrouping.apply(correction));

    let Regrouping { mut groups, stances, implied, .. } = regrouping;
    groups.retain(|group| !group.members.is_empty());
    for group in &mut groups {
        // What a person has placed fits its claim as well as anything does.
        let best_fit = best_fit(&group.members);
        for member in &mut group.members {
            if let Some(&stance) = stances.get(&member.remark).or_else(|| implied.get(&member.remark)?.as_ref()) {
                (member.stance, member.fit, group.is_ruled) = (stance, best_fit, true);
            }
        }
    }
    groups
}

impl Regrouping<'_> {
    fn apply(&mut self, correction: &Correction) {
        match correction {
            Correction::MergeClaims { claims: [a, b] } => {
                if let Some((a, b)) = self.group_at(a).zip(self.group_at(b)) {
                    self.merge(a, b);
                }
            }
            Correction::SplitClaim { part, from } => self.split(part, from),
            Correction::SetStance { statement, stance, claim } => {
                let remarks = self.with_kin(statement);
                self.stances.extend(remarks.iter().map(|&remark| (remark, *stance)));
                if let Some(home) = claim.as_ref().and_then(|claim| self.group_at(claim)) {
                    let best_fit = best_fit(&self.groups[home].members);
                    let moved = self.take(&remarks).into_iter();
                    self.groups[home].members.extend(moved.map(|member| Member { fit: best_fit, ..member }));
                }
            }
            // An act that settles the stance overrules one that was set before.
            Correction::SetAct { statement, act } | Correction::AddStatement { words: statement, act, .. } => {
                for remark in self.with_kin(statement) {
                    self.implied.insert(remark, stance_of(*act));
                    self.stances.retain(|&set, _| set != remark || stance_of(*act).is_none());
                }
            }
            _ => {}
        }
    }

    /// Each part keeps the fit that it had to its own wording, so that neither's sources drop out of the count.
    fn merge(&mut self, kept: usize, other: usize) {
        if kept != other {
            let moved = std::mem::take(&mut self.groups[other].members);
            let scale = best_fit(&self.groups[kept].members) / best_fit(&moved);
            self.groups[kept]
                .members
                .extend(moved.into_iter().map(|member| Member { fit: member.fit * scale, ..member }));
        }
        self.groups[kept].is_ruled = true;
    }

    /// A remark that the person did not see, such as one in a later article, goes with the side that it is more like.
    fn split(&mut self, part: &Anchor, from: &Anchor) {
        let mut leaving = self.with_kin(part);
        let staying: Vec<usize> = self.with_kin(from).into_iter().filter(|remark| !leaving.contains(remark)).collect();
        let Some(home) = staying.first().and_then(|&remark| self.group_of(remark)) else { return };
        let members: Vec<usize> = self.groups[home].members.iter().map(|member| member.remark).collect();
        self.groups[home].is_ruled = true;
        if !members.iter().any(|remark| leaving.contains(remark)) {
            return;
        }
        let likeness = |remark: usize, side: &[usize]| {
            side.iter().map(|&other| (self.judge.chance)(remark, other)).sum::<f32>() / side.len() as f32
        };
        let (followers, rest): (Vec<usize>, Vec<usize>) = members
            .into_iter()
            .filter(|remark| !leaving.contains(remark))
            .partition(|&remark| !staying.contains(&remark) && likeness(remark, &leaving) > likeness(remark, &staying));
        leaving.extend(followers);
        self.take(&leaving);
        self.groups[home].members = (self.judge.members)(&rest);
        self.groups.push(Group { members: (self.judge.members)(&leaving), is_ruled: true });
    }

    fn take(&mut self, remarks: &[usize]) -> Vec<Member> {
        let groups = self.groups.iter_mut();
        groups.flat_map(|group| group.members.extract_if(.., |member| remarks.contains(&member.remark))).collect()
    }

    fn group_at(&self, anchor: &Anchor) -> Option<usize> {
        remarks_at(self.findings, anchor).find_map(|remark| self.group_of(remark))
    }

    fn group_of(&self, remark: usize) -> Option<usize> {
        self.groups.iter().position(|group| group.members.iter().any(|member| member.remark == remark))
    }

    /// An outlet's statement and the source's inside it say one thing, so they move together.
    fn with_kin(&self, anchor: &Anchor) -> Vec<usize> {
        let findings = self.findings;
        let mut seen = FxHashSet::default();
        let kin = remarks_at(findings, anchor).flat_map(|index| {
            let remark = &findings.remarks[index];
            let is_kin = move |&other: &usize| {
                let other = &findings.remarks[other];
                let Some(((this, ours), (that, theirs))) = remark.statement.zip(other.statement) else { return false };
                other.article == remark.article
                    && (ours.within == Some(that) || theirs.within == Some(this))
                    && findings.voice_of(other) == findings.voice_of(remark)
            };
            std::iter::once(index).chain((0..findings.remarks.len()).filter(is_kin))
        });
        kin.filter(|&remark| seen.insert(remark)).collect()
    }
}

/// The remark at each of an anchor's passages: a statement, or else a sentence in the article's own voice.
pub(super) fn remarks_at(findings: &Findings, anchor: &Anchor) -> impl Iterator<Item = usize> {
    findings.rulings.places(anchor).filter_map(|(article, span)| {
        let statement = findings.rulings.statement((article, span)).map(|(_, index)| index);
        let places = findings.remarks.iter().enumerate().flat_map(|(at, it)| it.places().map(move |place| (at, place)));
        let here: Vec<_> = places.filter(|(_, place)| place.article == article).collect();
        let stated = here.iter().find(|(_, place)| statement.is_some() && place.statement == statement);
        let narrated = here.iter().filter(|(_, place)| place.statement.is_none());
        stated.map(|&(remark, _)| remark).or_else(|| closest(narrated.map(|&(at, place)| (at, place.span)), span))
    })
}

fn stance_of(act: Act) -> Option<Stance> {
    match act {
        Act::Denies => Some(Stance::Denies),
        Act::Declines => Some(Stance::Declines),
        Act::Doubts => Some(Stance::Doubts),
        Act::Says | Act::Confirms | Act::Thinks => None,
    }
}

fn best_fit(members: &[Member]) -> f32 {
    members.iter().map(|member| member.fit).fold(f32::MIN_POSITIVE, f32::max)
}
