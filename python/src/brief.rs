//! A traced pile.

use std::sync::Arc;

use firsthand::{BriefOptions, Export, ExportTable};
use pyo3::prelude::*;

use crate::convert::{self, Columns, choose, json};
use crate::extraction::Extraction;
use crate::work;

/// Who says what in a pile of articles, and on whose word.
#[pyclass(frozen, module = "firsthand._native")]
pub(crate) struct Brief(pub(crate) Arc<firsthand::Brief>);

#[pymethods]
impl Brief {
    #[new]
    fn new(
        py: Python<'_>,
        extraction: &Extraction,
        from_mixed_pile: bool,
        claims: bool,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let articles = py.detach(|| extraction.articles.clone());
        let brief = work::run(py, threads, move |stop| {
            let mut options = BriefOptions::default();
            (options.from_mixed_pile, options.without_claims, options.stop) = (from_mixed_pile, !claims, Some(stop));
            firsthand::brief_with(articles, &options)
        })?;
        // It is stopped only when nobody waits for it any more.
        Ok(Brief(Arc::new(brief.unwrap_or_default())))
    }

    #[staticmethod]
    fn from_json(py: Python<'_>, json: &str) -> PyResult<Self> {
        py.detach(|| serde_json::from_str(json).map(|brief| Brief(Arc::new(brief))).map_err(convert::invalid))
    }

    fn json(&self, py: Python<'_>) -> PyResult<String> {
        py.detach(|| json(&*self.0))
    }

    fn table(&self, py: Python<'_>, name: &str) -> PyResult<Columns> {
        let table = choose("table", name, ExportTable::ALL, ExportTable::name)?;
        convert::columns(py, self.work(py, move |brief| Export::of(brief).table(table).columns())?)
    }

    fn claims_about(&self, py: Python<'_>, words: String) -> PyResult<String> {
        let brief = Arc::clone(&self.0);
        work::run(py, None, move |_| json(&brief.claims_about(&words)))?
    }

    fn without_notes(&self, py: Python<'_>) -> Self {
        if self.0.notes.is_empty() {
            return Brief(Arc::clone(&self.0));
        }
        let mut brief = py.detach(|| (*self.0).clone());
        brief.remove_notes();
        Brief(Arc::new(brief))
    }

    fn html(&self, py: Python<'_>) -> PyResult<String> {
        self.work(py, |brief| firsthand::html_report_with_notes(brief.clone()))
    }
}

impl Brief {
    fn work<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&firsthand::Brief) -> T + Send + 'static,
    ) -> PyResult<T> {
        let brief = Arc::clone(&self.0);
        work::run(py, Some(1), move |_| work(&brief))
    }
}
