//! Cuts a long list into pages.

use std::ops::Range;

use askama::Template;

use super::markup::Html;

/// The page of a list that is asked for.
pub(crate) struct Paging {
    /// From 1. `None` where there are no pages, as in a report.
    number: Option<usize>,
    /// The list's address, up to the `?` or `&` that a page's number would follow.
    address: String,
}

#[derive(Template)]
#[template(path = "pager.html")]
struct Pager {
    first: usize,
    last: usize,
    total: usize,
    previous: Option<String>,
    next: Option<String>,
}

impl Paging {
    pub(super) const WHOLE: Paging = Paging { number: None, address: String::new() };

    pub(crate) fn new(number: usize, address: &str) -> Self {
        let joiner = if address.contains('?') { '&' } else { '?' };
        Paging { number: Some(number), address: format!("{address}{joiner}") }
    }

    pub(super) fn is_first(&self) -> bool {
        self.number.is_none_or(|number| number <= 1)
    }

    /// The items of this page, and the links to its neighbours. A number past the end gives the last page.
    pub(crate) fn cut<'a, T>(&self, items: &'a [T], size: usize) -> (&'a [T], Html) {
        let (shown, pager) = self.window(items.len(), size);
        (&items[shown], pager)
    }

    /// How many items there are up to the end of this page.
    pub(crate) fn reach(&self, size: usize) -> usize {
        self.number.map_or(usize::MAX, |number| number.max(1).saturating_mul(size))
    }

    /// Like [`cut`](Self::cut), for a list that is known only by its length.
    pub(crate) fn window(&self, total: usize, size: usize) -> (Range<usize>, Html) {
        let size = if self.number.is_some() { size } else { total.max(1) };
        let pages = total.div_ceil(size).max(1);
        let number = self.number.unwrap_or(1).clamp(1, pages);
        let (start, end) = ((number - 1) * size, total.min(number * size));
        let to = |number: usize| (1..=pages).contains(&number).then(|| format!("{}page={number}", self.address));
        let pager = Pager { first: start + 1, last: end, total, previous: to(number - 1), next: to(number + 1) };
        (start..end, Html::of(&pager))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_page_number_gives_a_page() {
        let page = |number| Paging::new(number, "list").cut(&[1, 2, 3, 4, 5], 2).0;
        assert_eq!([page(0), page(2), page(usize::MAX)], [&[1, 2][..], &[3, 4], &[5]]);
        assert_eq!(Paging::WHOLE.cut(&[1, 2, 3], 2).0, [1, 2, 3]);
    }
}
