//! Takes the words of removed articles out of corrections.
//!
//! An excerpt keeps its digest and its span, so it is found again if the very same text comes back. The work is done on
//! JSON, so that it reaches the kinds of correction that this release does not know.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::article::Article;
use crate::findings::{Anchor, Correction, CorrectionRecord, Excerpt, digest};
use crate::text::{Bag, fold, one_line};

/// A claim goes on in another article's words if they have this share of its own.
const LEAST_COVERAGE: f32 = 0.3;

pub(crate) struct Erasure<'a> {
    staying: &'a [Article],
    /// The id and the digest of each article that stays.
    held: FxHashSet<(&'a str, String)>,
    /// For the id of a removed article, its other readings and versions.
    heirs: FxHashMap<&'a str, Vec<&'a Article>>,
    /// What people have typed as the wording of a claim.
    own_wordings: FxHashSet<&'a str>,
    /// The wordings that were a removed article's, and what stands for each. All corrections on a claim must agree.
    rewordings: FxHashMap<String, Option<String>>,
    /// The claims that a passage can be worded as.
    wordings_of: fn(&str) -> Vec<String>,
}

impl<'a> Erasure<'a> {
    pub(crate) fn new(
        leaving: &'a [Article],
        staying: &'a [Article],
        records: &'a [CorrectionRecord],
        wordings_of: fn(&str) -> Vec<String>,
    ) -> Self {
        let heirs = |gone: &'a Article| {
            let is_kin = |other: &&Article| other.shelfmark.series == gone.shelfmark.series;
            (gone.id.as_str(), staying.iter().rev().filter(is_kin).collect())
        };
        let own_wording = |record: &'a CorrectionRecord| match &record.correction {
            Correction::KeepClaim { text } | Correction::RewordClaim { text, .. } => Some(text.as_str()),
            _ => None,
        };
        Erasure {
            staying,
            held: staying.iter().map(|article| (article.id.as_str(), digest(&article.text))).collect(),
            heirs: leaving.iter().map(heirs).collect(),
            own_wordings: records.iter().filter_map(own_wording).collect(),
            rewordings: FxHashMap::default(),
            wordings_of,
        }
    }

    /// Rewrites a correction, and says whether that leaves one of its anchors with no words.
    pub(crate) fn apply(&mut self, correction: &mut Value) -> bool {
        let mut is_orphaned = false;
        for_each_anchor(correction, &mut |anchor| {
            let had_words = has_words(anchor);
            self.erase(anchor);
            is_orphaned |= had_words && !has_words(anchor);
        });
        // A source that was picked from a list is called what its article called it.
        let is_erased = |anchor: &Value| Anchor::deserialize(anchor).is_ok_and(|anchor| !has_words(&anchor));
        let at = [&correction["statement"], &correction["words"]];
        if is_erased(&correction["speaker"]["voice"]) && at.into_iter().any(is_erased) {
            correction["speaker"]["label"] = json!("a source");
        }
        is_orphaned
    }

    fn erase(&mut self, anchor: &mut Anchor) {
        let Excerpt { claim, reworded_from, .. } = &mut anchor.excerpts[0];
        let (wording, reworded_from) = (claim.take(), reworded_from.take());
        let is_cut_from_removed = !self.is_held(&anchor.excerpts[0]);
        for excerpt in anchor.excerpts.iter_mut().filter(|excerpt| !self.is_held(excerpt)) {
            let mut heirs = self.heirs.get(excerpt.article.as_str()).into_iter().flatten();
            match heirs.find_map(|heir| Some(Excerpt::of(heir, excerpt.find_in(&heir.text)?))) {
                Some(moved) => *excerpt = moved,
                None => excerpt.erase(),
            }
        }
        let (has_lost_wording, had_wording) = (is_cut_from_removed && anchor.words().is_empty(), wording.is_some());
        let [wording, reworded_from] = [wording, reworded_from].map(|wording| match has_lost_wording {
            true => self.successor(wording?, anchor),
            false => wording,
        });
        if had_wording && wording.is_none() {
            // Without a wording, the anchor would stand for whatever claim its next passage makes.
            anchor.excerpts.truncate(1);
        }
        anchor.excerpts.sort_by_key(|excerpt| excerpt.words.is_empty());
        (anchor.excerpts[0].claim, anchor.excerpts[0].reworded_from) = (wording, reworded_from);
    }

    fn is_held(&self, excerpt: &Excerpt) -> bool {
        self.held.contains(&(excerpt.article.as_str(), excerpt.digest.clone()))
    }

    /// The same claim in words that stay in the case.
    fn successor(&mut self, wording: String, anchor: &Anchor) -> Option<String> {
        let stands_in = |article: &Article| fold(&one_line(&article.text)).contains(&*fold(&wording));
        if self.own_wordings.contains(wording.as_str()) || self.staying.iter().any(stands_in) {
            return Some(wording);
        }
        let wanted = Bag::of(&wording);
        let offers = anchor.excerpts.iter().flat_map(|excerpt| (self.wordings_of)(&excerpt.words));
        let offers = offers.filter(|offer| wanted.covered_by(&Bag::of(offer)) >= LEAST_COVERAGE);
        let likest = offers.min_by(|a, b| wanted.likeness(&Bag::of(b)).total_cmp(&wanted.likeness(&Bag::of(a))));
        self.rewordings.entry(wording).or_insert(likest).clone()
    }
}

impl Excerpt {
    fn erase(&mut self) {
        (self.words, self.before, self.after, self.outlet, self.claim, self.reworded_from) = Default::default();
    }
}

impl CorrectionRecord {
    pub(crate) fn without_anchored_words(&self) -> Self {
        let mut correction = json!(self.correction);
        for_each_anchor(&mut correction, &mut |anchor| anchor.excerpts.iter_mut().for_each(Excerpt::erase));
        let correction = Correction::deserialize(correction).unwrap_or(Correction::Unreadable);
        CorrectionRecord { correction, ..self.clone() }
    }
}

fn has_words(anchor: &Anchor) -> bool {
    anchor.claim().is_some() || anchor.excerpts.iter().any(|excerpt| !excerpt.words.is_empty())
}

fn for_each_anchor(value: &mut Value, change: &mut dyn FnMut(&mut Anchor)) {
    if let Some(mut anchor) = Anchor::deserialize(&*value).ok().filter(|anchor| !anchor.excerpts.is_empty()) {
        change(&mut anchor);
        *value = json!(anchor);
    } else if let Some(items) = value.as_array_mut() {
        items.iter_mut().for_each(|item| for_each_anchor(item, change));
    } else if let Some(fields) = value.as_object_mut() {
        fields.values_mut().for_each(|field| for_each_anchor(field, change));
    }
}
