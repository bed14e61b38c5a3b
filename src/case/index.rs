//! Keeps the search index in step with the corrected brief. Only articles that have changed are indexed again.

use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, params};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::error::Result;
use crate::annotate::outlet_key;
use crate::findings::{Brief, CastMember, TracedArticle, TracedStatement};
use crate::id::{digest, json_name};
use crate::text::{Span, fold};

/// By the ids of their voices, and by name where a person has merged names.
type Members<'a> = FxHashMap<&'a str, &'a CastMember>;

/// All that is indexed of a statement.
#[derive(Serialize)]
struct Entry<'a> {
    number: usize,
    span: Span,
    speaker: Option<&'a str>,
    /// Its name, and the others that the cast has for it.
    names: String,
    /// Every way in which the article identifies the speaker.
    speaker_words: String,
    act: String,
    naming: String,
}

pub(super) fn create(database: &Connection, schema: &str) -> Result {
    Ok(database.execute_batch(&include_str!("index.sql").replace("{schema}", schema))?)
}

/// The [state](super::derived::state) of the case that the index was last brought up to.
pub(super) fn state(database: &Connection) -> Result<Option<String>> {
    Ok(database.query_row("SELECT state FROM indexed_state", [], |row| row.get(0)).optional()?)
}

pub(super) fn update(database: &Connection, brief: &Brief, state: &str) -> Result {
    let mut held = database.prepare("SELECT digest, row FROM indexed_articles")?;
    let mut stale: FxHashMap<String, i64> =
        held.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?;
    let merged = brief.cast.iter().filter(|member| member.merged).map(|member| (member.name.as_str(), member));
    let heard = brief.cast.iter().flat_map(|member| member.voices.iter().map(move |id| (id.as_str(), member)));
    let members: Members = merged.chain(heard).collect();
    let mut missing = Vec::new();
    for traced in brief.counted_articles() {
        let (article, entries) = (&traced.article, entries(traced, &members));
        let facts = serde_json::to_string(&(&article.id, &article.title, &article.outlet, &article.date, &entries))?;
        let digest = digest([crate::version::ANNOTATING, &facts, &article.text]);
        if stale.remove(&digest).is_none() {
            missing.push((traced, digest));
        }
    }
    stale.into_values().try_for_each(|row| delete(database, row))?;
    // The entries of a whole case would not be worth their memory, so they are made again.
    missing.iter().try_for_each(|(traced, digest)| insert(database, traced, &entries(traced, &members), digest))?;
    database.execute("DELETE FROM indexed_state", [])?;
    database.execute("INSERT INTO indexed_state VALUES (?)", [state])?;
    Ok(())
}

/// FTS5 only marks a row as deleted. This drops its words from the file.
pub(super) fn purge(database: &Connection) -> Result {
    Ok(database.execute_batch(
        "INSERT INTO article_words (article_words) VALUES ('optimize');
         INSERT INTO statement_words (statement_words) VALUES ('optimize')",
    )?)
}

fn entries<'a>(traced: &'a TracedArticle, members: &Members) -> Vec<Entry<'a>> {
    traced.statements.iter().map(|statement| Entry::of(statement, members)).collect()
}

impl<'a> Entry<'a> {
    fn of(statement: &'a TracedStatement, members: &Members) -> Self {
        let speaker = &statement.speaker;
        let heard = statement.voice.as_deref().and_then(|id| members.get(id));
        let with_aliases = |name: &str| match members.get(name).or(heard.filter(|member| member.bears(name))) {
            Some(member) => member.names().collect::<Vec<_>>().join(", "),
            None => name.to_owned(),
        };
        let known =
            [&speaker.name, &speaker.description, &speaker.speaks_for].map(|it| it.as_deref().map(with_aliases));
        Entry {
            number: statement.number,
            names: speaker.label().map(with_aliases).unwrap_or_default(),
            span: statement.extent(),
            speaker: speaker.label(),
            speaker_words: words_of(&known.into_iter().flatten().collect::<Vec<_>>().join(" ")),
            act: json_name(statement.act),
            naming: json_name(speaker.naming),
        }
    }
}

fn insert(database: &Connection, traced: &TracedArticle, entries: &[Entry], digest: &str) -> Result {
    let (article, outlet) = (&traced.article, traced.article.outlet.as_deref());
    let insert = |sql: &str, values: &[&dyn rusqlite::ToSql]| database.prepare_cached(sql)?.execute(values);
    let (first_day, last_day) = article.day().and_then(day_range).unzip();
    let (key, words) = (outlet.map(outlet_key), words_of(outlet.unwrap_or_default()));
    insert(
        "INSERT INTO indexed_articles VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![article.id, digest, article.title, outlet, article.date, key, words, first_day, last_day],
    )?;
    let row = database.last_insert_rowid();
    insert(
        "INSERT INTO article_words (rowid, text, title) VALUES (?, ?, ?)",
        params![row, searchable(&article.text), article.title],
    )?;
    for entry in entries {
        let (number, start) = (entry.number as i64, entry.span.start as i64);
        insert(
            "INSERT INTO indexed_statements VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            params![row, number, start, entry.speaker, entry.speaker_words, entry.act, entry.naming],
        )?;
        insert(
            "INSERT INTO statement_words (rowid, text, speaker) VALUES (?, ?, ?)",
            params![database.last_insert_rowid(), searchable(article.text.slice(entry.span)), entry.names],
        )?;
    }
    Ok(())
}

fn delete(database: &Connection, article: i64) -> Result {
    for sql in [
        "DELETE FROM statement_words WHERE rowid IN (SELECT row FROM indexed_statements WHERE article = ?)",
        "DELETE FROM indexed_statements WHERE article = ?",
        "DELETE FROM article_words WHERE rowid = ?",
        "DELETE FROM indexed_articles WHERE row = ?",
    ] {
        database.prepare_cached(sql)?.execute([article])?;
    }
    Ok(())
}

/// A search marks what it found with control characters, so the text's own become spaces. Offsets stay as they are.
fn searchable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !c.is_whitespace(), " ")
}

/// The words of a name, folded, with a space on either side of each.
pub(super) fn words_of(name: &str) -> String {
    let name = fold(name);
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold(" ".to_owned(), |spaced, word| spaced + word + " ")
}

/// The first and last days of a year, a month or a day.
pub(super) fn day_range(date: &str) -> Option<(String, String)> {
    let (rest, last): (_, fn(Date) -> Date) = match date.len() {
        4 => ("-01-01", Date::last_of_year),
        7 => ("-01", Date::last_of_month),
        10 => ("", |day| day),
        _ => return None,
    };
    let first: Date = format!("{date}{rest}").parse().ok()?;
    Some((first.to_string(), last(first).to_string()))
}
