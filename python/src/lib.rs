//! `firsthand._native`, on which the Python package is built. `_native.pyi` gives its types.
//!
//! Records cross as the JSON that the command prints, and tables as the columns that it exports, so neither is
//! described a second time here.

mod brief;
mod case;
mod convert;
mod extraction;
mod reading;
mod work;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::brief::Brief;
    #[pymodule_export]
    use crate::case::Case;
    #[pymodule_export]
    use crate::extraction::Extraction;
    #[pymodule_export]
    use crate::reading::{Options, Reader};

    /// Runs the `firsthand` command, and returns its exit status.
    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let status = py.detach(|| firsthand::run_command(arguments));
        // Only a Rust `main` flushes at exit. If this fails, nobody is reading.
        _ = io::stdout().flush();
        status
    }
}
