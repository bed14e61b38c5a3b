//! What leaves a case, and what a command may write over.

use super::*;

const CLAIM: &str = "The harbour bridge failed its inspection";
const TEXT_FORMATS: [&str; 5] = ["csv", "markdown", "graphml", "annotations", "ftm"];

/// The report, the JSON and each export that is text, after the name of its format.
fn outputs(desk: &Desk, flags: &[&str]) -> Vec<(&'static str, String)> {
    let run = |arguments: &[&str]| desk.run(&[arguments, flags].concat());
    run(&["brief", CASE, "--html", "report.html"]);
    let mut outputs = vec![("html", String::from_utf8(desk.bytes("report.html")).unwrap())];
    outputs.extend([("json", run(&["brief", CASE, "--json"])), ("terminal", run(&["brief", CASE]))]);
    outputs.extend(TEXT_FORMATS.map(|format| (format, run(&["export", CASE, "--format", format]))));
    outputs
}

fn holding(outputs: &[(&'static str, String)], words: &str) -> Vec<&'static str> {
    outputs.iter().filter(|(_, output)| output.contains(words)).map(|(format, _)| *format).collect()
}

#[test]
fn what_is_written_for_one_claim_holds_its_passages_and_nothing_else() {
    let desk = Desk::with_case();
    desk.run(&["correct", CASE, "note", "He is my neighbour", "--article", "orchard"]);
    desk.run(&["correct", CASE, "outlet", "ledger", "The Ledger"]);
    let outputs = outputs(&desk, &["--claim", CLAIM, "--notes"]);
    assert_eq!(holding(&outputs, "safety inspection").len(), outputs.len());
    for words in ["apricot", "Imre Falk", "orchard", "neighbour", "opened in 1968"] {
        assert_eq!(holding(&outputs, words), [""; 0], "{words}");
    }

    let brief: firsthand::Brief = serde_json::from_str(&outputs[1].1).unwrap();
    let denial = brief.claims[0].positions.iter().find(|it| it.stance == firsthand::Stance::Denies).unwrap();
    assert_eq!(brief.quote(&denial.passages[0]), "The Port Authority denied that the bridge had failed.");
}

#[test]
fn notes_are_written_only_when_they_are_asked_for() {
    let desk = Desk::with_case();
    desk.run(&["correct", CASE, "note", "She is my neighbour", "--statement", "girders are cracked"]);
    assert_eq!(holding(&outputs(&desk, &[]), "neighbour"), [""; 0]);
    let asked = ["html", "json", "terminal", "markdown", "annotations", "ftm"];
    assert_eq!(holding(&outputs(&desk, &["--notes"]), "neighbour"), asked);
    assert!(desk.run(&["export", CASE, "--table", "notes"]).contains("neighbour"));
    assert!(!firsthand::html_report(desk.case().brief().unwrap()).contains("neighbour"));
}

#[test]
fn no_output_shows_a_folder() {
    let desk = Desk::new();
    desk.write("zqfolder/ledger.txt", LEDGER);
    desk.run(&["add", CASE, desk.path("zqfolder").to_str().unwrap()]);
    let outputs = outputs(&desk, &[]);
    assert_eq!(holding(&outputs, "zqfolder"), [""; 0]);
    assert!(holding(&outputs, "ledger.txt").contains(&"csv"));
    desk.run(&["correct", CASE, "outlet", "zqfolder/ledger.txt", "The Ledger"]);
}

#[test]
#[cfg(unix)]
fn a_new_case_is_its_owners_alone() {
    use std::os::unix::fs::PermissionsExt;

    let desk = Desk::with_case();
    desk.write("empty.firsthand", "");
    desk.run(&["add", "empty.firsthand", "pile.jsonl"]);
    let mode = |name| fs::metadata(desk.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!([CASE, "empty.firsthand"].map(mode), [0o600; 2]);
}

#[test]
fn only_what_firsthand_wrote_and_nobody_changed_is_replaced_unasked() {
    let desk = Desk::with_case();
    desk.write("a.txt", LEDGER);
    desk.assert_fails(
        &["brief", "--html", "a.txt", "pile.jsonl"],
        2,
        "a.txt: exists, and is not as Firsthand wrote it",
    );
    assert_eq!(desk.bytes("a.txt"), LEDGER.as_bytes());

    let export = ["export", CASE, "--no-claims", "-o", "memo.md"];
    desk.run(&export);
    desk.run(&export);
    let edited = [desk.bytes("memo.md"), b"My own conclusion.".to_vec()].concat();
    desk.write("memo.md", &edited);
    desk.assert_fails(&export, 2, "--force");
    assert_eq!(desk.bytes("memo.md"), edited);
    desk.run(&[&export[..], &["--force"]].concat());
    assert_ne!(desk.bytes("memo.md"), edited);
}
