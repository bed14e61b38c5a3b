//! Search of statements and articles.

use askama::Template;

use super::ROWS_A_PAGE;
use crate::case::{Hit, Matches, Query};
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{Html, Site, Words, pieces};
use crate::serve::fields::Fields;
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit};
use crate::text::clipped;

#[derive(Template)]
#[template(path = "room/search.html")]
struct SearchPage<'a> {
    visit: &'a Visit,
    site: Site<'a>,
    matches: &'a Matches,
    is_asked: bool,
    in_articles: bool,
    hits: &'a [Hit],
    pager: Html,
}

impl SearchPage<'_> {
    /// A hit's passage in pieces, each with whether it was searched for.
    fn pieces<'h>(&self, hit: &'h Hit) -> Vec<(&'h str, bool)> {
        let found: Vec<_> = hit.found.iter().map(|&span| hit.passage.byte_range(span)).collect();
        pieces(&hit.passage, &found)
    }

    fn to_claim(&self, hit: &Hit) -> Option<String> {
        let statement = self.site.article(&hit.article)?.statement(hit.statement?)?;
        Some(self.site.to_claim(self.site.claim_with_id(statement.claim.as_ref()?)?))
    }
}

pub(in crate::serve) fn results(visit: &Visit) -> Answer {
    let (mut query, paging) = (query(&visit.fields)?, visit.paging());
    let is_asked = query != Query::new("") && !visit.fields.has_date_fault();
    query.limit = if visit.is_saving() { usize::MAX } else { paging.reach(ROWS_A_PAGE) };
    let matches = if is_asked { visit.room.case.search(&query)? } else { Matches::default() };

    let in_articles = visit.fields.text("in").map_or(matches.statement_count == 0, |list| list == "articles");
    let (hits, total) = match in_articles {
        true => (&matches.articles, matches.article_count),
        false => (&matches.statements, matches.statement_count),
    };
    let (shown, pager) = paging.window(total, ROWS_A_PAGE);
    let table = if in_articles { ExportTable::Articles } else { ExportTable::Statements };
    let found = || match in_articles {
        true => Selection::Articles(hits.iter().map(|hit| hit.article.clone()).collect()),
        false => {
            Selection::Statements(hits.iter().filter_map(|it| Some((it.article.clone(), it.statement?))).collect())
        }
    };
    let hits = hits.get(shown).unwrap_or_default();
    let page = SearchPage { visit, site: visit.site(), matches: &matches, is_asked, in_articles, hits, pager };
    visit.show_or_save("search", "Search", &page, (table, &found))
}

fn query(fields: &Fields) -> Result<Query, Refusal> {
    let text = |name: &str| fields.text(name).map(str::to_owned);
    Ok(Query {
        speaker: text("speaker"),
        act: fields.choice("act")?,
        naming: fields.choice("naming")?,
        outlet: text("outlet"),
        since: text("since"),
        until: text("until"),
        ..Query::new(fields.text("q").unwrap_or_default())
    })
}
