//! The passages that claims are made of: statements, and sentences in an article's own voice.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lineage::{Lineage, Match};
use super::prose::{Prose, Sentence, chain, hash_of, spelling};
use super::rarity::Bag;
use super::rulings::Rulings;
use super::voices::relays;
use crate::annotate::{Act, Form, Naming, SPEECH, Statement, describes_a_source};
use crate::text::{Patterns, Span, Text, one_line, tokens};

static NAMING_A_SOURCE: Patterns = Patterns::new(SPEECH, "naming a source");

/// An article's own sentences are taken from its opening, and wherever other articles have them too.
const OPENING_SENTENCES: usize = 3;
const REPEATED_LIKENESS: f32 = 0.55;
const FEWEST_NARRATED_WORDS: usize = 7;
/// What is less likely than this to be a statement is read as the article's own words, unless it answers something.
const LEAST_CONFIDENCE: f64 = 0.25;

pub(super) struct Remark<'a> {
    pub(super) article: usize,
    /// With its index in the article. `None` for a sentence that attributes nothing.
    pub(super) statement: Option<(usize, &'a Statement)>,
    /// Its words: the content, with the cue where that carries the sense ("declined to comment").
    pub(super) spans: Vec<Span>,
    pub(super) text: String,
    pub(super) bag: Bag,
    /// Whether it is its article's first sentence of prose, or the first statement in its opening.
    pub(super) is_lead: bool,
    /// The same words in copies of this article, and an outlet's statement that only wraps this one. They are
    /// placed as this one is, and have no say of their own.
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

    /// A news article opens with its main claim, so a remark there says more about what matters.
    pub(super) fn weight(&self) -> usize {
        if self.is_lead { 5 } else { 1 }
    }

    pub(super) fn act(&self) -> Act {
        self.statement.map_or(Act::Says, |(_, statement)| statement.act)
    }

    pub(super) fn is_hedged(&self) -> bool {
        self.statement.is_some_and(|(_, statement)| statement.hedged)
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

pub(super) fn weight(remarks: &[Remark], group: &[usize]) -> usize {
    group.iter().map(|&at| remarks[at].weight()).sum()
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
    statement.speaker.naming != Naming::Unknown || statement.via.is_some() || statement.form == Form::Direct
}

/// In the order of the articles, originals first, and within one in the order of the text.
pub(super) fn gather<'a>(articles: &[Prose<'a>], lineage: &Lineage, rulings: &Rulings) -> Vec<Remark<'a>> {
    let (repeated, ruled) = (repeated_sentences(lineage), rulings.placed_statements());
    let mut order: Vec<usize> = (0..articles.len()).collect();
    order.sort_by_key(|&article| lineage.original[article] != article);

    let mut remarks: Vec<Remark> = Vec::new();
    // By the text's original and a hash of words: the first remark that has those words, or stands in that sentence.
    let mut first_with: FxHashMap<(usize, u64), usize> = FxHashMap::default();
    let mut known_sentences: FxHashSet<(usize, u64)> = FxHashSet::default();
    for article in order {
        let (prose, text) = (&articles[article], lineage.original[article]);
        let sentence_key = |sentence: &Sentence| (text, hash_of(&prose.words[sentence.words.clone()]));
        let counts = |&(index, statement): &(usize, &Statement)| {
            ruled.contains(&(article, index)) || !(is_doubtful(statement) || only_names_a_source(prose, statement))
        };
        let statements: Vec<_> = prose.annotated.statements.iter().enumerate().filter(counts).collect();
        for (number, remark) in candidates(article, prose, &statements) {
            let sentence = prose.sentence_at(remark.spans[0].start).map_or((text, 0), sentence_key);
            let words = remark
                .statement
                .map_or(sentence, |(_, statement)| (text, words_key(&prose.annotated.article.text, statement)));
            // The tagger may read a sentence differently in a trimmed copy, and that must not add a source.
            let is_reprint = known_sentences.contains(&sentence);
            let first = first_with.get(&words).or(first_with.get(&sentence).filter(|_| is_reprint));
            if let Some(&first) = first.filter(|&&first| remarks[first].article != article) {
                remarks[first].echoes.extend(remark.places());
            } else if !is_reprint
                && number.is_none_or(|number| number < OPENING_SENTENCES || repeated.contains(&(article, number)))
            {
                for key in [words, sentence] {
                    first_with.entry(key).or_insert(remarks.len());
                }
                remarks.push(remark);
            }
        }
        known_sentences.extend(prose.sentences.iter().map(sentence_key));
    }
    remarks
}

