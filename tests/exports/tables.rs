//! CSV, XLSX and Parquet, and the choice of rows.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use firsthand::{Correction, CorrectionRecord, Export, ExportFormat, ExportTable, Passage, Selection, Span, Subject};
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;

use super::{ARTICLES, BRIEF, bytes, rows, text};

const FORMULA: &str = "=HYPERLINK(\"https://trap.example\",\"Open\")";

fn workbook(export: &Export) -> Xlsx<Cursor<Vec<u8>>> {
    Xlsx::new(Cursor::new(bytes(export, ExportFormat::Xlsx))).unwrap()
}

#[test]
fn every_row_leads_to_its_passage() {
    for table in [ExportTable::Statements, ExportTable::Claims, ExportTable::Sources, ExportTable::Timeline] {
        let all = rows(&Export::of(&BRIEF), table);
        let ordinary: Vec<_> = all.iter().filter(|row| row["url"].starts_with("https")).collect();
        assert!(!ordinary.is_empty(), "{table:?}");
        for row in ordinary {
            let span = Span { start: row["start"].parse().unwrap(), end: row["end"].parse().unwrap() };
            let words = BRIEF.quote(&Passage::new(&row["article"], span));
            assert!(!words.is_empty() && words.split_whitespace().eq(row["passage"].split(' ')), "{row:?}");
        }
    }
}

#[test]
fn tables_have_a_row_for_each_thing_and_leave_duplicates_out() {
    let twice = firsthand::brief(ARTICLES.iter().chain(ARTICLES.iter()).cloned());
    let count = |table| rows(&Export::of(&twice), table).len();
    assert_eq!(count(ExportTable::Articles), ARTICLES.len());
    assert_eq!(count(ExportTable::Statements), ARTICLES.iter().map(|article| article.statements.len()).sum::<usize>());
    assert_eq!(count(ExportTable::Claims), BRIEF.claims.len());
    assert_eq!(count(ExportTable::Links), BRIEF.links.len());
}

#[test]
fn a_formula_stays_text() {
    let articles = rows(&Export::of(&BRIEF), ExportTable::Articles);
    assert!(articles.iter().any(|row| row["title"] == format!("'{FORMULA}")));

    let mut workbook = workbook(&Export::of(&BRIEF));
    assert_eq!(workbook.sheet_names(), ExportTable::ALL.iter().map(|table| table.name()).collect::<Vec<_>>());
    let cells = workbook.worksheet_range("articles").unwrap();
    assert!(cells.used_cells().any(|(.., cell)| *cell == Data::String(FORMULA.to_owned())));
    assert!(workbook.worksheet_formula("articles").unwrap().is_empty());
}

#[test]
fn a_cell_too_long_for_excel_is_cut_and_marked() {
    let mut article = firsthand::Article::new("The ferry sailed.");
    article.title = Some("🌉".repeat(20_000));
    let brief = firsthand::brief([firsthand::annotate(article)]);
    let cells = workbook(&Export::of(&brief).table(ExportTable::Articles)).worksheet_range("articles").unwrap();
    assert_eq!(cells[(1, 1)], Data::String(format!("{}…", "🌉".repeat(16_383))));
}

#[test]
fn parquet_has_typed_columns_and_exact_text() {
    let mut file = tempfile::tempfile().unwrap();
    Export::of(&BRIEF).table(ExportTable::Articles).write(ExportFormat::Parquet, &mut file).unwrap();
    let reader = SerializedFileReader::new(file).unwrap();
    let read: Vec<_> = reader.get_row_iter(None).unwrap().map(|row| row.unwrap().into_columns()).collect();
    assert_eq!(read.len(), BRIEF.articles.len());
    for (row, traced) in read.iter().zip(&BRIEF.articles) {
        let field = |name: &str| &row.iter().find(|(column, _)| column == name).unwrap().1;
        assert_eq!(*field("title"), traced.article.title.clone().map_or(Field::Null, Field::Str));
        assert_eq!(*field("published"), traced.article.date.clone().map_or(Field::Null, Field::Str));
        assert_eq!(*field("statements"), Field::Long(traced.statements.len() as i64));
    }
}

#[test]
fn a_selection_holds_its_own_rows_and_what_touches_them() {
    let claim = &BRIEF.claims[0];
    let export = Export::of(&BRIEF).only(Selection::Claims([claim.id.clone()].into()));
    assert_eq!(rows(&export, ExportTable::Claims).len(), 1);
    assert_eq!(rows(&export, ExportTable::Articles).len(), claim.articles.len());
    let statements = rows(&export, ExportTable::Statements);
    let all = rows(&Export::of(&BRIEF), ExportTable::Statements);
    let its_own: Vec<_> = all.iter().filter(|row| row["claim_id"] == claim.id).collect();
    assert!(!its_own.is_empty() && its_own.iter().all(|row| statements.contains(row)) && statements.len() < all.len());

    let export = Export::of(&BRIEF).only(Selection::Articles(["plain".to_owned()].into()));
    let all = &BRIEF.article("plain").unwrap().statements;
    assert_eq!(rows(&export, ExportTable::Statements).len(), all.len());
    let export = export.only(Selection::Passages(vec![Passage::new("plain", all[0].extent())]));
    assert_eq!(rows(&export, ExportTable::Statements).len(), 1);
}

#[test]
fn what_a_person_confirmed_or_noted_is_shown() {
    let statement = BRIEF.anchor_statement("plain", 0).unwrap();
    let note = Correction::Note { about: Subject::Statement(statement.clone()), text: "Rang the quay".to_owned() };
    let corrections = [
        CorrectionRecord::new(1, "Ida Voss", Correction::ConfirmStatement { statement }),
        CorrectionRecord::new(2, "Len Marsh", note),
    ];
    let brief = firsthand::corrected_brief(ARTICLES.clone(), &corrections);
    let export = Export::of(&brief);
    let statements = rows(&export, ExportTable::Statements);
    let confirmed: Vec<_> = statements.iter().filter(|row| !row["confirmed_by"].is_empty()).collect();
    assert_eq!(
        confirmed.iter().map(|row| [&row["article"], &row["confirmed_by"]]).collect::<Vec<_>>(),
        [["plain", "Ida Voss"]]
    );
    assert_eq!(rows(&export, ExportTable::Notes)[0]["passage"], confirmed[0]["passage"]);
    for format in [ExportFormat::WebAnnotation, ExportFormat::FollowTheMoney] {
        assert!(text(&export, format).contains("onfirmed by Ida Voss"), "{format:?}");
    }
    for format in [ExportFormat::WebAnnotation, ExportFormat::FollowTheMoney, ExportFormat::Markdown] {
        assert!(text(&export.clone().with_notes(), format).contains("Rang the quay"), "{format:?}");
    }
}
