//! Mail with its attachments, mailboxes, and pages saved as MHTML, which is mail in form.

use std::io::BufRead;

use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
use mail_parser::mailbox::mbox::MessageIterator;
use mail_parser::{Encoding, HeaderName, Message, MessageParser, MessagePart, MimeHeaders, PartType};

use crate::read::document::opening;
use crate::read::draft::Drafts;
use crate::read::error::{Problem, Result};
use crate::read::isolate::isolated;
use crate::read::limits::check_size;
use crate::read::options::Field;
use crate::read::prose::{self, Paragraph};
use crate::read::reader::Reader;
use crate::read::source::{Hints, Source};
use crate::read::web::{html, page};
use crate::read::{encoding, export, pattern};

/// A message with attachments and fewer words than this is only their cover note.
const COVER_NOTE: usize = 50;

struct Mail {
    drafts: Drafts,
    attachments: Vec<(String, Vec<u8>)>,
}

pub(in crate::read) fn read(reader: &Reader, mut bytes: Vec<u8>, source: &Source) -> Result {
    check_size(&bytes, "the message")?;
    let source = &source.holding(&bytes);
    if encoding::is_utf16(&bytes) {
        bytes = encoding::decode(&bytes, None).into_owned().into_bytes();
    }
    if !bytes.contains(&b'\n') {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n'); // Old Mac line ends.
    }
    let hints = source.hints.clone();
    let mail = isolated(bytes, move |bytes| parse(bytes, &hints))?;
    reader.emit_all(source, mail.drafts)?;
    mail.attachments.iter().try_for_each(|(name, bytes)| reader.open(&mut &bytes[..], &source.inside()?.member(name)))
}

pub(in crate::read) fn read_mailbox(reader: &Reader, stream: impl BufRead, source: &Source) -> Result {
    MessageIterator::new(stream).zip(1..).try_for_each(|(message, number)| {
        let source = source.at("message", number);
        reader.report(&source, read(reader, message?.unwrap_contents(), &source))
    })
}

fn parse(bytes: &[u8], hints: &Hints) -> Result<Mail> {
    let message = MessageParser::default().parse(bytes).ok_or_else(|| Problem::damaged("mail", "no headers"))?;
    let html = message.html_bodies().find(|part| matches!(part.body, PartType::Html(_)));
    let mut mail = match html.zip(html.and_then(|page| saved_from(&message, page))) {
        Some((page, url)) => {
            let hints = Hints { url: Some(url.to_owned()).filter(|url| url.starts_with("http")), ..*hints };
            Mail { drafts: page::parse_text(&text_of(&message, page, &hints), &hints)?, attachments: Vec::new() }
        }
        None => letter(&message, html, hints)?,
    };
    let boundary = message.content_type().and_then(|kind| kind.attribute("boundary"));
    if boundary.is_some_and(|boundary| !String::from_utf8_lossy(bytes).contains(&format!("--{boundary}--"))) {
        mail.drafts.push(Err(Problem::CutOff));
    }
    Ok(mail)
}

fn saved_from<'a>(message: &'a Message, page: &'a MessagePart) -> Option<&'a str> {
    page.content_location().or_else(|| message.header("Snapshot-Content-Location")?.as_text())
}

fn letter(message: &Message, html: Option<&MessagePart>, hints: &Hints) -> Result<Mail> {
    let paragraphs = match html {
        Some(part) => html::fragment(&text_of(message, part, hints))?,
        None => message.text_bodies().flat_map(|part| prose::lines(&text_of(message, part, hints))).collect(),
    };
    let is_decoration = |part: &&MessagePart| {
        part.content_type().is_some_and(|kind| {
            kind.ctype() == "image"
                || kind.subtype().is_some_and(|kind| kind.contains("signature") || kind.contains("vcard"))
        })
    };
    let attachments = message.attachments().filter(|part| !is_decoration(part));
    let attachments: Vec<_> = attachments
        .map(|part| (part.attachment_name().unwrap_or("attachment").to_owned(), part.contents().to_vec()))
        .collect();
    let is_cover_note = !attachments.is_empty() && paragraphs.iter().map(Paragraph::words).sum::<usize>() < COVER_NOTE;
    let drafts = match export::split(&paragraphs) {
        Some(drafts) => drafts,
        None if is_cover_note => Vec::new(),
        None => vec![opening::draft(paragraphs).map(|mut draft| {
            let subject = message.subject().unwrap_or_default();
            let headline = pattern!(r"(?i-u)^(?:(?:fwd?|re): *)+").replace(subject, "");
            draft.title = Some(prose::tidy_line(&headline)).filter(|title| !title.is_empty()).or(draft.title);
            // Whoever passes an article on did not write it, nor publish it that day.
            if headline == subject {
                draft.fill(Field::Date, message.header_raw(HeaderName::Date).unwrap_or_default());
                draft.fill(Field::Authors, message.from().and_then(|from| from.first()?.name()).unwrap_or_default());
            }
            draft
        })],
    };
    Ok(Mail { drafts, attachments })
}

/// A part that states no encoding, or the wrong one, is decoded again by detection.
fn text_of(message: &Message, part: &MessagePart, hints: &Hints) -> String {
    let text = part.text_contents().unwrap_or_default();
    let again = || {
        let raw = message.raw_message().get(part.offset_body as usize..part.offset_end as usize)?;
        let bytes = match part.encoding {
            Encoding::QuotedPrintable => quoted_printable_decode(raw)?,
            Encoding::Base64 => base64_decode(raw)?,
            Encoding::None => raw.to_vec(),
        };
        Some(encoding::decode(&bytes, hints.encoding).into_owned())
    };
    text.contains(char::REPLACEMENT_CHARACTER).then(again).flatten().unwrap_or_else(|| text.to_owned())
}
