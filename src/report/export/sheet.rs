//! A table with typed columns, apart from any format.

use std::collections::BTreeSet;

use super::view::View;
use crate::article::Article;
use crate::findings::Passage;
use crate::text::{Span, fold};

pub(super) struct Sheet {
    pub(super) rows: usize,
    pub(super) columns: Vec<ExportColumn>,
}

/// One column of a table.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ExportColumn {
    /// Its name, which is the same in every format.
    pub name: String,
    /// One for each row.
    pub values: ColumnValues,
}

/// A column's values. It has one type even when it has no rows, so that tables of different piles can be joined.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ColumnValues {
    /// Words, which are never empty.
    Text(Vec<Option<String>>),
    /// Counts, indices or offsets.
    Count(Vec<Option<usize>>),
    /// Yes or no.
    Flag(Vec<bool>),
}

impl ColumnValues {
    /// A value spelled out, unless it is empty.
    pub(super) fn spelled(&self, row: usize) -> Option<String> {
        match self {
            ColumnValues::Text(texts) => texts[row].clone(),
            ColumnValues::Count(counts) => counts[row].map(|count| count.to_string()),
            ColumnValues::Flag(flags) => Some(flags[row].to_string()),
        }
    }
}

/// Makes a sheet of some records, column by column.
pub(super) struct Builder<'a, T> {
    view: &'a View<'a>,
    records: Vec<T>,
    columns: Vec<ExportColumn>,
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
        self.with(name, ColumnValues::Text(texts))
    }

    pub(super) fn count<N: Into<Option<usize>>>(self, name: &'static str, value: impl Fn(T) -> N) -> Self {
        let counts = self.each(|record| value(record).into());
        self.with(name, ColumnValues::Count(counts))
    }

    pub(super) fn flag(self, name: &'static str, value: impl Fn(T) -> bool) -> Self {
        let flags = self.each(value);
        self.with(name, ColumnValues::Flag(flags))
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
        self.place(|record| passage(record).and_then(|it| Some((&brief.article(&it.article)?.article, it.span))))
    }

    /// Like [`passage`](Self::passage), where the article is at hand.
    pub(super) fn place(self, place: impl Fn(T) -> Option<(&'a Article, Span)>) -> Self {
        self.optional("passage", |record| place(record).map(|(article, span)| article.text.slice(span)))
            .count("start", |record| place(record).map(|(_, span)| span.start))
            .count("end", |record| place(record).map(|(_, span)| span.end))
            .article(|record| Some(place(record)?.0))
    }

    pub(super) fn article(self, article: impl Fn(T) -> Option<&'a Article>) -> Self {
        self.optional("article", |record| Some(&article(record)?.id))
            .optional("title", |record| article(record)?.title.as_ref())
            .optional("outlet", |record| article(record)?.outlet.as_ref())
            .optional("published", |record| article(record)?.date.as_ref())
            .optional("url", |record| article(record)?.url.as_ref())
            .optional("file", |record| Some(&article(record)?.file))
    }

    /// The user's own columns, each as `own_` and its name in lower-case letters and digits.
    pub(super) fn own_columns(mut self, article: impl Fn(T) -> &'a Article) -> Self {
        let names: BTreeSet<&String> = self.records.iter().flat_map(|&record| article(record).columns.keys()).collect();
        for name in names {
            let mut plain = format!("own_{}", fold(name).replace(|c: char| !c.is_alphanumeric(), "_"));
            while self.columns.iter().any(|column| column.name == plain) {
                plain.push('_');
            }
            let values = ColumnValues::Text(self.each(|record| article(record).columns.get(name).cloned()));
            self.columns.push(ExportColumn { name: plain, values });
        }
        self
    }

    pub(super) fn finish(self) -> Sheet {
        Sheet { rows: self.records.len(), columns: self.columns }
    }

    fn each<V>(&self, value: impl Fn(T) -> V) -> Vec<V> {
        self.records.iter().copied().map(value).collect()
    }

    fn with(mut self, name: &'static str, values: ColumnValues) -> Self {
        self.columns.push(ExportColumn { name: name.to_owned(), values });
        self
    }
}
