//! What tells a right statement from a wrong one. After a change here, fit the weights again.

use serde::Serialize;

use crate::annotate::lexicon::SPEAKING_CUES;
use crate::annotate::speakers::is_pronoun;
use crate::findings::{Act, Form, Naming, Statement};
use crate::model::{Chances, Role};
use crate::text::{Span, Text};

/// The words on either side of a statement whose reading shows whether it ends where it should.
const MARGIN_WORDS: usize = 3;
const ORDINARY_NAME_WORDS: usize = 3;

#[derive(Serialize)]
pub(crate) struct Signs {
    pub(super) statement: [f32; 13],
    pub(super) speaker: [f32; 13],
}

impl Signs {
    pub(super) fn of(text: &Text, chances: &[Chances], statement: &Statement) -> Self {
        let Statement { source, cue, content, speaker, .. } = statement;
        let is_nested = statement.within.is_some();
        // To the tagger, all of a nested statement is content.
        let tagged = Tagged { text, chances: if is_nested { &[] } else { chances } };
        let source_doubt = tagged.doubt_of(Role::Source, source);
        let words = |spans: &[Span]| spans.first().map_or("", |&span| text.slice(span));
        let is_spoken = SPEAKING_CUES.is_match(words(cue));
        let name = speaker.name.as_deref();
        let is_named_here = name.and_then(|name| name.rsplit(' ').next()).is_some_and(|it| words(source).contains(it));
        let is_nobody = speaker.naming == Naming::Unknown;
        let is_definite = ["The ", "the "].iter().any(|article| words(source).starts_with(article));
        let flag = f32::from;
        Signs {
            statement: [
                1.0,
                source_doubt,
                tagged.doubt_of(Role::Cue, cue),
                tagged.doubt_of(Role::Content, content),
                tagged.greatest_doubt(statement.extent()),
                flag(is_spoken),
                flag(source.is_empty() && !cue.is_empty()),
                flag(is_nested),
                flag(is_nobody),
                flag(statement.form != Form::Indirect),
                flag(statement.act == Act::Thinks),
                flag(content.len() > 1),
                flag(words(content).split(' ').nth(3).is_none()),
            ],
            speaker: [
                1.0,
                source_doubt,
                flag(is_spoken),
                flag(is_nested),
                flag(is_nobody),
                flag(source.is_empty()),
                flag(is_named_here),
                flag(is_pronoun(words(source))),
                flag(is_definite && name.is_none()),
                flag(speaker.naming == Naming::Named),
                flag(speaker.naming == Naming::Named && name.is_some_and(|name| !name.contains(' '))),
                flag(name.is_some_and(|name| name.split(' ').count() > ORDINARY_NAME_WORDS)),
                flag(words(source).contains(" and ")),
            ],
        }
    }
}

/// The tagger's view of a text. A doubt runs from 0, for none, to 1.
struct Tagged<'a> {
    text: &'a Text,
    chances: &'a [Chances],
}

impl Tagged<'_> {
    fn doubt_of(&self, role: Role, spans: &[Span]) -> f32 {
        let words = spans.iter().flat_map(|&span| self.around(span, 0));
        let (total, count) = words.fold((0.0, 0.0), |(total, count), word| (total + 1.0 - word.of(role), count + 1.0));
        spread(total / f32::max(count, 1.0))
    }

    fn greatest_doubt(&self, span: Span) -> f32 {
        spread(self.around(span, MARGIN_WORDS).iter().map(|word| 1.0 - word.highest()).fold(0.0, f32::max))
    }

    fn around(&self, span: Span, margin: usize) -> &[Chances] {
        let bytes = self.text.byte_range(span);
        let [start, end] = [bytes.start, bytes.end].map(|at| self.chances.partition_point(|word| word.at < at));
        &self.chances[start.saturating_sub(margin)..self.chances.len().min(end + margin)]
    }
}

/// The tagger is too sure of itself, so its small doubts count for more.
fn spread(doubt: f32) -> f32 {
    doubt.max(0.0).sqrt()
}
