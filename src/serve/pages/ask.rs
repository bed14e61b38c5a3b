//! A claim in the reader's own words, answered from the whole case. Asking changes nothing in it.

use askama::Template;
use axum::response::{IntoResponse, Redirect};

use super::export;
use crate::claims::Judge;
use crate::corrections::check_wording;
use crate::findings::Claim;
use crate::report::Catalogue;
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{ClaimPage, Html, Site, row};
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit};

#[derive(Template)]
#[template(path = "room/ask.html")]
struct AskPage<'a> {
    visit: &'a Visit,
    words: &'a str,
    /// The one claim that answers, and its page.
    answer: Option<(&'a Claim, Html)>,
    /// Or several, on a matter.
    rows: Vec<Html>,
}

pub(in crate::serve) fn answer(visit: &Visit) -> Answer {
    let words = visit.fields.raw("claim").trim();
    check_wording(words).map_err(|fault| Refusal::invalid(format!("This cannot be asked: {fault}.")))?;
    let mut brief = (*visit.edition.catalogue).clone();
    let answers = brief.ask(words, &Judge::new(visit.room.case.memory()?, &|_, _| ()));
    brief.narrow_to(answers);
    let catalogue = Catalogue::of_answers(brief, words);
    let site = Site { catalogue: &catalogue, is_served: true };

    let chosen: Vec<&Claim> =
        catalogue.claims.iter().filter(|it| visit.fields.text("id").is_none_or(|id| it.id == id)).collect();
    let mut page = AskPage { visit, words, answer: None, rows: Vec::new() };
    match chosen[..] {
        [only] if visit.site().claim_with_id(&only.id).is_some() => {
            return Ok(Redirect::to(&visit.with_news(&visit.site().to_claim(only))).into_response());
        }
        [only] if visit.is_saving() => {
            let its_own = Selection::Claims([only.id.clone()].into());
            return export::save(visit, &catalogue, Some(ExportTable::Statements), its_own);
        }
        [only] => page.answer = Some((only, Html::of(&ClaimPage::new(site, only)))),
        _ => page.rows = chosen.iter().map(|claim| row(site, claim)).collect(),
    }
    Ok(visit.framed("./", words, Html::of(&page), page.answer.is_some()))
}
