//! A saved list has the rows that were on the screen, and no more.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use tempfile::tempdir;

use crate::room::{BRIDGE, Room};

/// The number of rows on all the pages of a list.
fn shown(room: &Room, address: &str, row: &str) -> usize {
    let (mut page, mut rows) = (room.get(address), 0);
    loop {
        rows += page.texts(row).len();
        let Some(next) = page.values("[rel=next]", "href").pop() else { return rows };
        page = room.get(&next);
    }
}

fn saved(room: &Room, address: &str, key: &[&str]) -> usize {
    let body = room.get(&format!("{address}&format=csv")).body;
    let mut table = csv::Reader::from_reader(body.as_bytes());
    let header = table.headers().unwrap().clone();
    let columns: Vec<usize> = key.iter().map(|name| header.iter().position(|it| it == *name).unwrap()).collect();
    let keys = table.records().map(Result::unwrap).map(|row| columns.iter().map(|&at| row[at].to_owned()).collect());
    keys.collect::<std::collections::BTreeSet<Vec<String>>>().len()
}

/// A page with some of its filters set.
fn filtered(page: &'static str, filters: &[(&'static str, &'static str)]) -> impl Strategy<Value = String> + use<> {
    let filter = |&(name, values): &(&'static str, &'static str)| {
        let value = prop_oneof![2 => Just(""), 1 => select(values.split(' ').collect::<Vec<_>>())];
        value.prop_map(move |value| format!("&{name}={value}"))
    };
    filters.iter().map(filter).collect::<Vec<_>>().prop_map(move |filters| page.to_owned() + &filters.concat())
}

#[test]
fn shown_equals_saved() {
    let folder = tempdir().unwrap();
    std::fs::copy(format!("{BRIDGE}/05-metro-buzz.txt"), folder.path().join("again.txt")).unwrap();
    let room = Room::open(folder.path(), &[BRIDGE, "again.txt"]);
    let story = room.follow(&room.get("./"), ".claim h3 a").values(".kicker a", "href").swap_remove(0).leak();
    let search = [
        ("q", "bridge inspection girders"),
        ("speaker", "inspector Reyl authority"),
        ("act", "says denies declines"),
        ("naming", "named unnamed organisation outlet"),
        ("outlet", "ledger wire"),
        ("since", "2024-03-13"),
        ("until", "2024-03-13"),
    ];
    let kinds = [("kind", "named confidential organisation outlet"), ("copies", "on")];
    let days = [("name", "Reyl"), ("from", "2024-03"), ("to", "2024-03-12"), ("disputed", "on")];
    let statement = &["article", "statement"][..];
    let lists = [
        (filtered("search?in=statements", &search), ".entry", statement),
        (filtered("search?in=articles&q=bridge", &search[4..]), ".entry", &["article"]),
        (filtered("statements?by=month&group=2024-03", &kinds), ".passages .excerpt", statement),
        (
            filtered("cast?", &[("name", "Reyl"), ("kind", "person organisation"), ("unheard", "on")]),
            "tbody tr",
            &["cast_id"],
        ),
        (filtered("timeline?", &days), ".timeline > li", &["event_id"]),
        (filtered("sources?", &[("by", "outlet month"), ("copies", "on")]), "tbody tr", &["group"]),
        (filtered("articles?", &[]), "tbody tr", &["article", "file"]),
        (filtered(story, &[("only", "contested one-origin changed unsourced")]), ".claim, .minor li", &["claim_id"]),
    ];
    for (addresses, row, key) in lists {
        let config = Config { cases: 24, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
        let rows_seen = std::cell::Cell::new(0);
        let outcome = TestRunner::new(config).run(&addresses, |address| {
            let rows = shown(&room, &address, row);
            rows_seen.set(rows_seen.get() + rows);
            prop_assert_eq!(rows, saved(&room, &address, key));
            Ok(())
        });
        outcome.unwrap();
        assert!(rows_seen.get() > 0, "{row}");
    }
}

#[test]
fn no_page_shows_a_folder_and_no_download_has_notes_unless_the_box_is_ticked() {
    let folder = tempdir().unwrap();
    let clippings = folder.path().join("zqfolder");
    std::fs::create_dir(&clippings).unwrap();
    std::fs::write(clippings.join("empty.txt"), "").unwrap();
    std::fs::copy(format!("{BRIDGE}/05-metro-buzz.txt"), clippings.join("buzz.txt")).unwrap();
    let room = Room::open(&clippings, &[clippings.to_str().unwrap(), "--case", "../zqfolder/../story.firsthand"]);
    let articles = room.get("articles");
    let pages = [
        room.get("add"),
        room.follow(&articles, "td a"),
        room.follow(&articles, ".fix"),
        room.post("undo", &[("id", "9")]),
    ];
    assert!(pages[0].body.contains("empty.txt") && pages.iter().all(|page| !page.body.contains("zqfolder")));

    let revision = room.get("corrections").values("[name=revision]", "value").swap_remove(0);
    room.post("correct", &[("revision", &revision), ("subject", "case"), ("do", "note"), ("note", "My neighbour")]);
    assert_eq!(room.get("export").texts("[name=notes]:not([checked])").len(), 1);
    for format in ["html", "markdown", "ftm"] {
        let has_notes = |ticked| room.get(&format!("export?format={format}{ticked}")).body.contains("My neighbour");
        assert_eq!(["", "&notes=on"].map(has_notes), [false, true], "{format}");
    }
}
