//! What sources say, with each statement once however many copies have it. Voices are joined by these.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lineage::Lineage;
use super::prose::{Prose, Sentence, chain, hash_of, spelling};
use crate::annotate::{SPEECH, describes_a_source};
use crate::findings::{Act, Form, Naming, Statement, relays};
use crate::text::{Bag, Patterns, Span, Text, tokens};

static NAMING_A_SOURCE: Patterns = Patterns::new(SPEECH, "naming a source");

/// What is less likely than this to be a statement is read as the article's own words, unless it answers something.
const LEAST_CONFIDENCE: f64 = 0.25;

pub(super) struct Remark {
    pub(super) article: usize,
    /// Its index in the article.
    pub(super) statement: usize,
    pub(super) bag: Bag,
    /// The same words in copies of this article, and an outlet's statement that only wraps this one.
    echoes: Vec<(usize, usize)>,
    start: usize,
}

impl Remark {
    /// The article and index of the statement and of its echoes.
    pub(super) fn places(&self) -> impl Iterator<Item = (usize, usize)> {
        std::iter::once((self.article, self.statement)).chain(self.echoes.iter().copied())
    }
}

/// Whether it is anyone's: "is expected to" and "reportedly" are the article's own voice.
pub(crate) fn is_attributed(statement: &Statement) -> bool {
    statement.speaker.naming != Naming::Unknown || statement.via.is_some() || statement.form == Form::Direct
}

pub(crate) fn is_doubtful(statement: &Statement) -> bool {
    statement.confidence.chance() < LEAST_CONFIDENCE && matches!(statement.act, Act::Says | Act::Thinks)
}

/// In the order of the articles, originals first, and within one in the order of the text.
pub(super) fn gather(articles: &[Prose], lineage: &Lineage) -> Vec<Remark> {
    let mut order: Vec<usize> = (0..articles.len()).collect();
    order.sort_by_key(|&article| lineage.original[article] != article);

    let mut remarks: Vec<Remark> = Vec::new();
    // By the text's original and a hash of words: the first remark that has those words, or stands in that sentence.
    let mut first_with: FxHashMap<(usize, u64), usize> = FxHashMap::default();
    let mut known_sentences: FxHashSet<(usize, u64)> = FxHashSet::default();
    for article in order {
        let (prose, text) = (&articles[article], lineage.original[article]);
        let sentence_key = |sentence: &Sentence| (text, hash_of(&prose.words[sentence.words.clone()]));
        for remark in of_article(article, prose) {
            let sentence = prose.sentence_at(remark.start).map_or((text, 0), sentence_key);
            let words = (text, words_key(&prose.annotated.article.text, &prose.annotated.statements[remark.statement]));
            // The tagger may read a sentence differently in a trimmed copy, and that must not add a source.
            let is_reprint = known_sentences.contains(&sentence);
            let first = first_with.get(&words).or(first_with.get(&sentence).filter(|_| is_reprint));
            if let Some(&first) = first.filter(|&&first| remarks[first].article != article) {
                remarks[first].echoes.extend(remark.places());
            } else if !is_reprint {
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

fn of_article(article: usize, prose: &Prose) -> Vec<Remark> {
    let statements = &prose.annotated.statements;
    let counted = statements.iter().enumerate().filter(|(_, it)| !is_doubtful(it) && !only_names_a_source(prose, it));
    let remarks = counted.filter_map(|(index, statement)| {
        let spans = words_of(statement);
        Some(Remark { article, statement: index, start: spans.first()?.start, bag: prose.bag(&spans), echoes: vec![] })
    });
    let mut remarks: Vec<Remark> = remarks.collect();
    fold_wrappers(&mut remarks, statements);
    remarks.sort_by_key(|remark| remark.start);
    remarks
}

/// The tagger takes "citing two people briefed on the report" for a statement, but it says nothing.
fn only_names_a_source(prose: &Prose, statement: &Statement) -> bool {
    let ([.., cue], [content]) = (&statement.cue[..], &statement.content[..]) else { return false };
    let words = prose.slice(*content);
    NAMING_A_SOURCE.is_match(prose.slice(*cue))
        && statement.form == Form::Indirect
        && describes_a_source(words)
        && ![" that ", " saying", " said"].iter().any(|opener| words.contains(opener))
}

/// "The Ledger reported that the port denied it" is the port's denial, and no assertion by anyone.
fn fold_wrappers(remarks: &mut Vec<Remark>, statements: &[Statement]) {
    for at in (1..remarks.len()).rev() {
        let (inner, outer) = (&statements[remarks[at].statement], &statements[remarks[at - 1].statement]);
        let content: usize = outer.content.iter().map(|span| span.len()).sum();
        let is_wrapped = inner.within == Some(remarks[at - 1].statement) && 2 * inner.extent().len() >= content;
        if is_wrapped && relays(outer) && inner.speaker.naming != Naming::Unknown {
            let wrapper = remarks.remove(at - 1);
            remarks[at - 1].echoes.extend(wrapper.places());
        }
    }
}

/// The content, with the cue where that carries the sense: "declined to comment".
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
