//! The word lists that several of the steps read.

use crate::text::Patterns;

pub(crate) const SPEECH: &str = include_str!("../../lexicon/speech.txt");

pub(crate) static SPEAKING_CUES: Patterns = Patterns::new(SPEECH, "speaking cues");
pub(super) static ACTIVE_CUES: Patterns = Patterns::new(SPEECH, "active cues");

pub(super) const SOURCES: &str = include_str!("../../lexicon/sources.txt");
