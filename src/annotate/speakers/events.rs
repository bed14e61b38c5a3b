//! What a reader meets on the way through an article.

use super::context::Context;
use crate::annotate::nouns::{DETERMINERS, DOCUMENTS, PEOPLE, PREPOSITIONS, is_plural};
use crate::annotate::page::Bytes;
use crate::annotate::statements::Draft;
use crate::text::Token;

pub(super) enum Event {
    Name(usize),
    /// People or a document that the narrator mentions without a name.
    Aside(Bytes),
    Statement(usize),
}

/// In the order of the text. A source counts from its end, so that it is more recent than the names inside it.
pub(super) fn events(context: Context, drafts: &[Draft]) -> impl Iterator<Item = Event> {
    let names = context.names.iter().enumerate().map(|(index, name)| (name.bytes.start, Event::Name(index)));
    let statements = drafts.iter().enumerate().map(|(index, draft)| {
        (draft.source.as_ref().map_or(draft.position(), |source| source.end), Event::Statement(index))
    });
    let asides = context.page.sentences.iter().flat_map(|sentence| {
        let words: Vec<Token> = context.page.tokens(sentence).collect();
        subject(&words).into_iter().chain(documents(&words)).collect::<Vec<_>>()
    });
    let asides = asides.filter(|words| context.sources_in(words).is_empty() && !context.is_said(words.start));
    let mut events: Vec<_> =
        names.chain(asides.map(|words| (words.start, Event::Aside(words)))).chain(statements).collect();
    events.sort_by_key(|(at, _)| *at);
    events.into_iter().map(|(_, event)| event)
}

/// "A neighbour" or "Doctors" opening a sentence.
fn subject(words: &[Token]) -> Option<Bytes> {
    let is_people =
        |(at, word): (usize, &Token)| (at == 0 || !word.is_capitalised()) && PEOPLE.contains_noun(&word.folded());
    let at = words.iter().take(4).enumerate().position(is_people)?;
    let is_title = words.get(at + 1).is_some_and(|next| next.is_capitalised() || PEOPLE.contains(next.word));
    let is_phrase = DETERMINERS.contains(&words[0].folded()) || (at <= 1 && is_plural(&words[at].folded()));
    let is_object = words[..at].iter().any(|word| PREPOSITIONS.contains(&word.folded()));
    (is_phrase && !is_title && !is_object).then(|| words[0].bytes.start..words[at].bytes.end)
}

/// "Their report", anywhere in a sentence.
fn documents(words: &[Token]) -> impl Iterator<Item = Bytes> {
    (1..words.len()).filter(|&at| DOCUMENTS.contains(words[at].word)).filter_map(|at| {
        let first = words[at.saturating_sub(3)..at].iter().rfind(|word| DETERMINERS.contains(&word.folded()))?;
        Some(first.bytes.start..words[at].bytes.end)
    })
}
