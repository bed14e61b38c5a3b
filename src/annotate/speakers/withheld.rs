//! Tells a source whose name is kept back from a group, a spokesperson or a bystander.

use crate::annotate::lexicon::SOURCES;
use crate::annotate::page::{Bytes, Page};
use crate::findings::Naming;
use crate::text::Patterns;

pub(super) static ANONYMITY: Patterns = Patterns::new(SOURCES, "anonymity");
static WITHHELD: Patterns = Patterns::new(SOURCES, "withheld");
static COUNTED_INSIDERS: Patterns = Patterns::new(SOURCES, "counted insiders");
static APPOSED_NAME: Patterns = Patterns::new(SOURCES, "with a name");
static STAFF: Patterns = Patterns::new(SOURCES, "one of a staff");
static INSIDERS: Patterns = Patterns::new(SOURCES, "insiders");
static BRIEFING: Patterns = Patterns::new(SOURCES, "cues of a briefing");
static IN_PUBLIC: Patterns = Patterns::new(SOURCES, "in public");

pub(super) fn is_withheld(
    page: &Page,
    source: &Bytes,
    cue: Option<&Bytes>,
    naming: Naming,
    is_spokesperson: bool,
) -> bool {
    let (words, sentence) = (page.slice(source), page.slice(&page.sentence(source.start)));
    let is_people = naming == Naming::Unnamed;
    let is_open = is_spokesperson || IN_PUBLIC.is_match(sentence) || words.contains(", including");
    let cue = cue.map_or("", |cue| page.slice(cue));
    // "Officials" may be an office speaking. "Two officials" are two people, who could have been named.
    let is_counted = COUNTED_INSIDERS.is_match(words) && !APPOSED_NAME.is_match(words);
    let is_briefing = (STAFF.is_match(words) || (is_people && INSIDERS.is_match(words))) && BRIEFING.is_match(cue);
    let says_so =
        ANONYMITY.is_match(if is_people { sentence } else { words }) || (WITHHELD.is_match(words) && !is_spokesperson);
    !matches!(naming, Naming::Named | Naming::Outlet | Naming::Document)
        && (says_so || ((is_counted || is_briefing) && !is_open))
}
