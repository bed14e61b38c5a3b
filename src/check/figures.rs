//! A sentence's figures, with their units and currencies, against those of its evidence.

use super::evidence::Evidence;
use super::objection::Objection;
use super::sources::{Place, Sources};
use crate::findings::DriftKind;
use crate::text::{Quantity, Span, quantities};

struct Figure<'a> {
    /// Its number, with its currency or measure.
    place: Place<'a>,
    quantity: Quantity,
}

/// Figures inside quotation marks are left to the check of quotations.
pub(super) fn compare(sentence: Place, evidence: &Evidence, sources: &Sources) -> Vec<Objection> {
    let all_ours = figures(sentence);
    let in_evidence: Vec<Figure> = evidence.places().flat_map(figures).collect();
    let nearby = figures(evidence.best().widened(2, 2));
    let judge = |ours: &Figure| {
        // A figure that the draft has as well is about something else.
        let conflicts = |theirs: &&Figure| {
            ours.is_of_a_kind_with(theirs) && !all_ours.iter().any(|other| other.may_stand_for(theirs))
        };
        let close_by = nearby.iter().filter(|theirs| ours.is_of_a_kind_with(theirs));
        let Some(same) = in_evidence.iter().chain(close_by).find(|theirs| ours.may_stand_for(theirs)) else {
            let in_other_unit = in_evidence
                .iter()
                .find(|theirs| ours.quantity.agrees_with(&theirs.quantity) && ours.has_another_measure(theirs));
            let theirs = in_other_unit.or_else(|| in_evidence.iter().find(conflicts));
            let lacks = || (!has_words(evidence, ours.place)).then(|| Objection::lacks(ours.place, evidence));
            return theirs.map(|theirs| Objection::altered(ours.place, theirs.place)).or_else(lacks);
        };
        let (before, article) = sources.before_change(DriftKind::Number, same.place, |changed| {
            quantities(changed, 0..changed.len())
                .iter()
                .any(|it| it.agrees_with(&same.quantity) && it.counts_the_same(&same.quantity))
        })?;
        let objection = Objection::altered(ours.place, before);
        Some(Objection { reason: format!("{} {article}", objection.reason), ..objection })
    };
    let mut found: Vec<Objection> = all_ours.iter().filter(|ours| !ours.place.is_quoted()).filter_map(judge).collect();
    found.extend(
        bare_numbers(sentence, &all_ours)
            .filter(|&it| !has_words(evidence, it))
            .map(|it| Objection::lacks(it, evidence)),
    );
    found
}

impl Figure<'_> {
    /// A draft may round, and may not be more exact than its source.
    fn may_stand_for(&self, theirs: &Figure) -> bool {
        let (ours, range) = (&self.quantity.range, &theirs.quantity.range);
        let is_vague = !theirs.place.text().contains(char::is_numeric) && range.start() != range.end();
        let is_same = ours.contains(&range.start().midpoint(*range.end()))
            || (is_vague && self.quantity.agrees_with(&theirs.quantity));
        is_same && !self.has_another_measure(theirs)
    }

    fn has_another_measure(&self, theirs: &Figure) -> bool {
        self.quantity.measure().zip(theirs.quantity.measure()).is_some_and(|(ours, theirs)| ours != theirs)
    }

    fn is_of_a_kind_with(&self, theirs: &Figure) -> bool {
        let measure = self.quantity.measure();
        self.quantity.counts_the_same(&theirs.quantity) || (measure.is_some() && measure == theirs.quantity.measure())
    }
}

fn figures(place: Place) -> Vec<Figure> {
    let text = &place.prose.annotated.article.text;
    let figure = |quantity: Quantity| {
        let bytes = if quantity.measure().is_some() { &quantity.phrase } else { &quantity.bytes };
        Figure { place: Place { span: text.span(bytes.clone()), ..place }, quantity }
    };
    quantities(text, text.byte_range(place.span)).into_iter().map(figure).collect()
}

/// Ages, scores and the like, which count nothing that is named.
fn bare_numbers<'a>(sentence: Place<'a>, figures: &[Figure]) -> impl Iterator<Item = Place<'a>> {
    let times = sentence.prose.annotated.times.iter().map(|time| time.span);
    let names = sentence.prose.annotated.names.iter().map(|name| name.span);
    let taken: Vec<Span> = figures.iter().map(|it| it.place.span).chain(times).chain(names).collect();
    sentence.words().filter(move |word| {
        word.text().starts_with(char::is_numeric)
            && !word.is_quoted()
            && !taken.iter().any(|span| span.overlaps(word.span))
    })
}

fn has_words(evidence: &Evidence, ours: Place) -> bool {
    let number = ours.words().next().map(|word| word.text().to_lowercase());
    evidence
        .places()
        .flat_map(|place| place.widened(1, 1).words())
        .any(|word| Some(word.text().to_lowercase()) == number)
}
