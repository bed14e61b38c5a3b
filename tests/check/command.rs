//! What the command prints, and its exit status.

use std::process::Output;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

use super::{BRIDGE, FAITHFUL};

const MISQUOTED: &str = "It was a quiet day.\n\n\"We would close it within the week if it were not,\" said Tomas Reyl.";

fn run(draft: &str, arguments: &[&str]) -> (Option<i32>, String, String) {
    let Output { status, stdout, stderr } =
        cargo_bin_cmd!("firsthand").args(["check", "-"]).args(arguments).write_stdin(draft).output().unwrap();
    (status.code(), String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap())
}

#[test]
fn the_status_says_whether_anything_was_found() {
    let (status, printed, _) = run(FAITHFUL, &[BRIDGE]);
    assert!(status == Some(0) && printed.contains("Nothing was found wrong"), "{printed}");
    let (status, printed, _) = run(MISQUOTED, &[BRIDGE]);
    assert_eq!(status, Some(3));
    for expected in ["altered, paragraph 2", "“week” for “hour”", "Daily Ledger", "01-daily-ledger.txt"] {
        assert!(printed.contains(expected), "{printed}");
    }
}

#[test]
fn an_unread_source_makes_the_check_incomplete() {
    let (status, printed, errors) = run(MISQUOTED, &[BRIDGE, "no-such-file.txt"]);
    assert!(status == Some(1) && printed.contains("altered") && errors.contains("no-such-file.txt"), "{errors}");
    let (status, _, errors) = run(MISQUOTED, &["no-such-file.txt"]);
    assert!(status == Some(2) && errors.contains("no sources"), "{errors}");
}

#[test]
fn json_holds_the_words_of_both_sides() {
    let findings: Value = serde_json::from_str(&run(MISQUOTED, &[BRIDGE, "--json"]).1).unwrap();
    assert_eq!(findings[0]["verdict"], "altered");
    assert_eq!(findings[0]["text"], "We would close it within the week if it were not");
    assert_eq!(findings[0]["source_text"], "we would close it within the hour if it were not");
}

#[test]
fn a_pile_is_no_draft() {
    let output = cargo_bin_cmd!("firsthand").args(["check", BRIDGE, BRIDGE]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("more than one article"));
}
