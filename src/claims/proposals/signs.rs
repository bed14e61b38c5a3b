//! What speaks for a wording: how the story's other texts echo it, where it stands, and how it reads.
//!
//! After a change here, fit the weights again.

use rustc_hash::FxHashMap;

use super::clauses::{Cut, Offer, PRONOUNS};
use crate::annotate::{NEGATIONS, SPEAKING_CUES};
use crate::claims::lexicon::LEXICON;
use crate::claims::paper::{OPENING, Sentence};
use crate::claims::pile::{Pile, Place};
use crate::claims::wording::count_words;
use crate::findings::{Act, Form, NameKind, Naming, TracedStatement};
use crate::text::{Bag, Patterns, Term, tokens};

static SURMISES: Patterns = Patterns::new(LEXICON, "surmises");

/// From this likeness on, a sentence repeats some words.
const LEAST_LIKENESS: f32 = 0.25;

pub(in crate::claims) type Signs = [f32; 37];

/// What a story's texts have in their headlines and openings.
pub(super) struct Coverage<'p> {
    texts: Vec<Outline<'p>>,
    /// For each term, how far the texts lead with it, from 0 to 1.
    leading: FxHashMap<u64, f32>,
    /// The terms that they lead with, weighted by that and by their rarity.
    gist: Bag,
}

struct Outline<'p> {
    article: usize,
    headline: Bag,
    body: Vec<&'p Sentence>,
}

impl<'p> Coverage<'p> {
    pub(super) fn new(pile: &'p Pile, texts: &[usize]) -> Self {
        let outline = |&article: &usize| {
            let body: Vec<_> = pile.paper(article).body().take(MOST_SENTENCES).map(|(_, sentence)| sentence).collect();
            let headline = pile.brief.articles[article].article.title.as_deref().map(Bag::of);
            Outline { article, headline: headline.or(body.first().map(|it| it.bag.clone())).unwrap_or_default(), body }
        };
        let texts: Vec<Outline> = texts.iter().map(outline).collect();
        let (mut leading, mut gist): (FxHashMap<u64, f32>, FxHashMap<u64, f32>) = Default::default();
        for text in &texts {
            let opening = text.body.iter().map(|sentence| &sentence.bag).zip([0.35, 0.15, 0.1]);
            for (bag, share) in opening.chain([(&text.headline, 0.4)]) {
                for term in bag.terms() {
                    *leading.entry(term.key).or_default() += share / texts.len() as f32;
                    *gist.entry(term.key).or_default() += share * term.weight;
                }
            }
        }
        Coverage { texts, leading, gist: Bag::new(gist.into_iter().map(|(key, weight)| Term { key, weight })) }
    }

    /// Whether another text has much of a sentence.
    pub(super) fn echoes(&self, pile: &Pile, place: Place) -> bool {
        let mut others = self.texts.iter().filter(|text| text.article != place.article).flat_map(|text| &text.body);
        others.any(|other| other.bag.likeness(&pile.sentence(place).bag) > LEAST_LIKENESS)
    }

