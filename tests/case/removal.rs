//! What goes with an article, and what stays.

use std::io::Read;

use super::*;

const INTERVIEW: &str = "The zqsecret ledger was forged by the treasurer, said Mara Zqquill, a clerk.";

fn table(more: &str) -> String {
    format!(
        "id,outlet,text\na,Orrin Post,\"The dam is leaking, an engineer said.\"\nb,My notes,\"{INTERVIEW}\"\n{more}"
    )
}

/// The file's bytes and its originals, unpacked and in lower case.
fn all_that_is_stored(desk: &Desk) -> String {
    let mut stored = desk.bytes(CASE);
    let database = desk.database();
    let mut originals = database.prepare("SELECT gzip FROM originals").unwrap();
    for gzip in originals.query_map([], |row| row.get::<_, Vec<u8>>(0)).unwrap() {
        flate2::read::GzDecoder::new(&gzip.unwrap()[..]).read_to_end(&mut stored).unwrap();
    }
    String::from_utf8_lossy(&stored).to_lowercase()
}

#[test]
fn a_row_goes_from_every_original_and_the_other_rows_keep_their_own() {
    let desk = Desk::new();
    for more in ["", "c,Pell News,The bakery will close in June.\n"] {
        desk.write("rows.csv", table(more));
        desk.run(&["add", CASE, "rows.csv"]);
    }
    assert!(all_that_is_stored(&desk).contains("zqsecret"));
    assert!(desk.run(&["remove", CASE, "b"]).contains("each of the others from it (2 articles) keeps a record"));
    assert!(!all_that_is_stored(&desk).contains("zqsecret"));
    assert!(desk.run(&["original", CASE, "a"]).contains("The dam is leaking"));
    assert!(desk.run(&["original", CASE, "c"]).contains("The bakery"));
}

#[test]
fn removing_a_second_reading_leaves_the_first_with_its_original_and_its_corrections() {
    let desk = Desk::new();
    ["a.txt", "b.txt"].into_iter().for_each(|name| desk.write(name, LEDGER));
    desk.run(&["add", CASE, "a.txt", "b.txt"]);
    desk.run(&["correct", CASE, "note", "Ring back", "--article", "b.txt"]);
    assert_eq!(desk.run(&["remove", CASE, "@1"]), "Removed 1 article.\n");
    assert_eq!(desk.run(&["original", CASE, "@2"]), LEDGER);
    assert_eq!(desk.case().brief().unwrap().corrections[0].lost, None);
}

#[test]
fn corrections_lose_the_words_and_apply_again_when_the_article_is_back() {
    let desk = Desk::with_case();
    desk.write("clerk.txt", INTERVIEW);
    desk.run(&["add", CASE, "clerk.txt"]);
    for subject in [["--article", "clerk.txt"], ["--voice", "Zqquill"], ["--claim", "ledger was forged"]] {
        desk.run(&[&["correct", CASE, "note", "Check this"], &subject[..]].concat());
    }
    desk.run(&["correct", CASE, "act", "ledger was forged", "confirms"]);
    desk.run(&["correct", CASE, "undo"]);

    assert!(desk.run(&["remove", CASE, "@4"]).contains("3 corrections will stay in the log without the words"));
    let stored = all_that_is_stored(&desk);
    assert!(["zqsecret", "zqquill", "treasurer"].iter().all(|word| !stored.contains(word)));
    assert_eq!(desk.case().brief().unwrap().notes.len(), 3);

    desk.run(&["add", CASE, "clerk.txt"]);
    let brief = desk.case().brief().unwrap();
    assert!(brief.corrections.iter().all(|record| record.lost.is_none()), "{:?}", brief.corrections);
}

#[test]
fn a_note_stays_on_its_claim_when_the_article_that_worded_it_goes() {
    let desk = Desk::with_case();
    desk.run(&["correct", CASE, "note", "Ring back", "--claim", "harbour bridge failed"]);
    let noted = || {
        let brief = desk.case().brief().unwrap();
        brief.claims.iter().find(|claim| brief.notes[0].claim.as_ref() == Some(&claim.id)).unwrap().clone()
    };
    let before = noted();
    desk.run(&["remove", CASE, &before.wording.article]);
    assert!(noted().text.contains("harbour bridge failed") && noted().text != before.text);
    assert!(!all_that_is_stored(&desk).contains(&before.text.to_lowercase()));
}
