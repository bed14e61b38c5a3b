//! The memo for an editor.

use std::io::{self, Cursor};

use assert_cmd::cargo::cargo_bin_cmd;
use firsthand::{Export, ExportFormat, annotate_all, brief};
use scraper::{Html, Selector};
use zip::ZipArchive;

use super::{BRIDGE, text};

/// Two stories.
const PILE: &str = r#"{"outlet":"Vale Herald","date":"2024-05-01","url":"https://vale.example/ferry","text":"The Orsay ferry to Tarn will stop in May, Ida Moll told the Vale Herald."}
{"outlet":"Isle Post","date":"2024-05-02","text":"Peter Rask denied that the Orsay ferry to Tarn will stop in May."}
{"outlet":"Farm News","text":"A late frost has ruined the apricot harvest, Imre Falk said."}
"#;

fn export(arguments: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("pile.jsonl"), PILE).unwrap();
    let outcome = cargo_bin_cmd!("firsthand").current_dir(&folder).arg("export").args(arguments).assert().success();
    outcome.get_output().stdout.clone()
}

fn exported_text(arguments: &[&str]) -> String {
    String::from_utf8(export(arguments)).unwrap()
}

#[test]
fn the_example_fits_a_page_and_every_number_leads_to_a_source() {
    let claim = "The harbour bridge failed its safety inspection";
    let memo = exported_text(&[BRIDGE, "--claim", claim, "--format", "markdown"]);
    assert!(memo.starts_with(&format!("# {claim}\n")) && memo.split_whitespace().count() < 700, "{memo}");
    assert!(!memo.contains("conclusion"), "{memo}");
    for heading in ["Who says so", "Denials and refusals", "Who reported it", "To do next"] {
        assert!(memo.contains(&format!("\n## {heading}\n")), "no {heading} in {memo}");
    }

    let (body, sources) = memo.split_once("\n## Sources\n").unwrap();
    let cited = body.split("\\[").skip(1).filter_map(|rest| rest.split_once("\\]")?.0.parse::<usize>().ok());
    let cited: std::collections::BTreeSet<usize> = cited.collect();
    let listed: Vec<usize> = sources.lines().filter_map(|line| line.split_once(". ")?.0.parse().ok()).collect();
    assert_eq!(Vec::from_iter(cited), listed);
    assert!(sources.contains("\n1. [Daily Ledger, 12 Mar 2024, ") && sources.contains("https://dailyledger.example/"));
}

#[test]
fn a_conclusion_comes_first_under_its_authors_name_and_stays_text() {
    let page =
        exported_text(&["pile.jsonl", "--format", "html", "--conclusion", "<b>No</b> & yes", "--author", "<i>Len"]);
    let (page, blocks) = (Html::parse_document(&page), Selector::parse("main > *").unwrap());
    let blocks: Vec<String> = page.select(&blocks).map(|block| block.text().collect()).collect();
    assert_eq!(
        blocks[..4],
        ["The Orsay ferry to Tarn will stop in May", "<i>Len’s conclusion", "<b>No</b> & yes", "Finding"]
    );
    assert!(blocks[4].contains("denied by Peter Rask"), "{blocks:?}");
}

#[test]
fn a_memo_for_word_holds_the_words_and_the_links() {
    let file = export(&["pile.jsonl", "--format", "docx", "--conclusion", "R&D <no>"]);
    let mut archive = ZipArchive::new(Cursor::new(file)).unwrap();
    let mut part = |name: &str| io::read_to_string(archive.by_name(name).unwrap()).unwrap();
    let document = part("word/document.xml");
    for words in ["R&amp;D &lt;no&gt;", "Ida Moll told the Vale Herald", "Peter Rask denied", "Isle Post, 2 May 2024"] {
        assert!(document.contains(words), "{words}");
    }
    assert!(part("word/_rels/document.xml.rels").contains("https://vale.example/ferry"));
}

#[test]
fn a_memo_on_a_story_holds_no_other() {
    for (story, expected) in [("1", [true, false]), ("2", [false, true])] {
        let memo = exported_text(&["pile.jsonl", "--format", "markdown", "--story", story]);
        assert_eq!(["Ida Moll", "Imre Falk"].map(|name| memo.contains(name)), expected, "{memo}");
    }
}

#[test]
fn the_accused_is_no_origin_and_only_who_brings_a_source_has_reported_it() {
    let texts = [
        (
            "2024-05-01",
            "Ida Moll reportedly called the harbour master a fool. “I have work to do,” Moll told the Isle Post.",
        ),
        (
            "2024-05-03",
            "Ida Moll called the harbour master a fool, Peter Rask, who was in the room, told the Vale Herald.",
        ),
        ("2024-05-04", "Ida Moll denied reports that she had called the harbour master a fool."),
    ];
    let articles = texts.iter().zip(["Isle Post", "Vale Herald", "Tarn Chronicle"]).map(|(&(date, text), outlet)| {
        let mut article = firsthand::Article::new(text);
        (article.date, article.outlet) = (Some(date.to_owned()), Some(outlet.to_owned()));
        article
    });
    let mut brief = brief(annotate_all(articles));
    brief.claims = brief.claims_about("Ida Moll called the harbour master a fool");
    let selection = firsthand::Selection::Claims([brief.claims[0].id.clone()].into());
    let memo = text(&Export::of(&brief).only(selection), ExportFormat::Markdown);
    let section = |heading: &str| memo.split("## ").find(|it| it.starts_with(heading)).unwrap();
    assert!(
        section("Who says so").contains("**Peter Rask") && !section("Who says so").contains("**Ida Moll"),
        "{memo}"
    );
    assert!(
        section("Who reported it").contains("**Own reporting**: Vale Herald \\[1\\].") && !memo.contains("First of"),
        "{memo}"
    );
}
