//! Names for what this build would work out, so that a result kept by a build that differs is never used.
//!
//! The package's version is not enough: it stays the same between two installs from git. `build.rs` makes these.

/// Changes whenever the same article may be annotated differently.
pub(crate) const ANNOTATING: &str = env!("FIRSTHAND_ANNOTATING");
/// Changes whenever the same articles and corrections may give another brief.
pub(crate) const TRACING: &str = env!("FIRSTHAND_TRACING");
