//! The flags that say how to read, and what the command says of inputs that it could not read.

use std::fs;
use std::process::Command;

use serde_json::Value;

struct Run {
    status: Option<i32>,
    articles: Vec<Value>,
    messages: String,
}

/// Runs `firsthand extract` in a folder with some files.
fn extract(files: &[(&str, &[u8])], arguments: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_firsthand"));
    let output = command.arg("extract").args(arguments).current_dir(&folder).output().unwrap();
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    let articles = lines.map(Result::unwrap).collect();
    Run { status: output.status.code(), articles, messages: String::from_utf8(output.stderr).unwrap() }
}

#[test]
fn a_column_can_be_named() {
    let table = [("t.csv", &b"Scribble,Rag\nThe ferry is late.,Daily Ledger\n"[..])];
    let unnamed = extract(&table, &["t.csv"]);
    assert!(unnamed.messages.contains("--column text=NAME") && unnamed.status == Some(1), "{}", unnamed.messages);
    let named = extract(&table, &["t.csv", "--column", "text=Scribble", "--column", "OUTLET=rag"]);
    assert_eq!([&named.articles[0]["text"], &named.articles[0]["outlet"]], ["The ferry is late.", "Daily Ledger"]);
}

#[test]
fn an_ambiguous_date_is_left_empty_until_its_order_is_given() {
    let table = [("t.csv", &b"text,date\nThe ferry is late.,01/02/2024\n"[..])];
    let unordered = extract(&table, &["t.csv"]);
    assert!(unordered.messages.starts_with("warning: t.csv, row 2: the date \"01/02/2024\" is ambiguous"));
    assert_eq!((unordered.status, &unordered.articles[0]["date"]), (Some(0), &Value::Null));
    for (order, date) in [("day-first", "2024-02-01"), ("month-first", "2024-01-02")] {
        let ordered = extract(&table, &["t.csv", "--date-order", order]);
        assert_eq!((ordered.articles[0]["date"].as_str(), &*ordered.messages), (Some(date), ""));
    }
}

#[test]
fn an_encoding_can_be_named() {
    for (encoding, text) in [("windows-1250", "The fare is 5 zł."), ("windows-1252", "The fare is 5 z³.")] {
        let run = extract(&[("t.txt", b"The fare is 5 z\xb3.")], &["t.txt", "--encoding", encoding]);
        assert_eq!(run.articles[0]["text"], text);
    }
}

#[test]
fn a_named_encoding_beats_the_guess_and_the_declaration() {
    let files: [(&str, &[u8]); _] = [
        ("t.txt", b"Zo\xc3\xab paid \xa35."),
        ("t.csv", b"id,text\n1,Zo\xc3\xab paid \xa35.\n"),
        ("t.eml", b"From: a@ledger.example\nContent-Type: text/plain; charset=latin1\n\nZo\xc3\xab paid \xa35.\n"),
    ];
    for (name, _) in files {
        let run = extract(&files, &[name, "--encoding", "utf-8"]);
        assert_eq!(run.articles[0]["text"], "Zoë paid \u{fffd}5.", "{name}");
        assert!(run.messages.contains("some characters could not be read"), "{}", run.messages);
    }
}

#[test]
fn a_bad_flag_is_refused_with_the_choices() {
    for (flag, choice) in
        [("--column=body=x", "authors"), ("--date-order=dmy", "day-first"), ("--encoding=x", "macintosh")]
    {
        let run = extract(&[("t.txt", b"The ferry is late.")], &["t.txt", flag]);
        assert!(run.messages.contains(choice), "{}", run.messages);
        assert_eq!((run.status, run.articles.len()), (Some(2), 0));
    }
}

#[test]
fn unread_inputs_are_named_and_counted_and_the_rest_goes_on() {
    let run = extract(&[("empty.txt", b""), ("t.txt", b"The ferry is late.")], &["empty.txt", "missing.txt", "t.txt"]);
    let messages = [
        "error: empty.txt: the file is empty; save or export it again",
        "error: missing.txt: no such file or folder; check the path",
        "summary: read 1 article; could not read 2 inputs",
    ];
    assert_eq!(run.messages.lines().collect::<Vec<_>>(), messages);
    assert_eq!((run.status, run.articles.len()), (Some(1), 1));
}
