//! PDF. A page is only letters with positions, so its text is rebuilt in steps: [`content`] reduces the page to its
//! text, [`lines`] gathers the letters, [`margins`] drops running heads, and [`flow`] finds columns and paragraphs.

mod content;
mod file;
mod flow;
mod fonts;
mod lines;
mod margins;
mod printed;
pub(in crate::read) mod scans;

use self::file::{check_expansion, info, load};
use super::opening;
use crate::read::draft::{self, Drafts};
use crate::read::error::{Problem, Result};
use crate::read::export;
use crate::read::isolate::catch_panic;
use crate::read::options::Field;
use crate::read::prose::Paragraph;
use crate::read::source::Hints;
use crate::read::wrap::Hyphens;

pub(in crate::read) fn parse(bytes: &[u8], hints: &Hints) -> Result<Drafts> {
    let mut document = load(bytes)?;
    check_expansion(&document, bytes.len())?;
    let (mut pages, mut unread, mut failure) = (Vec::new(), Vec::new(), None);
    let mut single = content::SinglePage::new(&mut document);
    for (number, page) in single.pages() {
        match catch_panic(|| single.lines(page)) {
            Ok(page) if !page.lines.is_empty() => pages.push(page),
            Ok(_) if !single.has_pictures => {}
            outcome => {
                unread.push(number.to_string());
                failure = failure.or(outcome.err());
            }
        }
    }
    let printed_from = margins::remove(&mut pages);
    let producer = info(&document, b"Producer").unwrap_or_default();
    let is_browser = producer.contains("Skia") || producer.contains("cairo");
    let mut paragraphs = flow::paragraphs(pages, if is_browser { Hyphens::MostlyReal } else { Hyphens::MostlyTypeset });
    if let Some(title) = info(&document, b"Title").filter(|_| is_browser) {
        printed::mark_headline(&mut paragraphs, &title);
    }
    if paragraphs.is_empty() {
        return Err(failure.unwrap_or(if unread.is_empty() { Problem::NoText } else { Problem::Scanned }));
    }
    if !is_legible(&paragraphs) {
        return Err(Problem::Illegible);
    }
    let mut drafts = export::split(&paragraphs).unwrap_or_else(|| {
        let date = printed::date(&paragraphs);
        if is_browser && !producer.contains("Google Docs") {
            printed::remove_furniture(&mut paragraphs);
        }
        vec![opening::draft(printed::without_navigation(paragraphs)).map(|mut draft| {
            draft.fill(Field::Date, &date.unwrap_or_default());
            let url = hints.url.as_ref().or(printed_from.as_ref()).map_or("", String::as_str);
            draft.fill(Field::Outlet, &draft::site(url).unwrap_or_default());
            // A browser shortens a long address with dots. It still tells the site.
            draft.fill(Field::Url, if url.ends_with('…') || url.ends_with("...") { "" } else { url });
            draft
        })]
    });
    if let Some(Ok(draft)) = drafts.first_mut().filter(|_| !unread.is_empty()) {
        draft
            .warnings
            .push(format!("no text was found on page {}; if it is a scan, run OCR on the file", unread.join(", ")));
    }
    Ok(drafts)
}

/// Fonts without a map to Unicode come out as symbols.
fn is_legible(paragraphs: &[Paragraph]) -> bool {
    let characters = || paragraphs.iter().flat_map(|paragraph| paragraph.text.chars()).filter(|&c| c != ' ');
    characters().filter(|c| c.is_alphanumeric()).count() * 2 > characters().count()
}
