use tempfile::tempdir;

use crate::room::{BRIDGE, Room, firsthand};

#[test]
fn the_same_inputs_come_back_to_the_same_case() {
    let folder = tempdir().unwrap();
    let [ledger, channel] = ["01-daily-ledger.txt", "02-channel-8.txt"].map(|name| format!("{BRIDGE}/{name}"));
    let room = Room::open(folder.path(), &[&ledger]);
    let case = room.get("./").text(".colophon b");
    assert!(case.contains("01-daily-ledger-") && room.greeting.contains(&case));
    room.upload(&[("name=text", "The mayor said that the ferry is safe."), ("name=Outlet", "Ferry News")]);
    drop(room);

    let articles = Room::open(folder.path(), &[&ledger]).get("articles");
    assert_eq!(articles.text("h1"), "2 articles");
    assert_eq!(articles.texts("td:nth-child(2)"), ["Daily Ledger", "Ferry News"]);
    assert_eq!(Room::open(folder.path(), &[&channel]).get("articles").text("h1"), "1 article");
}

#[test]
fn a_change_by_another_program_is_seen() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &["story.firsthand"]);
    assert_eq!(room.get("./").text("h1"), "Says who?");
    let added =
        firsthand(folder.path()).args(["add", "story.firsthand", &format!("{BRIDGE}/05-metro-buzz.txt")]).output();
    assert!(added.unwrap().status.success());
    assert_eq!(room.get("articles").text("h1"), "1 article");
}

#[test]
fn what_cannot_be_served_is_refused_by_name() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("notes.firsthand"), "my notes").unwrap();
    let room = Room::open(folder.path(), &[]);
    let port = room.host.rsplit(':').next().unwrap();
    for (arguments, reason) in [
        (["--case", "notes.firsthand"], "not a Firsthand case"),
        (["a.firsthand", "b.firsthand"], "one case at a time"),
        (["--port", port], "cannot listen"),
    ] {
        let output = firsthand(folder.path()).arg("serve").args(arguments).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains(reason), "{arguments:?}");
    }
}

#[test]
fn a_pasted_link_is_no_article_and_a_pasted_header_keeps_what_no_field_replaces() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &["story.firsthand"]);
    let link = format!("http://{}/story", room.host);
    let page = room.upload(&[("name=text", link.as_str())]).text(".upload");
    assert!(page.contains("Added 0 articles") && page.contains("only links"), "{page}");

    let text =
        "Headline: Ferry is safe\r\nOutlet: Old Name\r\nDate: 2024-05-01\r\n\r\nThe mayor said that the ferry is safe.";
    let page = room.upload(&[("name=text", text), ("name=Outlet", "Ferry News")]);
    let listed = ["b", ".date", ".headline"].map(|part| page.text(&format!(".upload .articles {part}")));
    assert_eq!(listed, ["Ferry News", "1 May 2024", "Ferry is safe"]);
}
