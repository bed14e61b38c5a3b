//! The few sentences of one article that together come closest to a draft's. The twin of `training/judge/drafts.py`.

use super::saying::{mentions, statements_at};
use super::sources::{Place, Sources};
use crate::findings::{Naming, Passage, Statement};
use crate::text::{Bag, Span, Term};
use crate::trace::prose::Prose;

const MOST_SENTENCES: usize = 4;
const MOST_WORDS: usize = 120;
/// What a word counts for once a chosen sentence has it, and what standing just before the best sentence is worth.
const REPEATED: f32 = 0.15;
const NEIGHBOUR: f32 = 0.04;
/// A sentence is added only for this share of the draft's.
const LEAST_GAIN: f32 = 0.05;
/// Evidence is gathered from the articles of so many of the nearest sentences.
const MOST_ARTICLES: usize = 12;

pub(super) struct Evidence<'a> {
    pub(super) prose: &'a Prose<'a>,
    /// The numbers of its sentences, the closest first.
    chosen: Vec<usize>,
    /// The share of the wanted words' weight that they have.
    pub(super) coverage: f32,
}

/// From the articles that have most of some words, best first. `given` is a place that is known to belong.
pub(super) fn gather<'a>(wanted: &Bag, given: Option<Place<'a>>, sources: &'a Sources) -> Vec<Evidence<'a>> {
    let mut articles = sources.articles_near(wanted);
    articles.truncate(MOST_ARTICLES);
    articles.extend(given.map(|place| place.prose).filter(|prose| articles.iter().all(|it| it.id() != prose.id())));
    let start = |prose: &Prose| {
        let given = given.filter(|place| place.prose.id() == prose.id())?;
        prose.sentences.iter().position(|sentence| sentence.span.overlaps(given.span))
    };
    let mut found: Vec<Evidence> = articles.into_iter().filter_map(|it| Evidence::of(wanted, it, start(it))).collect();
    // Words that one sentence has together show more than the same words strewn over four.
    let merit = |it: &Evidence| it.coverage + 0.5 * wanted.covered_by(&it.best().bag());
    found.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
    found
}

impl<'a> Evidence<'a> {
    fn of(wanted: &Bag, prose: &'a Prose<'a>, given: Option<usize>) -> Option<Self> {
        let has = |number: usize, term: &Term| prose.sentences[number].bag.has(term);
        let mut chosen: Vec<usize> = given.into_iter().collect();
        let is_covered = |chosen: &[usize], term: &Term| chosen.iter().any(|&number| has(number, term));
        while chosen.len() < MOST_SENTENCES {
            let words: usize = chosen.iter().map(|&number| prose.sentences[number].words.len()).sum();
            let fits = |number: &usize| {
                !chosen.contains(number) && (words == 0 || words + prose.sentences[*number].words.len() <= MOST_WORDS)
            };
            let gain = |number: usize| {
                let worth = |term: &Term| term.weight.powi(2) * if is_covered(&chosen, term) { REPEATED } else { 1.0 };
                let shared: f32 = wanted.terms().iter().filter(|term| has(number, term)).map(worth).sum();
                (shared + if chosen.first() == Some(&(number + 1)) { NEIGHBOUR } else { 0.0 }, number)
            };
            match (0..prose.sentences.len()).filter(fits).map(gain).min_by(|a, b| b.0.total_cmp(&a.0)) {
                Some((gain, number)) if gain >= LEAST_GAIN => chosen.push(number),
                _ => break,
            }
        }
        // A question in a transcript is nothing without its answer.
        let is_question = |&number: &usize| prose.slice(prose.sentences[number].span).ends_with('?');
        let answer = chosen.iter().copied().find(is_question).map(|question| question + 1);
        chosen.extend(answer.filter(|answer| *answer < prose.sentences.len() && !chosen.contains(answer)));
        let coverage = wanted.terms().iter().filter(|term| is_covered(&chosen, term)).map(|it| it.weight.powi(2)).sum();
        (!chosen.is_empty()).then_some(Evidence { prose, chosen, coverage })
    }

    pub(super) fn places(&self) -> impl Iterator<Item = Place<'a>> + Clone {
        self.chosen.iter().map(|&number| Place { prose: self.prose, span: self.prose.sentences[number].span })
    }

    pub(super) fn best(&self) -> Place<'a> {
        Place { prose: self.prose, span: self.prose.sentences[self.chosen[0]].span }
    }

    /// The closest sentence, with those of the others that stand next to it.
    pub(super) fn passage(&self) -> Passage {
        let neighbours = self.chosen.iter().filter(|number| number.abs_diff(self.chosen[0]) == 1);
        self.prose.passage(neighbours.fold(self.best().span, |span, &it| span.join(self.prose.sentences[it].span)))
    }

    /// What the judge reads: the sentences in their order, each with its speaker's name.
    pub(super) fn text(&self, draft: &str) -> String {
        let mut places: Vec<Place> = self.places().collect();
        places.sort_by_key(|place| place.span);
        let outlet = self.prose.annotated.article.outlet.as_deref().filter(|outlet| mentions(draft, outlet));
        let outlet = outlet.map(|outlet| format!("{outlet} reported:"));
        outlet.into_iter().chain(places.into_iter().map(with_speaker)).collect::<Vec<_>>().join(" ")
    }
}

/// "He said" and the rest of a long quotation mean nothing to a reader who has not seen what came before.
fn with_speaker(sentence: Place) -> String {
    let label = |statement: &Statement| match statement.speaker.naming {
        Naming::Unknown => None,
        _ => statement.speaker.label().filter(|label| !mentions(sentence.text(), label)).map(str::to_owned),
    };
    let Some((statement, label)) = statements_at(sentence.prose, sentence.span).find_map(|it| Some((it, label(it)?)))
    else {
        return sentence.text().to_owned();
    };
    match statement.source.first().filter(|&&source| sentence.span.contains(source)) {
        Some(&source) => {
            let [before, after] =
                [Span { end: source.start, ..sentence.span }, Span { start: source.end, ..sentence.span }];
            let described = if source.len() > "they".len() {
                format!(", {},", sentence.prose.slice(source))
            } else {
                String::new()
            };
            format!("{}{label}{described}{}", sentence.prose.slice(before), sentence.prose.slice(after))
        }
        None => format!("{label} said: {}", sentence.text()),
    }
}
