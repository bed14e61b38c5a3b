//! One person, given two ages.

use std::collections::{BTreeMap, BTreeSet};

use super::change::Change;
use super::direction::Direction;
use crate::annotate::SPEECH;
use crate::findings::{DriftKind, Name, NameKind, days_of};
use crate::text::{Patterns, Span};
use crate::trace::lineage::Lineage;
use crate::trace::prose::Prose;
use crate::trace::voices::name_words;

static BEFORE: Patterns = Patterns::new(SPEECH, "age before a name");
static AFTER: Patterns = Patterns::new(SPEECH, "age after a name");

/// In code points on either side of the name.
const REACH: usize = 30;
/// Articles further apart may have a birthday between them.
const MOST_DAYS_APART: i64 = 7;
const MOST_COMPARED: usize = 200;

struct Age<'a> {
    article: usize,
    years: &'a str,
    span: Span,
}

pub(super) fn find(articles: &[Prose], lineage: &Lineage, direction: &Direction) -> Vec<Change> {
    let mut by_name: BTreeMap<Vec<String>, Vec<Age>> = BTreeMap::new();
    for (article, prose) in articles.iter().enumerate() {
        for (name, span) in ages_in(prose) {
            let known = by_name.entry(name).or_default();
            known.extend((known.len() < MOST_COMPARED).then_some(Age { article, years: prose.slice(span), span }));
        }
    }
    by_name
        .values()
        .flat_map(|ages| ages.iter().filter_map(|ours| change(articles, lineage, direction, ours, ages)))
        .collect()
}

fn change(articles: &[Prose], lineage: &Lineage, direction: &Direction, ours: &Age, all: &[Age]) -> Option<Change> {
    let giving = |years: &str| all.iter().filter(|it| it.years == years).map(|it| it.article).collect::<Vec<_>>();
    let day = |age: &Age| Some(*days_of(articles[age.article].annotated.article.day()?)?.start());
    let theirs = all.iter().find(|theirs| {
        let [with_ours, with_theirs] = [ours.years, theirs.years].map(giving);
        // An article with both ages tells of then and now.
        !with_ours.contains(&theirs.article)
            && !with_theirs.contains(&ours.article)
            && day(ours)
                .zip(day(theirs))
                .is_none_or(|(a, b)| a.duration_since(b).as_hours().abs() <= 24 * MOST_DAYS_APART)
            && direction.is_the_change(
                ours.article,
                theirs.article,
                [with_ours, with_theirs].map(|it| lineage.count_texts(it.into_iter())),
            )
    })?;
    Some(Change {
        kind: DriftKind::Number,
        now: (ours.article, ours.span),
        was: (theirs.article, theirs.span),
        is_slight: false,
    })
}

/// The last two words of each person's name, and where an age stands. A surname that relatives share is nobody's.
fn ages_in<'a>(prose: &'a Prose) -> impl Iterator<Item = (Vec<String>, Span)> + 'a {
    let text = &prose.annotated.article.text;
    let people = || prose.annotated.names.iter().filter(|name| name.kind == NameKind::Person);
    let ending = |name: &Name| name_words(prose.slice(name.span)).into_iter().rev().take(2).collect::<Vec<_>>();
    let full: BTreeSet<Vec<String>> = people().map(ending).filter(|words| words.len() == 2).collect();
    people().filter_map(move |name| {
        let before = text.byte_range(Span { start: name.span.start.saturating_sub(REACH), end: name.span.start });
        let after = text.byte_range(Span { start: name.span.end, end: name.span.end + REACH });
        let years = [(&BEFORE, before), (&AFTER, after)].into_iter().find_map(|(pattern, near)| {
            let years = pattern.captures(&text[near.clone()])?.iter().skip(1).flatten().next()?;
            Some(text.span(near.start + years.start()..near.start + years.end()))
        })?;
        let own = ending(name);
        let [only] = full.iter().filter(|words| words.starts_with(&own)).collect::<Vec<_>>()[..] else { return None };
        Some((only.clone(), years))
    })
}
