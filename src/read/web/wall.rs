//! Pages that stand in front of an article: paywalls, consent forms and checks for robots.

use crate::read::LEXICON;
use crate::read::error::{Problem, Result};
use crate::read::prose::Paragraph;
use crate::text::entries;

/// A paywall shows no more words of its article than this.
const TEASER: usize = 150;

/// Fails if the page is a wall, and warns if a longer article may end at one. `page` is all the text that is shown.
pub(super) fn check(body: &[Paragraph], page: &[Paragraph]) -> Result<Option<String>> {
    let words = |paragraphs: &[Paragraph]| paragraphs.iter().map(Paragraph::words).sum::<usize>();
    let words_saying = |paragraphs: &[Paragraph], section: &'static str| {
        let phrases: Vec<&str> = entries(LEXICON, section).collect();
        let says = |paragraph: &&Paragraph| {
            let text = paragraph.text.to_lowercase();
            // "Scroll to continue reading" only labels an advertisement.
            !text.contains("scroll") && phrases.iter().any(|phrase| text.contains(phrase))
        };
        paragraphs.iter().filter(says).map(Paragraph::words).sum::<usize>()
    };
    let length = words(body);
    if length < TEASER && words_saying(page, "paywall") > 0 {
        return Err(Problem::Wall("paywall"));
    }
    // Nearly every page mentions cookies. On a wall that is most of what it says.
    let text = if body.is_empty() { page } else { body };
    for (section, wall) in [("consent", "consent page"), ("robot check", "check for robots or scripts")] {
        if length < 3 * TEASER && words_saying(text, section) * 2 > words(text) {
            return Err(Problem::Wall(wall));
        }
    }
    let ending = if length < 3 * TEASER { page } else { &body[body.len().saturating_sub(3)..] };
    let ends_at_wall = words_saying(ending, "paywall") > 0;
    Ok(ends_at_wall.then(|| "the text may stop at a paywall; if so, sign in and save the page again".to_owned()))
}
