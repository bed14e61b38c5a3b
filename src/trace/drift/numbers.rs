//! A figure that differs between two accounts of the same thing.

use super::{Change, DriftKind, is_the_change};
use crate::text::{Quantity, quantities};
use crate::trace::prose::Prose;
use crate::trace::story::Findings;

pub(super) fn find(findings: &Findings) -> Vec<Change> {
    let figures: Vec<Vec<Quantity>> = findings
        .articles
        .iter()
        .map(|prose| quantities(&prose.annotated.article.text, 0..prose.annotated.article.text.len()))
        .collect();
    let in_sentence = |(article, sentence): (usize, usize)| {
        let prose = &findings.articles[article];
        let bytes = prose.annotated.article.text.byte_range(prose.sentences[sentence].span);
        let rest = &figures[article][figures[article].partition_point(|figure| figure.bytes.start < bytes.start)..];
        &rest[..rest.partition_point(|figure| figure.bytes.start < bytes.end)]
    };
    let gives = |article: usize, figure: &Quantity| {
        figures[article].iter().any(|own| own.agrees_with(figure) && own.counts_the_same(figure))
            || (figure.is_age() && has_bare(&findings.articles[article], figure))
    };
    let place = |article: usize, figure: &Quantity| {
        (article, findings.articles[article].annotated.article.text.span(figure.phrase.clone()))
    };

    let mut changes = Vec::new();
    for accounts in findings.lineage.matches.chunk_by(|a, b| a.this == b.this) {
        let article = accounts[0].this.0;
        let support = |figure: &Quantity| {
            let texts = accounts.iter().map(|found| found.other.0).chain([article]);
            findings.lineage.count_texts(texts.filter(|&other| gives(other, figure)))
        };
        let is_inherited =
            |figure: &&Quantity| findings.lineage.sources_of(article).any(|source| gives(source, figure));
        for ours in in_sentence(accounts[0].this).iter().filter(|figure| !is_inherited(figure)) {
            let others =
                accounts.iter().flat_map(|found| in_sentence(found.other).iter().map(move |theirs| (found, theirs)));
            // An article that has both figures is telling two things apart, or a toll that rose.
            let conflicts = others.filter(|(found, theirs)| {
                ours.counts_the_same(theirs) && !gives(article, theirs) && !gives(found.other.0, ours)
            });
            let changed = conflicts.filter(|(found, theirs)| {
                is_the_change(findings, article, found.other.0, [support(ours), support(theirs)])
            });
            changes.extend(changed.map(|(found, theirs)| Change {
                kind: DriftKind::Number,
                now: place(article, ours),
                was: place(found.other.0, theirs),
            }));
        }
    }
    changes
}

/// An age often stands without its unit: "Ruiz, 32," or "when she was 14".
fn has_bare(prose: &Prose, figure: &Quantity) -> bool {
    prose.words.iter().filter_map(|word| prose.slice(word.span).parse().ok()).any(|value| figure.range.contains(&value))
}
