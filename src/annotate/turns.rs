//! The turns of a transcript and the text of a post, where a line's label says who speaks and no verb does.
//!
//! The readers give all of them one form: `[0:11] Ana Ruiz: words`, `Ana Ruiz: words` or `Ana Ruiz (@aruiz): words`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::lexicon::SPEECH;
use super::nouns::TITLES;
use crate::findings::{Act, Confidence, Form, Naming, Speaker, Statement};
use crate::text::{Patterns, Span, Text, fold};

static NO_SPEAKERS: Patterns = Patterns::new(SPEECH, "labels that are no speakers");
static NAMELESS: Patterns = Patterns::new(SPEECH, "labels without a name");
static LINE: LazyLock<Regex> = LazyLock::new(|| {
    let word = r"\p{Lu}[\p{L}.'’-]*";
    let label = format!(r"(?<label>{word}(?: (?:{word}|de|van|von|al|\d\d?)){{0,4}})(?:, [^:\n]{{1,50}})?");
    let line = format!(r"^(?:\[(?<time>[\d:]+)\] )?(?:{label}(?<handle> \(@\w+\))?(?: \([^)\n]*\))?: +)?");
    Regex::new(&line).expect("the pattern is valid")
});

/// In words: a title, a date and who takes part.
const LONGEST_PREAMBLE: usize = 25;

struct Turn<'a> {
    label: &'a str,
    source: Range<usize>,
    content: Vec<Range<usize>>,
}

/// In a transcript, the turns take the place of whatever else was found in them.
pub(super) fn apply(text: &Text, statements: &mut Vec<Statement>) {
    let turns = turns(text);
    if turns.is_empty() {
        return;
    }
    let named: Vec<Speaker> =
        statements.iter().map(|it| it.speaker.clone()).filter(|it| it.naming == Naming::Named).collect();
    let first_number = statements.iter().map(|statement| statement.speaker.number + 1).max().unwrap_or(0);
    let labels: Vec<String> = turns.iter().map(|turn| format!(" {}", fold(turn.label))).collect();
    let spoken = turns.iter().zip(&labels).map(|(turn, own)| {
        // "RUIZ" is the "Ana Ruiz" who was introduced before.
        let number = labels.iter().position(|other| other.ends_with(own)).unwrap_or_default();
        let label = turns[number].label;
        // In an article, "Rep. Ruiz" is the Ana Ruiz of its own prose.
        let surname = |name: &str| fold(name.rsplit(' ').next().unwrap_or(name)).into_owned();
        let is_short = label.split(' ').filter(|word| !TITLES.contains(&fold(word.trim_end_matches('.')))).count() == 1;
        let known = named.iter().find(|it| {
            it.name
                .as_deref()
                .is_some_and(|name| fold(name) == fold(label) || (is_short && surname(name) == surname(label)))
        });
        Statement {
            source: vec![text.span(turn.source.clone())],
            cue: Vec::new(),
            content: turn.content.iter().map(|bytes| text.span(bytes.clone())).collect(),
            within: None,
            form: Form::Direct,
            act: Act::Says,
            hedged: false,
            speaker: known.cloned().unwrap_or_else(|| speaker(label, first_number + number)),
            via: None,
            confidence: Confidence::CERTAIN,
        }
    });
    let spoken: Vec<Statement> = spoken.collect();
    let extents: Vec<Span> = spoken.iter().map(Statement::extent).collect();
    let is_in_turn = |span: &Span| {
        extents.get(extents.partition_point(|it| it.end <= span.start)).is_some_and(|it| it.overlaps(*span))
    };
    let told = std::mem::take(statements)
        .into_iter()
        .enumerate()
        .filter(|(_, it)| !it.content.iter().chain(&it.cue).any(is_in_turn));
    let mut all: Vec<(Option<usize>, Statement)> = told.map(|(index, it)| (Some(index), it)).collect();
    for turn in spoken {
        let at = all.iter().position(|(_, it)| it.within.is_none() && it.extent().start > turn.extent().start);
        all.insert(at.unwrap_or(all.len()), (None, turn));
    }
    let old_indices: Vec<Option<usize>> = all.iter().map(|(index, _)| *index).collect();
    let moved = |outer: usize| old_indices.iter().position(|&index| index == Some(outer));
    statements.extend(all.into_iter().map(|(_, it)| Statement { within: it.within.and_then(moved), ..it }));
}

/// When some words of a transcript are spoken, to the start of their paragraph.
pub(crate) fn timecode_at(text: &Text, words: Span) -> Option<&str> {
    let start = text[..text.byte_range(words).start].rfind('\n').map_or(0, |at| at + 1);
    Some(LINE.captures(&text[start..])?.name("time")?.as_str())
}

/// Empty unless the text is a transcript or a post.
fn turns(text: &str) -> Vec<Turn<'_>> {
    let (mut turns, mut lines, mut is_marked): (Vec<Turn>, usize, bool) = Default::default();
    let mut is_narrated = false;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        let may_be_labelled = line.starts_with('[') || line.bytes().take(120).any(|byte| byte == b':');
        let opening = may_be_labelled.then(|| LINE.captures(line)).flatten();
        let content = start + opening.as_ref().map_or(0, |it| it[0].len())..start + line.trim_end().len();
        lines += 1;
        match opening
            .as_ref()
            .and_then(|it| Some((it, it.name("label")?)))
            .filter(|it| !NO_SPEAKERS.is_match(it.1.as_str()))
        {
            Some((opening, label)) if !content.is_empty() => {
                is_narrated = false;
                is_marked |= opening.name("time").is_some() || (lines == 1 && opening.name("handle").is_some());
                turns.push(Turn {
                    label: label.as_str(),
                    source: start + label.start()..start + label.end(),
                    content: vec![content],
                });
            }
            // "Earlier, she said:" is the article again.
            _ if is_narrated || line.trim_end().ends_with(':') => is_narrated = true,
            _ => turns
                .last_mut()
                .into_iter()
                .for_each(|turn| turn.content.extend(Some(content.clone()).filter(|it| !it.is_empty()))),
        }
    }
    // Between the turns that an article quotes stands its own prose.
    if !is_marked
        && turns.first().is_some_and(|first| text[..first.source.start].split_whitespace().count() > LONGEST_PREAMBLE)
    {
        turns.iter_mut().for_each(|turn| turn.content.truncate(1));
    }
    let speakers = turns.iter().map(|turn| turn.label).collect::<FxHashSet<_>>().len();
    // People take turns. The labels of a list or of a form are each there once.
    let is_dialogue = speakers > 1 && (turns.len() == lines || (turns.len() > speakers && 3 * turns.len() >= lines));
    if is_marked || is_dialogue { turns } else { Vec::new() }
}

fn speaker(label: &str, number: usize) -> Speaker {
    let known = Speaker { number, confidence: Confidence::CERTAIN, ..Speaker::default() };
    if label.len() == 1 || NAMELESS.is_match(label) {
        return Speaker { naming: Naming::Unnamed, description: Some(label.to_owned()), ..known };
    }
    let capitalised =
        |word: &str| word.chars().take(1).chain(word.chars().skip(1).flat_map(char::to_lowercase)).collect();
    let name = match label.contains(char::is_lowercase) {
        true => label.to_owned(),
        false => label.split(' ').map(capitalised).collect::<Vec<String>>().join(" "),
    };
    Speaker { naming: Naming::Named, name: Some(name), ..known }
}
