//! The article on a web page, without the navigation, teasers and comments around it.

use trafilatura::Options;

use super::{body, hidden, html, metadata, wall};
use crate::read::draft::{self, Draft, Drafts};
use crate::read::error::{Problem, Result};
use crate::read::options::Field;
use crate::read::prose::{Paragraph, ends_sentence};
use crate::read::source::Hints;
use crate::read::{encoding, export};

/// Of an article on a page that also reloads itself.
const FEWEST_WORDS: usize = 30;

pub(in crate::read) fn parse(bytes: &[u8], hints: &Hints) -> Result<Drafts> {
    parse_text(&encoding::decode(bytes, hints.encoding), hints)
}

pub(in crate::read) fn parse_text(markup: &str, hints: &Hints) -> Result<Drafts> {
    let mut page = html::parse_shown(markup)?;
    let visible = html::paragraphs(&page);
    if let Some(drafts) = export::split(&visible) {
        return Ok(drafts);
    }
    // The closing tags may be left out, but a page that is whole does not end in mid-sentence.
    let ending = markup.trim_end();
    let is_cut_off =
        markup.contains("<body") && !markup.contains("</body") && !ending.ends_with('>') && !ends_sentence(ending);

    let mut draft = metadata::read(&page, hints);
    hidden::remove_dialogs(&mut page);
    let options = Options::default().with_fallback(true).with_links(true).with_exclude_comments(true);
    // It is given the page as shown, or it would not vote for a paragraph that has lost hidden words.
    let found = trafilatura::extract(&page.html(), &options).unwrap_or_default();
    draft.fill(Field::Title, &found.metadata.title);
    draft.fill(Field::Authors, &found.metadata.author);
    draft.fill(Field::Outlet, &draft.url.as_deref().and_then(draft::site).unwrap_or_default());

    let extracted = html::paragraphs(&html::parse(&found.content_html)?);
    let mut body = body::choose(&page, extracted, &[std::mem::take(&mut draft.body)]);
    body.retain(|paragraph| Some(&paragraph.text) != draft.title.as_ref());
    draft.warnings.extend(wall::check(&body, &visible)?);
    if let Some(target) =
        metadata::refresh_target(&page).filter(|_| body.iter().map(Paragraph::words).sum::<usize>() < FEWEST_WORDS)
    {
        return Err(Problem::Refresh(target));
    }
    draft.body = Draft::new(body).map_err(|_| if is_cut_off { Problem::CutOff } else { Problem::EmptyPage })?.body;
    Ok([Ok(draft)].into_iter().chain(is_cut_off.then_some(Err(Problem::CutOff))).collect())
}
