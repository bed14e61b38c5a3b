//! ProQuest: a headline, then labelled fields, of which "Full text" is one.

use super::lines::{draft, value};
use crate::read::LEXICON;
use crate::read::draft::{Draft, Drafts};
use crate::read::error::{Problem, Result};
use crate::read::options::Field;
use crate::read::prose::Paragraph;
use crate::text::WordList;

static TAIL_LABELS: WordList = WordList::new(LEXICON, "proquest tail");

pub(super) fn split(lines: &[Paragraph]) -> Option<Drafts> {
    lines.iter().find(|line| label(line) == "ProQuest document ID")?;
    // Text files put a rule between records. Elsewhere a record ends with its last field.
    let is_rule = |line: &Paragraph| line.text.len() >= 50 && line.text.bytes().all(|byte| byte == b'_');
    let records = lines.split_inclusive(|line| label(line) == "Database").map(|record| {
        let text = record.iter().position(|line| matches!(label(line), "Abstract" | "Full text")).unwrap_or(0);
        &record[record[..text].iter().rposition(is_rule).map_or(0, |rule| rule + 1)..]
    });
    let records: Vec<_> = match lines.iter().any(|line| label(line) == "Database") {
        true => records.collect(),
        false => lines.split(is_rule).collect(),
    };
    let has = |record: &[Paragraph], wanted: &str| record.iter().any(|line| label(line) == wanted);
    let drafts = records.into_iter().filter_map(|record| match tail_start(record) {
        Some(tail) => Some(article(&record[..tail], &record[tail..])),
        None => has(record, "Full text").then_some(Err(Problem::CutOff)),
    });
    Some(drafts.collect())
}

fn label(line: &Paragraph) -> &str {
    line.labelled().map_or("", |(label, _)| label)
}

/// Where the fields after the text begin. The text may have a "Location:" of its own, so they are found from behind.
fn tail_start(record: &[Paragraph]) -> Option<usize> {
    let last = |wanted: &str| record.iter().rposition(|line| label(line) == wanted);
    let within = last("Publication title").or_else(|| last("ProQuest document ID"))?;
    Some(within - record[..within].iter().rev().take_while(|line| TAIL_LABELS.contains(label(line))).count())
}

fn article(lines: &[Paragraph], tail: &[Paragraph]) -> Result<Draft> {
    let field = |wanted: &str| {
        let at = lines.iter().position(|line| label(line) == wanted)?;
        let text = lines[at].without_label().into_iter().chain(lines[at + 1..].iter().cloned());
        let text: Vec<_> = text.take_while(|line| !matches!(label(line), "Links" | "Full text")).collect();
        let is_missing = text.first().is_none_or(|line| matches!(&*line.text, "Not available." | "None available."));
        (!is_missing).then_some((&lines[..at], text))
    };
    let full_text = field("Full text");
    let is_abstract = full_text.is_none();
    let (head, mut text) = full_text.or_else(|| field("Abstract")).ok_or(Problem::NoText)?;
    let is_note = |line: &Paragraph| {
        ["caption", "credit", "illustration"].iter().any(|note| note.eq_ignore_ascii_case(label(line)))
    };
    let notes = text.split_off(text.len() - text.iter().rev().take_while(|line| is_note(line)).count());
    let mut draft = draft(&text)?;
    if is_abstract {
        draft.warnings.push("only the abstract was exported; export the full text for the whole article".to_owned());
    }
    let is_field = |line: &Paragraph| matches!(label(line), "Author" | "Publication info" | "Abstract" | "Links");
    let above = head.split(is_field).next().unwrap_or_default();
    let headline =
        above.iter().rfind(|line| line.prominent).or(above.iter().find(|line| !line.text.starts_with("Document ")));
    draft.fill(Field::Title, value(tail, &["Title"]));
    draft.fill(Field::Title, headline.map_or("", |line| &line.text));
    draft.fill(Field::Authors, value(head, &["Author"]));
    // A credit runs several names together, so only a single one can be told.
    draft.fill(
        Field::Authors,
        Some(value(&notes, &["Credit"])).filter(|credit| credit.split(' ').count() <= 3).unwrap_or_default(),
    );
    draft.fill(Field::Date, value(tail, &["Publication date"]));
    draft.fill(Field::Date, value(tail, &["Publication year"]));
    draft.fill(Field::Outlet, outlet(tail));
    draft.fill(Field::Url, value(tail, &["URL"]));
    Ok(draft)
}

/// "Daily Ledger, Late Edition; Harbourton" without its edition and place. Where only the place is left, the publisher.
fn outlet(tail: &[Paragraph]) -> &str {
    let name = |label: &str| value(tail, &[label]).split([';', ',']).next().unwrap_or_default();
    let title = name("Publication title");
    if title == name("Place of publication") { name("Publisher") } else { title }
}
