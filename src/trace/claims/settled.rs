//! The standing of sources whose independence a person has settled.

use super::ruled::remarks_at;
use super::{Member, Position, Stance, Standing};
use crate::corrections::Correction;
use crate::trace::story::Findings;

/// Whether the source of a remark is an origin, as a person has ruled. Oldest first.
pub(super) struct Settled(Vec<(usize, bool)>);

impl Settled {
    pub(super) fn new(findings: &Findings) -> Self {
        let verdict = |correction: &&Correction| match correction {
            Correction::SetOrigin { statement, is_origin } => {
                Some((remarks_at(findings, statement).next()?, *is_origin))
            }
            _ => None,
        };
        Settled(findings.rulings.corrections.iter().filter_map(verdict).collect())
    }

    pub(super) fn apply(&self, findings: &Findings, members: &[Member], positions: &mut [Position]) {
        let mut is_lowered = false;
        for &(remark, is_origin) in self.0.iter().filter(|(at, _)| members.iter().any(|member| member.remark == *at)) {
            let Some(voice) = findings.voice_of(&findings.remarks[remark]) else { continue };
            let is_its = |position: &&mut Position| {
                position.stance == Stance::Asserts && position.voice.as_ref() == Some(&findings.voices.all[voice].id)
            };
            if let Some(position) = positions.iter_mut().find(is_its) {
                position.standing = if is_origin { Standing::Origin } else { Standing::Relays };
                is_lowered |= !is_origin;
            }
        }
        for at in 0..positions.len() {
            let is_last_left = is_lowered && positions.iter().all(|position| position.standing != Standing::Origin);
            if positions[at].standing == Standing::Possible && (is_last_left || is_shown_apart(findings, positions, at))
            {
                positions[at].standing = Standing::Origin;
            }
        }
        positions.sort_by_key(|position| (position.stance, position.standing));
    }
}

/// Whether a person has told a source apart from an origin, and from every origin that it could be.
fn is_shown_apart(findings: &Findings, positions: &[Position], at: usize) -> bool {
    let voice_of = |position: &Position| findings.voices.with_id(position.voice.as_deref()?);
    let Some(voice) = voice_of(&positions[at]) else { return false };
    let origins = || positions.iter().filter(|position| position.standing == Standing::Origin).filter_map(voice_of);
    origins().any(|origin| voice.apart_from.contains(&origin.id)) && !origins().any(|origin| voice.could_be(origin))
}
