//! Whether the sources give some words to the speaker that the draft gives them to.

use super::evidence::Evidence;
use super::finding::Verdict;
use super::lexicon::DRAFTS;
use super::objection::Objection;
use super::saying::{gist, is_sourced, mentions, statements_at};
use super::sources::{Place, Sources};
use crate::findings::{Act, CastMember, Naming, Speaker, Statement};
use crate::text::{Patterns, Span, singular, tokens};
use crate::trace::prose::Prose;
use crate::trace::{are_one_body, are_one_person, name_words};

static ANYONE: Patterns = Patterns::new(DRAFTS, "anyone");

/// A sentence of the evidence is what a statement paraphrases if it has this share of its words.
const SAME_WORDS: f32 = 0.4;

pub(super) enum Fit<'a> {
    Same,
    /// The source does not show who speaks, or not surely.
    Open,
    Other(&'a Statement),
}

/// For each paraphrase in a sentence, whether the evidence gives its words to someone else.
pub(super) fn compare(sentence: Place, evidence: &Evidence, sources: &Sources) -> Vec<Objection> {
    let judge = |ours: &Statement| {
        let wanted = gist(sentence.prose, &ours.content);
        let coverage = |place: &Place| wanted.covered_by(&place.bag());
        let best = evidence.places().map(|place| coverage(&place)).fold(SAME_WORDS, f32::max);
        let alike: Vec<Place> =
            evidence.places().filter(|place| coverage(place) >= SAME_WORDS.max(0.7 * best)).collect();
        // A paraphrase may gather what several say, or answer a question. Such cases are left to the judge.
        let is_open = |place: &Place| {
            ours.speaker.label().is_some_and(|it| mentions(place.text(), it)) || place.text().ends_with('?')
        };
        let is_plain = ours.act != Act::Thinks
            && ours.speaker.label().is_some_and(|it| ours.speaker.name.is_some() || it.split(' ').count() <= 2);
        misattribution(sentence.prose, ours, &alike, sources).filter(|_| is_plain && !alike.iter().any(is_open))
    };
    statements_at(sentence.prose, sentence.span).filter(|it| is_sourced(it)).filter_map(judge).collect()
}

/// An objection if one of the places has another speaker, and none has the draft's.
pub(super) fn misattribution(
    draft: &Prose,
    ours: &Statement,
    places: &[Place],
    sources: &Sources,
) -> Option<Objection> {
    let fits: Vec<(Fit, Place)> = places.iter().map(|&place| (fit(draft, ours, place, sources), place)).collect();
    if fits.iter().any(|(fit, _)| matches!(fit, Fit::Same)) {
        return None;
    }
    fits.into_iter().find_map(|(fit, place)| {
        let Fit::Other(theirs) = fit else { return None };
        let [name, label] = [ours.speaker.label()?, theirs.speaker.label()?]
            .map(|label| label.strip_prefix("The ").map_or_else(|| label.to_owned(), |rest| format!("the {rest}")));
        let reason = format!("The draft gives this to {name}; the source gives it to {label}.");
        let [ours, source] = [ours, theirs].map(|it| it.source.first().copied().unwrap_or_default());
        let objection = Objection::differs(Verdict::WrongSpeaker, reason, ours, Place { span: source, ..place });
        let shown = place.widened(0, 0);
        let is_close = source.len() > 0 && place.widened(2, 1).span.contains(source);
        let span = if is_close { shown.span.join(source) } else { shown.span };
        Some(Objection { source: Some(place.prose.passage(span)), ..objection })
    })
}

pub(super) fn fit<'a>(draft: &Prose, ours: &Statement, place: Place<'a>, sources: &Sources) -> Fit<'a> {
    let (speaker, article) = (&ours.speaker, &place.prose.annotated.article);
    let all: Vec<&Statement> = statements_at(place.prose, place.span).filter(|it| is_sourced(it)).collect();
    let is_same = match (speaker.naming, speaker.name.as_deref()) {
        (Naming::Outlet, name) => {
            name.is_none_or(|name| mentions(&article.text, name) || article.outlet.iter().any(|it| mentions(it, name)))
        }
        // What an author does not put in quotation marks are their own words.
        (_, Some(_)) if all.is_empty() => {
            !place.is_quoted() && article.authors.iter().any(|author| is(speaker, author))
        }
        (_, Some(_)) => all.iter().any(|theirs| is_or_speaks_for(&theirs.speaker, speaker)),
        (_, None) => all.iter().any(|theirs| fits_description(draft, ours, place.prose, theirs, sources)),
    };
    let theirs = all.last().filter(|theirs| is_someone_else(draft, ours, place.prose, theirs, sources));
    if is_same { Fit::Same } else { theirs.map_or(Fit::Open, |theirs| Fit::Other(theirs)) }
}

