//! Results and arguments as they cross between the languages.

use firsthand::{ColumnValues, ExportColumn};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;

/// Each column's name, the name of its type, and its values.
pub(crate) type Columns = Vec<(String, &'static str, Py<PyAny>)>;

pub(crate) fn columns(py: Python<'_>, columns: Vec<ExportColumn>) -> PyResult<Columns> {
    let convert = |ExportColumn { name, values, .. }| match values {
        ColumnValues::Text(texts) => Ok((name, "text", texts.into_py_any(py)?)),
        ColumnValues::Count(counts) => Ok((name, "count", counts.into_py_any(py)?)),
        ColumnValues::Flag(flags) => Ok((name, "flag", flags.into_py_any(py)?)),
        _ => Err(PyTypeError::new_err(format!("the column {name} has a type that this package does not know"))),
    };
    columns.into_iter().map(convert).collect()
}

pub(crate) fn json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(invalid)
}

pub(crate) fn invalid(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The one of `all` that has the name `wanted`, or an error that lists their names.
pub(crate) fn choose<T: Copy>(what: &str, wanted: &str, all: &[T], name: fn(T) -> &'static str) -> PyResult<T> {
    all.iter().copied().find(|&choice| name(choice) == wanted).ok_or_else(|| {
        let names: Vec<&str> = all.iter().copied().map(name).collect();
        invalid(format!("{wanted:?} is not a {what}; choose from {}", names.join(", ")))
    })
}
