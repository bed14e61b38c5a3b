//! Every reader, through the public interface. All articles, people and outlets here are invented.

mod bad_input;
mod command_line;
mod containers;
mod documents;
mod exports;
mod fetching;
mod mail;
mod pages;
mod proxies;
mod shown;
mod tables;
mod workbooks;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use firsthand::{Article, ReadOptions};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const FIRST: &str = "The harbour bridge failed its safety inspection last month, according to an inspector who read the \
                     report and spoke on condition of anonymity because the findings have not been published.";
const SECOND: &str = "“The bridge is safe,” said Zoë Quill, the chief engineer of the Port Authority, who described the \
                      findings as a misunderstanding of a long and difficult investigation.";

fn body() -> String {
    format!("{FIRST}\n\n{SECOND}")
}

/// What some inputs gave, with errors as their messages.
#[derive(Debug, Default)]
struct Outcome {
    articles: Vec<Article>,
    errors: Vec<String>,
}

impl Outcome {
    fn of(inputs: &[impl AsRef<Path>], options: &ReadOptions) -> Self {
        let mut outcome = Outcome::default();
        for article in firsthand::read(inputs.iter().map(AsRef::as_ref), options) {
            match article {
                Ok(article) => outcome.articles.push(article),
                Err(error) => outcome.errors.push(error.to_string()),
            }
        }
        outcome
    }

    #[track_caller]
    fn all(self) -> Vec<Article> {
        assert_eq!(self.errors, [""; 0]);
        self.articles
    }

    #[track_caller]
    fn one(self) -> Article {
        let [article] = self.all().try_into().unwrap();
        article
    }

    #[track_caller]
    fn assert_error(&self, words: &str) {
        assert!(matches!(&self.errors[..], [error] if error.contains(words)), "no \"{words}\" in {self:?}");
    }

    fn texts(&self) -> Vec<&str> {
        self.articles.iter().map(|article| &*article.text).collect()
    }
}

/// Reads a file that has no extension, so that only its content can tell its format.
fn read(content: impl AsRef<[u8]>) -> Outcome {
    read_as("input", content, &ReadOptions::default())
}

fn read_as(name: &str, content: impl AsRef<[u8]>, options: &ReadOptions) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), content).unwrap();
    Outcome::of(&[folder.path().join(name)], options)
}

/// Title, outlet, date and authors.
fn heading(article: &Article) -> String {
    let known = [&article.title, &article.outlet, &article.date].map(|field| field.as_deref().unwrap_or("-"));
    format!("{} | {}", known.join(" | "), article.authors.join(", "))
}

const HEADING: &str = "Bridge fails inspection | Daily Ledger | 2024-03-14 | Ana Ruiz";

fn links(article: &Article) -> Vec<(&str, &str)> {
    article.hyperlinks.iter().map(|link| (article.text.slice(link.span), &*link.url)).collect()
}

fn gzip(content: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(content.as_ref()).unwrap();
    encoder.finish().unwrap()
}

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A Word file from the XML of its body.
fn docx(body: &str) -> Vec<u8> {
    let relations =
        r#"<Relationships><Relationship Id="r1" Target="https://eight.example/a?b=1&amp;c=2"/></Relationships>"#;
    let document = format!("<w:document><w:body>{body}</w:body></w:document>");
    zip(&[("word/document.xml", document.as_bytes()), ("word/_rels/document.xml.rels", relations.as_bytes())])
}

fn page(head: &str, article: &str) -> String {
    format!(
        r#"<!doctype html><html><head>{head}</head><body>
        <nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
        <article><h1>Bridge fails inspection</h1>{article}</article>
        <div id="comments"><p>I never liked that bridge, and I have said so to anyone who would listen for years.</p></div>
        <footer>We use cookies. All rights reserved.</footer></body></html>"#
    )
}

fn plain_page() -> String {
    page("", &format!("<p>{FIRST}</p><p>{SECOND}</p>"))
}
