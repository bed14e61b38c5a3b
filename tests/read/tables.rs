use firsthand::{DateOrder, Field};
use serde_json::json;

use crate::*;

#[test]
fn json_ids_and_texts_come_out_as_they_went_in() {
    let text = " Ze\u{301}ro\r\n<p>a &amp; b</p>\u{a0}\u{1b}[0m ";
    let line = json!({"id": " a b ", "text": text, "statements": [{"text": "gold"}]});
    let articles = read(format!(
        "{line}\n\n{line}\r\n{{\"id\":7,\"text\":\"x\"}}\r{{\"id\":123456789012345678901234,\"text\":\"\"}}"
    ))
    .all();
    let read: Vec<_> = articles.iter().map(|article| (&*article.id, &*article.text)).collect();
    assert_eq!(read, [(" a b ", text), (" a b ", text), ("7", "x"), ("123456789012345678901234", "")]);
}

#[test]
fn made_ids_depend_on_the_outlet_and_not_on_the_path() {
    let id = |name, outlet| {
        read_as(name, json!({"text": FIRST, "outlet": outlet}).to_string(), &Default::default()).one().id
    };
    assert_eq!(id("a", "Daily Ledger"), id("b", "Daily Ledger"));
    assert_ne!(id("a", "Daily Ledger"), id("a", "Channel 8"));
}

#[test]
fn a_bad_line_costs_only_itself() {
    let outcome = read(
        "{\"text\": \"broken\n{\"text\":\"one\"}\n[1]\n{\"title\":\"x\"}\n{\"text\":\"two \\ud83d\",\"date\":NaN,}",
    );
    assert_eq!(outcome.texts(), ["one", "two \u{fffd}"]);
    let expected =
        ["line 1: not valid JSON", "line 3: not a JSON object", "line 4: no \"text\" among the keys \"title\""];
    assert_eq!(outcome.errors.len(), 3);
    assert!(outcome.errors.iter().zip(expected).all(|(error, words)| error.contains(words)), "{outcome:?}");
}

#[test]
fn our_own_output_keeps_its_file_links_and_language() {
    let link = json!([{"start": 0, "end": 3, "url": "https://eight.example/"}]);
    let article = read(
        json!({"firsthand": {}, "text": FIRST, "file": "a.pdf", "language": "fra", "hyperlinks": link}).to_string(),
    )
    .one();
    assert_eq!((&*article.file, article.language.as_deref()), ("a.pdf", Some("fra")));
    assert_eq!(links(&article), [("The", "https://eight.example/")]);
    let article =
        read(json!({"text": FIRST, "file": "a.pdf", "language": "fra", "hyperlinks": link}).to_string()).one();
    assert!(article.file.ends_with("input") && article.language.is_none() && article.hyperlinks.is_empty());
}

