//! When a case's claims are judged, and the claims that a person keeps in it.

use super::*;

fn judgements(desk: &Desk) -> u32 {
    desk.database().query_row("SELECT count(*) FROM judgements", [], |row| row.get(0)).unwrap()
}

#[test]
fn adding_searching_and_asking_keep_no_judgement() {
    let desk = Desk::with_case();
    let before = desk.bytes(CASE);
    desk.run(&["search", CASE, "bridge"]);
    desk.run(&["brief", CASE, "--no-claims"]);
    assert!(desk.run(&["brief", CASE, "--claim", "The bridge failed its inspection"]).contains("contested"));
    assert!(judgements(&desk) == 0 && desk.bytes(CASE) == before);
}

#[test]
fn a_second_brief_is_made_from_the_kept_judgements() {
    let desk = Desk::with_case();
    let first = desk.json(&["brief", CASE]);
    assert!(first["claims"] != json!([]) && judgements(&desk) > 0);
    // Whatever is judged anew is also written.
    let before = desk.bytes(CASE);
    assert!(desk.json(&["brief", CASE]) == first && desk.bytes(CASE) == before);
}

#[test]
fn a_kept_claim_is_answered_when_its_article_arrives() {
    const KEPT: &str = "Frost has ruined the apricot harvest";
    let desk = Desk::new();
    desk.write_lines("monday.jsonl", &[ledger()]);
    desk.write_lines("friday.jsonl", &[orchard()]);
    desk.run(&["add", CASE, "monday.jsonl"]);
    desk.run(&["correct", CASE, "keep", KEPT, "--author", "Ines"]);
    let kept = || desk.case().brief().unwrap().claims.into_iter().find(|claim| claim.kept);
    assert_eq!(kept(), None);

    desk.run(&["add", CASE, "friday.jsonl"]);
    let kept = kept().unwrap();
    assert_eq!((&*kept.text, kept.articles), (KEPT, vec!["orchard".to_owned()]));
}

#[test]
fn a_removed_article_takes_its_judgements_along() {
    let desk = Desk::with_case();
    desk.run(&["brief", CASE]);
    let before = judgements(&desk);
    desk.run(&["remove", CASE, "orchard"]);
    assert!(judgements(&desk) < before);
}

#[test]
fn checking_again_judges_only_what_changed() {
    let desk = Desk::with_case();
    let judged_after = |draft: &str| {
        desk.write("draft.txt", draft);
        desk.command(&["check", "draft.txt", CASE]).output().unwrap();
        desk.database().query_row("SELECT count(*) FROM judgements", [], |row| row.get::<_, u32>(0)).unwrap()
    };
    let (first, second) = ("The bridge opened in 1968.", "Frost has ruined the apricot harvest.");
    let once = judged_after(first);
    assert!(once > 0 && judged_after(first) == once);
    assert_eq!(judged_after(&format!("{first}\n\n{second}")), once + 1);
}
