//! A sentence that states flatly what the other accounts of it mark as a maybe.

use super::{Change, DriftKind, is_the_change};
use crate::annotate::HEDGES;
use crate::trace::claims::Claims;
use crate::trace::lineage::Match;
use crate::trace::story::Findings;

const LEAST_LIKENESS: f32 = 0.35;

pub(super) fn find(findings: &Findings, _claims: &Claims) -> Vec<Change> {
    let place = |(article, sentence): (usize, usize)| (article, findings.articles[article].sentences[sentence].span);
    let is_hedged = |at: (usize, usize)| HEDGES.is_match(findings.articles[at.0].slice(place(at).1));
    let is_quoted = |(article, sentence): (usize, usize)| {
        let prose = &findings.articles[article];
        prose.words[prose.sentences[sentence].words.clone()].iter().all(|word| word.is_quoted)
    };

    let mut changes = Vec::new();
    for accounts in findings.lineage.matches.chunk_by(|a, b| a.this == b.this) {
        let this = accounts[0].this;
        if is_hedged(this) || is_quoted(this) {
            continue;
        }
        let (hedged, flat): (Vec<&Match>, Vec<&Match>) =
            accounts.iter().filter(|found| found.likeness >= LEAST_LIKENESS).partition(|found| is_hedged(found.other));
        let texts = |matches: &[&Match]| findings.lineage.count_texts(matches.iter().map(|found| found.other.0));
        let support = [texts(&flat) + 1, texts(&hedged)];
        let source = hedged
            .iter()
            .filter(|found| is_the_change(findings, this.0, found.other.0, support))
            .max_by(|a, b| a.likeness.total_cmp(&b.likeness));
        changes.extend(source.map(|found| Change {
            kind: DriftKind::Hedge,
            now: place(this),
            was: place(found.other),
        }));
    }
    changes
}
