use assert_cmd::cargo::cargo_bin_cmd;
use firsthand::{Act, Case};
use serde_json::Value;
use tempfile::TempDir;

use crate::case::bridge_case;
use crate::*;

struct Terminal {
    case: Case,
    _folder: TempDir,
}

impl Terminal {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Terminal { case: bridge_case(folder.path()), _folder: folder }
    }

    #[track_caller]
    fn run(&self, arguments: &[&str], status: i32) -> String {
        let mut command = cargo_bin_cmd!("firsthand");
        command.arg("correct").arg(self.case.path()).args(arguments).env("FIRSTHAND_AUTHOR", "Ana Ruiz");
        let output = command.env_remove("COLUMNS").assert().code(status).get_output().clone();
        String::from_utf8(if status == 0 { output.stdout } else { output.stderr }).unwrap()
    }

    fn desk(&self) -> Desk {
        Desk { brief: self.case.brief().unwrap(), articles: Vec::new(), records: Vec::new() }
    }
}

#[test]
fn quoted_words_are_corrected_listed_and_undone() {
    let terminal = Terminal::new();
    let printed = terminal.run(&["act", "CRACKS are common ... that age", "denies"], 0);
    assert!(printed.starts_with("Made correction 1: the speaker of") && printed.contains("1 denial"), "{printed}");
    assert_eq!(terminal.desk().statement(PROFESSOR).act, Act::Denies);

    assert!(terminal.run(&["undo", "--author", "Marcus"], 0).starts_with("Undid correction 1"));
    assert_eq!(terminal.desk().statement(PROFESSOR).act, Act::Says);
    let listed = terminal.run(&["list"], 0);
    assert!(listed.contains("Ana Ruiz") && listed.contains("undone by Marcus"), "{listed}");
    assert!(terminal.run(&["undo"], 2).contains("no correction to undo"));
}

#[test]
fn words_in_several_articles_must_be_narrowed() {
    let terminal = Terminal::new();
    let refusal = terminal.run(&["reject", GIRDERS.1], 2);
    let id = format!("ledger:{}", terminal.desk().index(GIRDERS).unwrap());
    assert!(refusal.contains(&id) && refusal.contains("--in ARTICLE"), "{refusal}");

    terminal.run(&["confirm", &id], 0);
    terminal.run(&["confirm", GIRDERS.1, "--in", "Daily Ledger", "--author", "Marcus"], 0);
    assert_eq!(terminal.desk().statement(GIRDERS).confirmed_by, [1, 2]);
    // A wire story and its reprint are one text.
    terminal.run(&["add", "The crossing is ... container terminal", "--unnamed", "a haulier"], 0);
}

#[test]
fn every_kind_can_be_typed() {
    let terminal = Terminal::new();
    let desk = terminal.desk();
    let (inspector, claim) = (&desk.voice(INSPECTOR).id, &desk.claim(GIRDERS).id);
    let commands: [&[&str]; 17] = [
        &["reword", &claim[..7], "Fourteen girders are cracked"],
        &["stance", ENGINEER.1, "doubts", "--claim", "fourteen girders"],
        &["evidence", "fourteen girders", "It was last repaired in June 2011", "doubts"],
        &["keep", "The bridge carries 40,000 vehicles a day"],
        &["origin", PROFESSOR.1, "no"],
        &["separate-voices", inspector, TWO_PEOPLE.1],
        &["merge-voices", inspector, "Nandakumar"],
        &["split-voice", PROFESSOR.1, "--article", "channel"],
        &["speaker", TWO_PEOPLE.1, "--voice", "Tomas Reyl"],
        &["merge-people", "Tomas Reyl", "Dana Whitlock"],
        &["split-people", "Tomas Reyl", "Dana Whitlock"],
        &["split-claim", "fourteen girders", ENGINEER.1],
        &["merge-claims", "fourteen girders", ENGINEER.1],
        &["confirm-link", "freight", "retells", "ledger"],
        &["reject-link", "wire", "copies", "Northgate Courier"],
        &["date", "watch", "unknown"],
        &["outlet", "watch", "Harbour Herald"],
    ];
    commands.iter().for_each(|arguments| _ = terminal.run(arguments, 0));
    let desk = terminal.desk();
    assert_eq!(desk.brief.corrections.len(), commands.len());
    assert_eq!(desk.claim(ENGINEER).text, "Fourteen girders are cracked");
    assert_eq!(desk.voice(TWO_PEOPLE).name.as_deref(), Some("Tomas Reyl"));
    assert_eq!((&desk.article("courier").copy_of, &desk.article("watch").article.date), (&None, &None));
}

#[test]
fn an_answered_question_leaves_the_queue() {
    let terminal = Terminal::new();
    terminal.run(&["stance", TWO_PEOPLE.1, "asserts", "--claim", &terminal.desk().claim(INSPECTOR).id], 0);
    let queue: Value = serde_json::from_str(&terminal.run(&["queue", "--json"], 0)).unwrap();
    let id = queue[0]["id"].as_str().unwrap();
    assert!(terminal.run(&["answer", id, "no"], 0).contains("(was "));
    assert!(!terminal.run(&["queue"], 0).contains(id));
}

#[test]
fn what_fits_nothing_is_refused_by_name() {
    let terminal = Terminal::new();
    let refused: [(&[&str], &str); 7] = [
        (&["reject", "purple giraffes"], "no statement fits “purple giraffes”"),
        (&["reject", ""], "no statement fits"),
        (&["reject", "ledger:999"], "no statement fits"),
        (&["date", "wire", "last week"], "last week is not a date"),
        (&["merge-people", "Tomas Reyl", "Nobody Atall"], "no article has the name"),
        (&["reject-link", "ledger", "cites", "watch"], "no such link from ledger to watch"),
        (&["answer", "q0000", "yes"], "no open question"),
    ];
    for (arguments, cause) in refused {
        let refusal = terminal.run(arguments, 2);
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(terminal.case.corrections().unwrap(), []);
}

#[test]
fn a_note_cannot_steer_the_terminal() {
    let terminal = Terminal::new();
    for arguments in [&["note", "red\u{1b}[31m alert", "--article", "wire"][..], &["list"]] {
        let printed = terminal.run(arguments, 0);
        assert!(printed.contains("alert") && !printed.contains('\u{1b}'), "{printed}");
    }
}

#[test]
fn a_number_is_the_article_that_the_case_lists_under_it() {
    let terminal = Terminal::new();
    let listed = terminal.case.find("@8").unwrap().remove(0).article;
    assert_ne!(listed.outlet.as_deref(), Some("Channel 8"));
    terminal.run(&["date", "@8", "2020-01-02"], 0);
    let articles = terminal.desk().brief.articles;
    let redated = articles.iter().filter(|traced| traced.article.date.as_deref() == Some("2020-01-02"));
    assert_eq!(redated.map(|traced| &traced.article.id).collect::<Vec<_>>(), [&listed.id]);
    assert!(terminal.run(&["date", "@99", "2020-01-02"], 2).contains("@99"));
}
