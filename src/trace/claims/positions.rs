//! Gathers a claim's remarks by who makes them.

use std::collections::{BTreeMap, BTreeSet};

use super::answers::is_plain_answer;
use super::{Member, Position, Stance, Standing, origins};
use crate::annotate::{Act, Form, SPEAKING_CUES, SPEECH};
use crate::text::Patterns;
use crate::trace::remarks::Remark;
use crate::trace::story::Findings;
use crate::trace::{Passage, Reporting};

static IDLE_CUES: Patterns = Patterns::new(SPEECH, "idle cues");

/// One voice's remarks of one stance toward a claim.
pub(super) struct Backing<'m> {
    pub(super) voice: Option<usize>,
    pub(super) stance: Stance,
    /// The most telling first.
    pub(super) members: Vec<&'m Member>,
    /// That of the remark that fits the claim best.
    pub(super) fit: f32,
    /// The number of distinct texts that it is heard in.
    pub(super) texts: usize,
    pub(super) articles: BTreeSet<usize>,
    /// Whether an article with reporting of its own has it.
    pub(super) is_first_hand: bool,
    pub(super) confirms: bool,
    /// Whether it "confirmed the report" or the like, and so has no words to fit the claim.
    pub(super) points_to_it: bool,
    pub(super) hedged: bool,
    /// The chance that its surest statement is one.
    pub(super) confidence: f32,
    pub(super) only_thinks: bool,
    /// Whether it only asks about the claim, judges it or raises it.
    pub(super) only_mentions: bool,
    /// Whether it is only ever quoted by another first-hand source, who is then the origin.
    pub(super) only_relays: bool,
}

pub(super) fn of(findings: &Findings, members: &[Member]) -> Vec<Position> {
    let mut by_voice: BTreeMap<(Stance, Option<usize>), Vec<&Member>> = BTreeMap::new();
    for member in members.iter().filter(|member| findings.remarks[member.remark].attributed().is_some()) {
        by_voice.entry((member.stance, findings.voice_of(&findings.remarks[member.remark]))).or_default().push(member);
    }
    let mut backings: Vec<Backing> =
        by_voice.into_iter().map(|((stance, voice), members)| Backing::new(findings, voice, stance, members)).collect();
    backings.sort_by(|a, b| b.texts.cmp(&a.texts).then(b.fit.total_cmp(&a.fit)));

    let standings = origins::standings(findings, &backings);
    let mut positions: Vec<Position> =
        backings.iter().zip(standings).map(|(backing, standing)| backing.position(findings, standing)).collect();
    positions.sort_by_key(|position| (position.stance, position.standing));
    positions
}

fn is_idle(findings: &Findings, remark: &Remark) -> bool {
    let Some(statement) = remark.attributed().filter(|statement| statement.form == Form::Indirect) else {
        return false;
    };
    let prose = &findings.articles[remark.article];
    let cue_has = |patterns: &Patterns| statement.cue.iter().any(|&cue| patterns.is_match(prose.slice(cue)));
    cue_has(&IDLE_CUES) && !cue_has(&SPEAKING_CUES)
}

impl<'m> Backing<'m> {
    fn new(findings: &Findings, voice: Option<usize>, stance: Stance, mut members: Vec<&'m Member>) -> Self {
        let remark = |member: &Member| &findings.remarks[member.remark];
        let merit = |member: &Member| {
            member.fit + if findings.reporting[remark(member).article] == Reporting::Own { 0.1 } else { 0.0 }
        };
        members.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
        let articles: BTreeSet<usize> = members.iter().map(|member| remark(member).article).collect();
        let statements = members.iter().filter_map(|member| remark(member).statement);
        Backing {
            voice,
            stance,
            fit: members.iter().map(|member| member.fit).fold(0.0, f32::max),
            texts: findings.lineage.count_texts(articles.iter().copied()),
            is_first_hand: articles.iter().any(|&article| findings.reporting[article] == Reporting::Own),
            articles,
            confirms: stance == Stance::Asserts && members.iter().any(|member| remark(member).act() == Act::Confirms),
            points_to_it: members.iter().any(|member| is_plain_answer(remark(member))),
            hedged: members.iter().all(|member| remark(member).is_hedged()),
            confidence: statements.map(|(_, statement)| statement.confidence.chance() as f32).fold(0.0, f32::max),
            only_thinks: members.iter().all(|member| remark(member).act() == Act::Thinks),
            only_mentions: members.iter().all(|member| is_idle(findings, remark(member))),
            only_relays: members.iter().all(|member| findings.is_hearsay(remark(member))),
            members,
        }
    }

    fn position(&self, findings: &Findings, standing: Standing) -> Position {
        let mut passages: Vec<Passage> = Vec::new();
        for place in self.members.iter().flat_map(|member| findings.remarks[member.remark].places()) {
            // An outlet's statement and the source's inside it are one passage.
            let passage = findings.articles[place.article].passage(place.span);
            if !passages
                .iter()
                .rev()
                .take(64)
                .any(|listed| listed.article == passage.article && listed.span.overlaps(passage.span))
            {
                passages.push(passage);
            }
        }
        Position {
            voice: self.voice.map(|voice| findings.voices.all[voice].id.clone()),
            stance: self.stance,
            standing,
            confirms: self.confirms,
            hedged: self.hedged,
            articles: Passage::articles(&passages),
            passages,
            left_out_by: Vec::new(),
        }
    }
}
