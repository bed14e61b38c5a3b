//! Articles, read and analysed one by one.

use std::sync::atomic::AtomicBool;

use firsthand::{Annotated, Export, ReadOptions};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use crate::convert::{self, Columns, invalid, json};
use crate::reading::{Input, Options};
use crate::work;

/// Analysed articles, and what went wrong in reading them.
#[pyclass(frozen, module = "firsthand._native")]
#[derive(Default)]
pub(crate) struct Extraction {
    pub(crate) articles: Vec<Annotated>,
    #[pyo3(get)]
    unread: Vec<String>,
    #[pyo3(get)]
    warnings: Vec<String>,
}

#[pymethods]
impl Extraction {
    /// If `strict`, it ends at the first input that cannot be read.
    #[new]
    fn new(
        py: Python<'_>,
        inputs: Vec<Input>,
        options: &Options,
        strict: bool,
        threads: Option<usize>,
    ) -> PyResult<Self> {
        let options = options.0.clone();
        work::run(py, threads, move |stop| extract(inputs, &options, strict, stop))
    }

    /// Of articles that were analysed elsewhere, each given as the id that it is to have and its line of JSON.
    #[staticmethod]
    fn from_lines(py: Python<'_>, lines: Vec<(String, String)>) -> PyResult<Self> {
        let parse = |(id, line): (String, String)| {
            let mut annotated: Annotated = serde_json::from_str(&line).map_err(invalid)?;
            annotated.article.id = id;
            Ok(annotated)
        };
        let articles = py.detach(|| lines.into_iter().map(parse).collect::<PyResult<_>>())?;
        Ok(Extraction { articles, ..Extraction::default() })
    }

    fn __len__(&self) -> usize {
        self.articles.len()
    }

    fn line(&self, index: usize) -> PyResult<String> {
        json(self.article(index)?)
    }

    fn key_terms(&self, index: usize) -> PyResult<Vec<(String, f32)>> {
        Ok(firsthand::key_terms(&self.article(index)?.article))
    }

    fn statements(&self, py: Python<'_>) -> PyResult<Columns> {
        convert::columns(py, py.detach(|| Export::statement_columns(self.articles.iter().cloned())))
    }
}

impl Extraction {
    fn article(&self, index: usize) -> PyResult<&Annotated> {
        self.articles.get(index).ok_or_else(|| PyIndexError::new_err("no article has that index"))
    }
}

fn extract(inputs: Vec<Input>, options: &ReadOptions, strict: bool, stop: &AtomicBool) -> Extraction {
    let (mut unread, mut warnings) = (Vec::new(), Vec::new());
    let outcomes = inputs.into_iter().flat_map(|input| input.read(options)).inspect(|outcome| {
        work::end_if_stopped(stop);
        match outcome {
            Ok(article) => warnings.extend_from_slice(&article.warnings),
            Err(error) => unread.push(error.to_string()),
        }
    });
    let articles = firsthand::annotate_all(outcomes.take_while(|outcome| !strict || outcome.is_ok()).flatten());
    Extraction { articles: articles.collect(), unread, warnings }
}
