//! Files that hold one text. Each format is reduced to paragraphs, which may turn out to be a database export.

pub(super) mod markdown;
pub(super) mod ocr;
pub(super) mod office;
pub(super) mod opening;
pub(super) mod pdf;
pub(super) mod plain;
pub(super) mod rtf;
mod split;
mod transcript;
