//! Nothing is lost: kills, a full disk, and other programs at work on the same case.

use std::process::{Child, Stdio};

use firsthand::Query;

use super::*;

/// Enough articles for several commits. They are in French, so that no time goes on analysing them.
fn filler(name: &str) -> Vec<Value> {
    let sentence =
        |at: usize| format!("Le bateau numéro {at} est arrivé dans le port avec une heure de retard ce matin. ");
    let text = |number: usize| (0..60).map(|line| sentence(number * 100 + line)).collect::<String>();
    (0..60)
        .map(|number| json!({"id": format!("{name}{number}"), "text": name.to_owned() + " " + &text(number)}))
        .collect()
}

fn start(desk: &Desk, arguments: &[&str]) -> Child {
    desk.command(arguments).env("RAYON_NUM_THREADS", "1").stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

#[track_caller]
fn assert_sound(desk: &Desk, held: &[String]) {
    assert!(desk.ids().starts_with(held));
    assert_eq!(desk.database().query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()));
    let case = desk.case();
    assert!(case.articles().unwrap().iter().all(|held| case.original(held.number).is_ok()));
}

#[test]
fn a_killed_add_loses_nothing_and_is_finished_by_the_next() {
    let desk = Desk::with_case();
    desk.write_lines("more.jsonl", &filler("a"));
    let sizes =
        || [CASE, "story.firsthand-journal"].map(|name| fs::metadata(desk.path(name)).ok().map(|file| file.len()));
    let mut kills = 0;
    // Each run is killed a few writes later than the last, which is in the middle of a transaction or just after one.
    for writes in [1, 2, 3, 5, 8, 13, 21, 34] {
        let held = desk.ids();
        let (mut last, mut seen) = (sizes(), 0);
        let mut adding = start(&desk, &["add", CASE, "more.jsonl"]);
        while seen < writes && adding.try_wait().unwrap().is_none() {
            let now = sizes();
            seen += usize::from(std::mem::replace(&mut last, now) != now);
            std::thread::sleep(std::time::Duration::from_micros(50));
        }
        adding.kill().unwrap();
        kills += usize::from(!adding.wait().unwrap().success());
        assert_sound(&desk, &held);
    }
    assert!(kills > 0);
    desk.run(&["add", CASE, "more.jsonl"]);
    assert_eq!(desk.json(&["brief", CASE]), desk.json(&["brief", "pile.jsonl", "more.jsonl"]));
}

#[test]
fn a_case_that_was_killed_before_its_first_byte_is_started_again() {
    let desk = Desk::new();
    desk.write(CASE, "");
    desk.write_lines("pile.jsonl", &[orchard()]);
    desk.run(&["add", CASE, "pile.jsonl"]);
    assert_eq!(desk.ids(), ["orchard"]);
}

#[test]
#[cfg(unix)]
fn an_add_that_runs_out_of_room_loses_nothing() {
    let desk = Desk::with_case();
    desk.write_lines("more.jsonl", &filler("a"));
    for room in [0, 150_000, 300_000] {
        let (held, blocks) = (desk.ids(), (desk.bytes(CASE).len() + room) / 512);
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" add {CASE} more.jsonl");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_firsthand")]).env("POSIXLY_CORRECT", "1");
        let output = shell.current_dir(desk.path("")).output().unwrap();
        assert!(errors(&output).contains("story.firsthand: ") && errors(&output).contains("room"), "{output:?}");
        assert_eq!(output.status.code(), Some(2));
        assert_sound(&desk, &held);
    }
    desk.run(&["add", CASE, "more.jsonl"]);
    assert_eq!(desk.ids().len(), 63);
}

#[test]
fn two_writers_can_start_and_fill_one_case() {
    let desk = Desk::new();
    for name in ["a", "b", "both"] {
        desk.write_lines(name, &filler(name)[..30]);
    }
    let writers = ["a", "b"].map(|name| start(&desk, &["add", CASE, "both", name]));
    for mut writer in writers {
        assert!(writer.wait().unwrap().success());
    }
    assert_eq!(desk.json(&["brief", CASE]), desk.json(&["brief", "a", "b", "both"]));
}

#[test]
fn during_a_write_readers_work_and_a_writer_waits() {
    let desk = Desk::with_case();
    let (brief, database) = (desk.json(&["brief", CASE]), desk.database());
    // Readers must manage even when they cannot save the index that they have to make.
    database.execute_batch("DELETE FROM indexed_state; DELETE FROM article_words").unwrap();
    database.execute_batch("BEGIN IMMEDIATE; DELETE FROM articles").unwrap();
    let mut removing = start(&desk, &["remove", CASE, "courier"]);
    assert_eq!(desk.json(&["brief", CASE]), brief);
    assert_eq!(desk.case().search(&Query::new("apricot")).unwrap().article_count, 1);
    assert!(removing.try_wait().unwrap().is_none());
    database.execute_batch("ROLLBACK").unwrap();
    assert!(removing.wait().unwrap().success());
    assert_eq!(desk.ids(), ["ledger", "orchard"]);
}
