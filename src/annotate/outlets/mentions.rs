//! Finds the names of outlets: listed ones, ones that the text uses as outlets, and their short forms.

use rustc_hash::{FxHashMap, FxHashSet};

use super::catalogue::listed;
use super::runs::{is_domain, runs};
use super::{NAME_WORDS, OUTLETS, outlet_key};
use crate::annotate::names::{Mention, NameKind};
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::annotate::speakers::{ORGANISATIONS, is_first_name, is_role};
use crate::text::{Patterns, WordList, fold, one_line};

static NOT_OUTLETS: WordList = WordList::new(OUTLETS, "not outlets");
static NATIONALITIES: Patterns = Patterns::new(OUTLETS, "nationalities");
static DESCRIBED_BEFORE: Patterns = Patterns::new(OUTLETS, "described before");
static DESCRIBED_AFTER: Patterns = Patterns::new(OUTLETS, "described after");
static REPORTING_BEFORE: Patterns = Patterns::new(OUTLETS, "reporting before");
static REPORTING_AFTER: Patterns = Patterns::new(OUTLETS, "reporting after");
static CITED_BEFORE: Patterns = Patterns::new(OUTLETS, "cited before");
static CITED_AFTER: Patterns = Patterns::new(OUTLETS, "cited after");

#[derive(Clone, Debug)]
pub(in crate::annotate) struct OutletMention {
    pub(in crate::annotate) bytes: Bytes,
    pub(in crate::annotate) outlet: String,
}

struct Judge<'a> {
    page: &'a Page<'a>,
    names: &'a [Mention],
    /// The words of people's full names.
    personal: FxHashSet<&'a str>,
}

/// Every mention of an outlet, in order. A name that is shown to be an outlet's once is so throughout.
pub(in crate::annotate) fn find(page: &Page, names: &[Mention]) -> Vec<OutletMention> {
    let people = names.iter().filter(|name| name.kind == NameKind::Person).map(|name| page.slice(&name.bytes));
    let people: FxHashSet<&str> = people.collect();
    // The tagger takes some outlets for people, but only a person has a first name or is called by a surname.
    let is_full_name = |name: &&&str| {
        name.split_once(' ').is_some_and(|(first, rest)| {
            is_first_name(&fold(first)) || people.contains(rest.rsplit(' ').next().unwrap_or(rest))
        })
    };
    let full_names = people.iter().filter(is_full_name);
    let judge = Judge { page, names, personal: full_names.flat_map(|name| name.split(' ')).collect() };
    let candidates: Vec<Bytes> = runs(page).iter().filter_map(|run| judge.name_in(run)).collect();

    let mut outlets: FxHashMap<String, String> = FxHashMap::default();
    let mut short_forms: FxHashMap<String, String> = FxHashMap::default();
    for bytes in candidates.iter().filter(|bytes| judge.is_outlet(bytes)) {
        let written = one_line(page.slice(bytes));
        let name = listed(&written).map_or(written.as_str(), |listed| listed.outlet);
        let outlet = outlets.entry(outlet_key(name)).or_insert_with(|| name.to_owned());
        for short in shortened(&written) {
            short_forms.entry(short).or_insert_with(|| outlet.clone());
        }
    }
    let mentions = candidates.into_iter().filter_map(|bytes| {
        let written = page.slice(&bytes);
        let follows_the = ["the ", "The "].iter().any(|the| page.text[..bytes.start].ends_with(the));
        let may_be_short = follows_the || !written.contains(char::is_lowercase);
        let is_plain_word =
            listed(written).is_some_and(|listed| listed.is_ambiguous) && page.before(bytes.start).is_empty();
        let full = || outlets.get(&outlet_key(written)).filter(|_| !is_plain_word || judge.is_outlet(&bytes));
        let outlet = short_forms.get(written).filter(|_| may_be_short).or_else(full)?.clone();
        Some(OutletMention { bytes, outlet })
    });
    mentions.collect()
}

/// "Journal", "Street Journal" and "WSJ" for "Wall Street Journal".
fn shortened(name: &str) -> Vec<String> {
    let words: Vec<&str> = name.split(' ').collect();
    let initials = (words.len() > 2).then(|| words.iter().filter_map(|word| word.chars().next()).collect());
    (1..words.len()).map(|start| words[start..].join(" ")).chain(initials).collect()
}

