//! A checked draft: each sentence, and what the findings on it come to.

use super::finding::{Finding, Verdict};
use crate::text::{Span, counted};
use crate::trace::prose::Prose;

pub(crate) struct Review {
    pub(crate) findings: Vec<Finding>,
    /// Each with `None` if it needs no source.
    pub(crate) sentences: Vec<(Span, Option<Outcome>)>,
}

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Outcome {
    BorneOut,
    NotShown,
    Wrong,
}

impl Outcome {
    pub(crate) fn of(verdict: Verdict) -> Self {
        match verdict {
            Verdict::AsWritten | Verdict::Paraphrased => Outcome::BorneOut,
            Verdict::Unclear | Verdict::NotFound => Outcome::NotShown,
            _ => Outcome::Wrong,
        }
    }
}

impl Review {
    pub(super) fn new(draft: &Prose, findings: Vec<Finding>) -> Self {
        let worst =
            |span: Span| findings.iter().filter(|it| it.span.overlaps(span)).map(|it| Outcome::of(it.verdict)).max();
        Review { sentences: draft.sentences.iter().map(|it| (it.span, worst(it.span))).collect(), findings }
    }

    pub(crate) fn is_clear(&self) -> bool {
        !self.findings.iter().any(|finding| finding.verdict.needs_a_look())
    }

    pub(crate) fn summary(&self) -> String {
        let count = |outcome| self.sentences.iter().filter(|sentence| sentence.1 == outcome).count();
        let [borne_out, wrong, not_shown] = [Outcome::BorneOut, Outcome::Wrong, Outcome::NotShown].map(Some).map(count);
        let facts = counted(borne_out + wrong + not_shown, "sentence");
        let summary =
            format!("{facts} checked: {borne_out} borne out, {wrong} wrong, {not_shown} not shown by the sources.");
        match count(None) {
            0 => summary,
            1 => summary + " 1 more is a heading, question or opinion.",
            others => format!("{summary} {others} more are headings, questions or opinions."),
        }
    }
}
