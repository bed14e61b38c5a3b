use assert_cmd::Command;
use serde_json::{Value, json};

use crate::BRIDGE_FOLDER;

fn brief(arguments: &[&str], input: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_firsthand"));
    let finished =
        command.arg("brief").args(arguments).env("COLUMNS", "72").write_stdin(input).assert().success().stderr("");
    String::from_utf8(finished.get_output().stdout.clone()).unwrap()
}

#[test]
fn the_brief_leads_with_the_main_claim_fits_the_width_and_ends_with_sourcing() {
    let text = brief(&[BRIDGE_FOLDER], "");
    let in_order =
        ["1–2 origins", "asserts", "denies", "declines", "HOW IT TRAVELLED", "Estuary Gazette is not in", "SOURCING"];
    let mut rest = text.as_str();
    for words in in_order {
        rest = rest.split_once(words).unwrap_or_else(|| panic!("no {words:?} in its place:\n{text}")).1;
    }
    assert!(text.lines().all(|line| line.chars().count() <= 72), "{text}");
    assert!(!text.contains('\u{1b}'));
}

#[test]
fn an_absent_claim_is_said_to_be_absent() {
    assert!(
        brief(&[BRIDGE_FOLDER, "--claim", "a comet fell on Peru"], "")
            .contains("holds nothing on “a comet fell on Peru”")
    );
}

#[test]
fn json_for_one_claim_has_only_its_part_and_json_for_none_has_all_the_rest() {
    let json = |option| serde_json::from_str::<Value>(&brief(&[BRIDGE_FOLDER, "--json", option], "")).unwrap();
    let (asked, without) = (json("--claim=The girders are cracked"), json("--no-claims"));
    assert_eq!((&asked["claims"][0]["text"], &asked["claims"][1]), (&json!("The girders are cracked"), &Value::Null));
    assert_eq!(without["claims"], json!([]));
    for part in ["articles", "voices", "links"] {
        let [asked, without] = [&asked, &without].map(|brief| brief[part].as_array().unwrap().len());
        assert!(0 < asked && asked < without, "{part}");
    }
}

#[test]
fn an_articles_control_characters_do_not_reach_the_terminal() {
    let line =
        r#"{"outlet": "Vale\u0007 Herald", "text": "The ferry \u009b2Jwill stop running in May, Ida Moll said."}"#;
    let text = brief(&["-", "--all"], line);
    assert!(text.contains("Ida Moll") && !text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}
