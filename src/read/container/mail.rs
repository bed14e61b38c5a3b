//! Mail with its attachments, mailboxes, and pages saved as MHTML, which is mail in form.

use std::io::{BufRead, Read};

use mail_parser::decoders::{base64::base64_decode, quoted_printable::quoted_printable_decode};
use mail_parser::{Encoding, HeaderName, Message, MessageParser, MessagePart, MimeHeaders, PartType};

use crate::read::document::opening;
use crate::read::draft::Drafts;
use crate::read::error::{Problem, Result};
use crate::read::isolate::isolated;
use crate::read::limits::{DOCUMENT, check_size};
use crate::read::options::Field;
use crate::read::prose::{self, Paragraph};
use crate::read::sink::Sink;
use crate::read::source::{Hints, Source};
use crate::read::web::{html, page};
use crate::read::{encoding, export, pattern};

/// A message with attachments and fewer words than this is only their cover note.
const COVER_NOTE: usize = 50;
const FIRST_LINES: usize = 10;

struct Mail {
    drafts: Drafts,
    attachments: Vec<Attachment>,
}

struct Attachment {
    name: String,
    bytes: Vec<u8>,
    encoding: Option<&'static encoding_rs::Encoding>,
}

pub(in crate::read) fn read(sink: &dyn Sink, mut bytes: Vec<u8>, source: &Source) -> Result {
    check_size(&bytes, "the message")?;
    let source = &source.holding(&bytes);
    if encoding_rs::Encoding::for_bom(&bytes).is_some() {
        bytes = encoding::decode(&bytes, None).into_owned().into_bytes();
    }
    if !bytes.contains(&b'\n') {
        bytes.iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n'); // Old Mac line ends.
    }
    let hints = source.hints.clone();
    let mail = isolated(bytes, move |bytes| parse(bytes, &hints))?;
    sink.emit_all(source, mail.drafts)?;
    mail.attachments.iter().try_for_each(|attachment| {
        let mut member = source.inside()?.member(&attachment.name);
        member.hints.encoding = member.hints.encoding.or(attachment.encoding);
        sink.open(&mut &attachment.bytes[..], &member)
    })
}

/// The library's own splitter parts a message at any line that begins with "From ", and many programs do not escape those.
pub(in crate::read) fn read_mailbox(sink: &dyn Sink, mut stream: impl BufRead, source: &Source) -> Result {
    let (mut message, mut line, mut number) = (Vec::new(), Vec::new(), 0);
    loop {
        line.clear();
        let is_last = (&mut stream).take(DOCUMENT as u64).read_until(b'\n', &mut line)? == 0;
        let is_separator = line.starts_with(b"From ")
            && (number == 0 && message.is_empty() || is_envelope(&String::from_utf8_lossy(&line)));
        if !is_last && !is_separator {
            let is_escaped =
                line.starts_with(b">") && line.iter().skip_while(|&&byte| byte == b'>').take(5).eq(b"From ");
            message.extend(&line[usize::from(is_escaped)..]);
            check_size(&message, "a message")?;
        } else if !message.is_empty() {
            number += 1;
            let source = source.at("message", number);
            sink.report(&source, read(sink, std::mem::take(&mut message), &source))?;
        }
        if is_last {
            return Ok(());
        }
    }
}

/// "From ana@ledger.example Thu Mar 14 09:20:00 2024", unlike "From May the ferry leaves at 09:20".
fn is_envelope(line: &str) -> bool {
    let dated =
        pattern!(r"(?-u) (?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? +(?:\w{3} +\d{1,2}|\d{1,2} \w{3} \d{4}) +\d{1,2}:\d\d");
    dated.is_match(line) || pattern!(r"^From (?:-|\S+@\S+)?\s*$").is_match(line)
}

