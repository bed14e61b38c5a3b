//! What new articles change, whether a person adds them or a feed brings them.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::*;

const REPORT: &str = "The harbour bridge failed its safety inspection last month, an inspector told the Daily Ledger.\n\n\
                      “The girders are cracked in fourteen places,” said Zoë Quill, a structural engineer.";
const RETELLING: &str = "The harbour bridge failed a safety inspection, the Daily Ledger reported.";
const DENIAL: &str = "The Port Authority denied that the harbour bridge failed its safety inspection.";
const FIRST_DENIAL: &str =
    "The harbour bridge failed its safety inspection last month\n  A first denial: Port Authority\n";
const MODIFIED: &str = "Fri, 15 Mar 2024 09:00:00 GMT";

fn article(outlet: &str, day: u8, text: &str) -> Value {
    json!({"id": outlet, "outlet": outlet, "date": format!("2024-03-{day}"), "text": text})
}

fn add(desk: &Desk, article: Value) -> String {
    desk.write_lines("new.jsonl", &[article]);
    desk.run(&["add", CASE, "new.jsonl"])
}

/// With a case that holds [`REPORT`] and its claims.
fn briefed() -> Desk {
    let desk = Desk::new();
    add(&desk, article("Daily Ledger", 12, REPORT));
    desk.run(&["brief", CASE]);
    desk
}

/// The address of a feed on loopback that gives these answers in turn, and the head of each request for it.
fn feed(answers: Vec<(&'static str, String)>) -> (String, Receiver<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/feed", listener.local_addr().unwrap());
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || {
        for ((status, body), connection) in answers.into_iter().zip(listener.incoming()) {
            let mut connection = connection.unwrap();
            let lines = BufReader::new(&connection).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            _ = sender.send(head.join("\n").to_lowercase());
            let state = format!("ETag: \"1\"\r\nLast-Modified: {MODIFIED}");
            let kind = "Content-Type: application/feed+json";
            _ = write!(connection, "HTTP/1.1 {status}\r\n{state}\r\n{kind}\r\nConnection: close\r\n\r\n{body}");
        }
    });
    (address, requests)
}

#[test]
fn adding_says_what_an_article_changed() {
    let desk = briefed();
    let before = desk.bytes(CASE);
    let witness = "The harbour bridge failed its safety inspection. \
                   Tomas Reyl, a diver, told Channel 8 that he saw the girders cracked in fourteen places.";
    for (new, news) in [
        (article("Northgate Courier", 13, RETELLING), "Nothing but retellings of the known claims."),
        (article("Channel 8", 14, witness), "cracked in fourteen places\n  A new origin: Tomas Reyl\n"),
        (article("Evening Beacon", 15, DENIAL), FIRST_DENIAL),
        (orchard(), "On other stories: 1 article."),
    ] {
        desk.write(CASE, &before);
        let said = add(&desk, new);
        assert!(said.starts_with("Added 1 article") && said.contains(news), "no {news:?} in {said}");
    }
}

#[test]
fn a_denial_and_a_correction_are_told_before_any_claim_is_judged() {
    let desk = Desk::new();
    add(&desk, article("Daily Ledger", 12, REPORT));
    let said = add(&desk, article("Evening Beacon", 15, DENIAL));
    assert!(said.contains("A new denial: Port Authority"), "{said}");
    let said = add(&desk, article("Daily Ledger", 12, &REPORT.replace("fourteen", "four")));
    assert!(said.contains("A correction: ") && said.contains("fourteen became four"), "{said}");
}

#[test]
fn news_of_a_kept_claim_comes_first() {
    let desk = briefed();
    desk.run(&["correct", CASE, "keep", "The girders are cracked"]);
    let denials = format!("{DENIAL}\n\nTomas Reyl denied that the girders are cracked.");
    let said = add(&desk, article("Evening Beacon", 15, &denials));
    let (before, _) = said.split_once(FIRST_DENIAL).expect(&said);
    assert!(before.contains("The girders are cracked\n  A first denial: Tomas Reyl\n"), "{said}");
}

