//! The listed outlets, and when two spellings are one outlet.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::lexicon::OUTLETS;
use crate::text::{fold, lines};

pub(super) struct Listed {
    pub(super) outlet: &'static str,
    /// Whether this spelling is also an ordinary word or another name.
    pub(super) is_ambiguous: bool,
}

static BY_LETTERS: LazyLock<FxHashMap<String, Listed>> = LazyLock::new(|| {
    let section = |name, is_ambiguous: bool| {
        lines(OUTLETS, name).flat_map(move |line| {
            let (outlet, spellings) = line.split_once(": ").unwrap_or((line, line));
            let all = spellings.split(", ").chain((!is_ambiguous).then_some(outlet));
            all.map(move |spelling| (letters(spelling), Listed { outlet, is_ambiguous }))
        })
    };
    section("known with care", true).chain(section("known", false)).collect()
});

pub(super) fn listed(name: &str) -> Option<&'static Listed> {
    BY_LETTERS.get(&letters(name))
}

/// One key for an outlet's spellings: "The Wall Street Journal", "WSJ" and "wsj.com"; "Ledger" and "Ledger News".
pub(crate) fn outlet_key(name: &str) -> String {
    let key = letters(listed(name).map_or(name, |listed| listed.outlet));
    let stem = ["agency", "news", "online", "magazine"].iter().fold(&*key, |key, end| key.trim_end_matches(end));
    if stem.len() > 2 && stem != "daily" { stem.to_owned() } else { key }
}

/// The key by which others would credit an outlet: that of "Ledger" for "Ledger (Web News)" or "Ledger - Opinion".
pub(crate) fn masthead_key(name: &str) -> String {
    outlet_key([" (", " - "].iter().fold(name, |name, mark| name.split(mark).next().unwrap_or(name)))
}

fn letters(name: &str) -> String {
    let folded = fold(name.trim());
    let name = ["the ", "www."].iter().fold(&*folded, |name, start| name.trim_start_matches(start));
    let name = [".com", ".co.uk", ".org", ".net"].iter().fold(name, |name, end| name.trim_end_matches(end));
    name.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_share_a_key() {
        for (a, b) in [("The Wall Street Journal", "wsj.com"), ("NBC", "NBC News"), ("Harbour News", "harbour.co.uk")] {
            assert_eq!(outlet_key(a), outlet_key(b));
        }
        assert_ne!(outlet_key("Daily News"), outlet_key("Daily Online"));
    }
}
