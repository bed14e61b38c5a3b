//! Finds in a brief the things that a user names by id or by their words.

use std::cmp::Reverse;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::phrase::Phrase;
use crate::article::Article;
use crate::case::Case;
use crate::corrections::quoted;
use crate::findings::{Brief, Claim, Passage, TracedArticle, TracedStatement, Voice};
use crate::text::{Span, one_line};

/// Fewer characters of an id than this could as well be a word.
const SHORTEST_PREFIX: usize = 4;
const MOST_LISTED: usize = 6;

/// The thing, or a message that says why there is not just one.
pub(super) type Found<T> = Result<T, String>;

pub(super) struct Finder<'a> {
    pub(super) brief: &'a Brief,
    case: &'a Case,
    within: Option<&'a TracedArticle>,
}

/// A statement, by its article and its index there.
#[derive(Clone, Copy)]
pub(super) struct At<'a>(pub(super) &'a TracedArticle, pub(super) usize);

impl<'a> At<'a> {
    pub(super) fn statement(self) -> &'a TracedStatement {
        &self.0.statements[self.1]
    }
}

impl<'a> Finder<'a> {
    pub(super) fn new(case: &'a Case, brief: &'a Brief, within: Option<&str>) -> Found<Self> {
        let within = within.map(|name| Finder { brief, case, within: None }.article(name)).transpose()?;
        let counted =
            within.map(|traced| traced.duplicate_of.as_ref().and_then(|id| brief.article(id)).unwrap_or(traced));
        Ok(Finder { brief, case, within: counted })
    }

    pub(super) fn article(&self, name: &str) -> Found<&'a TracedArticle> {
        if let Some(traced) = self.brief.article(name) {
            return Ok(traced);
        }
        if name.strip_prefix('@').is_some_and(|digits| digits.parse::<u64>().is_ok()) {
            return self.numbered_article(name);
        }
        // A brief does not know the folders of its files.
        let mut in_folder =
            if name.contains(['/', '\\']) { self.case.articles().unwrap_or_default() } else { Vec::new() };
        in_folder.retain(|held| Path::new(&held.article.file).ends_with(name));
        let phrase = Phrase::new(name);
        let tests: [&dyn Fn(&Article) -> bool; 4] = [
            &|it| {
                let is_in_folder = in_folder.iter().any(|held| held.number == it.shelfmark.number);
                !name.is_empty() && (it.file == name || is_in_folder || it.url.as_deref() == Some(name))
            },
            &|it| is_prefix(name, &it.id),
            &|it| it.outlet.as_deref().is_some_and(|outlet| phrase.is_in(outlet)),
            &|it| it.title.as_deref().is_some_and(|title| phrase.is_in(title)),
        ];
        let found = first_with_any(tests.map(|test| {
            let (counted, duplicates) = self
                .brief
                .articles
                .iter()
                .filter(|traced| test(&traced.article))
                .partition(|traced| traced.duplicate_of.is_none());
            first_with_any([counted, duplicates])
        }));
        only("article", name, found, |traced| {
            format!(
                "{} {}",
                traced.article.id,
                quoted(traced.article.title.as_ref().map_or(&traced.article.text, |it| it))
            )
        })
    }

    /// By its number in the case, as in `@8`. A brief may have given it another id, where ids repeat.
    fn numbered_article(&self, name: &str) -> Found<&'a TracedArticle> {
        let is_it = |traced: &&TracedArticle| format!("@{}", traced.article.shelfmark.number) == name;
        let found = self.brief.articles.iter().find(is_it);
        found.ok_or_else(|| format!("no article {name}; `firsthand articles` lists them"))
    }

    pub(super) fn statement(&self, name: &str) -> Found<At<'a>> {
        only("statement", name, self.statements(name), |at| {
            let statement = at.statement();
            let outlet = at.0.article.outlet.as_ref().map_or(String::new(), |outlet| format!(" ({outlet})"));
            format!(
                "{}:{}{outlet} {}",
                at.0.article.id,
                statement.number,
                quoted(at.0.article.text.slice(statement.core()))
            )
        })
    }

    /// Words that stand in one place, or in one place of a text and its copies.
    pub(super) fn words(&self, name: &str) -> Found<Passage> {
        let found = only("passage", name, distinct(self.places(name), |&place| place), |&(traced, span)| {
            format!("{} {}", traced.article.id, quoted(traced.article.text.slice(Span { end: span.end + 60, ..span })))
        });
        found.map(|(traced, span)| Passage::new(&traced.article.id, span))
    }

    /// Every statement or other passage that is meant, of which there may be many.
    pub(super) fn passages(&self, name: &str) -> Vec<Passage> {
        let places = self.numbered(name).map_or_else(|| self.places(name), |at| vec![(at.0, at.statement().core())]);
        let said = |(traced, span): (&'a TracedArticle, Span)| {
            Passage::new(&traced.article.id, statement_with(traced, span).map_or(span, |at| at.statement().core()))
        };
        places.into_iter().map(said).collect()
    }

    pub(super) fn voice(&self, name: &str) -> Found<&'a Voice> {
        let phrase = Phrase::new(name);
        let voices = |test: &dyn Fn(&Voice) -> bool| self.brief.voices.iter().filter(|voice| test(voice)).collect();
        let speaking: Vec<&String> =
            self.statements(name).iter().filter_map(|at| at.statement().voice.as_ref()).collect();
        let found = first_with_any([
            voices(&|voice| is_prefix(name, &voice.id)),
            voices(&|voice| self.is_among(&voice.articles) && phrase.is_all_of(voice.label())),
            voices(&|voice| self.is_among(&voice.articles) && phrase.is_in(voice.label())),
            voices(&|voice| speaking.contains(&&voice.id)),
        ]);
        only("voice", name, found, |voice| format!("{} {}", voice.id, quoted(voice.label())))
    }

    pub(super) fn claim(&self, name: &str) -> Found<&'a Claim> {
        let phrase = Phrase::new(name);
        let claims = |test: &dyn Fn(&Claim) -> bool| self.brief.claims.iter().filter(|claim| test(claim)).collect();
        let stated: Vec<&String> =
            self.statements(name).iter().filter_map(|at| at.statement().claim.as_ref()).collect();
        let narrates = |claim: &Claim| claim.narrated.iter().any(|passage| phrase.is_in(self.brief.quote(passage)));
        let found = first_with_any([
            claims(&|claim| is_prefix(name, &claim.id)),
            claims(&|claim| self.is_among(&claim.articles) && phrase.is_in(&claim.text)),
            claims(&|claim| stated.contains(&&claim.id) || (self.is_among(&claim.articles) && narrates(claim))),
        ]);
        only("claim", name, found, |claim| format!("{} {}", claim.id, quoted(&claim.text)))
    }

    fn is_among(&self, articles: &[String]) -> bool {
        self.within.is_none_or(|traced| articles.contains(&traced.article.id))
    }

    fn statements(&self, name: &str) -> Vec<At<'a>> {
        if let Some(at) = self.numbered(name) {
            return vec![at];
        }
        let found = self.places(name).into_iter().filter_map(|(traced, span)| statement_with(traced, span));
        let mut found: Vec<At> = found.collect();
        found.dedup_by_key(|at| (&at.0.article.id, at.1));
        distinct(found, |at| (at.0, at.statement().core()))
    }

    /// As in `ledger:3`.
    pub(super) fn numbered(&self, name: &str) -> Option<At<'a>> {
        let (article, number) = name.rsplit_once(':')?;
        let (number, traced): (usize, _) = (number.parse().ok()?, self.article(article).ok()?);
        Some(At(traced, traced.statements.iter().position(|statement| statement.number == number)?))
    }

    fn places(&self, name: &str) -> Vec<(&'a TracedArticle, Span)> {
        let phrase = Phrase::new(name);
        let articles = self.within.map_or(&self.brief.articles[..], std::slice::from_ref).iter();
        let places = articles.filter(|traced| traced.duplicate_of.is_none()).flat_map(|traced| {
            phrase.places(&traced.article.text).into_iter().map(move |bytes| (traced, traced.article.text.span(bytes)))
        });
        places.collect()
    }
}