    fn signs(&self, article: usize, bag: &Bag) -> [f32; 10] {
        let others: Vec<&Outline> = self.texts.iter().filter(|text| text.article != article).collect();
        let mean =
            |of: &dyn Fn(&Outline) -> f32| others.iter().map(|it| of(it)).sum::<f32>() / others.len().max(1) as f32;
        let most = |sentences: &[&Sentence], of: &dyn Fn(&Bag) -> f32| {
            sentences.iter().map(|it| of(&it.bag)).fold(0.0, f32::max)
        };
        let (likeness, coverage) = (|other: &Bag| bag.likeness(other), |other: &Bag| bag.covered_by(other));
        let repeats = |text: &Outline, is_wanted: &dyn Fn(&Sentence) -> bool| {
            text.body.iter().filter(|it| is_wanted(it) && likeness(&it.bag) > LEAST_LIKENESS).count() as f32
        };
        let own = self.texts.iter().find(|text| text.article == article);
        let leading = |term: &Term| term.weight * term.weight * self.leading.get(&term.key).unwrap_or(&0.0);
        [
            likeness(&self.gist),
            bag.terms().iter().map(leading).sum(),
            own.map_or(0.0, |own| likeness(&own.headline)),
            mean(&|text| likeness(&text.headline)),
            mean(&|text| most(&text.body[..text.body.len().min(OPENING)], &likeness)),
            mean(&|text| most(&text.body, &likeness).min(0.6)),
            mean(&|text| most(&text.body, &coverage)),
            mean(&|text| libm::log1pf(repeats(text, &|_| true))) / 2.0,
            mean(&|text| repeats(text, &|sentence| sentence.may_answer).min(1.0)),
            own.map_or(0.0, |own| libm::log1pf(repeats(own, &|_| true))) / 2.0,
        ]
        .map(|echo| 2.0 * echo)
    }
}

/// `rank` counts the sentences of prose before it.
pub(super) fn of(pile: &Pile, coverage: &Coverage, place: Place, rank: usize, offer: &Offer, bag: &Bag) -> Signs {
    let all = [
        &[1.0][..],
        &coverage.signs(place.article, bag),
        &setting(pile, place, rank, offer),
        &style(pile, place, offer),
    ];
    all.concat().try_into().expect("the groups of signs add up")
}

fn setting(pile: &Pile, place: Place, rank: usize, offer: &Offer) -> [f32; 13] {
    let paper = pile.paper(place.article);
    let stated = |is_so: &dyn Fn(&TracedStatement) -> bool| {
        f32::from(paper.statements_in(place.sentence).any(|(_, it)| is_so(it)))
    };
    [
        f32::from(rank == 0),
        1.0 / (1.0 + rank as f32 / 3.0),
        f32::from(paper.sentences[place.sentence + 1..].iter().take(2).any(|sentence| sentence.may_answer)),
        f32::from(offer.cut == Cut::Content),
        f32::from(offer.cut == Cut::Allegation),
        f32::from(offer.cut == Cut::Speech),
        f32::from(offer.cut == Cut::Cause),
        stated(&|it| it.form == Form::Direct),
        stated(&|it| it.act == Act::Thinks),
        stated(&|it| it.speaker.naming == Naming::Named),
        stated(&|it| it.speaker.confidential || matches!(it.speaker.naming, Naming::Outlet | Naming::Document)),
        stated(&|it| it.hedged || it.act == Act::Confirms),
        f32::from(pile.brief.drift.iter().filter_map(|change| change.was.as_ref()).any(|was| pile.holds(place, was))),
    ]
}

fn style(pile: &Pile, place: Place, offer: &Offer) -> [f32; 13] {
    let paper = pile.paper(place.article);
    let (text, names) = (&offer.text, || offer.names(paper));
    let is_full_name = |words: &str| words.contains(' ');
    let words = count_words(text) as f32;
    [
        (10.0 - words).max(0.0) / 5.0,
        (words - 16.0).max(0.0) / 10.0,
        f32::from(names().next().is_none()),
        names().count().min(4) as f32 / 4.0,
        f32::from(names().any(|name| name.kind == NameKind::Person && is_full_name(paper.text.slice(name.span)))),
        f32::from(names().any(|name| text.find(paper.text.slice(name.span)).is_some_and(|at| at < 25))),
        f32::from(tokens(text, 0..text.len()).any(|token| token.word.starts_with(|c: char| c.is_ascii_digit()))),
        f32::from(PRONOUNS.is_match(text)),
        f32::from(NEGATIONS.is_match(text)),
        f32::from(SURMISES.is_match(text)),
        f32::from(SPEAKING_CUES.is_match(text)),
        f32::from(text.contains(['"', '“'])),
        f32::from(text.contains(',')),
    ]
}

pub(super) const MOST_SENTENCES: usize = 80;