fn is_someone_else(draft: &Prose, statement: &Statement, prose: &Prose, source: &Statement, sources: &Sources) -> bool {
    let (ours, theirs) = (&statement.speaker, &source.speaker);
    let is_settled = is_named_outright(prose, source) || !source.whole_confidence().is_unsure();
    let Some(name) = ours.name.as_deref() else {
        // "The mayor" is wrong if the sources know a mayor, and these are someone else's words.
        let bears_it =
            |role: &String| sources.brief.cast.iter().any(|it| roles_of(it).any(|words| has_noun(words, role)));
        let is_someone = theirs.confidential || (theirs.name.is_some() && is_settled);
        return is_someone && role_of(draft, statement).is_some_and(|role| bears_it(&role));
    };
    match (ours.naming, theirs.naming) {
        (Naming::Named, Naming::Named) => is_settled && !may_mean(draft, statement, theirs),
        // "The senator" may be someone who has been named. "A senator" is not.
        (Naming::Named | Naming::Organisation, Naming::Unnamed) => {
            let is_definite = theirs.description.as_deref().is_none_or(|it| it.to_lowercase().starts_with("the "));
            (theirs.confidential || (!is_definite && ours.naming == Naming::Named))
                && is_named_outright(draft, statement)
        }
        // A body has many names and many mouths, so it must be one that the sources themselves tell apart.
        (Naming::Named | Naming::Organisation, Naming::Named | Naming::Organisation) => {
            theirs.name.is_some()
                && is_settled
                && is_named_outright(draft, statement)
                && sources.brief.cast.iter().any(|member| member.names().any(|known| is(ours, known)))
                && !are_named_together(name, theirs, sources)
        }
        _ => false,
    }
}

/// Whether "an engineer" or "the mayor" is something that the sources call a speaker.
fn fits_description(draft: &Prose, ours: &Statement, prose: &Prose, theirs: &Statement, sources: &Sources) -> bool {
    let Some(role) = role_of(draft, ours) else { return true };
    let is_them = |member: &&CastMember| theirs.speaker.name.as_deref().is_some_and(|name| member.bears(name));
    let roles = sources.brief.cast.iter().filter(is_them).flat_map(roles_of);
    let called = theirs.source.iter().map(|&span| prose.slice(span)).chain(theirs.speaker.description.as_deref());
    called.chain(theirs.speaker.name.as_deref()).chain(roles).any(|words| has_noun(words, &role))
}

/// The noun by which a statement's own words call its speaker, unless it would do for anyone.
fn role_of(draft: &Prose, statement: &Statement) -> Option<String> {
    let words = draft.slice(*statement.source.first()?);
    let head = [",", " who ", " of ", " for ", " with ", " at ", " in ", " to "]
        .iter()
        .fold(words, |head, cut| head.split(cut).next().unwrap_or(head));
    tokens(head, 0..head.len()).last().filter(|_| !ANYONE.is_match(head)).map(|noun| singular(&noun.folded()))
}

fn roles_of(member: &CastMember) -> impl Iterator<Item = &str> {
    member.roles.iter().map(|role| role.text.as_str())
}

fn has_noun(words: &str, noun: &str) -> bool {
    tokens(words, 0..words.len()).any(|token| singular(&token.folded()) == noun)
}

/// Whether a source's speaker has the name of the draft's, or speaks for it. One whose name is withheld speaks for nobody.
fn is_or_speaks_for(theirs: &Speaker, ours: &Speaker) -> bool {
    let stands_for =
        |name: &str| [&theirs.speaks_for, &theirs.description].into_iter().flatten().any(|words| mentions(words, name));
    theirs.name.as_deref().is_some_and(|name| is(ours, name))
        || (!theirs.confidential && ours.name.as_deref().is_some_and(stands_for))
}

/// Whether a sentence names a party, or has words of theirs.
pub(super) fn is_heard_in(place: Place, ours: &Speaker, name: &str) -> bool {
    let is_theirs = |theirs: &Statement| is_or_speaks_for(&theirs.speaker, ours) || theirs.speaker.name.is_none();
    mentions(place.text(), name) || statements_at(place.prose, place.span).any(is_theirs)
}

fn is(speaker: &Speaker, name: &str) -> bool {
    let [ours, theirs] = [speaker.name.as_deref().unwrap_or(""), name].map(name_words);
    match speaker.naming {
        _ if ours.is_empty() || theirs.is_empty() => false,
        Naming::Named => are_one_person(&ours, &theirs),
        _ => are_one_body(&ours, &theirs) || are_one_body(&theirs, &ours),
    }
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