/// The statement that has most of some words. Of one nested in another, the inner.
fn statement_with(traced: &TracedArticle, span: Span) -> Option<At<'_>> {
    let held = |statement: &TracedStatement| {
        let parts = statement.source.iter().chain(&statement.cue).chain(&statement.content);
        parts.map(|part| Span { start: part.start.max(span.start), end: part.end.min(span.end) }.len()).sum::<usize>()
    };
    let holding = traced.statements.iter().enumerate().filter(|(_, statement)| held(statement) > 0);
    // An inner statement lacks the spaces between its parts, which the outer one's content has.
    let rank =
        |statement: &TracedStatement| (4 * held(statement) / (3 * span.len()).max(1), Reverse(statement.core().len()));
    let (index, _) = holding.max_by_key(|(_, statement)| rank(statement))?;
    Some(At(traced, index))
}

/// Leaves out what a copy repeats, since a correction reaches the copies too.
fn distinct<'a, T>(mut found: Vec<T>, place: impl Fn(&T) -> (&'a TracedArticle, Span)) -> Vec<T> {
    found.sort_by_key(|item| place(item).0.copy_of.is_some());
    let mut seen = FxHashSet::default();
    found.retain(|item| {
        let (traced, span) = place(item);
        let text = traced.copy_of.as_ref().unwrap_or(&traced.article.id);
        seen.insert((text, one_line(traced.article.text.slice(span)))) || traced.copy_of.is_none()
    });
    found
}

pub(super) fn is_prefix(name: &str, id: &str) -> bool {
    name.len() >= SHORTEST_PREFIX && id.starts_with(name)
}

fn first_with_any<T, const N: usize>(tries: [Vec<T>; N]) -> Vec<T> {
    tries.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
}

pub(super) fn only<T>(kind: &str, name: &str, mut found: Vec<T>, describe: impl Fn(&T) -> String) -> Found<T> {
    if found.len() <= 1 {
        return found.pop().ok_or_else(|| format!("no {kind} fits {}", quoted(name)));
    }
    let listed: Vec<String> = found.iter().take(MOST_LISTED).map(describe).collect();
    let more = if found.len() > MOST_LISTED { "; …" } else { "" };
    let (count, name, listed) = (found.len(), quoted(name), listed.join("; "));
    Err(format!("{count} {kind}s fit {name}, so quote more words, use --in ARTICLE or give an id: {listed}{more}"))
}
