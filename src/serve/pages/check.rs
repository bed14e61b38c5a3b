//! Holds a draft against the case. The draft is kept nowhere.

use std::ops::Range;

use askama::Template;

use crate::report::html::{Comparison, Excerpt, Html, Site};
use crate::serve::visit::{Answer, Visit};
use crate::text::{Span, Text, counted};
use crate::{Article, Finding, Verdict, annotate, check};

#[derive(Template)]
#[template(path = "room/check.html")]
struct CheckPage<'a> {
    site: Site<'a>,
    draft: &'a str,
    /// The findings that need a look.
    flagged: Vec<Shown<'a>>,
    others: Vec<Shown<'a>>,
}

struct Shown<'a> {
    finding: &'a Finding,
    excerpt: Excerpt<'a>,
    comparison: Option<Html>,
}

pub(in crate::serve) fn blank(visit: &Visit) -> Answer {
    visit.show(
        "check",
        "Check a draft",
        &CheckPage { site: visit.site(), draft: "", flagged: Vec::new(), others: Vec::new() },
    )
}

pub(in crate::serve) fn findings(visit: &Visit) -> Answer {
    let site = visit.site();
    let draft = annotate(Article::new(visit.fields.required("draft")?.replace("\r\n", "\n")));
    let (text, findings) = (&draft.article.text, check(&draft, site.catalogue));
    let shown = findings.iter().map(|finding| Shown {
        finding,
        excerpt: Excerpt::within(text, finding.span),
        comparison: comparison(site, text, finding),
    });
    let (flagged, others) = shown.partition(|shown| shown.finding.verdict.needs_a_look());
    visit.show("check", "Check a draft", &CheckPage { site, draft: text, flagged, others })
}

fn comparison(site: Site, draft: &Text, finding: &Finding) -> Option<Html> {
    let source = finding.source.as_ref()?;
    let (was, now) = (site.excerpt(source), Excerpt::within(draft, finding.span));
    if finding.verdict == Verdict::Altered && finding.differences.is_empty() {
        return Some(Html::of(&Comparison::new(was, now)));
    }
    let theirs = &site.article(&source.article)?.article.text;
    let differences = finding.differences.iter().map(|difference| {
        (bytes_within(theirs, source.span, difference.source), bytes_within(draft, finding.span, difference.draft))
    });
    let marks: (Vec<_>, Vec<_>) = differences.unzip();
    Some(Html::of(&Comparison::marked(was, now, marks.into())))
}

/// Where a part stands in the words of a whole.
fn bytes_within(text: &Text, whole: Span, part: Span) -> Range<usize> {
    let (whole, part) = (text.byte_range(whole), text.byte_range(part));
    let within = |byte: usize| byte.clamp(whole.start, whole.end) - whole.start;
    within(part.start)..within(part.end)
}
