//! Whether two voices are one source, or are shown to be two. Most pairs are neither.

use super::backing::Backing;
use super::lexicon::LEXICON;
use super::pile::Pile;
use crate::findings::{Naming, Reporting, Voice};
use crate::text::{ENGLISH, Patterns, WordList};
use crate::trace::name_words;

static NEWCOMERS: WordList = WordList::new(ENGLISH, "newcomers");
static OFFICES: Patterns = Patterns::new(LEXICON, "offices");

/// Whether they are one person or body, or one speaks for the other, be it in two stories.
pub(super) fn are_one_party(pile: &Pile, a: Option<&Voice>, b: Option<&Voice>) -> bool {
    let Some((a, b)) = a.zip(b).filter(|(a, b)| !a.apart_from.contains(&b.id)) else { return false };
    let is_one_member = pile.member(a).zip(pile.member(b)).is_some_and(|(a, b)| a.id == b.id);
    a.party == b.party || is_one_member || describes(a, b) || describes(b, a)
}

/// Whether a mere description says no more than another voice's words do: "police" beside "Tarn police".
fn describes(vague: &Voice, other: &Voice) -> bool {
    let is_open = |voice: &Voice| !voice.confidential && voice.naming != Naming::Outlet;
    // Two reports may each have "a witness" of their own.
    let is_vague = vague.is_anonymous() && is_open(vague) && !is_newcomer(vague);
    is_vague && is_open(other) && other.naming != Naming::Named && is_part_of(vague.label(), other.label())
}

/// An unnamed source could be any named person, and is apart from another source only where one report brings in both.
pub(super) fn are_shown_apart(pile: &Pile, a: &Backing, b: &Backing) -> bool {
    let Some(voices) = a.voice.zip(b.voice).map(<[_; 2]>::from) else { return false };
    if voices.iter().all(|voice| !voice.is_anonymous()) {
        // One word may be another's nickname or title, and a document may be anyone's.
        let is_clear = |voice: &&Voice| match voice.naming {
            Naming::Named => voice.label().contains(' '),
            Naming::Document => voice.name.is_some(),
            _ => true,
        };
        let [first, second] = voices;
        let are_tied =
            is_tied_to(a, second) || is_tied_to(b, first) || may_serve(first, second) || may_serve(second, first);
        return voices.iter().all(is_clear) && !are_tied;
    }
    // "The source" may point back to someone who is already counted, and "officials" may sum them all up. A report may
    // open with "a senator" and name her further down.
    let is_apart = |voice: &&Voice| match voice.is_anonymous() {
        true => voice.confidential && is_newcomer(voice),
        false => voice.naming != Naming::Named,
    };
    let is_own_report = |&text: &usize| pile.brief.articles[text].reporting == Reporting::Own;
    voices.iter().all(is_apart) && a.texts.intersection(&b.texts).any(is_own_report)
}

/// Whether another's name is in a source's own, or in what the articles call it: "Ida Moll, the port's lawyer".
fn is_tied_to(source: &Backing, other: &Voice) -> bool {
    let own = source.voice.iter().flat_map(|voice| [&voice.name, &voice.description, &voice.speaks_for]);
    let mut called = own.chain(source.statements().map(|statement| &statement.speaker.description)).flatten();
    let surname = other.name.as_deref().filter(|_| other.naming == Naming::Named).and_then(|it| it.rsplit(' ').next());
    let is_its_name = |words: &String| source.voice.is_some_and(|voice| voice.name.as_ref() == Some(words));
    called.any(|words| {
        is_part_of(other.label(), words) || surname.is_some_and(|it| !is_its_name(words) && is_part_of(it, words))
    })
}

/// Whether a person holds an office, or may for all that is said of them, and so may speak for a body.
fn may_serve(person: &Voice, body: &Voice) -> bool {
    let is_an_outsider =
        person.speaks_for.is_some() || person.description.as_ref().is_some_and(|it| !OFFICES.is_match(it));
    person.naming == Naming::Named && body.naming != Naming::Named && !is_an_outsider
}

fn is_newcomer(voice: &Voice) -> bool {
    voice.label().split(' ').next().is_some_and(|first| NEWCOMERS.contains(first))
}

fn is_part_of(part: &str, whole: &str) -> bool {
    let (part, whole) = (name_words(part), name_words(whole));
    !part.is_empty() && part.iter().all(|word| whole.contains(word))
}
