use firsthand::{Correction, Stance, Standing, Subject};

use crate::*;

fn standing(desk: &Desk, words: Words) -> Standing {
    let is_its = |position: &&firsthand::Position| position.voice == desk.statement(words).voice;
    desk.claim(words).positions.iter().find(is_its).unwrap().standing
}

#[test]
fn a_split_claim_takes_its_origin_along_and_a_merge_brings_it_back() {
    let mut desk = Desk::two_reports();
    desk.correct(desk.brief.split_claim(&desk.claim(INSPECTOR).id, &[desk.passage(TWO_PEOPLE)]).unwrap());
    assert_ne!(desk.claim(INSPECTOR).id, desk.claim(TWO_PEOPLE).id);
    assert_eq!(desk.claim(TWO_PEOPLE).origins, [1, 1]);
    assert_eq!(desk.claim(TWO_PEOPLE).positions[0].articles, ["channel"]);

    let [_, highest] = desk.claim(INSPECTOR).origins;
    let id = desk.correct(Correction::MergeClaims { claims: [desk.on_claim(INSPECTOR), desk.on_claim(TWO_PEOPLE)] });
    assert_eq!(desk.claim(INSPECTOR).id, desk.claim(TWO_PEOPLE).id);
    assert_eq!(desk.claim(INSPECTOR).origins[1], highest + 1);
    assert!(desk.claim(INSPECTOR).confirmed_by.contains(&id));
}

#[test]
fn merging_claims_of_two_stories_joins_the_stories() {
    const CHEESE: Words = ("cheese", "Goat cheese exports doubled over the spring");
    let mut articles = BRIDGE[..2].to_vec();
    articles.push(article("cheese", "Farm Week", "Goat cheese exports doubled over the spring, Ines Falk said."));
    let mut desk = Desk::of(articles);
    assert_eq!(desk.brief.stories.len(), 2);

    desk.correct(Correction::MergeClaims { claims: [desk.on_claim(GIRDERS), desk.on_claim(CHEESE)] });
    assert_eq!(desk.brief.stories.len(), 1);
    assert_eq!(desk.claim(GIRDERS).id, desk.claim(CHEESE).id);
}

#[test]
fn a_denial_can_be_moved_to_another_claim() {
    let mut desk = Desk::bridge();
    desk.set_stance(ENGINEER, Stance::Denies, GIRDERS);
    assert_eq!(desk.claim(ENGINEER).id, desk.claim(GIRDERS).id);
    assert!(desk.claim(GIRDERS).contested);
    assert_eq!(standing(&desk, ENGINEER), Standing::NotAsserting);
}

#[test]
fn a_passage_is_set_on_one_claim_and_stays_on_the_others() {
    let mut desk = Desk::two_reports();
    let [main, girders] = [INSPECTOR, GIRDERS].map(|words| desk.claim(words).id.clone());
    let stance_on = |desk: &Desk, id: &str| {
        let positions = &desk.brief.claims.iter().find(|claim| claim.id == id).unwrap().positions;
        positions.iter().find(|position| position.voice == desk.statement(DENIAL).voice).map(|it| it.stance)
    };
    for stance in [Some(Stance::Doubts), None] {
        let claim = desk.brief.anchor_claim(&girders).unwrap();
        desk.correct(Correction::SetEvidence { passage: desk.on_statement(DENIAL), claim, stance });
        assert_eq!([stance_on(&desk, &main), stance_on(&desk, &girders)], [Some(Stance::Denies), stance]);
    }
}

#[test]
fn a_kept_claim_takes_the_place_and_the_notes_of_the_one_that_was_proposed() {
    let mut desk = Desk::two_reports();
    let count = desk.brief.claims.len();
    desk.correct(Correction::Note { about: Subject::Claim(desk.on_claim(INSPECTOR)), text: "Ring back".to_owned() });
    desk.correct(Correction::KeepClaim { text: "The bridge failed its inspection".to_owned() });
    let kept = &desk.brief.claims[0];
    assert_eq!((&*kept.text, kept.kept, desk.brief.claims.len()), ("The bridge failed its inspection", true, count));
    assert_eq!(desk.brief.notes[0].claim.as_ref(), Some(&kept.id));
}

