//! An article as words and sentences, for holding against others.

use std::hash::BuildHasher;
use std::ops::Range;

use rustc_hash::FxBuildHasher;

use crate::annotate::{furniture, masthead_key};
use crate::findings::{Annotated, Passage};
use crate::text::{Bag, Span, Term, Token, quotations, sentences, tokens};

/// This many words in a row are seldom the same by chance.
pub(crate) const SHINGLE: usize = 5;

pub(crate) struct Prose<'a> {
    pub(crate) annotated: &'a Annotated,
    pub(crate) words: Vec<Word>,
    pub(crate) sentences: Vec<Sentence>,
    /// The words of each quotation.
    pub(crate) quotations: Vec<Range<usize>>,
    quoted_by: Vec<Option<usize>>,
    /// The key of its outlet, if that is known.
    pub(crate) outlet: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Word {
    pub(crate) span: Span,
    /// The same for words that differ only in case, accents or hyphens and stops.
    pub(crate) spelling: u64,
    pub(crate) term: Term,
    pub(crate) is_quoted: bool,
}

pub(crate) struct Sentence {
    pub(crate) span: Span,
    pub(crate) words: Range<usize>,
    /// Empty for furniture, which is then like nothing.
    pub(crate) bag: Bag,
    /// Whether it is mostly a caption, a teaser or the like.
    pub(crate) is_furniture: bool,
}

impl<'a> Prose<'a> {
    pub(crate) fn new(annotated: &'a Annotated) -> Self {
        let text = &annotated.article.text;
        let words = tokens(text, 0..text.len()).flat_map(Token::parts).map(|part| Word {
            span: text.span(part.bytes),
            spelling: spelling(part.word),
            term: Term::of(part.word),
            is_quoted: false,
        });
        let outlet = annotated.article.outlet.as_deref().map(masthead_key).filter(|key| !key.is_empty());
        let mut prose = Prose {
            annotated,
            words: words.collect(),
            sentences: Vec::new(),
            quotations: Vec::new(),
            quoted_by: Vec::new(),
            outlet,
        };

        let furniture = furniture(text);
        let is_furniture = |bytes: &Range<usize>| {
            let rest = &furniture[furniture.partition_point(|it| it.end <= bytes.start)..];
            let shared = rest.iter().take_while(|it| it.start < bytes.end);
            2 * shared.map(|it| it.end.min(bytes.end) - it.start.max(bytes.start)).sum::<usize>() > bytes.len()
        };
        for quotation in quotations(text).into_iter().filter(|quotation| !is_furniture(&quotation.bytes)) {
            let words = prose.words_in(text.span(quotation.bytes));
            prose.words[words.clone()].iter_mut().for_each(|word| word.is_quoted = true);
            prose.quotations.extend((!words.is_empty()).then_some(words));
        }
        prose.quoted_by = vec![None; prose.quotations.len()];
        for (index, statement) in annotated.statements.iter().enumerate() {
            for words in statement.content.iter().map(|&span| prose.words_in(span)).collect::<Vec<_>>() {
                let first = prose.quotations.partition_point(|quotation| quotation.end <= words.start);
                let touched = prose
                    .quotations
                    .iter()
                    .enumerate()
                    .skip(first)
                    .take_while(|(_, quotation)| quotation.start < words.end);
                for (number, quotation) in touched {
                    let holds_most =
                        2 * (quotation.end.min(words.end) - quotation.start.max(words.start)) > quotation.len();
                    let is_outside =
                        statement.within.is_none() || (words.start <= quotation.start && quotation.end <= words.end);
                    prose.quoted_by[number] = (holds_most && is_outside).then_some(index).or(prose.quoted_by[number]);
                }
            }
        }
        for bytes in sentences(text) {
            let (is_furniture, span) = (is_furniture(&bytes), text.span(bytes));
            let bag = if is_furniture { Bag::default() } else { prose.bag(&[span]) };
            prose.sentences.push(Sentence { span, words: prose.words_in(span), bag, is_furniture });
        }
        prose
    }

    pub(crate) fn id(&self) -> &'a str {
        &self.annotated.article.id
    }

    pub(crate) fn slice(&self, span: Span) -> &'a str {
        self.annotated.article.text.slice(span)
    }

    pub(crate) fn passage(&self, span: Span) -> Passage {
        Passage { article: self.id().to_owned(), span }
    }

    pub(crate) fn words_in(&self, span: Span) -> Range<usize> {
        let start = self.words.partition_point(|word| word.span.end <= span.start);
        start..self.words.partition_point(|word| word.span.start < span.end).max(start)
    }

    /// The span of some words, of which there is at least one.
    pub(crate) fn span_of(&self, words: Range<usize>) -> Span {
        self.words[words.start].span.join(self.words[words.end - 1].span)
    }

    /// Whatever its case and accents, and with or without a closing "'s".
    pub(crate) fn has_word(&self, word: &str) -> bool {
        let wanted = word.split('-').next_back().map(Term::of).map(|term| term.key);
        self.words.iter().any(|known| Some(known.term.key) == wanted)
    }

    pub(crate) fn bag(&self, spans: &[Span]) -> Bag {
        Bag::new(spans.iter().flat_map(|&span| &self.words[self.words_in(span)]).map(|word| word.term))
    }

    /// The sentence at a position, or the nearest before it.
    pub(crate) fn sentence_at(&self, at: usize) -> Option<&Sentence> {
        self.sentences.get(self.sentences.partition_point(|sentence| sentence.span.start <= at).saturating_sub(1))
    }

    /// The sentences that are long enough to be more than a heading or a credit.
    pub(super) fn body(&self) -> impl Iterator<Item = &Sentence> {
        self.sentences.iter().filter(|sentence| sentence.words.len() >= 7 && !sentence.is_furniture)
    }

    /// The statement whose content a quotation is in. Within an outlet's words, that is the source whom it quotes.
    pub(crate) fn quoting_statement(&self, quotation: usize) -> Option<usize> {
        self.quoted_by[quotation]
    }

    /// Each run of [`SHINGLE`] words among these, with the index of its first.
    pub(crate) fn shingles(&self, words: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
        (words.start..).zip(self.words[words].windows(SHINGLE).map(hash_of))
    }

    /// The shingles of a quotation that are telling: not "I don't want to be".
    pub(crate) fn telling_shingles(&self, words: Range<usize>) -> impl Iterator<Item = (usize, u64)> {
        const LEAST_WEIGHT: f32 = 5.0;
        self.shingles(words).filter(|&(at, _)| {
            let run = &self.words[at..at + SHINGLE];
            run.iter().all(|word| word.is_quoted)
                && run.iter().map(|word| word.term.weight).sum::<f32>() >= LEAST_WEIGHT
        })
    }
}

pub(crate) fn spelling(word: &str) -> u64 {
    FxBuildHasher.hash_one(crate::text::fold(word).replace(['.', ',', '\''], ""))
}

pub(crate) fn hash_of(words: &[Word]) -> u64 {
    chain(words.iter().map(|word| word.spelling))
}

/// One hash for a sequence of them.
pub(crate) fn chain(hashes: impl IntoIterator<Item = u64>) -> u64 {
    hashes.into_iter().fold(0, |so_far, next| FxBuildHasher.hash_one((so_far, next)))
}
