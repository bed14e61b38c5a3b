use crate::*;

#[test]
fn a_folder_is_read_in_order_without_its_clutter() {
    let folder = tempfile::tempdir().unwrap();
    let page = plain_page();
    for (name, content) in [
        ("b.txt", "B."),
        ("a/z.txt", "A."),
        (".DS_Store", "x"),
        ("c.html", &page),
        ("c_files/ad.js", "x"),
        ("b0.txt", ""),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), folder.path().join("a/loop")).unwrap();
    let outcome = Outcome::of(&[folder.path()], &Default::default());
    assert_eq!(outcome.texts(), ["A.", "B.", &body()]);
    outcome.assert_error("b0.txt: the file is empty");
}

#[test]
fn archives_nest_and_name_their_members() {
    let mut tar = tar::Builder::new(Vec::new());
    let mut header = tar::Header::new_ustar();
    header.set_size(2);
    tar.append_data(&mut header, "c.txt", &b"C."[..]).unwrap();
    let tar = gzip(tar.into_inner().unwrap());
    let outcome = read(zip(&[
        ("b.tar.gz", &tar),
        ("a.html.gz", &gzip(plain_page())),
        ("__MACOSX/._a", b"\0"),
        ("d.7z", b"7z\xbc\xaf"),
    ]));
    assert_eq!(outcome.texts(), [&body(), "C."]);
    assert!(outcome.articles[1].file.ends_with("input/b.tar.gz/c.txt"));
    outcome.assert_error("input/d.7z: a 7z");
}

const ADDRESS: &str = "https://ledger.example/a";

/// `fields` are those of the record after its type, each with its line end.
fn record_of(url: &str, kind: &str, fields: &str, block: &[u8]) -> Vec<u8> {
    let length = block.len();
    let head =
        format!("WARC/1.0\r\nWARC-Type: {kind}\r\n{fields}WARC-Target-URI: {url}\r\nContent-Length: {length}\r\n\r\n");
    [head.as_bytes(), block, b"\r\n\r\n"].concat()
}

fn record(kind: &str, head: &str, body: &[u8]) -> Vec<u8> {
    record_of(ADDRESS, kind, "", &[head.as_bytes(), body].concat())
}

pub(crate) fn warc() -> Vec<Vec<u8>> {
    let packed = gzip(plain_page());
    let chunked = [format!("{:x}\r\n", packed.len()).as_bytes(), &packed, b"\r\n0\r\n\r\n"].concat();
    let html = "Content-Type: text/html\r\nContent-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n";
    vec![
        record("request", "GET /a HTTP/1.1\r\n\r\n", b""),
        record("response", &format!("HTTP/1.1 404 Not Found\r\n{html}"), b"<p>Gone.</p>"),
        record("response", "HTTP/1.1 200 OK\r\nContent-Type: image/png\r\n\r\n", b"\x89PNG"),
        record("response", &format!("HTTP/1.1 200 OK\r\n{html}"), &chunked),
        // Unpacked by the crawler, with the headers left as they were.
        record("response", &format!("HTTP/1.1 200 OK\r\n{html}"), plain_page().as_bytes()),
    ]
}

#[test]
fn a_crawl_gives_its_pages() {
    let articles = read(warc().iter().flat_map(gzip).collect::<Vec<_>>()).all();
    let read: Vec<_> = articles.iter().map(|article| (&*article.text, article.url.as_deref())).collect();
    assert_eq!(read, [(&*body(), Some("https://ledger.example/a")); 2]);
}

/// `page.html.br` is a page with `FIRST`, packed by Node's zlib.
#[test]
fn a_crawled_page_may_be_packed_with_brotli_or_only_say_so() {
    let head = "HTTP/2 200\r\ncontent-type: text/html\r\ncontent-encoding: br\r\n\r\n";
    assert_eq!(read(record("response", head, include_bytes!("../fixtures/read/page.html.br"))).texts(), [FIRST]);
    assert_eq!(read(record("response", head, &encoding_rs::WINDOWS_1252.encode(&plain_page()).0)).texts(), [body()]);
}

#[test]
fn a_wet_file_gives_its_texts_with_their_sites() {
    let plain = "Content-Type: text/plain\r\n";
    let info = record_of("", "warcinfo", "", b"software: none");
    let article = read([info, record_of(ADDRESS, "conversion", plain, body().as_bytes())].concat()).one();
    assert_eq!((&*heading(&article), &*article.text), ("- | ledger.example | - | ", &*body()));
    assert_eq!(article.url.as_deref(), Some(ADDRESS));
}

