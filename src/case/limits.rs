//! The format that this release writes, and how long it waits for another writer.

use std::time::Duration;

pub(super) const FORMAT: i32 = 3;
/// How long to wait for another program's lock.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);