fn parse(bytes: &[u8], hints: &Hints) -> Result<Mail> {
    let message = MessageParser::default().parse(bytes).ok_or_else(|| Problem::damaged("mail", "no headers"))?;
    let html = message.html_bodies().find(|part| matches!(part.body, PartType::Html(_)));
    let mut mail = match html.zip(html.and_then(|page| saved_from(&message, page))) {
        Some((page, url)) => {
            let hints = Hints { url: Some(url.to_owned()).filter(|url| url.starts_with("http")), ..hints.clone() };
            Mail { drafts: page::parse_text(&text_of(&message, page, &hints), &hints)?, attachments: Vec::new() }
        }
        None => letter(&message, hints)?,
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

fn letter(message: &Message, hints: &Hints) -> Result<Mail> {
    let mut paragraphs = Vec::new();
    // These are the parts that a mail program shows, one after another, and as HTML where it has the choice.
    for part in message.html_bodies() {
        match part.body {
            PartType::Html(_) => paragraphs.extend(html::fragment(&text_of(message, part, hints))?),
            PartType::Text(_) => paragraphs.extend(prose::lines(&unquoted(&text_of(message, part, hints), part))),
            _ => {}
        }
    }
    let is_decoration = |part: &&MessagePart| {
        part.content_type().is_some_and(|kind| {
            kind.ctype() == "image"
                || kind.subtype().is_some_and(|kind| kind.contains("signature") || kind.contains("vcard"))
        })
    };
    let attachments = message.attachments().filter(|part| !is_decoration(part));
    let attachments: Vec<_> = attachments
        .map(|part| Attachment {
            name: part.attachment_name().unwrap_or("attachment").to_owned(),
            bytes: bytes_of(message, part),
            encoding: charset(part),
        })
        .collect();
    let is_cover_note = !attachments.is_empty() && paragraphs.iter().map(Paragraph::words).sum::<usize>() < COVER_NOTE;
    let is_forwarded = paragraphs.iter().take(FIRST_LINES).any(|line| {
        pattern!(r"(?i)^(?:-+ *(?:forwarded|original) message|begin forwarded message)").is_match(&line.text)
    });
    let drafts = match export::split(&paragraphs) {
        Some(drafts) => drafts,
        None if is_cover_note => Vec::new(),
        None => vec![opening::draft(paragraphs).map(|mut draft| {
            let subject = message.subject().unwrap_or_default();
            let headline =
                pattern!(r"(?i)^(?:(?:\[[^\]]*\] *)*(?:fwd?|re|aw|wg|tr|rv|sv|vs|vb|enc|res|doorst|antw) ?: *)+");
            let headline = headline.replace(subject, "");
            draft.title = Some(prose::tidy_line(&headline)).filter(|title| !title.is_empty()).or(draft.title);
            // Whoever passes an article on did not write it, nor publish it that day.
            if headline == subject && message.header(HeaderName::InReplyTo).is_none() && !is_forwarded {
                draft.fill(Field::Date, message.header_raw(HeaderName::Date).unwrap_or_default());
                draft.fill(Field::Authors, message.from().and_then(|from| from.first()?.name()).unwrap_or_default());
            }
            draft
        })],
    };
    Ok(Mail { drafts, attachments })
}

fn text_of(message: &Message, part: &MessagePart, hints: &Hints) -> String {
    encoding::decode(&bytes_of(message, part), hints.encoding.or(charset(part))).into_owned()
}

fn charset(part: &MessagePart) -> Option<&'static encoding_rs::Encoding> {
    // Programs call anything ASCII that they know nothing of.
    let label = part.content_type()?.attribute("charset").filter(|label| !label.eq_ignore_ascii_case("us-ascii"))?;
    encoding_rs::Encoding::for_label(label.as_bytes())
}

/// As they were attached. The library's `contents` of a text are already in UTF-8.
fn bytes_of(message: &Message, part: &MessagePart) -> Vec<u8> {
    let raw = message.raw_message().get(part.offset_body as usize..part.offset_end as usize);
    let decoded = raw.filter(|_| part.is_text()).and_then(|raw| match part.encoding {
        Encoding::QuotedPrintable => quoted_printable_decode(raw),
        Encoding::Base64 => base64_decode(raw),
        Encoding::None => Some(raw.to_vec()),
    });
    decoded.unwrap_or_else(|| part.contents().to_vec())
}

/// Without the marks of quoting, and with the soft line breaks of RFC 3676 undone.
fn unquoted(text: &str, part: &MessagePart) -> String {
    let has = |name: &str, value: &str| {
        part.content_type().and_then(|kind| kind.attribute(name)).is_some_and(|it| it.eq_ignore_ascii_case(value))
    };
    let (is_flowed, adds_space) = (has("format", "flowed"), has("delsp", "yes"));
    let mut plain = String::new();
    for line in text.lines() {
        let line = &line[pattern!(r"^(?:> ?)*").find(line).map_or(0, |marks| marks.end())..];
        let line = line.strip_prefix(' ').filter(|_| is_flowed).unwrap_or(line); // Put there to guard a "From" or ">".
        match line.strip_suffix(' ').filter(|_| is_flowed && line != "-- ") {
            Some(words) => plain.push_str(if adds_space { words } else { line }),
            None => plain.extend([line, "\n"]),
        }
    }
    plain
}
