use firsthand::{Attribution, Correction, Naming, Stance};

use crate::*;

fn merge(desk: &mut Desk, a: Words, b: Words) -> u32 {
    desk.correct(Correction::MergeVoices { voices: [desk.on_voice(a), desk.on_voice(b)] })
}

#[test]
fn merging_lowers_the_highest_count_and_splitting_raises_the_lowest() {
    let mut desk = Desk::two_reports();
    let [lowest, highest] = desk.claim(INSPECTOR).origins;
    let id = merge(&mut desk, INSPECTOR, TWO_PEOPLE);
    assert_eq!(desk.claim(INSPECTOR).origins, [lowest, highest - 1]);
    assert_eq!(desk.voice(TWO_PEOPLE).confirmed_by, [id]);

    desk.correct(desk.brief.split_voice(&desk.voice(INSPECTOR).id, &[desk.passage(TWO_PEOPLE)]).unwrap());
    assert_eq!(desk.claim(INSPECTOR).origins, [lowest + 1, highest]);

    merge(&mut desk, TWO_PEOPLE, INSPECTOR);
    assert_eq!(desk.claim(INSPECTOR).origins, [lowest, highest - 1]);
}

#[test]
fn a_confirmed_separation_raises_the_lowest_count() {
    let mut desk = Desk::two_reports();
    let [lowest, highest] = desk.claim(INSPECTOR).origins;
    desk.correct(Correction::SplitVoice { part: desk.on_voice(TWO_PEOPLE), from: desk.on_voice(INSPECTOR) });

    assert_eq!(desk.claim(INSPECTOR).origins, [lowest + 1, highest]);
    assert_eq!(desk.voice(INSPECTOR).apart_from, [desk.voice(TWO_PEOPLE).id.clone()]);
}

#[test]
fn a_voice_can_be_split_within_an_article() {
    let mut desk = Desk::two_reports();
    merge(&mut desk, INSPECTOR, ENGINEER);
    desk.correct(desk.brief.split_voice(&desk.voice(INSPECTOR).id, &[desk.passage(GIRDERS)]).unwrap());

    assert_ne!(desk.voice(GIRDERS).id, desk.voice(INSPECTOR).id);
    assert_eq!(desk.voice(ENGINEER).id, desk.voice(INSPECTOR).id);
}

#[test]
fn retellings_and_copies_follow_a_source_that_is_split_off() {
    let mut desk = Desk::bridge();
    merge(&mut desk, TWO_PEOPLE, INSPECTOR);
    let whole_article = Passage::new("ledger", Span { start: 0, end: usize::MAX });
    desk.correct(desk.brief.split_voice(&desk.voice(INSPECTOR).id, &[whole_article]).unwrap());

    assert_ne!(desk.voice(INSPECTOR).id, desk.voice(TWO_PEOPLE).id);
    for id in ["wire", "courier"] {
        assert_eq!(desk.voice((id, "may need repairs")).id, desk.voice(INSPECTOR).id);
    }
}

#[test]
fn a_split_needs_something_on_each_side() {
    let desk = Desk::bridge();
    let all = IDS.map(|id| Passage::new(id, Span { start: 0, end: usize::MAX }));
    assert_eq!(desk.brief.split_voice(&desk.voice(INSPECTOR).id, &all), None);
    assert_eq!(desk.brief.split_voice(&desk.voice(INSPECTOR).id, &[desk.passage(PROFESSOR)]), None);
}

#[test]
fn a_new_speaker_does_not_inherit_an_earlier_merge() {
    let mut desk = Desk::two_reports();
    let first_anchored = ("ledger", "may need repairs");
    assert!(desk.on_voice(INSPECTOR).words().contains(first_anchored.1));
    merge(&mut desk, INSPECTOR, TWO_PEOPLE);
    let speaker = Attribution::new(Naming::Named, "Ines Falk");
    desk.correct(Correction::SetSpeaker { statement: desk.on_statement(first_anchored), speaker });

    assert_eq!(desk.voice(first_anchored).articles, ["ledger"]);
    assert_eq!(desk.voice(GIRDERS).id, desk.voice(TWO_PEOPLE).id);
    assert_eq!(desk.lost(), [""; 0]);
}

#[test]
fn merged_people_are_one_origin_until_they_are_split() {
    const SAID: [Words; 2] = [("a", "The ferry will stop running in June"), ("b", "will stop running in June")];
    let mut desk = Desk::of(vec![
        article("a", "Daily Ledger", "The ferry will stop running in June, Margaret Okafor told the Daily Ledger."),
        article("b", "Channel 8", "The island ferry will stop running in June, Peggy Lindqvist told Channel 8."),
    ]);
    SAID.iter().for_each(|&words| _ = desk.set_stance(words, Stance::Asserts, SAID[0]));
    assert_eq!(desk.claim(SAID[0]).origins, [2, 2]);

    let names = ["Margaret Okafor", "peggy lindqvist"].map(str::to_owned);
    desk.correct(Correction::MergePeople { names: names.clone() });
    assert_eq!(desk.claim(SAID[0]).origins, [1, 1]);
    desk.correct(Correction::SplitPeople { names });
    assert_eq!(desk.claim(SAID[0]).origins, [2, 2]);
}