impl Judge<'_> {
    /// The part of a run that may name an outlet: "Reuters" in "Reuters Tuesday Briefing", "Le Soir" in "Belgian Le Soir".
    fn name_in(&self, run: &[Bytes]) -> Option<Bytes> {
        let page = self.page;
        let (before, after) = (&page.text[..run[0].start], &page.text[run[run.len() - 1].end..]);
        if before.ends_with(['@', '#', '.'])
            || before.ends_with("//")
            || (after.starts_with('/') && is_domain(page.slice(&run[0])))
        {
            return None;
        }
        let stretch = |from: usize, to: usize| run[from].start..run[to - 1].end;
        let is_plainly_listed = |bytes: &Bytes| listed(page.slice(bytes)).is_some_and(|listed| !listed.is_ambiguous);
        let longest_first =
            (1..=run.len()).rev().flat_map(|size| (0..=run.len() - size).map(move |from| (from, from + size)));
        if let Some((from, to)) = longest_first.into_iter().find(|&(from, to)| is_plainly_listed(&stretch(from, to))) {
            let more =
                run[to..].iter().take_while(|word| matches!(page.slice(word), "News" | "Agency" | "Online")).count();
            return Some(stretch(from, to + more));
        }
        let last_nationality = (0..run.len().min(2)).rfind(|&at| NATIONALITIES.is_match(page.slice(&run[at])));
        let is_part_of_name = run.len() > 1 && NAME_WORDS.contains(&fold(page.slice(&run[run.len() - 1])));
        let from = last_nationality.filter(|_| !is_part_of_name).map_or(0, |at| at + 1);
        let name = (from < run.len()).then(|| stretch(from, run.len()))?;
        Some(if after.starts_with(" magazine") { name.start..name.end + " magazine".len() } else { name })
    }

    fn is_outlet(&self, bytes: &Bytes) -> bool {
        let (page, written) = (self.page, self.page.slice(bytes));
        let (before, after) = (page.before(bytes.start), page.after(bytes.end));
        let words: Vec<_> = written.split(' ').map(fold).collect();
        let tagged = overlapping(self.names, bytes, |name| &name.bytes).last().map(|name| name.kind);
        let is_reporting = REPORTING_BEFORE.is_match(before) || REPORTING_AFTER.is_match(after);
        let is_cited = is_reporting || CITED_BEFORE.is_match(before) || CITED_AFTER.is_match(after);
        let is_described = DESCRIBED_BEFORE.is_match(before) || DESCRIBED_AFTER.is_match(after);
        let is_personal = written.split(' ').any(|word| self.personal.contains(word))
            || (words.len() == 2 && is_first_name(&words[0]));

        if let Some(listed) = listed(written) {
            let is_titled = tagged == Some(NameKind::Organisation) && fold(before).ends_with("the ");
            return !listed.is_ambiguous || is_described || is_titled || (is_cited && !is_personal);
        }
        let has_name_word = words.iter().any(|word| NAME_WORDS.contains(word));
        let is_only_name_words = words.len() == 1
            && (words[0].len() <= 2 || NAME_WORDS.contains(&words[0]))
            && !fold(before).ends_with("the ");
        let is_institution = !written.contains("News")
            && !written.ends_with("Press Agency")
            && !words.last().is_some_and(|last| NAME_WORDS.contains(last))
            && words
                .iter()
                .any(|word| ORGANISATIONS.contains_noun(word) || (is_role(word) && !NAME_WORDS.contains(word)));
        if NOT_OUTLETS.contains(&words.join(" ")) || is_only_name_words || is_institution {
            return false;
        }
        let is_coined =
            words.len() == 1 && written.chars().skip(1).any(char::is_uppercase) && written.contains(char::is_lowercase);
        let is_place = tagged == Some(NameKind::Place) && !has_name_word;
        let is_common_word = words.len() == 1 && tagged.is_none() && !is_coined;
        (is_domain(written) && is_cited)
            || (is_described && !is_place && !is_personal && !(is_common_word && DESCRIBED_AFTER.is_match(after)))
            || (is_cited
                && (has_name_word
                    || is_call_sign(written)
                    || (is_coined && !is_personal && tagged != Some(NameKind::Person))))
            || (is_reporting
                && !is_place
                && !is_personal
                && !is_common_word
                && !after.starts_with(" reported from")
                && written.contains(char::is_lowercase))
    }
}

/// An American station: "KHOU", "WVFN-AM".
fn is_call_sign(name: &str) -> bool {
    let letters = name.split(['-', ' ']).next().unwrap_or(name);
    (3..=4).contains(&letters.len())
        && letters.starts_with(['K', 'W'])
        && letters != "WHO"
        && letters.bytes().all(|byte| byte.is_ascii_uppercase())
}
