use std::net::TcpListener;

use serde_json::json;
use tempfile::tempdir;

use crate::pages::crawl;
use crate::room::{Reply, Room, firsthand};

#[test]
fn only_the_printed_link_opens_the_room() {
    let folder = tempdir().unwrap();
    let (room, other) = (Room::open(folder.path(), &[]), Room::open(folder.path(), &[]));
    assert!(room.host.starts_with("127.0.0.1:"));
    let status = |path: &str| room.send(&format!("GET {path} HTTP/1.1\r\nHost: {}", room.host), b"").status;
    assert_eq!(status(&room.prefix), 200);
    assert_eq!(status(room.prefix.trim_end_matches('/')), 303);
    for path in ["/", "/cast", "/pages.css", &other.prefix, &room.prefix[..20], &format!("/x{}", room.prefix)] {
        assert_eq!(status(path), 403, "{path}");
    }
    assert_eq!(room.get("../Cargo.toml").status, 404);
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[]);
    let status = |headers: &str| room.send(&format!("GET {} HTTP/1.1\r\n{headers}", room.prefix), b"").status;
    for host in ["localhost:9000", "127.0.0.1", "[::1]:80"] {
        assert_eq!(status(&format!("Host: {host}\r\nOrigin: http://{host}")), 200, "{host}");
    }
    for host in ["other.example", "localhost.other.example:80", "127.0.0.1.other.example", "192.0.2.1", ""] {
        assert_eq!(status(&format!("Host: {host}")), 403, "{host}");
    }
    for origin in ["http://other.example", "null", "http://127.0.0.1:1"] {
        assert_eq!(status(&format!("Host: {}\r\nOrigin: {origin}", room.host)), 403, "{origin}");
    }
}

#[test]
fn an_upload_names_nothing_that_is_opened_or_fetched() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("private.txt"), "The mayor said that the bridge is safe.").unwrap();
    let ours = TcpListener::bind("127.0.0.1:0").unwrap();
    ours.set_nonblocking(true).unwrap();
    let link = format!("http://{}/article", ours.local_addr().unwrap());

    let room = Room::open(folder.path(), &[]);
    let named_as_link = format!("name=file; filename=\"{link}\"");
    let parts = [("name=file; filename=\"private.txt\"", ""), (&named_as_link, ""), ("name=text", &link)];
    let page = room.upload(&parts);
    assert_eq!(page.text(".upload h3"), "Could not read 3 inputs");
    assert!(ours.accept().is_err());
}

#[test]
fn an_upload_over_the_limit_is_refused_before_it_is_sent() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[]);
    let kind = "Content-Type: multipart/form-data; boundary=cut";
    let reply = room.send(&format!("{}\r\n{kind}\r\nContent-Length: 200000001", room.head("POST", "add")), b"");
    assert_eq!(reply.status, 413);
    assert!(reply.text("h1").contains("200 MB"));
}

#[test]
fn markup_in_an_article_stays_text() {
    const MARKUP: &str = "\"'></textarea></title><blink id=x>";
    let article = |id: &str| {
        let text = format!("Ana Brook said that the bridge {MARKUP} failed its inspection on 3 May 2024. It is {id}.");
        let (id, outlet) = (format!("../{id}?#&{MARKUP}"), format!("{id}{MARKUP}"));
        json!({"id": id, "title": MARKUP, "outlet": outlet, "authors": [MARKUP], "url": "javascript:1", "text": text})
    };
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("pile.jsonl"), format!("{}\n{}\n", article("old"), article("new"))).unwrap();
    let is_inert = |page: &Reply| page.texts("blink, [href^=javascript]").is_empty();

    let room = Room::open(folder.path(), &["pile.jsonl", "--author", MARKUP]);
    let query = serde_urlencoded::to_string([("q", MARKUP), ("speaker", MARKUP), ("name", MARKUP)]).unwrap();
    let mut pages = crawl(&room);
    pages.extend(["search", "cast", "timeline"].map(|page| (page.into(), room.get(&format!("{page}?{query}")))));
    pages.insert("check".into(), room.post("check", &[("draft", &format!("She said: \"It is {MARKUP} now.\""))]));
    for (address, page) in &pages {
        assert!(is_inert(page) || page.header("content-disposition").starts_with("attachment"), "{address}");
        assert!(page.header("content-security-policy").starts_with("default-src 'none'"), "{address}");
    }
    assert!(pages.values().any(|page| page.text("h1") == MARKUP));

    assert!(firsthand(folder.path()).args(["brief", "pile.jsonl", "--html", "out.html"]).status().unwrap().success());
    assert!(is_inert(&Reply::of_file(&folder.path().join("out.html"))));
}
