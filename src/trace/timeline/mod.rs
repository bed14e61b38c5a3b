//! One entry for each event of a story, however many articles date it.

mod event;
mod filter;

pub use event::{Account, Disagreement, Disputed, Event};
pub(crate) use filter::{Days, EventFilter};

use super::story::Findings;

/// The events of one story.
pub(super) fn find(_findings: &Findings) -> Vec<Event> {
    Vec::new()
}

/// Puts events in the order of their dates, a longer period before the shorter ones in it, and the undated last.
pub(super) fn sort(events: &mut [Event]) {
    events.sort_by_cached_key(|event| {
        let days = event.time().and_then(|time| time.days());
        let place = event.accounts.first().map(|account| account.passage.clone());
        (days.is_none(), days.map(|days| (*days.start(), std::cmp::Reverse(*days.end()))), place)
    });
}
