//! Nexis Uni, and the classic LexisNexis that came before it.

use super::lines::{draft, is_copyright, joined, value};
use crate::read::draft::{Draft, Drafts};
use crate::read::error::{Problem, Result};
use crate::read::options::Field;
use crate::read::prose::{Gap, Paragraph};
use crate::read::{LEXICON, date, pattern};
use crate::text::WordList;

static HEAD_LABELS: WordList = WordList::new(LEXICON, "nexis head");
static TAIL_LABELS: WordList = WordList::new(LEXICON, "nexis tail");

/// Each article is its headline, outlet and date, some fields, "Body", the text, more fields and "End of Document".
pub(super) fn split_uni(lines: &[Paragraph]) -> Option<Drafts> {
    let is_end = |line: &Paragraph| matches!(&*line.text, "End of Document" | "Ende des Dokuments" | "Fin du document");
    let is_cover = |line: &Paragraph| line.text.starts_with("Job Number:");
    if !(lines.iter().any(is_end) && lines.iter().any(is_body_mark)) {
        let is_list =
            lines.iter().take(5).any(is_cover) && lines.iter().any(|line| line.text.starts_with("Client/Matter:"));
        return is_list.then(|| vec![Err(Problem::NoArticles("Nexis list of results"))]);
    }
    let documents = lines.split_inclusive(is_end).filter_map(|document| match document.split_last()? {
        (last, document) if is_end(last) => Some(uni_article(document)),
        _ => document.iter().any(is_body_mark).then_some(Err(Problem::CutOff)),
    });
    Some(documents.collect())
}

fn is_body_mark(line: &Paragraph) -> bool {
    line.text == "Body"
}

fn uni_article(lines: &[Paragraph]) -> Result<Draft> {
    let (head, rest) = lines.split_at(lines.iter().position(is_body_mark).ok_or(Problem::NoText)?);
    let is_tail =
        |line: &Paragraph| matches!(&*line.text, "Classification" | "Graphic") || line.text.starts_with("Load-Date:");
    let body = &rest[1..rest.iter().position(is_tail).unwrap_or(rest.len())];
    let mut draft = draft(without_abstract(body))?;
    // The cover page may come first, so the head is read backwards from its fields.
    let fields = head.iter().rposition(|line| line.text.starts_with("Length:")).unwrap_or(head.len());
    if let Some(at) = head[..fields].iter().rposition(is_date_line)
        && let [above @ .., outlet] = &head[..at]
    {
        let start = above.iter().rposition(|line| line.gap != Gap::Line).unwrap_or(0);
        draft.fill(Field::Title, &joined(&above[start..]));
        draft.fill(Field::Outlet, &outlet.text);
        draft.fill(Field::Date, &head[at].text);
    }
    draft.fill(Field::Authors, value(head, &["Byline"]));
    Ok(draft)
}

/// Each article is "1 of 10 DOCUMENTS", its outlet, date and headline, fields in capitals, the text and more fields.
pub(super) fn split_classic(lines: &[Paragraph]) -> Option<Drafts> {
    let counter = || pattern!(r"(?i-u)^(?:FOCUS - )?(?:\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:von|de) \d+)$");
    let is_counter = |line: &Paragraph| line.text.len() < 40 && counter().is_match(&line.text);
    let is_export = lines.iter().any(|line| has_label(line, &HEAD_LABELS)) && lines.iter().any(is_counter);
    is_export.then(|| lines.split(is_counter).skip(1).map(classic_article).collect())
}

fn classic_article(lines: &[Paragraph]) -> Result<Draft> {
    const LONGEST_HEAD: usize = 25;
    let dated = lines.iter().take(LONGEST_HEAD).position(is_date_line);
    // The edition follows the date without a gap.
    let headline = dated.map_or(0, |at| block_end(lines, at));
    let fields = lines.iter().take(LONGEST_HEAD).skip(headline).position(|line| has_label(line, &HEAD_LABELS));
    let fields = fields.map_or_else(|| block_end(lines, headline), |offset| headline + offset);
    let mut start = fields;
    while lines.get(start).is_some_and(|line| has_label(line, &HEAD_LABELS)) {
        start = block_end(lines, start);
    }
    let (head, rest) = lines.split_at(start);
    let end = rest.iter().position(|line| line.gap != Gap::Line && has_label(line, &TAIL_LABELS));
    let (body, tail) =
        rest.split_at(end.unwrap_or(rest.len() - rest.iter().rev().take_while(|line| is_copyright(line)).count()));
    let mut draft = draft(without_abstract(body))?;
    draft.fill(Field::Title, value(head, &["HEADLINE"]));
    draft.fill(Field::Title, &joined(&lines[headline..fields]));
    if let Some(at) = dated {
        draft.fill(Field::Outlet, lines[..at].iter().find(|line| !is_copyright(line)).map_or("", |line| &line.text));
        draft.fill(Field::Date, &lines[at].text);
    }
    draft.fill(Field::Authors, value(head, &["BYLINE", "AUTOR", "AUTEUR"]));
    draft.fill(Field::Url, value(tail, &["URL"]));
    Ok(draft)
}

fn has_label(line: &Paragraph, labels: &WordList) -> bool {
    line.labelled().is_some_and(|(label, _)| labels.contains(label))
}

/// Where the lines that follow `start` without a gap end.
fn block_end(lines: &[Paragraph], start: usize) -> usize {
    let following =
        lines.iter().skip(start + 1).take_while(|line| line.gap == Gap::Line && !has_label(line, &HEAD_LABELS));
    lines.len().min(start + 1 + following.count())
}

/// A date, perhaps after a weekday; or the month of a magazine.
fn is_date_line(line: &Paragraph) -> bool {
    let is_month = || line.words() == 2 && date::parse(&line.text, None).is_ok();
    let starts_line = |at: std::ops::Range<usize>| !line.text[..at.start].trim().contains([' ', ':']);
    date::locate(&line.text).map_or_else(is_month, starts_line)
}

fn without_abstract(body: &[Paragraph]) -> &[Paragraph] {
    let full_text = body.iter().position(|line| line.text == "FULL TEXT");
    full_text.filter(|_| body[0].text == "ABSTRACT").map_or(body, |at| &body[at + 1..])
}
