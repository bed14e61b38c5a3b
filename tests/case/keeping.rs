//! Adding, reading back and removing.

use std::io::Write;

use firsthand::{CaseErrorKind, ReadOptions};
use flate2::Compression;
use flate2::write::GzEncoder;
use sha2::{Digest, Sha256};

use super::*;

#[test]
fn a_case_reads_like_the_files_that_went_into_it() {
    let desk = Desk::new();
    desk.write_lines("in/pile.jsonl", &[ledger(), courier(), ledger(), json!({"id": "ledger", "text": ORCHARD})]);
    desk.write("in/courier.txt", COURIER);
    desk.write("in/wire.txt", "SALTMERE (Reuters) - The ferry will not sail on Sunday, its captain said.");
    assert_eq!(desk.run(&["add", CASE, "in"]), "Added 6 articles to story.firsthand.\n");
    assert_eq!(desk.json(&["brief", CASE]), desk.json(&["brief", "in"]));
    assert_eq!(desk.run(&["extract", CASE]), desk.run(&["extract", "in"]));
}

#[test]
fn a_case_can_stand_among_other_paths() {
    let desk = Desk::new();
    for (name, article) in [("1", ledger()), ("2", courier()), ("3", orchard())] {
        desk.write_lines(name, &[article]);
    }
    desk.run(&["add", "one.db", "1"]);
    desk.run(&["add", CASE, "3"]);
    assert_eq!(desk.json(&["brief", "one.db", "2", CASE]), desk.json(&["brief", "1", "2", "3"]));
    assert_eq!(desk.run(&["extract", "one.db", "2", CASE]), desk.run(&["extract", "1", "2", "3"]));
}

#[test]
fn an_update_equals_a_rebuild() {
    let desk = Desk::new();
    for (name, article) in [("1", courier()), ("2", orchard()), ("3", ledger())] {
        desk.write_lines(name, &[article]);
        desk.run(&["add", CASE, name]);
    }
    assert_eq!(desk.json(&["brief", CASE]), desk.json(&["brief", "1", "2", "3"]));
    desk.run(&["remove", CASE, "courier"]);
    desk.run(&["add", "rebuilt", "3", "2"]);
    assert_eq!(desk.json(&["brief", CASE]), desk.json(&["brief", "2", "3"]));
    assert_eq!(desk.json(&["search", CASE, "the"]), desk.json(&["search", "rebuilt", "the"]));
}

#[test]
fn adding_twice_changes_nothing() {
    let desk = Desk::with_case();
    desk.run(&["brief", CASE]);
    let before = desk.bytes(CASE);
    // The folder holds the case itself, and spells the file's path in another way.
    assert_eq!(desk.run(&["add", CASE, "."]), "Added 0 articles to story.firsthand. It held 3 already.\n");
    desk.run(&["brief", CASE]);
    assert!(desk.bytes(CASE) == before);
}

#[test]
fn analysis_is_kept_until_it_is_stale() {
    let desk = Desk::with_case();
    let has_mark = || desk.run(&["brief", CASE, "--json"]).contains("Marked Times");
    let mark =
        r#"UPDATE annotations SET body = replace(body, '"outlet":"Northgate Courier"', '"outlet":"Marked Times"')"#;
    desk.database().execute_batch(mark).unwrap();
    desk.write("more.txt", "The ferry will not sail on Sunday, its captain said.");
    desk.run(&["add", CASE, "pile.jsonl", "more.txt"]);
    assert!(has_mark());

    // As another release would have left it.
    let age =
        "UPDATE annotations SET key = 'old' || key; UPDATE stories SET body = '{'; UPDATE indexed_state SET state = ''";
    desk.database().execute_batch(age).unwrap();
    assert_eq!(desk.json(&["brief", CASE]), desk.json(&["brief", "pile.jsonl", "more.txt"]));
    assert_eq!(desk.database().query_row("SELECT count(*) FROM annotations", [], |row| row.get(0)), Ok(4));
}

#[test]
fn the_output_of_extract_is_not_analysed_again() {
    let desk = Desk::new();
    desk.write_lines("pile.jsonl", &[ledger()]);
    let mut line: Value = serde_json::from_str(&desk.run(&["extract", "pile.jsonl"])).unwrap();
    line["names"] = json!([{"start": 0, "end": 3, "kind": "place"}]);
    desk.write_lines("extracted.jsonl", std::slice::from_ref(&line));
    desk.run(&["add", CASE, "extracted.jsonl"]);
    assert_eq!(desk.json(&["brief", CASE])["articles"][0]["names"], line["names"]);
}