#[test]
fn json_arrays_and_api_answers() {
    let record = json!({"Headline": "Bridge fails inspection", "source": {"name": "Daily Ledger"}, "author": "By Ana Ruiz",
                        "publishedAt": "14 March 2024", "content": format!("<p>{FIRST}</p><p>{SECOND}</p>")});
    for json in [json!([record, record]), json!({"response": {"articles": [record, record]}})] {
        for written in [format!("{json}"), format!("{json:#}")] {
            let articles = read(written).all();
            assert_eq!(articles.iter().map(heading).collect::<Vec<_>>(), [HEADING; 2]);
            assert_eq!(*articles[1].text, body());
        }
    }
    let outcome = read(r#"[{"text": "a } \" {"}, {"text": "cut"#);
    assert_eq!(outcome.texts(), ["a } \" {"]);
    outcome.assert_error("cut off");
}

#[test]
fn a_table_reads_the_same_however_it_was_saved() {
    let clean = format!(
        "title,outlet,date,author,text\nBridge fails inspection,Daily Ledger,2024-03-14,Ana Ruiz,\"{}\"\n",
        body()
    );
    let separated = |by: &str| clean.replacen(',', by, 8);
    let utf16: Vec<u8> = format!("\u{feff}{}", separated("\t")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; _] = [
        separated(";").into(),
        separated(", ").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean},,,,\n\n{}", clean.lines().next().unwrap()).into(),
        format!("Clippings\nSource,Library\n\n{clean}").into(),
        clean.replace("title,outlet,date,author,text", "HEADLINE,Publication ,Pub. Date,Byline,Body").into(),
        clean.replace("2024-03-14", "14/03/2024").into(),
        clean.replace("2024-03-14", "45365").into(),
        encoding_rs::WINDOWS_1252.encode(&clean).0.into(),
        utf16,
    ];
    let expected = read(&clean).one();
    assert_eq!((heading(&expected), expected.text.to_string()), (HEADING.to_owned(), body()));
    for variant in variants {
        assert_eq!(read(&variant).one().id, expected.id, "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn an_ambiguous_date_needs_another_row_or_the_user() {
    let table = "date,text\n01/02/2024,One.\n";
    let alone = read(table).one();
    assert_eq!(alone.date, None);
    assert!(alone.warnings[0].contains("row 2: the date \"01/02/2024\" is ambiguous"), "{alone:?}");
    assert_eq!(read(format!("{table}14/02/2024,Two.\n")).all()[0].date.as_deref(), Some("2024-02-01"));
    let records = [r#"{"text":"One.","date":"01/02/2024"}"#, r#"{"text":"Two.","date":"14/02/2024"}"#];
    assert_eq!(read(format!("[{}]", records.join(","))).all()[0].date.as_deref(), Some("2024-02-01"));
    assert_eq!(read([records[1], records[0]].join("\n")).all()[1].date, None, "a line depends on itself alone");
    let mut options = ReadOptions::default();
    options.date_order = Some(DateOrder::MonthFirst);
    assert_eq!(read_as("input", table, &options).one().date.as_deref(), Some("2024-01-02"));
}

#[test]
fn the_user_can_name_a_column() {
    let table = "Paper,Words\nDaily Ledger,The bridge failed.\n";
    read_as("a.csv", table, &Default::default()).assert_error("no text column among \"Paper\", \"Words\"");
    let mut options = ReadOptions::default();
    options.columns.extend([(Field::Text, "words".to_owned()), (Field::Outlet, "Paper".to_owned())]);
    assert_eq!(heading(&read_as("a.csv", table, &options).one()), "- | Daily Ledger | - | ");
}

#[test]
fn a_bad_row_is_named() {
    let outcome = read("id,text\n1,One.\n2,Two, unquoted.\n3,\n4,Four.\n5,\"Cut");
    assert_eq!(outcome.texts(), ["One.", "Four."]);
    let expected = ["row 3: 3 cells", "row 4: no text", "never closes"];
    assert_eq!(outcome.errors.len(), 3);
    assert!(outcome.errors.iter().zip(expected).all(|(error, words)| error.contains(words)), "{outcome:?}");
}

#[test]
fn an_unclosed_quotation_mark_costs_its_own_row_and_is_named() {
    for end in ["\n", "\r\n"] {
        let rows = [
            "id,outlet,text",
            "1,Post,\"It leaks, said Ivo.",
            "2,News,\"It does not.\"",
            "3,Times,\"Shut, police said.\"",
        ];
        let outcome = read(rows.join(end));
        outcome.assert_error("row 2: a quotation mark opens a cell and never closes it, which leaves 1 line unread");
        assert_eq!(outcome.texts(), ["It does not.", "Shut, police said."]);
    }
    let outcome = read("id,outlet,text\n1,Post,It leaks.\n2,News,\"It does not.\n3,Times,It is shut.\n");
    outcome.assert_error("row 3: a quotation mark opens a cell and never closes it, which leaves 2 lines unread");
}

#[test]
fn between_tabs_an_unclosed_quotation_mark_is_text() {
    let outcome =
        read("id\toutlet\ttext\n1\tPost\t\"It leaks, said Ivo.\n2\tNews\tHe said \"no\" twice.\n3\tTimes\t\"Shut\n");
    assert_eq!(outcome.texts(), ["\"It leaks, said Ivo.", "He said \"no\" twice.", "\"Shut"]);
}
