//! Factiva, with its fields under codes (HD, PD, SN) or simply one to a line.

use super::lines::{draft, is_copyright, joined};
use crate::read::draft::{Draft, Drafts};
use crate::read::error::{Problem, Result};
use crate::read::options::Field;
use crate::read::prose::{Gap, Paragraph, ends_sentence};
use crate::read::{LEXICON, date, pattern};
use crate::text::WordList;

static CODES: WordList = WordList::new(LEXICON, "factiva codes");

/// Each article ends with "Document" and its accession number.
pub(super) fn split(lines: &[Paragraph]) -> Option<Drafts> {
    if !lines.iter().any(is_end) {
        return None;
    }
    let lines = with_codes_apart(lines);
    let documents = lines.split_inclusive(is_end).filter_map(|document| match document.split_last()? {
        (last, document) if is_end(last) => Some(if is_coded(document) { coded(document) } else { plain(document) }),
        _ => (is_coded(document) || word_count(document).is_some()).then_some(Err(Problem::CutOff)),
    });
    Some(documents.collect())
}

/// Saved as text, a field's code and its value are on one line.
fn with_codes_apart(lines: &[Paragraph]) -> Vec<Paragraph> {
    fn parts(line: &Paragraph) -> Option<(&str, &str)> {
        line.text.split_once(' ').filter(|(code, _)| CODES.contains(code))
    }
    if !["PD", "SN"].iter().all(|wanted| lines.iter().filter_map(parts).any(|(code, _)| code == *wanted)) {
        return lines.to_vec();
    }
    let plain = |text: &str| Paragraph { text: text.trim().to_owned(), ..Paragraph::default() };
    let apart = |line: &Paragraph| {
        parts(line).map_or_else(|| vec![line.clone()], |(code, value)| vec![plain(code), plain(value)])
    };
    lines.iter().flat_map(apart).collect()
}

fn is_end(line: &Paragraph) -> bool {
    let Some((word, number)) = line.text.trim_start_matches("AN ").split_once(' ') else { return false };
    matches!(word, "Document" | "Dokument" | "Documento")
        && number.len() == 25
        && number.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn code(line: &Paragraph) -> Option<&str> {
    Some(&*line.text).filter(|text| CODES.contains(text))
}

fn is_coded(lines: &[Paragraph]) -> bool {
    ["PD", "SN"].iter().all(|wanted| lines.iter().any(|line| code(line) == Some(wanted)))
}

fn coded(lines: &[Paragraph]) -> Result<Draft> {
    let field = |wanted: &str| {
        let start = lines.iter().position(|line| code(line) == Some(wanted)).map_or(lines.len(), |at| at + 1);
        lines[start..].split(|line| code(line).is_some()).next().unwrap_or_default()
    };
    let mut rest = field("TD").to_vec();
    if let Some(first) = rest.first_mut() {
        first.gap = Gap::BlankLine; // It may stand directly below its code.
    }
    let mut draft = draft(&[field("LP"), &rest].concat())?;
    draft.fill(Field::Title, &joined(field("HD")));
    draft.fill(Field::Authors, &joined(field("BY")));
    draft.fill(Field::Date, &joined(&[field("PD"), field("ET")].concat()));
    draft.fill(Field::Outlet, &joined(field("SN")));
    Ok(draft)
}

/// The line that says "808 words", in any language, with the date after it.
fn word_count(lines: &[Paragraph]) -> Option<usize> {
    lines.windows(2).position(|pair| {
        pattern!(r"^[0-9][0-9,. ]* [^ ]+$").is_match(&pair[0].text) && date::locate(&pair[1].text).is_some()
    })
}

/// Section, headline, byline, word count, date, time, outlet, codes, language, copyright, text, publisher.
fn plain(lines: &[Paragraph]) -> Result<Draft> {
    let count =
        word_count(lines).ok_or_else(|| Problem::damaged("Factiva export", "an article has no word count and date"))?;
    let above = &lines[count.saturating_sub(4)..count];
    let has_time = lines.get(count + 2).is_some_and(|line| pattern!(r"(?-u)^\d{1,2}:\d\d").is_match(&line.text));
    let (when, rest) = lines[count + 1..].split_at(1 + usize::from(has_time));
    let head = || rest.iter().take(10);
    let language = head().position(|line| line.text == "English");
    let notice = language.map(|at| at + 1).or(head().position(is_copyright)).unwrap_or(2);
    let is_notice = |line: &&Paragraph| is_copyright(line) || line.text.contains("opyright") || line.text.contains('©');
    let start = notice + rest.iter().skip(notice).take(2).take_while(is_notice).count();
    let mut body = rest.get(start..).unwrap_or_default();
    while let [text @ .., last] = body
        && !text.is_empty()
        && is_imprint(last)
        && body.len() + start + 2 > rest.len()
    {
        body = text;
    }
    let mut draft = draft(body)?;
    let longest = || (0..above.len()).max_by_key(|&at| above[at].text.len());
    if let Some(headline) = above.iter().rposition(|line| line.prominent).or_else(longest) {
        draft.fill(Field::Title, &above[headline].text);
        draft.fill(Field::Authors, above[headline + 1..].last().map_or("", |line| &line.text));
    }
    draft.fill(Field::Date, &joined(when));
    draft.fill(Field::Outlet, rest.first().map_or("", |line| &line.text));
    Ok(draft)
}

/// The publisher's name or a time stamp, below the text.
fn is_imprint(line: &Paragraph) -> bool {
    let is_name = line.words() <= 8
        && !line.text.starts_with(['(', '"', '“'])
        && line.text.split(' ').all(|word| word.len() < 4 || !word.starts_with(char::is_lowercase));
    is_name
        && (!ends_sentence(&line.text)
            || line.text.rsplit(' ').next().is_some_and(|last| matches!(last, "Inc." | "Ltd." | "Co.")))
}
