//! RSS and Atom. An entry is read as the feed gives it: its link is never followed.
//!
//! `feed-rs` gives every date in UTC, which moves an evening's article to the next day, and nothing of a file that is cut off.

use std::io::BufRead;

use quick_xml::escape::escape;
use rustc_hash::FxHashMap;
use url::Url;

use crate::read::draft::{Draft, resolve};
use crate::read::error::{Problem, Result};
use crate::read::limits;
use crate::read::options::Field;
use crate::read::sink::Sink;
use crate::read::source::Source;
use crate::read::web::html;
use crate::read::xml::{self, Tag, Token};

const CONTENT: [&str; 2] = ["content:encoded", "content"];
const SUMMARY: [&str; 2] = ["description", "summary"];
const LONGEST_NAME: usize = 200;

pub(in crate::read) fn read(sink: &dyn Sink, stream: impl BufRead, source: &Source) -> Result {
    let (mut feed, mut entry, mut count) = (Feed::default(), None::<Entry>, 0);
    let mut path: Vec<String> = Vec::new();
    feed.base = source.hints.url.as_deref().and_then(|url| Url::parse(url).ok());
    xml::walk(stream, |token, depth| {
        match (&mut entry, token) {
            (Some(open), Token::Close(_)) if depth == open.depth => {
                count += 1;
                sink.emit(&source.at("entry", count), open.draft(&feed))?;
                entry = None;
            }
            (Some(open), token) => open.take_in(token, depth)?,
            (None, Token::Open(tag)) if matches!(name(tag), "item" | "entry") => {
                entry = Some(Entry { depth, base: rebased(feed.base.clone(), tag), ..Entry::default() })
            }
            (None, Token::Open(tag)) => {
                feed.base = rebased(feed.base.take(), tag);
                path.push(name(tag).to_owned());
            }
            (None, Token::Close(_)) => _ = path.pop(),
            (None, Token::Text(text)) => {
                let field = match path.iter().map(String::as_str).collect::<Vec<_>>()[..] {
                    [.., "channel" | "feed", "title"] => &mut feed.title,
                    ["feed", "author", "name"] => &mut feed.author,
                    _ => return Ok(()),
                };
                field.push_str(&text[..text.floor_char_boundary(LONGEST_NAME.saturating_sub(field.len()))]);
            }
        }
        Ok(())
    })?;
    if count > 0 { Ok(()) } else { Err(Problem::NoArticles("feed")) }
}

fn name<'a>(tag: &'a Tag) -> &'a str {
    tag.name().trim_start_matches("atom:")
}

fn rebased(base: Option<Url>, tag: &Tag) -> Option<Url> {
    tag.attribute("base").and_then(|own| Url::options().base_url(base.as_ref()).parse(&own).ok()).or(base)
}

/// What its entries inherit.
#[derive(Default)]
struct Feed {
    title: String,
    author: String,
    base: Option<Url>,
}

#[derive(Default)]
struct Entry {
    depth: usize,
    base: Option<Url>,
    /// The text of each child, and of grandchildren as `author/name`.
    fields: FxHashMap<String, String>,
    /// The child being read, and the grandchild.
    child: String,
    grandchild: String,
    link: Option<String>,
    size: usize,
}

impl Entry {
    fn take_in(&mut self, token: Token, depth: usize) -> Result {
        let level = depth - self.depth;
        let is_body = CONTENT.contains(&&*self.child) || SUMMARY.contains(&&*self.child);
        match token {
            Token::Open(tag) if level == 1 => {
                self.child = name(tag).to_owned();
                if self.child == "link" && tag.attribute("rel").is_none_or(|relation| relation == "alternate") {
                    self.link = self.link.take().or(tag.attribute("href"));
                }
            }
            Token::Close(_) if level == 1 => {
                self.write(if matches!(&*self.child, "author" | "dc:creator") { ";" } else { "" })?;
                self.child.clear();
            }
            // Atom may hold XHTML as elements. It is written out again for the HTML reader.
            Token::Open(tag) if is_body => {
                let link = tag.attribute("href").map(|target| format!(" href=\"{}\"", escape(target)));
                self.write(&format!("<{}{}>", tag.name(), link.unwrap_or_default()))?;
            }
            Token::Close(name) if is_body => self.write(&format!("</{name}>"))?,
            Token::Text(text) if is_body && level > 2 => self.write(&escape(text))?,
            Token::Open(tag) => self.grandchild = format!("{}/{}", self.child, name(tag)),
            Token::Close(_) => {
                self.write(if self.grandchild == "author/name" { ";" } else { "" })?;
                self.grandchild.clear();
            }
            Token::Text(text) => self.write(text)?,
        }
        Ok(())
    }

    fn write(&mut self, text: &str) -> Result {
        self.size += text.len();
        if self.size > limits::DOCUMENT {
            return Err(Problem::TooLarge("an entry", limits::DOCUMENT));
        }
        let field = if self.grandchild.is_empty() { &self.child } else { &self.grandchild };
        self.fields.entry(field.clone()).or_default().push_str(text);
        Ok(())
    }

    fn first(&self, names: &[&str]) -> Option<&str> {
        names.iter().filter_map(|name| self.fields.get(*name)).map(|text| text.trim()).find(|text| !text.is_empty())
    }

    fn draft(&self, feed: &Feed) -> Result<Draft> {
        let content = self.first(&CONTENT);
        let mut draft = Draft::new(html::fragment(content.or(self.first(&SUMMARY)).unwrap_or_default())?)?;
        if content.is_none() && draft.body.words() < 100 {
            draft.warnings.push("the feed gives only a summary; for the whole article, give its URL".to_owned());
        }
        // RSS writes an author as "ana@example.org (Ana Ruiz)".
        let author = self.first(&["dc:creator", "author/name", "author"]).unwrap_or(&feed.author);
        let author = author
            .split_once(" (")
            .filter(|(address, _)| address.contains('@'))
            .map_or(author, |(_, name)| name.trim_end_matches([')', ';']));
        draft.fill(Field::Authors, author);
        draft.fill(Field::Title, &html::text(self.first(&["title"]).unwrap_or_default()));
        let date = self.first(&["pubDate", "published", "dc:date", "issued", "updated"]).unwrap_or_default();
        // In this form, years of two digits and zones such as CST have one meaning.
        let in_iso =
            jiff::fmt::rfc2822::parse(date).map(|time| time.strftime("%FT%T%:z").to_string().replace("+00:00", "Z"));
        draft.fill(Field::Date, in_iso.as_deref().unwrap_or(date));
        draft.fill(Field::Outlet, &html::text(self.first(&["source/title", "source"]).unwrap_or(&feed.title)));
        let permalink = self.first(&["guid"]).filter(|guid| guid.starts_with("http"));
        let link = self.link.as_deref().or(self.first(&["link"])).or(permalink);
        draft.url = link.and_then(|link| resolve(link, self.base.as_ref()));
        Ok(draft)
    }
}
