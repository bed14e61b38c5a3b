//! Takes in files and pasted text. They are analysed on a thread of their own, while the page shows how far that is.

use std::sync::Arc;

use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, Multipart, State};
use axum::http::header::CONTENT_LENGTH;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Redirect;
use axum::routing::{MethodRouter, post};

use super::refusal::Refusal;
use super::room::Room;
use super::uploads::{Stage, Upload};
use crate::article::Article;
use crate::case::CaseError;
use crate::id::content_id;
use crate::report::news::Bulletin;
use crate::text::{counted, one_line};

/// The most that one upload may hold.
pub(super) const MOST_MEGABYTES: usize = 200;
pub(super) const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;
const MOST_LISTED: usize = 20;
/// The fields that pasted text may come with, named as the front matter of a text file names them.
const HEADER: [&str; 3] = ["Headline", "Outlet", "Date"];

pub(super) fn route() -> MethodRouter<Arc<Room>> {
    post(receive).layer(DefaultBodyLimit::max(MOST_BYTES))
}

async fn receive(State(room): State<Arc<Room>>, headers: HeaderMap, form: Multipart) -> Result<Redirect, Refusal> {
    let length = headers.get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse::<usize>().ok());
    if length.is_some_and(|length| length > MOST_BYTES) {
        return Err(too_large());
    }
    let files = receive_files(form).await?;
    let name = match &files[..] {
        [] => return Err(Refusal::invalid("Choose some files or paste some text first.")),
        [(only, _)] => only.clone(),
        several => counted(several.len(), "file"),
    };
    let number = {
        let mut uploads = room.uploads();
        uploads.push(Upload { name, ..Upload::default() });
        uploads.len() - 1
    };
    tokio::spawn(async move {
        let worker = room.clone();
        room.uploads()[number].stage = match tokio::task::spawn_blocking(move || add(&worker, number, files)).await {
            Ok(Ok(())) => Stage::Done,
            Ok(Err(error)) => Stage::Failed(error.cause()),
            Err(_) => Stage::Failed("Adding failed. The terminal says where.".to_owned()),
        };
    });
    Ok(Redirect::to("add"))
}

fn add(room: &Room, number: usize, files: Vec<(String, Vec<u8>)>) -> Result<(), CaseError> {
    let watch = room.case.watch()?;
    let added = room.case.add_bytes(files, &room.options, |added| room.uploads()[number].note(added))?;
    let bulletin = room.case.news(watch)?.map(|(brief, news)| Bulletin::of(&brief, &news));
    let edition = room.refresh()?;
    let mut articles: Vec<&Article> = edition.catalogue.articles.iter().map(|traced| &traced.article).collect();
    articles.sort_by_key(|article| article.shelfmark.number);
    let new = articles.iter().skip(articles.len().saturating_sub(added.new)).take(MOST_LISTED);
    let upload = &mut room.uploads()[number];
    (upload.articles, upload.bulletin) =
        (new.map(|article| article.id.clone()).collect(), bulletin.unwrap_or_default());
    Ok(())
}

pub(super) async fn receive_files(form: Multipart) -> Result<Vec<(String, Vec<u8>)>, Refusal> {
    files_of(form).await.map_err(|error| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => Refusal::invalid("The upload was cut off, and nothing was done with it. Send it again."),
    })
}

/// Each file's name and content. Pasted text is one more file.
async fn files_of(mut form: Multipart) -> Result<Vec<(String, Vec<u8>)>, MultipartError> {
    let (mut files, mut header, mut text) = (Vec::new(), String::new(), String::new());
    while let Some(field) = form.next_field().await? {
        let name = field.name().unwrap_or_default().to_owned();
        match field.file_name().map(str::to_owned) {
            Some(file) if !file.is_empty() => files.push((file, field.bytes().await?.into())),
            None if name == "text" => text = field.text().await?,
            None if HEADER.contains(&name.as_str()) => {
                let value = one_line(&field.text().await?);
                header.extend((!value.is_empty()).then(|| format!("{name}: {value}\n")));
            }
            _ => {}
        }
    }
    if !text.trim().is_empty() {
        let pasted = if header.is_empty() { text } else { format!("---\n{header}---\n\n{text}") };
        // Under one name, a second text would pass for a new version of the first.
        files.push((content_id("pasted-", [pasted.as_str()]) + ".txt", pasted.into_bytes()));
    }
    Ok(files)
}

pub(super) fn too_large_message() -> String {
    format!("That is over the limit of {MOST_MEGABYTES} MB. Send it in parts, or use `firsthand add`.")
}

fn too_large() -> Refusal {
    Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, too_large_message())
}
