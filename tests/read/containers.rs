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

pub(crate) fn warc() -> Vec<Vec<u8>> {
    let record = |kind: &str, head: &str, body: &[u8]| {
        let length = head.len() + body.len();
        let start = format!(
            "WARC/1.0\r\nWARC-Type: {kind}\r\nWARC-Target-URI: https://ledger.example/a\r\nContent-Length: {length}\r\n\r\n{head}"
        );
        [start.as_bytes(), body, b"\r\n\r\n"].concat()
    };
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

pub(crate) fn mail(subject: &str) -> String {
    format!(
        "From: Ana Ruiz <ana@ledger.example>\nDate: Thu, 14 Mar 2024 09:20:00 +0100\nSubject: {subject}\n\n{}\n",
        textwrap::fill(&body(), 72)
    )
}

#[test]
fn the_sender_of_a_mail_is_its_author_unless_it_was_forwarded() {
    let articles = read(format!("From a\n{}\nFrom b\n{}", mail("Bridge fails"), mail("Fwd: Bridge fails"))).all();
    let headings: Vec<_> = articles.iter().map(heading).collect();
    assert_eq!(headings, ["Bridge fails | - | 2024-03-14T09:20:00+01:00 | Ana Ruiz", "Bridge fails | - | - | "]);
    assert_eq!(*articles[0].text, body());
    assert_eq!(read(mail("Bridge fails").replace('\n', "\r")).one().id, articles[0].id);
}

#[test]
fn an_attachment_is_read_in_place_of_its_cover_note() {
    let article = read(format!(
        "From: a@ledger.example\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nSee attached.\n--b\n\
         Content-Type: application/octet-stream\nContent-Disposition: attachment; filename=a.txt\n\n{FIRST}\n--b--\n"
    ))
    .one();
    assert!(article.file.ends_with("input/a.txt") && *article.text == *FIRST, "{article:?}");
}
