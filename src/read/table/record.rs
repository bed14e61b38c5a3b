//! The article in one JSON object. Its `id` and `text` are kept exactly.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::columns;
use super::queue::Queue;
use crate::read::draft::{Draft, Earlier};
use crate::read::error::{Problem, Result};
use crate::read::options::{Field, ReadOptions};
use crate::read::prose::{self, tidy_line};
use crate::read::source::Source;
use crate::read::web::html;
use crate::read::{LEXICON, pattern};
use crate::text::WordList;

static LISTS: WordList = WordList::new(LEXICON, "lists of articles");

/// Queues the article of a record, or the articles that it wraps.
pub(super) fn read(json: &str, source: &Source, options: &ReadOptions, queue: &mut Queue) -> Result {
    let value =
        serde_json::from_str(json).or_else(|error| serde_json::from_str(&mended(json)).map_err(|_| invalid(error)))?;
    let Value::Object(object) = value else { return Err(Problem::NotAnObject) };
    let mut outcome = draft(&object, options);
    if let (Err(Problem::NoTextKey(_)), Some(items)) = (&outcome, wrapped(&object, options)) {
        return items.iter().zip(1..).try_for_each(|(item, number)| {
            let draft = item.as_object().ok_or(Problem::NotAnObject).and_then(|item| draft(item, options));
            let draft = draft.map(|draft| Draft { outlet: draft.outlet.or_else(|| feed_title(&object)), ..draft });
            queue.push(source.at("item", number), draft)
        });
    }
    if let Ok(draft) = &mut outcome {
        if object.get("id").is_some_and(Value::is_f64) {
            // A number too long for 64 bits has been rounded, so its digits are taken from the line.
            let digits = pattern!(r#"(?-u)"id"\s*:\s*(\d{19,})\s*[,}]"#).captures(json);
            draft.id = digits.map(|found| found[1].to_owned()).or(draft.id.take());
        }
        draft.earlier = object.contains_key("firsthand").then(|| Box::new(earlier(&object, json)));
    }
    queue.push(source.clone(), outcome)
}

fn feed_title(object: &Map<String, Value>) -> Option<String> {
    object.get("version")?.as_str().filter(|version| version.contains("jsonfeed.org"))?;
    Some(tidy_line(object.get("title")?.as_str()?))
}

fn invalid(error: serde_json::Error) -> Problem {
    Problem::Json(error.to_string().replace(" at line 1 column ", " at column "))
}

/// With what programs and people commonly get wrong put right: NaN, a comma at the end, half a surrogate pair.
fn mended(json: &str) -> String {
    let escapes = pattern!(r"(?i-u)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})|\\\\");
    let slips = pattern!(r#""(?:[^"\\]|\\.)*"|NaN|,[ \t\r\n]*[}\]]"#);
    let json =
        escapes.replace_all(json, |found: &regex::Captures| found.get(1).map_or(&found[0], |_| "\u{fffd}").to_owned());
    let mend =
        |found: &regex::Captures| if &found[0] == "NaN" { "null" } else { found[0].trim_start_matches(',') }.to_owned();
    slips.replace_all(&json, mend).into_owned()
}

/// The list of articles somewhere within an object.
fn wrapped<'a>(object: &'a Map<String, Value>, options: &ReadOptions) -> Option<&'a [Value]> {
    let is_article =
        |item: &Value| item.as_object().is_some_and(|item| fields(item, options).contains_key(&Field::Text));
    object.iter().find_map(|(key, value)| match value {
        // A record without its text may still have quotations or labels that have one.
        Value::Array(items) if LISTS.contains(&key.to_lowercase()) && items.iter().any(is_article) => Some(&items[..]),
        Value::Object(inner) => wrapped(inner, options),
        _ => None,
    })
}

