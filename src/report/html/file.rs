//! Every page of a brief in one file, which loads nothing and runs no script. CSS shows one page at a time.

use askama::Template;

use super::STYLE;
use super::article::ArticlePage;
use super::claim::ClaimPage;
use super::markup::Html;
use super::pager::Paging;
use super::site::{Site, article_anchor};
use super::story::{Focus, StoriesPage, StoryPage};
use crate::findings::Brief;
use crate::report::catalogue::Catalogue;

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    title: &'a str,
    /// Each with its anchor. The first is shown when the address names none.
    pages: Vec<(String, Html)>,
}

/// The report that `firsthand brief --html` writes: one web page that needs no other file. It holds nobody's notes.
pub fn html_report(mut brief: Brief) -> String {
    brief.remove_notes();
    html_report_with_notes(brief)
}

/// [`html_report`], with the brief's notes.
pub fn html_report_with_notes(brief: Brief) -> String {
    let catalogue = &Catalogue::new(brief);
    let site = Site { catalogue, is_served: false };
    let mut pages = Vec::new();
    if catalogue.stories.len() != 1 {
        pages.push(("stories".to_owned(), Html::of(&StoriesPage::new(site, &Paging::WHOLE))));
    }
    for story in &catalogue.stories {
        pages.push((story.id.clone(), Html::of(&StoryPage::new(site, story, Focus::All, &Paging::WHOLE))));
    }
    let title = match &catalogue.stories[..] {
        [only] => &only.title,
        _ => "Brief",
    };
    bind(site, title, pages)
}

/// The report on a brief that is [confined](Brief::confined_to) to its claims. It opens with the first.
pub(crate) fn claim_report(brief: Brief) -> String {
    let catalogue = &Catalogue::of_excerpts(brief);
    bind(Site { catalogue, is_served: false }, catalogue.claims.first().map_or("Claim", |it| &it.text), Vec::new())
}

/// Adds the pages of the claims and the articles to those that open the report.
fn bind(site: Site, title: &str, mut pages: Vec<(String, Html)>) -> String {
    let catalogue = site.catalogue;
    let claims = catalogue.claims.iter().filter(|claim| site.has_page(claim));
    let claims = claims.map(|claim| (claim.id.clone(), Html::of(&ClaimPage::new(site, claim))));
    match catalogue.is_excerpts {
        // No page leads from one answer to the next, so they share the first.
        true => pages.extend(claims.reduce(|(id, first), (next, page)| (id, first.followed_by(&next, page)))),
        false => pages.extend(claims),
    }
    for traced in catalogue.articles.iter().filter(|it| it.duplicate_of.is_none() || site.is_cited_version(it)) {
        pages.push((article_anchor(&traced.article.id), Html::of(&ArticlePage::new(site, traced, None))));
    }
    Report { title, pages }.to_string()
}
