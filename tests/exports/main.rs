//! Exports of invented articles, read back in Rust. `check_readers.py` reads them with the formats' usual readers.

mod command;
mod documents;
mod memo;
mod study;
mod tables;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use firsthand::{Annotated, Brief, Export, ExportFormat, ExportTable, annotate_all, brief};

const BRIDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bridge");
/// Formulas, markup and control characters in every field.
const AWKWARD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/exports/awkward.jsonl");

static ARTICLES: LazyLock<Vec<Annotated>> = LazyLock::new(|| {
    annotate_all(firsthand::read([BRIDGE, AWKWARD], &Default::default()).map(Result::unwrap)).collect()
});
static BRIEF: LazyLock<Brief> = LazyLock::new(|| brief(ARTICLES.clone()));

type Row = BTreeMap<String, String>;

fn bytes(export: &Export, format: ExportFormat) -> Vec<u8> {
    let mut out = Vec::new();
    export.write(format, &mut out).unwrap();
    out
}

fn text(export: &Export, format: ExportFormat) -> String {
    String::from_utf8(bytes(export, format)).unwrap()
}

fn rows(export: &Export, table: ExportTable) -> Vec<Row> {
    let csv = bytes(&export.clone().table(table), ExportFormat::Csv);
    csv::Reader::from_reader(&csv[..]).deserialize().map(Result::unwrap).collect()
}

#[test]
fn no_format_depends_on_the_order_of_the_articles() {
    let reversed = brief(ARTICLES.iter().rev().cloned());
    for &format in ExportFormat::ALL {
        assert!(bytes(&Export::of(&BRIEF), format) == bytes(&Export::of(&reversed), format), "{format:?}");
    }
}

#[test]
fn no_text_format_holds_a_control_character() {
    for &format in ExportFormat::ALL
        .iter()
        .filter(|it| !matches!(it, ExportFormat::Xlsx | ExportFormat::Parquet | ExportFormat::Docx))
    {
        assert!(!text(&Export::of(&BRIEF), format).contains(|c: char| c.is_control() && c != '\n'), "{format:?}");
    }
}

#[test]
fn an_empty_brief_still_has_its_columns() {
    let empty = Brief::default();
    for &table in ExportTable::ALL {
        let [none, some] = [&empty, &BRIEF].map(|brief| text(&Export::of(brief).table(table), ExportFormat::Csv));
        assert_eq!(none.lines().collect::<Vec<_>>(), [some.lines().next().unwrap()]);
    }
    for &format in ExportFormat::ALL {
        assert_eq!(bytes(&Export::of(&empty), format).is_empty(), format == ExportFormat::FollowTheMoney);
    }
}

#[test]
fn every_column_is_documented() {
    let manual = include_str!("../../docs/export.md");
    for &table in ExportTable::ALL {
        let csv = text(&Export::of(&Brief::default()).table(table), ExportFormat::Csv);
        csv.trim().split(',').for_each(|column| assert!(manual.contains(&format!("`{column}`")), "{column}"));
    }
}
