//! Counts a claim's origins. Overcounting is the worst error, so each doubt lowers the lowest count.

use rustc_hash::FxHashSet;

use super::positions::Backing;
use super::{Position, Stance, Standing};
use crate::annotate::Naming;
use crate::text::{ENGLISH, WordList};
use crate::trace::story::Findings;
use crate::trace::{Reporting, Voice, name_words};

static NEWCOMERS: WordList = WordList::new(ENGLISH, "newcomers");

// How well a source's best passage must fit a claim, as a share of the best fit of any source's:
/// to count at all, if it is heard first-hand or in several texts,
const LEAST_FIT: f32 = 0.88;
/// to count at all, if one retelling alone has it,
const LEAST_LONE_FIT: f32 = 0.98;
/// and to count for certain.
const FIRM_FIT: f32 = 0.9;

/// A statement that is less likely than this to be one gives its source no standing.
const LEAST_CONFIDENCE: f32 = 0.3;

/// A source's own words fit a claim about this well, against an outlet's summary of them.
const SOURCE_TO_RELAY: f32 = 0.92;

/// The standing of each position. They come in the order of their weight.
pub(super) fn standings(findings: &Findings, backings: &[Backing]) -> Vec<Standing> {
    let barred: Vec<_> = backings.iter().map(|backing| disqualification(findings, backing, backings)).collect();
    let usual_fit = |(backing, barred): (&Backing, &Option<Standing>)| match barred {
        None => backing.fit,
        Some(Standing::Relays) => SOURCE_TO_RELAY * backing.fit,
        Some(_) => 0.0,
    };
    let best_fit = backings.iter().zip(&barred).map(usual_fit).fold(f32::MIN_POSITIVE, f32::max);
    let mut parties = FxHashSet::default();
    let mut origins: Vec<&Backing> = Vec::new();
    let mut standings = Vec::new();
    for (backing, barred) in backings.iter().zip(barred) {
        let fit = backing.fit / best_fit;
        let is_attested = backing.is_first_hand || backing.texts > 1;
        let is_on_claim = fit >= if is_attested { LEAST_FIT } else { LEAST_LONE_FIT } || backing.points_to_it;
        let is_firm = is_attested && fit >= FIRM_FIT && !backing.hedged;
        standings.push(if let Some(standing) = barred {
            standing
        } else if !is_on_claim {
            Standing::Related
        } else if !parties.insert(backing.voice.map(|voice| findings.voices.party[voice])) {
            Standing::SameParty
        } else if origins.is_empty()
            || (is_firm && origins.iter().all(|origin| are_shown_apart(findings, origin, backing)))
        {
            origins.push(backing);
            Standing::Origin
        } else {
            Standing::Possible
        });
    }
    // With no source behind it, a claim starts with the outlet that is credited most.
    let is_credited =
        |(standing, backing): (&Standing, &Backing)| *standing == Standing::Relays && backing.voice.is_some();
    if let Some(at) = standings.iter().zip(backings).position(is_credited).filter(|_| origins.is_empty()) {
        standings[at] = Standing::Origin;
    }
    standings
}

/// Why a position cannot be an origin, however well it fits.
fn disqualification(findings: &Findings, backing: &Backing, all: &[Backing]) -> Option<Standing> {
    let is_outlet = backing.voice.is_none_or(|voice| findings.voices.all[voice].naming == Naming::Outlet);
    let is_nobody =
        backing.voice.is_some_and(|voice| findings.voices.all[voice].label().to_lowercase().starts_with("no "));
    // Someone who denies a claim also repeats its words, and that is taken for an assertion now and then.
    let is_louder_denial =
        |other: &Backing| other.voice == backing.voice && other.stance == Stance::Denies && other.texts > backing.texts;
    let mostly_denies = backing.voice.is_some() && !backing.confirms && all.iter().any(is_louder_denial);
    let reasons = [
        (backing.stance != Stance::Asserts, Standing::NotAsserting),
        (backing.only_thinks, Standing::Opinion),
        (is_nobody || backing.confidence < LEAST_CONFIDENCE, Standing::Related),
        (backing.only_mentions || mostly_denies, Standing::Related),
        (is_outlet || backing.only_relays, Standing::Relays),
    ];
    reasons.into_iter().find_map(|(applies, standing)| applies.then_some(standing))
}

