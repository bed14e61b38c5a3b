//! The bytes that an article was read from, for a case to keep as evidence.

use std::fmt;
use std::sync::Arc;

use sha2::{Digest, Sha256};

/// Exactly where an article came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Provenance {
    /// The file, and the place in it: "pile.csv, row 7".
    pub(crate) place: String,
    /// Shared by all the articles of one document.
    pub(crate) original: Option<Arc<Original>>,
}

/// A document, or one record of a file that is streamed.
#[derive(PartialEq, Eq)]
pub(crate) struct Original {
    pub(crate) bytes: Vec<u8>,
    /// In hexadecimal, as `sha256sum` prints it.
    pub(crate) sha256: String,
}

impl Original {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Original { sha256: crate::id::hexadecimal(&Sha256::digest(&bytes)), bytes }
    }
}

impl fmt::Debug for Original {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.sha256)
    }
}
