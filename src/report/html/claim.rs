//! A claim in full: how it travelled, who says so, and what changed.

use askama::Template;

use super::comparison::Comparison;
use super::excerpt::Excerpt;
use super::markup::Html;
use super::row::Figures;
use super::site::{Site, span_text};
use super::wording::{Byline, Who, Words};
use super::{amendment, travel};
use crate::findings::{Claim, Drift, Note, Passage, Position, Stance, Story};
use crate::text::counted;

#[derive(Template)]
#[template(path = "claim.html")]
pub(crate) struct ClaimPage<'a> {
    site: Site<'a>,
    claim: &'a Claim,
    story: Option<&'a Story>,
    figures: Figures,
    picture: Html,
    /// Each with the number of its position.
    accounts: Vec<(usize, Account<'a>)>,
    narrated: Vec<Shown<'a>>,
    may_answer: Vec<Shown<'a>>,
    mentions: Vec<Shown<'a>>,
    changes: Vec<(&'static str, Html)>,
    amendments: Vec<Html>,
    notes: Vec<&'a Note>,
    to_form: Option<String>,
}

/// A passage, with the form that corrects its stance.
type Shown<'a> = (Excerpt<'a>, Option<String>);

/// All that one source says of the claim.
struct Account<'a> {
    who: Who,
    position: &'a Position,
    excerpts: Vec<Shown<'a>>,
    left_out_by: Vec<Byline>,
    notes: Vec<&'a Note>,
    to_form: Option<String>,
}

impl<'a> ClaimPage<'a> {
    pub(crate) fn new(site: Site<'a>, claim: &'a Claim) -> Self {
        let shown = |passage: &Passage| {
            let query = [("id", &*claim.id), ("article", &passage.article), ("at", &span_text(passage.span))];
            (site.excerpt(passage), site.to_form("evidence", &query))
        };
        let excerpts = |passages: &[Passage]| passages.iter().map(shown).collect();
        let account = |position: &'a Position| Account {
            who: Who::of(site, position),
            position,
            excerpts: excerpts(&position.passages),
            left_out_by: site.bylines(&position.left_out_by),
            notes: site.catalogue.notes_where(|note| note.voice.is_some() && note.voice == position.voice),
            to_form: position.voice.as_ref().and_then(|voice| site.to_form("voice", &[("id", voice)])),
        };
        let change = |drift: &Drift| {
            let comparison = Comparison::new(site.excerpt(drift.was.as_ref()?), site.excerpt(&drift.passage));
            Some((drift.kind.words(), Html::of(&comparison)))
        };
        let mut accounts: Vec<(usize, Account)> = claim.positions.iter().map(account).enumerate().collect();
        // A denial matters more than those who only pass the claim on.
        accounts
            .sort_by_key(|(_, Account { position, .. })| position.stance == Stance::Asserts && !position.is_counted());
        ClaimPage {
            site,
            claim,
            story: site.catalogue.story_with_id(&claim.story).filter(|_| !site.is_excerpts),
            figures: Figures::of(claim),
            picture: travel::picture(site, claim),
            accounts,
            narrated: excerpts(&claim.narrated),
            may_answer: excerpts(&claim.may_answer),
            mentions: excerpts(&claim.mentions),
            changes: site.changes_to(&claim.id).filter(|it| it.amendment.is_none()).filter_map(change).collect(),
            amendments: site.catalogue.changes_to(&claim.id).filter_map(|it| amendment::notice(site, it)).collect(),
            notes: site.catalogue.notes_where(|note| note.claim.as_ref() == Some(&claim.id)),
            to_form: site.to_form("claim", &[("id", &claim.id)]),
        }
    }
}