#[test]
fn a_brief_since_a_date_has_only_what_came_from_then_on() {
    let desk = Desk::new();
    let texts = [("Daily Ledger", 12, REPORT), ("Northgate Courier", 13, RETELLING), ("Evening Beacon", 15, DENIAL)];
    desk.write_lines("pile.jsonl", &texts.map(|(outlet, day, text)| article(outlet, day, text)));
    let said = desk.run(&["brief", "pile.jsonl", "--since", "2024-03-14"]);
    assert!(said.starts_with("Since then: 1 article.") && said.contains(FIRST_DENIAL), "{said}");
    assert!(!said.contains("origin"), "{said}");
    assert_eq!(desk.run(&["brief", "pile.jsonl", "--since", "2024-04"]), "Since then: 0 articles.\n");
    desk.assert_fails(&["brief", "pile.jsonl", "--since", "soon"], 2, "write a date");
}

#[test]
fn an_update_adds_the_related_entries_once_and_is_otherwise_silent() {
    let items = json!([{"id": "denial", "content_text": DENIAL}, {"id": "orchard", "content_text": ORCHARD}]);
    let body = json!({"version": "https://jsonfeed.org/version/1.1", "title": "Evening Beacon", "items": items});
    let (address, requests) =
        feed(vec![("200 OK", body.to_string()), ("304 Not Modified", String::new()), ("200 OK", body.to_string())]);
    let desk = briefed();
    assert!(desk.run(&["follow", CASE, &address]).contains(&address));
    assert!(requests.try_recv().is_err(), "following fetches nothing");

    let said = desk.run(&["update", CASE]);
    assert!(said.contains("Passed over 1 on other matters") && said.contains(FIRST_DENIAL), "{said}");
    assert!(!requests.try_recv().unwrap().contains("\nif-"));
    // The second time, the server pays the conditions no heed.
    for _ in 0..2 {
        assert_eq!(desk.run(&["update", CASE]), "");
        let request = requests.try_recv().unwrap();
        assert!(request.contains("if-none-match: \"1\""), "{request}");
        assert!(request.contains(&format!("if-modified-since: {}", MODIFIED.to_lowercase())), "{request}");
    }
    assert_eq!(desk.ids(), ["Daily Ledger", "denial"]);

    assert_eq!(desk.run(&["follow", CASE, &address, "--stop"]), "The case follows 0 feeds.\n");
    desk.assert_fails(&["follow", CASE, &address, "--stop"], 2, "does not follow");
    desk.assert_fails(&["follow", CASE, "feed.xml"], 2, "not an http(s) URL");
    desk.assert_fails(&["update", CASE], 2, "follows no feed");
}

#[test]
fn a_claim_is_worded_without_its_speaker_so_that_a_denial_answers_it() {
    let desk = Desk::new();
    let report = "Ana Brook said that the harbour bridge failed its safety inspection last month.";
    add(&desk, article("Daily Ledger", 12, report));
    desk.run(&["brief", CASE]);
    let said = add(&desk, article("Channel 8", 13, DENIAL));
    assert!(said.contains(FIRST_DENIAL), "{said}");
}

#[test]
fn a_corrected_version_brings_no_new_sources() {
    let said = add(&briefed(), article("Daily Ledger", 13, &REPORT.replace("fourteen", "four")));
    assert!(said.contains("A correction: fourteen became four") && said.contains("cracked in four places"), "{said}");
    assert!(!said.contains("origin"), "{said}");
}

#[test]
fn a_kept_claim_is_put_to_articles_on_any_story() {
    let desk = briefed();
    desk.run(&["correct", CASE, "keep", "Frost has ruined the apricot harvest"]);
    let said = add(
        &desk,
        article("Vale Herald", 13, "Imre Falk told the Vale Herald that frost has ruined the apricot harvest."),
    );
    assert!(said.contains("apricot harvest\n  A new origin: Imre Falk"), "{said}");
}

#[test]
fn a_known_source_who_confirms_the_claim_is_news() {
    let confirmation =
        "Zoë Quill confirmed that the harbour bridge failed its safety inspection, which she carried out.";
    let said = add(&briefed(), article("Channel 8", 13, confirmation));
    assert!(said.contains("Zoë Quill") && !said.contains("Nothing but"), "{said}");
}
