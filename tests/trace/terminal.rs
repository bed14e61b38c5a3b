use assert_cmd::Command;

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
fn json_for_one_claim_has_only_the_claims_about_it() {
    let json = brief(&[BRIDGE_FOLDER, "--json", "--claim", "cracks in the girders"], "");
    let brief: serde_json::Value = serde_json::from_str(&json).unwrap();
    let claims = brief["claims"].as_array().unwrap();
    assert!((1..crate::BRIDGE.claims.len()).contains(&claims.len()));
    assert_eq!(brief["articles"].as_array().unwrap().len(), 10);
}

#[test]
fn an_articles_control_characters_do_not_reach_the_terminal() {
    let line =
        r#"{"outlet": "Vale\u0007 Herald", "text": "The ferry \u009b2Jwill stop running in May, Ida Moll said."}"#;
    let text = brief(&["-", "--all"], line);
    assert!(text.contains("Ida Moll") && !text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
}
