//! A sentence's people, bodies and places against those of the article that is to bear it out.

use super::evidence::Evidence;
use super::objection::Objection;
use super::saying::mentions;
use super::sources::{Place, Sources};
use crate::findings::{Name, NameKind};
use crate::trace::name_words;
use crate::trace::prose::Prose;

pub(super) fn compare(sentence: Place, evidence: &Evidence, sources: &Sources) -> Vec<Objection> {
    let judge = |(kind, ours): (NameKind, Place)| {
        let is_other =
            |&(its_kind, theirs): &(NameKind, Place)| its_kind == kind && !mentions(sentence.text(), theirs.text());
        if !is_named_in(evidence.prose, ours.text(), sources) {
            let is_stranger = !sources.articles.iter().any(|prose| is_named_in(prose, ours.text(), sources));
            let theirs = names(evidence.best()).find(is_other).filter(|_| is_stranger);
            return Some(
                theirs.map_or_else(|| Objection::lacks(ours, evidence), |(_, it)| Objection::altered(ours, it)),
            );
        }
        namesake(ours, evidence.prose, sources)
            .filter(|_| kind == NameKind::Person)
            .map(|it| Objection::altered(ours, it))
    };
    names(sentence).filter(|(_, name)| !name.is_quoted()).filter_map(judge).collect()
}

fn names(within: Place) -> impl Iterator<Item = (NameKind, Place)> {
    let names = within.prose.annotated.names.iter().filter(move |name| within.span.contains(name.span));
    names.map(move |&Name { span, kind, .. }| (kind, Place { span, ..within }))
}

/// By its last word, its initials, or any other name that the cast knows it by.
fn is_named_in(prose: &Prose, name: &str, sources: &Sources) -> bool {
    let article = &prose.annotated.article;
    let heading = [&article.outlet, &article.title, &article.url].into_iter().flatten().chain(&article.authors);
    let initials = |name: &str| name.matches(char::is_uppercase).collect::<String>();
    let is_short_for = |a: &str, b: &str| a.len() > 1 && a.replace('.', "") == initials(b);
    let is_it = |other: &str| is_short_for(name, other) || is_short_for(other, name);
    let last = name_words(name).pop().unwrap_or_default();
    prose.has_word(&last)
        || heading.into_iter().any(|words| mentions(words, name) || is_it(words))
        || prose.annotated.names.iter().any(|other| is_it(prose.slice(other.span)))
        || sources.brief.cast.iter().any(|member| member.articles.contains(&article.id) && member.bears(name))
}

/// The article's person of this surname, if no source knows them by the draft's first name.
fn namesake<'a>(ours: Place, prose: &'a Prose<'a>, sources: &Sources) -> Option<Place<'a>> {
    let words = name_words(ours.text());
    let [first, .., last] = &words[..] else { return None };
    let is_known = |prose: &Prose| prose.has_word(first);
    if sources.articles.iter().any(is_known) || sources.brief.merged_into(ours.text()).is_some() {
        return None;
    }
    let mut people = prose.annotated.names.iter().map(|name| Place { prose, span: name.span });
    people.find(|theirs| matches!(&name_words(theirs.text())[..], [_, .., surname] if surname == last))
}
