//! Puts lines in reading order and joins them into paragraphs, across columns and pages.

use rustc_hash::FxHashMap;

use super::lines::{Line, Page, Place};
use crate::read::prose::{Paragraph, ends_sentence};
use crate::read::wrap::{Hyphens, Joiner};

/// The headline, where type size shows one, is the only paragraph marked prominent.
pub(super) fn paragraphs(pages: Vec<Page>, hyphens: Hyphens) -> Vec<Paragraph> {
    let columns: Vec<Vec<Line>> = pages.into_iter().flat_map(|page| columns(page.lines)).collect();
    let joiner = Joiner::new(columns.iter().flatten().map(|line| &line.words), hyphens);
    let body_size = commonest(columns.iter().flatten().map(|line| (line.place.size, line.words.text.len())));
    let leading = leading(&columns);
    let mut blocks: Vec<Block> = Vec::new();
    for column in columns {
        let settings = settings(&column);
        for (index, (Line { words, place }, Setting { room, is_indented })) in
            column.into_iter().zip(settings).enumerate()
        {
            if words.text.starts_with(char::is_lowercase) {
                resume_interrupted(&mut blocks, place);
            }
            match blocks.last_mut() {
                Some(block)
                    if block.runs_on(
                        &words,
                        place,
                        if index > 0 { Step::Down { leading } } else { Step::NewColumn { is_indented } },
                    ) =>
                {
                    joiner.join(&mut block.words, words);
                    (block.last, block.room, block.lines) = (place, room, block.lines + 1);
                }
                _ => blocks.push(Block { words, last: place, room, lines: 1, is_indented }),
            }
        }
    }
    // A masthead may be larger than the headline, but it is shorter.
    let candidates =
        blocks.iter_mut().take(40).filter(|block| block.last.size > 1.2 * body_size && block.words.words() < 40);
    let rank = |block: &Block| (block.words.words() > 3, (block.last.size * 2.0) as i64);
    if let Some(headline) = candidates.reduce(|best, next| if rank(next) > rank(best) { next } else { best }) {
        headline.words.prominent = true;
    }
    blocks.into_iter().map(|block| block.words).collect()
}

/// Brings an unfinished paragraph past the footnotes or caption, in other type, that came before its `next` line.
fn resume_interrupted(blocks: &mut [Block], next: Place) {
    let recent = blocks.len().saturating_sub(20);
    let same_type = blocks[recent..].iter().rposition(|block| is_same_type(block.last, next));
    if let Some(at) = same_type.map(|at| recent + at).filter(|&at| !ends_sentence(&blocks[at].words.text)) {
        blocks[at..].rotate_left(1);
    }
}

fn is_same_type(one: Place, other: Place) -> bool {
    (one.size - other.size).abs() <= 0.08 * other.size
}

/// A paragraph being built.
struct Block {
    words: Paragraph,
    last: Place,
    /// What its last line leaves unused.
    room: f64,
    lines: usize,
    is_indented: bool,
}

/// How a line is reached from the one before it.
enum Step {
    /// `leading` is the usual distance, in font sizes.
    Down {
        leading: f64,
    },
    NewColumn {
        is_indented: bool,
    },
}

impl Block {
    fn runs_on(&self, words: &Paragraph, next: Place, step: Step) -> bool {
        let (last, size) = (self.last, next.size);
        if !is_same_type(last, next) || words.text.starts_with('•') {
            return false;
        }
        let first_word = words.text.split(' ').next().unwrap_or_default();
        let word_width = (next.right - next.left) * (first_word.len() + 1) as f64 / words.text.len() as f64;
        let is_full = self.room < 1.3 * word_width + size;
        let is_unfinished = !ends_sentence(&self.words.text);
        let is_lower = words.text.starts_with(char::is_lowercase);
        match step {
            _ if is_unfinished && is_lower => true,
            _ if !is_unfinished && words.is_all_links() => false,
            Step::Down { leading } if next.baseline - last.baseline > 1.2 * leading * size => false,
            Step::Down { .. } => is_lower || is_full && (is_unfinished || next.left - last.left < 0.6 * size),
            Step::NewColumn { .. } if is_unfinished => is_full && self.lines > 1,
            Step::NewColumn { is_indented } => {
                is_lower || is_full && (self.is_in_quotation() || self.is_indented && !is_indented)
            }
        }
    }

    fn is_in_quotation(&self) -> bool {
        self.words.text.chars().rev().take(1000).find(|c| matches!(c, '“' | '”')) == Some('“')
    }
}

/// Runs of lines that stand under one another, in the order in which they begin.
///
/// Nearly every program draws text in reading order. Those that draw straight across the page are caught by letting
/// a line join a column that had a line only just before.
fn columns(lines: Vec<Line>) -> Vec<Vec<Line>> {
    const SIDE_BY_SIDE: usize = 6;
    let mut columns: Vec<Vec<Line>> = Vec::new();
    let mut column_of: Vec<usize> = Vec::new();
    for line in lines {
        let place = line.place;
        let overlaps = |above: &Line| above.place.left < place.right && place.left < above.place.right;
        let is_just_above = |above: &Line| (0.1..4.0).contains(&((place.baseline - above.place.baseline) / place.size));
        let mut recent = column_of.iter().copied().rev().take(SIDE_BY_SIDE);
        let nearest = recent.find(|&column| columns[column].iter().rev().take(2).any(overlaps));
        let column =
            nearest.filter(|&column| columns[column].last().is_some_and(is_just_above)).unwrap_or(columns.len());
        columns.resize_with(columns.len().max(column + 1), Vec::new);
        columns[column].push(line);
        column_of.push(column);
    }
    columns
}

/// How a line sits in its column.
#[derive(Clone, Copy)]
struct Setting {
    /// What it leaves unused on the right, judging by its neighbours in the same type.
    room: f64,
    is_indented: bool,
}

fn settings(column: &[Line]) -> Vec<Setting> {
    let setting = |(index, Line { place, .. }): (usize, &Line)| {
        let near = column[index.saturating_sub(4)..column.len().min(index + 5)].iter().map(|line| line.place);
        let edge =
            near.filter(|other| is_same_type(*other, *place)).map(|other| other.right).fold(place.right, f64::max);
        let is_indented = column.get(index + 1).is_some_and(|below| place.left - below.place.left > 0.6 * place.size);
        Setting { room: edge - place.right, is_indented }
    };
    column.iter().enumerate().map(setting).collect()
}

/// The usual step from one line to the next within a sentence, in font sizes.
fn leading(columns: &[Vec<Line>]) -> f64 {
    let pairs = columns
        .iter()
        .flat_map(|column| column.windows(2))
        .filter(|pair| pair[1].words.text.starts_with(char::is_lowercase));
    commonest(pairs.map(|pair| ((pair[1].place.baseline - pair[0].place.baseline) / pair[1].place.size, 1))).max(1.1)
}

/// The value with the greatest weight, to a twentieth.
fn commonest(values: impl Iterator<Item = (f64, usize)>) -> f64 {
    let mut weights: FxHashMap<i64, usize> = FxHashMap::default();
    values.for_each(|(value, weight)| *weights.entry((value * 20.0).round() as i64).or_default() += weight);
    weights.into_iter().max_by_key(|&(value, weight)| (weight, value)).map_or(0.0, |(value, _)| value as f64 / 20.0)
}
