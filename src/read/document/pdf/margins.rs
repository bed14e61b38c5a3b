//! Running heads, page numbers, and the lines that a browser adds when it prints.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lines::{Line, Page};
use crate::read::pattern;
use crate::read::web::fetch::is_url;

/// Removes them, and gives the address that the pages were printed from, if they say.
pub(super) fn remove(pages: &mut [Page]) -> Option<String> {
    let mut pages_with: FxHashMap<_, usize> = FxHashMap::default();
    for page in &*pages {
        for key in margin(page).map(key).collect::<FxHashSet<_>>() {
            *pages_with.entry(key).or_default() += 1;
        }
    }
    let address =
        pages.first().and_then(|page| margin(page).map(|line| &line.words.text).find(|text| is_url(text)).cloned());
    // Left and right pages may have different heads, and the first page none.
    let often = (pages.len() / 3).max(2);
    for page in pages {
        let is_running = |line: &&Line| pages_with[&key(line)] >= often || is_print_mark(&line.words.text);
        // A browser prints the page's title level with the time of printing.
        let rows: FxHashSet<i64> = margin(page).filter(is_running).map(row).collect();
        page.lines.retain(|line| !rows.contains(&row(line)));
    }
    address
}

fn margin(page: &Page) -> impl Iterator<Item = &Line> {
    let depth = (page.bottom - page.top) * 0.1;
    page.lines.iter().filter(move |line| !(page.top + depth..page.bottom - depth).contains(&line.place.baseline))
}

fn row(line: &Line) -> i64 {
    line.place.baseline.round() as i64
}

/// What stays the same from page to page.
fn key(line: &Line) -> (i64, String) {
    (row(line), line.words.text.replace(|c: char| c.is_ascii_digit(), ""))
}

fn is_print_mark(text: &str) -> bool {
    let page_number = pattern!(r"(?i-u)^(?:page |- ?)?\d{1,3}(?: ?(?:/|of) ?\d{1,3}| ?-)?$");
    let time_of_printing = pattern!(r"(?i-u)^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4},? \d{1,2}:\d\d(?: [ap]m)?$");
    page_number.is_match(text) || time_of_printing.is_match(text) || is_url(text) || text.starts_with("file:///")
}
