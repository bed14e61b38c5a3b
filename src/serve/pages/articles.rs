//! Every article of the case.

use askama::Template;

use super::ROWS_A_PAGE;
use crate::findings::TracedArticle;
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{Html, Site, standing};
use crate::serve::visit::{Answer, Visit};
use crate::text::{clipped, counted};

#[derive(Template)]
#[template(path = "room/articles.html")]
struct ArticlesPage<'a> {
    site: Site<'a>,
    articles: &'a [&'a TracedArticle],
    duplicates: usize,
    pager: Html,
}

pub(in crate::serve) fn list(visit: &Visit) -> Answer {
    let site = visit.site();
    let mut all: Vec<&TracedArticle> = site.articles.iter().collect();
    all.sort_by(|a, b| b.article.date.cmp(&a.article.date));
    let (articles, pager) = visit.paging().cut(&all, ROWS_A_PAGE);
    let duplicates = all.len() - site.counted_articles().count();
    let page = ArticlesPage { site, articles, duplicates, pager };
    visit.show_or_save("articles", "Articles", &page, (ExportTable::Articles, &|| Selection::WithDuplicates))
}
