use crate::*;

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let text = body();
    let variants: [Vec<u8>; _] = [
        format!("\u{feff}{text}\n\n\n").into(),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', " \r").into(),
        text.replace('ë', "e\u{308}").replace("is safe", "is\u{a0}safe").into(),
        textwrap::fill(&text, 60).into(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into(),
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        gzip(&text),
    ];
    for variant in variants {
        let article = read(&variant).one();
        assert_eq!((&*article.text, &*heading(&article)), (&*text, "- | - | - | "));
    }
}

#[test]
fn another_language_is_kept_and_flagged() {
    let text = "Мост в порту не прошёл проверку безопасности, сообщил инспектор, который читал этот отчёт.";
    let article = read(encoding_rs::WINDOWS_1251.encode(text).0).one();
    assert_eq!((&*article.text, article.language.as_deref()), (text, Some("rus")));
}

#[test]
fn a_header_is_taken_out_of_the_text() {
    let header =
        "Headline: Bridge fails inspection\nSource: Daily Ledger\nSection: Local\nDate: March 14, 2024\nBy: Ana Ruiz\n";
    for text in
        [format!("{header}\n{}", body()), format!("{header}Body: {}", body()), format!("---\n{header}---\n{}", body())]
    {
        let article = read(text).one();
        assert_eq!((&*heading(&article), &*article.text), (HEADING, &*body()));
    }
}

#[test]
fn a_first_line_is_a_title_only_where_it_clearly_is_one() {
    for (line, is_title) in [
        ("Bridge fails its inspection", true),
        ("Source: mayor knew about bridge", true),
        ("Tom Webb / Harbour Pictures", false),
        ("By Ana Ruiz", false),
        ("The bridge is closed.", false),
    ] {
        let text = format!("{line}\n\n{}", body());
        let article = read(&text).one();
        assert_eq!(
            (article.title.as_deref(), &*article.text, article.outlet),
            (is_title.then_some(line), &*text, None)
        );
    }
}

#[test]
fn markdown_loses_its_marks_and_keeps_its_links() {
    let article = read("---\ntitle: \"Bridge fails inspection\"\ndate: 2024-03-14\n---\nIt *failed*,\n[Channel 8](https://eight.example/a) said.\n").one();
    assert_eq!(heading(&article), "Bridge fails inspection | - | 2024-03-14 | ");
    assert_eq!(&*article.text, "It failed, Channel 8 said.");
    assert_eq!(links(&article), [("Channel 8", "https://eight.example/a")]);
}

#[test]
fn word_files_read_with_changes_accepted() {
    let article = read(docx(
        r#"<w:p><w:pPr><w:pStyle w:val="Title"/></w:pPr><w:r><w:t>Bridge fails</w:t></w:r></w:p>
        <w:p><w:r><w:t>It </w:t></w:r><w:del><w:r><w:delText>passed</w:delText></w:r></w:del><w:r><w:t>fai</w:t></w:r>
        <w:r><w:t>led, </w:t></w:r><w:hyperlink r:id="r1"><w:r><w:t>Zoë &amp; Co</w:t></w:r></w:hyperlink><w:r><w:t> said.</w:t></w:r></w:p>"#,
    ))
    .one();
    assert_eq!(
        (article.title.as_deref(), &*article.text),
        (Some("Bridge fails"), "Bridge fails\n\nIt failed, Zoë & Co said.")
    );
    assert_eq!(links(&article), [("Zoë & Co", "https://eight.example/a?b=1&c=2")]);
}

#[test]
fn open_documents_leave_out_comments() {
    let content = r#"<office:text><text:h>Bridge fails</text:h><text:p>It<text:s/><text:a xlink:href="https://eight.example/">failed</text:a><office:annotation><text:p>Check</text:p></office:annotation>.</text:p></office:text>"#;
    let article =
        read(zip(&[("mimetype", b"application/vnd.oasis.opendocument.text"), ("content.xml", content.as_bytes())]))
            .one();
    assert_eq!(&*article.text, "Bridge fails\n\nIt failed.");
    assert_eq!(links(&article), [("failed", "https://eight.example/")]);
}

#[test]
fn rich_text_keeps_paragraphs_accents_and_links() {
    let article = read(concat!(
        r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Times;}}{\footer Page 1\par}Zo\'eb \ldblquote said\u8221?",
        r" \u-10180?\u-8439?.\par ",
        r#"{\field{\*\fldinst HYPERLINK "https://eight.example/"}{\fldrslt Channel 8}} agreed.}"#,
    ))
    .one();
    assert_eq!(&*article.text, "Zoë “said” 🌉.\n\nChannel 8 agreed.");
    assert_eq!(links(&article), [("Channel 8", "https://eight.example/")]);
}

