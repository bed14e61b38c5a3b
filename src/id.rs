//! Ids made from content, so that they are the same in every run and on every machine.

use sha2::{Digest, Sha256};

/// `prefix`, then 48 bits of the parts' SHA-256 in hexadecimal.
pub(crate) fn content_id<'a>(prefix: &str, parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hasher.finalize()[..6].iter().fold(prefix.to_owned(), |id, byte| format!("{id}{byte:02x}"))
}
