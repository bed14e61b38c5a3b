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
    assert!(status == Some(0) && printed.contains("0 wrong, 0 not shown"), "{printed}");
    let (status, printed, _) = run(MISQUOTED, &[BRIDGE]);
    assert_eq!(status, Some(3));
    let summary = "2 sentences checked: 0 borne out, 1 wrong, 1 not shown by the sources.";
    for expected in ["altered, paragraph 2", "“week” for “hour”", "Daily Ledger", "01-daily-ledger.txt", summary]
    {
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
    assert_eq!(findings[1]["verdict"], "altered");
    assert_eq!(findings[1]["text"], "We would close it within the week if it were not");
    assert_eq!(findings[1]["source_text"], "we would close it within the hour if it were not");
}

#[test]
fn a_pile_is_no_draft() {
    let output = cargo_bin_cmd!("firsthand").args(["check", BRIDGE, BRIDGE]).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("more than one article"));
}

#[test]
fn no_false_sentence_is_cleared() {
    for draft in [
        "Priya Nandakumar said that cracks are not common in steel bridges of that age.",
        "The bridge is not safe, Tomas Reyl said.",
        "The inspection report will be published on 18 March.",
        "Repairs to the bridge will cost £12bn.",
        "The mayor's office denied that it had hidden the report.",
        "The bridge was painted green in the spring.",
    ] {
        let (status, printed, _) = run(draft, &[BRIDGE]);
        assert!(status == Some(3) && printed.contains("1 sentence checked: 0 borne out"), "{draft}\n{printed}");
    }
}

#[test]
fn the_marked_draft_is_one_file_in_which_text_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("checked.html");
    let draft = format!("{MISQUOTED}\n\nIs <script>alert(1)</script> a question?");
    assert_eq!(run(&draft, &[BRIDGE, "--html", page.to_str().unwrap()]).0, Some(3));
    let page = std::fs::read_to_string(page).unwrap();
    for expected in ["It was a quiet day.", "“week” for “hour”", "Daily Ledger", "1 wrong"] {
        assert!(page.contains(expected), "no {expected}");
    }
    for absent in ["<script>alert", "<link", BRIDGE, "It was last repaired"] {
        assert!(!page.contains(absent), "{absent}");
    }
}

#[test]
fn only_a_word_draft_is_given_comments() {
    let folder = tempfile::tempdir().unwrap();
    let (draft, copy) = (folder.path().join("draft.txt"), folder.path().join("copy.docx"));
    std::fs::write(&draft, MISQUOTED).unwrap();
    let output = cargo_bin_cmd!("firsthand").arg("check").arg(draft).args([BRIDGE, "--docx"]).arg(&copy).unwrap_err();
    assert!(output.to_string().contains("only a Word file") && !copy.exists(), "{output}");
}

#[test]
fn without_tesseract_a_picture_says_what_to_install() {
    let mut command = cargo_bin_cmd!("firsthand");
    let output =
        command.args(["extract", "-"]).env("PATH", "").write_stdin(*b"\x89PNG\r\n\x1a\n\0\0").output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("tesseract-ocr"), "{output:?}");
}
