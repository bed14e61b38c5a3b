//! Finds the names of outlets: listed ones, ones that the text uses as outlets, and their short forms.

use rustc_hash::FxHashMap;

use super::candidates::{Candidate, candidates};
use super::catalogue::{listed, outlet_key};
use super::evidence::Evidence;
use crate::annotate::names::Mention;
use crate::annotate::page::{Bytes, Page};
use crate::text::one_line;

#[derive(Clone, Debug)]
pub(in crate::annotate) struct OutletMention {
    pub(in crate::annotate) bytes: Bytes,
    pub(in crate::annotate) outlet: String,
}

/// The outlets that an article has been shown to name.
#[derive(Default)]
struct Known {
    by_key: FxHashMap<String, String>,
    by_short_form: FxHashMap<String, String>,
}

/// Every mention of an outlet, in order. A name that is shown to be an outlet's once is so throughout.
pub(in crate::annotate) fn find(page: &Page, names: &[Mention]) -> Vec<OutletMention> {
    let evidence = Evidence::new(page, names);
    let judge = |candidate: Candidate| (evidence.shows_outlet(&candidate), candidate);
    let judged: Vec<_> = candidates(page).into_iter().map(judge).collect();
    let mut known = Known::default();
    for (_, candidate) in judged.iter().filter(|(is_shown, _)| *is_shown) {
        known.add(&one_line(page.slice(&candidate.name)));
    }
    let mentions = judged.into_iter().filter_map(|(is_shown, Candidate { bytes, name })| {
        let written = page.slice(&name);
        let may_be_short = page.follows_the(bytes.start) || !written.contains(char::is_lowercase);
        let may_be_plain_word =
            listed(written).is_some_and(|listed| listed.is_ambiguous) && page.before(bytes.start).is_empty();
        let in_full = || known.by_key.get(&outlet_key(written)).filter(|_| is_shown || !may_be_plain_word);
        let outlet = known.by_short_form.get(written).filter(|_| may_be_short).or_else(in_full)?;
        Some(OutletMention { bytes, outlet: outlet.clone() })
    });
    mentions.collect()
}

impl Known {
    fn add(&mut self, written: &str) {
        let name = listed(written).map_or(written, |listed| listed.outlet);
        let outlet = self.by_key.entry(outlet_key(name)).or_insert_with(|| name.to_owned());
        for short in shortened(written) {
            self.by_short_form.entry(short).or_insert_with(|| outlet.clone());
        }
    }
}

/// "Journal", "Street Journal" and "WSJ" for "Wall Street Journal".
fn shortened(name: &str) -> Vec<String> {
    let words: Vec<&str> = name.split(' ').collect();
    let initials = (words.len() > 2).then(|| words.iter().filter_map(|word| word.chars().next()).collect());
    (1..words.len()).map(|start| words[start..].join(" ")).chain(initials).collect()
}
