//! The files that go with an installed command.

mod layers;

use std::fs;

fn firsthand(arguments: &[&str]) -> assert_cmd::assert::Assert {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_firsthand")).args(arguments).assert()
}

fn output(arguments: &[&str]) -> String {
    String::from_utf8(firsthand(arguments).success().get_output().stdout.clone()).unwrap()
}

/// As the help lists them.
fn commands() -> Vec<String> {
    let help = output(&["--help"]);
    let listed = help.lines().skip_while(|line| *line != "Commands:").take_while(|line| !line.is_empty());
    let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    let names: Vec<String> = names.filter(|name| !matches!(*name, "" | "help")).map(str::to_owned).collect();
    assert!(names.iter().any(|name| name == "brief"), "{help}");
    names
}

#[test]
fn every_shell_completes_every_command() {
    let commands = commands();
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = output(&["completions", shell]);
        assert!(commands.iter().all(|command| script.contains(command)) && script.contains("date-order"), "{shell}");
    }
}

#[test]
fn the_manual_has_a_page_for_every_command() {
    assert!(output(&["manual"]).contains(".TH firsthand 1"));
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("man/man1");
    output(&["manual", folder.to_str().unwrap()]);
    for command in commands() {
        assert!(fs::read_to_string(folder.join(format!("firsthand-{command}.1"))).unwrap().contains(".SH SYNOPSIS"));
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    assert!(String::from_utf8_lossy(&firsthand(&["manual", path]).code(2).get_output().stderr).contains(path));
}

#[test]
fn the_docs_show_every_command_in_use() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs: String = pages.filter_map(|page| fs::read_to_string(page).ok()).collect();
    for command in commands() {
        assert!(docs.contains(&format!("firsthand {command}")), "no example of {command}");
    }
}
