//! The doubts that a person could settle, and the corrections made so far.

use askama::Template;

use super::ROWS_A_PAGE;
use crate::corrections::Question;
use crate::findings::CorrectionRecord;
use crate::report::html::{Html, Site, day};
use crate::serve::visit::{Answer, Visit};
use crate::text::{clipped, counted};

const QUESTIONS_A_PAGE: usize = 15;

#[derive(Template)]
#[template(path = "room/review.html")]
struct QueuePage<'a> {
    visit: &'a Visit,
    site: Site<'a>,
    questions: &'a [Question],
    pager: Html,
}

pub(in crate::serve) fn queue(visit: &Visit) -> Answer {
    let (questions, pager) = visit.paging().cut(visit.edition.questions(), QUESTIONS_A_PAGE);
    visit.show("review", "Review", &QueuePage { visit, site: visit.site(), questions, pager })
}

#[derive(Template)]
#[template(path = "room/corrections.html")]
struct HistoryPage<'a> {
    visit: &'a Visit,
    records: &'a [CorrectionRecord],
    pager: Html,
}

impl HistoryPage<'_> {
    fn why_lost(&self, record: &CorrectionRecord) -> Option<&str> {
        self.visit.edition.catalogue.corrections.iter().find(|applied| applied.id == record.id)?.lost.as_deref()
    }
}

pub(in crate::serve) fn history(visit: &Visit) -> Answer {
    let mut all = visit.room.case.corrections()?;
    all.reverse();
    let (records, pager) = visit.paging().cut(&all, ROWS_A_PAGE);
    visit.show("review", "Corrections", &HistoryPage { visit, records, pager })
}
