//! Exports of news databases. They are recognised and split by their words, so each works in any document format.

mod factiva;
mod nexis;
mod proquest;

use super::document::wrap;
use super::draft::{Draft, Drafts};
use super::error::Result;
use super::prose::Paragraph;

/// The articles of a document that is an export.
pub(super) fn split(lines: &[Paragraph]) -> Option<Drafts> {
    [nexis::split_uni, nexis::split_classic, factiva::split, proquest::split].iter().find_map(|split| split(lines))
}

fn draft(body: &[Paragraph]) -> Result<Draft> {
    Draft::new(wrap::unwrap(body.to_vec()))
}

/// The value of the first line that has one of these labels, in any case.
fn value<'a>(lines: &'a [Paragraph], labels: &[&str]) -> &'a str {
    let mut fields = lines.iter().filter_map(Paragraph::labelled);
    fields
        .find(|(label, _)| labels.iter().any(|wanted| wanted.eq_ignore_ascii_case(label)))
        .map_or("", |(_, value)| value)
}

fn joined(lines: &[Paragraph]) -> String {
    lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" ")
}

fn is_copyright(line: &Paragraph) -> bool {
    let text = line.text.to_lowercase();
    text.len() < 400
        && (["copyright", "©", "(c)"].iter().any(|sign| text.starts_with(sign)) || text.contains("all rights reserved"))
}
