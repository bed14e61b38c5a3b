//! Whether the sources give some words to the speaker that the draft gives them to.

use super::sources::{Place, Sources};
use super::{Finding, Verdict, statements_at};
use crate::annotate::{Naming, Speaker, Statement};
use crate::text::Span;
use crate::trace::prose::Prose;
use crate::trace::{are_one_body, are_one_person, name_words};

/// "He said" may be anyone who is named within this many sentences before.
const PRONOUN_REACH: usize = 6;

/// A finding if one of the `same` places has another speaker, and none of the `similar` ones may have the draft's.
pub(super) fn check(
    draft: &Prose,
    statement: &Statement,
    same: &[Place],
    similar: &[Place],
    sources: &Sources,
) -> Option<Finding> {
    let ours = &statement.speaker;
    let name = ours.name.as_deref().filter(|_| matches!(ours.naming, Naming::Named | Naming::Organisation))?;
    if similar.iter().any(|&place| may_be_by(place, ours, name)) {
        return None;
    }
    let is_someone_else = |theirs: &Speaker| match (ours.naming, theirs.naming) {
        (Naming::Named, Naming::Named) => !may_mean(draft, statement, theirs),
        (Naming::Named, Naming::Unnamed) => theirs.confidential && is_named_outright(draft, statement),
        // A body has many names and many mouths, so it must be one that the sources themselves tell apart.
        (Naming::Named | Naming::Organisation, Naming::Named | Naming::Organisation) => {
            theirs.name.is_some()
                && is_named_outright(draft, statement)
                && sources.brief.voices.iter().any(|voice| voice.name.as_deref().is_some_and(|known| is(ours, known)))
                && !are_named_together(name, theirs, sources)
        }
        _ => false,
    };
    same.iter().find_map(|&place| {
        let theirs = statements_at(place.prose, place.span).next_back().filter(|it| is_someone_else(&it.speaker))?;
        let label = theirs.speaker.label()?;
        let label = label.strip_prefix("The ").map_or_else(|| label.to_owned(), |rest| format!("the {rest}"));
        let reason = format!("The draft gives this to {name}; the source gives it to {label}.");
        Some(Finding::new(statement.extent(), Verdict::WrongSpeaker, reason, Some(place.widened(0, 0).passage())))
    })
}

/// Whether a source's speaker has the name of the draft's, or speaks for it.
pub(super) fn is_or_speaks_for(theirs: &Speaker, ours: &Speaker) -> bool {
    let stands_for =
        |name: &str| [&theirs.speaks_for, &theirs.description].into_iter().flatten().any(|words| mentions(words, name));
    theirs.name.as_deref().is_some_and(|name| is(ours, name)) || ours.name.as_deref().is_some_and(stands_for)
}

/// Whether the text has a name's last word: a surname, or the "Authority" that a body is called for short.
pub(super) fn mentions(text: &str, name: &str) -> bool {
    name_words(name).last().is_some_and(|last| name_words(text).contains(last))
}

fn is(speaker: &Speaker, name: &str) -> bool {
    let [ours, theirs] = [speaker.name.as_deref().unwrap_or(""), name].map(name_words);
    match speaker.naming {
        _ if ours.is_empty() || theirs.is_empty() => false,
        Naming::Named => are_one_person(&ours, &theirs),
        _ => are_one_body(&ours, &theirs) || are_one_body(&theirs, &ours),
    }
}

pub(super) fn may_be_by(place: Place, ours: &Speaker, name: &str) -> bool {
    let statements = || statements_at(place.prose, place.span);
    let is_settled = statements().any(|theirs| is_named_outright(place.prose, theirs) || theirs.speaker.confidential);
    statements().any(|theirs| is_or_speaks_for(&theirs.speaker, ours))
        || place.prose.annotated.article.authors.iter().any(|author| is(ours, author))
        || !is_settled && mentions(place.widened(PRONOUN_REACH, 1).text(), name)
}

/// Whether the statement's own words name its speaker. Behind "he said" the name is only inferred.
fn is_named_outright(prose: &Prose, statement: &Statement) -> bool {
    let has = |name: &str| statement.source.iter().any(|&source| mentions(prose.slice(source), name));
    statement.speaker.name.as_deref().is_some_and(has)
}

/// Whether the draft's "he said" could as well be the source's speaker.
fn may_mean(draft: &Prose, statement: &Statement, theirs: &Speaker) -> bool {
    let so_far = draft.slice(Span { start: 0, end: statement.extent().end });
    !is_named_outright(draft, statement) && theirs.name.as_deref().is_none_or(|name| mentions(so_far, name))
}

/// Whether a source introduces the one by the other, as in "Ana Ruiz, who chairs the Port Authority, said".
fn are_named_together(name: &str, theirs: &Speaker, sources: &Sources) -> bool {
    let Some(other) = theirs.name.as_deref() else { return false };
    sources.articles.iter().any(|prose| {
        prose.annotated.statements.iter().any(|statement| {
            let speaker = &statement.speaker;
            let introduction = statement.source.iter().map(|&span| prose.slice(span));
            let mut words = introduction.chain(speaker.description.as_deref()).chain(speaker.speaks_for.as_deref());
            match speaker.name.as_deref() {
                Some(known) if is(theirs, known) => words.any(|words| mentions(words, name)),
                Some(known) if mentions(known, name) => words.any(|words| mentions(words, other)),
                _ => false,
            }
        })
    })
}
