//! Changed versions of an article.

use firsthand::Field;

use super::*;

/// Each article's series and version, after adding the second pile to the first from a file of another name.
fn versions(first: Value, second: Value) -> Vec<(u64, u32)> {
    let desk = Desk::new();
    desk.write_lines("monday.jsonl", &[first]);
    desk.write_lines("friday.jsonl", &[second]);
    desk.run(&["add", CASE, "monday.jsonl", "friday.jsonl"]);
    desk.case().articles().unwrap().iter().map(|held| (held.series, held.version)).collect()
}

#[test]
fn a_version_is_known_by_its_address_id_or_headline() {
    let edited = LEDGER.replace("fourteen", "forty");
    let pairs = [
        (
            json!({"url": "https://ledger.example/a", "text": LEDGER}),
            json!({"url": "http://www.ledger.example/a/", "text": COURIER}),
        ),
        (json!({"id": "7", "text": LEDGER}), json!({"id": "7", "text": edited})),
        (
            json!({"title": "Cracks", "outlet": "Ledger", "text": LEDGER}),
            json!({"title": "Cracks", "outlet": "Ledger", "text": edited}),
        ),
    ];
    for (first, second) in pairs {
        assert_eq!(versions(first, second.clone()), [(1, 1), (1, 2)], "{second}");
    }
}

#[test]
fn a_shared_id_or_home_page_or_a_reprint_is_no_version() {
    let pairs = [
        (json!({"id": "7", "text": LEDGER}), json!({"id": "7", "text": ORCHARD})),
        (
            json!({"url": "https://ledger.example/", "text": LEDGER}),
            json!({"url": "https://ledger.example/", "text": ORCHARD}),
        ),
        (
            json!({"id": "7", "outlet": "Ledger", "text": LEDGER}),
            json!({"id": "7", "outlet": "Courier", "text": LEDGER}),
        ),
    ];
    for (first, second) in pairs {
        assert_eq!(versions(first, second.clone()), [(1, 1), (2, 1)], "{second}");
    }
    assert_eq!(versions(ledger(), ledger()), [(1, 1), (1, 1)]);
}

#[test]
fn a_file_saved_again_is_kept_beside_the_old_one_and_compared() {
    let desk = Desk::new();
    let old = format!("Headline: Bridge fails\n\n{LEDGER}");
    desk.write("page.txt", &old);
    desk.run(&["add", CASE, "page.txt"]);
    desk.assert_fails(&["compare", CASE, "@1"], 2, "only one version");
    desk.write(
        "page.txt",
        old.replace("fails", "shut").replace("fourteen", "forty").replace(" The bridge opened in 1968.", ""),
    );
    assert!(desk.run(&["add", CASE, "page.txt"]).contains("Kept 1 changed version beside the old"));

    let comparison = desk.case().compare(1, 2).unwrap();
    let changes: Vec<_> = comparison.changes.iter().map(|change| (change.field, &*change.was, &*change.now)).collect();
    let cut = (Field::Text, "The bridge opened in 1968.", "");
    assert_eq!(changes, [(Field::Title, "Bridge fails", "Bridge shut"), (Field::Text, "fourteen", "forty"), cut]);
    assert_eq!(comparison.new.article.text.slice(comparison.changes[1].new_span.unwrap()), "forty");
    assert!(desk.run(&["compare", CASE, "@1"]).contains("are cracked in [forty] places"));
    assert_eq!(desk.run(&["original", CASE, "@1"]), old);
}

#[test]
fn an_id_that_stands_for_two_articles_removes_neither() {
    let desk = Desk::new();
    desk.write_lines("pile.jsonl", &[ledger(), json!({"id": "ledger", "text": ORCHARD})]);
    desk.run(&["add", CASE, "pile.jsonl"]);
    desk.assert_fails(&["remove", CASE, "ledger"], 2, "name one by its number: @1 @2");
    desk.run(&["remove", CASE, "@1"]);
    assert_eq!(desk.json(&["articles", CASE])[0]["text"], ORCHARD);
}
