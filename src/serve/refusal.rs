//! Why a request was not met, as a page.

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};

use crate::case::{CaseError, CaseErrorKind};

#[derive(Debug, Template)]
#[template(path = "room/refusal.html")]
pub(super) struct Refusal {
    pub(super) status: StatusCode,
    message: String,
}

impl Refusal {
    pub(super) fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Refusal { status, message: message.into() }
    }

    pub(super) fn invalid(message: impl Into<String>) -> Self {
        Refusal::new(StatusCode::BAD_REQUEST, message)
    }

    pub(super) fn not_found(what: &str) -> Self {
        Refusal::new(StatusCode::NOT_FOUND, format!("There is no such {what}. The case may have changed."))
    }
}

impl From<CaseError> for Refusal {
    fn from(error: CaseError) -> Self {
        let status = match error.kind() {
            CaseErrorKind::Invalid => StatusCode::BAD_REQUEST,
            CaseErrorKind::NotFound => StatusCode::NOT_FOUND,
            CaseErrorKind::Busy => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::INTERNAL_SERVER_ERROR,
        };
        Refusal::new(status, as_sentence(&error.cause()))
    }
}

fn as_sentence(words: &str) -> String {
    let mut characters = words.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).chain(['.']).collect()
}

impl From<std::io::Error> for Refusal {
    fn from(error: std::io::Error) -> Self {
        Refusal::new(StatusCode::INTERNAL_SERVER_ERROR, error.to_string())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Html(self.to_string())).into_response()
    }
}
