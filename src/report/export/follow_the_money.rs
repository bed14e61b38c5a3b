//! A brief as FollowTheMoney entities, for Aleph.
//!
//! Only a source with a name becomes a `Person` or an `Organization`. Any other is a `Note`, which Aleph never
//! matches against the people that it knows. Values are given as FollowTheMoney would clean them, since it drops or
//! changes others without a word.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::view::{Said, View};
use crate::findings::{Claim, Link, Naming, Note, Position, TracedArticle, Voice};
use crate::id::{content_id, json_name};
use crate::report::escaping::web_address;
use crate::report::listing::write_json;
use crate::text::printable;

#[derive(Serialize)]
struct Entity {
    id: String,
    schema: &'static str,
    properties: BTreeMap<&'static str, Vec<String>>,
}

pub(super) fn write(view: &View, out: &mut impl Write) -> io::Result<()> {
    let (voices, claims) = (view.voices(), view.claims());
    let mut entities: Vec<Entity> = view.articles().into_iter().map(of_article).collect();
    entities.extend(voices.iter().map(|&(voice, _)| of_voice(view, voice)));
    entities.extend(claims.iter().map(|claim| of_claim(view, claim)));
    entities.extend(view.statements().into_iter().filter_map(|said| of_statement(view, said)));
    entities.extend(view.links().into_iter().map(|link| of_link(view, link)));
    entities
        .extend(claims.iter().flat_map(|claim| claim.positions.iter().filter_map(|it| of_position(view, claim, it))));
    entities.extend(view.notes().into_iter().map(of_note));

    // A selection must not point to what it leaves out.
    let ids: BTreeSet<String> = entities.iter().map(|entity| entity.id.clone()).collect();
    for mut entity in entities {
        let is_present = |name: &str| entity.properties.get(name).into_iter().flatten().all(|id| ids.contains(id));
        if is_present("subject") && is_present("entity") {
            entity.properties.entry("proof").or_default().retain(|id| ids.contains(id));
            entity.properties.retain(|_, values| !values.is_empty());
            write_json(out, &entity)?;
        }
    }
    Ok(())
}

fn of_article(traced: &TracedArticle) -> Entity {
    let article = &traced.article;
    let day = article.day();
    let paragraphs: Vec<String> = article.text.lines().map(clean).filter(|line| !line.is_empty()).collect();
    let mut entity = Entity::new("Article", id("article", &[&article.id]))
        .with("title", article.title.as_ref().or(Some(&article.id)))
        .with("fileName", article.file.rsplit(['/', '\\']).next())
        .with("author", &article.authors)
        .with("publisher", &article.outlet)
        .with("publishedAt", day)
        .with("sourceUrl", web_address(article.url.as_deref()));
    entity.properties.insert("bodyText", (!paragraphs.is_empty()).then(|| paragraphs.join("\n")).into_iter().collect());
    entity
}

fn of_voice(view: &View, voice: &Voice) -> Entity {
    let id = id("source", &[&voice.id]);
    let entity = match (voice.naming, &voice.name) {
        (Naming::Named, Some(name)) => Entity::new("Person", id).named(name).with("position", &voice.description),
        (Naming::Organisation | Naming::Outlet, Some(name)) => Entity::new("Organization", id).named(name),
        (naming, _) => {
            let kind = if naming == Naming::Document { "Document" } else { "Unnamed source" };
            let to = voice.via.as_ref().map_or_else(String::new, |outlet| format!(", via {outlet}"));
            Entity::note(id, &format!("{kind}: {}{to}", voice.label()))
        }
    };
    entity.with("notes", confirmation(view, &voice.confirmed_by))
}

fn of_claim(view: &View, claim: &Claim) -> Entity {
    Entity::note(id("claim", &[&claim.id]), &format!("Claim: {}", claim.text))
        .with("summary", [&claim.reason])
        .with("proof", claim.articles.iter().map(|article| id("article", &[article])))
        .with("notes", confirmation(view, &claim.confirmed_by))
}

/// That an article has words of a source.
fn of_statement(view: &View, said: Said) -> Option<Entity> {
    let (article, voice) = (&said.traced.article.id, said.statement.voice.as_ref()?);
    let entity = Entity::new("Documentation", id("statement", &[article, &said.statement.number.to_string()]))
        .with("document", [id("article", &[article])])
        .with("entity", [id("source", &[voice])])
        .with("role", [json_name(said.statement.act)])
        .with("summary", [said.text()]);
    Some(entity.with("description", confirmation(view, &said.statement.confirmed_by)))
}

fn of_position(view: &View, claim: &Claim, position: &Position) -> Option<Entity> {
    let (voice, stance) = (position.voice.as_ref()?, json_name(position.stance));
    let entity = Entity::new("UnknownLink", id("position", &[&claim.id, voice, &stance]))
        .with("subject", [id("source", &[voice])])
        .with("object", [id("claim", &[&claim.id])])
        .with("role", [stance])
        .with("status", [position.standing.explanation()])
        .with("summary", position.passages.first().map(|passage| view.brief.quote(passage)));
    Some(entity.with("proof", position.articles.iter().map(|article| id("article", &[article]))))
}

fn of_link(view: &View, link: &Link) -> Entity {
    Entity::new("UnknownLink", id("link", &[&link.from, &link.to, &json_name(link.kind)]))
        .with("subject", [id("article", &[&link.from])])
        .with("object", [id("article", &[&link.to])])
        .with("role", [json_name(link.kind)])
        .with("status", (!link.directed).then_some("direction not known"))
        .with("summary", [&link.reason])
        .with("description", confirmation(view, &link.confirmed_by))
}

fn of_note(note: &Note) -> Entity {
    let subjects = [("claim", &note.claim), ("source", &note.voice), ("article", &note.article)];
    let subject = subjects.into_iter().find_map(|(kind, subject)| Some(id(kind, &[subject.as_ref()?])));
    let about = note.person.as_ref().map_or_else(String::new, |person| format!(" on {person}"));
    let text = format!("Note by {}{about}: {}", note.author, note.text);
    Entity::note(id("note", &[&note.made_at, &note.correction.to_string()]), &text).with("entity", subject)
}

fn confirmation(view: &View, corrections: &[u32]) -> Option<String> {
    view.confirmers(corrections).map(|people| format!("Confirmed by {people}"))
}

fn id(kind: &str, parts: &[&str]) -> String {
    content_id(&format!("firsthand-{kind}-"), parts.iter().copied())
}

fn clean(text: &str) -> String {
    printable(text).nfc().collect()
}

impl Entity {
    fn new(schema: &'static str, id: String) -> Self {
        Entity { id, schema, properties: BTreeMap::new() }
    }

    fn note(id: String, text: &str) -> Self {
        Entity::new("Note", id).with("description", [text])
    }

    fn named(self, name: &str) -> Self {
        self.with("name", [name.trim_matches(['"', '\''])])
    }

    fn with(mut self, name: &'static str, values: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let values = values.into_iter().map(|value| clean(value.as_ref())).filter(|value| !value.is_empty());
        self.properties.insert(name, values.collect());
        self
    }
}
