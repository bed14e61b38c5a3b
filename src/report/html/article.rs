//! An article with its statements marked, its speakers in one margin and what it borrowed in the other.

use askama::Template;

use super::excerpt::Excerpt;
use super::ink::{Canvas, Run};
use super::site::{Site, article_anchor, paragraph_anchor, span_text};
use super::wording::{Byline, Words, standing};
use crate::findings::{Act, Link, LinkKind, Naming, Note, Passage, Story, TracedArticle, TracedStatement};
use crate::id::json_name;
use crate::report::escaping::web_address;
use crate::text::{Span, clipped};

const MOST_ORIGINALS_BESIDE_A_PARAGRAPH: usize = 2;

#[derive(Template)]
#[template(path = "article.html")]
pub(crate) struct ArticlePage<'a> {
    site: Site<'a>,
    traced: &'a TracedArticle,
    byline: Byline,
    story: Option<&'a Story>,
    kinds: Vec<Naming>,
    paragraphs: Vec<Paragraph<'a>>,
    /// What it derives from, what derives from it, and what shares a source with it.
    relatives: [(&'static str, Vec<Relative<'a>>); 3],
    notes: Vec<&'a Note>,
    to_form: Option<String>,
}

struct Paragraph<'a> {
    anchor: String,
    span: Span,
    runs: Vec<Run<'a>>,
    speakers: Vec<Margin<'a>>,
    originals: Vec<Original<'a>>,
}

/// A statement, as the margin has it.
struct Margin<'a> {
    speaker: String,
    kind: &'static str,
    gloss: String,
    confirmed_by: &'a [u32],
    notes: Vec<&'a Note>,
    to_claim: Option<String>,
    to_form: Option<String>,
}

/// Another article's words, beside those that were taken from them.
struct Original<'a> {
    beside: Span,
    relation: &'static str,
    is_change: bool,
    excerpt: Excerpt<'a>,
}

struct Relative<'a> {
    link: &'a Link,
    byline: Byline,
    to_form: Option<String>,
}

impl<'a> ArticlePage<'a> {
    pub(crate) fn new(site: Site<'a>, traced: &'a TracedArticle, chosen: Option<Span>) -> Self {
        let id = traced.article.id.as_str();
        let mut paragraphs = paragraphs(traced, &marked(site, traced, chosen));
        for statement in &traced.statements {
            let start = statement.content.first().map_or(statement.extent().start, |content| content.start);
            if let Some(paragraph) = paragraph_at(&mut paragraphs, start) {
                paragraph.speakers.push(margin(site, id, statement));
            }
        }
        for original in originals(site, id) {
            if let Some(paragraph) = paragraph_at(&mut paragraphs, original.beside.start) {
                paragraph.set_beside(original);
            }
        }
        let mut kinds: Vec<Naming> = traced.statements.iter().map(|statement| statement.speaker.naming).collect();
        kinds.sort_unstable();
        kinds.dedup();
        ArticlePage {
            site,
            traced,
            byline: site.byline(id),
            story: site.catalogue.story_with_id(&traced.story).filter(|_| !site.is_excerpts),
            kinds,
            paragraphs,
            relatives: [
                ("Draws on", relatives(site, id, |link| link.directed && link.from == id)),
                ("Drawn on by", relatives(site, id, |link| link.directed && link.to == id)),
                ("Linked, with no direction shown", relatives(site, id, |link| !link.directed)),
            ],
            notes: notes_on(site, id, None),
            to_form: site.to_form("article", &[("id", id)]),
        }
    }
}

impl<'a> Paragraph<'a> {
    /// Shows one original for any words: the first that is offered.
    fn set_beside(&mut self, original: Original<'a>) {
        let is_new = !self.originals.iter().any(|shown| shown.beside.overlaps(original.beside));
        if is_new && (original.is_change || self.originals.len() < MOST_ORIGINALS_BESIDE_A_PARAGRAPH) {
            self.originals.push(original);
        }
    }
}

fn marked<'a>(site: Site, traced: &'a TracedArticle, chosen: Option<Span>) -> Canvas<'a> {
    let mut canvas = Canvas::new(&traced.article.text);
    // A nested statement comes after the one that holds it, so its mark is on top.
    for statement in &traced.statements {
        let naming = statement.speaker.naming;
        statement.content.iter().for_each(|&span| canvas.paint(span, |ink| ink.said_by = Some(naming)));
        statement.source.iter().for_each(|&span| canvas.paint(span, |ink| ink.is_speaker = true));
    }
    for drift in site.changes_in(&traced.article.id) {
        canvas.paint(drift.passage.span, |ink| ink.is_changed = true);
    }
    canvas.paint(chosen.unwrap_or_default(), |ink| ink.is_chosen = true);
    canvas
}

