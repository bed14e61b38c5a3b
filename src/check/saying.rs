//! What a sentence says, apart from who says it.

use super::sources::Place;
use crate::claims::wordings;
use crate::findings::{Naming, Statement};
use crate::text::{Bag, Span};
use crate::trace::name_words;
use crate::trace::prose::Prose;

/// What some words of the draft say. Names and attributions are left out, as all of a story's sentences have them.
pub(super) fn gist(draft: &Prose, spans: &[Span]) -> Bag {
    let statements =
        spans.iter().flat_map(|&span| statements_at(draft, span)).filter(|statement| is_sourced(statement));
    let attributions: Vec<Span> =
        statements.flat_map(|statement| statement.source.iter().chain(&statement.cue)).copied().collect();
    let names = &draft.annotated.names;
    let is_name = |word: Span| {
        names
            .get(names.partition_point(|name| name.span.end <= word.start))
            .is_some_and(|name| name.span.overlaps(word))
    };
    let words = spans.iter().flat_map(|&span| &draft.words[draft.words_in(span)]);
    let said = words.filter(|word| !is_name(word.span) && !attributions.iter().any(|part| part.overlaps(word.span)));
    Bag::new(said.map(|word| word.term))
}

/// What a sentence says, without who says it.
pub(super) fn claim_in(sentence: Place) -> String {
    let said = statements_at(sentence.prose, sentence.span).rfind(|it| !it.content.is_empty());
    let words = said.map_or(sentence.text(), |statement| sentence.prose.slice(statement.core()));
    wordings(words).into_iter().next().unwrap_or_else(|| words.to_owned())
}

/// The statements that have their content or, for want of any, their cue in a span. The outermost come first.
pub(super) fn statements_at<'a>(
    prose: &Prose<'a>,
    span: Span,
) -> impl DoubleEndedIterator<Item = &'a Statement> + use<'a> {
    prose.annotated.statements.iter().filter(move |statement| {
        let parts = if statement.content.is_empty() { &statement.cue } else { &statement.content };
        parts.iter().any(|part| part.overlaps(span))
    })
}

pub(super) fn is_sourced(statement: &Statement) -> bool {
    statement.speaker.naming != Naming::Unknown
}

/// Whether the text has a name's last word: a surname, or the "Authority" that a body is called for short.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    name_words(name).last().is_some_and(|last| name_words(text).contains(last))
}
