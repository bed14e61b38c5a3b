//! An article as a format's reader found it, and the steps that all of them share.

use std::collections::BTreeMap;

use url::Url;

use super::date::{self, Unclear};
use super::error::{Problem, Result, quoted};
use super::options::{DateOrder, Field};
use super::prose::{self, Paragraph, tidy_line};
use super::source::Source;
use super::{byline, language, limits};
use crate::article::{Article, Hyperlink, without_edition};
use crate::id::content_id;
use crate::text::Text;

/// The articles of one document, with a problem in the place of each that could not be read.
pub(super) type Drafts = Vec<Result<Draft>>;

#[derive(Debug, Default)]
pub(super) struct Draft {
    pub(super) id: Option<String>,
    pub(super) title: Option<String>,
    pub(super) outlet: Option<String>,
    /// As the input spells it.
    pub(super) date: Option<String>,
    /// The order of day and month, where the rest of the file shows it.
    pub(super) date_order: Option<DateOrder>,
    pub(super) url: Option<String>,
    /// What its links are relative to, if not to its URL.
    pub(super) base: Option<String>,
    pub(super) authors: Vec<String>,
    pub(super) columns: BTreeMap<String, String>,
    pub(super) body: Paragraph,
    pub(super) ocr: bool,
    pub(super) warnings: Vec<String>,
    pub(super) earlier: Option<Box<Earlier>>,
}

/// What a line of Firsthand's own output brings with it.
#[derive(Debug)]
pub(super) struct Earlier {
    pub(super) line: String,
    pub(super) file: Option<String>,
    pub(super) language: Option<String>,
    pub(super) ocr: bool,
    pub(super) hyperlinks: Vec<Hyperlink>,
}

impl Draft {
    pub(super) fn new(paragraphs: impl IntoIterator<Item = Paragraph>) -> Result<Self> {
        let body = prose::join(paragraphs);
        if body.text.is_empty() { Err(Problem::NoText) } else { Ok(Draft { body, ..Draft::default() }) }
    }

    /// Fills a field other than the text, unless it is known already.
    pub(super) fn fill(&mut self, field: Field, value: &str) {
        let value = tidy_line(value);
        let slot = match field {
            Field::Id => &mut self.id,
            Field::Title => &mut self.title,
            Field::Date => &mut self.date,
            Field::Outlet => &mut self.outlet,
            Field::Url => &mut self.url,
            Field::Authors if self.authors.is_empty() => return self.authors = byline::names(&value),
            Field::Authors | Field::Text => return,
        };
        if slot.is_none() && !value.is_empty() {
            *slot = Some(value);
        }
    }

    pub(super) fn fill_from_byline(&mut self, line: &str) {
        byline::fields(line).into_iter().for_each(|(field, value)| self.fill(field, value));
    }

    /// Keeps a user's own code for an article. A long cell is another text, and no code.
    pub(super) fn keep_column(&mut self, name: &str, value: &str) {
        let (name, value) = (tidy_line(name), value.trim());
        if !name.is_empty() && (1..=limits::OWN_CELL).contains(&value.len()) && self.columns.len() < limits::OWN_COLUMNS
        {
            self.columns.insert(name, tidy_line(value));
        }
    }

    pub(super) fn finish(mut self, source: &Source, date_order: Option<DateOrder>) -> Result<Article> {
        if self.body.text.len() > limits::ARTICLE {
            return Err(Problem::TooLarge("the article", limits::ARTICLE));
        }
        let date = self.settle_date(date_order.or(self.date_order));
        if self.earlier.is_none() && self.body.text.contains(char::REPLACEMENT_CHARACTER) {
            self.warnings.push(
                "some characters could not be read; if the file is in another encoding, give --encoding".to_owned(),
            );
        }
        let text = Text::from(self.body.text);
        let known = [&self.outlet, &date, &self.url].map(|part| part.as_deref().unwrap_or_default());
        let id = self.id.unwrap_or_else(|| content_id("a", [&*text].into_iter().chain(known)));
        let ocr = self.ocr || self.earlier.as_ref().is_some_and(|earlier| earlier.ocr);
        let (file, language, hyperlinks, earlier_analysis) = match self.earlier.map(|earlier| *earlier) {
            Some(Earlier { line, file, language, hyperlinks, .. }) => (file, language, hyperlinks, Some(line)),
            None => {
                let base = self
                    .base
                    .as_deref()
                    .or(self.url.as_deref())
                    .filter(|_| !self.body.links.is_empty())
                    .and_then(|url| Url::parse(url).ok());
                let links = self.body.links.into_iter().filter_map(|link| {
                    Some(Hyperlink { url: resolve(&link.target, base.as_ref())?, span: text.span(link.bytes) })
                });
                (None, language::foreign(&text).map(str::to_owned), links.collect(), None)
            }
        };
        let not_analysed = |code| format!("not in English ({code}), so it is not analysed and gives no finding");
        self.warnings.extend(language.as_deref().map(not_analysed));
        Ok(Article {
            id,
            file: file.unwrap_or_else(|| source.file.clone()),
            title: self.title,
            outlet: self.outlet,
            date,
            url: self.url,
            authors: self.authors,
            columns: self.columns,
            language,
            ocr,
            text,
            hyperlinks,
            warnings: self.warnings.iter().map(|warning| tidy_line(&format!("{source}: {warning}"))).collect(),
            earlier_analysis,
            provenance: source.provenance(),
            shelfmark: Default::default(),
        })
    }

    fn settle_date(&mut self, order: Option<DateOrder>) -> Option<String> {
        let written = self.date.as_deref()?;
        let advice = match date::parse(written, order) {
            Ok(date) => return Some(date),
            Err(Unclear::Ambiguous) => "is ambiguous and was left empty; give --date-order day-first or month-first",
            Err(Unclear::Unreadable) => "was not understood and was left empty; write it as 2024-03-14",
        };
        self.warnings.push(format!("the date {} {advice}", quoted(written)));
        None
    }
}

/// The page that a link leads to: absolute where there is a base, and none for anchors, mail and scripts.
pub(super) fn resolve(target: &str, base: Option<&Url>) -> Option<String> {
    let target = Some(target.trim()).filter(|target| !target.is_empty() && !target.starts_with('#'))?;
    match Url::options().base_url(base).parse(target) {
        Ok(url) => matches!(url.scheme(), "http" | "https").then(|| url.into()),
        Err(url::ParseError::RelativeUrlWithoutBase) => Some(tidy_line(target)),
        Err(_) => None,
    }
}

/// The site that a URL belongs to, to stand for an outlet that gives no name.
pub(super) fn site(url: &str) -> Option<String> {
    Url::parse(url).ok()?.domain().map(|domain| without_edition(domain).to_owned())
}