#[test]
fn a_revisited_page_is_named_unless_the_archive_holds_it() {
    let head = |kind: &str| format!("HTTP/1.1 200 OK\r\nContent-Type: {kind}\r\n\r\n");
    let revisit = |url: &str, head: &str| record_of(url, "revisit", "", head.as_bytes());
    let held = [
        record("response", &head("text/html"), plain_page().as_bytes()),
        revisit(ADDRESS, &head("text/html")),
        revisit("https://ledger.example/logo", &head("image/png")),
    ]
    .concat();
    assert_eq!(*read(&held).one().text, body());
    for head in [&*head("text/html"), "HTTP/1.1 304 Not Modified\r\n\r\n"] {
        let outcome = read([&held[..], &revisit("https://eight.example/b", head)].concat());
        assert_eq!(outcome.texts(), [body()]);
        outcome.assert_error("for 1 page, such as https://eight.example/b, it holds only a note");
    }
}

#[test]
fn a_member_in_another_compression_is_named() {
    const BZIP2: u8 = 12;
    let mut archive = zip(&[("a.txt", FIRST.as_bytes())]);
    let index = archive.windows(4).position(|at| at == b"PK\x01\x02").unwrap();
    (archive[8], archive[index + 10]) = (BZIP2, BZIP2);
    read(archive).assert_error("input/a.txt: an unusual compression, which Firsthand does not read; unpack it first");
}

pub(crate) fn rss() -> String {
    format!(
        r#"<?xml version="1.0"?><rss><channel><title>Daily Ledger</title><image><title>Logo</title></image><item>
        <title>Bridge fails inspection</title><link>https://ledger.example/a</link><pubDate>Thu, 14 Mar 2024</pubDate>
        <author>ana@ledger.example (Ana Ruiz)</author><description>In short.</description>
        <content:encoded><![CDATA[<p>{FIRST}</p><p>{SECOND}</p>]]></content:encoded></item></channel></rss>"#
    )
}

#[test]
fn feeds() {
    let atom = format!(
        r#"<feed><title>Daily Ledger</title><entry><title>Bridge fails inspection</title><updated>2024-05-01</updated>
        <published>2024-03-14</published><link rel="self" href="/feed"/><link href="https://ledger.example/a"/>
        <author><name>Ana Ruiz</name><uri>/ana</uri></author>
        <content type="xhtml"><div><p>{FIRST}</p><p>{SECOND}</p></div></content></entry></feed>"#
    );
    for feed in [rss(), atom] {
        let article = read(feed).one();
        assert_eq!((&*heading(&article), &*article.text), (HEADING, &*body()));
        assert_eq!(article.url.as_deref(), Some("https://ledger.example/a"));
    }
    assert!(read(rss().replace("content:encoded", "other")).one().warnings[0].contains("only a summary"));
}

#[test]
fn the_links_of_a_feed_are_kept_and_made_absolute() {
    let html = r#"<p>It failed, <a href="b">we reported</a>.</p>"#;
    let escaped = html.replace('<', "&lt;");
    let json = |text: &str| {
        let item = serde_json::json!({"url": ADDRESS, "content_text": text, "content_html": html});
        serde_json::json!({"version": "https://jsonfeed.org/version/1.1", "items": [item]}).to_string()
    };
    for feed in [
        format!(
            "<rss><channel><item><link>{ADDRESS}</link><description>{escaped}</description></item></channel></rss>"
        ),
        format!(
            r#"<feed xml:base="https://ledger.example/"><entry><link href="a"/><content type="xhtml">{html}</content></entry></feed>"#
        ),
        json("It failed, we reported."),
    ] {
        let article = read(&feed).one();
        assert_eq!((article.url.as_deref(), &*article.text), (Some(ADDRESS), "It failed, we reported."), "{feed}");
        assert_eq!(links(&article), [("we reported", "https://ledger.example/b")], "{feed}");
    }
    assert_eq!(read(json(FIRST)).texts(), [FIRST], "a summary in HTML does not replace the text");
}

pub(crate) fn mail(subject: &str) -> String {
    format!(
        "From: Ana Ruiz <ana@ledger.example>\nDate: Thu, 14 Mar 2024 09:20:00 +0100\nSubject: {subject}\n\n{}\n",
        textwrap::fill(&body(), 72)
    )
}
