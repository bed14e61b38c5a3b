//! The logic round the judge, with a table of answers in its place. Every text is invented.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::judge::{Judge, Memory};
use super::pile::Pile;
use super::proposals::offers;
use crate::annotate::annotate;
use crate::article::Article;
use crate::findings::{Brief, Claim, Grounds, Position, Stance, Standing};
use crate::model::Output::{self, *};
use crate::model::{Query, Scores};
use crate::trace::trace;

const CLAIM: &str = "The Orsay ferry hit the pier at Tarn";
const MOLL: &str = "The Orsay ferry hit the pier at Tarn on Monday, Ida Moll told the Vale Herald.";
const RASK: &str = "The Orsay ferry struck the Tarn pier on Monday, Peter Rask told the Tarn Chronicle.";

/// Words of a sentence, and what the judge is sure of in it.
type Table = [(&'static str, &'static [Output])];

const WITNESS: &[Output] = &[Asserts, TookPart];

fn pile(texts: &[&str]) -> Brief {
    let outlets = ["Vale Herald", "Tarn Chronicle", "Isle Post"].into_iter().cycle();
    let article = |(number, (text, outlet)): (usize, (&&str, &str))| {
        annotate(Article { id: format!("a{number}"), outlet: Some(outlet.to_owned()), ..Article::new(*text) })
    };
    trace(texts.iter().zip(outlets).enumerate().map(article), &[], None)
}

/// Answers from the table for any claim about the ferry, and counts the windows that it is given.
fn model(table: &'static Table, windows: &'static AtomicUsize) -> impl Fn(&[&Query]) -> Vec<Vec<Scores>> + Sync {
    move |queries| {
        windows.fetch_add(queries.len(), Ordering::Relaxed);
        let scores = |query: &Query, sentence: &str| {
            let row = table.iter().find(|(words, _)| sentence.contains(words) && query.claim.contains("ferry"));
            row.map_or(Scores::NOTHING, |(_, outputs)| Scores::sure_of(outputs))
        };
        queries.iter().map(|query| query.sentences.iter().map(|sentence| scores(query, sentence)).collect()).collect()
    }
}

#[track_caller]
fn answer(texts: &[&str], table: &'static Table) -> (Brief, Claim) {
    static UNCOUNTED: AtomicUsize = AtomicUsize::new(0);
    let brief = pile(texts);
    let claim = brief.ask(CLAIM, &Judge::by(&model(table, &UNCOUNTED), Memory::default())).remove(0).claim;
    (brief, claim)
}

#[track_caller]
fn position_of<'a>((brief, claim): &'a (Brief, Claim), words: &str) -> &'a Position {
    claim.positions.iter().find(|position| brief.quote(&position.passages[0]).contains(words)).unwrap()
}

#[test]
fn named_witnesses_who_speak_apart_are_two_origins() {
    let (_, claim) = answer(&[MOLL, RASK], &[("Moll", WITNESS), ("Rask", WITNESS)]);
    assert_eq!(claim.origins, [2, 2]);
    assert!(claim.positions.iter().all(|position| position.basis == Some(Grounds::TookPart)));
}

#[test]
fn a_bare_pronoun_makes_no_second_origin() {
    let text = "Peter Rask lives in Tarn. The Orsay ferry struck the Tarn pier on Monday, he said.";
    assert_eq!(answer(&[MOLL, text], &[("pier", WITNESS)]).1.origins, [1, 2]);
}

#[test]
fn someone_who_shows_no_knowledge_is_no_origin() {
    let answer = answer(&[MOLL, RASK], &[("Moll", WITNESS), ("Rask", &[Asserts, NoneShown])]);
    assert_eq!((answer.1.origins, position_of(&answer, "Rask").standing), ([1, 1], Standing::Comments));
}

#[test]
fn a_belief_or_a_question_is_no_origin() {
    for (cue, highest) in [("said that", 2), ("believes that", 1), ("is concerned that", 1), ("asked why", 1)] {
        let second = format!("Peter Rask {cue} the Orsay ferry struck the Tarn pier on Monday.");
        assert_eq!(answer(&[MOLL, &second], &[("Moll", WITNESS), ("Rask", WITNESS)]).1.origins[1], highest, "{cue}");
    }
}

#[test]
fn an_unnamed_source_beside_a_named_person_may_be_that_person() {
    let unnamed = "The Orsay ferry struck the Tarn pier on Monday, a source told the Tarn Chronicle.";
    let (_, claim) = answer(&[MOLL, unnamed], &[("Moll", WITNESS), ("a source", &[Asserts, Briefed])]);
    assert_eq!(claim.origins, [1, 2]);
    assert!(claim.reason.contains("Nothing shows that"), "{}", claim.reason);
}

#[test]
fn two_names_that_may_be_one_source_are_not_two_for_certain() {
    for other in ["Ida Moll Rask", "the Tarn Harbour Authority", "Moll's lawyer Peter Rask"] {
        assert_eq!(
            answer(&[MOLL, &RASK.replace("Peter Rask", other)], &[("pier", WITNESS)]).1.origins[0],
            1,
            "{other}"
        );
    }
}

#[test]
fn the_accused_is_no_origin_of_what_he_denies() {
    let texts = [
        &format!("{MOLL}\nPeter Rask denied that the ferry hit the pier."),
        "Peter Rask, its captain, has denied that the Orsay ferry struck the Tarn pier.",
        "The Orsay ferry hit the pier at Tarn on Monday, according to Peter Rask.",
    ];
    let (_, claim) = answer(&texts, &[("denied", &[Denies]), ("pier", WITNESS)]);
    assert_eq!((claim.contested, claim.origins), (true, [1, 1]));
}

