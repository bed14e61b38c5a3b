//! The cast, the timeline and the sourcing table, on invented articles.
//!
//! Names and statements are marked by hand, so that what is tested is what follows from them and not the tagger.

mod commands;
mod merging;
mod sourcing;
mod timeline;

use firsthand::{Annotated, Article, Brief, CastMember, annotate};
use serde_json::{Value, json};

/// An article whose names are marked `{P Ana Ruiz}`, `{O Port Authority}` or `{L Saltmere}`. It has no statements.
fn article(id: &str, date: Option<&str>, marked: &str) -> Annotated {
    let (mut text, mut names) = (String::new(), Vec::new());
    for (index, piece) in marked.split('{').enumerate() {
        let Some((name, rest)) = piece.split_once('}').filter(|_| index > 0) else {
            text += piece;
            continue;
        };
        let (letter, name) = name.split_once(' ').unwrap();
        let kind = match letter {
            "P" => "person",
            "O" => "organisation",
            _ => "place",
        };
        let start = text.chars().count();
        names.push(json!({"start": start, "end": start + name.chars().count(), "kind": kind}));
        text = text + name + rest;
    }
    let mut article = Article::new(text);
    (article.id, article.outlet, article.date) = (id.into(), Some(format!("{id} Gazette")), date.map(Into::into));
    let mut annotated = annotate(article);
    annotated.names = serde_json::from_value(names.into()).unwrap();
    annotated.statements.clear();
    annotated
}

/// Gives an article a statement, by the words of its source, cue and content.
fn add_statement(annotated: &mut Annotated, parts: [&str; 3], act: &str, speaker: Value) {
    let text = &annotated.article.text;
    let [source, cue, content] = parts.map(|words| {
        let start = text[..text.find(words).unwrap()].chars().count();
        json!([[start, start + words.chars().count()]])
    });
    let mut whole =
        json!({"naming": "named", "confidential": false, "confidence": 1, "number": annotated.statements.len()});
    whole.as_object_mut().unwrap().extend(speaker.as_object().unwrap().clone());
    let statement = json!({
        "source": source, "cue": cue, "content": content, "form": "indirect", "act": act, "hedged": false,
        "speaker": whole, "confidence": 1,
    });
    annotated.statements.push(serde_json::from_value(statement).unwrap());
}

/// The brief of some articles, all published on Friday 10 May 2024.
fn brief(texts: &[&str]) -> Brief {
    firsthand::brief(articles(texts))
}

fn articles(texts: &[&str]) -> Vec<Annotated> {
    ('a'..).zip(texts).map(|(id, text)| article(&id.to_string(), Some("2024-05-10"), text)).collect()
}

/// The only entry that has this name or alias.
#[track_caller]
fn entry<'a>(brief: &'a Brief, name: &str) -> &'a CastMember {
    let found: Vec<&CastMember> = brief.cast.iter().filter(|member| member.names().any(|own| own == name)).collect();
    let all: Vec<Vec<&str>> = brief.cast.iter().map(|member| member.names().collect()).collect();
    assert_eq!(found.len(), 1, "{name} in {all:?}");
    found[0]
}
