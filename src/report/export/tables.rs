//! The columns of each table. Their names are a promise: docs/export.md lists them.

use super::format::ExportTable;
use super::selection::of_member;
use super::sheet::{Builder, Sheet};
use super::view::View;
use crate::findings::{Claim, Event, Passage, Stance, Standing, TracedArticle, Voice};
use crate::id::json_name;

pub(super) fn sheet<'a>(view: &'a View<'a>, table: ExportTable) -> Sheet {
    match table {
        ExportTable::Statements => statements(view),
        ExportTable::Claims => claims(view),
        ExportTable::Sources => sources(view),
        ExportTable::Timeline => timeline(view),
        ExportTable::Cast => cast(view),
        ExportTable::Articles => articles(view),
        ExportTable::Links => links(view),
        ExportTable::Changes => changes(view),
        ExportTable::Notes => notes(view),
    }
}

/// The columns of the statements that only tracing can fill.
pub(super) const TRACED: &[&str] =
    &["source", "stance", "claim", "confirmed_by", "in_copy", "source_id", "claim_id", "story_id"];

fn statements<'a>(view: &'a View<'a>) -> Sheet {
    Builder::new(view, view.statements())
        .optional("speaker", |said| said.speaker())
        .text("naming", |said| json_name(said.statement.speaker.naming))
        .flag("confidential", |said| said.statement.speaker.confidential)
        .text("act", |said| json_name(said.statement.act))
        .optional("content", |said| said.words(&said.statement.content))
        .optional("cue", |said| said.words(&said.statement.cue))
        .text("form", |said| json_name(said.statement.form))
        .flag("hedged", |said| said.statement.hedged)
        .count("confidence_percent", |said| said.statement.confidence.percent())
        .count("speaker_confidence_percent", |said| said.statement.speaker.confidence.percent())
        .optional("via", |said| said.statement.via.as_ref())
        .optional("source", |said| view.voice(said.statement.voice.as_deref()).map(Voice::label))
        .optional("stance", |said| said.statement.stance.map(json_name))
        .optional("claim", |said| view.claim(said.statement.claim.as_deref()).map(|claim| &claim.text))
        .confirmed_by(|said| &said.statement.confirmed_by)
        .place(|said| Some((&said.traced.article, said.statement.extent())))
        .flag("in_copy", |said| said.traced.copy_of.is_some())
        .count("statement", |said| said.statement.number)
        .count("within", |said| Some(said.traced.statements.get(said.statement.within?)?.number))
        .optional("source_id", |said| said.statement.voice.as_ref())
        .optional("claim_id", |said| said.statement.claim.as_ref())
        .text("story_id", |said| &said.traced.story)
        .own_columns(|said| &said.traced.article)
        .finish()
}

fn claims<'a>(view: &'a View<'a>) -> Sheet {
    let by = |stance: Stance| {
        move |claim: &Claim| {
            let positions = claim.positions.iter().filter(|position| position.stance == stance);
            let positions = positions.filter(|position| position.standing != Standing::Related);
            let voices = positions.filter_map(|position| view.voice(position.voice.as_deref()));
            voices.map(Voice::label).collect::<Vec<_>>().join("; ")
        }
    };
    Builder::new(view, view.claims())
        .text("claim", |claim| &claim.text)
        .count("fewest_origins", |claim| claim.origins[0])
        .count("most_origins", |claim| claim.origins[1])
        .text("reason", |claim| &claim.reason)
        .articles(|claim| &claim.articles)
        .count("own_reports", |claim| claim.own_reports.len())
        .text("asserted_by", by(Stance::Asserts))
        .text("denied_by", by(Stance::Denies))
        .text("doubted_by", by(Stance::Doubts))
        .text("declined_by", by(Stance::Declines))
        .flag("unsourced", |claim| claim.unsourced)
        .flag("contested", |claim| claim.contested)
        .confirmed_by(|claim| &claim.confirmed_by)
        .passage(|claim| Some(claim.wording.clone()))
        .text("claim_id", |claim| &claim.id)
        .text("story_id", |claim| &claim.story)
        .finish()
}

fn sources<'a>(view: &'a View<'a>) -> Sheet {
    Builder::new(view, view.voices())
        .text("source", |(voice, _)| voice.label())
        .text("naming", |(voice, _)| json_name(voice.naming))
        .flag("confidential", |(voice, _)| voice.confidential)
        .optional("description", |(voice, _)| voice.description.as_ref())
        .optional("speaks_for", |(voice, _)| voice.speaks_for.as_ref())
        .optional("via", |(voice, _)| voice.via.as_ref())
        .articles(|(voice, _)| &voice.articles)
        .confirmed_by(|(voice, _)| &voice.confirmed_by)
        .passage(|(_, said)| Some(said.passage()))
        .text("source_id", |(voice, _)| &voice.id)
        .text("story_id", |(voice, _)| &voice.story)
        .finish()
}

