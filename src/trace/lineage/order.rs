//! Which of two articles was published first, where their dates show it.

use jiff::Timestamp;

use crate::trace::prose::Prose;

/// Times with an offset are compared to the minute. Otherwise only what both dates state is compared, and no time
/// of day, since the zones are not known.
pub(in crate::trace) fn published_before(a: &Prose, b: &Prose) -> bool {
    let (Some(a), Some(b)) = (&a.annotated.article.date, &b.annotated.article.date) else { return false };
    if let (Ok(a), Ok(b)) = (a.parse::<Timestamp>(), b.parse::<Timestamp>()) {
        return a.as_second().div_euclid(60) < b.as_second().div_euclid(60);
    }
    let stated = a.len().min(b.len()).min("2011-11-12".len());
    a.as_bytes()[..stated] < b.as_bytes()[..stated]
}