/// Each field's key and value.
fn fields<'a>(object: &'a Map<String, Value>, options: &ReadOptions) -> BTreeMap<Field, (&'a str, &'a Value)> {
    let nested = object.get("fields").and_then(Value::as_object).into_iter().flatten();
    let entries = object.iter().chain(nested).map(|(key, value)| (&**key, unwrapped(value)));
    let is_usable = |(key, value): &(&str, &Value)| match value {
        Value::String(_) => true,
        Value::Array(_) => {
            columns::usual_field(key).is_none_or(|(field, _)| matches!(field, Field::Text | Field::Authors))
        }
        Value::Number(_) => columns::usual_field(key).is_none_or(|(field, _)| matches!(field, Field::Id | Field::Date)),
        _ => false,
    };
    columns::choose(entries.filter(is_usable).map(|entry| (entry.0, entry)), options)
}

/// APIs write a source as `{"name": ...}` and a body as `{"rendered": ...}`.
fn unwrapped(value: &Value) -> &Value {
    ["name", "rendered", "main", "title"].iter().find_map(|key| value.get(key)).unwrap_or(value)
}

fn draft(object: &Map<String, Value>, options: &ReadOptions) -> Result<Draft> {
    let fields = fields(object, options);
    let strings = |items: &[Value]| {
        items.iter().filter_map(|item| unwrapped(item).as_str().map(str::to_owned)).collect::<Vec<_>>()
    };
    let mut draft = Draft::default();
    match fields.get(&Field::Text) {
        Some(&(key, Value::String(text))) if key != "text" && html::is_markup(text) => {
            draft = Draft::new(html::fragment(text)?)?
        }
        Some((_, Value::String(text))) => draft.body.text = text.clone(),
        Some((_, Value::Array(paragraphs))) if paragraphs.iter().all(Value::is_string) => {
            draft.body.text = strings(paragraphs).join("\n\n")
        }
        _ => {
            return Err(Problem::NoTextKey(columns::listed(
                object.iter().filter(|(_, value)| !value.is_null()).map(|(key, _)| &**key),
            )));
        }
    }
    // JSON Feed gives an article twice. Only its HTML has the links, but either may be a mere summary.
    if let (Some(("content_text", _)), Some(Value::String(markup))) =
        (fields.get(&Field::Text), object.get("content_html"))
    {
        let linked = prose::join(html::fragment(markup)?);
        if 5 * linked.words() >= 4 * draft.body.words() {
            draft.body = linked;
        }
    }
    if draft.body.text.trim().is_empty() {
        draft.warnings.push("the text is empty".to_owned());
    }
    let is_ours = ["firsthand", "outlet_from_text"].iter().any(|key| object.contains_key(*key));
    let own = if is_ours { object.get("columns").and_then(Value::as_object) } else { Some(object) };
    for (key, value) in
        own.into_iter().flatten().filter(|(key, _)| is_ours || fields.values().all(|(used, _)| used != key))
    {
        match value {
            Value::String(text) => draft.keep_column(key, text),
            Value::Number(_) | Value::Bool(_) => draft.keep_column(key, &value.to_string()),
            _ => {}
        }
    }
    for (field, (_, value)) in fields {
        match (field, value) {
            (Field::Text, _) => {}
            (Field::Id, Value::String(id)) => draft.id = Some(id.clone()).filter(|id| !id.is_empty()),
            (Field::Authors, Value::Array(names)) => {
                draft.authors = strings(names).iter().map(|name| tidy_line(name)).collect()
            }
            (_, Value::String(text)) if !columns::is_empty(text) => draft.fill(field, text),
            (_, Value::Number(number)) => draft.fill(field, &number.to_string()),
            _ => {}
        }
    }
    Ok(draft)
}

fn earlier(object: &Map<String, Value>, line: &str) -> Earlier {
    let text = |key: &str| object.get(key).and_then(Value::as_str).map(str::to_owned);
    let hyperlinks = object.get("hyperlinks").and_then(|links| serde::Deserialize::deserialize(links).ok());
    Earlier {
        line: line.to_owned(),
        file: text("file"),
        language: text("language"),
        ocr: object.get("ocr") == Some(&Value::Bool(true)),
        hyperlinks: hyperlinks.unwrap_or_default(),
    }
}
