//! Holds a draft against the articles of a brief. Pure.

mod finding;

pub use finding::{Difference, Finding, Verdict};

use crate::annotate::Annotated;
use crate::text::quotations;
use crate::trace::{Brief, Passage};

/// Says how each quotation of a draft stands to the sources, in the order of the draft.
pub fn check(draft: &Annotated, brief: &Brief) -> Vec<Finding> {
    let text = &draft.article.text;
    let findings = quotations(text).into_iter().map(|quotation| {
        let words = text[quotation.bytes.clone()].trim_matches(|c: char| !c.is_alphanumeric());
        let source = brief.articles.iter().find_map(|traced| {
            let start = traced.article.text.find(words)?;
            Some(Passage {
                article: traced.article.id.clone(),
                span: traced.article.text.span(start..start + words.len()),
            })
        });
        let (verdict, reason) = match source {
            Some(_) => (Verdict::AsWritten, "A source has these words."),
            None => (Verdict::NotFound, "No source has these words."),
        };
        let (span, reason) = (text.span(quotation.bytes), reason.to_owned());
        Finding { span, verdict, reason, source, differences: Vec::new(), claim: None }
    });
    findings.collect()
}
