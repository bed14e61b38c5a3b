//! Finds the fuller names that a name may be short for, at a cost that does not grow with their number.

use rustc_hash::{FxHashMap, FxHashSet};

use super::fit::{Fit, Reach, fit};
use super::forms::Form;
use crate::findings::NameKind;

/// A word that more names than this share says nothing about which is meant.
const MOST_NAMESAKES: usize = 24;

pub(super) struct Directory<'a> {
    forms: &'a [Form],
    reach: Reach,
    /// One form for each distinct name, under each of its keys.
    by_key: FxHashMap<Key<'a>, Vec<usize>>,
}

/// A word or an acronym, after the first word where the whole pile is searched.
type Key<'a> = (&'a str, &'a str);

impl<'a> Directory<'a> {
    pub(super) fn new(forms: &'a [Form], within: &[usize], reach: Reach) -> Self {
        let mut by_key: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
        let mut names = FxHashSet::default();
        for &index in within.iter().filter(|&&index| names.insert(&forms[index].name)) {
            let form = &forms[index];
            let mut keys: Vec<Key> = match reach {
                Reach::Pile if form.name.kind == NameKind::Person => vec![(form.name.first(), form.name.last())],
                Reach::Pile => Vec::new(),
                _ => form.name.words.iter().chain(&form.acronyms).map(|word| ("", word.as_str())).collect(),
            };
            keys.sort_unstable();
            keys.dedup();
            keys.into_iter().for_each(|key| by_key.entry(key).or_default().push(index));
        }
        Directory { forms, reach, by_key }
    }

    /// The forms that fit one best, less those that are themselves short for another of them.
    pub(super) fn fuller(&self, short: usize) -> Vec<usize> {
        let name = &self.forms[short].name;
        let key = (if self.reach == Reach::Pile { name.first() } else { "" }, name.last());
        let candidates = self.by_key.get(&key).filter(|candidates| candidates.len() <= MOST_NAMESAKES);
        let fits = candidates.into_iter().flatten().filter_map(|&full| Some((self.fit(short, full)?, full)));
        let fits: Vec<(Fit, usize)> = fits.collect();
        let best = fits.iter().map(|&(fit, _)| fit).min();
        let fitting: Vec<usize> = fits.iter().filter(|&&(fit, _)| Some(fit) == best).map(|&(_, full)| full).collect();
        let is_fullest = |&one: &usize| fitting.iter().all(|&other| self.fit(one, other).is_none());
        fitting.iter().copied().filter(is_fullest).collect()
    }

    pub(super) fn fit(&self, short: usize, full: usize) -> Option<Fit> {
        let (short, full) = (&self.forms[short], &self.forms[full]);
        let letters = short.name.last();
        // Two letters fit too many names by chance.
        let is_acronym = short.is_acronym
            && full.acronyms.iter().any(|acronym| acronym == letters)
            && (letters.len() > 2 || self.reach == Reach::Article);
        let fit = if is_acronym { Fit::Acronym } else { fit(&short.name, &full.name)? };
        (fit.reach() >= self.reach).then_some(fit)
    }
}
