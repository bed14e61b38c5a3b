//! What kinds of source the articles rest on, and the statements behind each figure.

use std::cmp::Reverse;

use askama::Template;
use serde::Serialize;

use super::ROWS_A_PAGE;
use super::cast::to_person;
use crate::findings::{CastMember, Passage, TracedStatement};
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{Byline, Excerpt, Html, Site, address};
use crate::report::listing::Listing;
use crate::report::study;
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit, attachment};
use crate::text::{clipped, counted};
use crate::trace::{SourceKind, SourceMix, Sourcing, SourcingBy};

const MOST_QUOTED: usize = 12;

/// How the table is cut, as the address says.
#[derive(Clone, Copy)]
struct Cut<'a> {
    by: SourcingBy,
    by_name: &'a str,
    with_copies: bool,
}

#[derive(Template)]
#[template(path = "room/sources.html")]
struct SourcesPage<'a> {
    visit: &'a Visit,
    cut: Cut<'a>,
    rows: Vec<Row>,
    pager: Html,
    /// With the number of their statements, the highest first.
    quoted: Vec<(&'a CastMember, usize)>,
}

#[derive(Serialize)]
struct Row {
    name: String,
    href: String,
    articles: usize,
    not_analysed: usize,
    statements: Option<usize>,
    parts: Vec<Part>,
}

/// One kind's part of a row's bar, in hundredths of its length.
#[derive(Serialize)]
struct Part {
    kind: &'static str,
    count: usize,
    start: f64,
    share: f64,
}

impl<'a> Cut<'a> {
    fn of(visit: &'a Visit) -> Result<Self, Refusal> {
        let by_name = visit.fields.text("by").unwrap_or("outlet");
        let by = match by_name {
            "outlet" => SourcingBy::Outlet,
            "article" => SourcingBy::Article,
            "month" => SourcingBy::Month,
            _ => return Err(Refusal::invalid("Sources are counted by outlet, article or month.")),
        };
        Ok(Cut { by, by_name, with_copies: visit.fields.text("copies").is_some() })
    }

    fn mix(self, sourcing: &Sourcing) -> &SourceMix {
        if self.with_copies { &sourcing.with_copies } else { &sourcing.without_copies }
    }

    fn name(self, site: Site, sourcing: &Sourcing) -> String {
        match &sourcing.group {
            Some(id) if self.by == SourcingBy::Article => {
                let Byline { name, headline, .. } = site.byline(id);
                format!("{name}: {}", clipped(&headline, 70))
            }
            Some(group) => group.clone(),
            None => format!("Unknown {}", self.by_name),
        }
    }

    fn row(self, site: Site, sourcing: &Sourcing) -> Row {
        let (mix, mut done) = (self.mix(sourcing), 0);
        let part = |&kind: &SourceKind| {
            let (count, before) = (mix.count(kind), done);
            done += count;
            Part {
                kind: kind.name(),
                count,
                start: percent(before, mix.statements),
                share: percent(count, mix.statements),
            }
        };
        let (group, copies) = (sourcing.group.as_deref().unwrap_or_default(), if self.with_copies { "on" } else { "" });
        Row {
            name: self.name(site, sourcing),
            href: address("statements", &[("by", self.by_name), ("group", group), ("copies", copies)]),
            articles: mix.articles.len(),
            not_analysed: mix.not_analysed.len(),
            statements: mix.known_statements(),
            parts: SourceKind::ALL.iter().map(part).collect(),
        }
    }
}

impl SourcesPage<'_> {
    fn against_most_quoted(&self, statements: &usize) -> f64 {
        percent(*statements, self.quoted.first().map_or(0, |&(_, most)| most))
    }
}

fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

pub(in crate::serve) fn table(visit: &Visit) -> Answer {
    let (site, cut) = (visit.site(), Cut::of(visit)?);
    if visit.fields.raw("format") == "study" {
        let mut content = Vec::new();
        study::write(site.catalogue, None, 1, &mut content)?;
        return attachment("study.xlsx", content);
    }
    let mut all = site.sourcing(cut.by);
    all.retain(|sourcing| !cut.mix(sourcing).is_empty());
    if cut.by != SourcingBy::Month {
        all.sort_by_key(|sourcing| Reverse(cut.mix(sourcing).statements));
    }
    if visit.is_saving() {
        return save(&all.iter().map(|sourcing| cut.row(site, sourcing)).collect::<Vec<_>>());
    }
    let (shown, pager) = visit.paging().cut(&all, ROWS_A_PAGE);
    let rows = shown.iter().map(|sourcing| cut.row(site, sourcing)).collect();
    let is_counted = |said: &&Passage| cut.with_copies || !site.is_copy(&said.article);
    let cast = site.catalogue.cast.iter().map(|member| (member, member.said.iter().filter(is_counted).count()));
    let mut quoted: Vec<_> = cast.filter(|&(_, statements)| statements > 0).collect();
    quoted.sort_by_key(|&(_, statements)| Reverse(statements));
    quoted.truncate(MOST_QUOTED);
    visit.show("sources", "Sources", &SourcesPage { visit, cut, rows, pager, quoted })
}

fn save(rows: &[Row]) -> Answer {
    let counts = Listing::of(rows)
        .column("group", |row| &row.name)
        .column("articles", |row| row.articles)
        .column("statements", |row| row.statements);
    let kinds = SourceKind::ALL.iter().enumerate();
    let listing = kinds.fold(counts, |listing, (at, kind)| {
        listing.column(kind.name(), |row| row.statements.map(|_| row.parts[at].count))
    });
    let listing = listing.column("not_analysed", |row| row.not_analysed);
    let mut content = Vec::new();
    listing.write_csv(&mut content)?;
    attachment("sources.csv", content)
}

#[derive(Template)]
#[template(path = "room/statements.html")]
struct StatementsPage<'a> {
    site: Site<'a>,
    name: String,
    kind: Option<&'a str>,
    articles: &'a [String],
    total: usize,
    excerpts: Vec<Excerpt<'a>>,
    pager: Html,
}

pub(in crate::serve) fn statements(visit: &Visit) -> Answer {
    let (site, cut, kind) = (visit.site(), Cut::of(visit)?, visit.fields.text("kind"));
    let is_asked = |sourcing: &Sourcing| sourcing.group.as_deref().unwrap_or_default() == visit.fields.raw("group");
    let sourcing = site.sourcing(cut.by).into_iter().find(is_asked).ok_or_else(|| Refusal::not_found(cut.by_name))?;
    let articles = &cut.mix(&sourcing).articles;
    let mut all: Vec<(&String, &TracedStatement)> = Vec::new();
    for traced in articles.iter().filter_map(|id| site.article(id)) {
        let wanted =
            traced.statements.iter().filter(|said| kind.is_none_or(|kind| SourceKind::of(said).name() == kind));
        all.extend(wanted.map(|statement| (&traced.article.id, statement)));
    }
    let (shown, pager) = visit.paging().cut(&all, ROWS_A_PAGE);
    let excerpts = shown.iter().map(|&(id, statement)| site.excerpt(&Passage::new(id, statement.core()))).collect();
    let listed = || Selection::Statements(all.iter().map(|&(id, it)| (id.clone(), it.number)).collect());
    let page =
        StatementsPage { site, name: cut.name(site, &sourcing), kind, articles, total: all.len(), excerpts, pager };
    visit.show_or_save("sources", &page.name, &page, (ExportTable::Statements, &listed))
}