fn timeline<'a>(view: &'a View<'a>) -> Sheet {
    let accounts = view.events().into_iter().flat_map(|event| event.accounts.iter().map(move |it| (event, it)));
    let disagreements = |event: &Event| {
        event.disagreements.iter().map(|disagreement| disagreement.values.join(" or ")).collect::<Vec<_>>().join("; ")
    };
    Builder::new(view, accounts.collect())
        .text("when", |(event, _)| &event.when)
        .text("event", |(event, _)| &event.text)
        .optional("date", |(_, account)| account.time.value.as_ref())
        .optional("until", |(_, account)| account.time.until.as_ref())
        .optional("precision", |(_, account)| account.time.precision.map(json_name))
        .text("basis", |(_, account)| json_name(account.time.basis))
        .optional("source", |(_, account)| view.voice(account.voice.as_deref()).map(Voice::label))
        .text("disagreements", |(event, _)| disagreements(event))
        .passage(|(_, account)| Some(account.passage.clone()))
        .text("event_id", |(event, _)| &event.id)
        .text("story_id", |(event, _)| &event.story)
        .finish()
}

fn cast<'a>(view: &'a View<'a>) -> Sheet {
    Builder::new(view, view.cast())
        .text("name", |member| &member.name)
        .text("kind", |member| json_name(member.kind))
        .text("aliases", |member| member.aliases.join("; "))
        .text("roles", |member| member.roles.iter().map(|role| role.text.as_str()).collect::<Vec<_>>().join("; "))
        .articles(|member| &member.articles)
        .count("statements", |member| member.said.len())
        .passage(|member| of_member(member).next().cloned())
        .text("cast_id", |member| &member.id)
        .finish()
}

fn articles<'a>(view: &'a View<'a>) -> Sheet {
    Builder::new(view, view.listed_articles())
        .article(|traced| Some(&traced.article))
        .text("authors", |traced| traced.article.authors.join("; "))
        .text("reporting", |traced| json_name(traced.reporting))
        .optional("copy_of", |traced| traced.copy_of.as_ref())
        .count("statements", |traced| traced.is_analysed().then_some(traced.statements.len()))
        .confirmed_by(|traced| &traced.confirmed_by)
        .text("story_id", |traced| &traced.story)
        .flag("analysed", TracedArticle::is_analysed)
        .optional("duplicate_of", |traced| traced.duplicate_of.as_ref())
        .own_columns(|traced| &traced.article)
        .finish()
}

fn links<'a>(view: &'a View<'a>) -> Sheet {
    let quote = |article: &str, span| view.brief.quote(&Passage::new(article, span)).trim();
    Builder::new(view, view.links())
        .text("from", |link| &link.from)
        .text("kind", |link| json_name(link.kind))
        .text("to", |link| &link.to)
        .flag("direction_known", |link| link.directed)
        .text("reason", |link| &link.reason)
        .optional("from_passage", |link| Some(quote(&link.from, link.evidence.first()?.from)))
        .optional("to_passage", |link| Some(quote(&link.to, link.evidence.first()?.to?)))
        .confirmed_by(|link| &link.confirmed_by)
        .finish()
}

fn changes<'a>(view: &'a View<'a>) -> Sheet {
    Builder::new(view, view.changes())
        .text("kind", |drift| json_name(drift.kind))
        .optional("was", |drift| Some(view.brief.quote(drift.was.as_ref()?)))
        .optional("was_in", |drift| Some(&drift.was.as_ref()?.article))
        .text("omitted_by", |drift| drift.omitted_by.join("; "))
        .passage(|drift| Some(drift.passage.clone()))
        .optional("claim_id", |drift| drift.claim.as_ref())
        .text("story_id", |drift| &drift.story)
        .optional("correction", |drift| Some(&drift.amendment.as_ref()?.summary))
        .optional("still_in", |drift| Some(Passage::articles(&drift.amendment.as_ref()?.still_in).join("; ")))
        .finish()
}

fn notes<'a>(view: &'a View<'a>) -> Sheet {
    Builder::new(view, view.notes())
        .text("note", |note| &note.text)
        .text("author", |note| &note.author)
        .text("made_at", |note| &note.made_at)
        .optional("claim", |note| view.claim(note.claim.as_deref()).map(|claim| &claim.text))
        .optional("source", |note| view.voice(note.voice.as_deref()).map(Voice::label))
        .optional("person", |note| note.person.as_ref())
        .optional("passage", |note| view.noted(note).map(|said| said.text()))
        .article(|note| Some(&view.brief.article(note.article.as_ref()?)?.article))
        .finish()
}
