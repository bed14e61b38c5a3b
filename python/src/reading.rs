//! What to read and how, and reading without analysis.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use firsthand::{Articles, DateOrder, Encoding, Field, ReadOptions};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::convert::{choose, invalid, json};

/// A path or URL, or else a file's name and content.
#[derive(FromPyObject)]
pub(crate) enum Input {
    Content(String, PyBackedBytes),
    Path(PathBuf),
}

impl Input {
    pub(crate) fn read(self, options: &ReadOptions) -> Articles {
        match self {
            Input::Content(name, bytes) => firsthand::read_bytes([(name, bytes.to_vec())], options),
            Input::Path(path) => firsthand::read([path], options),
        }
    }
}

/// How to read inputs that do not explain themselves.
#[pyclass(frozen, module = "firsthand._native")]
pub(crate) struct Options(pub(crate) ReadOptions);

#[pymethods]
impl Options {
    #[new]
    fn new(columns: BTreeMap<String, String>, date_order: Option<&str>, encoding: Option<String>) -> PyResult<Self> {
        let mut options = ReadOptions::default();
        for (field, column) in columns {
            options.columns.insert(choose("field", &field, Field::ALL, Field::name)?, column);
        }
        let orders = [("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)];
        if let Some(wanted) = date_order {
            options.date_order = Some(choose("date order", wanted, &orders, |(name, _)| name)?.1);
        }
        if let Some(name) = encoding {
            let unknown = || invalid(format!("{name:?} is not a known encoding; try a name like windows-1252"));
            options.encoding = Some(Encoding::named(&name).ok_or_else(unknown)?);
        }
        Ok(Options(options))
    }
}

/// An article as JSON, or else why there is none, and the warnings that came with it.
type Reading = (Option<String>, Option<String>, Vec<String>);

/// The articles of an input, one at a time, for another process to analyse.
#[pyclass(frozen, module = "firsthand._native")]
pub(crate) struct Reader(Mutex<Articles>);

#[pymethods]
impl Reader {
    #[new]
    fn new(input: Input, options: &Options) -> Self {
        Reader(Mutex::new(input.read(&options.0)))
    }

    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Reading>> {
        Ok(match py.detach(|| self.0.lock().unwrap_or_else(PoisonError::into_inner).next()) {
            Some(Ok(article)) => Some((Some(json(&article)?), None, article.warnings)),
            Some(Err(error)) => Some((None, Some(error.to_string()), Vec::new())),
            None => None,
        })
    }
}