#[test]
fn each_article_keeps_the_bytes_that_it_was_read_from() {
    let desk = Desk::new();
    let utf16: Vec<u8> = format!("\u{feff}{LEDGER}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let table = b"text;outlet\r\nThe caf\xe9 will close in May.;Ledger\r\nThe ferry is late.;Courier\r\n";
    let feed = b"<rss><channel><item><description>The tram is on time.</description></item></channel></rss>";
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    gzip.write_all(COURIER.as_bytes()).unwrap();
    desk.write("in/1.txt", &utf16);
    desk.write("in/2.csv", table);
    desk.write("in/3.txt.gz", gzip.finish().unwrap());
    desk.write_lines("in/4.jsonl", &[orchard(), courier()]);
    desk.write("in/5.xml", feed);
    desk.run(&["add", CASE, "in"]);

    let (orchard, courier) = (orchard().to_string(), courier().to_string());
    let originals: [&[u8]; 7] =
        [&utf16, table, table, COURIER.as_bytes(), orchard.as_bytes(), courier.as_bytes(), feed];
    let articles = desk.case().articles().unwrap();
    assert_eq!(articles.len(), originals.len());
    for (held, original) in articles.iter().zip(originals) {
        let sha256: String = Sha256::digest(original).iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(held.sha256, Some(sha256), "{}", held.place);
        assert!(held.added_at.parse::<jiff::Timestamp>().is_ok());
        assert_eq!(desk.command(&["original", CASE, &format!("@{}", held.number)]).output().unwrap().stdout, original);
    }
    assert_eq!(desk.database().query_row("SELECT count(*) FROM originals", [], |row| row.get(0)), Ok(6));
}

#[test]
fn a_table_too_large_to_keep_whole_gives_each_article_its_row() {
    let desk = Desk::new();
    let rows =
        ["The ferry is late.", "The tram is on time."].map(|text| format!("{text},{}\n", "x".repeat(16_100_000)));
    desk.write("large.csv", format!("text,padding\n{}", rows.concat()));
    desk.run(&["add", CASE, "large.csv"]);
    assert!(desk.case().original(2).unwrap() == rows[1].as_bytes());
}

#[test]
fn uploads_report_progress_and_what_could_not_be_read() {
    let desk = Desk::new();
    let case = Case::open_or_create(desk.path(CASE)).unwrap();
    let files = [("ledger.txt", LEDGER), ("empty.txt", "")].map(|(name, text)| (name.to_owned(), text.into()));
    let mut reports = Vec::new();
    let added =
        case.add_bytes(files, &ReadOptions::default(), |added| reports.push((added.new, added.all_read))).unwrap();
    assert_eq!(reports, [(1, false), (1, true)]);
    assert!(matches!(&added.unread[..], [error] if error.to_string().starts_with("empty.txt: the file is empty")));
    assert_eq!(case.original(1).unwrap(), LEDGER.as_bytes());
}

#[test]
fn what_cannot_be_read_does_not_stop_the_rest() {
    let desk = Desk::new();
    desk.write("ledger.txt", LEDGER);
    desk.assert_fails(&["add", CASE, "missing.txt", "ledger.txt"], 1, "missing.txt: no such file");
    assert_eq!(desk.ids().len(), 1);
    desk.assert_fails(&["extract", "."], 1, "a case is read only when it is itself named");
}

#[test]
fn a_case_can_be_added_to_another() {
    let desk = Desk::with_case();
    let note = r#"INSERT INTO corrections (made_at, author, body)
        VALUES ('2024-05-01T10:00:00Z', 'Ines', '{"kind":"note","about":"case","text":"Ring the port."}')"#;
    desk.database().execute_batch(note).unwrap();
    for _ in 0..2 {
        desk.run(&["add", "copy", CASE]);
        assert_eq!(desk.json(&["brief", "copy"]), desk.json(&["brief", CASE]));
    }
    assert!(desk.run(&["brief", "copy", "--json", "--notes"]).contains("Ring the port."));
    assert_eq!(desk.run(&["original", "copy", "courier"]), courier().to_string());
}

#[test]
fn a_removed_article_leaves_no_word_behind() {
    let desk = Desk::with_case();
    let mentions = |word: &[u8]| desk.bytes(CASE).windows(word.len()).any(|bytes| bytes == word);
    assert!(mentions(b"pricot"));
    assert_eq!(desk.run(&["remove", CASE, "orchard"]), "Removed 1 article.\n");
    assert_eq!(desk.ids(), ["ledger", "courier"]);
    assert!(!mentions(b"pricot"));
    assert_eq!(desk.database().query_row("SELECT count(*) FROM originals", [], |row| row.get(0)), Ok(2));
}

#[test]
fn removing_is_all_or_nothing() {
    let desk = Desk::with_case();
    desk.assert_fails(&["remove", CASE, "ledger", "gazette"], 2, "no article \"gazette\"");
    assert_eq!(desk.case().remove(&[1, u64::MAX]).unwrap_err().kind(), CaseErrorKind::NotFound);
    assert_eq!(desk.ids().len(), 3);
}
