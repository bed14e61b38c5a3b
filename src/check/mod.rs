//! Holds a draft against the articles of a brief. Pure.
//!
//! A false alarm on a faithful draft is the worst fault here. One source that bears the draft out is enough, and a
//! doubt goes to the draft.

mod alignment;
mod claims;
mod figures;
mod finding;
mod hedges;
mod paraphrases;
mod quotations;
mod sources;
mod speakers;
mod verbatim;

use rayon::prelude::*;

pub use finding::{Difference, Finding, Verdict};

use crate::annotate::{Annotated, Naming, Statement};
use crate::text::{Patterns, Span};
use crate::trace::prose::Prose;
use crate::trace::rarity::Bag;
use crate::trace::{Brief, Reporting, TracedArticle};
use sources::{Near, Sources};

const DRAFTS: &str = include_str!("../../lexicon/drafts.txt");
static NEGATIONS: Patterns = Patterns::new(DRAFTS, "negations");
static DENIALS: Patterns = Patterns::new(DRAFTS, "denials");

/// Says how each quotation and attributed statement of a draft stands to the brief's articles, and where the draft
/// changes a figure, drops a hedge or a denial, or overstates a confirmation. In the order of the draft.
///
/// An article with the draft's own text is not taken for a source.
pub fn check(draft: &Annotated, brief: &Brief) -> Vec<Finding> {
    let articles = source_articles(draft, brief);
    let sources = Sources::new(brief, &articles);
    let draft = under_merged_names(draft, brief);
    let draft = Prose::new(&draft);
    let sentences: Vec<DraftSentence> = draft
        .sentences
        .par_iter()
        .map(|sentence| DraftSentence { span: sentence.span, near: sources.near(&gist(&draft, &[sentence.span])) })
        .collect();

    let mut findings = quotations::check(&draft, &sources);
    findings.extend(paraphrases::check(&draft, &sources));
    findings.extend(sentences.iter().flat_map(|sentence| figures::check(&draft, sentence, &sources)));
    findings.extend(sentences.iter().filter_map(|sentence| hedges::check(&draft, sentence, &sources)));
    findings.extend(claims::check(&draft, &sentences, &sources));
    settle(findings)
}

/// A sentence of the draft, and the sources' sentences that have its words.
struct DraftSentence<'a> {
    span: Span,
    near: Vec<Near<'a>>,
}

/// First-hand reports first, so that a finding points to them where several articles would do.
fn source_articles(draft: &Annotated, brief: &Brief) -> Vec<Annotated> {
    let is_draft = |text: &str| text.split_whitespace().eq(draft.article.text.split_whitespace());
    let mut traced: Vec<_> = brief.counted_articles().filter(|traced| !is_draft(&traced.article.text)).collect();
    traced.sort_by_key(|traced| (traced.reporting != Reporting::Own, traced.copy_of.is_some()));
    traced.into_iter().map(TracedArticle::alone).collect()
}

fn under_merged_names(draft: &Annotated, brief: &Brief) -> Annotated {
    let mut draft = draft.clone();
    for name in draft.statements.iter_mut().flat_map(|statement| &mut statement.speaker.name) {
        if let Some(member) = brief.merged_into(name) {
            name.clone_from(&member.name);
        }
    }
    draft
}

/// Sorts the findings, and withdraws a paraphrase's pass where a fault was found in it after all.
fn settle(mut findings: Vec<Finding>) -> Vec<Finding> {
    let is_fault = |finding: &&Finding| matches!(finding.verdict, Verdict::Altered | Verdict::HedgeDropped);
    let faults: Vec<Span> = findings.iter().filter(is_fault).map(|finding| finding.span).collect();
    findings.retain(|finding| {
        let is_pass = matches!(finding.verdict, Verdict::Paraphrased | Verdict::Unclear);
        !(is_pass && faults.iter().any(|fault| fault.overlaps(finding.span)))
    });
    findings.sort_by_key(|finding| (finding.span.start, finding.verdict));
    findings
}

/// What some words of the draft say. Names and attributions are left out, as all of a story's sentences have them.
fn gist(draft: &Prose, spans: &[Span]) -> Bag {
    let statements =
        spans.iter().flat_map(|&span| statements_at(draft, span)).filter(|statement| is_sourced(statement));
    let attributions: Vec<Span> =
        statements.flat_map(|statement| statement.source.iter().chain(&statement.cue)).copied().collect();
    let names = &draft.annotated.names;
    let is_name = |word: Span| {
        names
            .get(names.partition_point(|name| name.span.end <= word.start))
            .is_some_and(|name| name.span.overlaps(word))
    };
    let words = spans.iter().flat_map(|&span| &draft.words[draft.words_in(span)]);
    let said = words.filter(|word| !is_name(word.span) && !attributions.iter().any(|part| part.overlaps(word.span)));
    Bag::new(said.map(|word| word.term))
}

/// The statements that have their content or, for want of any, their cue in a span. The outermost come first.
fn statements_at<'a>(prose: &Prose<'a>, span: Span) -> impl DoubleEndedIterator<Item = &'a Statement> + use<'a> {
    prose.annotated.statements.iter().filter(move |statement| {
        let parts = if statement.content.is_empty() { &statement.cue } else { &statement.content };
        parts.iter().any(|part| part.overlaps(span))
    })
}

fn is_sourced(statement: &Statement) -> bool {
    statement.speaker.naming != Naming::Unknown
}
