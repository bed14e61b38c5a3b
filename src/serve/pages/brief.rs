//! The brief, and its stories, claims and articles.

use axum::response::{IntoResponse, Redirect};

use crate::findings::Story;
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{ArticlePage, ClaimPage, Focus, StoriesPage, StoryPage, address};
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit};

pub(in crate::serve) fn home(visit: &Visit) -> Answer {
    let site = visit.site();
    match &site.stories[..] {
        [] => super::add::start(visit),
        [only] => show_story(visit, only),
        _ => visit.show("./", "Brief", &StoriesPage::new(site, &visit.paging())),
    }
}

pub(in crate::serve) fn story(visit: &Visit) -> Answer {
    let story = visit.edition.catalogue.story_with_id(visit.fields.raw("id"));
    show_story(visit, story.ok_or_else(|| Refusal::not_found("story"))?)
}

fn show_story(visit: &Visit, story: &Story) -> Answer {
    let (site, focus) = (visit.site(), visit.fields.choice::<Focus>("only")?.unwrap_or_default());
    let claims = || match visit.fields.text("memo") {
        Some(_) => Selection::Claims(site.main_claims(&story.id).iter().map(|claim| claim.id.clone()).collect()),
        None => Selection::Claims(focus.claims(site, story).map(|claim| claim.id.clone()).collect()),
    };
    let page = StoryPage::new(site, story, focus, &visit.paging());
    visit.show_or_save("./", &story.title, &page, (ExportTable::Claims, &claims))
}

pub(in crate::serve) fn claim(visit: &Visit) -> Answer {
    let (site, fields) = (visit.site(), &visit.fields);
    let Some(claim) = site.claim_with_id(fields.raw("id")) else {
        let done = visit.done();
        if let Some(merged) = site.claims.iter().find(|it| done.iter().any(|made| it.confirmed_by.contains(&made.id))) {
            return Ok(Redirect::to(&visit.with_news(&site.to_claim(merged))).into_response());
        }
        let wording = fields.text("claim").ok_or_else(|| Refusal::not_found("claim"))?;
        return Ok(Redirect::to(&visit.with_news(&address("ask", &[("claim", wording)]))).into_response());
    };
    let its_own = || Selection::Claims([claim.id.clone()].into());
    visit.show_or_save("./", &claim.text, &ClaimPage::new(site, claim), (ExportTable::Statements, &its_own))
}

pub(in crate::serve) fn article(visit: &Visit) -> Answer {
    let (site, id) = (visit.site(), visit.fields.raw("id"));
    let traced = site.article(id).ok_or_else(|| Refusal::not_found("article"))?;
    let page = ArticlePage::new(site, traced, visit.fields.span("at"));
    let its_own = || Selection::Articles([id.to_owned()].into());
    visit.show_or_save("articles", &site.byline(id).headline, &page, (ExportTable::Statements, &its_own))
}
