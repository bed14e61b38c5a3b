//! The text is what a reader sees: nothing hidden comes in, and nothing shown is dropped in silence.

use crate::documents::pdf;
use crate::*;

const SAFE: &str = "The bridge is safe, Quill said.";

fn run(text: &str) -> String {
    format!("<w:r><w:t>{text}</w:t></w:r>")
}

fn odt(styles: &str, text: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:automatic-styles>{styles}</office:automatic-styles>\
         <office:body><office:text>{text}</office:text></office:body></office:document-content>"
    );
    zip(&[("mimetype", b"application/vnd.oasis.opendocument.text"), ("content.xml", content.as_bytes())])
}

#[test]
fn hidden_words_of_a_page_stay_out() {
    for (sheet, attribute, word) in [
        (".tip { display: none } a:hover .tip { display: block }", r#"class="tip""#, ""),
        ("p > span { color: red; visibility: hidden }", "", ""),
        ("", r#"style="DISPLAY: none""#, ""),
        ("", "hidden", ""),
        ("", r#"role="tooltip""#, ""),
        ("@media print { .tip { display: none } }", r#"class="tip""#, "not "),
        (".tip { display: none } .open { display: inline }", r#"class="tip open""#, "not "),
    ] {
        let article =
            format!("<p>{FIRST}</p><p>The bridge is <span {attribute}>not </span>safe, Quill said.</p><p>{SECOND}</p>");
        let expected = format!("{FIRST}\n\nThe bridge is {word}safe, Quill said.\n\n{SECOND}");
        assert_eq!(read(page(&format!("<style>{sheet}</style>"), &article)).texts(), [expected], "{sheet} {attribute}");
    }
}

#[test]
fn a_dialog_is_no_part_of_the_article_unless_it_holds_it() {
    let notice = "<p>You may ask us at any time not to sell what we know of you, and we will then stop doing so.</p>";
    let (article, expected) = (format!("<p>{FIRST}</p><p>{SECOND}</p>"), format!("{FIRST}\n\n{SECOND}"));
    for mark in [r#"role="dialog""#, r#"aria-modal="true""#] {
        assert_eq!(read(page("", &format!("{article}<div {mark}>{notice}</div>"))).texts(), [expected.as_str()]);
        let lightbox = format!("<div {mark}><article>{article}</article></div>");
        assert_eq!(read(page("", &lightbox)).texts(), [expected.as_str()]);
    }
}

#[test]
fn hidden_and_deleted_words_of_a_word_file_stay_out() {
    let styles = r#"<w:styles><w:style w:styleId="Aside"><w:rPr><w:vanish/></w:rPr></w:style></w:styles>"#;
    for middle in [
        "<w:r><w:rPr><w:vanish/></w:rPr><w:t>not </w:t></w:r>",
        r#"<w:r><w:rPr><w:rStyle w:val="Aside"/></w:rPr><w:t>not </w:t></w:r>"#,
        "<w:del><w:r><w:delText>not </w:delText><w:br/></w:r></w:del>",
        "<w:moveFrom><w:r><w:t>not </w:t></w:r></w:moveFrom>",
    ] {
        let shown = r#"<w:r><w:rPr><w:vanish w:val="0"/></w:rPr><w:t>safe, Quill said.</w:t></w:r>"#;
        let body = format!("<w:body><w:p>{}{middle}{shown}</w:p></w:body>", run("The bridge is "));
        let file = zip(&[("word/document.xml", body.as_bytes()), ("word/styles.xml", styles.as_bytes())]);
        assert_eq!(read(file).texts(), [SAFE], "{middle}");
    }
    let deleted_break = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>";
    let body = format!("<w:p>{deleted_break}{}</w:p><w:p>{}</w:p>", run("The bridge is "), run("safe, Quill said."));
    assert_eq!(read(docx(&body)).texts(), [SAFE]);
}

#[test]
fn hidden_and_deleted_words_of_an_open_document_stay_out() {
    let style = r#"<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>"#;
    let text = r#"<text:tracked-changes><text:deletion><text:p>It fell.</text:p></text:deletion></text:tracked-changes><text:p>The bridge is <text:span text:style-name="T1">not </text:span>safe, Quill said.</text:p>"#;
    assert_eq!(read(odt(style, text)).texts(), [SAFE]);
}

#[test]
fn hidden_and_deleted_words_of_rich_text_stay_out() {
    for middle in [r"{\v not }", r"\v not \v0 ", r"\v not \plain ", r"{\deleted not\par }", r"\deleted not \deleted0 "]
    {
        assert_eq!(read(format!(r"{{\rtf1 The bridge is {middle}safe, Quill said.}}")).texts(), [SAFE], "{middle}");
    }
}

#[test]
fn a_text_box_comes_once_and_after_its_paragraph() {
    let word_box = format!("<w:txbxContent><w:p>{}</w:p></w:txbxContent>", run("Seen at dawn."));
    let drawing = format!("<w:r><mc:Choice>{word_box}</mc:Choice><mc:Fallback>{word_box}</mc:Fallback></w:r>");
    let frame = "<draw:frame><draw:text-box><text:p>Seen at dawn.</text:p></draw:text-box></draw:frame>";
    let shape = r"{\shp{\*\shpinst{\sp{\sn fLine}{\sv 0}}{\shptxt Seen at dawn.\par}}{\shprslt Seen at dawn.}}";
    for file in [
        docx(&format!("<w:p>{}{drawing}{}</w:p>", run("The bridge is "), run("safe, Quill said."))),
        odt("", &format!("<text:p>The bridge is {frame}safe, Quill said.</text:p>")),
        format!(r"{{\rtf1 The bridge is {shape}safe, Quill said.\par}}").into(),
    ] {
        assert_eq!(read(file).texts(), [format!("{SAFE}\n\nSeen at dawn.")]);
    }
}

#[test]
fn a_document_within_a_word_file_is_read_in_its_place_or_named() {
    let file = |name: &str| {
        let body =
            format!(r#"<w:body><w:p>{}</w:p><w:altChunk r:id="c"/><w:p>{}</w:p></w:body>"#, run(FIRST), run(SAFE));
        let relations = format!(r#"<Relationships><Relationship Id="c" Target="/word/{name}"/></Relationships>"#);
        zip(&[
            ("word/document.xml", body.as_bytes()),
            ("word/_rels/document.xml.rels", relations.as_bytes()),
            (&format!("word/{name}"), format!("<html><body><p>{SECOND}</p></body></html>").as_bytes()),
        ])
    };
    assert_eq!(*read(file("chunk.html")).one().text, format!("{}\n\n{SAFE}", body()));
    read(file("chunk.docx")).assert_error("a document within the document");
}

#[test]
fn letters_struck_twice_for_bold_are_read_once() {
    let line = |x: f64| format!("BT /F 10 Tf {x} 600 Td ({SAFE}) Tj ET\n");
    assert_eq!(read(pdf(&(line(50.0) + &line(50.3)))).texts(), [SAFE]);
}
