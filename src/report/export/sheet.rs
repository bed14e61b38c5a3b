//! A table with typed columns, apart from any format.

use super::view::View;
use crate::article::Article;
use crate::trace::Passage;

pub(super) struct Sheet {
    pub(super) rows: usize,
    pub(super) columns: Vec<Column>,
}

pub(super) struct Column {
    pub(super) name: &'static str,
    pub(super) values: Values,
}

/// A column has one type even when it has no rows, so that files of different piles can be joined.
pub(super) enum Values {
    Text(Vec<Option<String>>),
    Count(Vec<Option<usize>>),
    Flag(Vec<bool>),
}

impl Values {
    /// A value spelled out, unless it is empty.
    pub(super) fn spelled(&self, row: usize) -> Option<String> {
        match self {
            Values::Text(texts) => texts[row].clone(),
            Values::Count(counts) => counts[row].map(|count| count.to_string()),
            Values::Flag(flags) => Some(flags[row].to_string()),
        }
    }
}

/// Makes a sheet of some records, column by column.
pub(super) struct Builder<'a, T> {
    view: &'a View<'a>,
    records: Vec<T>,
    columns: Vec<Column>,
}

impl<'a, T: Copy> Builder<'a, T> {
    pub(super) fn new(view: &'a View<'a>, records: Vec<T>) -> Self {
        Builder { view, records, columns: Vec::new() }
    }

    pub(super) fn text<S: Into<String>>(self, name: &'static str, value: impl Fn(T) -> S) -> Self {
        self.optional(name, |record| Some(value(record)))
    }

    pub(super) fn optional<S: Into<String>>(self, name: &'static str, value: impl Fn(T) -> Option<S>) -> Self {
        let texts = self.each(|record| value(record).map(Into::into).filter(|text: &String| !text.is_empty()));
        self.with(name, Values::Text(texts))
    }

    pub(super) fn count<N: Into<Option<usize>>>(self, name: &'static str, value: impl Fn(T) -> N) -> Self {
        let counts = self.each(|record| value(record).into());
        self.with(name, Values::Count(counts))
    }

    pub(super) fn flag(self, name: &'static str, value: impl Fn(T) -> bool) -> Self {
        let flags = self.each(value);
        self.with(name, Values::Flag(flags))
    }

    /// The number of some articles, and their ids.
    pub(super) fn articles(self, ids: impl Fn(T) -> &'a [String]) -> Self {
        self.count("articles", |record| ids(record).len()).text("article_ids", |record| ids(record).join("; "))
    }

    pub(super) fn confirmed_by(self, corrections: impl Fn(T) -> &'a [u32]) -> Self {
        let view = self.view;
        self.optional("confirmed_by", |record| view.confirmers(corrections(record)))
    }

    /// A passage's words, its place and its article.
    pub(super) fn passage(self, passage: impl Fn(T) -> Option<Passage>) -> Self {
        let brief = self.view.brief;
        self.optional("passage", |record| passage(record).map(|passage| brief.quote(&passage)))
            .count("start", |record| passage(record).map(|passage| passage.span.start))
            .count("end", |record| passage(record).map(|passage| passage.span.end))
            .article(|record| Some(&brief.article(&passage(record)?.article)?.article))
    }

    pub(super) fn article(self, article: impl Fn(T) -> Option<&'a Article>) -> Self {
        self.optional("article", |record| Some(&article(record)?.id))
            .optional("title", |record| article(record)?.title.as_ref())
            .optional("outlet", |record| article(record)?.outlet.as_ref())
            .optional("published", |record| article(record)?.date.as_ref())
            .optional("url", |record| article(record)?.url.as_ref())
            .optional("file", |record| Some(&article(record)?.file))
    }

    pub(super) fn finish(self) -> Sheet {
        Sheet { rows: self.records.len(), columns: self.columns }
    }

    fn each<V>(&self, value: impl Fn(T) -> V) -> Vec<V> {
        self.records.iter().copied().map(value).collect()
    }

    fn with(mut self, name: &'static str, values: Values) -> Self {
        self.columns.push(Column { name, values });
        self
    }
}
