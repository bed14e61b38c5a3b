//! The whole case as a file to send or to take elsewhere.

use askama::Template;

use crate::findings::Brief;
use crate::report::export::{Export, ExportFormat, ExportTable, Selection};
use crate::report::html::{Html, html_report, html_report_with_notes};
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit, attachment};

#[derive(Template)]
#[template(path = "room/export.html")]
struct ExportPage;

pub(in crate::serve) fn choices(visit: &Visit) -> Answer {
    match visit.fields.text("format") {
        None => visit.show("export", "Export", &ExportPage),
        Some("html") => {
            let report = if wants_notes(visit) { html_report_with_notes } else { html_report };
            attachment("report.html", report((*visit.edition.catalogue).clone()).into())
        }
        Some(_) => {
            let table =
                visit.fields.text("table").map(|name| ExportTable::named(name).ok_or(Refusal::not_found("table")));
            save(visit, &visit.edition.catalogue, table.transpose()?, Selection::All)
        }
    }
}

/// Some of the case, in the format that the address asks for.
pub(in crate::serve) fn save(visit: &Visit, brief: &Brief, table: Option<ExportTable>, selection: Selection) -> Answer {
    let format = ExportFormat::named(visit.fields.raw("format")).ok_or_else(|| Refusal::not_found("format"))?;
    let is_memo = visit.fields.text("memo").is_some();
    let table = table.filter(|_| !is_memo);
    let export = table.into_iter().fold(Export::of(brief).only(selection), Export::table);
    let export = if wants_notes(visit) { export.with_notes() } else { export };
    let conclusion = visit.fields.text("conclusion");
    let export = conclusion.into_iter().fold(export, |export, text| export.with_conclusion(&visit.room.author, text));
    let mut content = Vec::new();
    export.write(format, &mut content)?;
    attachment(
        &format!("{}.{}", table.map_or(if is_memo { "memo" } else { "case" }, ExportTable::name), format.extension()),
        content,
    )
}

fn wants_notes(visit: &Visit) -> bool {
    visit.fields.text("notes").is_some()
}

impl Visit {
    /// Shows a page that offers to save what it lists, or saves that if the address names a format.
    pub(in crate::serve) fn show_or_save(&self, tab: &str, title: &str, body: &impl Template, rows: Rows) -> Answer {
        match self.is_saving() {
            true => save(self, &self.edition.catalogue, Some(rows.0), rows.1()),
            false => Ok(self.framed(tab, title, Html::of(body), true)),
        }
    }
}

/// The table that a page lists, and which of its rows, on all of the list's pages.
pub(super) type Rows<'a> = (ExportTable, &'a dyn Fn() -> Selection);
