//! Cases as earlier releases wrote them. The fixtures must never be changed.

use super::*;

fn of_format(format: u32) -> Desk {
    let desk = Desk::new();
    desk.write(CASE, fs::read(format!("tests/fixtures/case/format-{format}.firsthand")).unwrap());
    desk
}

fn format_of(desk: &Desk) -> u32 {
    desk.database().query_row("PRAGMA user_version", [], |row| row.get(0)).unwrap()
}

/// The file holds two versions of the Ledger's article, the Courier's, and corrections.
#[test]
fn a_case_of_format_1_opens_whole() {
    let desk = of_format(1);
    let articles = desk.case().articles().unwrap();
    let listed: Vec<_> = articles.iter().map(|held| (&*held.article.id, held.series, held.version)).collect();
    assert_eq!(listed, [("ledger", 1, 1), ("courier", 2, 1), ("ledger", 1, 2)]);
    assert_eq!(&*articles[0].article.text, LEDGER);
    assert_eq!(serde_json::from_slice::<Value>(&desk.case().original(2).unwrap()).unwrap(), courier());

    let brief = desk.case().brief().unwrap();
    assert_eq!(brief.article("courier").unwrap().article.date.as_deref(), Some("2024-03-13"));
    assert!(desk.run(&["search", CASE, "lorries"]).contains("Tomas Reyl"));
    desk.write_lines("pile.jsonl", &[ledger(), orchard()]);
    let said = desk.run(&["add", CASE, "pile.jsonl"]);
    assert_eq!(said, "Added 1 article to story.firsthand. It held 1 already.\nOn other stories: 1 article.\n");
    assert_eq!(format_of(&desk), 3);
}

#[test]
fn a_change_that_fails_leaves_format_1_as_it_was() {
    let desk = of_format(1);
    let before = desk.bytes(CASE);
    assert!(desk.case().remove(&[1, u64::MAX]).is_err());
    assert!(desk.bytes(CASE) == before);
}

#[test]
fn a_case_of_format_2_opens_with_its_kept_claim() {
    let brief = of_format(2).case().brief().unwrap();
    let kept = &brief.claims[0];
    assert_eq!(
        (&*kept.text, kept.kept, &kept.confirmed_by[..]),
        ("The harbour bridge failed an inspection", true, &[1, 2][..])
    );
    let doubter = kept.positions.iter().find(|position| position.stance == firsthand::Stance::Doubts).unwrap();
    assert!(brief.quote(&doubter.passages[0]).contains("stay open to lorries"));
    assert_eq!(brief.notes[0].claim.as_ref(), Some(&kept.id));
}
