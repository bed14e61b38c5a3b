use crate::*;

#[track_caller]
fn assert_two_articles(export: impl AsRef<[u8]>) {
    let articles = read(export).all();
    let read: Vec<_> = articles.iter().map(|article| (heading(article), article.text.to_string())).collect();
    assert_eq!(read, [(HEADING.to_owned(), body()), (HEADING.to_owned(), body())]);
}

fn html(lines: &str) -> String {
    format!(
        "<html><body>{}</body></html>",
        lines.split("\n\n").map(|line| format!("<p>{}</p>", line.replace('\n', "<br>"))).collect::<String>()
    )
}

#[test]
fn nexis_uni() {
    let article = format!(
        "Bridge fails inspection\nDaily Ledger\nMarch 14, 2024 Thursday\nCopyright 2024 Ledger Group\nLength: 60 words\n\
         Byline: Ana Ruiz\nBody\n{FIRST}\n{SECOND}\nLoad-Date: March 15, 2024\nEnd of Document\n"
    );
    let export = format!("Date and Time: May 1, 2024\nJob Number: 1\n1. Bridge fails inspection\n{article}{article}");
    let word = |text: &str| {
        docx(&text.lines().map(|line| format!("<w:p><w:r><w:t>{line}</w:t></w:r></w:p>")).collect::<String>())
    };
    assert_two_articles(word(&export));
    let cut = read(word(&export[..export.rfind("Load-Date").unwrap()]));
    assert_eq!(cut.articles.len(), 1);
    cut.assert_error("cut off");
}

#[test]
fn classic_lexisnexis() {
    let article = |number: u8, body: &str| {
        format!(
            "      {number} of 2 DOCUMENTS\n\n      Daily Ledger\n\n   March 14, 2024 Thursday\n     Final Edition\n\n\
             Bridge fails inspection\n\nBYLINE: Ana Ruiz\n\nLENGTH: 60 words\n\n{body}\n\nLOAD-DATE: March 15, 2024\n\n\
             Copyright 2024 Ledger Group\n\n"
        )
    };
    let export = |body: &str| format!("Download Request: 1-2\n\n{}{}", article(1, body), article(2, body));
    assert_two_articles(export(&textwrap::fill(&body(), 78)));
    assert_two_articles(html(&export(&body())));
}

#[test]
fn factiva() {
    let number = "Document LEDGER0020240314ek3e00001";
    let plain = format!(
        "Local news and long features\n\n<b>Bridge fails inspection</b>\n\nBy Ana Ruiz\n\n60 words\n\n14 March 2024\n\n\
         Daily Ledger\n\nLEDGER\n\nEnglish\n\n© 2024 Ledger Group\n\n{}\n\nLedger Group Ltd.\n\n{number}\n\n",
        body()
    );
    assert_two_articles(html(&plain.repeat(2)));
    let rich = plain.replace("\n\n", "\\par ").replace("<b>", "{\\b ").replace("</b>", "}");
    assert_two_articles(encoding_rs::WINDOWS_1252.encode(&format!("{{\\rtf1 {rich}{rich}Search Summary}}")).0);
    let fields = [
        ("HD", "Bridge fails inspection"),
        ("BY", "Ana Ruiz"),
        ("PD", "14 March 2024"),
        ("SN", "Daily Ledger"),
        ("LP", FIRST),
        ("TD", SECOND),
        ("NS", "gcat : General"),
        ("AN", number),
    ];
    let rows = fields.map(|(code, value)| format!("<tr><td><b>{code}</b>&nbsp;</td><td>{value}</td></tr>")).concat();
    assert_two_articles(format!("<html><body><table>{rows}{rows}</table></body></html>"));
    for space in ["\t", " ", "\n"] {
        assert_two_articles(fields.map(|(code, value)| format!("{code}{space}{value}\n\n")).concat().repeat(2));
    }
}

#[test]
fn proquest() {
    let record = format!(
        "Bridge fails inspection\n\nAuthor: Ruiz, Ana\n\nAbstract: None available.\n\nFull text: {}\n\nCredit: Staff\n\n\
         Subject: Bridges\n\nPublication title: Daily Ledger, Late Edition; Harbourton\n\nPublication date: Mar 14, 2024\n\n\
         ProQuest document ID: 1\n\nDatabase: Newsstream\n\n",
        body()
    );
    let rule = "_".repeat(60);
    assert_two_articles(format!("{rule}\n\n{record}{rule}\n\n{record}{rule}\n\nContact us"));
    let page = html(&record.repeat(2));
    assert_two_articles(&page);
    assert_two_articles(format!(
        "From: a@library.example\nSubject: Research\nContent-Type: text/html; charset=utf-8\n\n{page}"
    ));
}
