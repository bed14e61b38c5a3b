//! What the lines of any export hold.

use crate::read::draft::Draft;
use crate::read::error::Result;
use crate::read::prose::Paragraph;
use crate::read::wrap;

pub(super) fn draft(body: &[Paragraph]) -> Result<Draft> {
    Draft::new(wrap::unwrap(body.to_vec()))
}

/// The value of the first line that has one of these labels, in any case.
pub(super) fn value<'a>(lines: &'a [Paragraph], labels: &[&str]) -> &'a str {
    let mut fields = lines.iter().filter_map(Paragraph::labelled);
    fields
        .find(|(label, _)| labels.iter().any(|wanted| wanted.eq_ignore_ascii_case(label)))
        .map_or("", |(_, value)| value)
}

pub(super) fn joined(lines: &[Paragraph]) -> String {
    lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join(" ")
}

pub(super) fn is_copyright(line: &Paragraph) -> bool {
    let text = line.text.to_lowercase();
    text.len() < 400
        && (["copyright", "©", "(c)"].iter().any(|sign| text.starts_with(sign)) || text.contains("all rights reserved"))
}
