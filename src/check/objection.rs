//! Something that code can hold against a sentence.

use super::evidence::Evidence;
use super::finding::{Difference, Finding, Verdict};
use super::sources::Place;
use crate::findings::Passage;
use crate::text::{Span, one_line};

pub(super) struct Objection {
    /// `Unclear` where the evidence only lacks something.
    pub(super) verdict: Verdict,
    pub(super) reason: String,
    /// Where the evidence differs, if it does so in one place.
    pub(super) source: Option<Passage>,
    pub(super) differences: Vec<Difference>,
}

impl Objection {
    /// The draft has some words where a sentence of the source has others.
    pub(super) fn altered(ours: Place, theirs: Place) -> Self {
        let [a, b] = [ours, theirs].map(|place| one_line(place.text()));
        Objection::differs(Verdict::Altered, format!("The draft has “{a}” for “{b}”."), ours.span, theirs)
    }

    pub(super) fn differs(verdict: Verdict, reason: String, ours: Span, theirs: Place) -> Self {
        let differences = vec![Difference { draft: ours, source: theirs.span }];
        Objection { verdict, reason, source: Some(theirs.widened(0, 0).passage()), differences }
    }

    pub(super) fn lacks(ours: Place, evidence: &Evidence) -> Self {
        let reason = format!("The nearest passage does not have “{}”.", one_line(ours.text()));
        let start = evidence.best().span.start;
        let differences = vec![Difference { draft: ours.span, source: Span { start, end: start } }];
        Objection { verdict: Verdict::Unclear, reason, source: None, differences }
    }

    pub(super) fn doubt(reason: impl Into<String>) -> Self {
        Objection { verdict: Verdict::Unclear, reason: reason.into(), source: None, differences: Vec::new() }
    }

    /// Whether it rests on another article than the evidence: the one that has the words before they were changed.
    pub(super) fn is_elsewhere(&self, evidence: &Evidence) -> bool {
        self.source.as_ref().is_some_and(|source| source.article != evidence.prose.id())
    }

    pub(super) fn on(&self, span: Span, evidence: &Evidence) -> Finding {
        let source = self.source.clone().unwrap_or_else(|| evidence.passage());
        Finding {
            differences: self.differences.clone(),
            ..Finding::new(span, self.verdict, &self.reason, Some(source))
        }
    }
}
