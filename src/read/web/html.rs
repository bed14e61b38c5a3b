//! HTML to paragraphs, with nothing left out but what a browser would not show.

use ego_tree::NodeRef;
use ego_tree::iter::Edge;
use html5ever::tendril::TendrilSink;
use scraper::node::Element;
use scraper::{Html, HtmlTreeSink, Node};

use crate::read::error::{Problem, Result};
use crate::read::limits::MARKUP_DEPTH;
use crate::read::pattern;
use crate::read::prose::{self, Gap, Paragraph};
use crate::read::writer::Writer;

const UNSEEN: &[&str] =
    &["head", "title", "script", "style", "template", "noscript", "svg", "iframe", "select", "button"];
const BLOCKS: &[&str] = &[
    "p",
    "div",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "li",
    "ul",
    "ol",
    "dl",
    "dt",
    "dd",
    "blockquote",
    "pre",
    "hr",
    "table",
    "tr",
    "td",
    "th",
    "caption",
    "figure",
    "figcaption",
    "section",
    "article",
    "aside",
    "header",
    "footer",
    "nav",
    "main",
    "body",
    "address",
    "center",
    "form",
    "details",
    "summary",
];

/// Parses in pieces so as to stop early on deep nesting, for which HTML parsing takes quadratic time.
pub(in crate::read) fn parse(mut markup: &str) -> Result<Html> {
    let mut parser = html5ever::parse_document(HtmlTreeSink::new(Html::new_document()), Default::default());
    while !markup.is_empty() {
        let piece;
        (piece, markup) = markup.split_at(markup.floor_char_boundary(4096));
        parser.process(piece.into());
        let so_far = parser.tokenizer.sink.sink.0.borrow();
        if so_far.tree.nodes().next_back().is_some_and(|node| node.ancestors().nth(MARKUP_DEPTH).is_some()) {
            return Err(Problem::TooDeep("elements", MARKUP_DEPTH));
        }
    }
    Ok(parser.finish())
}

/// Without the words that a reader does not see.
pub(super) fn parse_shown(markup: &str) -> Result<Html> {
    let mut page = parse(markup)?;
    super::hidden::remove(&mut page);
    Ok(page)
}

pub(in crate::read) fn is_markup(text: &str) -> bool {
    text.contains('<')
        && pattern!(r"(?i-u)</(?:p|div|a|b|i|em|strong|span|h\d|li|td|pre|font)>|<(?:br ?/?|p)>").is_match(text)
}

/// The paragraphs of a cell, a feed entry or a mail, which may be HTML or plain text.
pub(in crate::read) fn fragment(text: &str) -> Result<Vec<Paragraph>> {
    Ok(if is_markup(text) || text.starts_with('<') && text.contains("/>") {
        paragraphs(&parse_shown(text)?)
    } else {
        prose::lines(&unescape(text))
    })
}

/// A title or name, which may have tags and entities left in it.
pub(in crate::read) fn text(markup: &str) -> String {
    fragment(markup).map(|paragraphs| prose::join(paragraphs).text).unwrap_or_default()
}

/// Replaces whole entities, and leaves "AT&T" and "a < b" alone.
fn unescape(text: &str) -> String {
    let entity = |found: &regex::Captures| {
        Html::parse_fragment(&format!("x{}", &found[0])).root_element().text().collect::<String>().split_off(1)
    };
    if text.contains('&') {
        pattern!(r"(?-u)&#?\w{2,10};").replace_all(text, entity).into_owned()
    } else {
        text.to_owned()
    }
}

pub(in crate::read) fn paragraphs(page: &Html) -> Vec<Paragraph> {
    blocks(page, |element| is_never_shown(element) || is_hidden(element)).into_iter().map(|block| block.text).collect()
}

/// A paragraph, and the innermost block element that it is in.
pub(super) struct Block<'a> {
    pub(super) text: Paragraph,
    pub(super) element: NodeRef<'a, Node>,
}

pub(super) fn blocks(page: &Html, is_unseen: fn(&Element) -> bool) -> Vec<Block<'_>> {
    let (mut open_blocks, mut elements) = (Vec::new(), Vec::new());
    let mut writer = Writer::default();
    let mut unseen = None;
    let (mut emphasis, mut preformatted) = (0, 0);
    for edge in page.tree.root().traverse() {
        let (Edge::Open(node) | Edge::Close(node)) = edge;
        let opens = matches!(edge, Edge::Open(_));
        match node.value() {
            _ if unseen.is_some() => unseen = unseen.filter(|&id| id != node.id()),
            Node::Element(element) if is_unseen(element) => unseen = Some(node.id()),
            Node::Element(element) => {
                let step = if opens { 1 } else { -1 };
                emphasis += step * i32::from(is_prominent(element));
                preformatted += step * i32::from(element.name() == "pre");
                writer.prominent = emphasis > 0;
                match element.name() {
                    "br" if opens => writer.press(Gap::Line),
                    "a" => writer.link(element.attr("href").filter(|_| opens)),
                    name if BLOCKS.contains(&name) => {
                        writer.end(Gap::Paragraph);
                        if opens { open_blocks.push(node) } else { _ = open_blocks.pop() }
                    }
                    _ => {}
                }
            }
            Node::Text(text) if opens && preformatted > 0 => {
                for line in text.split_inclusive('\n') {
                    writer.write(line);
                    if line.ends_with('\n') {
                        writer.press(Gap::Line);
                    }
                }
            }
            Node::Text(text) if opens => writer.write(text),
            _ => {}
        }
        elements.resize(writer.count(), open_blocks.last().copied().unwrap_or(node));
    }
    writer.finish().into_iter().zip(elements).map(|(text, element)| Block { text, element }).collect()
}

fn has_style(element: &Element, rule: &str) -> bool {
    element.attr("style").is_some_and(|style| style.replace(' ', "").contains(rule))
}

pub(super) fn is_never_shown(element: &Element) -> bool {
    let is_for_screen_readers = |class: &str| matches!(class, "sr-only" | "visually-hidden" | "screen-reader-text");
    UNSEEN.contains(&element.name()) || element.classes().any(is_for_screen_readers)
}

/// Until a script shows it.
fn is_hidden(element: &Element) -> bool {
    (element.attr("hidden").is_some() || has_style(element, "display:none")) && element.name() != "body"
}

fn is_prominent(element: &Element) -> bool {
    matches!(element.name(), "h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "b" | "strong")
        || has_style(element, "font-weight:bold")
        || element.classes().any(|class| class.ends_with("Headline"))
}