#[test]
fn only_a_passage_that_rejects_the_claim_contests_it() {
    let text =
        format!("{MOLL}\nPeter Rask denied that the pier was rotten.\nUna Berg declined to comment on the ferry.");
    let answer = answer(&[&text], &[("Moll", WITNESS), ("declined", &[Declines])]);
    assert_eq!((answer.1.contested, answer.1.positions.len()), (false, 2));
    assert_eq!(position_of(&answer, "Berg").stance, Stance::Declines);
}

#[test]
fn a_bare_confirmation_goes_to_what_its_article_opens_with() {
    let aside = "Fish prices on the island have doubled since the first week of the spring, traders say.";
    for (text, sources) in [(format!("{MOLL}\n{aside}"), 2), (format!("{aside}\n{MOLL}"), 1)] {
        let (_, claim) = answer(&[&format!("{text}\nPeter Rask confirmed the report.")], &[("Moll", WITNESS)]);
        assert_eq!(claim.positions.len(), sources, "{text}");
    }
}

#[test]
fn a_reaction_is_no_denial() {
    let text = format!("{MOLL}\nUna Berg condemned the ferry's owners, and called the crash unacceptable.");
    assert!(!answer(&[&text], &[("Moll", WITNESS), ("Berg", &[Denies])]).1.contested);
}

#[test]
fn a_mention_carries_nothing() {
    let reaction = "Una Berg said that she was saddened by talk of the Orsay ferry and the pier at Tarn.";
    let (_, claim) = answer(&[MOLL, reaction], &[("Moll", WITNESS), ("saddened", &[Mentions])]);
    assert_eq!((&claim.articles[..], claim.mentions.len(), claim.positions.len()), (&["a0".to_owned()][..], 1, 1));
}

#[test]
fn a_claim_in_the_articles_own_voice_is_unsourced() {
    let texts =
        ["The Orsay ferry hit the pier at Tarn on Monday.", "On Monday, Tarn's pier was hit by the Orsay ferry."];
    let (_, claim) = answer(&texts, &[("pier", &[Asserts, OwnVoice])]);
    assert_eq!((claim.unsourced, claim.origins, claim.narrated.len()), (true, [0, 0], 2));
}

#[test]
fn what_a_body_does_is_told_in_the_articles_own_voice() {
    let text = "The Tarn council approved a report on how the Orsay ferry hit the pier.";
    assert!(answer(&[text], &[("council", WITNESS)]).1.unsourced);
}

#[test]
fn a_dateline_is_no_source() {
    for town in ["Washington", "Alexandria, Virginia"] {
        let text = format!("{town} (CNN) US Senator Ida Moll announced Monday that the Orsay ferry hit the pier.");
        let (_, claim) = answer(&[&text], &[("Moll", WITNESS)]);
        assert!(!claim.reason.contains(&town[..10]), "{}", claim.reason);
    }
}

#[test]
fn a_copy_carries_the_claim_and_is_not_judged() {
    static WINDOWS: AtomicUsize = AtomicUsize::new(0);
    let text =
        format!("{MOLL}\nThe pier was built in 1920 from island granite and has been closed twice since the war.");
    let (brief, model) = (pile(&[&text, &text]), model(&[("Moll", WITNESS)], &WINDOWS));
    let claim = brief.ask(CLAIM, &Judge::by(&model, Memory::default())).remove(0).claim;
    assert_eq!((claim.articles.len(), claim.origins, WINDOWS.load(Ordering::Relaxed)), (2, [1, 1], 1));
}

#[test]
fn wordings_with_the_same_evidence_are_one_claim_and_are_judged_once() {
    static WINDOWS: AtomicUsize = AtomicUsize::new(0);
    let (brief, model) = (pile(&[MOLL, RASK]), model(&[("pier", WITNESS)], &WINDOWS));
    let judge = Judge::by(&model, Memory::default());
    let first = brief.judge(&|_| true, &judge).findings;
    assert_eq!((first.len(), first[0].claim.articles.len()), (1, 2));

    assert_ne!(WINDOWS.swap(0, Ordering::Relaxed), 0);
    let again = brief.judge(&|_| true, &Judge::by(&model, judge.into_memory())).findings;
    assert_eq!((&again[0].claim, WINDOWS.load(Ordering::Relaxed)), (&first[0].claim, 0));
}

#[test]
fn a_story_about_something_else_is_given_up_early() {
    static WINDOWS: AtomicUsize = AtomicUsize::new(0);
    let sentence =
        |n| format!("On day {n} the Orsay ferry left the pier at Tarn with {} cars and a few sheep. ", n * 7);
    let brief = pile(&[&(0..200).map(sentence).collect::<String>()]);
    assert!(brief.ask(CLAIM, &Judge::by(&model(&[], &WINDOWS), Memory::default())).is_empty());
    assert!((1..10).contains(&WINDOWS.load(Ordering::Relaxed)));
}

#[test]
fn a_wording_is_not_spliced_from_both_sides_of_a_verb() {
    let brief =
        pile(&["Ida Moll has reportedly talked to her aides about whether the town could buy the Orsay ferry."]);
    let wordings: Vec<String> = offers(Pile::new(&brief).paper(0), 0).into_iter().map(|offer| offer.text).collect();
    assert_eq!(wordings, ["Ida Moll has talked to her aides about whether the town could buy the Orsay ferry"]);
}
