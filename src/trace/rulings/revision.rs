//! One article's statements, as a person changes them.

use std::fmt::Debug;

use crate::findings::{Act, Annotated, Attribution, Confidence, Naming, Speaker, Statement, coincidence, statement_at};
use crate::id::content_id;
use crate::text::{Span, fold};

/// Added words that coincide this far with a statement are that statement, which a later model may well find.
const SAME_STATEMENT: f32 = 0.6;

pub(in crate::trace) struct Revision {
    pub(in crate::trace) annotated: Annotated,
    pub(in crate::trace) rejected: Vec<Span>,
    /// For each statement, the number that it goes by whatever else is rejected, added or undone.
    pub(in crate::trace) numbers: Vec<usize>,
    /// How many statements it had at first.
    given: usize,
}

impl Revision {
    pub(super) fn of(annotated: &Annotated) -> Self {
        let given = annotated.statements.len();
        Revision { annotated: annotated.clone(), rejected: Vec::new(), numbers: (0..given).collect(), given }
    }

    pub(super) fn statement(&mut self, span: Span) -> Option<&mut Statement> {
        let index = statement_at(&self.annotated.statements, &self.rejected, span)?;
        Some(&mut self.annotated.statements[index])
    }

    /// What was nested in the statement takes its place.
    pub(super) fn reject(&mut self, span: Span) {
        let statements = &mut self.annotated.statements;
        let Some(index) = statement_at(&*statements, &self.rejected, span) else { return };
        let removed = statements.remove(index);
        self.numbers.remove(index);
        for statement in statements {
            statement.within = match statement.within {
                Some(outer) if outer == index => removed.within,
                within => within.map(|outer| outer - usize::from(outer > index)),
            };
        }
        self.rejected.push(span);
    }

    pub(super) fn add(&mut self, content: Span, attribution: &Attribution, act: Act) {
        let speaker = self.speaker(attribution, content);
        let is_same = |statement: &&mut Statement| coincidence(statement.core(), content) >= SAME_STATEMENT;
        if let Some(found) = self.annotated.statements.iter_mut().rfind(is_same) {
            (found.speaker, found.act, found.confidence) = (speaker, act, Confidence::CERTAIN);
            return;
        }
        let added = self.annotated.statement_of(content, speaker, act);
        let statements = &mut self.annotated.statements;
        let within = statements.iter().rposition(|outer| outer.content.iter().any(|span| span.contains(content)));
        let index = statements.iter().rposition(|earlier| earlier.core().start <= content.start).map_or(0, |at| at + 1);
        for outer in statements.iter_mut().filter_map(|statement| statement.within.as_mut()) {
            *outer += usize::from(*outer >= index);
        }
        statements.insert(index, Statement { within, ..added });
        let mut number = self.given + content.start;
        while self.numbers.contains(&number) {
            number += 1;
        }
        self.numbers.insert(index, number);
    }

    pub(super) fn set_speaker(&mut self, span: Span, attribution: &Attribution) {
        let speaker = self.speaker(attribution, span);
        if let Some(statement) = self.statement(span) {
            (statement.speaker, statement.confidence) = (speaker, Confidence::CERTAIN);
        }
    }

    /// Makes a source of their own of those of some statements that share theirs with one that stays.
    pub(super) fn part(&mut self, leaving: &[Span], staying: &[Span]) {
        for &stays in staying.iter().filter(|span| !leaving.contains(span)) {
            let Some(shared) = self.statement(stays).map(|statement| statement.speaker.number) else { continue };
            let fresh = fresh_number((shared, leaving.first()));
            for &span in leaving {
                if let Some(statement) = self.statement(span).filter(|statement| statement.speaker.number == shared) {
                    statement.speaker.number = fresh;
                }
            }
        }
    }

    /// The article's source of that name or description, or else a new one. A voice is joined later, source by source.
    fn speaker(&self, attribution: &Attribution, at: Span) -> Speaker {
        let Attribution { naming, label, confidential, voice } = attribution;
        let is_same = |speaker: &&Speaker| {
            speaker.naming == *naming && speaker.label().is_some_and(|known| fold(known) == fold(label))
        };
        let mut speakers = self.annotated.statements.iter().map(|statement| &statement.speaker);
        let known = speakers.find(is_same).map(|known| Speaker {
            confidential: known.confidential || *confidential,
            confidence: Confidence::CERTAIN,
            ..known.clone()
        });
        match known {
            Some(known) if voice.is_none() => known,
            Some(known) => Speaker { number: fresh_number((label, at)), ..known },
            None => {
                let is_name = matches!(naming, Naming::Named | Naming::Organisation | Naming::Outlet);
                Speaker {
                    name: is_name.then(|| label.clone()),
                    description: (!is_name && !label.is_empty()).then(|| label.clone()),
                    naming: *naming,
                    confidential: *confidential,
                    number: fresh_number((label, at)),
                    ..Speaker::default()
                }
            }
        }
    }
}

/// A speaker's number, and so its voice's id, comes from what sets it apart and not from the corrections before it.
fn fresh_number(what: impl Debug) -> usize {
    let bits = u32::from_str_radix(&content_id("", [&*format!("{what:?}")])[..7], 16).unwrap_or_default();
    (bits | 1 << 28) as usize
}
