//! Follows credits, hyperlinks and reporters' names to the articles that they mean, or finds those missing.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::alignment::Match;
use super::edges::{Edge, Edges};
use super::order::published_before;
use crate::annotate::outlet_key;
use crate::findings::{Credit, Evidence, Form, LinkKind, MissingReport, Naming};
use crate::text::{Span, fold};
use crate::trace::prose::Prose;
use crate::trace::versions::address_key;

/// Each article's outlet. One that does not name itself is taken for the report that others credit if it has, on
/// its own authority, what several of them give on that outlet's.
pub(super) fn outlets(articles: &[Prose], original: &[usize], matches: &[Match]) -> Vec<Option<String>> {
    const LEAST_LIKENESS: f32 = 0.5;
    const LEAST_SUPPORT: f32 = 1.5;
    let mut outlets: Vec<Option<String>> =
        articles.iter().map(|prose| prose.outlet.clone().or_else(|| host_key(prose))).collect();
    let credited: Vec<FxHashSet<String>> = articles
        .iter()
        .map(|prose| prose.annotated.credits.iter().map(|credit| outlet_key(&credit.outlet)).collect())
        .collect();

    let mut support: BTreeMap<(String, usize), (f32, FxHashSet<usize>)> = BTreeMap::new();
    for found in matches.iter().filter(|found| found.likeness >= LEAST_LIKENESS) {
        let (relay, report) = (found.this.0, found.other.0);
        let could_be_report =
            outlets[report].is_none() && original[report] != original[relay] && has_sources(&articles[report]);
        let sentence = articles[relay].sentences[found.this.1].span;
        for key in credits_in(&articles[relay], sentence).iter().map(|credit| outlet_key(&credit.outlet)) {
            if could_be_report && credited[report].is_empty() && !published_before(&articles[relay], &articles[report])
            {
                let (weight, relays) = support.entry((key, report)).or_default();
                *weight += found.likeness;
                relays.insert(original[relay]);
            }
        }
    }
    let mut candidates: Vec<_> =
        support.into_iter().filter(|(_, (weight, relays))| *weight >= LEAST_SUPPORT && relays.len() > 1).collect();
    candidates.sort_by(|(_, a), (_, b)| b.0.total_cmp(&a.0));
    for ((key, report), _) in candidates {
        if outlets[report].is_none() && !outlets.contains(&Some(key.clone())) {
            outlets[report] = Some(key);
        }
    }
    outlets
}

fn host_key(prose: &Prose) -> Option<String> {
    Some(outlet_key(address_key(prose.annotated.article.url.as_ref()?).split(['/', '&']).next()?))
}

fn has_sources(prose: &Prose) -> bool {
    prose.annotated.statements.iter().any(|statement| statement.speaker.confidential || statement.form == Form::Direct)
}

fn credits_in<'a>(prose: &Prose<'a>, span: Span) -> &'a [Credit] {
    let credits = &prose.annotated.credits;
    let rest = &credits[credits.partition_point(|credit| credit.span.end <= span.start)..];
    &rest[..rest.partition_point(|credit| credit.span.start < span.end)]
}

