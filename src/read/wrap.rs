//! Undoes hard line wraps and the hyphens that come with them.

use rustc_hash::FxHashSet;

use super::LEXICON;
use super::prose::{Gap, Paragraph, ends_sentence};
use crate::text::WordList;

static COMPOUND_STARTS: WordList = WordList::new(LEXICON, "compound starts");
static COMPOUND_ENDS: WordList = WordList::new(LEXICON, "compound ends");
static WORD_ENDINGS: WordList = WordList::new(LEXICON, "word endings");

/// Joins the lines of a text that was wrapped at a fixed width. Any other text comes back as it is.
pub(super) fn unwrap(lines: Vec<Paragraph>) -> Vec<Paragraph> {
    let Some(width) = wrap_width(&lines) else { return lines };
    let joiner = Joiner::new(&lines, Hyphens::MostlyReal);
    let has_blank_lines = lines.iter().filter(|line| line.gap == Gap::BlankLine).count() > 1;
    let mut paragraphs: Vec<Paragraph> = Vec::new();
    let mut last_length = 0;
    for line in lines {
        let length = line.text.chars().count();
        let needed = last_length + 1 + line.text.split(' ').next().map_or(0, |word| word.chars().count());
        let runs_on = |last: &Paragraph| match (ends_sentence(&last.text), line.text.starts_with(char::is_lowercase)) {
            _ if line.gap == Gap::BlankLine || is_list_item(&line.text) || last.prominent != line.prominent => false,
            (false, true) => last_length * 2 > width,
            (true, false) if !has_blank_lines => needed > width,
            _ => needed * 10 > width * 9,
        };
        match paragraphs.last_mut() {
            Some(last) if runs_on(last) => joiner.join(last, line),
            _ => paragraphs.push(line),
        }
        last_length = length;
    }
    paragraphs
}

/// The width at which sentences are broken off, if that is how the text's long lines mostly end.
fn wrap_width(lines: &[Paragraph]) -> Option<usize> {
    let length = |line: &Paragraph| line.text.chars().count();
    let is_broken = |pair: &&[Paragraph]| {
        pair[1].gap != Gap::BlankLine && !ends_sentence(&pair[0].text) && pair[1].text.starts_with(char::is_lowercase)
    };
    let mut broken: Vec<usize> = lines.windows(2).filter(is_broken).map(|pair| length(&pair[0])).collect();
    broken.sort_unstable();
    let width = *broken.get(broken.len() * 9 / 10).filter(|width| (25..=160).contains(*width))?;
    let count = |test: &dyn Fn(usize) -> bool| lines.iter().filter(|line| test(length(line))).count();
    let (long, overlong) = (count(&|length| length * 4 > width * 3), count(&|length| length * 4 > width * 5));
    (broken.len() * 4 >= long && overlong * 4 <= long).then_some(width)
}

fn is_list_item(line: &str) -> bool {
    line.starts_with("- ") || line.starts_with("* ") || line.starts_with('•')
}

/// What a hyphen at the end of a line is taken for when the words give no sign.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hyphens {
    /// Editors and browsers break lines only at hyphens that are already there.
    MostlyReal,
    MostlyTypeset,
}

/// Joins lines, using the document's own words to tell "inspec-tion" from "safety-critical".
pub(super) struct Joiner {
    words: FxHashSet<String>,
    hyphens: Hyphens,
}

impl Joiner {
    pub(super) fn new<'a>(lines: impl IntoIterator<Item = &'a Paragraph>, hyphens: Hyphens) -> Self {
        let mut words = FxHashSet::default();
        let mut after_hyphen = false;
        for line in lines {
            let whole = line.text.split(|c: char| !c.is_alphanumeric() && c != '-').skip(usize::from(after_hyphen));
            words.extend(whole.map(str::to_lowercase));
            after_hyphen = line.text.ends_with(['-', '\u{2010}']);
        }
        Joiner { words, hyphens }
    }

    pub(super) fn join(&self, paragraph: &mut Paragraph, line: Paragraph) {
        let mut ending = paragraph.text.chars().rev();
        let joint = match (ending.next(), ending.next()) {
            (Some(hyphen @ ('-' | '\u{2010}')), Some(before)) if before.is_alphanumeric() => {
                let length = paragraph.text.len() - hyphen.len_utf8();
                if before.is_alphabetic() && self.is_typeset(&paragraph.text[..length], hyphen, &line.text) {
                    paragraph.truncate(length);
                }
                // "short- and long-term"
                if paragraph.text.len() > length && (line.text.starts_with("and ") || line.text.starts_with("or ")) {
                    " "
                } else {
                    ""
                }
            }
            (Some('—' | '–' | '/'), Some(before)) if before != ' ' => "",
            _ => " ",
        };
        paragraph.append(joint, line);
    }

    fn is_typeset(&self, before: &str, hyphen: char, after: &str) -> bool {
        let before = &before[before.floor_char_boundary(before.len().saturating_sub(60))..];
        let is_apart = |c: char| !c.is_alphabetic();
        let (Some(start), Some(end)) = (before.rsplit(is_apart).next(), after.split(is_apart).next()) else {
            return false;
        };
        let is_new_word = end.is_empty() || end.starts_with(char::is_uppercase) && start.ends_with(char::is_lowercase);
        let (start, end) = (start.to_lowercase(), end.to_lowercase());
        if is_new_word || self.words.contains(&format!("{start}-{end}")) {
            return false;
        }
        // Browsers write the hyphens that they add as U+2010.
        if hyphen != '-' || self.words.contains(&format!("{start}{end}")) || WORD_ENDINGS.contains(&end) {
            return true;
        }
        let is_word = |half: &String| half.len() > 3 && self.words.contains(half);
        let is_compound =
            COMPOUND_STARTS.contains(&start) || COMPOUND_ENDS.contains(&end) || is_word(&start) && is_word(&end);
        self.hyphens == Hyphens::MostlyTypeset && !is_compound
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::read::prose;

    #[test]
    fn only_the_typesetters_hyphens_go() {
        let lines =
            prose::lines("the inspec-\ntion of the well-\nknown short-\nand long-term anti-\nRuiz mid-\n2020s plan");
        let joiner = Joiner::new(&lines, Hyphens::MostlyTypeset);
        let joined = lines.into_iter().reduce(|mut whole, line| {
            joiner.join(&mut whole, line);
            whole
        });
        assert_eq!(
            joined.unwrap().text,
            "the inspection of the well-known short- and long-term anti-Ruiz mid-2020s plan"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn wrapping_is_undone(paragraphs in prop::collection::vec("The( [a-z]{2,9}){30,60}\\.", 1..5), width in 40..100_usize) {
            let text = paragraphs.join("\n\n");
            let wrapped = textwrap::fill(&text, width);
            prop_assert_eq!(&prose::join(unwrap(prose::lines(&wrapped))).text, &text);
            prop_assert_eq!(&prose::join(unwrap(prose::lines(&text))).text, &text);
        }
    }
}
