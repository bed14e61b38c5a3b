//! A denial, refusal or doubt that a retelling of the claim leaves out.

use std::collections::BTreeSet;

use super::{Drift, DriftKind};
use crate::trace::claims::{Claims, Member, Stance};
use crate::trace::remarks::Remark;
use crate::trace::story::Findings;

/// From this likeness of words on, a caveat is taken as kept, whoever is said to make it.
const KEPT_LIKENESS: f32 = 0.4;

pub(super) fn find(findings: &Findings, claims: &mut Claims) -> Vec<Drift> {
    let caveats = Caveats::new(findings, claims);
    let mut drift = Vec::new();
    for (claim, members) in claims.all.iter_mut().zip(&claims.members) {
        let remark = |member: &Member| &findings.remarks[member.remark];
        let (asserting, others): (Vec<&Member>, Vec<&Member>) =
            members.iter().partition(|member| member.stance == Stance::Asserts);
        let carriers: BTreeSet<usize> =
            asserting.into_iter().flat_map(|member| remark(member).places()).map(|place| place.article).collect();
        for member in others.into_iter().filter(|member| remark(member).attributed().is_some()) {
            let caveat = remark(member);
            let omits = |&&article: &&usize| {
                findings.lineage.derives(article, caveat.article) && !caveats.are_kept(findings, article, caveat)
            };
            let omitted_by: Vec<String> =
                carriers.iter().filter(omits).map(|&article| findings.articles[article].id().to_owned()).collect();
            if omitted_by.is_empty() {
                continue;
            }
            let voice = findings.voice_of(caveat).map(|voice| &findings.voices.all[voice].id);
            if let Some(position) = claim
                .positions
                .iter_mut()
                .find(|position| position.voice.as_ref() == voice && position.stance == member.stance)
            {
                position.left_out_by.extend(omitted_by.iter().cloned());
                position.left_out_by.sort_unstable();
                position.left_out_by.dedup();
            }
            let passage = findings.articles[caveat.article].passage(caveat.place().span);
            drift.push(Drift {
                passage,
                kind: DriftKind::Omission,
                was: None,
                omitted_by,
                claim: Some(claim.id.clone()),
                story: findings.id.clone(),
            });
        }
    }
    drift
}

/// Each article's remarks that assert nothing, on whichever claim they were put.
struct Caveats(Vec<Vec<usize>>);

impl Caveats {
    fn new(findings: &Findings, claims: &Claims) -> Self {
        let mut by_article = vec![Vec::new(); findings.articles.len()];
        for member in claims.members.iter().flatten().filter(|member| member.stance != Stance::Asserts) {
            findings.remarks[member.remark].places().for_each(|place| by_article[place.article].push(member.remark));
        }
        Caveats(by_article)
    }

    fn are_kept(&self, findings: &Findings, article: usize, caveat: &Remark) -> bool {
        let party = |remark: &Remark| findings.voice_of(remark).map(|voice| findings.voices.party[voice]);
        let is_same = |kept: &Remark| party(kept) == party(caveat) || kept.bag.likeness(&caveat.bag) >= KEPT_LIKENESS;
        self.0[article].iter().any(|&remark| is_same(&findings.remarks[remark]))
            || findings.articles[article]
                .sentences
                .iter()
                .any(|sentence| sentence.bag.likeness(&caveat.bag) >= 1.5 * KEPT_LIKENESS)
    }
}
