//! The articles that a draft is held against, and a search of their sentences.

use rayon::prelude::*;
use regex::Regex;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::claims::{Judge, key_of};
use crate::findings::{Annotated, Brief, Drift, DriftKind, LinkKind, Passage};
use crate::model::{Output, Query};
use crate::text::{Bag, Span};
use crate::trace::prose::{Prose, Word};

/// The share of a passage's weight that a sentence must have to be near it...
const NEAR: f32 = 0.25;
/// ...and to be taken for the same thing, given enough words in common.
const CLOSE: f32 = 0.55;
const FEWEST_SHARED_TERMS: usize = 3;
const MOST_NEAR: usize = 100;

pub(super) struct Sources<'a> {
    pub(super) brief: &'a Brief,
    pub(super) articles: Vec<Prose<'a>>,
    pub(super) judge: &'a Judge<'a>,
    /// For each term, the article and number of the sentences that have it.
    sentences_with: FxHashMap<u64, Vec<(usize, usize)>>,
    drift_in: FxHashMap<&'a str, Vec<&'a Drift>>,
}

/// Some words of a source.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub(super) prose: &'a Prose<'a>,
    pub(super) span: Span,
}

/// A source's sentence that has some of a passage's words.
#[derive(Clone, Copy)]
pub(super) struct Near<'a> {
    pub(super) place: Place<'a>,
    /// The share of the passage's weight that it has.
    pub(super) coverage: f32,
    shared_terms: usize,
}

impl<'a> Sources<'a> {
    pub(super) fn new(brief: &'a Brief, articles: &'a [Annotated], judge: &'a Judge<'a>) -> Self {
        let articles: Vec<Prose> = articles.par_iter().map(Prose::new).collect();
        let mut sentences_with: FxHashMap<u64, Vec<(usize, usize)>> = FxHashMap::default();
        for (article, prose) in articles.iter().enumerate() {
            for (number, sentence) in prose.sentences.iter().enumerate() {
                for term in sentence.bag.terms() {
                    sentences_with.entry(term.key).or_default().push((article, number));
                }
            }
        }
        let mut drift_in: FxHashMap<&str, Vec<&Drift>> = FxHashMap::default();
        // Two outlets that transcribe one interview differ too, so a change counts only against the report that is credited.
        let credits = brief.links.iter().filter(|link| link.kind == LinkKind::Cites);
        let credits: FxHashSet<[&String; 2]> = credits.map(|link| [&link.from, &link.to]).collect();
        let is_against_credit = |drift: &&Drift| {
            drift.was.as_ref().is_some_and(|was| credits.contains(&[&drift.passage.article, &was.article]))
        };
        for drift in brief.drift.iter().filter(is_against_credit) {
            drift_in.entry(&drift.passage.article).or_default().push(drift);
        }
        Sources { brief, articles, judge, sentences_with, drift_in }
    }

    /// A change that a retelling made within a place. Such words do not bear a draft out.
    pub(super) fn drift(&self, kind: DriftKind, place: Place) -> Option<&'a Drift> {
        let in_article = self.drift_in.get(place.prose.id())?;
        in_article.iter().copied().find(|drift| drift.kind == kind && place.span.contains(drift.passage.span))
    }

    /// The right words for some that a retelling changed or an outlet has withdrawn, and a sentence that says which.
    ///
    /// `is_it` is shown the changes made by the place's article and by those that it credits.
    pub(super) fn before_change(
        &self,
        kind: DriftKind,
        place: Place,
        is_it: impl Fn(&str) -> bool,
    ) -> Option<(Place<'_>, &'static str)> {
        let is_withdrawn = |drift: &&Drift| {
            drift.amendment.iter().flat_map(|it| &it.still_in).any(|old| old.overlaps(&place.passage()))
        };
        if let Some(corrected) = self.brief.drift.iter().find(is_withdrawn) {
            return Some((self.place_of(&corrected.passage)?, "The outlet has corrected it."));
        }
        let article = place.prose.id();
        let credited = self.brief.links.iter().filter(|link| link.kind == LinkKind::Cites && link.from == article);
        let articles = credited.map(|link| link.to.as_str()).chain([article]);
        let mut changes = articles.filter_map(|id| self.drift_in.get(id)).flatten();
        let change = changes.find(|drift| drift.kind == kind && is_it(self.brief.quote(&drift.passage)))?;
        Some((self.place_of(change.was.as_ref()?)?, "Only a retelling has the draft's."))
    }

    /// The judge's chance that a sentence takes a stance on a claim.
    pub(super) fn chance(&self, stance: Output, claim: &str, sentence: Place) -> f32 {
        let prose = sentence.prose;
        let lead = prose.sentences.first().map_or("", |first| prose.slice(first.span));
        let before = prose.slice(Span { end: sentence.span.start, ..sentence.widened(1, 0).span });
        let query = Query { claim, lead, before, sentences: vec![sentence.text()] };
        let scores = self.judge.scores(&[(&key_of(&prose.annotated.article), query)]);
        scores[0].first().map_or(0.0, |scores| scores.chance(stance))
    }

    pub(super) fn place_of(&self, passage: &Passage) -> Option<Place<'_>> {
        Some(Place { prose: self.articles.iter().find(|prose| prose.id() == passage.article)?, span: passage.span })
    }

    /// The sentences that have most of these terms, best first.
    pub(super) fn near(&self, wanted: &Bag) -> Vec<Near<'_>> {
        self.ranked(wanted).take_while(|near| near.coverage >= NEAR).take(MOST_NEAR).collect()
    }

    /// The articles that have any of these terms, by their best sentence.
    pub(super) fn articles_near(&self, wanted: &Bag) -> Vec<&Prose<'_>> {
        let mut seen = FxHashSet::default();
        self.ranked(wanted)
            .take(MOST_NEAR)
            .map(|near| near.place.prose)
            .filter(|prose| seen.insert(prose.id()))
            .collect()
    }

    fn ranked(&self, wanted: &Bag) -> impl Iterator<Item = Near<'_>> + use<'_, 'a> {
        let mut shares: FxHashMap<(usize, usize), (f32, usize)> = FxHashMap::default();
        for term in wanted.terms() {
            for &sentence in self.sentences_with.get(&term.key).into_iter().flatten() {
                let (coverage, shared_terms) = shares.entry(sentence).or_default();
                *coverage += term.weight * term.weight;
                *shared_terms += 1;
            }
        }
        let mut found: Vec<_> = shares.into_iter().collect();
        found.sort_by(|(a, (ours, _)), (b, (theirs, _))| theirs.total_cmp(ours).then(a.cmp(b)));
        found.into_iter().map(|((article, number), (coverage, shared_terms))| {
            let prose = &self.articles[article];
            Near { place: Place { prose, span: prose.sentences[number].span }, coverage, shared_terms }
        })
    }
}

