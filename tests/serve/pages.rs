use std::collections::BTreeMap;

use serde_json::json;
use tempfile::tempdir;

use crate::room::{BRIDGE, Reply, Room};

/// Every page that links lead to, by its address. Each must answer, and hold the anchor that the link names.
pub(crate) fn crawl(room: &Room) -> BTreeMap<String, Reply> {
    let mut pages: BTreeMap<String, Reply> = BTreeMap::new();
    let mut waiting = vec!["./".to_owned()];
    while let Some(link) = waiting.pop() {
        let (address, anchor) = link.split_once('#').unwrap_or((&link, "main"));
        let page = pages.entry(address.to_owned()).or_insert_with(|| {
            let page = room.get(address);
            assert_eq!(page.status, 200, "{address}");
            // Every page can be saved, and once is enough to try that.
            let wanted = if address == "export" { "a:not([target])" } else { "a:not([target], .save a)" };
            let links = page.values(wanted, "href").into_iter();
            waiting.extend(links.map(|link| if link.starts_with('#') { format!("{address}{link}") } else { link }));
            page
        });
        assert!(address.contains("format=") || page.body.contains(&format!("id=\"{anchor}\"")), "{link}");
    }
    pages
}

fn number_in(text: &str) -> usize {
    text.split_whitespace().find_map(|word| word.parse().ok()).unwrap()
}

#[test]
fn every_link_leads_somewhere_and_every_count_is_its_list() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[BRIDGE]);
    let pages = crawl(&room);
    assert_eq!(room.get("ask?claim=Repairs+to+the+bridge+will+cost+£12+million").texts(".card.missing").len(), 1);
    let claims: Vec<_> = pages.iter().filter(|(address, _)| address.starts_with("claim?")).collect();
    assert!(claims.len() > 3);
    for (address, page) in &claims {
        let articles = number_in(&page.texts(".spread a")[0]);
        assert_eq!(page.texts("[id$=-articles] li").len(), articles, "{address}");
        assert_eq!(page.texts(".travel .card:not(.missing) a").len(), articles, "{address}");
        assert_eq!(page.texts(".travel .source.origin").len(), page.texts(".tag.firm").len(), "{address}");
    }
    for mark in [".card.stack", ".retold .branches .card", ".comparison ins"] {
        assert!(claims.iter().any(|(_, page)| !page.texts(mark).is_empty()), "no claim has {mark}");
    }
    let sources = &pages["sources"];
    for (link, count) in sources.values("td:nth-child(3) a", "href").iter().zip(sources.texts("td:nth-child(3) a")) {
        assert_eq!(pages[link].texts(".excerpt").len(), number_in(&count), "{link}");
    }
}

#[test]
fn the_box_answers_a_claim_or_says_that_nothing_does() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[&format!("{BRIDGE}/01-daily-ledger.txt")]);
    assert_eq!(room.get("./").values("form[action=ask] input", "name"), ["claim"]);
    let answer = room.get("ask?claim=Did+the+bridge+fail+its+inspection%3F");
    assert_eq!(answer.text("h1"), "Did the bridge fail its inspection?");
    assert!(answer.text("main").contains("Port Authority"));
    let silence = room.get("ask?claim=A+%3Cb%3Ecomet+fell+on+Peru");
    assert_eq!((&*silence.text("h1"), silence.texts(".empty").len()), ("A <b>comet fell on Peru", 1));
    assert_eq!(room.get("ask?claim=%3F").status, 400);
}

#[test]
fn a_long_list_is_paged_and_saved_whole() {
    let article =
        |n| json!({"id": format!("n{n}"), "text": format!("The ferry made {n} crossings.")}).to_string() + "\n";
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("pile.jsonl"), (0..60).map(article).collect::<String>()).unwrap();
    let room = Room::open(folder.path(), &["pile.jsonl"]);
    for (list, row) in [("articles", "tbody tr"), ("search?q=ferry&in=articles", ".entry")] {
        let first = room.get(list);
        let second = room.follow(&first, "[rel=next]");
        assert_eq!([first.texts(row).len(), second.texts(row).len()], [50, 10], "{list}");
        assert_eq!(room.follow(&second, ".save a[href$=csv]").body.lines().count(), 1 + 60, "{list}");
    }
}

#[test]
fn a_bad_address_gets_a_reason() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[&format!("{BRIDGE}/01-daily-ledger.txt")]);
    for (address, status, reason) in [
        ("claim?id=none", 404, "no such claim"),
        ("search?act=sings", 400, "sings"),
        ("export?format=wav", 404, "no such format"),
    ] {
        let reply = room.get(address);
        assert!(reply.status == status && reply.text("h1").contains(reason), "{address}: {}", reply.text("h1"));
    }
    let article = &room.get("articles").values("td a", "href")[0];
    for odd in ["at=9-2", "at=0-18446744073709551615", "at=%ff", "page=18446744073709551615"] {
        assert_eq!(room.get(&format!("{article}&{odd}")).status, 200, "{odd}");
        assert_eq!(room.get(&format!("search?q=bridge&{odd}")).status, 200, "{odd}");
    }
}

#[test]
fn a_bad_date_is_explained_beside_its_field() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[&format!("{BRIDGE}/01-daily-ledger.txt")]);
    for (address, field, advice) in [
        ("timeline?from=soon", "from", "Write a date"),
        ("timeline?from=2024-05&to=2024-03", "to", "before the first"),
        ("search?q=bridge&until=2024-13", "until", "Write a date"),
    ] {
        let page = room.get(address);
        assert!(page.text(&format!("[name={field}] + .complaint")).contains(advice), "{address}");
        assert!(page.texts(".timeline, .entry").is_empty(), "{address}");
    }
}
