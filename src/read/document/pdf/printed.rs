//! A web page that was printed: its site's menus stand above the headline, and lists of links further down.

use crate::read::prose::{Paragraph, ends_sentence};
use crate::read::web::body::without_promotions;
use crate::read::{byline, date, pattern};
use crate::text::fold;

/// In paragraphs, how far from its headline an article is dated.
const ABOVE: usize = 3;
const BELOW: usize = 14;
const LONGEST_BYLINE: usize = 160;
/// With this many paragraphs that are only links, the pages are a site's and not a document's.
const FEWEST_MENU_ITEMS: usize = 12;
/// How many words of prose make up for one label or link before them.
const LABEL_WEIGHT: isize = 8;
/// Labels and links in a row that may end an article.
const FOOTER_RUN: usize = 5;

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
    let is_text = |above: &&Paragraph| above.words() >= 15 && !above.is_all_links() && above.text.ends_with('.');
    if paragraphs[..headline].iter().filter(is_text).count() < 3 {
        paragraphs.drain(..headline);
    }
    let is_menu = |paragraph: &Paragraph| paragraph.is_all_links() && !paragraph.text.starts_with("By ");
    paragraphs.retain(|paragraph| paragraph.prominent || !is_menu(paragraph));
    paragraphs
}

/// Takes out a site's advertisements and pull quotes, and all from where labels and links outweigh the prose for good.
pub(super) fn remove_furniture(paragraphs: &mut Vec<Paragraph>) {
    let Some(headline) = paragraphs.iter().position(|paragraph| paragraph.prominent) else { return };
    let is_site = paragraphs.iter().filter(|paragraph| paragraph.is_all_links()).count() >= FEWEST_MENU_ITEMS;
    let Some(start) = (headline + 1..paragraphs.len()).find(|&at| is_site && is_prose(&paragraphs[at])) else { return };
    let mut body = paragraphs.split_off(start);
    let weight = |paragraph: &Paragraph| if is_prose(paragraph) { paragraph.words() as isize } else { -LABEL_WEIGHT };
    let totals = body.iter().scan(0, |total, paragraph| {
        *total += weight(paragraph);
        Some(*total)
    });
    let peak = totals.zip(0..).max().map_or(0, |(_, at)| at);
    // An article may close with a list, or with a short line below a few links.
    let footer = body[peak..]
        .windows(FOOTER_RUN)
        .position(|run| !run.iter().any(is_prose) && run.iter().any(Paragraph::is_all_links));
    body.truncate(footer.map_or(body.len(), |at| peak + at));
    paragraphs.extend(without_promotions(body));
}

fn is_prose(paragraph: &Paragraph) -> bool {
    ends_sentence(&paragraph.text) && !paragraph.is_all_links()
}

/// The first date in the lines around the headline that is not that of an update.
pub(super) fn date(paragraphs: &[Paragraph]) -> Option<String> {
    let headline = paragraphs.iter().position(|paragraph| paragraph.prominent)?;
    let mut around =
        paragraphs[headline + 1..].iter().take(BELOW).chain(paragraphs[..headline].iter().rev().take(ABOVE));
    around.find_map(|line| published(&line.text))
}

fn published(line: &str) -> Option<String> {
    // Without its style sheet a page runs its labels together: "2 minute readMarch 14, 20249:20 AM".
    let line = pattern!(r"([a-z0-9])([A-Z][a-z]{2})").replace_all(line, "$1 $2");
    let line = pattern!(r"( 20[0-9]{2})([0-9]{1,2}:)").replace_all(&line, "$1 $2");
    let is_short = line.len() <= LONGEST_BYLINE;
    let label = pattern!(r"(?i)published").find(&line).filter(|_| is_short);
    let line = &line[label.map_or(0, |label| label.start())..];
    let line = pattern!(r"(?i)(?:last )?(?:updated|modified)").split(line).next()?;
    let at = date::locate(line)?;
    let time_before =
        pattern!(r"(?i)[0-9]{1,2}:[0-9]{2}(?: ?[ap]\.?m\.?)?(?: [a-z]{2,4})?,? *$").find(&line[..at.start]);
    let start = time_before.map_or(at.start, |time| time.start());
    if is_short {
        let is_byline = date::stands_alone(line) || pattern!(r"(?i)published|posted|^by |[|·•]|\d:\d\d").is_match(line);
        is_byline.then(|| line[start..].to_owned())
    } else {
        // A byline in the type of the text becomes the start of the first paragraph.
        byline::names_after_by(line[..start].trim_end_matches([' ', ',', '|'])).map(|_| line[start..at.end].to_owned())
    }
}
