//! Where the accounts of one event differ on its date or on a number.

use rustc_hash::FxHashSet;

use super::accounts::Dated;
use super::cluster::overlap;
use crate::findings::{Disagreement, Disputed};
use crate::text::{Quantity, Span, quantities};
use crate::trace::prose::Prose;

/// An event's accounts are searched for this many distinct figures.
const MOST_FIGURES: usize = 32;

/// Each other date and figure once, against the first account that gives one.
pub(super) fn find(articles: &[Prose], accounts: &[&Dated]) -> Vec<Disagreement> {
    let mut found = dates(articles, accounts);
    found.extend(numbers(articles, accounts));
    found
}

fn dates(articles: &[Prose], accounts: &[&Dated]) -> Vec<Disagreement> {
    let first = accounts[0];
    let mut known = FxHashSet::default();
    let differs = |other: &&&Dated| {
        let is_rough = first.time.approximate || other.time.approximate;
        let days = first.days.as_ref().zip(other.days.as_ref());
        !is_rough && days.is_some_and(|(first, other)| !overlap(first, other) && known.insert(other.clone()))
    };
    let disagreement = |other: &&Dated| Disagreement {
        about: Disputed::Date,
        values: [first, *other].map(|account| account.time.in_words().unwrap_or_default()),
        passages: [first, *other].map(|account| articles[account.article].passage(account.time.span)),
    };
    accounts.iter().filter(differs).map(disagreement).collect()
}

/// A figure, and the others that its account gives.
struct Figure<'a> {
    prose: &'a Prose<'a>,
    quantity: &'a Quantity,
    beside: &'a [Quantity],
}

fn numbers(articles: &[Prose], accounts: &[&Dated]) -> Vec<Disagreement> {
    let all: Vec<Vec<Quantity>> = accounts.iter().map(|account| figures(&articles[account.article], account)).collect();
    let mut known: Vec<Figure> = Vec::new();
    let mut found = Vec::new();
    for (account, beside) in accounts.iter().zip(&all) {
        for quantity in beside {
            let figure = Figure { prose: &articles[account.article], quantity, beside };
            if known.len() < MOST_FIGURES && !known.iter().any(|other| is_same(other.quantity, quantity)) {
                found.extend(known.iter().find(|other| other.conflicts_with(&figure)).map(|other| {
                    let places = [other, &figure].map(|figure| (figure.prose, figure.span()));
                    Disagreement {
                        about: Disputed::Number,
                        values: places.map(|(prose, span)| prose.slice(span).to_owned()),
                        passages: places.map(|(prose, span)| prose.passage(span)),
                    }
                }));
                known.push(figure);
            }
        }
    }
    found
}

/// The quantities of an account, but for those that are part of a date: "three days later".
fn figures(prose: &Prose, account: &Dated) -> Vec<Quantity> {
    let (text, times) = (&prose.annotated.article.text, &prose.annotated.times);
    let mut all = quantities(text, text.byte_range(account.span));
    all.retain(|quantity| {
        let span = text.span(quantity.bytes.clone());
        times
            .get(times.partition_point(|time| time.span.end <= span.start))
            .is_none_or(|time| !time.span.overlaps(span))
    });
    all
}

fn is_same(a: &Quantity, b: &Quantity) -> bool {
    a.counts_the_same(b) && a.agrees_with(b)
}

impl Figure<'_> {
    /// An account that gives both figures is telling two things apart, and one article's two accounts are too.
    fn conflicts_with(&self, other: &Figure) -> bool {
        let gives = |account: &Figure, figure: &Figure| account.beside.iter().any(|own| is_same(own, figure.quantity));
        self.quantity.counts_the_same(other.quantity)
            && self.prose.id() != other.prose.id()
            && !gives(self, other)
            && !gives(other, self)
    }

    /// The number with its currency sign or the words that say what it counts.
    fn span(&self) -> Span {
        self.prose.annotated.article.text.span(self.quantity.phrase.clone())
    }
}
