//! Files that are not sound cases of a known format, and one case of each format that must open for ever.

use firsthand::CaseErrorKind;

use super::*;

/// Every command names the file and the cause, and leaves the folder as it was.
#[track_caller]
fn assert_refused(desk: &Desk, cause: &str) {
    desk.write("new.txt", "The ferry is late.");
    let folder = || (desk.bytes(CASE), fs::read_dir(desk.path("")).unwrap().count());
    let (before, message) = (folder(), format!("{CASE}: {cause}"));
    desk.assert_fails(&["add", CASE, "new.txt"], 2, &message);
    desk.assert_fails(&["remove", CASE, "ledger"], 2, &message);
    desk.assert_fails(&["articles", CASE], 2, &message);
    desk.assert_fails(&["brief", CASE], 1, &message);
    assert!(folder() == before);
}

#[test]
fn a_newer_case_is_refused() {
    let desk = Desk::with_case();
    desk.database().execute_batch("PRAGMA user_version = 4").unwrap();
    assert_refused(&desk, "a case of format 4");
    assert_eq!(Case::open(desk.path(CASE)).unwrap_err().kind(), CaseErrorKind::Newer);
}

#[test]
fn a_foreign_file_is_refused() {
    for content in ["x", LEDGER] {
        let desk = Desk::new();
        desk.write(CASE, content);
        assert_refused(&desk, "not a Firsthand case");
    }
    let desk = Desk::new();
    desk.database().execute_batch("PRAGMA journal_mode = WAL; CREATE TABLE articles (text)").unwrap();
    assert_refused(&desk, "not a Firsthand case");
}

#[test]
fn a_damaged_case_is_refused() {
    let desk = Desk::with_case();
    let sound = desk.bytes(CASE);
    desk.write(CASE, &sound[..sound.len() / 2]);
    assert_refused(&desk, "the case is damaged");
    desk.write(CASE, [&sound[..4096], &vec![0xa5; sound.len() - 4096]].concat());
    assert_refused(&desk, "the case is damaged");
}

#[test]
fn a_case_damaged_in_what_is_derived_is_not_written_to_but_can_be_saved() {
    let desk = Desk::with_case();
    let page = "SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'annotations'";
    let at = desk.database().query_row(page, [], |row| row.get::<_, u32>(0)).unwrap() as usize;
    let mut bytes = desk.bytes(CASE);
    bytes[at..at + 4096].fill(0xa5);
    desk.write(CASE, &bytes);
    desk.assert_fails(&["remove", CASE, "ledger"], 2, "the case is damaged");
    desk.run(&["add", "saved", CASE]);
    assert_eq!(desk.json(&["brief", "saved"]), desk.json(&["brief", "pile.jsonl"]));
    assert!(desk.bytes(CASE) == bytes);
}

#[test]
fn altered_evidence_is_noticed() {
    let desk = Desk::with_case();
    let swap = "UPDATE originals SET gzip = (SELECT gzip FROM originals WHERE rowid = 2) WHERE rowid = 1";
    desk.database().execute_batch(swap).unwrap();
    desk.assert_fails(&["original", CASE, "ledger"], 2, "no longer has that SHA-256");
    desk.database().execute_batch("UPDATE articles SET text = replace(text, 'fourteen', 'forty')").unwrap();
    desk.assert_fails(&["articles", CASE], 2, "article @1 is not as it was added");
}

#[test]
fn only_add_starts_a_case() {
    let desk = Desk::new();
    desk.assert_fails(&["search", CASE, "bridge"], 2, "no such case");
    assert!(!desk.path(CASE).exists());
    desk.assert_fails(&["add", "nowhere/story.firsthand", "."], 2, "check the folder");
}
