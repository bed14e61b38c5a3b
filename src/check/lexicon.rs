//! The lists in `lexicon/drafts.txt` that several of the checks read.

use crate::text::Patterns;

pub(super) const DRAFTS: &str = include_str!("../../lexicon/drafts.txt");
pub(super) static NEGATIONS: Patterns = Patterns::new(DRAFTS, "negations");
pub(super) static DENIALS: Patterns = Patterns::new(DRAFTS, "denials");