pub(super) fn find(
    story: &str,
    articles: &[Prose],
    outlets: &[Option<String>],
    matches: &[Match],
    edges: &mut Edges,
) -> Vec<MissingReport> {
    let index = Directory::new(articles, outlets);
    let mut overlap: FxHashMap<(usize, usize), f32> = FxHashMap::default();
    matches.iter().for_each(|found| *overlap.entry((found.this.0, found.other.0)).or_default() += found.likeness);

    let mut missing: BTreeMap<String, MissingReport> = BTreeMap::new();
    for (from, prose) in articles.iter().enumerate() {
        let mut cite = |to: usize, span: Span, reason: String| {
            let edge = edges.entry((from, to, LinkKind::Cites)).or_insert(Edge {
                directed: true,
                reason,
                evidence: Vec::new(),
            });
            let evidence =
                Evidence { from: prose.sentence_at(span.start).map_or(span, |sentence| sentence.span), to: None };
            edge.evidence.extend((edge.evidence.last() != Some(&evidence)).then_some(evidence));
        };
        // Of an outlet's several articles, the credit means the one that has most in common with this one.
        let likeliest = |candidates: Option<&Vec<usize>>| {
            let earlier =
                candidates?.iter().copied().filter(|&to| to != from && !published_before(prose, &articles[to]));
            let shared = |to: usize| overlap.get(&(from, to)).copied().unwrap_or(0.0);
            earlier.reduce(|best, next| if shared(next) > shared(best) { next } else { best })
        };

        let mut linked: FxHashMap<&str, usize> = FxHashMap::default();
        for hyperlink in &prose.annotated.article.hyperlinks {
            if let Some(&to) = index.by_address.get(&address_key(&hyperlink.url)).filter(|&&to| to != from) {
                cite(to, hyperlink.span, "it links to it".to_owned());
                linked.extend(outlets[to].as_deref().map(|key| (key, to)));
            }
        }
        // An input may give the wrong outlet, and the address then shows that a credit is the article's own name.
        let host = host_key(prose);
        for credit in prose.annotated.credits.iter().filter(|credit| Some(outlet_key(&credit.outlet)) != host) {
            let key = outlet_key(&credit.outlet);
            match linked.get(key.as_str()).copied().or_else(|| likeliest(index.by_outlet.get(key.as_str()))) {
                Some(to) if articles[to].outlet.is_none() && articles[to].annotated.article.url.is_none() => {
                    cite(
                        to,
                        credit.span,
                        format!(
                            "it credits {} for what the other, which names no outlet, has first-hand",
                            credit.outlet
                        ),
                    );
                }
                Some(to) => cite(to, credit.span, format!("it credits {}", credit.outlet)),
                None => note_missing(missing.entry(key).or_insert_with(|| unreported(story, credit)), prose, credit),
            }
        }
        for (span, name) in reporters(prose) {
            if let Some(to) = likeliest(index.by_author.get(&*fold(name)))
                .filter(|&to| outlets[to].is_none() || outlets[to] != outlets[from])
            {
                cite(to, span, format!("it credits its author, {name}"));
            }
        }
    }
    let mut missing: Vec<MissingReport> = missing.into_values().collect();
    missing.sort_by_key(|report| std::cmp::Reverse(report.credited_by.len()));
    missing
}

/// The ways in which an article can be pointed at.
#[derive(Default)]
struct Directory<'a> {
    by_address: FxHashMap<String, usize>,
    by_outlet: FxHashMap<&'a str, Vec<usize>>,
    by_author: FxHashMap<String, Vec<usize>>,
}

impl<'a> Directory<'a> {
    fn new(articles: &[Prose], outlets: &'a [Option<String>]) -> Self {
        let mut directory = Directory::default();
        for (index, prose) in articles.iter().enumerate() {
            let article = &prose.annotated.article;
            directory.by_address.extend(article.url.as_deref().map(|url| (address_key(url), index)));
            outlets[index].iter().for_each(|key| directory.by_outlet.entry(key).or_default().push(index));
            article
                .authors
                .iter()
                .for_each(|name| directory.by_author.entry(fold(name).into_owned()).or_default().push(index));
        }
        directory
    }
}

/// The people named in a sentence's source, who may be the reporters of another article.
fn reporters<'a>(prose: &Prose<'a>) -> impl Iterator<Item = (Span, &'a str)> {
    let named = prose.annotated.statements.iter().filter(|statement| statement.speaker.naming == Naming::Named);
    named.filter_map(|statement| Some((*statement.source.first()?, statement.speaker.name.as_deref()?)))
}

fn unreported(story: &str, credit: &Credit) -> MissingReport {
    MissingReport { story: story.to_owned(), outlet: credit.outlet.clone(), url: None, credited_by: Vec::new() }
}

fn note_missing(report: &mut MissingReport, prose: &Prose, credit: &Credit) {
    let hyperlinks = &prose.annotated.article.hyperlinks;
    let linked = || {
        hyperlinks.iter().find(|hyperlink| hyperlink.span.overlaps(credit.span)).map(|hyperlink| hyperlink.url.clone())
    };
    report.url = report.url.take().or_else(linked);
    if report.credited_by.last().is_none_or(|last| last.article != prose.id()) {
        report
            .credited_by
            .push(prose.passage(prose.sentence_at(credit.span.start).map_or(credit.span, |sentence| sentence.span)));
    }
}
