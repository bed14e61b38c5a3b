use std::path::Path;

use firsthand::{Act, Attribution, Case, CaseErrorKind, Correction, LinkKind, Naming, Subject};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::*;

/// A case of the bridge story in this folder. Its articles come analysed.
pub(crate) fn bridge_case(folder: &Path) -> Case {
    let lines: Vec<String> = BRIDGE.iter().map(|annotated| serde_json::to_string(annotated).unwrap()).collect();
    std::fs::write(folder.join("bridge.jsonl"), lines.join("\n")).unwrap();
    let case = Case::open_or_create(folder.join("bridge.firsthand")).unwrap();
    case.add([folder.join("bridge.jsonl")], &Default::default(), |_| ()).unwrap();
    case
}

#[test]
fn a_correction_is_kept_with_its_author_and_can_be_undone() {
    let folder = tempfile::tempdir().unwrap();
    let case = bridge_case(folder.path());
    let before = case.brief().unwrap();
    let correction = Correction::RejectStatement { statement: Desk::bridge().on_statement(GIRDERS) };
    let made = case.correct(correction, "Ana Ruiz").unwrap();

    let reopened = Case::open(case.path()).unwrap();
    assert_eq!(reopened.brief().unwrap().corrections, std::slice::from_ref(&made));
    assert_ne!(reopened.brief().unwrap().claims, before.claims);

    let undone = reopened.undo(made.id, "Marcus Oyelaran").unwrap();
    assert_eq!((&*undone.author, undone.undone_by.as_deref()), ("Ana Ruiz", Some("Marcus Oyelaran")));
    assert_eq!(case.corrections().unwrap(), [undone]);
    assert_eq!(case.brief().unwrap(), before);
    assert_eq!(case.undo(made.id, "Ana Ruiz").unwrap_err().kind(), CaseErrorKind::Invalid);
    assert_eq!(case.undo(9, "Ana Ruiz").unwrap_err().kind(), CaseErrorKind::NotFound);
}

#[test]
fn a_senseless_correction_is_refused_and_not_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (case, desk) = (bridge_case(folder.path()), Desk::bridge());
    let note = |text: String| Correction::Note { about: Subject::Case, text };
    let refused = [
        (note(" ".to_owned()), "the note is empty"),
        (note("x".repeat(20_001)), "limit of 20000"),
        (Correction::SetDate { article: desk.on_article("wire"), date: Some("12/3/24".to_owned()) }, "not a date"),
        (Correction::MergeVoices { voices: [desk.on_voice(GIRDERS), desk.on_voice(GIRDERS)] }, "are the same"),
        (Correction::Unreadable, "does not know"),
    ];
    for (correction, cause) in refused {
        let error = case.correct(correction, "Ana Ruiz").unwrap_err();
        assert!(error.kind() == CaseErrorKind::Invalid && error.to_string().contains(cause), "{error}");
    }
    assert!(case.correct(note("Fine".to_owned()), "").is_err());
    assert_eq!(case.corrections().unwrap(), []);
}

#[test]
fn every_correction_of_format_1_is_in_force_after_the_migration() {
    let folder = tempfile::tempdir().unwrap();
    let case = bridge_case(folder.path());
    let database = rusqlite::Connection::open(case.path()).unwrap();
    database
        .execute_batch(
            "DROP TABLE judgements; ALTER TABLE articles DROP COLUMN ocr; ALTER TABLE articles DROP COLUMN columns;
                DROP TABLE feeds; PRAGMA user_version = 1",
        )
        .unwrap();
    let stored: Vec<&str> = include_str!("../fixtures/corrections/1.jsonl").lines().collect();
    let insert = "INSERT INTO corrections (made_at, author, body) VALUES ('2024-05-01T10:00:00Z', 'Ines', ?)";
    stored.iter().for_each(|body| _ = database.execute(insert, [body]).unwrap());

    let brief = case.brief().unwrap();
    assert_eq!(database.query_row("PRAGMA user_version", [], |row| row.get(0)), Ok(3));
    assert_eq!(brief.corrections.iter().filter(|record| record.lost.is_none()).count(), stored.len());
    assert!(brief.claims.iter().any(|claim| claim.text == "Fourteen girders are cracked"));
    let noted = brief.notes.iter().find_map(|note| note.claim.as_ref()).unwrap();
    assert!(brief.claims.iter().any(|claim| claim.id == *noted && claim.text.contains("failed")));
}

