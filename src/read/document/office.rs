//! The body of a Word (DOCX) or OpenDocument (ODT) text, as it reads with its tracked changes accepted.

use std::io::{Read, Seek};
use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};
use zip::ZipArchive;

use crate::read::draft::Drafts;
use crate::read::encoding;
use crate::read::error::{Problem, Result};
use crate::read::limits::read_whole;
use crate::read::prose::{Gap, Paragraph};
use crate::read::web::html;
use crate::read::writer::Writer;
use crate::read::xml::{self, Tag, Token};

#[derive(Clone, Copy)]
pub(in crate::read) enum Dialect {
    Docx,
    Odt,
}

/// The parts of a DOCX that its body refers to.
#[derive(Default)]
pub(in crate::read) struct Parts {
    /// By the id of each relation.
    pub(in crate::read) targets: FxHashMap<String, String>,
    pub(in crate::read) styles: Vec<u8>,
    /// Pages and texts that were put in whole, by the id of their relation.
    pub(in crate::read) chunks: FxHashMap<String, Vec<u8>>,
}

impl Parts {
    /// `part` gives the content of a member of the folder that the body is in.
    pub(in crate::read) fn load(
        relations: &[u8],
        mut part: impl FnMut(&str) -> Result<Option<Vec<u8>>>,
    ) -> Result<Self> {
        let targets = link_targets(relations)?;
        let mut chunks = FxHashMap::default();
        for (id, name) in &targets {
            if [".htm", ".html", ".xhtml", ".txt"].iter().any(|ending| name.ends_with(ending)) {
                chunks.extend(part(name)?.map(|bytes| (id.clone(), bytes)));
            }
        }
        Ok(Parts { targets, styles: part("styles.xml")?.unwrap_or_default(), chunks })
    }
}

pub(in crate::read) fn parse(dialect: Dialect, body: &[u8], parts: &Parts) -> Result<Drafts> {
    let mut flow = Flow::default();
    match dialect {
        Dialect::Docx => docx(body, parts, &mut flow)?,
        Dialect::Odt => odt(body, &mut flow)?,
    }
    let lacks_a_part = flow.lacks_a_part;
    let mut drafts = super::split::drafts(flow.finish());
    if lacks_a_part {
        drafts.push(Err(Problem::Unsupported(
            "a document within the document",
            "open the file in Word and save it again",
        )));
    }
    Ok(drafts)
}

/// The running text, and the text boxes that interrupt it. Each box comes after the paragraph that it is anchored in.
#[derive(Default)]
struct Flow {
    writer: Writer,
    interrupted: Vec<Writer>,
    lacks_a_part: bool,
}

impl Flow {
    fn open_box(&mut self) {
        self.interrupted.push(mem::take(&mut self.writer));
    }

    fn close_box(&mut self) {
        let inside = mem::replace(&mut self.writer, self.interrupted.pop().unwrap_or_default());
        self.writer.add_after_paragraph(inside.finish());
    }

    fn finish(self) -> Vec<Paragraph> {
        self.writer.finish()
    }
}

/// The name of a Word file's body, which is `word/document2.xml` if Word Online saved it. `None` for any other ZIP.
pub(crate) fn main_part(zip: &mut ZipArchive<impl Read + Seek>) -> Option<String> {
    let relations = zip.by_name("_rels/.rels").ok().and_then(|part| read_whole(part).ok()).unwrap_or_default();
    let targets = link_targets(&relations).unwrap_or_default().into_values();
    let mut names: Vec<String> = targets.map(|target| target.trim_start_matches('/').to_owned()).collect();
    names.retain(|name| name.starts_with("word/") && name.ends_with(".xml"));
    names.sort();
    names.into_iter().chain(["word/document.xml".to_owned()]).find(|name| zip.index_for_name(name).is_some())
}

/// Shows `visit` the tokens outside the elements named in `skipped`. Names lose their prefixes.
fn walk(part: &[u8], skipped: &[&str], mut visit: impl FnMut(&str, Token)) -> Result {
    let mut skipping = None;
    xml::walk(encoding::decode(part, None).as_bytes(), |token, depth| {
        let name = match token {
            Token::Open(tag) => tag.name(),
            Token::Close(name) => name,
            Token::Text(_) => "",
        };
        let name = name.rsplit(':').next().unwrap_or(name);
        match (skipping, &token) {
            (None, Token::Open(_)) if skipped.contains(&name) => skipping = Some(depth),
            (None, _) => visit(name, token),
            (Some(level), Token::Close(_)) if level == depth => skipping = None,
            (Some(_), _) => {}
        }
        Ok(())
    })
}

fn link_targets(relations: &[u8]) -> Result<FxHashMap<String, String>> {
    let mut targets = FxHashMap::default();
    walk(relations, &[], |_, token| {
        if let Token::Open(tag) = token {
            targets.extend(tag.attribute("Id").zip(tag.attribute("Target")));
        }
    })?;
    Ok(targets)
}

fn is_heading_style(tag: &Tag, attribute: &str) -> bool {
    tag.attribute(attribute).is_some_and(|style| style == "Title" || style.starts_with("Heading"))
}

fn is_on(tag: &Tag) -> bool {
    !matches!(tag.attribute("val").as_deref(), Some("0" | "false" | "off"))
}

/// The names of the styles that hide their text, in either dialect.
fn hiding_styles(part: &[u8]) -> Result<FxHashSet<String>> {
    let (mut hiding, mut style) = (FxHashSet::default(), None);
    walk(part, &["body"], |name, token| match (name, token) {
        ("style", Token::Open(tag)) => style = tag.attribute("styleId").or(tag.attribute("name")),
        ("vanish", Token::Open(tag)) if is_on(tag) => hiding.extend(style.take()),
        ("text-properties", Token::Open(tag)) if tag.attribute("display").as_deref() == Some("none") => {
            hiding.extend(style.take())
        }
        _ => {}
    })?;
    Ok(hiding)
}

