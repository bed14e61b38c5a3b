//! Finds the words that describe a name, and makes a description fit to show.

use super::context::Context;
use crate::annotate::lexicon::ACTIVE_CUES;
use crate::annotate::nouns::{
    DETERMINERS, ORGANISATIONS, PEOPLE, PREPOSITIONS, RELATIVES, is_count, is_function_word, is_known_noun, is_role,
    sounds_like_person,
};
use crate::annotate::page::{Bytes, Page, extent};
use crate::findings::NameKind;
use crate::text::{Token, one_line, singular};

/// A description longer than this is cut at the end of a phrase.
const MOST_WORDS_SHOWN: usize = 16;
const MOST_LEADING_WORDS: usize = 8;

/// The fuller of the descriptions before and after a name.
pub(super) fn beside(context: Context, name: &Bytes) -> Option<Bytes> {
    if context.page.is_in_headline(name.start) {
        return None;
    }
    let leading = rest_of_source(context, name).or_else(|| leading_words(context.page, name));
    [apposition(context, name), leading].into_iter().flatten().max_by_key(Bytes::len)
}

/// The words as a whole phrase of readable length, or nothing if they are only a pronoun or the like.
pub(super) fn presentable(page: &Page, bytes: &Bytes) -> Option<String> {
    let mut words: Vec<Token> = page.tokens(bytes).take(MOST_WORDS_SHOWN + 1).collect();
    if words.len() > 1 && matches!(&*words[0].folded(), "where" | "when" | "while" | "and" | "but" | "as") {
        words.remove(0);
    }
    if words.len() > MOST_WORDS_SHOWN {
        let opens_clause = |pair: &[Token]| {
            page.text[pair[0].bytes.end..pair[1].bytes.start].contains(',') || matches!(pair[1].word, "who" | "which")
        };
        let last_phrase = || words[1..].iter().rposition(|word| PREPOSITIONS.contains(word.word));
        let end = words.windows(2).position(opens_clause).or_else(last_phrase);
        words.truncate(end.map_or(MOST_WORDS_SHOWN, |at| at + 1));
    }
    let says_nothing = |word: &mut Token| {
        let is_acronym = word.word.len() > 1 && !word.word.contains(char::is_lowercase);
        !is_acronym && is_function_word(&word.folded()) && !is_count(&word.folded())
    };
    while words.pop_if(says_nothing).is_some() {}
    let first = words.first()?;
    let written = one_line(page.slice(&to_the_end(page, &words)));
    let is_party = matches!(&*singular(&first.folded()), "democrat" | "republican");
    let is_plain = DETERMINERS.contains(&first.folded())
        || is_count(&first.folded())
        || (is_known_noun(&first.folded()) && !is_party && !words.get(1).is_some_and(Token::is_capitalised));
    let is_capitalised_by_place = page.before(first.bytes.start).is_empty() && !written.starts_with("CEO");
    Some(if is_plain && is_capitalised_by_place { uncapitalised(&written) } else { written })
}

/// The words with the mark that belongs to them, and without a last "'s", which leads to something else.
fn to_the_end(page: &Page, words: &[Token]) -> Bytes {
    let (all, last) = (extent(words), &words[words.len() - 1]);
    let closes = |mark: &char| match mark {
        ')' => page.slice(&all).contains('('),
        '”' => page.slice(&all).contains('“'),
        '"' => page.slice(&all).contains('"'),
        '.' => last.word.rsplit_once('.').is_some_and(|(_, initial)| initial.len() == 1),
        _ => *mark == '%',
    };
    let mark = page.text[all.end..].chars().next().filter(closes);
    all.start..mark.map_or(last.bytes.start + last.bare().len(), |mark| all.end + mark.len_utf8())
}

fn uncapitalised(words: &str) -> String {
    let mut characters = words.chars();
    characters.next().into_iter().flat_map(char::to_lowercase).chain(characters).collect()
}

