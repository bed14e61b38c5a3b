//! One request, with all that a page needs to answer it, and the frame that the page is set in.

use std::sync::Arc;

use askama::Template;
use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, FromRequest, Request, State};
use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, REFERER};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{MethodFilter, MethodRouter, on};

use super::fields::Fields;
use super::needs::Needs;
use super::refusal::Refusal;
use super::room::{Edition, Room};
use crate::findings::{Claim, CorrectionRecord, Stance};
use crate::report::html::{Html, Paging, Site, Words};
use crate::text::clipped;

/// The most that a form may hold, a draft among them.
const FORM_MEGABYTES: usize = 2;
/// The fields that tell a page what has just happened. They do not belong in its links.
const NEWS: [(&str, &str); 2] = [("done", ""), ("undone", "")];

const TABS: [(&str, &str); 9] = [
    ("./", "Brief"),
    ("articles", "Articles"),
    ("cast", "Cast"),
    ("timeline", "Timeline"),
    ("sources", "Sources"),
    ("review", "Review"),
    ("check", "Check a draft"),
    ("export", "Export"),
    ("add", "Add"),
];

pub(super) type Answer = Result<Response, Refusal>;

pub(super) struct Visit {
    pub(super) room: Arc<Room>,
    pub(super) edition: Arc<Edition>,
    /// The query of a page, or the body of a form.
    pub(super) fields: Fields,
    page: String,
    referrer: String,
}

#[derive(Template)]
#[template(path = "room/frame.html")]
struct Frame<'a> {
    visit: &'a Visit,
    tab: &'a str,
    title: String,
    body: Html,
    can_be_saved: bool,
    /// The corrections that have just been made, in words.
    done: Vec<String>,
    /// Where the statement that it added has come to stand.
    filing: Option<(Stance, &'a Claim)>,
    lost: usize,
}

pub(super) fn page(answer: fn(&Visit) -> Answer) -> MethodRouter<Arc<Room>> {
    route(MethodFilter::GET, answer)
}

pub(super) fn form(answer: fn(&Visit) -> Answer) -> MethodRouter<Arc<Room>> {
    route(MethodFilter::POST, answer).layer(DefaultBodyLimit::max(FORM_MEGABYTES * 1_000_000))
}

fn route(method: MethodFilter, answer: fn(&Visit) -> Answer) -> MethodRouter<Arc<Room>> {
    on(method, move |State(room): State<Arc<Room>>, request: Request| receive(room, request, answer))
}

async fn receive(room: Arc<Room>, request: Request, answer: fn(&Visit) -> Answer) -> Answer {
    let page = request.uri().path().trim_start_matches('/').to_owned();
    let referrer = request.headers().get(REFERER).and_then(|value| value.to_str().ok()).unwrap_or_default().to_owned();
    let fields = match request.method().is_safe() {
        true => Fields::parse(request.uri().query().unwrap_or_default().as_bytes()),
        false => Fields::parse(&Bytes::from_request(request, &()).await.map_err(|error| {
            Refusal::new(error.status(), format!("The form was cut off, or is over the limit of {FORM_MEGABYTES} MB."))
        })?),
    };
    let work = move || {
        let mut edition = room.edition()?;
        if let Some(needs) = Needs::of(&page, &fields, &edition.catalogue) {
            edition = room.with_claims(edition, &needs)?;
        }
        let visit = Visit { edition, room, fields, page, referrer };
        answer(&visit).or_else(|refusal| visit.recover(refusal))
    };
    let failed = |_| Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, "This page failed. The terminal says where.");
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}

impl Visit {
    pub(super) fn site(&self) -> Site<'_> {
        Site { catalogue: &self.edition.catalogue, is_served: true }
    }

    /// This page from its start, with some fields changed.
    pub(super) fn with(&self, changes: &[(&str, &str)]) -> String {
        let changes = [changes, &NEWS, &[("page", "")]].concat();
        self.fields.address(&format!("./{}", self.page), &changes)
    }

    pub(super) fn paging(&self) -> Paging {
        Paging::new(self.fields.number("page").unwrap_or(1), &self.with(&[]))
    }

    /// The page that this request was made from.
    pub(super) fn came_from(&self) -> String {
        local_address(&self.referrer, &[])
    }

    /// Sends the browser back to where a form was opened, with news of what it did.
    pub(super) fn go_back(&self, news: (&str, &str)) -> Answer {
        let back = self.fields.text("back").unwrap_or(&self.referrer);
        Ok(Redirect::to(&local_address(back, &[news])).into_response())
    }

    /// Another page, with the news that this one was to tell.
    pub(super) fn with_news(&self, address: &str) -> String {
        local_address(address, &NEWS.map(|(name, _)| (name, self.fields.raw(name))))
    }

    pub(super) fn show(&self, tab: &str, title: &str, body: &impl Template) -> Answer {
        Ok(self.framed(tab, title, Html::of(body), false))
    }

    /// The corrections that have just been made.
    pub(super) fn done(&self) -> Vec<&CorrectionRecord> {
        let ids: Vec<u32> = self.fields.raw("done").split(' ').filter_map(|id| id.parse().ok()).collect();
        self.edition.catalogue.corrections.iter().filter(|record| ids.contains(&record.id)).collect()
    }

    pub(super) fn is_saving(&self) -> bool {
        self.fields.text("format").is_some()
    }

    pub(super) fn framed(&self, tab: &str, title: &str, body: Html, can_be_saved: bool) -> Response {
        let (brief, done) = (&self.edition.catalogue, self.done());
        let lost = brief.corrections.iter().filter(|record| record.has_failed()).count();
        let filing = done.first().and_then(|record| brief.filing_of(record));
        let done = done.iter().map(|record| brief.in_words(&record.correction)).collect();
        let frame = Frame { visit: self, tab, title: clipped(title, 70), body, can_be_saved, done, filing, lost };
        axum::response::Html(frame.to_string()).into_response()
    }

    /// A correction can do away with the very thing whose page it was made on.
    fn recover(&self, refusal: Refusal) -> Answer {
        let news = NEWS.iter().find_map(|&(name, _)| Some((name, self.fields.text(name)?)));
        match news.filter(|_| refusal.status == StatusCode::NOT_FOUND && !self.page.is_empty()) {
            Some(news) => Ok(Redirect::to(&local_address("", &[news])).into_response()),
            None => Err(refusal),
        }
    }
}

/// A file to save. Its name is always ours, never the user's text.
pub(super) fn attachment(name: &str, content: Vec<u8>) -> Answer {
    let disposition = format!("attachment; filename=\"{name}\"");
    Ok(([(CONTENT_TYPE, "application/octet-stream"), (CONTENT_DISPOSITION, &disposition)], content).into_response())
}

/// The page and query of an address that the browser gave, made again so that it can only lead into this room.
fn local_address(given: &str, news: &[(&str, &str)]) -> String {
    let (path, query) = given.split_once('?').unwrap_or((given, ""));
    let page = path.rsplit('/').next().filter(|page| page.bytes().all(|byte| byte.is_ascii_lowercase()));
    Fields::parse(query.as_bytes()).address(&format!("./{}", page.unwrap_or_default()), &[&NEWS, news].concat())
}
