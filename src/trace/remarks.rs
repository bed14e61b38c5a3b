//! The passages that claims are made of: statements, and sentences in an article's own voice.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lineage::Lineage;
use super::prose::{Prose, chain, hash_of, spelling};
use super::rarity::Bag;
use crate::annotate::{Act, Naming, Statement};
use crate::text::{Span, Text, one_line, tokens};

/// An article's own sentences are taken from its opening, and wherever other articles have them too.
const OPENING_SENTENCES: usize = 3;
const REPEATED_LIKENESS: f32 = 0.55;
const FEWEST_NARRATED_WORDS: usize = 7;

pub(super) struct Remark<'a> {
    pub(super) article: usize,
    /// With its index in the article. `None` for a sentence that attributes nothing.
    pub(super) statement: Option<(usize, &'a Statement)>,
    /// Its words: the content, with the cue where that carries the sense ("declined to comment").
    pub(super) spans: Vec<Span>,
    pub(super) text: String,
    pub(super) bag: Bag,
    /// The number of its paragraph.
    pub(super) line: usize,
    /// Whether it is in its article's first sentence of prose.
    pub(super) is_lead: bool,
    /// The same words in copies of this article, which are placed as this one is and have no say of their own.
    pub(super) echoes: Vec<Echo>,
}

#[derive(Clone, Copy)]
pub(super) struct Echo {
    pub(super) article: usize,
    pub(super) statement: Option<usize>,
    pub(super) span: Span,
}

impl<'a> Remark<'a> {
    /// The statement, if it is attributed to someone: "is expected to" and "reportedly" are the article's own voice.
    pub(super) fn attributed(&self) -> Option<&'a Statement> {
        self.statement.map(|(_, statement)| statement).filter(|statement| is_attributed(statement))
    }

    pub(super) fn act(&self) -> Act {
        self.statement.map_or(Act::Says, |(_, statement)| statement.act)
    }

    /// Where the remark and its echoes stand.
    pub(super) fn places(&self) -> impl Iterator<Item = Echo> {
        std::iter::once(self.place()).chain(self.echoes.iter().copied())
    }

    pub(super) fn place(&self) -> Echo {
        let span = self.statement.map_or(self.spans[0], |(_, statement)| near_extent(statement));
        Echo { article: self.article, statement: self.statement.map(|(index, _)| index), span }
    }
}

/// A statement's extent, without a source and cue that it has from another paragraph.
fn near_extent(statement: &Statement) -> Span {
    const MOST_GAP: usize = 120;
    let Some(content) = statement.content.iter().copied().reduce(Span::join) else { return statement.extent() };
    let mut parts: Vec<Span> = statement.source.iter().chain(&statement.cue).copied().collect();
    let gap = |a: Span, b: Span| a.start.max(b.start).saturating_sub(a.end.min(b.end));
    parts.sort_by_key(|&part| gap(part, content));
    parts
        .into_iter()
        .fold(content, |so_far, part| if gap(so_far, part) <= MOST_GAP { so_far.join(part) } else { so_far })
}

pub(super) fn is_attributed(statement: &Statement) -> bool {
    statement.speaker.naming != Naming::Unknown || statement.via.is_some() || statement.form == crate::Form::Direct
}

/// In the order of the articles, originals first, and within one in the order of the text.
pub(super) fn gather<'a>(articles: &[Prose<'a>], lineage: &Lineage) -> Vec<Remark<'a>> {
    let mut repeats: FxHashMap<(usize, usize), FxHashSet<usize>> = FxHashMap::default();
    for found in lineage.matches.iter().filter(|found| found.likeness >= REPEATED_LIKENESS) {
        let elsewhere = lineage.original[found.other.0];
        repeats
            .entry(found.this)
            .or_default()
            .extend((elsewhere != lineage.original[found.this.0]).then_some(elsewhere));
    }
    let mut order: Vec<usize> = (0..articles.len()).collect();
    order.sort_by_key(|&article| lineage.original[article] != article);

    let mut remarks: Vec<Remark> = Vec::new();
    let mut by_words: FxHashMap<(usize, u64), usize> = FxHashMap::default();
    for article in order {
        let prose = &articles[article];
        let is_wanted = |number: usize| {
            number < OPENING_SENTENCES || repeats.get(&(article, number)).is_some_and(|others| others.len() > 1)
        };
        let lead = prose.lead().map(|sentence| sentence.span);
        let statements = prose.annotated.statements.iter().enumerate();
        let stated = statements.map(|(index, statement)| {
            (words_key(&prose.annotated.article.text, statement), Some((index, statement)), words_of(statement), true)
        });
        let narrated = narrated(prose)
            .map(|(number, span)| (hash_of(&prose.words[prose.words_in(span)]), None, vec![span], is_wanted(number)));
        let mut own: Vec<_> = stated.chain(narrated).filter(|(_, _, spans, _)| !spans.is_empty()).collect();
        own.sort_by_key(|(_, _, spans, _)| spans[0].start);
        for (key, statement, spans, is_wanted) in own {
            let line = prose.sentence_at(spans[0].start).map_or(0, |sentence| sentence.line);
            let text = one_line(&spans.iter().map(|&span| prose.slice(span)).collect::<Vec<_>>().join(" "));
            let is_lead = lead.is_some_and(|lead| lead.overlaps(spans[0]));
            let remark =
                Remark { article, statement, is_lead, bag: prose.bag(&spans), spans, text, line, echoes: Vec::new() };
            match by_words.get(&(lineage.original[article], key)) {
                Some(&first) if remarks[first].article != article => remarks[first].echoes.push(remark.place()),
                _ if is_wanted => {
                    by_words.insert((lineage.original[article], key), remarks.len());
                    remarks.push(remark);
                }
                _ => {}
            }
        }
    }
    remarks
}

fn words_of(statement: &Statement) -> Vec<Span> {
    let cue_has_sense = matches!(statement.act, Act::Declines | Act::Denies) || !is_attributed(statement);
    let mut spans: Vec<Span> =
        statement.content.iter().chain(statement.cue.iter().filter(|_| cue_has_sense)).copied().collect();
    spans.sort_unstable();
    spans
}

/// The same for statements with the same source, cue and content, however they are spaced or punctuated.
pub(super) fn words_key(text: &Text, statement: &Statement) -> u64 {
    let parts = statement.source.iter().chain(&statement.cue).chain(&statement.content);
    chain(parts.flat_map(|&span| tokens(text, text.byte_range(span))).map(|token| spelling(token.word)))
}

/// The whole sentences that no statement's content takes up, each with its number.
fn narrated<'a>(prose: &'a Prose) -> impl Iterator<Item = (usize, Span)> + 'a {
    let mut is_said = vec![false; prose.words.len()];
    for statement in &prose.annotated.statements {
        statement.content.iter().for_each(|&span| is_said[prose.words_in(span)].fill(true));
    }
    prose.sentences.iter().enumerate().filter_map(move |(number, sentence)| {
        let said = sentence.words.clone().filter(|&word| is_said[word] || prose.words[word].is_quoted).count();
        let is_prose = sentence.words.len() >= FEWEST_NARRATED_WORDS && 3 * said < sentence.words.len();
        is_prose.then_some((number, sentence.span))
    })
}
