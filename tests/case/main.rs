//! The case file, through the command line and the library. All articles, people and outlets here are invented.

mod addresses;
mod amendments;
mod claims;
mod formats;
mod keeping;
mod languages;
mod news;
mod privacy;
mod refusals;
mod removal;
mod safety;
mod search;
mod versions;

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use firsthand::Case;
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

const CASE: &str = "story.firsthand";

const LEDGER: &str = "The harbour bridge failed its safety inspection last month, an inspector told the Daily Ledger.\n\n\
                      “The girders are cracked in fourteen places,” said Zoë Quill, a structural engineer.\n\n\
                      The Port Authority denied that the bridge had failed. The bridge opened in 1968.";
const COURIER: &str = "The harbour bridge failed a safety inspection, the Daily Ledger reported.\n\n\
                       “The bridge will stay open to lorries,” said Tomas Reyl, the chief engineer.";
const ORCHARD: &str = "A late frost has ruined the valley's apricot harvest.\n\n\
                       “We lost nine trees in every ten,” said Imre Falk, who farms an orchard near the river.";

fn ledger() -> Value {
    json!({"id": "ledger", "title": "Bridge fails", "outlet": "Daily Ledger", "date": "2024-03-12", "text": LEDGER})
}

fn courier() -> Value {
    json!({"id": "courier", "outlet": "Northgate Courier", "date": "2024-04-02T09:30:00Z", "text": COURIER})
}

fn orchard() -> Value {
    json!({"id": "orchard", "title": "Frost ruins harvest", "text": ORCHARD})
}

/// A folder to work in.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Desk(TempDir::new().unwrap())
    }

    /// With [`CASE`], which holds the three articles of `pile.jsonl`.
    fn with_case() -> Self {
        let desk = Desk::new();
        desk.write_lines("pile.jsonl", &[ledger(), courier(), orchard()]);
        desk.run(&["add", CASE, "pile.jsonl"]);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn write_lines(&self, name: &str, articles: &[Value]) {
        self.write(name, articles.iter().map(|article| format!("{article}\n")).collect::<String>());
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn case(&self) -> Case {
        Case::open(self.path(CASE)).unwrap()
    }

    fn ids(&self) -> Vec<String> {
        self.case().articles().unwrap().into_iter().map(|held| held.article.id).collect()
    }

    /// The case as another program sees it.
    fn database(&self) -> Connection {
        Connection::open(self.path(CASE)).unwrap()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_firsthand"));
        command.args(arguments).current_dir(self.0.path()).env_remove("COLUMNS");
        command
    }

    /// What a command that must succeed prints.
    #[track_caller]
    fn run(&self, arguments: &[&str]) -> String {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{arguments:?}: {}", errors(&output));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.run(&[arguments, &["--json"]].concat())).unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, arguments: &[&str], status: i32, words: &str) {
        let output = self.command(arguments).output().unwrap();
        assert!(errors(&output).contains(words), "{arguments:?}: no \"{words}\" in {}", errors(&output));
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
    }
}

fn errors(output: &Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}