impl Near<'_> {
    pub(super) fn is_close(&self) -> bool {
        self.coverage >= CLOSE && self.shared_terms >= FEWEST_SHARED_TERMS
    }
}

impl<'a> Place<'a> {
    pub(super) fn text(self) -> &'a str {
        self.prose.slice(self.span)
    }

    pub(super) fn passage(self) -> Passage {
        self.prose.passage(self.span)
    }

    pub(super) fn bag(self) -> Bag {
        self.prose.bag(&[self.span])
    }

    pub(super) fn words(self) -> impl DoubleEndedIterator<Item = Place<'a>> {
        self.prose.words[self.prose.words_in(self.span)].iter().map(move |word| Place { span: word.span, ..self })
    }

    /// Whether any of its words is in quotation marks.
    pub(super) fn is_quoted(self) -> bool {
        self.prose.words[self.prose.words_in(self.span)].iter().any(|word| word.is_quoted)
    }

    /// How rare its rarest word is.
    pub(super) fn weight(self) -> f32 {
        self.prose.words[self.prose.words_in(self.span)].iter().map(|word| word.term.weight).fold(0.0, f32::max)
    }

    /// Its stretches of telling words that are not among some terms.
    pub(super) fn runs_not_in(self, known: &Bag) -> Vec<Place<'a>> {
        let is_new = |word: &Word| word.term.weight > 0.0 && !known.has(&word.term);
        let runs = self.prose.words[self.prose.words_in(self.span)].split(|word| !is_new(word));
        runs.filter_map(|run| Some(Place { span: run.first()?.span.join(run.last()?.span), ..self })).collect()
    }

    /// A hedge or a negation within `reach` words before one of these terms. One on another part of a sentence is no matter.
    pub(super) fn governing(self, terms: &Bag, pattern: &Regex, reach: usize) -> Option<Span> {
        let text = &self.prose.annotated.article.text;
        let start = text.byte_range(self.span).start;
        let is_wanted = |word: &Word| terms.has(&word.term);
        let mut found =
            pattern.find_iter(self.text()).map(|found| text.span(start + found.start()..start + found.end()));
        found.find(|found| {
            let after = self.prose.words_in(Span { start: found.end, end: self.span.end });
            self.prose.words[after].iter().take(reach).any(is_wanted)
        })
    }

    /// The whole sentences that it stands in, with so many more before and after.
    pub(super) fn widened(self, before: usize, after: usize) -> Self {
        let sentences = &self.prose.sentences;
        let first = sentences.partition_point(|sentence| sentence.span.end <= self.span.start);
        let end = sentences.partition_point(|sentence| sentence.span.start < self.span.end).max(first);
        let around = &sentences[first.saturating_sub(before)..(end + after).min(sentences.len())];
        Place { span: around.iter().fold(self.span, |span, sentence| span.join(sentence.span)), ..self }
    }
}