/// An unnamed source could be any named person, and is apart from another source only where one report brings in both.
fn are_shown_apart(findings: &Findings, a: &Backing, b: &Backing) -> bool {
    let Some(voices) = a.voice.zip(b.voice).map(|(a, b)| [&findings.voices.all[a], &findings.voices.all[b]]) else {
        return false;
    };
    let is_identified = |voice: &&Voice| !voice.is_anonymous();
    // "The source" may point back to someone who is already counted, and "officials" may sum them all up.
    let is_brought_in = |voice: &&Voice| {
        voice.confidential && voice.label().split(' ').next().is_some_and(|first| NEWCOMERS.contains(first))
    };
    let is_reported_with = |ours: &usize| findings.reporting[*ours] == Reporting::Own && b.articles.contains(ours);
    // A report may open with "a senator" and name her further down.
    let is_apart = |voice: &&Voice| is_brought_in(voice) || (is_identified(voice) && voice.naming != Naming::Named);
    if voices.iter().all(is_identified) {
        return are_named_apart(voices);
    }
    voices.iter().all(is_apart) && a.articles.iter().any(is_reported_with)
}

/// Two people are two sources, as are two bodies. A person may speak for a body, and either may have made a document.
fn are_named_apart([a, b]: [&Voice; 2]) -> bool {
    let is_part_of =
        |a: &Voice, b: &Voice| name_words(a.label()).iter().all(|word| name_words(b.label()).contains(word));
    let has_own_body = |voice: &Voice| voice.naming == Naming::Organisation || voice.speaks_for.is_some();
    let are_people = a.naming == Naming::Named && b.naming == Naming::Named;
    (are_people || (has_own_body(a) && has_own_body(b))) && !is_part_of(a, b) && !is_part_of(b, a)
}

pub(super) fn count(positions: &[Position]) -> [usize; 2] {
    let with = |standing: Standing| positions.iter().filter(|position| position.standing == standing).count();
    [with(Standing::Origin), with(Standing::Origin) + with(Standing::Possible)]
}

/// The count in a sentence.
pub(super) fn reason(findings: &Findings, positions: &[Position], is_narrated: bool) -> String {
    let labels = |standing: Standing| -> Vec<&str> {
        let voices = positions
            .iter()
            .filter(|position| position.standing == standing)
            .filter_map(|position| position.voice.as_deref());
        voices.filter_map(|id| findings.voices.with_id(id)).map(|voice| voice.label()).collect()
    };
    let (origins, possible) = (labels(Standing::Origin), labels(Standing::Possible));
    let is_outlet = |position: &Position| {
        position
            .voice
            .as_deref()
            .and_then(|id| findings.voices.with_id(id))
            .is_some_and(|voice| voice.naming == Naming::Outlet)
    };
    let sentences = match (&origins[..], possible.len()) {
        ([], _) if is_narrated => "Articles state it in their own voice, and none gives a source.".to_owned(),
        ([], _) if positions.iter().any(|position| position.stance == Stance::Asserts) => {
            "No first-hand source asserts it as a fact.".to_owned()
        }
        ([], _) => "It is only denied, doubted or left unanswered.".to_owned(),
        ([only], 0) if positions.first().is_some_and(is_outlet) => {
            format!("It rests on {only}, with no source given behind that.")
        }
        ([only], 0) => format!("Every sourced account goes back to {only}."),
        (_, 0) => format!("It is asserted separately by {}.", listed(&origins)),
        _ => {
            format!("It rests on {}. Nothing shows that {} had it independently.", listed(&origins), listed(&possible))
        }
    };
    // A name such as "Orsay Inc." brings its own stop.
    sentences.replace("..", ".")
}

fn listed(labels: &[&str]) -> String {
    const MOST_LISTED: usize = 3;
    match labels {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first @ .., last] if labels.len() <= MOST_LISTED => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", labels[..MOST_LISTED].join(", "), labels.len() - MOST_LISTED),
    }
}
