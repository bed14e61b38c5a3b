//! Every page of a brief in one file, which loads nothing and runs no script. CSS shows one page at a time.

use askama::Template;

use super::site::article_anchor;
use super::{ArticlePage, Catalogue, ClaimPage, Focus, Html, Paging, STYLE, Site, StoriesPage, StoryPage};
use crate::Brief;

#[derive(Template)]
#[template(path = "report.html")]
struct Report<'a> {
    title: &'a str,
    /// Each with its anchor. The first is shown when the address names none.
    pages: Vec<(String, Html)>,
}

/// The report that `firsthand brief --html` writes: one web page that needs no other file.
pub fn html_report(brief: Brief) -> String {
    report(&Catalogue::new(brief))
}

pub(crate) fn report(catalogue: &Catalogue) -> String {
    let site = Site { catalogue, is_served: false };
    let mut pages = Vec::new();
    if catalogue.stories.len() != 1 {
        pages.push(("stories".to_owned(), Html::of(&StoriesPage::new(site, &Paging::WHOLE))));
    }
    for story in &catalogue.stories {
        pages.push((story.id.clone(), Html::of(&StoryPage::new(site, story, Focus::All, &Paging::WHOLE))));
    }
    for claim in catalogue.claims.iter().filter(|claim| site.has_page(claim)) {
        pages.push((claim.id.clone(), Html::of(&ClaimPage::new(site, claim))));
    }
    for traced in catalogue.counted_articles() {
        pages.push((article_anchor(&traced.article.id), Html::of(&ArticlePage::new(site, traced, None))));
    }
    let title = match &catalogue.stories[..] {
        [only] => &only.title,
        _ => "Brief",
    };
    Report { title, pages }.to_string()
}
