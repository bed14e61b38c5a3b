//! Runs long work so that other Python threads go on and Ctrl-C is answered.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

const BETWEEN_SIGNALS: Duration = Duration::from_millis(50);
/// As much as the command has on its main thread.
const STACK_BYTES: usize = 8 << 20;

/// Waits for `work` without the GIL. If a signal handler raises, so does this, and the flag asks `work` to give up.
///
/// Each call has a pool of its own, since a global one would be left without threads in a forked child.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    threads: Option<usize>,
    work: impl FnOnce(&AtomicBool) -> T + Send + 'static,
) -> PyResult<T> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_BYTES).build();
    let pool = pool.map_err(|error| PyRuntimeError::new_err(format!("could not start threads: {error}")))?;
    let stop = Arc::new(AtomicBool::new(false));
    let (sender, mut outcomes) = mpsc::channel();
    let stop_for_work = Arc::clone(&stop);
    pool.spawn(move || _ = sender.send(panic::catch_unwind(AssertUnwindSafe(|| work(&stop_for_work)))));
    loop {
        let outcomes = &mut outcomes;
        if let Ok(outcome) = py.detach(move || outcomes.recv_timeout(BETWEEN_SIGNALS)) {
            return outcome.map_err(|_| PyRuntimeError::new_err("a fault in Firsthand; standard error says where"));
        }
        py.check_signals().inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
    }
}

/// Ends the work here, without a message, if [`run`] has stopped waiting for it.
pub(crate) fn end_if_stopped(stop: &AtomicBool) {
    if stop.load(Ordering::Relaxed) {
        panic::resume_unwind(Box::new(()));
    }
}
