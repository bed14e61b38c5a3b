//! Every use of a name in one article: in the text, as a speaker, and as someone spoken for.

use std::ops::Range;

use super::name::{LONGEST_COUNTRY, Name, country};
use crate::annotate::{LOOSE_ENDS, Setting, TITLES};
use crate::findings::{NameKind, Naming, TracedArticle};
use crate::text::{Span, Text, Token, generation_after, one_line, tokens};
use crate::trace::lexicon::OPENERS_OF_BODIES;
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
        let bytes =
            tidied(text, text.byte_range(name.span), Some(name.kind)).filter(|_| !setting.is_furniture(name.span));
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
            Some(Sighting { written: one_line(&name[tidied(name, 0..name.len(), kind)?]), kind, usage })
        }));
    }
    sightings.shrink_to_fit();
    sightings
}

/// A name without the titles, marks and small words that were tagged with it, and with its "Jr."
pub(super) fn tidied(text: &str, bytes: Range<usize>, kind: Option<NameKind>) -> Option<Range<usize>> {
    if bytes.len() > LONGEST_NAME || text[bytes.clone()].contains(['/', '\n', '|', '[', ']', '(', ')']) {
        return None;
    }
    let mut all: Vec<Token> = tokens(text, bytes).collect();
    while all.pop_if(|last| LOOSE_ENDS.contains(last.word)).is_some() {}
    let last = all.last()?;
    let first = all[titles(&all, kind)..].iter().find(|word| word.folded() != "the")?;
    // "Maj." and "Pennsylvania Sen." are all title.
    if last.word.len() <= 4 && TITLES.contains(&last.folded()) && text[last.bytes.end..].starts_with('.') {
        return None;
    }
    let end = generation_after(text, last.bytes.end).unwrap_or(last.bytes.start + last.bare().len());
    let name = &text[first.bytes.start..end];
    let is_shortened = name.ends_with("Jr") || name.ends_with("Sr") || name.chars().nth_back(1) == Some('.');
    let has_stop = is_shortened && text[end..].starts_with('.');
    name.contains(char::is_uppercase).then(|| first.bytes.start..end + usize::from(has_stop))
}

/// How many of a name's words, of which there is at least one, are titles or come before one.
fn titles(words: &[Token], kind: Option<NameKind>) -> usize {
    let is_person = kind == Some(NameKind::Person);
    let is_title =
        |word: &Token| TITLES.contains(&word.folded()) && (is_person || !OPENERS_OF_BODIES.contains(&word.folded()));
    let opening = words[..words.len() - 1].iter().take_while(|word| is_title(word)).count();
    let last_title = words[..words.len().saturating_sub(2)].iter().rposition(is_title).filter(|_| is_person);
    opening.max(last_title.map_or(0, |at| at + 1))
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
