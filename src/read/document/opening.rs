//! What the first lines of a document say about it: a "Headline: / Date:" header, or a headline, byline and date.

use super::transcript;
use crate::read::draft::Draft;
use crate::read::error::{Problem, Result};
use crate::read::options::Field;
use crate::read::prose::{Gap, Paragraph};
use crate::read::table::columns;
use crate::read::web::fetch::is_url;
use crate::read::{LEXICON, byline, date, wrap};
use crate::text::WordList;

static PICTURE_CREDITS: WordList = WordList::new(LEXICON, "picture credits");

/// A header is taken out of the text. A headline and a byline stay in it.
pub(in crate::read) fn draft(mut paragraphs: Vec<Paragraph>) -> Result<Draft> {
    let mut header: Vec<Paragraph> = paragraphs.drain(..header_length(&paragraphs)).collect();
    // Pasted text may have its own header below the one that the form gave it.
    if !header.is_empty() {
        header.extend(paragraphs.drain(..header_length(&paragraphs)));
    }
    if let [only] = &paragraphs[..]
        && is_url(&only.text)
        && only.words() == 1
    {
        return Err(Problem::UnaskedLinks);
    }
    if !header.is_empty() && paragraphs.first().and_then(field).is_some_and(|(field, _)| field == Field::Text) {
        paragraphs.splice(..1, paragraphs[0].without_label());
    }
    let (mut draft, opening) = match transcript::draft(&paragraphs) {
        Some(draft) => (draft?, Vec::new()),
        None => {
            let paragraphs = wrap::unwrap(paragraphs);
            let opening = paragraphs.iter().take(5).take_while(|line| line.text.len() < 400 && paragraphs.len() > 1);
            let opening: Vec<Paragraph> = opening.cloned().collect();
            (Draft::new(paragraphs)?, opening)
        }
    };
    for (field, value) in header.iter().filter_map(field).filter(|&(field, _)| field != Field::Id) {
        let field = if field == Field::Outlet && is_url(value) { Field::Url } else { field };
        draft.fill(field, unquoted(value));
    }
    if let Some(headline) = opening.first().filter(|line| is_headline(line, opening.get(1))) {
        draft.fill(Field::Title, &headline.text);
    }
    opening.iter().for_each(|line| draft.fill_from_byline(&line.text));
    Ok(draft)
}

/// How many of the first lines are a header, or front matter between two rules.
pub(super) fn header_length(lines: &[Paragraph]) -> usize {
    const LONGEST: usize = 40;
    let is_rule = |line: &Paragraph| line.text.len() >= 3 && line.text.chars().all(|c| matches!(c, '-' | '=' | '_'));
    let known = |lines: &[Paragraph]| lines.iter().filter_map(field).filter(|&(field, _)| field != Field::Text).count();
    if let [first, rest @ ..] = lines
        && is_rule(first)
        && let Some(end) = rest.iter().take(LONGEST).position(is_rule)
        && known(&rest[..end]) > 0
    {
        return end + 2;
    }
    // "Section: Local" belongs to a header that it is part of, but "PARIS: The mayor said ..." begins the text.
    let is_header_line = |line: &&Paragraph| match field(line) {
        Some((field, value)) => field != Field::Text && value.len() < 300,
        None => {
            line.gap == Gap::Line
                && line.labelled().is_some_and(|(name, value)| name.len() < 20 && value.split(' ').count() < 7)
        }
    };
    let header = &lines[..lines.iter().take(LONGEST).take_while(is_header_line).count()];
    // Alone, "Source: mayor lied" is a headline.
    let is_header = match header.first().and_then(field) {
        Some((Field::Title | Field::Url, _)) => true,
        Some((Field::Date, value)) if date::locate(value).is_some() => true,
        _ => known(header) > 1,
    };
    if is_header { header.len() + usize::from(lines.get(header.len()).is_some_and(is_rule)) } else { 0 }
}

fn field(line: &Paragraph) -> Option<(Field, &str)> {
    let (name, value) = line.labelled()?;
    Some((columns::usual_field(name)?.0, value))
}

fn unquoted(value: &str) -> &str {
    let inner = |mark: char| value.strip_prefix(mark)?.strip_suffix(mark).filter(|inner| !inner.contains(mark));
    inner('"').or_else(|| inner('\'')).unwrap_or(value)
}

fn is_headline(line: &Paragraph, next: Option<&Paragraph>) -> bool {
    let text = &line.text;
    let is_picture_credit = text.contains(" / ")
        || text.contains('©')
        || text.split(|c: char| !c.is_alphabetic()).any(|word| PICTURE_CREDITS.contains(&word.to_lowercase()));
    let runs_on = next.is_some_and(|next| next.text.starts_with(char::is_lowercase));
    let is_sentence = text.trim_end_matches(['"', '”', '’', '\'']).ends_with(['.', ',', ':', ';']);
    let looks_like_one = (3..=25).contains(&line.words()) && !is_sentence && !runs_on && !is_picture_credit;
    let is_byline = byline::names_after_by(text).is_some() || date::stands_alone(text);
    (line.prominent || looks_like_one && !text.starts_with(char::is_lowercase)) && !is_byline
}
