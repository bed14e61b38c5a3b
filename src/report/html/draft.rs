//! A checked draft: each sentence marked, and its findings and their sources beside its paragraph.

use std::ops::Range;

use askama::Template;

use super::STYLE;
use super::comparison::pieces;
use super::excerpt::Excerpt;
use super::markup::Html;
use super::site::Site;
use crate::check::{Finding, Outcome, Review};
use crate::text::{Span, Text};

#[derive(Template)]
#[template(path = "draft.html")]
pub(crate) struct DraftPage<'a> {
    summary: String,
    paragraphs: Vec<Paragraph<'a>>,
}

#[derive(Template)]
#[template(path = "report.html")]
struct File<'a> {
    title: &'a str,
    pages: [(&'a str, Html); 1],
}

struct Paragraph<'a> {
    sentences: Vec<Sentence<'a>>,
    notes: Vec<Note<'a>>,
}

struct Sentence<'a> {
    class: &'static str,
    pieces: Pieces<'a>,
    /// The numbers of the findings that end in it.
    numbers: Vec<usize>,
}

struct Note<'a> {
    number: usize,
    class: &'static str,
    finding: &'a Finding,
    source: Option<(Excerpt<'a>, Pieces<'a>)>,
}

/// Some words, each piece with whether it differs.
type Pieces<'a> = Vec<(&'a str, bool)>;

impl<'a> DraftPage<'a> {
    pub(crate) fn new(site: Site<'a>, draft: &'a Text, review: &'a Review) -> Self {
        let numbered = || review.findings.iter().zip(1..);
        let ends_in =
            |span: Span| numbered().filter(move |(it, _)| span.start < it.span.end && it.span.end <= span.end);
        let sentence = |&(span, outcome): &(Span, Option<Outcome>)| {
            let differences = review.findings.iter().flat_map(|it| &it.differences).map(|it| it.draft);
            Sentence {
                class: outcome.map_or("exempt", class),
                pieces: marked(draft, span, differences),
                numbers: ends_in(span).map(|(_, number)| number).collect(),
            }
        };
        let paragraph = |sentences: &[(Span, Option<Outcome>)]| Paragraph {
            sentences: sentences.iter().map(sentence).collect(),
            notes: sentences.iter().flat_map(|it| ends_in(it.0)).map(|(it, number)| note(site, it, number)).collect(),
        };
        let run_on =
            |a: &(Span, _), b: &(Span, _)| !draft.slice(Span { start: a.0.end, end: b.0.start }).contains('\n');
        DraftPage { summary: review.summary(), paragraphs: review.sentences.chunk_by(run_on).map(paragraph).collect() }
    }

    /// One web page that needs no other file. It holds the draft and the passages shown, and no more of the sources.
    pub(crate) fn into_file(mut self) -> String {
        let sources = self.paragraphs.iter_mut().flat_map(|it| &mut it.notes).flat_map(|note| &mut note.source);
        sources.for_each(|(excerpt, _)| excerpt.href.clear());
        File { title: "Checked draft", pages: [("draft", Html::of(&self))] }.to_string()
    }
}

fn note<'a>(site: Site<'a>, finding: &'a Finding, number: usize) -> Note<'a> {
    let source = finding.source.as_ref().and_then(|passage| {
        let text = &site.catalogue.article(&passage.article)?.article.text;
        Some((site.excerpt(passage), marked(text, passage.span, finding.differences.iter().map(|it| it.source))))
    });
    Note { number, class: class(Outcome::of(finding.verdict)), finding, source }
}

fn marked(text: &Text, whole: Span, differences: impl Iterator<Item = Span>) -> Pieces<'_> {
    let start = text.byte_range(whole).start;
    let within = |part: Span| text.byte_range(part).start - start..text.byte_range(part).end - start;
    let mut marks: Vec<Range<usize>> = differences.filter(|&part| whole.contains(part)).map(within).collect();
    marks.sort_by_key(|mark| mark.start);
    pieces(text.slice(whole), &marks)
}

fn class(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::BorneOut => "borne-out",
        Outcome::NotShown => "not-shown",
        Outcome::Wrong => "wrong",
    }
}
