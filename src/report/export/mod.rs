//! A brief as files for other programs.
//!
//! A [`View`] is the part of a brief that is selected. The tabular formats and GraphML write the [`Sheet`]s that
//! [`tables`] makes of it, so a column has one name and meaning in all of them.

mod annotations;
mod csv;
mod follow_the_money;
mod format;
mod graphml;
mod markdown;
mod parquet;
mod selection;
mod sheet;
mod tables;
mod view;
mod xlsx;

use std::borrow::Cow;
use std::io::{self, Write};

pub use format::{ExportFormat, ExportTable};
pub use selection::Selection;
pub use sheet::{ColumnValues, ExportColumn};

use super::memo::{Conclusion, Memo};
use crate::findings::{Annotated, Brief, Claim, Note, TracedArticle};
use sheet::Sheet;
use view::View;

/// Writes a brief, or a part of it, for another program.
///
/// ```no_run
/// # let brief = firsthand::Brief::default();
/// use firsthand::{Export, ExportFormat, ExportTable};
///
/// let mut csv = Vec::new();
/// Export::of(&brief).table(ExportTable::Claims).write(ExportFormat::Csv, &mut csv)?;
/// # std::io::Result::Ok(())
/// ```
#[derive(Clone, Debug)]
pub struct Export<'a> {
    brief: &'a Brief,
    table: Option<ExportTable>,
    selection: Selection,
    with_notes: bool,
    conclusion: Option<Conclusion>,
}

impl<'a> Export<'a> {
    /// All of a brief. Duplicates and people's notes are left out.
    pub fn of(brief: &'a Brief) -> Self {
        Export { brief, table: None, selection: Selection::All, with_notes: false, conclusion: None }
    }

    /// Writes this table alone, in CSV, Parquet, XLSX or Markdown. Without it, CSV and Parquet hold the statements,
    /// XLSX holds every table, and Markdown is a report, or a memo if claims are selected.
    #[must_use]
    pub fn table(self, table: ExportTable) -> Self {
        Export { table: Some(table), ..self }
    }

    /// Writes only some rows. A claim's counts stay those of the whole brief.
    #[must_use]
    pub fn only(self, selection: Selection) -> Self {
        Export { selection, ..self }
    }

    /// Writes people's notes too. So does asking for their table.
    #[must_use]
    pub fn with_notes(self) -> Self {
        Export { with_notes: true, ..self }
    }

    /// Opens a memo with a person's own conclusion, under their name.
    #[must_use]
    pub fn with_conclusion(self, author: impl Into<String>, text: impl Into<String>) -> Self {
        Export { conclusion: Some(Conclusion { author: author.into(), text: text.into() }), ..self }
    }

    /// The table that CSV or Parquet would hold, in memory.
    pub fn columns(&self) -> Vec<ExportColumn> {
        self.sheet(&self.view(&self.confined())).columns
    }

    /// The table of statements for articles that were not traced, without the columns that need tracing or are a user's own.
    pub fn statement_columns(articles: impl IntoIterator<Item = Annotated>) -> Vec<ExportColumn> {
        let brief = Brief { articles: articles.into_iter().map(TracedArticle::untraced).collect(), ..Brief::default() };
        let mut columns = Export::of(&brief).columns();
        columns.retain(|column| !tables::TRACED.contains(&&*column.name) && !column.name.starts_with("own_"));
        columns
    }

    /// Writes the file's bytes, which are the same each time.
    pub fn write(&self, format: ExportFormat, out: &mut impl Write) -> io::Result<()> {
        let brief = self.confined();
        let view = self.view(&brief);
        let sheet = || self.sheet(&view);
        match format {
            ExportFormat::Csv => csv::write(&sheet(), out),
            ExportFormat::Parquet => parquet::write(&sheet(), out),
            ExportFormat::Xlsx => {
                let wanted = ExportTable::ALL.iter().filter(|&&table| self.table.is_none_or(|only| only == table));
                xlsx::write(wanted.map(|&table| (table.name(), tables::sheet(&view, table))), out)
            }
            ExportFormat::Markdown if self.table.is_some() => markdown::write_table(&sheet(), out),
            ExportFormat::Markdown if matches!(self.selection, Selection::Claims(_)) => self.memo().write_markdown(out),
            ExportFormat::Docx => self.memo().write_docx(out),
            ExportFormat::Html => self.memo().write_html(out),
            ExportFormat::Markdown => markdown::write_report(&view, out),
            ExportFormat::Graphml => graphml::write(&view, out),
            ExportFormat::WebAnnotation => annotations::write(&view, out),
            ExportFormat::FollowTheMoney => follow_the_money::write(&view, out),
        }
    }

    /// On the selected claims, or else on the main ones of the largest story.
    fn memo(&self) -> Memo {
        let claims: Vec<&Claim> = match &self.selection {
            Selection::Claims(ids) => self.brief.claims.iter().filter(|claim| ids.contains(&claim.id)).collect(),
            _ => self.brief.stories.iter().take(1).flat_map(|story| self.brief.main_claims(&story.id)).collect(),
        };
        let notes = View::new(self.brief, &self.selection, self.with_notes).notes();
        let is_on_it = |note: &&Note| claims.iter().any(|claim| note.claim.as_ref() == Some(&claim.id));
        Memo::of(self.brief, &claims, self.conclusion.as_ref(), &notes.into_iter().filter(is_on_it).collect::<Vec<_>>())
    }

    /// What is written for some claims holds their passages and no other words.
    fn confined(&self) -> Cow<'a, Brief> {
        match &self.selection {
            Selection::Claims(ids) => Cow::Owned(self.brief.confined_to(|claim| ids.contains(&claim.id))),
            _ => Cow::Borrowed(self.brief),
        }
    }

    fn view<'v>(&'v self, brief: &'v Brief) -> View<'v> {
        View::new(brief, &self.selection, self.with_notes || self.table == Some(ExportTable::Notes))
    }

    fn sheet<'v>(&self, view: &'v View<'v>) -> Sheet {
        tables::sheet(view, self.table.unwrap_or(ExportTable::Statements))
    }
}
