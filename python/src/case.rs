//! A case file.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use firsthand::{Added, CaseError, CaseErrorKind, Correction, Query};
use pyo3::exceptions::{PyFileNotFoundError, PyOSError, PyTimeoutError};
use pyo3::prelude::*;

use crate::brief::Brief;
use crate::convert::{invalid, json};
use crate::reading::{Input, Options};
use crate::work;

/// An investigation kept in one file.
#[pyclass(frozen, module = "firsthand._native")]
pub(crate) struct Case(firsthand::Case);

/// The parts of a [`Query`], as a dict.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Search {
    words: String,
    speaker: Option<String>,
    act: Option<String>,
    naming: Option<String>,
    outlet: Option<String>,
    since: Option<String>,
    until: Option<String>,
    limit: usize,
}

#[pymethods]
impl Case {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, create: bool) -> PyResult<Self> {
        let open = move || if create { firsthand::Case::open_or_create(path) } else { firsthand::Case::open(path) };
        work::run(py, Some(1), |_| open())?.map(Case).map_err(exception)
    }

    /// Returns how many articles were new and how many held already, what was not read, and the warnings.
    fn add(
        &self,
        py: Python<'_>,
        inputs: Vec<Input>,
        options: &Options,
    ) -> PyResult<(usize, usize, Vec<String>, Vec<String>)> {
        let (mut paths, mut files, options) = (Vec::new(), Vec::new(), options.0.clone());
        for input in inputs {
            match input {
                Input::Path(path) => paths.push(path),
                Input::Content(name, bytes) => files.push((name, bytes.to_vec())),
            }
        }
        let parts = self.work(py, move |case, stop| {
            // Progress is told between transactions, so ending there loses nothing that was saved.
            let progress = |_: &Added| work::end_if_stopped(stop);
            let of_paths = (!paths.is_empty()).then(|| case.add(paths, &options, progress)).transpose()?;
            let of_files = (!files.is_empty()).then(|| case.add_bytes(files, &options, progress)).transpose()?;
            Ok(of_paths.into_iter().chain(of_files).collect::<Vec<_>>())
        })?;
        Ok((
            parts.iter().map(|added| added.new).sum(),
            parts.iter().map(|added| added.held).sum(),
            parts.iter().flat_map(|added| &added.unread).map(ToString::to_string).collect(),
            parts.into_iter().flat_map(|added| added.warnings).collect(),
        ))
    }

    fn brief(&self, py: Python<'_>, claims: bool) -> PyResult<Brief> {
        self.work(py, move |case, _| if claims { case.brief() } else { case.traced() }).map(|it| Brief(Arc::new(it)))
    }

    fn keep(&self, py: Python<'_>, text: String, author: String) -> PyResult<u32> {
        self.work(py, move |case, _| case.correct(Correction::KeepClaim { text }, &author)).map(|record| record.id)
    }

    fn articles(&self, py: Python<'_>) -> PyResult<String> {
        self.work(py, |case, _| case.articles().map(|articles| json(&articles)))?
    }

    fn search(&self, py: Python<'_>, search: Search) -> PyResult<String> {
        let mut query = Query::new(search.words);
        query.act = serde_json::from_value(search.act.into()).map_err(invalid)?;
        query.naming = serde_json::from_value(search.naming.into()).map_err(invalid)?;
        (query.speaker, query.outlet) = (search.speaker, search.outlet);
        (query.since, query.until, query.limit) = (search.since, search.until, search.limit);
        json(&self.work(py, move |case, _| case.search(&query))?)
    }
}

impl Case {
    fn work<T: Send + 'static>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&firsthand::Case, &AtomicBool) -> Result<T, CaseError> + Send + 'static,
    ) -> PyResult<T> {
        let case = self.0.clone();
        work::run(py, None, move |stop| work(&case, stop))?.map_err(exception)
    }
}

fn exception(error: CaseError) -> PyErr {
    let message = error.to_string();
    match error.kind() {
        CaseErrorKind::NotFound => PyFileNotFoundError::new_err(message),
        CaseErrorKind::Busy => PyTimeoutError::new_err(message),
        CaseErrorKind::Storage => PyOSError::new_err(message),
        _ => invalid(message),
    }
}