#[test]
fn word_online_names_its_body_otherwise() {
    let relations = r#"<Relationships><Relationship Id="r1" Target="/word/document2.xml"/></Relationships>"#;
    let body = format!("<w:body><w:p><w:r><w:t>{FIRST}</w:t></w:r></w:p></w:body>");
    let file = zip(&[
        ("[Content_Types].xml", b""),
        ("_rels/.rels", relations.as_bytes()),
        ("word/document2.xml", body.as_bytes()),
    ]);
    assert_eq!(read(file).texts(), [FIRST]);
}

#[test]
fn rich_text_is_in_the_code_page_of_its_font_or_else_of_the_file() {
    let fonts = r"\deff0{\fonttbl{\f0\fcharset0 Times;}{\f1\fcharset238 Times CE;}{\f2\fcharset128 Mincho;}}";
    for (page, text, expected) in [
        (1250, r"\'a3ucja", "Łucja"),
        (1252, r"{\f1 \'a3ucja} \'a35", "Łucja £5"),
        (1252, r"\f1 \'a3ucja \plain \'a35", "Łucja £5"),
        (1252, r"\f2 \'93\'8c\'8b\'9e", "東京"),
    ] {
        assert_eq!(read(format!(r"{{\rtf1\ansi\ansicpg{page}{fonts}{text}.}}")).texts(), [format!("{expected}.")]);
    }
}

/// `site.pdf` is `site.html` as Chromium prints it.
#[test]
fn a_printed_page_loses_the_furniture_of_its_site() {
    let article = read(include_bytes!("../fixtures/read/site.pdf")).one();
    assert_eq!(heading(&article), "Harbour bridge failed its inspection | - | 2024-03-14T09:20 | Ana Ruiz");
    assert!(article.text.ends_with(&format!("{}\n\nThe mayor denied it.", body())), "{article:?}");
    assert!(article.text.starts_with("Harbour bridge failed its inspection\n"), "{article:?}");
}

/// `printed.pdf` is `printed.html` as Chromium prints it: two columns, with soft hyphens, a head and a foot.
#[test]
fn a_printed_page_reads_like_the_page() {
    let page = read(include_bytes!("../fixtures/read/printed.html")).one();
    let printed = read(include_bytes!("../fixtures/read/printed.pdf")).one();
    let from_first_paragraph = |article: &Article| article.text[article.text.find("The harbour").unwrap()..].to_owned();
    assert_eq!(from_first_paragraph(&printed), from_first_paragraph(&page));
    assert_eq!(heading(&printed), "Harbour bridge failed its inspection | - | 2024-03-14 | Ana Ruiz");
    assert!(printed.url.as_ref().is_some_and(|url| url.ends_with("/printed.html")));
    assert_eq!(links(&printed), [("Channel 8 reported", "https://eight.example/bridge")]);
}

/// A one-page PDF with the font `F`, the picture `Scan` and the form `Loop`, which draws itself.
pub(crate) fn pdf(content: &str) -> Vec<u8> {
    let stream =
        |keys: &str, content: &str| format!("<<{keys}/Length {}>>\nstream\n{content}\nendstream", content.len());
    let objects = [
        "<</Type/Catalog/Pages 2 0 R>>".to_owned(),
        "<</Type/Pages/Kids[3 0 R]/Count 1>>".to_owned(),
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</XObject<</Scan 5 0 R/Loop 6 0 R>>\
         /Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>"
            .to_owned(),
        stream("", content),
        stream("/Subtype/Image/Width 1/Height 1", "x"),
        stream("/Subtype/Form", "/Loop Do"),
    ];
    let (mut file, mut table) = ("%PDF-1.4\n".to_owned(), "xref\n0 7\n0000000000 65535 f \n".to_owned());
    for (object, number) in objects.iter().zip(1..) {
        table += &format!("{:010} 00000 n \n", file.len());
        file += &format!("{number} 0 obj\n{object}\nendobj\n");
    }
    format!("{file}{table}trailer\n<</Root 1 0 R/Size 7>>\nstartxref\n{}\n%%EOF", file.len()).into()
}

#[test]
fn columns_drawn_across_the_page_are_read_down_it() {
    let rows =
        [("The bridge failed its inspec-", "report, which has not"), ("tion, according to a long", "been published.")];
    let line = |x, y, text| format!("BT /F 10 Tf {x} {y} Td ({text}) Tj ET\n");
    let content: String =
        rows.iter().zip([600, 588]).map(|((left, right), y)| line(50, y, left) + &line(300, y, right)).collect();
    assert_eq!(
        read(pdf(&content)).texts(),
        ["The bridge failed its inspection, according to a long report, which has not been published."]
    );
}