/// ", a hydrologist at the University of Leeds," after a name.
pub(super) fn apposition(context: Context, name: &Bytes) -> Option<Bytes> {
    let after = context.page.after(name.end);
    let rest = after.strip_prefix(", ")?;
    let rest = rest.split_once(", ").filter(|(age, _)| age.parse::<u8>().is_ok()).map_or(rest, |(_, rest)| rest);
    let rest = ["who is ", "who was "].iter().find_map(|link| rest.strip_prefix(link)).unwrap_or(rest);
    let start = name.end + after.len() - rest.len();
    let bytes = start..start + rest.find([',', ';', ':', '“', '"']).unwrap_or(rest.trim_end_matches('.').len());

    let words: Vec<Token> = context.page.tokens(&bytes).collect();
    let opener = words.first()?.folded();
    let names_a_role = words.iter().take(4).any(|word| PEOPLE.contains(&word.folded()));
    let opens_predicate = PREPOSITIONS.contains(&opener) || ACTIVE_CUES.is_match(&opener);
    let is_description = DETERMINERS.contains(&opener) || (names_a_role && !opens_predicate);
    let is_another_person = context.names_in(&bytes).last().is_some_and(|other| {
        other.kind == NameKind::Person
            && other.bytes.end >= extent(&words).end
            && !words.iter().any(|word| PREPOSITIONS.contains(word.word) || word.bare() != word.word)
    });
    // In "the army has caught Ana Ruiz, the minister said", the minister is not Ana Ruiz.
    let is_another_source = context
        .sources_in(&bytes)
        .first()
        .is_some_and(|source| source.start >= name.end && !RELATIVES.contains(context.page.slice(source)));
    (is_description && !is_another_person && !is_another_source).then(|| context.page.trimmed(bytes))
}

/// "Forensic audio expert", where the source is "forensic audio expert Ana Ruiz".
fn rest_of_source(context: Context, name: &Bytes) -> Option<Bytes> {
    let source = context.sources_in(name).first().filter(|source| source.start < name.start)?;
    let bytes = context.page.trimmed(source.start..name.start);
    let words: Vec<Token> = context.page.tokens(&bytes).take(MOST_LEADING_WORDS + 1).collect();
    let noun = words.last()?.folded();
    let is_one_phrase = words.len() <= MOST_LEADING_WORDS
        && !context.page.slice(&bytes).contains(',')
        && words.iter().all(|word| word.word == "of" || !(PREPOSITIONS.contains(word.word) || word.word == "and"));
    (is_one_phrase && (is_role(&noun) || sounds_like_person(&noun))).then_some(bytes)
}

/// "water chief" or "Secretary of State" before a name, or "the head teacher," with its comma.
pub(super) fn leading_words(page: &Page, name: &Bytes) -> Option<Bytes> {
    let words = page.words_before(name.start);
    let last = words.last()?;
    let is_title = |word: &Token| is_role(&word.folded()) || ORGANISATIONS.contains(&word.folded());
    let gap = page.text[last.bytes.end..name.start].trim();
    if !((is_title(last) && matches!(gap, "" | "." | ",")) || (last.is_capitalised() && gap.is_empty())) {
        return None;
    }
    let mut start = last.bytes.start;
    for pair in words.windows(2).rev().take(MOST_LEADING_WORDS - 1) {
        let (word, next) = (&pair[0], &pair[1]);
        let is_joined = matches!(page.text[word.bytes.end..next.bytes.start].trim(), "" | ".");
        let is_in_title = word.word == "of" && next.is_capitalised();
        let opens_sentence = word.bytes == words[0].bytes
            && (PREPOSITIONS.contains(&word.folded()) || matches!(word.word, "But" | "And" | "Said"));
        let belongs = word.is_capitalised() || is_title(word) || is_in_title || is_modifier(word.word);
        if !is_joined || opens_sentence || !belongs {
            break;
        }
        start = if is_in_title { start } else { word.bytes.start };
    }
    Some(start..last.bytes.end + usize::from(gap == "."))
}

fn is_modifier(word: &str) -> bool {
    word.contains('-') || ["al", "ic", "ive", "ce", "ty", "gn"].iter().any(|ending| word.ends_with(ending))
}
