//! A memo as Markdown, as a web page and for Word.

use std::io::{self, Cursor, Write};

use askama::Template;
use docx_rs::{
    Docx, Hyperlink, HyperlinkData, HyperlinkType, LineSpacing, PageMargin, Paragraph, Run, RunFonts,
    SpecialIndentType, Style, StyleType,
};

use super::{Block, Memo};
use crate::report::escaping::{linked, plain};
use crate::text::printable;

/// In twentieths of a point.
const INDENT: i32 = 420;
const MARGIN: i32 = 1100;
/// In half points, for the text and then for each level of heading.
const SIZES: [usize; 4] = [20, 30, 23, 21];

#[derive(Template)]
#[template(path = "memo.html")]
struct Page<'a> {
    blocks: &'a [Block],
}

impl Memo {
    pub(crate) fn write_markdown(&self, out: &mut impl Write) -> io::Result<()> {
        let mut is_in_list = false;
        for (number, block) in self.blocks.iter().enumerate() {
            let line = match block {
                Block::Heading(level, text) => format!("{} {}", "#".repeat(*level), plain(text)),
                Block::Paragraph(text) => plain(text),
                Block::Item(lead, text) if lead.is_empty() => format!("- {}", plain(text)),
                Block::Item(lead, text) => {
                    format!(
                        "- **{}**{}{}",
                        plain(&capitalised(lead)),
                        if text.starts_with(' ') { " " } else { "" },
                        plain(text)
                    )
                }
                Block::Quotation(text) => format!("  > {}", plain(text)),
                Block::Source { number, citation, url } => format!("{number}. {}", linked(citation, url.as_deref())),
            };
            let was_in_list =
                std::mem::replace(&mut is_in_list, !matches!(block, Block::Heading(..) | Block::Paragraph(_)));
            writeln!(out, "{}{line}", if number == 0 || (was_in_list && is_in_list) { "" } else { "\n" })?;
        }
        Ok(())
    }

    pub(crate) fn write_html(&self, out: &mut impl Write) -> io::Result<()> {
        let page = Page { blocks: &self.blocks }.to_string();
        out.write_all(page.replace(|c: char| c.is_control() && c != '\n', " ").as_bytes())
    }

    pub(crate) fn write_docx(&self, out: &mut impl Write) -> io::Result<()> {
        let margins = PageMargin::new().top(MARGIN).bottom(MARGIN).left(MARGIN).right(MARGIN);
        let mut docx = Docx::new()
            .page_margin(margins)
            .default_size(SIZES[0])
            .default_fonts(RunFonts::new().ascii("Calibri").hi_ansi("Calibri"));
        for (level, &size) in SIZES.iter().enumerate().skip(1) {
            let style = Style::new(format!("Heading{level}"), StyleType::Paragraph).name(format!("heading {level}"));
            docx = docx.add_style(style.size(size).bold().outline_lvl(level - 1));
        }
        // The library's own ids run on from one document to the next, and an export is the same bytes each time.
        let paragraphs = (1..).zip(&self.blocks).map(|(id, block): (u32, _)| paragraph(block).id(format!("{id:08X}")));
        let mut file = Cursor::new(Vec::new());
        let mut parts = paragraphs.fold(docx, Docx::add_paragraph).build();
        parts.document_rels = in_order(&String::from_utf8_lossy(&parts.document_rels)).into_bytes();
        parts.pack(&mut file).map_err(io::Error::other)?;
        out.write_all(file.get_ref())
    }
}

/// The library lists a document's links in an order that differs from run to run.
fn in_order(relationships: &str) -> String {
    let mut elements: Vec<&str> = relationships.split_inclusive("/>").collect();
    if let [_, between @ .., _] = &mut elements[..] {
        between.sort_unstable();
    }
    elements.concat()
}

fn paragraph(block: &Block) -> Paragraph {
    let run =
        |text: &str| Run::new().add_text(if text.starts_with(' ') { " " } else { "" }.to_owned() + &printable(text));
    let spaced = |before: u32| Paragraph::new().line_spacing(LineSpacing::new().before(before).after(30));
    let hanging = || spaced(30).indent(Some(INDENT), Some(SpecialIndentType::Hanging(INDENT)), None, None);
    match block {
        Block::Heading(level, text) => spaced(160).style(&format!("Heading{level}")).keep_next(true).add_run(run(text)),
        Block::Paragraph(text) => spaced(80).add_run(run(text)),
        Block::Item(lead, text) => {
            hanging().add_run(run("•").add_tab()).add_run(run(&capitalised(lead)).bold()).add_run(run(text))
        }
        Block::Quotation(text) => spaced(0).indent(Some(2 * INDENT), None, None, None).add_run(run(text).italic()),
        Block::Source { number, citation, url } => {
            let cited = hanging().add_run(run(&format!("{number}.")).add_tab()).add_run(run(citation));
            let Some(url) = url else { return cited };
            let mut link = Hyperlink::new(url, HyperlinkType::External).add_run(run(url).underline("single"));
            if let HyperlinkData::External { rid, .. } = &mut link.link {
                *rid = format!("rIdSource{number}");
            }
            cited.add_run(Run::new().add_text(" ")).add_hyperlink(link)
        }
    }
}

fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
