//! A web page that was printed: its site's menus stand above the headline, and lists of links further down.

use crate::read::prose::Paragraph;
use crate::read::{date, pattern};
use crate::text::fold;

/// In paragraphs, how far from its headline an article is dated.
const ABOVE: usize = 3;
const BELOW: usize = 14;
const LONGEST_BYLINE: usize = 160;

/// The headline is the first paragraph that is most of the title in the browser's tab, whatever its size.
pub(super) fn mark_headline(paragraphs: &mut [Paragraph], title: &str) {
    let words = |text: &str| -> Vec<String> {
        fold(text).split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
    };
    let title = words(title);
    let is_headline = |paragraph: &Paragraph| {
        let own = words(&paragraph.text);
        let shared = own.iter().filter(|word| title.contains(word)).count();
        shared > 3 && 5 * shared >= 4 * own.len() && 2 * shared >= title.len()
    };
    if let Some(headline) = paragraphs.iter().position(is_headline) {
        paragraphs.iter_mut().enumerate().for_each(|(at, paragraph)| paragraph.prominent = at == headline);
    }
}

pub(super) fn without_navigation(mut paragraphs: Vec<Paragraph>) -> Vec<Paragraph> {
    let headline = paragraphs.iter().position(|paragraph| paragraph.prominent).unwrap_or(0);
    let is_prose = |above: &&Paragraph| above.words() >= 15 && !above.is_all_links() && above.text.ends_with('.');
    if paragraphs[..headline].iter().filter(is_prose).count() < 3 {
        paragraphs.drain(..headline);
    }
    let is_menu = |paragraph: &Paragraph| paragraph.is_all_links() && !paragraph.text.starts_with("By ");
    paragraphs.retain(|paragraph| paragraph.prominent || !is_menu(paragraph));
    paragraphs
}

/// The first date in the short lines around the headline that is not that of an update.
pub(super) fn date(paragraphs: &[Paragraph]) -> Option<&str> {
    let headline = paragraphs.iter().position(|paragraph| paragraph.prominent)?;
    let around = paragraphs[headline + 1..].iter().take(BELOW).chain(paragraphs[..headline].iter().rev().take(ABOVE));
    around.map(|line| line.text.as_str()).filter(|line| line.len() <= LONGEST_BYLINE).find_map(|line| {
        let at = date::locate(line)?;
        let is_byline = date::stands_alone(line) || pattern!(r"(?i)published|posted|^by |[|·•]|\d:\d\d").is_match(line);
        (is_byline && !pattern!(r"(?i)updated|modified").is_match(&line[..at.start])).then(|| &line[at.start..])
    })
}
