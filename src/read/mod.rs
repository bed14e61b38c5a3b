//! Bytes to articles. The only stage that opens inputs.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};

use flate2::bufread::MultiGzDecoder;
use serde_json::Value;

use crate::Article;
use crate::id::content_id;

/// How to read inputs that do not explain themselves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {}

/// An input, or a part of one, that gave no article.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct ReadError {
    place: String,
    cause: String,
}

/// The articles of some inputs, in order. Reading stops when this is dropped.
#[derive(Debug)]
pub struct Articles(Receiver<Result<Article, ReadError>>);

impl Iterator for Articles {
    type Item = Result<Article, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.0.recv().ok()
    }
}

type Sink = SyncSender<Result<Article, ReadError>>;

/// Reads the articles of files, folders and standard input (`-`).
pub fn read(inputs: impl IntoIterator<Item = impl Into<PathBuf>>, _options: &ReadOptions) -> Articles {
    let inputs: Vec<PathBuf> = inputs.into_iter().map(Into::into).collect();
    let (sink, articles) = mpsc::sync_channel(64);
    std::thread::spawn(move || inputs.iter().try_for_each(|input| read_input(input, &sink)));
    Articles(articles)
}

fn read_input(path: &Path, sink: &Sink) -> Option<()> {
    let file = path.display().to_string();
    let outcome = if file == "-" {
        read_stream(&mut io::stdin().lock(), &file, sink)
    } else if path.is_dir() {
        fs::read_dir(path).map(|entries| {
            let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
            paths.sort();
            paths.iter().try_for_each(|path| read_input(path, sink))
        })
    } else {
        File::open(path).and_then(|opened| read_stream(&mut BufReader::new(opened), &file, sink))
    };
    outcome.unwrap_or_else(|error| sink.send(Err(ReadError { place: file, cause: error.to_string() })).ok())
}

fn read_stream(stream: &mut dyn BufRead, file: &str, sink: &Sink) -> io::Result<Option<()>> {
    let head = stream.fill_buf()?;
    if head.starts_with(b"\x1f\x8b") {
        return read_stream(&mut BufReader::new(MultiGzDecoder::new(stream)), file, sink);
    }
    if !head.starts_with(b"{") {
        let article = Article::new(io::read_to_string(stream)?);
        return Ok(sink.send(Ok(Article { file: file.to_owned(), ..article })).ok());
    }
    for (index, line) in stream.lines().enumerate() {
        let line = line?;
        let place = || format!("{file}, line {}", index + 1);
        if !line.trim().is_empty() {
            let article = read_line(line, file).map_err(|cause| ReadError { place: place(), cause });
            if sink.send(article).is_err() {
                return Ok(None);
            }
        }
    }
    Ok(Some(()))
}

fn read_line(line: String, file: &str) -> Result<Article, String> {
    let record: Value = serde_json::from_str(&line).map_err(|error| format!("not valid JSON: {error}"))?;
    let field = |name: &str| record[name].as_str().map(str::to_owned);
    let mut article = Article {
        file: file.to_owned(),
        text: field("text").ok_or("no \"text\" field")?.into(),
        title: field("title"),
        outlet: field("outlet"),
        date: field("date"),
        url: field("url"),
        authors: serde_json::from_value(record["authors"].clone()).unwrap_or_default(),
        ..Article::default()
    };
    article.id = field("id").or_else(|| record["id"].as_number().map(ToString::to_string)).unwrap_or_else(|| {
        let known = [&article.outlet, &article.date, &article.url].map(|part| part.as_deref().unwrap_or_default());
        content_id("a", [&*article.text].into_iter().chain(known))
    });
    if record.get("firsthand").is_some() {
        article.file = field("file").unwrap_or(article.file);
        article.language = field("language");
        article.hyperlinks = serde_json::from_value(record["hyperlinks"].clone()).unwrap_or_default();
        article.earlier_analysis = Some(line);
    }
    Ok(article)
}
