//! What stands in an article without being part of its account: captions, credits, bylines, teasers and lists of links.

use std::ops::Range;

use super::times::PAST;
use crate::text::{Patterns, is_headline, tokens};

pub(super) const LAYOUT: &str = include_str!("../../lexicon/layout.txt");
static PICTURE_CREDITS: Patterns = Patterns::new(LAYOUT, "picture credits");
static BYLINES: Patterns = Patterns::new(LAYOUT, "bylines");
static PROMOTIONS: Patterns = Patterns::new(LAYOUT, "promotions");
static LIST_HEADINGS: Patterns = Patterns::new(LAYOUT, "headings of links");
const CAPTIONS: &str = include_str!("../../lexicon/captions.txt");
static MARKS: Patterns = Patterns::new(CAPTIONS, "marks");
static SCENES: Patterns = Patterns::new(CAPTIONS, "scenes");
static DATED_IN_FULL: Patterns = Patterns::new(CAPTIONS, "dated in full");
static PROSE: Patterns = Patterns::new(CAPTIONS, "prose");

/// In bytes. A longer line is prose, whatever it holds.
const LONGEST_CAPTION: usize = 420;
const LONGEST_TEASER: usize = 160;

/// In order, and apart from each other.
pub(crate) fn furniture(text: &str) -> Vec<Range<usize>> {
    let lines: Vec<&str> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let (mut found, mut is_in_list) = (Vec::new(), false);
    for (number, &line) in lines.iter().enumerate() {
        let start = line.as_ptr().addr() - text.as_ptr().addr();
        is_in_list = LIST_HEADINGS.is_match(line) || (is_in_list && is_teaser(line));
        if is_in_list || is_caption(&lines, number) {
            found.push(start..start + line.len());
        }
        for patterns in [&PICTURE_CREDITS, &BYLINES, &PROMOTIONS] {
            found.extend(patterns.find_iter(line).map(|it| start + it.start()..start + it.end()));
        }
    }
    found.sort_by_key(|bytes| bytes.start);
    found.dedup_by(|later, earlier| {
        let touches = later.start <= earlier.end;
        earlier.end = if touches { earlier.end.max(later.end) } else { earlier.end };
        touches
    });
    found
}

fn is_teaser(line: &str) -> bool {
    let is_prose = line.trim_end_matches(['"', '”']).ends_with(['.', ':', ',']) || line.starts_with(['"', '“']);
    line.len() <= LONGEST_TEASER && (!is_prose || is_headline(line))
}

fn is_caption(lines: &[&str], number: usize) -> bool {
    let line = lines[number];
    if line.len() > LONGEST_CAPTION {
        return false;
    }
    let is_credit = |line: Option<&&str>| line.is_some_and(|line| credit_in(line) == Some(["", ""]));
    let is_timeless = || !PROSE.is_match(line) && !tokens(line, 0..line.len()).any(|word| PAST.contains(word.word));
    let is_beside_credit = || is_credit(lines.get(number + 1)) || is_credit(lines[..number].last());
    let is_quotation = line.contains(['"', '“']);
    let is_scene = SCENES.is_match(line) && !is_quotation;
    MARKS.is_match(line)
        || credit_in(line).is_some_and(|around| around.contains(&""))
        || (is_scene && is_timeless() && DATED_IN_FULL.is_match(line))
        || (!is_quotation && is_beside_credit() && (is_scene || is_timeless()))
}

/// What a line has before and after its picture credit.
fn credit_in(line: &str) -> Option<[&str; 2]> {
    let credit = PICTURE_CREDITS.find(line)?;
    Some([&line[..credit.start()], &line[credit.end()..]].map(|rest| rest.trim_matches([' ', '.'])))
}
