//! Answers a person's own words from the whole pile.

use super::describe::{Finding, describe};
use super::dossier::Dossier;
use super::judge::Judge;
use super::lexicon::LEXICON;
use super::pile::Pile;
use super::proposals::Proposal;
use super::wording::{count_words, has_verb};
use super::{agenda, corrected_dossiers};
use crate::annotate::NEGATIONS;
use crate::corrections::check_wording;
use crate::findings::{Brief, Claim, Story};
use crate::text::{Bag, Patterns, one_line};

static TOPICS: Patterns = Patterns::new(LEXICON, "topics");

/// Up to this many words without a verb name a matter, and make no claim.
const MOST_WORDS_IN_A_TOPIC: usize = 6;
/// A claim is about a matter if it has this share of the weight of its words.
const LEAST_COVERAGE: f32 = 0.7;
const MOST_CLAIMS_ON_A_TOPIC: usize = 3;

impl Brief {
    /// What the articles hold on a claim in your own words. Empty if they hold nothing.
    ///
    /// A sentence or a question gives one claim, with all the evidence on it. A few words without a verb give the
    /// articles' own claims on that matter, and a claim's id gives that claim.
    pub fn claims_about(&self, words: &str) -> Vec<Claim> {
        match self.claims.iter().find(|claim| claim.id == words.trim()) {
            Some(claim) => vec![claim.clone()],
            None => self.answers(words, &Judge::default()),
        }
    }

    pub(crate) fn answers(&self, words: &str, judge: &Judge) -> Vec<Claim> {
        self.ask(words, judge).into_iter().map(|finding| finding.claim).collect()
    }

    pub(crate) fn ask(&self, words: &str, judge: &Judge) -> Vec<Finding> {
        let (pile, words) = (Pile::new(self), one_line(words));
        if check_wording(&words).is_err() {
            return Vec::new();
        }
        let dossiers = if is_an_id(&words) { with_id(&pile, &words, judge) } else { answers(&pile, &words, judge) };
        dossiers.iter().filter_map(|dossier| describe(&pile, dossier)).collect()
    }
}

fn is_an_id(words: &str) -> bool {
    words.strip_prefix('c').is_some_and(|rest| rest.len() == 12 && rest.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

/// An id does not say which story it is from, so they are gone through from the largest on.
fn with_id<'a>(pile: &Pile<'a>, id: &str, judge: &Judge) -> Vec<Dossier<'a>> {
    let corrected = corrected_dossiers(pile, &[], judge).0.into_iter();
    let proposed = pile.brief.stories.iter().flat_map(|story| agenda::of_stories(pile, &[story], judge));
    corrected.chain(proposed).find(|dossier| dossier.id == id).into_iter().collect()
}

fn answers<'a>(pile: &Pile<'a>, words: &str, judge: &Judge) -> Vec<Dossier<'a>> {
    let mut corrected = corrected_dossiers(pile, &[], judge).0;
    corrected.retain(Dossier::is_ruled);
    if let Some(same) = corrected.iter().find(|known| known.has_wording(words)) {
        return vec![same.clone()];
    }
    let mut dossiers = if is_a_topic(words) { on_topic(pile, words, judge) } else { Vec::new() };
    if dossiers.is_empty() {
        dossiers.push(Dossier::asked(pile, words, judge));
    }
    for dossier in &mut dossiers {
        let is_same =
            |known: &&Dossier<'a>| known.id == dossier.id || known.evidence.is_much_the_same_as(&dossier.evidence);
        match corrected.iter().find(is_same) {
            Some(same) if dossier.cut_from.is_some() => dossier.clone_from(same),
            Some(same) => dossier.inherit(same),
            None => {}
        }
    }
    dossiers
}

fn is_a_topic(words: &str) -> bool {
    let is_a_label = count_words(words) <= MOST_WORDS_IN_A_TOPIC && !words.ends_with(['?', '.']) && !has_verb(words);
    (is_a_label || TOPICS.is_match(words)) && !NEGATIONS.is_match(words)
}

fn on_topic<'a>(pile: &Pile<'a>, words: &str, judge: &Judge) -> Vec<Dossier<'a>> {
    let wanted = Bag::of(words);
    let of_story = |story: &Story| {
        let is_on_it = |proposal: &Proposal| wanted.covered_by(&proposal.bag) >= LEAST_COVERAGE;
        agenda::among(pile, story, is_on_it, MOST_CLAIMS_ON_A_TOPIC, judge)
    };
    pile.brief.stories_like(words).into_iter().flat_map(of_story).take(MOST_CLAIMS_ON_A_TOPIC).collect()
}
