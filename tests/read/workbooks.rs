use crate::*;

const SCHEMA: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn relation(kind: &str, target: &str) -> String {
    format!(r#"<Relationships><Relationship Id="r1" Type="{SCHEMA}/{kind}" Target="{target}"/></Relationships>"#)
}

/// The fewest records of MS-XLSB that make a sheet of text cells.
fn xlsb(rows: &[&[&str]]) -> Vec<u8> {
    fn record(kind: u16, content: &[u8]) -> Vec<u8> {
        let seven_bits = |number: usize| {
            if number < 128 { vec![number as u8] } else { vec![number as u8 | 128, (number >> 7) as u8] }
        };
        [&seven_bits(kind.into()), &seven_bits(content.len()), content].concat()
    }
    let number = |number: usize| (number as u32).to_le_bytes().to_vec();
    let string = |text: &str| {
        [number(text.encode_utf16().count()), text.encode_utf16().flat_map(u16::to_le_bytes).collect()].concat()
    };
    let (sheet_entry, end_of_sheets, end_of_book) = (0x9c, 0x90, 0x84);
    let (dimensions, start_of_cells, row_head, text_cell, end_of_cells) = (0x94, 0x91, 0, 6, 0x92);
    let entry = [number(0), number(1), string("r1"), string("All")].concat();
    let book = [record(sheet_entry, &entry), record(end_of_sheets, &[]), record(end_of_book, &[])].concat();
    let extent = [0, rows.len() - 1, 0, rows[0].len() - 1].map(number).concat();
    let mut sheet = [record(dimensions, &extent), record(start_of_cells, &[])].concat();
    for (row, cells) in rows.iter().enumerate() {
        sheet.extend(record(row_head, &number(row)));
        for (column, text) in cells.iter().enumerate() {
            sheet.extend(record(text_cell, &[number(column), number(0), string(text)].concat()));
        }
    }
    sheet.extend(record(end_of_cells, &[]));
    zip(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.bin").as_bytes()),
        ("xl/workbook.bin", &book),
        ("xl/_rels/workbook.bin.rels", relation("worksheet", "worksheets/sheet1.bin").as_bytes()),
        ("xl/worksheets/sheet1.bin", &sheet),
    ])
}

/// LibreOffice saved these two rows as `table.xls` and `table.ods`.
#[test]
fn xls_xlsb_and_ods() {
    let text = "“The bridge is safe,” said Zoë Quill.";
    let binary = xlsb(&[
        &["Headline", "Publication", "Date", "Byline", "Body"],
        &["Bridge fails inspection", "Daily Ledger", "2024-03-14", "Ana Ruiz", text],
    ]);
    for file in
        [&binary[..], include_bytes!("../fixtures/read/table.xls"), include_bytes!("../fixtures/read/table.ods")]
    {
        let article = read(file).one();
        assert_eq!((&*heading(&article), &*article.text), (HEADING, text));
    }
}

#[test]
fn a_linked_cell_gives_its_target_and_never_its_label() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_column(0, 0, ["Text", "One.", "Two.", "Three."]).unwrap().write(0, 1, "URL").unwrap();
    sheet.write_url_with_text(1, 1, "https://ledger.example/a", "Link").unwrap();
    let formula = rust_xlsxwriter::Formula::new(r#"=HYPERLINK("https://ledger.example/b","Link")"#);
    sheet.write_formula(2, 1, formula.set_result("Link")).unwrap().write(3, 1, "Link").unwrap();
    let articles = read(workbook.save_to_buffer().unwrap()).all();
    let urls: Vec<_> = articles.iter().map(|article| article.url.as_deref()).collect();
    assert_eq!(urls, [Some("https://ledger.example/a"), Some("https://ledger.example/b"), None]);
    assert!(articles[2].warnings[0].contains("row 4: the URL \"Link\" is no address"), "{articles:?}");
}

#[test]
fn a_workbook_with_a_title_row_and_a_stray_cell() {
    let cell = |at: &str, text: &str| format!(r#"<c r="{at}" t="inlineStr"><is><t>{text}</t></is></c>"#);
    let sheet = format!(
        r#"<worksheet><sheetData><row r="1">{}</row><row r="3">{}{}</row><row r="4"><c r="A4"><v>45365</v></c>{}</row>
        <row r="1000000">{}</row></sheetData></worksheet>"#,
        cell("A1", "Clippings"),
        cell("A3", "Date"),
        cell("B3", "Body"),
        cell("B4", FIRST),
        cell("XFD1000000", "x"),
    );
    let workbook = format!(
        r#"<workbook xmlns:r="{SCHEMA}"><sheets><sheet name="All" sheetId="1" r:id="r1"/></sheets></workbook>"#
    );
    let article = read(zip(&[
        ("_rels/.rels", relation("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/workbook.xml", workbook.as_bytes()),
        ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml").as_bytes()),
        ("xl/worksheets/sheet1.xml", sheet.as_bytes()),
    ]))
    .one();
    assert_eq!((&*article.text, article.date.as_deref()), (FIRST, Some("2024-03-14")));
}
