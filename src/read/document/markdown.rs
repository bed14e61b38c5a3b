//! Markdown, with or without front matter.

use pulldown_cmark::{Options, Parser};

use crate::read::draft::Drafts;
use crate::read::error::Result;
use crate::read::source::Hints;
use crate::read::web::html;
use crate::read::{encoding, prose};

pub(in crate::read) fn parse(bytes: &[u8], hints: &Hints) -> Result<Drafts> {
    let text = encoding::decode(bytes, hints.encoding).replace("\r\n", "\n").replace('\r', "\n");
    // A header is read by lines, which Markdown would run together.
    let header = super::opening::header_length(&prose::lines(&text[..text.floor_char_boundary(8192)]));
    let mut filled = 0;
    let lines = text.split_inclusive('\n').take_while(|line| {
        filled += usize::from(!line.trim().is_empty());
        filled <= header
    });
    let (header, body) = text.split_at(lines.map(str::len).sum());
    let mut markup = String::new();
    pulldown_cmark::html::push_html(
        &mut markup,
        Parser::new_ext(body, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH),
    );
    Ok(super::split::drafts([prose::lines(header), html::paragraphs(&html::parse(&markup)?)].concat()))
}
