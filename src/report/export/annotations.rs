//! Statements, and the notes on them, as a collection in the W3C Web Annotation Data Model.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::view::{Said, View};
use crate::findings::Note;
use crate::id::{content_id, json_name};
use crate::report::escaping::web_address;
use crate::report::listing::write_json;
use crate::text::Span;

/// The code points before and after a passage that tell it from the same words elsewhere.
const CONTEXT: usize = 32;

pub(super) fn write(view: &View, out: &mut impl Write) -> io::Result<()> {
    let statements = view.statements().into_iter().map(|said| of_statement(view, said));
    let notes = view.notes().into_iter().filter_map(|note| Some(of_note(note, view.noted(note)?)));
    let items: Vec<Value> = statements.chain(notes).collect();
    let id = urn("collection", items.iter().filter_map(|item| item["id"].as_str()));
    let mut collection = json!({
        "@context": "http://www.w3.org/ns/anno.jsonld",
        "id": id,
        "type": "AnnotationCollection",
        "label": "Statements and their sources",
        "total": items.len(),
    });
    if !items.is_empty() {
        collection["first"] = json!({ "id": format!("{id}:0"), "type": "AnnotationPage", "startIndex": 0 });
        collection["first"]["items"] = items.into();
    }
    write_json(out, &collection)
}

fn of_statement(view: &View, said: Said) -> Value {
    let statement = said.statement;
    let claim = view.claim(statement.claim.as_deref());
    let position = claim.zip(statement.stance).map(|(claim, stance)| format!("{}: {}", json_name(stance), claim.text));
    let bodies = [
        said.speaker().map(|speaker| body("identifying", speaker)),
        position.map(|position| body("describing", &position)),
        Some(body("tagging", &json_name(statement.act))),
        Some(body("tagging", &json_name(statement.speaker.naming))),
        statement.speaker.confidential.then(|| body("tagging", "confidential")),
        statement.hedged.then(|| body("tagging", "hedged")),
        view.confirmers(&statement.confirmed_by).map(|people| body("assessing", &format!("confirmed by {people}"))),
    ];
    json!({
        "id": urn("statement", [said.traced.article.id.as_str(), &said.statement.number.to_string()]),
        "type": "Annotation",
        "motivation": "describing",
        "generator": { "type": "Software", "name": "Firsthand" },
        "body": bodies.into_iter().flatten().collect::<Vec<_>>(),
        "target": target(said),
    })
}

fn of_note(note: &Note, said: Said) -> Value {
    json!({
        "id": urn("note", [note.made_at.as_str(), &note.correction.to_string()]),
        "type": "Annotation",
        "motivation": "commenting",
        "creator": { "type": "Person", "name": note.author },
        "created": note.made_at,
        "body": [body("commenting", &note.text)],
        "target": target(said),
    })
}

fn body(purpose: &str, value: &str) -> Value {
    json!({ "type": "TextualBody", "purpose": purpose, "format": "text/plain", "value": value })
}

/// Positions count in the article's text and would be wrong in its web page, which is left to the quotation.
fn target(said: Said) -> Value {
    let (article, span) = (&said.traced.article, said.statement.extent());
    let quotation = json!({
        "type": "TextQuoteSelector",
        "exact": said.text(),
        "prefix": article.text.slice(Span { start: span.start.saturating_sub(CONTEXT), end: span.start }),
        "suffix": article.text.slice(Span { start: span.end, end: span.end + CONTEXT }),
    });
    let (source, selector) = match web_address(article.url.as_deref()) {
        Some(url) => (url, json!([quotation])),
        None => {
            let id: String = url::form_urlencoded::byte_serialize(article.id.as_bytes()).collect();
            let position = json!({ "type": "TextPositionSelector", "start": span.start, "end": span.end });
            (format!("urn:firsthand:article:{}", id.replace('+', "%20")), json!([quotation, position]))
        }
    };
    json!({ "type": "SpecificResource", "source": source, "selector": selector })
}

fn urn<'a>(kind: &str, parts: impl IntoIterator<Item = &'a str>) -> String {
    content_id(&format!("urn:firsthand:{kind}:"), parts)
}
