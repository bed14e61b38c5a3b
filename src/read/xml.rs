//! A forgiving pull reader for the XML of feeds and office files.

use std::io::{self, BufRead};
use std::sync::Arc;

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, BytesStart, Event};

use super::error::{Problem, Result};
use super::limits;

pub(super) enum Token<'a> {
    Open(&'a Tag<'a>),
    /// The name with its prefix.
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Tag<'a>(BytesStart<'a>);

impl Tag<'_> {
    /// The name with its prefix.
    pub(super) fn name(&self) -> &str {
        self.0.name().into_inner()
    }

    /// The value of an attribute, whatever its prefix.
    pub(super) fn attribute(&self, name: &str) -> Option<String> {
        let mut attributes = self.0.attributes();
        let found =
            attributes.with_checks(false).flatten().find(|found| found.key.local_name().into_inner() == name)?;
        Some(found.normalized_value(XmlVersion::Implicit1_0).unwrap_or(found.value.clone()).into_owned())
    }
}

/// Shows `visit` every token of a stream in UTF-8, with the number of elements around it.
pub(super) fn walk(stream: impl BufRead, mut visit: impl FnMut(Token, usize) -> Result) -> Result {
    let mut reader = quick_xml::Reader::from_reader(stream.take(0));
    let config = reader.config_mut();
    (config.expand_empty_elements, config.allow_dangling_amp) = (true, true);
    let (mut buffer, mut depth) = (Vec::new(), 0);
    loop {
        buffer.clear();
        reader.get_mut().set_limit(limits::DOCUMENT as u64);
        match reader.read_event_into(&mut buffer).map_err(problem)? {
            Event::Start(_) if depth == limits::MARKUP_DEPTH => return Err(Problem::TooDeep("elements", depth)),
            Event::Start(tag) => {
                visit(Token::Open(&Tag(tag)), depth)?;
                depth += 1;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Token::Close(tag.name().into_inner()), depth)?;
            }
            Event::Text(text) => visit(Token::Text(&text), depth)?,
            Event::CData(text) => visit(Token::Text(&text), depth)?,
            Event::GeneralRef(reference) => visit(Token::Text(&resolve(&reference)), depth)?,
            Event::Eof if depth > 0 => return Err(Problem::CutOff),
            Event::Eof => return Ok(()),
            _ => {}
        }
        if reader.get_ref().limit() == 0 {
            return Err(Problem::TooLarge("an element", limits::DOCUMENT));
        }
    }
}

/// An entity that XML does not know stays as it is, for the HTML parser.
fn resolve(reference: &BytesRef) -> String {
    let named = || resolve_xml_entity(reference).map_or_else(|| format!("&{};", &**reference), str::to_owned);
    reference.resolve_char_ref().ok().flatten().map_or_else(named, String::from)
}

fn problem(error: quick_xml::Error) -> Problem {
    match error {
        quick_xml::Error::Io(error) => Arc::try_unwrap(error).unwrap_or_else(io::Error::other).into(),
        quick_xml::Error::Syntax(_) => Problem::CutOff,
        error => Problem::damaged("XML", error),
    }
}
