use crate::*;

#[test]
fn a_page_gives_its_article_metadata_and_links() {
    let head = r##"<title>Bridge fails inspection | Daily Ledger</title><link rel="canonical" href="https://ledger.example/news/bridge">
        <meta property="article:modified_time" content="2024-05-01">
        <script type="application/ld+json">{"@graph": [{"@id": "#us", "@type": "Organization", "name": "Daily Ledger"},
        {"@type": "NewsArticle", "headline": "Bridge fails inspection", "datePublished": "2024-03-14T09:20:00+0100",
        "author": [{"name": "Ana Ruiz"}], "publisher": {"@id": "#us"}}]}</script>"##;
    let article = format!(
        r#"<p>{FIRST}</p><figure><figcaption>The bridge at dawn, as seen from the north shore.</figcaption></figure>
        <p>{}</p><p>Read more: <a href="/ferry">Ferry fares rise</a></p>"#,
        SECOND.replace("Zoë Quill", r#"<a href="../people/quill"><b>Zoë</b> Quill</a>"#)
    );
    let article = read(page(head, &article)).one();
    assert_eq!(heading(&article), "Bridge fails inspection | Daily Ledger | 2024-03-14T09:20:00+01:00 | Ana Ruiz");
    assert_eq!((&*article.text, article.url.as_deref()), (&*body(), Some("https://ledger.example/news/bridge")));
    assert_eq!(links(&article), [("Zoë Quill", "https://ledger.example/people/quill")]);
}

#[test]
fn links_are_relative_to_the_base() {
    let head = r#"<link rel="canonical" href="https://ledger.example/a"><base href="https://eight.example/news/">"#;
    let article = format!("<p>{FIRST}</p><p>{}</p>", SECOND.replace("Zoë Quill", r#"<a href="quill">Zoë Quill</a>"#));
    assert_eq!(links(&read(page(head, &article)).one()), [("Zoë Quill", "https://eight.example/news/quill")]);
}

#[test]
fn only_the_date_of_publication_counts() {
    for (mark, date) in [
        (r#"<time datetime="2024-03-14">Thursday</time>"#, Some("2024-03-14")),
        (r#"<p class="byline">By Ana Ruiz, 14 March 2024</p>"#, Some("2024-03-14")),
        (r#"<time class="updated" datetime="2024-05-01">Wednesday</time>"#, None),
        (
            r#"<div>Updated <time datetime="2024-05-01">1 May 2024</time> · First published <time datetime="2024-03-14">14 March 2024</time></div>"#,
            Some("2024-03-14"),
        ),
        (r#"<p class="byline">Updated 1 May 2024 | First published 14 March 2024</p>"#, Some("2024-03-14")),
        (r#"<p class="byline">Last updated: 1 May 2024</p>"#, None),
        ("<p>The bridge opened on 2 May 1961.</p>", None),
    ] {
        assert_eq!(
            read(page("", &format!("{mark}<p>{FIRST}</p><p>{SECOND}</p>"))).one().date.as_deref(),
            date,
            "{mark}"
        );
    }
}

#[test]
fn a_declared_encoding_is_believed_unless_a_byte_order_mark_says_otherwise() {
    let page = page(
        r#"<meta charset="iso-8859-2">"#,
        &format!("<p>{FIRST}</p><p>Łukasz Wałęga agreed with the inspector.</p>"),
    );
    for bytes in [format!("\u{feff}{page}").as_bytes(), &encoding_rs::ISO_8859_2.encode(&page).0] {
        assert!(read(bytes).one().text.contains("Łukasz Wałęga"));
    }
}

#[test]
fn mhtml_is_a_page_with_its_address() {
    let html = plain_page().replace('=', "=3D").replace('ë', "=C3=AB");
    let article = read(format!(
        "From: <Saved by Blink>\r\nSubject: Bridge\r\nDate: Wed, 1 May 2024 10:00:00 -0000\r\nMIME-Version: 1.0\r\n\
         Content-Type: multipart/related; boundary=\"b\"\r\n\r\n--b\r\nContent-Type: text/html\r\n\
         Content-Transfer-Encoding: quoted-printable\r\nContent-Location: https://www.ledger.example/a\r\n\r\n{html}\r\n\
         --b\r\nContent-Type: text/css\r\n\r\np {{}}\r\n--b--\r\n"
    ))
    .one();
    assert_eq!((&*heading(&article), &*article.text), ("Bridge fails inspection | ledger.example | - | ", &*body()));
}

#[test]
fn walls_are_reported_and_not_read() {
    read(page("", &format!(r#"<p>{FIRST}</p><div class="paywall">Subscribe to continue reading.</div>"#)))
        .assert_error("a paywall");
    read("<html><body><p>We and our partners store data on your device to show you ads.</p></body></html>")
        .assert_error("a consent page");
    read("<html><body><p>Please verify you are human.</p></body></html>").assert_error("check for robots");
    read("<html><body><div id=app></div></body></html>").assert_error("no article on this page");
}