#[test]
fn an_origin_can_be_confirmed_and_ruled_out() {
    let mut desk = Desk::two_reports();
    let [lowest, highest] = desk.claim(INSPECTOR).origins;
    let mut rule = |words, is_origin| {
        desk.correct(Correction::SetOrigin { statement: desk.on_statement(words), is_origin });
        desk.claim(INSPECTOR).origins
    };
    rule(INSPECTOR, true);
    assert_eq!(rule(TWO_PEOPLE, true), [lowest + 1, highest]);
    assert_eq!(rule(TWO_PEOPLE, false), [lowest, highest - 1]);
    assert_eq!(standing(&desk, TWO_PEOPLE), Standing::Relays);
}

#[test]
fn the_latest_wording_holds() {
    let mut desk = Desk::bridge();
    for text in ["The girders are cracked", "Fourteen girders are cracked"] {
        desk.correct(Correction::RewordClaim { claim: desk.on_claim(GIRDERS), text: text.to_owned() });
    }
    assert_eq!(desk.claim(GIRDERS).text, "Fourteen girders are cracked");
    assert_eq!(desk.claim(GIRDERS).confirmed_by, [1, 2]);
}

#[test]
fn a_wording_and_a_note_stay_with_the_claim_when_its_passage_leaves() {
    let mut desk = Desk::two_reports();
    let (id, text) = (desk.claim(INSPECTOR).id.clone(), "The bridge did not pass".to_owned());
    let cut_from = desk.claim(INSPECTOR).wording.clone();
    desk.correct(Correction::RewordClaim { claim: desk.on_claim(INSPECTOR), text: text.clone() });
    desk.correct(Correction::Note { about: Subject::Claim(desk.on_claim(INSPECTOR)), text: "Ring back".to_owned() });
    let (leaves, stays) =
        if cut_from.article == INSPECTOR.0 { (INSPECTOR, TWO_PEOPLE) } else { (TWO_PEOPLE, INSPECTOR) };
    let split = desk.brief.split_claim(&id, &[cut_from]).unwrap();
    let moved = Correction::SetStance {
        statement: desk.on_statement(leaves),
        stance: Stance::Asserts,
        claim: Some(desk.on_claim(GIRDERS)),
    };
    for correction in [split, moved] {
        let mut desk = desk.clone();
        desk.correct(correction);
        assert_eq!((&desk.claim(stays).id, &desk.claim(stays).text), (&id, &text));
        assert_eq!(desk.brief.notes[0].claim.as_ref(), Some(&id));
        assert!(desk.claim(leaves).id != id && desk.claim(leaves).text != text);
    }
}

#[test]
fn notes_name_their_subjects_and_confirm_nothing() {
    let mut desk = Desk::bridge();
    let subjects = [
        Subject::Case,
        Subject::Statement(desk.on_statement(GIRDERS)),
        Subject::Voice(desk.on_voice(GIRDERS)),
        Subject::Claim(desk.on_claim(GIRDERS)),
        Subject::Person("Tomas Reyl".to_owned()),
    ];
    for about in subjects {
        desk.correct(Correction::Note { about, text: "Ring back".to_owned() });
    }
    let [case, statement, voice, claim, person] = &desk.brief.notes[..] else { panic!("five notes were made") };
    assert_eq!((&*case.text, &*case.author, &case.article), ("Ring back", "Ana Ruiz", &None));
    assert_eq!((statement.article.as_deref(), statement.statement), (Some("ledger"), desk.index(GIRDERS)));
    assert_eq!(voice.voice, desk.statement(GIRDERS).voice);
    assert_eq!(claim.claim, desk.statement(GIRDERS).claim);
    assert_eq!(person.person.as_deref(), Some("Tomas Reyl"));
    assert_eq!(desk.brief.articles, Desk::bridge().brief.articles);
}

#[test]
fn a_doubtful_statement_is_on_a_claim_once_a_person_puts_it_there() {
    let mut articles = BRIDGE[..2].to_vec();
    articles[1].statements[Desk::bridge().index(PROFESSOR).unwrap()].confidence = 0.1.into();
    let mut desk = Desk::of(articles);
    desk.set_stance(PROFESSOR, Stance::Doubts, GIRDERS);
    assert_eq!(desk.claim(PROFESSOR).id, desk.claim(GIRDERS).id);
}
