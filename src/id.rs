//! Ids and names that are the same in every run and on every machine.

use serde::Serialize;
use sha2::{Digest, Sha256};

/// `prefix`, then 48 bits of the parts' SHA-256 in hexadecimal.
pub(crate) fn content_id<'a>(prefix: &str, parts: impl IntoIterator<Item = &'a str>) -> String {
    format!("{prefix}{}", &digest(parts)[..12])
}

/// The parts' whole SHA-256 in hexadecimal, for where a collision would lose something.
pub(crate) fn digest<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    hexadecimal(&hasher.finalize())
}

pub(crate) fn hexadecimal(bytes: &[u8]) -> String {
    bytes
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 15])
        .filter_map(|digit| char::from_digit(digit.into(), 16))
        .collect()
}

/// The name that an enum's variant has in JSON, and so in every other output.
pub(crate) fn json_name(variant: impl Serialize) -> String {
    serde_json::json!(variant).as_str().unwrap_or_default().to_owned()
}
