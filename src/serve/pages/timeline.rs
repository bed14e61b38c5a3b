//! What happened when, and who says so.

use askama::Template;

use super::ROWS_A_PAGE;
use crate::findings::{Account, Event};
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{Html, Site};
use crate::serve::visit::{Answer, Visit};
use crate::text::{clipped, counted};
use crate::trace::timeline::EventFilter;

#[derive(Template)]
#[template(path = "room/timeline.html")]
struct TimelinePage<'a> {
    visit: &'a Visit,
    site: Site<'a>,
    events: &'a [&'a Event],
    total: usize,
    pager: Html,
}

impl TimelinePage<'_> {
    fn by_story(&self) -> Vec<(&str, &[&Event])> {
        let title = |id: &str| self.site.stories.iter().find(|story| story.id == id).map_or("", |story| &story.title);
        self.events.chunk_by(|a, b| a.story == b.story).map(|events| (title(&events[0].story), events)).collect()
    }

    fn teller(&self, account: &Account) -> String {
        let voice = account.voice.as_ref().and_then(|id| self.site.voice_with_id(id));
        voice.map_or("in the article's own voice".to_owned(), |voice| format!("says {}", clipped(voice.label(), 70)))
    }
}

pub(in crate::serve) fn list(visit: &Visit) -> Answer {
    let (site, fields) = (visit.site(), &visit.fields);
    let (from, to) = (fields.days("from"), fields.days("to"));
    let filter = EventFilter { name: fields.text("name").map(str::to_owned), from, to };
    let mut all = if fields.has_date_fault() { Vec::new() } else { filter.apply(site.catalogue) };
    if fields.text("disputed").is_some() {
        all.retain(|event| !event.disagreements.is_empty());
    }
    let (events, pager) = visit.paging().cut(&all, ROWS_A_PAGE);
    let page = TimelinePage { visit, site, events, total: all.len(), pager };
    let listed = || Selection::Events(all.iter().map(|event| event.id.clone()).collect());
    visit.show_or_save("timeline", "Timeline", &page, (ExportTable::Timeline, &listed))
}
