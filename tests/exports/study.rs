//! A study of sourcing: its rates, its workbook and the user's own columns.

use std::io::Cursor;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use calamine::{Reader, Xlsx};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::Row;

const PILE: &str = "id,outlet,date,Owner,text
a0,Vale Herald,2024-05-01,trust,A senior official said the ferry will stop.
a1,Vale Herald,2024-05-01,trust,Two aides said the budget is late.
a2,Vale Herald,2024-05-01,trust,Students said the library is cold.
a3,Vale Herald,2024-05-01,trust,Ida Moll said apricots are dear.
a4,Isle Post,2024-05-01,chain,A person familiar with the sale said the hotel is bankrupt.
a5,Isle Post,2024-05-01,chain,A witness said a barge hit the pier.
";

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("pile.csv"), PILE).unwrap();
    folder
}

fn run(folder: &TempDir, arguments: &str) -> Assert {
    cargo_bin_cmd!("firsthand").current_dir(folder).args(arguments.split(' ')).assert()
}

fn printed(folder: &TempDir, arguments: &str) -> Vec<u8> {
    run(folder, arguments).success().get_output().stdout.clone()
}

fn workbook(seed: u64) -> Vec<u8> {
    let folder = folder();
    run(&folder, &format!("sources pile.csv --by Owner --workbook study.xlsx --seed {seed}")).success();
    std::fs::read(folder.path().join("study.xlsx")).unwrap()
}

/// The cells under a heading.
fn column(workbook: &[u8], sheet: &str, heading: &str) -> Vec<String> {
    let cells = Xlsx::new(Cursor::new(workbook)).unwrap().worksheet_range(sheet).unwrap();
    let mut rows = cells.rows().map(|row| row.iter().map(ToString::to_string).collect::<Vec<String>>());
    let at = rows.next().unwrap().iter().position(|name| name == heading).unwrap();
    rows.map(|mut row| row.swap_remove(at)).collect()
}

#[test]
fn a_share_of_articles_has_wilsons_interval() {
    let groups: Value =
        serde_json::from_slice(&printed(&folder(), "sources pile.csv --by Owner --rates --json")).unwrap();
    // One of two articles, and two of four.
    for (at, (owner, expected)) in
        [("chain", [0.5_f64, 0.0945, 0.9055]), ("trust", [0.5, 0.15, 0.85])].into_iter().enumerate()
    {
        assert_eq!(groups[at]["group"], owner);
        let share = &groups[at]["with_copies"]["rates"]["with_anonymous"];
        let found = [&share["value"], &share["interval"][0], &share["interval"][1]].map(|it| it.as_f64().unwrap());
        assert!(found.iter().zip(expected).all(|(found, expected)| (found - expected).abs() < 1e-4), "{share}");
    }
}

#[test]
fn a_users_own_column_is_carried_to_exports_and_offered_as_a_group() {
    let folder = folder();
    for table in ["articles", "statements"] {
        let csv = printed(&folder, &format!("export pile.csv --no-claims --table {table}"));
        let rows: Vec<Row> = csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect();
        assert_eq!(rows.len(), 6);
        for row in rows {
            assert_eq!(row["own_owner"], if row["outlet"] == "Isle Post" { "chain" } else { "trust" });
        }
    }
    let errors = run(&folder, "sources pile.csv --by colour").code(2).get_output().stderr.clone();
    assert!(String::from_utf8_lossy(&errors).contains("the choices are article, outlet, month and Owner"));
}

#[test]
fn a_workbook_has_its_groups_its_method_and_a_sample_that_follows_the_seed() {
    let [first, again, other] = [1, 1, 2].map(workbook);
    let mut groups = column(&first, "summary", "group");
    groups.dedup();
    assert_eq!(groups, ["Isle Post", "Vale Herald", "2024-05", "chain", "trust"]);
    assert_eq!(column(&first, "summary", "copies")[..2], ["counted", "left out"]);
    assert!(column(&first, "method", "method").iter().any(|line| line.starts_with("Measured error")));
    assert_eq!(column(&first, "articles", "own_Owner").len(), 6);

    let verdicts = ["anonymous", "anonymous", "anonymous", "not anonymous", "not anonymous"];
    assert_eq!(column(&first, "sample", "counted_as"), verdicts);
    assert!(first == again);
    assert_ne!(column(&first, "sample", "article"), column(&other, "sample", "article"));
}
