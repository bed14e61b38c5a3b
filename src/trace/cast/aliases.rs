//! Names that an article itself gives as one: "Port Authority (PA)", "Tom Hale, also known as Lofty".

use super::name::is_acronym;
use super::sightings::Sighting;
use crate::text::{Span, Text, tokens};
use crate::trace::lexicon::{ALSO_KNOWN_AS, ALSO_KNOWN_BY, PARTS};

/// The most code points between two names that are given as one.
const LONGEST_GAP: usize = 80;

/// What the words before a name have begun.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Nothing,
    /// A list of different bodies: "the FBI, the CIA, or the Justice Department".
    List,
    /// "Also known as", which "or" can go on with.
    Alias,
    /// "Known by various names, including", which commas and "and" can go on with.
    Aliases,
}

/// Each pair is two neighbouring sightings, given by the index of the first.
pub(super) fn stated(text: &Text, sightings: &[Sighting]) -> Vec<usize> {
    let spans: Vec<Span> = sightings.iter().map_while(Sighting::span).collect();
    let (mut found, mut run) = (Vec::new(), Run::Nothing);
    for (index, pair) in spans.windows(2).enumerate() {
        let gap = Span { start: pair[0].end, end: pair[1].start };
        run =
            if gap.len() <= LONGEST_GAP { next(run, text, [pair[0], pair[1]], text.slice(gap)) } else { Run::Nothing };
        // "In Saltmere, the LTP" begins no list.
        if run == Run::List && sightings[index].kind != sightings[index + 1].kind {
            run = Run::Nothing;
        }
        found.extend(matches!(run, Run::Alias | Run::Aliases).then_some(index));
    }
    found
}

fn next(run: Run, text: &Text, names: [Span; 2], gap: &str) -> Run {
    let before = text.slice(Span { start: names[0].start.saturating_sub(30), end: names[0].start });
    let after = text.slice(Span { start: names[1].end, end: names[1].end + 2 });
    let is_abbreviation = || abbreviates(text.slice(names[0]), text.slice(names[1]));
    let joiner = gap.trim_matches(['"', '“', '”']).trim_end_matches("the ").trim();
    match (run, joiner) {
        (Run::Aliases, ",") | (Run::Alias | Run::Aliases, "or" | ", or") => run,
        (Run::Aliases, "and" | ", and") => Run::Alias,
        (_, "(") if after.starts_with([')', ',', ';']) && is_abbreviation() => Run::Alias,
        (Run::Nothing, ", or") if after.trim_start().starts_with([',', '.', '(']) && is_abbreviation() => Run::Alias,
        (_, ",") => Run::List,
        _ if ALSO_KNOWN_BY.is_match(gap) && !PARTS.is_match(before) => Run::Aliases,
        _ if ALSO_KNOWN_AS.is_match(gap) && !PARTS.is_match(before) => Run::Alias,
        _ => Run::Nothing,
    }
}

/// Whether one name is an acronym that opens as a word of the other does. It may be another language's.
fn abbreviates(a: &str, b: &str) -> bool {
    let (acronym, full) = if is_acronym(a) { (a, b) } else { (b, a) };
    let opens_alike = |word: &str| word.chars().next() == acronym.chars().next();
    is_acronym(acronym) && !is_acronym(full) && tokens(full, 0..full.len()).any(|token| opens_alike(token.word))
}
