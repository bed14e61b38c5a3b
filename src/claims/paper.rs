//! An article as the judge reads it: sentences, in windows. The twin of `training/judge/windows.py`.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::lexicon::LEXICON;
use crate::annotate::{Setting, blanked};
use crate::article::Article;
use crate::findings::{Act, Passage, TracedArticle, TracedStatement};
use crate::id::digest;
use crate::model::Query;
use crate::text::{Bag, Patterns, Span, Text, sentences, tokens};
use crate::trace::prose::{chain, spelling};
use crate::version;

pub(super) static REJECTIONS: Patterns = Patterns::new(LEXICON, "rejections");
pub(crate) static REFUSALS: Patterns = Patterns::new(LEXICON, "refusals");
pub(super) static PRESENCE: Patterns = Patterns::new(LEXICON, "presence");

/// An article says in this many sentences what it exists to report.
pub(super) const OPENING: usize = 3;
const MOST_WORDS: usize = 85;
const MOST_SENTENCES: usize = 8;
const FEWEST_WORDS_IN_A_LEAD: usize = 12;
/// A longer sentence would not fit a window, and is read in parts.
const MOST_WORDS_IN_A_SENTENCE: usize = 90;

pub(super) struct Paper<'a> {
    pub(super) traced: &'a TracedArticle,
    /// Without the pop-up cards and share prices that stand in it.
    pub(super) text: Text,
    /// What its judgements are filed under.
    pub(super) key: String,
    pub(super) sentences: Vec<Sentence>,
    pub(super) windows: Vec<Window>,
    /// Its first sentence of some length.
    pub(super) lead: Span,
}

pub(super) struct Sentence {
    pub(super) span: Span,
    pub(super) words: usize,
    pub(super) bag: Bag,
    /// Whether it has a word of denial, doubt or refusal.
    pub(super) may_answer: bool,
    /// Whether it is a caption, a byline or a promotion, and so bears on nothing.
    pub(super) is_furniture: bool,
    /// In a copy, the same sentence of the original. It is judged there, and has no say of its own.
    pub(super) echoes: Option<usize>,
    spelling: u64,
}

pub(super) struct Window {
    pub(super) sentences: Range<usize>,
    pub(super) bag: Bag,
}

pub(crate) fn key_of(article: &Article) -> String {
    digest([version::ANNOTATING, &article.text])
}

impl<'a> Paper<'a> {
    pub(super) fn new(traced: &'a TracedArticle, original: Option<&Paper>) -> Self {
        let is_english = traced.article.language.is_none();
        let text = Text::from(&*blanked(if is_english { &traced.article.text } else { "" }));
        let mut sentences = read(traced, &text);
        let originals = original.iter().flat_map(|original| original.sentences.iter().enumerate().rev());
        let originals: FxHashMap<u64, usize> = originals.map(|(number, it)| (it.spelling, number)).collect();
        sentences.iter_mut().for_each(|sentence| sentence.echoes = originals.get(&sentence.spelling).copied());

        let to_be_judged = |cut: &Range<usize>| sentences[cut.clone()].iter().any(Sentence::has_a_say);
        let window = |cut: Range<usize>| {
            let span = sentences[cut.start].span.join(sentences[cut.end - 1].span);
            Window { sentences: cut, bag: Bag::of(text.slice(span)) }
        };
        let windows = cuts(&sentences).into_iter().filter(to_be_judged).map(window).collect();
        let lead = sentences.iter().find(|it| it.words >= FEWEST_WORDS_IN_A_LEAD && !it.is_furniture);
        Paper {
            traced,
            key: key_of(&traced.article),
            lead: lead.map(|it| it.span).unwrap_or_default(),
            text,
            sentences,
            windows,
        }
    }

    pub(super) fn query<'q>(&'q self, claim: &'q str, window: &Window) -> Query<'q> {
        let words = |sentence: &Sentence| self.text.slice(sentence.span);
        let before = self.sentences[..window.sentences.start].last().map(words);
        Query {
            claim,
            lead: self.text.slice(self.lead),
            before: before.or(self.traced.article.title.as_deref()).unwrap_or_default(),
            sentences: self.sentences[window.sentences.clone()].iter().map(words).collect(),
        }
    }

    pub(super) fn passage(&self, span: Span) -> Passage {
        Passage::new(&self.traced.article.id, span)
    }

    /// The numbers of the sentences that some words stand in.
    pub(super) fn sentences_at(&self, span: Span) -> Range<usize> {
        let first = self.sentences.partition_point(|sentence| sentence.span.end <= span.start);
        first..self.sentences.partition_point(|sentence| sentence.span.start < span.end).max(first)
    }

    /// The sentences that are long enough to be more than a heading, with their numbers.
    pub(super) fn body(&self) -> impl Iterator<Item = (usize, &Sentence)> {
        self.sentences.iter().enumerate().filter(|(_, sentence)| sentence.words >= 6 && !sentence.is_furniture)
    }

    pub(super) fn opens_with(&self, sentence: usize) -> bool {
        self.body().take(OPENING).any(|(number, _)| number == sentence)
    }

    /// The statements that say something in a sentence, with their indices. The outermost come first.
    pub(super) fn statements_in(
        &self,
        sentence: usize,
    ) -> impl Iterator<Item = (usize, &'a TracedStatement)> + use<'a> {
        statements_at(self.traced, self.sentences[sentence].span)
    }
}

impl Sentence {
    pub(super) fn has_a_say(&self) -> bool {
        !self.is_furniture && self.echoes.is_none()
    }
}

fn statements_at(traced: &TracedArticle, span: Span) -> impl Iterator<Item = (usize, &TracedStatement)> {
    traced.statements.iter().enumerate().filter(move |(_, statement)| {
        let cue = statement.cue.iter().filter(|_| statement.content.is_empty());
        statement.content.iter().chain(cue).any(|part| part.overlaps(span))
    })
}

fn read(traced: &TracedArticle, text: &Text) -> Vec<Sentence> {
    let setting = Setting::new(text);
    let sentence = |words: &[&str]| {
        let start_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let bytes = start_of(words[0])..start_of(words[words.len() - 1]) + words[words.len() - 1].len();
        let (span, whole) = (text.span(bytes.clone()), &text[bytes.clone()]);
        let is_answer =
            |statement: &TracedStatement| matches!(statement.act, Act::Denies | Act::Declines | Act::Doubts);
        Sentence {
            span,
            words: words.len(),
            bag: Bag::of(whole),
            may_answer: REJECTIONS.is_match(whole)
                || REFUSALS.is_match(whole)
                || statements_at(traced, span).any(|(_, it)| is_answer(it)),
            is_furniture: setting.is_furniture(span),
            echoes: None,
            spelling: chain(tokens(text, bytes).map(|token| spelling(token.word))),
        }
    };
    let parts = |bytes: Range<usize>| {
        let words: Vec<&str> = text[bytes].split_whitespace().collect();
        words.chunks(MOST_WORDS_IN_A_SENTENCE).map(sentence).collect::<Vec<_>>()
    };
    sentences(text).into_iter().flat_map(parts).collect()
}

fn cuts(sentences: &[Sentence]) -> Vec<Range<usize>> {
    let (mut cuts, mut words): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
    for (number, sentence) in sentences.iter().enumerate() {
        words += sentence.words;
        match cuts.last_mut() {
            Some(open) if words <= MOST_WORDS && open.len() < MOST_SENTENCES => open.end += 1,
            _ => {
                cuts.push(number..number + 1);
                words = sentence.words;
            }
        }
    }
    cuts
}
