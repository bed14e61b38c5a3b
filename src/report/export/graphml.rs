//! The lineage as GraphML. Nodes have the columns of the table of articles, and edges those of the table of links.
//!
//! NetworkX reads no graph that mixes directed and undirected edges, so all are directed and `direction_known` tells.

use std::io::{self, Write};

use quick_xml::escape::escape;
use rustc_hash::FxHashMap;

use super::format::ExportTable;
use super::sheet::{ColumnValues, Sheet};
use super::tables;
use super::view::View;
use crate::id::json_name;
use crate::text::printable;

type Attributes<'a> = Vec<(&'a str, String)>;

pub(super) fn write<'a>(view: &'a View<'a>, out: &mut impl Write) -> io::Result<()> {
    let [nodes, edges] = [ExportTable::Articles, ExportTable::Links].map(|table| tables::sheet(view, table));
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"#)?;
    write_keys(out, "node", &[("label", "string"), ("missing", "boolean")], &nodes)?;
    write_keys(out, "edge", &[("label", "string")], &edges)?;
    writeln!(out, r#"  <graph id="lineage" edgedefault="directed">"#)?;

    // An article's own id may hold characters that a node's may not.
    let mut numbers: FxHashMap<&str, usize> = FxHashMap::default();
    for (row, article) in view.articles().into_iter().map(|traced| &traced.article).enumerate() {
        numbers.insert(&article.id, row);
        let label = article.outlet.as_ref().or(article.title.as_ref()).unwrap_or(&article.id);
        let own = vec![("label", label.clone()), ("missing", false.to_string())];
        write_element(out, "node", &format!(r#"id="n{row}""#), [own, attributes(&nodes, row)].concat())?;
    }
    for (row, link) in view.links().into_iter().enumerate() {
        let (from, to) = (numbers[link.from.as_str()], numbers[link.to.as_str()]);
        let all = [vec![("label", json_name(link.kind))], attributes(&edges, row)].concat();
        write_element(out, "edge", &format!(r#"id="e{row}" source="n{from}" target="n{to}""#), all)?;
    }
    write_missing(view, &numbers, out)?;
    writeln!(out, "  </graph>\n</graphml>")
}

/// Reports that are credited and are not in the pile.
fn write_missing(view: &View, numbers: &FxHashMap<&str, usize>, out: &mut impl Write) -> io::Result<()> {
    for (number, report) in view.missing().into_iter().enumerate() {
        let mut known = vec![
            ("label", format!("{} (missing)", report.outlet)),
            ("missing", true.to_string()),
            ("outlet", report.outlet.clone()),
            ("story_id", report.story.clone()),
        ];
        known.extend(report.url.clone().map(|url| ("url", url)));
        write_element(out, "node", &format!(r#"id="m{number}""#), known)?;
        for (index, credit) in report.credited_by.iter().enumerate() {
            let Some(from) = numbers.get(credit.article.as_str()) else { continue };
            let known = vec![
                ("label", "cites".to_owned()),
                ("kind", "cites".to_owned()),
                ("from", credit.article.clone()),
                ("direction_known", true.to_string()),
                ("from_passage", view.brief.quote(credit).to_owned()),
            ];
            write_element(
                out,
                "edge",
                &format!(r#"id="m{number}e{index}" source="n{from}" target="m{number}""#),
                known,
            )?;
        }
    }
    Ok(())
}

fn write_keys(out: &mut impl Write, element: &str, own: &[(&str, &str)], sheet: &Sheet) -> io::Result<()> {
    let of_sheet = sheet.columns.iter().map(|column| match column.values {
        ColumnValues::Text(_) => (&*column.name, "string"),
        ColumnValues::Count(_) => (&*column.name, "long"),
        ColumnValues::Flag(_) => (&*column.name, "boolean"),
    });
    for (name, kind) in own.iter().copied().chain(of_sheet) {
        writeln!(out, r#"  <key id="{}" for="{element}" attr.name="{name}" attr.type="{kind}"/>"#, key(element, name))?;
    }
    Ok(())
}

/// Gephi knows the labels by the keys `label` and `edgelabel`.
fn key(element: &str, name: &str) -> String {
    if element == "edge" { format!("edge{name}") } else { name.to_owned() }
}

fn attributes(sheet: &Sheet, row: usize) -> Attributes<'_> {
    sheet.columns.iter().filter_map(|column| Some((&*column.name, column.values.spelled(row)?))).collect()
}

fn write_element(out: &mut impl Write, element: &str, identity: &str, attributes: Attributes) -> io::Result<()> {
    writeln!(out, "    <{element} {identity}>")?;
    for (name, value) in attributes {
        // XML has no way to write these two, nor most control characters.
        let text = printable(&value.replace(['\u{fffe}', '\u{ffff}'], " "));
        writeln!(out, r#"      <data key="{}">{}</data>"#, key(element, name), escape(text))?;
    }
    writeln!(out, "    </{element}>")
}