/// Some correction to a brief, chosen by three numbers.
fn any_correction(brief: &Brief, [kind, a, b]: [usize; 3]) -> Option<Correction> {
    let traced = |pick: usize| &brief.articles[pick % brief.articles.len()];
    let (id, other) = (&traced(a).article.id, &traced(b).article.id);
    let statement =
        || brief.anchor_statement(id, traced(a).statements.get(b % traced(a).statements.len().max(1))?.number);
    let voice = |pick: usize| &brief.voices[pick % brief.voices.len()].id;
    let claim = |pick: usize| &brief.claims[pick % brief.claims.len()].id;
    let some_words = Passage::new(other, Span { start: a % 300, end: a % 300 + b % 200 });
    let (from, to) = (brief.anchor_article(id)?, brief.anchor_article(other)?);
    let link = [LinkKind::Copies, LinkKind::Cites, LinkKind::Retells, LinkKind::SharesSource][kind / 13 % 4];
    Some(match kind % 13 {
        0 => Correction::RejectStatement { statement: statement()? },
        1 => {
            let speaker = Attribution::new(Naming::Unnamed, "a clerk");
            Correction::AddStatement { words: brief.anchor_words(&some_words)?, speaker, act: Act::Says }
        }
        2 => Correction::SetSpeaker { statement: statement()?, speaker: brief.attribution(voice(b))? },
        3 => Correction::SetAct { statement: statement()?, act: Act::Denies },
        4 => Correction::SetStance {
            statement: statement()?,
            stance: Stance::Asserts,
            claim: brief.anchor_claim(claim(b)),
        },
        5 => Correction::SetOrigin { statement: statement()?, is_origin: a % 2 == 0 },
        6 => Correction::MergeVoices { voices: [brief.anchor_voice(voice(a))?, brief.anchor_voice(voice(b))?] },
        7 => brief.voices.iter().find_map(|it| brief.split_voice(&it.id, std::slice::from_ref(&some_words)))?,
        8 => Correction::MergeClaims { claims: [brief.anchor_claim(claim(a))?, brief.anchor_claim(claim(b))?] },
        9 => brief.claims.iter().find_map(|it| brief.split_claim(&it.id, std::slice::from_ref(&some_words)))?,
        10 => Correction::ConfirmLink { from, to, link, directed: true },
        11 => Correction::RejectLink { from, to, link },
        _ => Correction::SetDate { article: from, date: Some(format!("2024-03-1{}", b % 10)) },
    })
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 8, ..Config::default() })]

    #[test]
    fn after_any_corrections_an_update_equals_a_rebuild(picks in prop::collection::vec([0..1000_usize, 0..1000, 0..1000], 12)) {
        let folder = tempfile::tempdir().unwrap();
        let case = bridge_case(folder.path());
        let mut brief = case.brief().unwrap();
        let articles: Vec<Article> = brief.articles.iter().map(|traced| traced.article.clone()).collect();
        for pick in picks {
            if any_correction(&brief, pick).is_some_and(|correction| case.correct(correction, "Ana Ruiz").is_ok()) {
                brief = case.brief().unwrap();
            }
        }
        let as_kept = |annotated: &Annotated| {
            let mut annotated = annotated.clone();
            annotated.article = articles.iter().find(|it| it.id == annotated.article.id).unwrap().clone();
            annotated
        };
        let rebuilt = corrected_brief(BRIDGE.iter().map(as_kept), &case.corrections().unwrap());
        prop_assert!(!rebuilt.corrections.is_empty());
        prop_assert!(brief == rebuilt && case.brief().unwrap() == rebuilt);

        let mut ids: Vec<&String> = brief.claims.iter().map(|it| &it.id).chain(brief.voices.iter().map(|it| &it.id)).collect();
        ids.sort_unstable();
        prop_assert!(ids.windows(2).all(|pair| pair[0] != pair[1]));
    }
}
