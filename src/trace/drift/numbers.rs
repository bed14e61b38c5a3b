//! A figure that differs between two accounts of the same thing.

use super::change::Change;
use super::direction::Direction;
use super::sameness::{clause_with, follows};
use crate::findings::DriftKind;
use crate::text::{Quantity, quantities};
use crate::trace::lineage::{Lineage, Match};
use crate::trace::prose::Prose;

const CLOSE: f32 = 0.6;

pub(super) fn find(articles: &[Prose], lineage: &Lineage, direction: &Direction) -> Vec<Change> {
    let figures: Vec<Vec<Quantity>> = articles
        .iter()
        .map(|prose| quantities(&prose.annotated.article.text, 0..prose.annotated.article.text.len()))
        .collect();
    let in_sentence = |(article, sentence): (usize, usize)| {
        let prose = &articles[article];
        let bytes = prose.annotated.article.text.byte_range(prose.sentences[sentence].span);
        let rest = &figures[article][figures[article].partition_point(|figure| figure.bytes.start < bytes.start)..];
        &rest[..rest.partition_point(|figure| figure.bytes.start < bytes.end)]
    };
    let gives = |article: usize, figure: &Quantity| {
        figures[article].iter().any(|own| own.agrees_with(figure) && own.counts_the_same(figure))
    };
    let share_a_figure = |found: &Match| {
        let agree = |a: &Quantity, b: &Quantity| a.agrees_with(b) && a.counts_the_same(b) && a.measure().is_some();
        in_sentence(found.this).iter().any(|ours| in_sentence(found.other).iter().any(|theirs| agree(ours, theirs)))
    };
    let place = |article: usize, figure: &Quantity| {
        (article, articles[article].annotated.article.text.span(figure.phrase.clone()))
    };

    let mut changes = Vec::new();
    for accounts in lineage.matches.chunk_by(|a, b| a.this == b.this) {
        let article = accounts[0].this.0;
        let support = |figure: &Quantity| {
            let texts = accounts.iter().map(|found| found.other.0).chain([article]);
            lineage.count_texts(texts.filter(|&other| gives(other, figure)))
        };
        let is_inherited = |figure: &&Quantity| lineage.sources_of(article).any(|source| gives(source, figure));
        for ours in in_sentence(accounts[0].this).iter().filter(|figure| !is_inherited(figure) && !figure.is_age()) {
            let others =
                accounts.iter().flat_map(|found| in_sentence(found.other).iter().map(move |theirs| (found, theirs)));
            // An article that has both figures is telling two things apart, or a toll that rose.
            let conflicts = others.filter(|(found, theirs)| {
                ours.counts_the_same(theirs) && !gives(article, theirs) && !gives(found.other.0, ours)
            });
            let changed = conflicts.filter(|(found, theirs)| {
                direction.is_the_change(article, found.other.0, [support(ours), support(theirs)])
                    && (lineage.derives(article, found.other.0) || is_retold(found, articles))
                    && (share_a_figure(found) || is_one_quantity([(found.this, ours), (found.other, theirs)], articles))
            });
            changes.extend(changed.map(|(found, theirs)| Change {
                kind: DriftKind::Number,
                now: place(article, ours),
                was: place(found.other.0, theirs),
                is_slight: false,
            }));
        }
    }
    changes
}

/// Reports that owe each other nothing may each be right for their hour, as a toll rises or a storm moves.
fn is_retold(found: &Match, articles: &[Prose]) -> bool {
    let [a, b] = [found.this, found.other].map(|(article, _)| articles[article].annotated.article.day());
    a.zip(b).is_none() || found.likeness >= CLOSE
}

/// Whether either sentence would bear out the other's clause, if only their figures agreed.
fn is_one_quantity(sides: [((usize, usize), &Quantity); 2], articles: &[Prose]) -> bool {
    let [a, b] = sides.map(|((article, sentence), figure)| {
        let prose = &articles[article];
        let bytes = prose.annotated.article.text.byte_range(prose.sentences[sentence].span);
        let start = figure.bytes.start - bytes.start;
        (&prose.annotated.article.text[bytes.clone()], start..figure.bytes.end.min(bytes.end) - bytes.start)
    });
    [(&a, &b), (&b, &a)].iter().any(|((this, figure), (other, theirs))| {
        follows(&clause_with(this, figure.clone(), &other[theirs.clone()]), other)
    })
}
