//! What the command writes, and what it will not overwrite.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::{TempDir, tempdir};

const ARTICLE: &str = "The ferry will sail again in the spring, Ida Voss said on Monday.";

fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    fs::write(folder.path().join("in/a.md"), ARTICLE).unwrap();
    folder
}

fn export(folder: &TempDir, arguments: &str) -> Assert {
    cargo_bin_cmd!("firsthand").current_dir(folder).arg("export").args(arguments.split(' ')).assert()
}

#[track_caller]
fn assert_refused(folder: &TempDir, arguments: &str, cause: &str) {
    let errors = String::from_utf8(export(folder, arguments).code(2).get_output().stderr.clone()).unwrap();
    assert!(errors.contains(cause), "{errors}");
}

fn content(folder: &TempDir, name: impl AsRef<Path>) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

#[test]
fn the_ending_chooses_the_format_and_an_old_export_is_replaced() {
    let folder = folder();
    export(&folder, "in -o out.GraphML").success();
    assert!(content(&folder, "out.GraphML").starts_with("<?xml"));
    export(&folder, "in -o out.GraphML --format csv").success();
    export(&folder, "in").success().stdout(content(&folder, "out.GraphML"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn an_input_or_a_case_is_never_overwritten() {
    let folder = folder();
    assert_refused(&folder, "in/a.md -o ./in/../in/a.md", "among the inputs");
    assert_refused(&folder, "in -o in/a.md", "among the inputs");
    assert_eq!(content(&folder, "in/a.md"), ARTICLE);

    fs::write(folder.path().join("renamed.csv"), "SQLite format 3\0and so on").unwrap();
    assert_refused(&folder, "in -o renamed.csv", "is a case");
    assert!(content(&folder, "renamed.csv").ends_with("and so on"));
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_permissions_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder();
    symlink("in/a.md", folder.path().join("link.md")).unwrap();
    assert_refused(&folder, "in -o link.md", "among the inputs");

    let private = folder.path().join("private.csv");
    fs::write(&private, "old").unwrap();
    fs::set_permissions(&private, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("private.csv", folder.path().join("latest.csv")).unwrap();
    export(&folder, "in -o latest.csv --force").success();
    assert!(content(&folder, "private.csv").contains("Ida Voss"));
    assert_eq!(fs::metadata(&private).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let folder = folder();
    fs::write(folder.path().join("out.csv"), "old").unwrap();
    assert_refused(&folder, "absent.txt -o out.csv --force", "no articles");
    assert_refused(&folder, "in -o out.csv --force --claim volcanoes", "no claim like");
    assert_refused(&folder, "in -o out.csv --force --format ftm --table claims", "has no tables");
    assert_refused(&folder, "in -o out.odt", "give --format");
    assert_refused(&folder, "in -o out.csv --force --conclusion Unproven", "only a memo has a conclusion");
    assert_refused(&folder, "in -o out.docx --no-claims", "a memo is on claims");
    assert_refused(&folder, "in -o out.docx --story 2", "there is no story");
    assert_refused(&folder, "in -o absent/out.csv", "folder does not exist");
    assert_eq!(content(&folder, "out.csv"), "old");
}

#[test]
fn a_name_in_a_message_cannot_turn_the_text_round() {
    assert_refused(&folder(), "in -o absent/a\u{202e}b.csv", "a b.csv: its folder does not exist");
}

#[test]
fn the_file_behind_standard_input_is_never_overwritten() {
    let folder = folder();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_firsthand"));
    command.current_dir(&folder).args(["export", "-", "-o", "in/a.md"]);
    let output = command.stdin(fs::File::open(folder.path().join("in/a.md")).unwrap()).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("among the inputs"));
    assert_eq!(content(&folder, "in/a.md"), ARTICLE);
}
