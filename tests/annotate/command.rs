//! `firsthand extract` as a worker: its lines depend on their own articles alone, and are valid input.

use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const BINARY: &str = env!("CARGO_BIN_EXE_firsthand");
const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bridge");
const TEXT: &str = "The mayor said that the bridge is safe.";

fn extract(path: &str, threads: &str, input: &str) -> String {
    let mut command = assert_cmd::Command::new(BINARY);
    let done = command.args(["extract", path]).env("RAYON_NUM_THREADS", threads).write_stdin(input).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

fn extract_line(line: &Value) -> Value {
    serde_json::from_str(&extract("-", "1", &format!("{line}\n"))).unwrap()
}

#[test]
fn an_article_is_the_same_alone_in_a_pile_and_on_any_number_of_threads() {
    let pile = extract(EXAMPLE, "1", "");
    assert_eq!(extract(EXAMPLE, "5", ""), pile);

    let mut files: Vec<PathBuf> = std::fs::read_dir(EXAMPLE).unwrap().map(|entry| entry.unwrap().path()).collect();
    files.sort();
    let alone: String = files.iter().map(|file| extract(file.to_str().unwrap(), "2", "")).collect();
    assert_eq!(alone, pile);
}

#[test]
fn its_own_output_is_not_analysed_again() {
    let mut line = extract_line(&json!({ "text": TEXT }));
    line["statements"][0]["act"] = json!("doubts");
    assert_eq!(extract_line(&line)["statements"], line["statements"]);
}

#[test]
fn output_that_was_edited_or_made_by_another_model_is_analysed_again() {
    for (field, value) in [("/text", TEXT.replace("safe", "shut")), ("/firsthand/model", "older".to_owned())] {
        let mut line = extract_line(&json!({ "text": TEXT }));
        line["statements"][0]["act"] = json!("doubts");
        *line.pointer_mut(field).unwrap() = json!(value);
        assert_eq!(extract_line(&line)["statements"][0]["act"], "says", "{field}");
    }
}

#[test]
fn labels_in_an_input_line_change_nothing() {
    let plain = extract_line(&json!({ "id": "a", "text": TEXT }));
    let mut labelled = plain.clone();
    labelled.as_object_mut().unwrap().remove("firsthand");
    labelled["statements"][0]["act"] = json!("denies");
    labelled["credits"] = json!([{ "start": 0, "end": 3, "outlet": "Daily Ledger" }]);
    labelled["attributions"] = json!([{ "source": [[0, 3]], "cue": [[4, 9]], "content": [[10, 14]] }]);
    assert_eq!(extract_line(&labelled), plain);
}

#[test]
fn a_closed_pipe_ends_quietly() {
    // More output than a pipe holds, so that writing meets the closed end.
    let mut command = Command::new(BINARY);
    command.arg("extract").args([EXAMPLE; 8]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), String::from_utf8_lossy(&done.stderr).as_ref()), (Some(0), ""));
}
