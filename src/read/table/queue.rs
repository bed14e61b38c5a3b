//! Lets the dates of a table explain one another.

use crate::read::date::{self, Unclear};
use crate::read::draft::Draft;
use crate::read::error::Result;
use crate::read::limits::MB;
use crate::read::options::DateOrder;
use crate::read::sink::Sink;
use crate::read::source::Source;

/// How much is held back while waiting for a date that shows the order of day and month.
const HELD_BYTES: usize = 50 * MB;

/// Passes rows on in order. From a date like 01/02/2024, it holds them until one like 14/02/2024 settles the column.
pub(super) struct Queue<'a> {
    sink: &'a dyn Sink,
    held: Vec<(Source, Result<Draft>)>,
    bytes: usize,
    /// The orders that dates have shown so far.
    orders: Vec<DateOrder>,
}

impl<'a> Queue<'a> {
    pub(super) fn new(sink: &'a dyn Sink) -> Self {
        Queue { sink, held: Vec::new(), bytes: 0, orders: Vec::new() }
    }

    pub(super) fn push(&mut self, source: Source, draft: Result<Draft>) -> Result {
        let written = draft.as_ref().ok().and_then(|draft| draft.date.as_deref()).filter(|date| !date::is_plain(date));
        self.orders.extend(written.and_then(date::order_shown_by).filter(|order| !self.orders.contains(order)));
        let is_ambiguous = |date| date::parse(date, self.sink.options().date_order) == Err(Unclear::Ambiguous);
        let must_wait = self.orders.is_empty() && (!self.held.is_empty() || written.is_some_and(is_ambiguous));
        self.bytes += size_of::<(Source, Draft)>() + draft.as_ref().map_or(0, |draft| draft.body.text.len());
        self.held.push((source, draft));
        if must_wait && self.bytes < HELD_BYTES { Ok(()) } else { self.flush() }
    }

    pub(super) fn flush(&mut self) -> Result {
        let date_order = self.orders.first().copied().filter(|_| self.orders.len() == 1);
        self.bytes = 0;
        let mut held = self.held.drain(..);
        held.try_for_each(|(source, draft)| self.sink.emit(&source, draft.map(|draft| Draft { date_order, ..draft })))
    }

    /// Ends a table, so that what follows learns nothing from it.
    pub(super) fn restart(&mut self) -> Result {
        self.flush().map(|()| self.orders.clear())
    }
}