/// The sentences that two or more other texts have in like words.
fn repeated_sentences(lineage: &Lineage) -> FxHashSet<(usize, usize)> {
    let is_repeated = |accounts: &&[Match]| {
        let close = accounts.iter().filter(|found| found.likeness >= REPEATED_LIKENESS);
        lineage.count_texts(close.map(|found| found.other.0).chain([accounts[0].this.0])) > 2
    };
    lineage.matches.chunk_by(|a, b| a.this == b.this).filter(is_repeated).map(|accounts| accounts[0].this).collect()
}

/// All that could be a remark, in the order of the text. A sentence in the article's own voice comes with its number.
fn candidates<'a>(
    article: usize,
    prose: &Prose<'a>,
    statements: &[(usize, &'a Statement)],
) -> Vec<(Option<usize>, Remark<'a>)> {
    let opening: Vec<Span> = prose.body().take(OPENING_SENTENCES).map(|sentence| sentence.span).collect();
    let remark = |statement: Option<(usize, &'a Statement)>, spans: Vec<Span>| Remark {
        article,
        statement,
        text: one_line(&spans.iter().map(|&span| prose.slice(span)).collect::<Vec<_>>().join(" ")),
        bag: prose.bag(&spans),
        is_lead: opening.first().is_some_and(|first| first.overlaps(spans[0])),
        spans,
        echoes: Vec::new(),
    };
    let worded = statements.iter().map(|&stated| (stated, words_of(stated.1))).filter(|(_, spans)| !spans.is_empty());
    let stated = worded.map(|(stated, spans)| (None, remark(Some(stated), spans)));
    let narrated = narrated(prose, statements).map(|(number, span)| (Some(number), remark(None, vec![span])));
    let mut all: Vec<_> = stated.chain(narrated).collect();
    fold_wrappers(&mut all);
    all.sort_by_key(|(_, remark)| remark.spans[0].start);
    if let Some((_, first)) = all.iter_mut().find(|(_, remark)| remark.attributed().is_some()) {
        first.is_lead |= opening.iter().any(|sentence| sentence.overlaps(first.spans[0]));
    }
    all
}

fn is_doubtful(statement: &Statement) -> bool {
    statement.confidence.chance() < LEAST_CONFIDENCE && matches!(statement.act, Act::Says | Act::Thinks)
}

/// The tagger takes "citing two people briefed on the report" for a statement, but it says nothing to count.
fn only_names_a_source(prose: &Prose, statement: &Statement) -> bool {
    let ([.., cue], [content]) = (&statement.cue[..], &statement.content[..]) else { return false };
    let words = prose.slice(*content);
    NAMING_A_SOURCE.is_match(prose.slice(*cue))
        && statement.form == Form::Indirect
        && describes_a_source(words)
        && ![" that ", " saying", " said"].iter().any(|opener| words.contains(opener))
}

/// "The Ledger reported that the port denied it" is the port's denial, and no assertion by anyone.
fn fold_wrappers(all: &mut Vec<(Option<usize>, Remark)>) {
    for inner in (1..all.len()).rev() {
        let Some((_, statement)) = all[inner].1.statement.filter(|(_, it)| it.speaker.naming != Naming::Unknown) else {
            continue;
        };
        let is_wrapper = |(index, outer): (usize, &Statement)| {
            let content: usize = outer.content.iter().map(|span| span.len()).sum();
            statement.within == Some(index) && relays(outer) && 2 * statement.extent().len() >= content
        };
        if all[inner - 1].1.statement.is_some_and(is_wrapper) {
            let (_, wrapper) = all.remove(inner - 1);
            all[inner - 1].1.echoes.extend(wrapper.places());
        }
    }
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
fn narrated<'a>(prose: &'a Prose, statements: &[(usize, &Statement)]) -> impl Iterator<Item = (usize, Span)> + use<'a> {
    let mut is_said = vec![false; prose.words.len()];
    for (_, statement) in statements {
        statement.content.iter().for_each(|&span| is_said[prose.words_in(span)].fill(true));
    }
    prose.sentences.iter().enumerate().filter_map(move |(number, sentence)| {
        let said = sentence.words.clone().filter(|&word| is_said[word] || prose.words[word].is_quoted).count();
        let is_prose = sentence.words.len() >= FEWEST_NARRATED_WORDS && 3 * said < sentence.words.len();
        // A sentence without a name or a figure is a comment more often than a claim.
        let mut words = prose.words[sentence.words.clone()].iter().skip(1).map(|word| prose.slice(word.span));
        let is_specific =
            words.any(|word| word.len() > 1 && !word.starts_with("I'") && !word.starts_with(char::is_lowercase));
        (is_prose && is_specific).then_some((number, sentence.span))
    })
}
