use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

use super::{article, articles};

/// What a command prints for a small pile, on standard output and on standard error.
fn run(arguments: &[&str], status: i32) -> [String; 2] {
    let mut pile =
        articles(&["{P Tom Hale}, also known as {P Lofty}, owns the ferry. {P Lofty} bought the ferry in 2019. \
         A storm sank the old pier on 3 April 2021. Tolls were raised again in March."]);
    pile.push(article("undated", None, "Frost ruined the apricots last week. The orchard was planted in 1999."));
    let lines: String = pile.iter().map(|annotated| serde_json::to_string(annotated).unwrap() + "\n").collect();
    let mut command = cargo_bin_cmd!("firsthand");
    let output = command.args(arguments).arg("-").env_remove("COLUMNS").write_stdin(lines).assert().code(status);
    [&output.get_output().stdout, &output.get_output().stderr].map(|bytes| String::from_utf8(bytes.clone()).unwrap())
}

fn field(arguments: &[&str], name: &str) -> Vec<String> {
    let rows: Vec<Value> = serde_json::from_str(&run(&[arguments, &["--json"]].concat(), 0)[0]).unwrap();
    rows.iter().map(|row| row[name].as_str().unwrap_or("null").to_owned()).collect()
}

#[test]
fn the_cast_is_searched_by_any_alias() {
    assert_eq!(field(&["cast", "--name", "lofty"], "name"), ["Tom Hale"]);
    assert_eq!(run(&["cast", "--name", "loft"], 0)[0], "No such person or organisation is named.\n");
}

#[test]
fn the_timeline_is_filtered_by_name_and_by_period() {
    assert_eq!(field(&["timeline"], "date"), ["2019", "2021-04-03", "2024-03", "1999", "null"]);
    assert_eq!(field(&["timeline", "--name", "Tom Hale"], "date"), ["2019"]);
    assert_eq!(field(&["timeline", "--from", "2019-06", "--to", "2021"], "date"), ["2019", "2021-04-03"]);
    assert!(field(&["timeline", "--disputed"], "date").is_empty());
}

#[test]
fn a_bad_period_is_refused() {
    assert!(run(&["timeline", "--from", "last May"], 2)[1].contains("write a date as in 2024"));
    assert!(run(&["timeline", "--from", "2024", "--to", "2023"], 2)[1].contains("--from is after"));
}

#[test]
fn the_timeline_says_what_an_undated_article_lacks() {
    let [table, notes] = run(&["timeline"], 0);
    assert!(table.contains("“last week” (unresolved)") && table.contains("March 2024 (inferred)"), "{table}");
    assert!(notes.contains("undated Gazette") && notes.contains("not before 1999"), "{notes}");
}

#[test]
fn each_listing_has_the_same_rows_in_csv_and_json() {
    for command in [&["cast"][..], &["timeline"], &["sources"], &["sources", "--by", "month"]] {
        let rows = run(&[command, &["--csv"]].concat(), 0)[0].lines().count() - 1;
        assert!(rows > 0 && rows == field(command, "id").len(), "{command:?}");
    }
}
