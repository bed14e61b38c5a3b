//! Every use of a name in one article: in the text, as a speaker, and as someone spoken for.

use std::ops::Range;

use super::lexicon::{GENERATIONS, OPENERS_OF_BODIES, TITLES};
use super::name::{LONGEST_COUNTRY, Name, country};
use crate::annotate::{NameKind, Naming, Setting};
use crate::text::{Span, Text, Token, fold, one_line, tokens};
use crate::trace::TracedArticle;
use crate::trace::voices::names::words;

/// In bytes. Anything longer is several names run together.
const LONGEST_NAME: usize = 100;

pub(super) struct Sighting {
    /// Without titles, and with the country of a ministry or the like.
    pub(super) written: String,
    /// As this article has it, which the pile may overrule. `None` where the article does not say.
    pub(super) kind: Option<NameKind>,
    pub(super) usage: Usage,
}

#[derive(Clone, Copy)]
pub(super) enum Usage {
    Named {
        span: Span,
        role: Option<Span>,
    },
    /// It is the source of the statement with this index.
    Speaks(usize),
    /// A spokesperson or document of theirs is the source of a statement.
    SpokenFor,
}

impl Sighting {
    pub(super) fn span(&self) -> Option<Span> {
        match self.usage {
            Usage::Named { span, .. } => Some(span),
            _ => None,
        }
    }
}

/// The names in the text come first, in its order. Those in picture credits and bylines are left out.
pub(super) fn of(traced: &TracedArticle) -> Vec<Sighting> {
    let text = &traced.article.text;
    let setting = Setting::new(text);
    let mut names = traced.names.clone();
    names.retain_mut(|name| {
        let bytes = tidied(text, text.byte_range(name.span)).filter(|_| !setting.is_furniture(name.span));
        bytes.map(|bytes| name.span = text.span(bytes)).is_some()
    });
    let named = names.iter().zip(setting.roles(&names)).map(|(name, role)| {
        let span = if name.kind == NameKind::Organisation { with_country(text, name.span) } else { name.span };
        Sighting { written: one_line(text.slice(span)), kind: Some(name.kind), usage: Usage::Named { span, role } }
    });
    let mut sightings: Vec<Sighting> = named.collect();

    for (index, statement) in traced.statements.iter().enumerate() {
        let speaker = &statement.speaker;
        let kind = match speaker.naming {
            Naming::Named => Some(NameKind::Person),
            Naming::Outlet => Some(NameKind::Organisation),
            // A country or its adjective also speaks as an organisation.
            _ => None,
        };
        let uses = [(&speaker.name, kind, Usage::Speaks(index)), (&speaker.speaks_for, None, Usage::SpokenFor)];
        sightings.extend(uses.into_iter().filter_map(|(name, kind, usage)| {
            let name = name.as_deref()?;
            Some(Sighting { written: one_line(&name[tidied(name, 0..name.len())?]), kind, usage })
        }));
    }
    sightings
}

/// A name without the titles and marks that were tagged with it, and with its "Jr."
pub(super) fn tidied(text: &str, bytes: Range<usize>) -> Option<Range<usize>> {
    if bytes.len() > LONGEST_NAME || text[bytes.clone()].contains(['/', '\n', '|', '[', ']', '(', ')']) {
        return None;
    }
    let all: Vec<Token> = tokens(text, bytes).collect();
    let (last, earlier) = all.split_last()?;
    let is_title = |word: &Token| TITLES.contains(&word.folded());
    // "Justice Department" and "General Motors" only open with what is elsewhere a title.
    let titles = earlier.iter().take_while(|word| is_title(word) && is_personal(text, word)).count();
    let first = all[titles..].iter().find(|word| word.folded() != "the")?;
    if is_title(last)
        && (first.bytes == last.bytes || is_personal(text, last))
        && text[last.bytes.end..].starts_with('.')
    {
        return None;
    }
    let end = generation_after(text, last.bytes.end).unwrap_or(last.bytes.start + last.bare().len());
    let closing = text[first.bytes.start..end].rsplit(' ').next().unwrap_or("");
    let has_stop = (closing.contains('.') || GENERATIONS.contains(&fold(closing))) && text[end..].starts_with('.');
    text[first.bytes.start..end].contains(char::is_uppercase).then(|| first.bytes.start..end + usize::from(has_stop))
}

/// Whether a title can only be a person's: it is shortened, or the tagger was not misled by it.
fn is_personal(text: &str, title: &Token) -> bool {
    text[title.bytes.end..].starts_with('.') || !OPENERS_OF_BODIES.contains(&title.folded())
}

fn generation_after(text: &str, end: usize) -> Option<usize> {
    let near = text.floor_char_boundary(end + ", III ".len());
    let next = tokens(text, end..near).next()?;
    let is_next = matches!(&text[end..next.bytes.start], " " | ", ");
    (is_next && next.is_capitalised() && GENERATIONS.contains(&next.folded())).then_some(next.bytes.end)
}

/// "Foreign Ministry" with the "Iran's" or "Iranian" before it.
fn with_country(text: &Text, span: Span) -> Span {
    if !Name::new(NameKind::Organisation, text.slice(span)).is_some_and(|name| name.is_plain()) {
        return span;
    }
    let bytes = text.byte_range(span);
    let before: Vec<Token> =
        tokens(text, text.floor_char_boundary(bytes.start.saturating_sub(40))..bytes.start).collect();
    let is_next_to = before.last().is_some_and(|last| matches!(&text[last.bytes.end..bytes.start], " " | ". "));
    let mut starts = before[before.len().saturating_sub(LONGEST_COUNTRY)..].iter().filter(|word| word.is_capitalised());
    let owner = starts.find(|first| {
        let owner = &text[first.bytes.start..bytes.start];
        // "Iran. Parliament" is two sentences, and "U.S. Senate" is one name.
        let ends_sentence = owner.ends_with(". ") && owner.matches('.').count() == 1;
        is_next_to && !ends_sentence && first.word != "The" && country(&words(owner)).is_some()
    });
    owner.map_or(span, |first| text.span(first.bytes.start..bytes.end))
}