fn docx(body: &[u8], parts: &Parts, flow: &mut Flow) -> Result {
    let (targets, hiding) = (&parts.targets, hiding_styles(&parts.styles)?);
    let hides = |tag: &Tag| tag.attribute("val").is_some_and(|style| hiding.contains(&style));
    let (mut is_heading, mut in_text, mut in_properties) = (false, false, false);
    let (mut is_hidden, mut is_all_hidden, mut runs_on, mut deletions) = (false, false, false, 0);
    let mut instruction: Option<String> = None;
    walk(body, &["Fallback", "tabs", "rPrChange", "pPrChange"], |name, token| {
        let writer = &mut flow.writer;
        match (name, token) {
            ("pPr", token) => in_properties = matches!(token, Token::Open(_)),
            // In a paragraph's properties, these are about the mark that ends it.
            ("del" | "moveFrom" | "vanish", Token::Open(tag)) if in_properties => runs_on = is_on(tag),
            ("del" | "moveFrom", Token::Open(_)) => deletions += 1,
            ("del" | "moveFrom", Token::Close(_)) if !in_properties => deletions -= 1,
            _ if deletions > 0 => {}
            ("txbxContent", Token::Open(_)) => flow.open_box(),
            ("txbxContent", Token::Close(_)) => flow.close_box(),
            ("altChunk", Token::Open(tag)) => {
                let chunk = tag.attribute("id").and_then(|id| parts.chunks.get(&id));
                match chunk.and_then(|bytes| html::fragment(&encoding::decode(bytes, None)).ok()) {
                    Some(paragraphs) => writer.add_after_paragraph(paragraphs),
                    None => flow.lacks_a_part = true,
                }
            }
            ("p", Token::Close(_)) => {
                if !mem::take(&mut runs_on) {
                    writer.press(Gap::Paragraph);
                }
                (is_heading, is_all_hidden) = (false, false);
            }
            ("pStyle", Token::Open(tag)) => (is_heading, is_all_hidden) = (is_heading_style(tag, "val"), hides(tag)),
            ("r", Token::Open(_)) => (writer.prominent, is_hidden) = (is_heading, is_all_hidden),
            ("rStyle", Token::Open(tag)) => is_hidden |= hides(tag),
            ("vanish", Token::Open(tag)) => is_hidden = is_on(tag),
            ("b", Token::Open(tag)) => writer.prominent |= is_on(tag),
            ("t" | "br" | "cr" | "tab" | "noBreakHyphen", _) if is_hidden => {}
            ("fldSimple", Token::Open(tag)) => writer.link(tag.attribute("instr").as_deref().and_then(field_link)),
            ("t", token) => in_text = matches!(token, Token::Open(_)),
            ("br" | "cr", Token::Open(_)) => writer.press(Gap::Line),
            ("tab", Token::Open(_)) => writer.write(" "),
            ("noBreakHyphen", Token::Open(_)) => writer.write("-"),
            ("hyperlink", Token::Open(tag)) => {
                writer.link(tag.attribute("id").and_then(|id| targets.get(&id)).map(String::as_str))
            }
            ("hyperlink" | "fldSimple", Token::Close(_)) => writer.link(None),
            ("fldChar", Token::Open(tag)) => match tag.attribute("fldCharType").as_deref() {
                Some("begin") => instruction = Some(String::new()),
                _ => writer.link(instruction.take().as_deref().and_then(field_link)),
            },
            (_, Token::Text(text)) if in_text => writer.write(text),
            (_, Token::Text(text)) => instruction.iter_mut().for_each(|instruction| instruction.push_str(text)),
            _ => {}
        }
    })
}

/// The target of a Word field such as `HYPERLINK "https://example.org/"`.
pub(super) fn field_link(instruction: &str) -> Option<&str> {
    instruction.trim().strip_prefix("HYPERLINK")?.trim_start().strip_prefix('"')?.split('"').next()
}

fn odt(body: &[u8], flow: &mut Flow) -> Result {
    let hiding = hiding_styles(body)?;
    // For each open paragraph, span and section.
    let mut hidden: Vec<bool> = Vec::new();
    let skipped = ["tracked-changes", "annotation", "note", "title", "desc", "binary-data", "hidden-text"];
    walk(body, &skipped, |name, token| {
        match (name, &token) {
            ("p" | "h" | "span" | "section", Token::Open(tag)) => hidden.push(
                tag.attribute("style-name").is_some_and(|it| hiding.contains(&it))
                    || tag.attribute("display").as_deref() == Some("none"),
            ),
            ("p" | "h" | "span" | "section", Token::Close(_)) => _ = hidden.pop(),
            ("text-box", Token::Open(_)) => flow.open_box(),
            ("text-box", Token::Close(_)) => flow.close_box(),
            _ => {}
        }
        let writer = &mut flow.writer;
        match (name, token) {
            ("p" | "h", Token::Open(tag)) => writer.prominent = name == "h" || is_heading_style(tag, "style-name"),
            ("p" | "h", Token::Close(_)) => writer.press(Gap::Paragraph),
            ("line-break", Token::Open(_)) => writer.press(Gap::Line),
            ("s" | "tab", Token::Open(_)) => writer.write(" "),
            ("a", Token::Open(tag)) => writer.link(tag.attribute("href").as_deref()),
            ("a", Token::Close(_)) => writer.link(None),
            (_, Token::Text(text)) if !hidden.contains(&true) => writer.write(text),
            _ => {}
        }
    })
}
