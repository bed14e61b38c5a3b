use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::containers::{mail, rss, warc};
use crate::documents::pdf;
use crate::*;

const PRINTED: &[u8] = include_bytes!("../fixtures/read/printed.pdf");

#[test]
fn a_file_that_is_cut_off_says_so() {
    let rich = format!("{{\\rtf1 {FIRST}}}");
    for whole in [PRINTED, &gzip(body()), &docx("<w:p/>"), &warc().concat(), rss().as_bytes(), rich.as_bytes()] {
        let outcome = read(&whole[..whole.len() - 30]);
        outcome.assert_error("cut off");
    }
}

#[test]
fn the_lines_before_a_cut_are_kept() {
    let packed = gzip((0..500).map(|id| format!("{{\"id\":{id},\"text\":\"Text {id}.\"}}\n")).collect::<String>());
    let outcome = read(&packed[..packed.len() / 2]);
    assert!(outcome.articles.len() > 100, "{outcome:?}");
    outcome.assert_error("cut off");
}

#[test]
fn what_cannot_be_read_names_its_cause() {
    // With Tesseract it is a damaged picture, and without it a scan that needs it.
    assert!(read(pdf("/Scan Do")).errors.iter().any(|error| error.contains("picture") || error.contains("Tesseract")));
    read(pdf("/Loop Do")).assert_error("forms are nested");
    read(b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0").assert_error("a binary file");
    read(" \n").assert_error("empty");
    Outcome::of(&["absent"], &Default::default()).assert_error("absent: no such file or folder");
    // Elsewhere a name cannot hold a control character.
    #[cfg(unix)]
    Outcome::of(&["no such\x1b[31m file"], &Default::default()).assert_error("no such file: no such file or folder");
}

#[test]
fn an_encrypted_pdf_says_so() {
    use pdf_extract::{Document, EncryptionState, EncryptionVersion, Object, Permissions};
    let encrypted = |user_password| {
        let mut document = Document::load_mem(&pdf("BT /F 10 Tf 50 600 Td (It failed.) Tj ET")).unwrap();
        document.trailer.set("ID", vec![Object::string_literal("a"); 2]);
        let version = EncryptionVersion::V2 {
            document: &document,
            owner_password: "owner",
            user_password,
            key_length: 128,
            permissions: Permissions::empty(),
        };
        let (state, mut bytes) = (EncryptionState::try_from(version).unwrap(), Vec::new());
        document.encrypt(&state).unwrap();
        document.save_to(&mut bytes).unwrap();
        bytes
    };
    read(encrypted("secret")).assert_error("encrypted with a password");
    assert_eq!(read(encrypted("")).texts(), ["It failed."]);
}

#[test]
fn limits_are_stated() {
    read((0..9).fold(body().into_bytes(), |inner, _| gzip(inner))).assert_error("nested more than 8 deep");
    read(format!("<html>{}", "<div>".repeat(100_000))).assert_error("nested more than 500 deep");
    read(format!("{{\"text\":\"{}\"}}", "word ".repeat(2_000_001))).assert_error("over the limit of 10 MB");
}

/// One file for each parser written here.
fn samples() -> Vec<Vec<u8>> {
    let texts = [
        format!("Headline: Bridge\nDate: 14 March 2024\n\nBy Ana Ruiz | 1/2/24\n{}", textwrap::fill(&body(), 40)),
        format!("---\ntitle: Bridge\n---\n# Zoë\n[{FIRST}](https://a.example/)"),
        format!("id;date;text\n1;14.03.2024 9:20;\"{SECOND}\"\n"),
        format!("[{{\"id\": 1, \"text\": \"{SECOND}\"}},\n{{\"body\": [\"é\"]}}]"),
        r#"{\rtf1\uc2 {\b Zo\'eb}\par\u8220??{\field{\*\fldinst HYPERLINK "a"}{\fldrslt b}}\bin2 ab}"#.to_owned(),
        "1 of 1 DOCUMENTS\n\nLedger\n\nMay 2, 2024\n\nBridge\n\nLENGTH: 2\n\nIt failed.\n\nURL: a\n".to_owned(),
        "Bridge\nLedger\nMay 2, 2024\nLength: 2\nBody\nABSTRACT\nFULL TEXT\nIt failed.\nEnd of Document\n".to_owned(),
        "Bridge\n2 words\n2 May 2024\n09:20\nLedger\nEnglish\n© L\nIt failed.\nDocument LEDGER0020240314ek3e00001\n"
            .to_owned(),
        "Bridge\nAbstract: a\nFull text: It failed.\nPublication title: L\nProQuest document ID: 1\nDatabase: N\n"
            .to_owned(),
        plain_page(),
        rss(),
        mail("Bridge"),
    ];
    texts.into_iter().map(String::into_bytes).chain([warc().concat()]).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_damaged_file_gives_articles_or_a_reason(
        mut bytes in prop::sample::select(samples()),
        edits in prop::collection::vec(any::<(Index, Index, Index, u8)>(), 1..4),
    ) {
        for (start, length, source, byte) in edits {
            let start = start.index(bytes.len());
            let end = bytes.len().min(start + length.index(40));
            let copied: Vec<u8> = bytes.iter().copied().skip(source.index(bytes.len())).take(usize::from(byte % 16)).collect();
            bytes.splice(start..end, copied.into_iter().chain([if byte < 128 { b'\n' } else { byte }]));
        }
        let outcome = read(&bytes);
        prop_assert!(outcome.articles.len() + outcome.errors.len() > 0);
        prop_assert!(outcome.errors.iter().all(|error| !error.contains("the parser failed")), "{:?}", outcome);
        prop_assert!(outcome.articles.iter().flat_map(links).all(|(words, _)| !words.is_empty()));
    }

    #[test]
    fn rich_text_carries_any_character(text in "[A-Z][a-z{}\\\\é“ж中🌉]{1,20}\\.") {
        let escaped: String = text.encode_utf16().map(|unit| format!("\\u{}?", unit as i16)).collect();
        prop_assert_eq!(&*read(format!("{{\\rtf1 {escaped}}}")).one().text, &text);
    }
}
