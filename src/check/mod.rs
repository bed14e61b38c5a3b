//! Holds a draft against the articles of a brief, sentence by sentence.
//!
//! A false all-clear is the worst fault here. A quotation passes if a source has its words from its speaker. Any other
//! sentence passes if the judge finds it supported by [`evidence`] from one article, and no [`objections`] stand.

mod alignment;
mod balance;
mod clauses;
mod dates;
mod evidence;
mod exempt;
mod facts;
mod figures;
mod finding;
mod hedges;
mod lexicon;
mod names;
mod negations;
mod objection;
mod objections;
mod quotations;
mod replies;
mod reversals;
mod review;
mod saying;
mod sources;
mod speakers;
mod verbatim;

use rayon::prelude::*;

pub use finding::{Difference, Finding, Verdict};
pub(crate) use review::{Outcome, Review};

use crate::annotate::timecode_at;
use crate::claims::Judge;
use crate::findings::{Annotated, Brief, Reporting, TracedArticle};
use crate::trace::prose::Prose;
use sources::{Place, Sources};

/// Says how each statement of fact in a draft stands to the brief's articles, in the order of the draft. Headings,
/// questions and the writer's own opinions have no finding.
///
/// The brief needs no claims. An article with the draft's own text is not taken for a source.
pub fn check(draft: &Annotated, brief: &Brief) -> Vec<Finding> {
    review_draft(draft, brief, &Judge::default()).findings
}

pub(crate) fn review_draft(draft: &Annotated, brief: &Brief, judge: &Judge) -> Review {
    let articles = source_articles(draft, brief);
    let sources = Sources::new(brief, &articles, judge);
    let draft = under_merged_names(draft, brief);
    let draft = Prose::new(&draft);

    let mut findings = quotations::check(&draft, &sources);
    let of_sentence = |number: usize| {
        let sentence = Place { prose: &draft, span: draft.sentences[number].span };
        let quoted: Vec<&Finding> = findings.iter().filter(|it| it.span.overlaps(sentence.span)).collect();
        let finding = match exempt::kind(&draft, number).filter(|_| quoted.is_empty()) {
            // A heading needs no source, but its figures should be right.
            Some(exempt::Kind::Heading) if sentence.text().contains(char::is_numeric) => {
                Some(facts::check(sentence, None, &sources)).filter(|finding| finding.verdict == Verdict::Altered)
            }
            Some(_) => None,
            None if quotations::account_for(sentence, &quoted, &sources) => None,
            None => {
                let quoted =
                    quoted.iter().max_by_key(|it| it.span.len()).and_then(|it| sources.place_of(it.source.as_ref()?));
                Some(facts::check(sentence, quoted, &sources))
            }
        };
        judge.advance(1);
        finding
    };
    judge.expect(draft.sentences.len());
    let facts: Vec<Finding> =
        (0..draft.sentences.len()).into_par_iter().with_max_len(1).filter_map(of_sentence).collect();
    findings.extend(balance::check(&draft, &facts, &sources));
    findings.extend(facts);
    findings.sort_by_key(|finding| (finding.span.start, finding.verdict));
    for finding in &mut findings {
        let source = finding.source.as_ref().and_then(|passage| Some((brief.article(&passage.article)?, passage.span)));
        if source.is_some_and(|(traced, _)| traced.article.ocr) {
            finding.reason += " The source was read by OCR.";
        }
        finding.timecode = source.and_then(|(traced, span)| timecode_at(&traced.article.text, span)).map(str::to_owned);
    }
    Review::new(&draft, findings)
}

/// First-hand reports first, so that a finding points to them where several articles would do.
fn source_articles(draft: &Annotated, brief: &Brief) -> Vec<Annotated> {
    let is_draft = |text: &str| text.split_whitespace().eq(draft.article.text.split_whitespace());
    let counted = brief.counted_articles().filter(|traced| traced.is_analysed() && !is_draft(&traced.article.text));
    let mut traced: Vec<_> = counted.collect();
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
