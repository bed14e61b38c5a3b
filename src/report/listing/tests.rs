use textwrap::core::display_width;

use super::Layout::{Csv, Json, Table};
use super::*;

fn printed(records: &[(&str, usize)], layout: Layout, width: Option<usize>) -> String {
    let listing = Listing::of(records)
        .column("full_name", |record| record.0)
        .csv_column("count", |record| record.1)
        .table_column("share", |record| Cell::share(record.1, 8))
        .when_empty("Nobody is named.");
    let mut out = Vec::new();
    listing.write(&mut out, layout, width).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_table_aligns_text_left_and_numbers_right() {
    let table = printed(&[("Zoë Marsh", 8), ("港湾局", 2)], Table, None);
    assert_eq!(table, "full name  share\n─────────  ─────\nZoë Marsh   100%\n港湾局       25%\n");
}

#[test]
fn a_table_fits_any_terminal_and_loses_no_word() {
    let name = "the Harbour Bridge Inspection and Repair Board";
    for width in 12..70 {
        let table = printed(&[(name, 2)], Table, Some(width));
        assert!(table.lines().all(|line| display_width(line) <= width), "at {width}:\n{table}");
        assert!(name.split(' ').all(|word| table.contains(word)), "at {width}:\n{table}");
    }
}

#[test]
fn formulas_stay_text_in_csv() {
    let csv = printed(&[("=1+1", 1), (" @cmd", 2), ("-3, +4", 3), ("a=b", 4)], Csv, None);
    assert_eq!(csv, "full_name,count\n'=1+1,1\n'@cmd,2\n\"'-3, +4\",3\na=b,4\n");
}

#[test]
fn no_format_prints_a_control_character() {
    let records = [("a\u{1b}[2J\u{9b}b\u{7f}\r\u{202e}c", 1)];
    for layout in [Table, Csv, Json] {
        let text = printed(&records, layout, None).replace('\n', "");
        assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{7f}', '\r', '\u{202e}']), "{text:?}");
    }
    let read_back: Vec<(String, usize)> = serde_json::from_str(&printed(&records, Json, None)).unwrap();
    assert_eq!(read_back[0].0, records[0].0);
}

#[test]
fn an_empty_listing_is_still_valid() {
    let all = [Table, Csv, Json].map(|layout| printed(&[], layout, None));
    assert_eq!(all, ["Nobody is named.\n", "full_name,count\n", "[]\n"]);
}
