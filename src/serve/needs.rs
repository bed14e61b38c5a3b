//! Which stories a page needs the claims of. They are worked out before it is shown.

use rustc_hash::FxHashSet;

use super::fields::Fields;
use crate::findings::{Brief, Story};

pub(super) struct Needs {
    stories: FxHashSet<String>,
    /// Whether it also needs those that have been opened before.
    pub(super) with_opened: bool,
}

impl Needs {
    /// `None` for a page that shows no claim, and so never waits for the judge.
    pub(super) fn of(page: &str, fields: &Fields, brief: &Brief) -> Option<Self> {
        let of_article = |field: &str| brief.article(fields.raw(field)).map(|traced| traced.story.clone());
        let mut stories = brief.stories_for([]);
        match page {
            "" => return Some(Needs { stories, with_opened: false }),
            "story" => _ = stories.insert(fields.raw("id").to_owned()),
            "claim" if brief.claims.iter().any(|claim| claim.id == fields.raw("id")) => {}
            "claim" => stories.extend(brief.stories_for(fields.text("claim"))),
            "article" | "correct-statement" | "correct-article" => stories.extend(of_article("id")),
            "export" if fields.text("format").is_some() => stories.extend(brief.stories.iter().map(|it| it.id.clone())),
            "check" if fields.text("draft").is_some() => {
                let is_corrected = brief.corrections.iter().any(|record| record.correction.bears_on_claims());
                is_corrected.then_some(())?;
            }
            "ask" => return Some(Needs { stories: FxHashSet::default(), with_opened: true }),
            "cast" | "person" | "review" | "corrections" | "correct" | "correct-claim" | "correct-evidence" => {}
            _ if fields.text("format").is_some() => {}
            _ => return None,
        }
        Some(Needs { stories, with_opened: true })
    }

    pub(super) fn hold(&self, story: &Story, is_opened: bool) -> bool {
        self.stories.contains(&story.id) || (self.with_opened && is_opened)
    }
}
