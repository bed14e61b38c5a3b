//! Holds a draft against the case. The draft is kept nowhere; the judge's answers are, without any words.

use std::sync::Arc;

use askama::Template;
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::StatusCode;
use axum::routing::{MethodRouter, post};

use crate::annotate::annotate;
use crate::article::Article;
use crate::check::{Review, review_draft};
use crate::claims::Judge;
use crate::findings::{Annotated, Brief};
use crate::read::read_bytes;
use crate::report::html::{DraftPage, Html};
use crate::report::word;
use crate::serve::refusal::Refusal;
use crate::serve::room::Room;
use crate::serve::upload::{MOST_BYTES, receive_files};
use crate::serve::visit::{Answer, Visit, attachment};

#[derive(Template)]
#[template(path = "room/check.html")]
struct CheckPage<'a> {
    draft: &'a str,
    checked: Option<Html>,
}

pub(in crate::serve) fn blank(visit: &Visit) -> Answer {
    visit.show("check", "Check a draft", &CheckPage { draft: "", checked: None })
}

pub(in crate::serve) fn findings(visit: &Visit) -> Answer {
    let draft = annotate(Article::new(visit.fields.required("draft")?.replace("\r\n", "\n")));
    let review = hold(&draft, &visit.edition.catalogue, &visit.room)?;
    let page = DraftPage::new(visit.site(), &draft.article.text, &review);
    match visit.fields.text("as") {
        Some(_) => attachment("checked-draft.html", page.into_file().into()),
        None => visit.show(
            "check",
            "Check a draft",
            &CheckPage { draft: &draft.article.text, checked: Some(Html::of(&page)) },
        ),
    }
}

pub(in crate::serve) fn word_route() -> MethodRouter<Arc<Room>> {
    let answer = async |State(room): State<Arc<Room>>, form: Multipart| {
        let file = receive_files(form).await?.pop().ok_or_else(|| Refusal::invalid("Choose a Word file first."))?;
        let failed = |_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "The check failed. The terminal says where.");
        tokio::task::spawn_blocking(move || with_comments(&room, file)).await.map_err(failed)?
    };
    post(answer).layer(DefaultBodyLimit::max(MOST_BYTES))
}

fn with_comments(room: &Room, (name, bytes): (String, Vec<u8>)) -> Answer {
    let original = word::Original::new(bytes.clone()).map_err(|error| Refusal::invalid(format!("{name}: {error}.")))?;
    let article = read_bytes([(name, bytes)], &room.options).next().ok_or_else(|| Refusal::not_found("draft"))?;
    let draft = annotate(article.map_err(|error| Refusal::invalid(error.to_string()))?);
    let mut brief = (*room.edition()?.catalogue).clone();
    brief.add(room.case.judge(&brief, &|_, _| false, &|_, _| ())?);
    let review = hold(&draft, &brief, room)?;
    let findings = review.findings.iter().filter(|finding| finding.verdict.needs_a_look());
    attachment("checked-draft.docx", original.with_comments(&draft.article.text, findings, &brief)?)
}

fn hold(draft: &Annotated, brief: &Brief, room: &Room) -> Result<Review, Refusal> {
    let judge = Judge::new(room.case.memory()?, &|_, _| ());
    let review = review_draft(draft, brief, &judge);
    room.case.remember(&judge.into_memory())?;
    Ok(review)
}
