use firsthand::{Act, Attribution, Correction, Form, Naming, Stance};

use crate::*;

const REPAIRS: &str = "may need repairs before the winter storms";
const DETOUR: &str = "The crossing is the only road between the town centre and the container terminal";

#[test]
fn a_rejected_statement_leaves_the_count() {
    let mut desk = Desk::two_reports();
    let [_, highest] = desk.claim(INSPECTOR).origins;
    for words in [TWO_PEOPLE, ("channel", "a ban on heavy lorries")] {
        desk.correct(Correction::RejectStatement { statement: desk.on_statement(words) });
    }
    assert_eq!(desk.index(TWO_PEOPLE), None);
    assert_eq!(desk.article("channel").rejected.len(), 2);
    assert!(desk.brief.voices.iter().all(|voice| voice.label() != "two people"));
    assert_eq!(desk.claim(INSPECTOR).origins[1], highest - 1);
}

#[test]
fn a_change_reaches_the_copies_and_not_the_retellings() {
    let mut desk = Desk::bridge();
    desk.correct(Correction::RejectStatement { statement: desk.on_statement(("courier", REPAIRS)) });
    let is_kept = |id| desk.index((id, REPAIRS)).is_some();
    assert_eq!(["courier", "wire", "ledger"].map(is_kept), [false, false, true]);
}

#[test]
fn rejecting_any_statement_twice_takes_out_only_that_one() {
    let whole = Desk::of(vec![BRIDGE[2].clone()]);
    let contents =
        |desk: &Desk| desk.article("wire").statements.iter().map(|it| it.content.clone()).collect::<Vec<_>>();
    for index in 0..contents(&whole).len() {
        let mut desk = whole.clone();
        let statement = desk.brief.anchor_statement("wire", index).unwrap();
        desk.correct(Correction::RejectStatement { statement: statement.clone() });
        desk.correct(Correction::RejectStatement { statement });

        let mut expected = contents(&whole);
        expected.remove(index);
        assert_eq!(contents(&desk), expected);
        let mut statements = desk.article("wire").statements.iter().enumerate();
        assert!(statements.all(|(index, it)| it.within.is_none_or(|outer| outer < index)));
    }
}

#[test]
fn an_added_statement_is_an_origin_and_is_in_the_copies() {
    let mut desk = Desk::bridge();
    let words = desk.brief.anchor_words(&desk.passage(("wire", DETOUR))).unwrap();
    let speaker = Attribution::new(Naming::Named, "Ines Falk");
    let id = desk.correct(Correction::AddStatement { words, speaker, act: Act::Says });

    let added = desk.statement(("wire", DETOUR));
    assert_eq!((added.form, &added.confirmed_by[..]), (Form::Indirect, &[id][..]));
    assert_eq!(desk.voice(("courier", DETOUR)).name.as_deref(), Some("Ines Falk"));
    assert_eq!(desk.voice(("wire", DETOUR)).articles, ["courier", "wire"]);
    assert!(desk.claim(("wire", DETOUR)).origins[0] >= 1);
}

#[test]
fn adding_what_the_model_finds_makes_no_second_statement() {
    let mut desk = Desk::bridge();
    let count = desk.article("ledger").statements.len();
    let speaker = Attribution::new(Naming::Document, "the report");
    desk.correct(Correction::AddStatement { words: desk.on_statement(GIRDERS), speaker, act: Act::Confirms });

    assert_eq!(desk.article("ledger").statements.len(), count);
    assert_eq!(desk.statement(GIRDERS).speaker.description.as_deref(), Some("the report"));
    assert_eq!(desk.statement(GIRDERS).act, Act::Confirms);
}

#[test]
fn naming_the_speakers_raises_the_lowest_count_and_moves_only_those_statements() {
    let mut desk = Desk::two_reports();
    let [lowest, highest] = desk.claim(INSPECTOR).origins;
    for (words, name) in [(INSPECTOR, "Tomas Reyl"), (TWO_PEOPLE, "Ines Falk")] {
        let speaker = Attribution::new(Naming::Named, name);
        desk.correct(Correction::SetSpeaker { statement: desk.on_statement(words), speaker });
    }

    assert_eq!(desk.voice(INSPECTOR).id, desk.voice(ENGINEER).id);
    assert_eq!(desk.voice(GIRDERS).name, None);
    assert_eq!(desk.claim(INSPECTOR).origins, [lowest + 1, highest]);
}

#[test]
fn a_statement_can_be_given_to_an_unnamed_voice_of_another_article() {
    let mut desk = Desk::two_reports();
    let speaker = desk.brief.attribution(&desk.voice(INSPECTOR).id).unwrap();
    desk.correct(Correction::SetSpeaker { statement: desk.on_statement(PROFESSOR), speaker });

    assert_eq!(desk.voice(PROFESSOR).id, desk.voice(INSPECTOR).id);
    assert_ne!(desk.voice(PROFESSOR).id, desk.voice(TWO_PEOPLE).id);
}

#[test]
fn an_act_sets_the_stance_until_it_is_changed_again() {
    let mut desk = Desk::bridge();
    for (act, stance) in [(Act::Denies, Stance::Denies), (Act::Doubts, Stance::Doubts), (Act::Says, Stance::Asserts)] {
        desk.correct(Correction::SetAct { statement: desk.on_statement(GIRDERS), act });
        assert_eq!((desk.statement(GIRDERS).act, desk.statement(GIRDERS).stance), (act, Some(stance)));
    }
}

#[test]
fn a_confirmation_shows_and_changes_nothing_else() {
    let mut desk = Desk::bridge();
    let id = desk.correct(Correction::ConfirmStatement { statement: desk.on_statement(DENIAL) });
    assert_eq!(desk.statement(DENIAL).confirmed_by, [id]);
    assert_eq!(desk.brief.claims, Desk::bridge().brief.claims);
}