fn paragraphs<'a>(traced: &'a TracedArticle, canvas: &Canvas<'a>) -> Vec<Paragraph<'a>> {
    let (text, anchor) = (&traced.article.text, article_anchor(&traced.article.id));
    let paragraph = |line: &str| {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let span = text.span(start..start + line.len());
        let anchor = paragraph_anchor(&anchor, start);
        Paragraph { anchor, span, runs: canvas.runs(span), speakers: Vec::new(), originals: Vec::new() }
    };
    text.split('\n').filter(|line| !line.trim().is_empty()).map(paragraph).collect()
}

fn paragraph_at<'p, 'a>(paragraphs: &'p mut [Paragraph<'a>], at: usize) -> Option<&'p mut Paragraph<'a>> {
    let place = paragraphs.partition_point(|paragraph| paragraph.span.end <= at);
    paragraphs.get_mut(place)
}

fn margin<'a>(site: Site<'a>, article: &str, statement: &'a TracedStatement) -> Margin<'a> {
    let speaker = &statement.speaker;
    let gloss = [
        Some(if speaker.confidential { "name withheld" } else { speaker.naming.words() }.to_owned()),
        statement.via.as_ref().filter(|_| speaker.naming != Naming::Outlet).map(|outlet| format!("to {outlet}")),
        (statement.act != Act::Says).then(|| statement.act.words().to_owned()),
        statement.hedged.then(|| "hedged".to_owned()),
        (statement.whole_confidence().is_unsure() && statement.confirmed_by.is_empty())
            .then(|| "may be misread".to_owned()),
    ];
    let claim = statement.claim.as_ref().and_then(|id| site.claim_with_id(id));
    Margin {
        speaker: clipped(speaker.label().unwrap_or("No speaker shown"), 70),
        kind: speaker.naming.words(),
        gloss: gloss.into_iter().flatten().collect::<Vec<_>>().join(" · "),
        confirmed_by: &statement.confirmed_by,
        notes: notes_on(site, article, Some(statement.number)),
        to_claim: claim.filter(|claim| site.has_page(claim)).map(|claim| site.to_claim(claim)),
        to_form: site.to_form(
            "statement",
            &[("id", article), ("number", &statement.number.to_string()), ("at", &span_text(statement.core()))],
        ),
    }
}

fn notes_on<'a>(site: Site<'a>, article: &str, statement: Option<usize>) -> Vec<&'a Note> {
    site.catalogue.notes_where(|note| note.article.as_deref() == Some(article) && note.statement == statement)
}

/// What an article changed, and then what it took as it was. A copy is all borrowed, which its heading says once.
fn originals<'a>(site: Site<'a>, id: &str) -> Vec<Original<'a>> {
    let original = |beside: Span, relation, is_change, source: &Passage| Original {
        beside,
        relation,
        is_change,
        excerpt: site.excerpt(source),
    };
    let changed = site.changes_in(id);
    let mut found: Vec<Original> = changed
        .filter(|drift| drift.passage.span.len() > 0 && drift.was.as_ref().is_some_and(|was| was.span.len() > 0))
        .filter_map(|drift| Some(original(drift.passage.span, drift.kind.words(), true, drift.was.as_ref()?)))
        .collect();
    let mut links: Vec<&Link> = site.links_of(id).filter(|link| link.from == id && link.directed).collect();
    links.sort_by_key(|link| (link.kind, std::cmp::Reverse(link.evidence.len())));
    for link in links.into_iter().filter(|link| link.kind != LinkKind::Copies) {
        for (beside, span) in link.evidence.iter().filter_map(|evidence| Some((evidence.from, evidence.to?))) {
            found.push(original(beside, "taken from", false, &Passage { article: link.to.clone(), span }));
        }
    }
    found.retain(|original| !original.excerpt.words.trim().is_empty());
    found
}

fn relatives<'a>(site: Site<'a>, id: &str, is_wanted: impl Fn(&Link) -> bool) -> Vec<Relative<'a>> {
    let relative = |link: &'a Link| Relative {
        link,
        byline: site.byline(if link.from == id { &link.to } else { &link.from }),
        to_form: site.to_form("link", &[("id", &link.from), ("to", &link.to), ("link", &json_name(link.kind))]),
    };
    site.catalogue.links_of(id).filter(|link| is_wanted(link)).map(relative).collect()
}
