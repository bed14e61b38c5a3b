//! Gathers a page's letters into lines.

use std::{mem, vec};

use pdf_extract::{MediaBox, OutputDev, OutputError, Transform};
use rustc_hash::FxHashMap;

use crate::read::prose::Paragraph;
use crate::read::writer::Writer;

pub(super) struct Page {
    /// In the order in which they are drawn.
    pub(super) lines: Vec<Line>,
    pub(super) top: f64,
    pub(super) bottom: f64,
}

pub(super) struct Line {
    pub(super) words: Paragraph,
    pub(super) place: Place,
}

/// In points, turned so that the text runs to the right and `baseline` grows down the page.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub(super) left: f64,
    pub(super) right: f64,
    pub(super) baseline: f64,
    /// Of the font.
    pub(super) size: f64,
    quarter_turns: usize,
}

pub(super) struct LinkArea {
    pub(super) corners: [f64; 4],
    pub(super) target: String,
}

impl LinkArea {
    fn covers(&self, x: f64, y: f64) -> bool {
        let [x0, y0, x1, y1] = self.corners;
        (x0.min(x1)..=x0.max(x1)).contains(&x) && (y0.min(y1)..=y0.max(y1)).contains(&y)
    }
}

pub(super) struct Collector {
    bounds: [f64; 4],
    links: Vec<LinkArea>,
    /// What each string stands for, if not for its letters, and the same for the string being shown.
    meanings: vec::IntoIter<Option<String>>,
    meaning: Option<String>,
    lines: Vec<Line>,
    writer: Writer,
    place: Option<Place>,
    after_space: bool,
    /// The letters so far, by their text and the square that they stand in.
    drawn: FxHashMap<(String, [i64; 2]), Vec<[f64; 2]>>,
}

impl Collector {
    pub(super) fn new(bounds: [f64; 4], links: Vec<LinkArea>, meanings: Vec<Option<String>>) -> Self {
        let (meaning, lines, writer, place, drawn) = Default::default();
        Collector {
            bounds,
            links,
            meanings: meanings.into_iter(),
            meaning,
            lines,
            writer,
            place,
            after_space: false,
            drawn,
        }
    }

    /// Keeps the lines that run the way most of the text does: the rest are stamps and labels.
    pub(super) fn finish(mut self) -> Page {
        self.end_line();
        let mut amounts = [0; 4];
        self.lines.iter().for_each(|line| amounts[line.place.quarter_turns] += line.words.text.len());
        let turns = (0..4).max_by_key(|&turns| amounts[turns]).unwrap_or(0);
        self.lines.retain(|line| line.place.quarter_turns == turns);
        attach_drop_capitals(&mut self.lines);
        let [x0, y0, x1, y1] = self.bounds;
        let (one, other) = (upright(x0, y0, turns).1, upright(x1, y1, turns).1);
        Page { lines: self.lines, top: one.min(other), bottom: one.max(other) }
    }

    fn end_line(&mut self) {
        if let Some((words, place)) = mem::take(&mut self.writer).finish().pop().zip(self.place.take()) {
            self.lines.push(Line { words, place });
        }
    }

    /// Bold type and shadows are faked by drawing a letter again, almost in its place.
    fn is_struck_again(&mut self, text: &str, letter: Place) -> bool {
        const SQUARE: f64 = 16.0;
        let (at, reach) = ([letter.left, letter.baseline], 0.1 * letter.size);
        let square =
            |dx: f64, dy: f64| (text.to_owned(), [at[0] + dx, at[1] + dy].map(|it| (it / SQUARE).floor() as i64));
        let is_near = |other: &[f64; 2]| (other[0] - at[0]).abs() < reach && (other[1] - at[1]).abs() < reach;
        let mut near = [-reach, reach].into_iter().flat_map(|dx| [-reach, reach].map(|dy| square(dx, dy)));
        let is_again =
            letter.right > letter.left && near.any(|it| self.drawn.get(&it).is_some_and(|all| all.iter().any(is_near)));
        if !is_again {
            self.drawn.entry(square(0.0, 0.0)).or_default().push(at);
        }
        is_again
    }

