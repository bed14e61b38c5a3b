use firsthand::{Act, Attribution, Correction, Naming, Subject};

use crate::*;

fn with_new_speaker(articles: &[Annotated]) -> Desk {
    let mut desk = Desk::of(articles.to_vec());
    let speaker = Attribution::new(Naming::Named, "Ines Falk");
    desk.correct(Correction::SetSpeaker { statement: desk.on_statement(GIRDERS), speaker });
    desk
}

fn rewritten(change: impl Fn(&str) -> String) -> Annotated {
    let mut article = bridge_articles().remove(0);
    article.text = change(&article.text).into();
    annotate(article)
}

#[test]
fn corrections_outlast_new_articles_in_any_order() {
    let mut desk = with_new_speaker(&BRIDGE[..2]);
    desk.correct(Correction::MergeVoices { voices: [desk.on_voice(INSPECTOR), desk.on_voice(TWO_PEOPLE)] });
    desk.articles.clone_from(&BRIDGE);
    desk.trace();

    assert_eq!(desk.lost(), [""; 0]);
    assert_eq!(desk.voice(GIRDERS).name.as_deref(), Some("Ines Falk"));
    assert_eq!(desk.voice(INSPECTOR).id, desk.voice(TWO_PEOPLE).id);
    assert_eq!(corrected_brief(desk.articles.iter().rev().cloned(), &desk.records), desk.brief);
}

#[test]
fn a_correction_outlasts_a_model_that_draws_other_bounds_and_numbers() {
    let mut desk = with_new_speaker(&BRIDGE[..1]);
    let statements = &mut desk.articles[0].statements;
    statements.remove(0);
    for statement in statements {
        (statement.within, statement.speaker.number) = (None, statement.speaker.number + 7);
        statement.content.iter_mut().for_each(|span| span.start += (span.end - span.start) / 5);
    }
    desk.trace();
    assert_eq!(desk.voice(GIRDERS).name.as_deref(), Some("Ines Falk"));
}

#[test]
fn a_correction_follows_its_words_into_a_changed_article() {
    let mut desk = with_new_speaker(&BRIDGE[..1]);
    desk.correct(Correction::SetDate { article: desk.on_article("ledger"), date: Some("2024-03".to_owned()) });
    desk.articles = vec![rewritten(|text| format!("Updated at noon — with a café’s view.\n\n{text}"))];
    desk.trace();

    assert_eq!(desk.voice(GIRDERS).name.as_deref(), Some("Ines Falk"));
    assert_eq!(desk.article("ledger").article.date.as_deref(), Some("2024-03"));
}

#[test]
fn a_correction_follows_its_words_into_a_reading_that_is_counted_instead() {
    let mut bare = bridge_articles().remove(0);
    (bare.title, bare.date) = (None, None);
    let mut desk = with_new_speaker(&[annotate(bare)]);
    let mut fuller = rewritten(|text| format!("Exclusive\n\n{text}"));
    fuller.article.id = "fuller".to_owned();
    desk.articles.push(fuller);
    desk.trace();

    assert_eq!(desk.article("ledger").duplicate_of.as_deref(), Some("fuller"));
    assert_eq!(desk.voice(("fuller", GIRDERS.1)).name.as_deref(), Some("Ines Falk"));
}

#[test]
fn a_lost_anchor_is_reported_with_its_cause_and_found_again() {
    let mut desk = with_new_speaker(&BRIDGE[..2]);
    let (index, corrected) = (desk.index(GIRDERS).unwrap(), desk.brief.clone());
    let mut missed = BRIDGE[0].clone();
    missed.statements.truncate(index);
    let piles = [
        (None, "article ledger is gone"),
        (Some(rewritten(|text| text.replace("14 steel", "some"))), "its words are no longer in article ledger"),
        (Some(missed), "there is no statement at its words"),
    ];
    for (ledger, cause) in piles {
        desk.articles = ledger.into_iter().chain([BRIDGE[1].clone()]).collect();
        desk.trace();
        assert_eq!(desk.lost(), [cause]);
        assert_eq!(desk.brief.voices, firsthand::brief(desk.articles.clone()).voices);
    }
    desk.articles = BRIDGE[..2].to_vec();
    desk.trace();
    assert_eq!(desk.brief, corrected);
}

#[test]
fn a_note_that_loses_its_subject_is_kept() {
    let mut desk = Desk::bridge();
    desk.correct(Correction::Note { about: Subject::Article(desk.on_article("dispatch")), text: "Odd".to_owned() });
    desk.articles.pop();
    desk.trace();
    assert_eq!((desk.lost().len(), &*desk.brief.notes[0].text), (1, "Odd"));
}

#[test]
fn another_article_with_the_same_id_is_left_alone() {
    let mut desk = Desk::of(BRIDGE[..1].to_vec());
    desk.correct(Correction::SetAct { statement: desk.on_statement(GIRDERS), act: Act::Doubts });
    desk.correct(Correction::SetOutlet { article: desk.on_article("ledger"), outlet: "The Post".to_owned() });
    let mut namesake = BRIDGE[1].clone();
    namesake.article.id = "ledger".to_owned();
    desk.articles.push(namesake);
    desk.trace();

    let mut outlets: Vec<_> = desk.brief.articles.iter().map(|it| it.article.outlet.as_deref().unwrap()).collect();
    outlets.sort_unstable();
    assert_eq!(outlets, ["Channel 8", "The Post"]);
    assert_eq!(desk.lost(), [""; 0]);
}

/// The file holds one correction of each kind as the first release stored it. It must never be changed.
#[test]
fn stored_corrections_still_open_and_apply() {
    let stored = include_str!("../fixtures/corrections/1.jsonl");
    let mut desk = Desk::bridge();
    for (id, line) in (1..).zip(stored.lines()) {
        let correction: Correction = serde_json::from_str(line).unwrap();
        assert_ne!(correction, Correction::Unreadable, "{line}");
        desk.records.push(CorrectionRecord::new(id, "Ana Ruiz", correction));
    }
    desk.trace();
    assert_eq!(desk.lost(), [""; 0]);
    assert_eq!(desk.voice(PROFESSOR).name.as_deref(), Some("Ines Falk"));
}

#[test]
fn a_kind_from_a_later_release_is_reported() {
    let correction = serde_json::from_str(r#"{"kind": "set_mood", "mood": "wry"}"#).unwrap();
    let brief = corrected_brief(BRIDGE[..1].to_vec(), &[CorrectionRecord::new(1, "Ana Ruiz", correction)]);
    assert_eq!(brief.corrections[0].lost.as_deref(), Some("this release cannot read it"));
}
