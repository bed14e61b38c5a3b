//! A count of origins in a sentence or two, which say no more than the texts show.

use super::pile::Pile;
use crate::findings::{Claim, Naming, Passage, Position, Stance, Standing};
use crate::text::{counted, listed};

const MOST_LISTED: usize = 3;

pub(super) fn of(pile: &Pile, claim: &Claim) -> String {
    let voice = |position: &Position| pile.voice(position.voice.as_deref()?);
    let with = |standing: Standing| claim.positions.iter().filter(move |position| position.standing == standing);
    let labels = |standing: Standing| with(standing).filter_map(voice).map(|it| it.label()).collect::<Vec<_>>();
    let (origins, possible) = (labels(Standing::Origin), labels(Standing::Possible));
    let asserting =
        || claim.positions.iter().filter(|it| it.stance == Stance::Asserts && it.standing != Standing::Related);
    let mut sentences = match (&origins[..], &possible[..]) {
        ([], _) if asserting().any(|position| position.voice.is_some()) => {
            "Nobody who asserts it is shown to be in a position to know.".to_owned()
        }
        ([], _) if claim.unsourced => {
            "Articles state it in their own voice, and no source was found for it.".to_owned()
        }
        ([], _) if asserting().next().is_some() => "The articles do not show who asserts it.".to_owned(),
        ([], _) if claim.positions.iter().any(|position| position.stance != Stance::Asserts) => {
            "It is only denied, doubted or left unanswered.".to_owned()
        }
        ([], _) => "No passage clearly asserts it.".to_owned(),
        ([only], _) if with(Standing::Origin).filter_map(voice).any(|it| it.naming == Naming::Outlet) => {
            format!("It is credited to {only}, and no source was found behind that.")
        }
        ([only], []) => format!("One source was found for it: {only}."),
        (_, []) => format!("It is asserted separately by {}.", listed(&origins, MOST_LISTED)),
        _ => {
            format!(
                "It rests on {}. Nothing shows that {} had it independently.",
                listed(&origins, MOST_LISTED),
                listed(&possible, MOST_LISTED)
            )
        }
    };
    let is_sourced = |id: &String| asserting().any(|position| position.articles.contains(id));
    let unsourced = Passage::articles(&claim.narrated).into_iter().filter(|id| !is_sourced(id)).count();
    if unsourced > 0 && !origins.is_empty() {
        let verb = if unsourced == 1 { "states it in its" } else { "state it in their" };
        sentences += &format!(" {} {verb} own voice.", counted(unsourced, "article"));
    }
    // A name such as "Orsay Inc." brings its own stop.
    sentences.replace("..", ".")
}
