//! A traced brief to its claims. A claim is a wording, and it is put to the passages.
//!
//! ```text
//! proposals, or a person's words → hearing → weighing → evidence → docket → describe → install
//!                                     ↕                              ↑
//!                                   judge                       corrections
//! ```
//!
//! Judging costs many times what all else does, so a story's claims are worked out only when they are asked for.

mod agenda;
mod asking;
mod attribution;
mod backing;
mod describe;
mod docket;
mod dossier;
mod evidence;
pub(crate) mod examples;
mod hearing;
mod identity;
mod install;
mod judge;
mod lexicon;
mod news;
mod omissions;
mod options;
mod origins;
mod paper;
mod pile;
mod positions;
mod proposals;
mod reason;
mod reply;
#[cfg(test)]
mod tests;
mod weighing;
mod wording;

use rustc_hash::FxHashSet;

pub(crate) use judge::{Judge, Memory, Progress};
pub(crate) use news::{Kind as NewsKind, News};
pub use options::{BriefOptions, brief_with};
pub(crate) use paper::{REFUSALS, key_of};
pub(crate) use wording::{has_verb, wordings};

use crate::findings::{Annotated, Brief, Correction, CorrectionRecord, Locations, Story};
use crate::trace;
use docket::Docket;
use dossier::Dossier;
use pile::Pile;

const NO_CLAIM: &str = "no passage bears on its claim";

/// Sorts articles into stories, and traces each story's claims to their origins.
pub fn brief(articles: impl IntoIterator<Item = Annotated>) -> Brief {
    corrected_brief(articles, &[])
}

/// [`brief`], with a person's corrections applied in the order given. Those that were undone are left out.
pub fn corrected_brief(articles: impl IntoIterator<Item = Annotated>, corrections: &[CorrectionRecord]) -> Brief {
    let mut brief = trace::trace(articles, corrections, None);
    brief.add(brief.judge(&|_| true, &Judge::default()));
    brief
}

/// The claims of some stories, ready to be added to the brief that they were worked out from.
pub(crate) struct Judged {
    pub(crate) stories: FxHashSet<String>,
    findings: Vec<describe::Finding>,
    /// The numbers of the corrections whose claim is not found.
    lost: Vec<u32>,
}

impl Brief {
    /// Works out the claims of the stories that are wanted and have none yet.
    ///
    /// The first time, it takes in every story that a correction or a kept claim bears on.
    pub(crate) fn judge(&self, is_wanted: &dyn Fn(&Story) -> bool, judge: &Judge) -> Judged {
        let pile = Pile::new(self);
        let wanted: Vec<&Story> = self.stories.iter().filter(|story| !story.judged && is_wanted(story)).collect();
        let (dossiers, lost, stories) = match self.stories.iter().any(|story| story.judged) {
            true => (agenda::of_stories(&pile, &wanted, judge), Vec::new(), wanted),
            false => corrected_dossiers(&pile, &wanted, judge),
        };
        let findings = dossiers.iter().filter_map(|dossier| describe::describe(&pile, dossier)).collect();
        Judged { stories: stories.into_iter().map(|story| story.id.clone()).collect(), findings, lost }
    }

    pub(crate) fn add(&mut self, Judged { stories, findings, lost }: Judged) {
        self.stories.iter_mut().for_each(|story| story.judged |= stories.contains(&story.id));
        for record in self.corrections.iter_mut().filter(|record| lost.contains(&record.id)) {
            record.lost = Some(NO_CLAIM.to_owned());
        }
        self.add_claims(findings);
    }
}

/// The claims of some stories and of all that corrections bear on, the corrections that are lost, and all those stories.
fn corrected_dossiers<'a>(
    pile: &Pile<'a>,
    wanted: &[&'a Story],
    judge: &Judge,
) -> (Vec<Dossier<'a>>, Vec<u32>, Vec<&'a Story>) {
    let brief = pile.brief;
    let is_in_force = |record: &&CorrectionRecord| record.lost.as_ref().is_none_or(|why| why == NO_CLAIM);
    let records: Vec<_> =
        brief.corrections.iter().filter(is_in_force).filter(|it| it.correction.bears_on_claims()).collect();
    let corrections: Vec<&Correction> = records.iter().map(|record| &record.correction).collect();
    let locations = Locations::in_brief(&corrections, brief);

    let mut ids: FxHashSet<&str> = wanted.iter().map(|story| story.id.as_str()).collect();
    for correction in &corrections {
        for anchor in correction.anchors() {
            ids.extend(
                locations.of(anchor).filter_map(|it| brief.article(&it.article)).map(|traced| traced.story.as_str()),
            );
        }
        let unplaced = correction.anchors().into_iter().filter(|anchor| locations.of(anchor).next().is_none());
        for text in unplaced.filter_map(|anchor| anchor.claim()).chain(correction.kept_claim()) {
            let evidence = Dossier::asked(pile, text, judge).evidence;
            ids.extend(evidence.0.iter().map(|edge| pile.story_of(edge.place.article)));
        }
    }
    let stories: Vec<&Story> = brief.stories.iter().filter(|story| ids.contains(story.id.as_str())).collect();
    let mut docket = Docket { pile, judge, locations: &locations, dossiers: agenda::of_stories(pile, &stories, judge) };
    let lost = records.into_iter().filter(|record| docket.apply(record).is_none()).map(|record| record.id).collect();
    (docket.dossiers, lost, stories)
}
