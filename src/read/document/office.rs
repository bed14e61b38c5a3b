//! The body of a Word (DOCX) or OpenDocument (ODT) text, as it reads with its tracked changes accepted.

use std::io::{Read, Seek};

use rustc_hash::FxHashMap;
use zip::ZipArchive;

use crate::read::draft::Drafts;
use crate::read::encoding;
use crate::read::error::Result;
use crate::read::limits::read_whole;
use crate::read::prose::{Gap, Paragraph};
use crate::read::writer::Writer;
use crate::read::xml::{self, Tag, Token};

#[derive(Clone, Copy)]
pub(in crate::read) enum Dialect {
    Docx,
    Odt,
}

/// `relations` is the part of a DOCX that holds the targets of its links.
pub(in crate::read) fn parse(dialect: Dialect, body: &[u8], relations: &[u8]) -> Result<Drafts> {
    let paragraphs = match dialect {
        Dialect::Docx => docx(body, &link_targets(relations)?),
        Dialect::Odt => odt(body),
    };
    Ok(super::drafts(paragraphs?))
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

fn docx(body: &[u8], targets: &FxHashMap<String, String>) -> Result<Vec<Paragraph>> {
    let mut writer = Writer::default();
    let (mut is_heading, mut in_text) = (false, false);
    let mut instruction: Option<String> = None;
    walk(body, &["del", "moveFrom", "Fallback", "tabs"], |name, token| match (name, token) {
        ("p", Token::Close(_)) => {
            writer.press(Gap::Paragraph);
            is_heading = false;
        }
        ("pStyle", Token::Open(tag)) => is_heading = is_heading_style(tag, "val"),
        ("r", Token::Open(_)) => writer.prominent = is_heading,
        ("b", Token::Open(tag)) => writer.prominent |= !matches!(tag.attribute("val").as_deref(), Some("0" | "false")),
        ("t", token) => in_text = matches!(token, Token::Open(_)),
        ("br" | "cr", Token::Open(_)) => writer.press(Gap::Line),
        ("tab", Token::Open(_)) => writer.write(" "),
        ("noBreakHyphen", Token::Open(_)) => writer.write("-"),
        ("hyperlink", Token::Open(tag)) => {
            writer.link(tag.attribute("id").and_then(|id| targets.get(&id)).map(String::as_str))
        }
        ("hyperlink", Token::Close(_)) => writer.link(None),
        ("fldChar", Token::Open(tag)) => match tag.attribute("fldCharType").as_deref() {
            Some("begin") => instruction = Some(String::new()),
            _ => writer.link(instruction.take().as_deref().and_then(field_link)),
        },
        (_, Token::Text(text)) if in_text => writer.write(text),
        (_, Token::Text(text)) => instruction.iter_mut().for_each(|instruction| instruction.push_str(text)),
        _ => {}
    })?;
    Ok(writer.finish())
}

/// The target of a Word field such as `HYPERLINK "https://example.org/"`.
pub(super) fn field_link(instruction: &str) -> Option<&str> {
    instruction.trim().strip_prefix("HYPERLINK")?.trim_start().strip_prefix('"')?.split('"').next()
}

fn odt(body: &[u8]) -> Result<Vec<Paragraph>> {
    let mut writer = Writer::default();
    walk(body, &["tracked-changes", "annotation", "note", "title", "desc", "binary-data"], |name, token| {
        match (name, token) {
            ("p" | "h", Token::Open(tag)) => writer.prominent = name == "h" || is_heading_style(tag, "style-name"),
            ("p" | "h", Token::Close(_)) => writer.press(Gap::Paragraph),
            ("line-break", Token::Open(_)) => writer.press(Gap::Line),
            ("s" | "tab", Token::Open(_)) => writer.write(" "),
            ("a", Token::Open(tag)) => writer.link(tag.attribute("href").as_deref()),
            ("a", Token::Close(_)) => writer.link(None),
            (_, Token::Text(text)) => writer.write(text),
            _ => {}
        }
    })?;
    Ok(writer.finish())
}