    /// Whether a letter goes on the open line. Justified text has wide spaces, but a gutter has no space in it.
    fn continues(&self, line: Place, letter: Place) -> bool {
        let size = line.size.min(letter.size);
        let widest_gap = if self.after_space { 4.0 } else { 1.5 };
        line.quarter_turns == letter.quarter_turns
            && (letter.baseline - line.baseline).abs() < 0.8 * size
            && (-size..widest_gap * size).contains(&(letter.left - line.right))
    }
}

/// Puts a large first letter back on the line beside its top. It may have been drawn at any time.
fn attach_drop_capitals(lines: &mut Vec<Line>) {
    const MOST: usize = 20;
    let is_letter = |text: &str| text.chars().nth(2).is_none() && text.ends_with(char::is_uppercase);
    let capitals: Vec<usize> = (0..lines.len()).filter(|&at| is_letter(&lines[at].words.text)).take(MOST).collect();
    for at in capitals.into_iter().rev() {
        let capital = lines[at].place;
        let is_beside = |line: &&mut Line| {
            capital.size > 1.8 * line.place.size
                && (line.place.left - capital.right).abs() < 1.5 * line.place.size
                && (-0.2..1.1).contains(&((capital.baseline - line.place.baseline) / capital.size))
        };
        let mut words = lines[at].words.clone();
        if let Some(line) =
            lines.iter_mut().filter(is_beside).min_by(|one, other| one.place.baseline.total_cmp(&other.place.baseline))
        {
            words.append("", mem::take(&mut line.words));
            line.words = words;
            lines.remove(at);
        }
    }
}

fn upright(x: f64, y: f64, quarter_turns: usize) -> (f64, f64) {
    [(x, -y), (y, x), (-x, y), (-y, -x)][quarter_turns]
}

impl OutputDev for Collector {
    fn output_character(
        &mut self,
        matrix: &Transform,
        width: f64,
        spacing: f64,
        size: f64,
        text: &str,
    ) -> Result<(), OutputError> {
        // Spaces are told from the gaps between letters, since browsers also draw spaces that take no room.
        if text == " " {
            self.after_space = true;
            return Ok(());
        }
        let meaning = self.meaning.as_mut().map(mem::take);
        let text = meaning.as_deref().unwrap_or(text);
        let (x, y, scale) = (matrix.m31, matrix.m32, matrix.m11.hypot(matrix.m12));
        let quarter_turns =
            (matrix.m12.atan2(matrix.m11) / std::f64::consts::FRAC_PI_2).round().rem_euclid(4.0) as usize;
        let (left, baseline) = upright(x, y, quarter_turns);
        let right = left + (width * size + spacing.min(0.1 * size)) * scale;
        let letter = Place { left, right, baseline, size: size.abs() * matrix.m21.hypot(matrix.m22), quarter_turns };
        if self.is_struck_again(text, letter) {
            return Ok(());
        }
        match self.place.filter(|&line| self.continues(line, letter)) {
            Some(line) => {
                if left - line.right > letter.size * if self.after_space { 0.07 } else { 0.15 } {
                    self.writer.write(" ");
                }
                // A raised footnote mark does not set the line's size or baseline.
                let larger = if letter.size > line.size { letter } else { line };
                self.place = Some(Place { left: line.left, right, ..larger });
            }
            None => {
                self.end_line();
                self.place = Some(letter);
            }
        }
        let link = self.links.iter().find(|link| link.covers(x + (right - left) / 2.0, y + letter.size / 4.0));
        self.writer.link(link.map(|link| &*link.target));
        // A soft hyphen that is drawn is one that the typesetter added.
        self.writer.write(if text == "\u{ad}" { "\u{2010}" } else { text });
        self.after_space = false;
        Ok(())
    }

    fn begin_page(&mut self, _: u32, _: &MediaBox, _: Option<(f64, f64, f64, f64)>) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_page(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn begin_word(&mut self) -> Result<(), OutputError> {
        self.meaning = self.meanings.next().flatten();
        Ok(())
    }

    fn end_word(&mut self) -> Result<(), OutputError> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), OutputError> {
        Ok(())
    }
}
