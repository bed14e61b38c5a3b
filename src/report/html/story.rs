//! The brief: a pile's stories, and a story's claims.

use askama::Template;
use serde::Deserialize;

use super::amendment::notice;
use super::excerpt::Excerpt;
use super::markup::Html;
use super::pager::Paging;
use super::row::{Figures, row};
use super::site::{Site, address};
use super::wording::Byline;
use crate::findings::{Claim, MissingReport, Story};
use crate::text::counted;

const STORIES_A_PAGE: usize = 20;
const CLAIMS_OF_A_DIGEST: usize = 2;
/// Claims come ranked. This many are shown in full, and the rest are folded.
const LEADING_CLAIMS: usize = 8;
const MINOR_CLAIMS_A_PAGE: usize = 100;

#[derive(Template)]
#[template(path = "stories.html")]
pub(crate) struct StoriesPage<'a> {
    site: Site<'a>,
    digests: Vec<Digest<'a>>,
    pager: Html,
}

struct Digest<'a> {
    story: &'a Story,
    claims: usize,
    rows: Vec<Html>,
}

impl<'a> StoriesPage<'a> {
    pub(crate) fn new(site: Site<'a>, paging: &Paging) -> Self {
        let (stories, pager) = paging.cut(&site.catalogue.stories, STORIES_A_PAGE);
        let digest = |story: &'a Story| Digest {
            story,
            claims: site.claims_of(&story.id).count(),
            rows: site.claims_of(&story.id).take(CLAIMS_OF_A_DIGEST).map(|claim| row(site, claim)).collect(),
        };
        StoriesPage { site, digests: stories.iter().map(digest).collect(), pager }
    }
}

/// The claims that a reader can narrow a story to.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Focus {
    #[default]
    All,
    Contested,
    OneOrigin,
    Changed,
    Unsourced,
}

impl Focus {
    const CHOICES: [(Focus, &str, &str); 5] = [
        (Focus::All, "all", "All claims"),
        (Focus::Contested, "contested", "Contested"),
        (Focus::OneOrigin, "one-origin", "Repeated from one origin"),
        (Focus::Changed, "changed", "Changed on the way"),
        (Focus::Unsourced, "unsourced", "Unsourced"),
    ];

    pub(crate) fn claims<'a>(self, site: Site<'a>, story: &Story) -> impl Iterator<Item = &'a Claim> + use<'a> {
        site.catalogue.claims_of(&story.id).filter(move |claim| self.admits(site, claim))
    }

    fn admits(self, site: Site, claim: &Claim) -> bool {
        match self {
            Focus::All => true,
            Focus::Contested => claim.contested,
            Focus::OneOrigin => claim.origins[0] == 1 && claim.articles.len() > 1,
            Focus::Changed => site.changes_to(&claim.id).next().is_some(),
            Focus::Unsourced => claim.unsourced,
        }
    }
}

#[derive(Template)]
#[template(path = "story.html")]
pub(crate) struct StoryPage<'a> {
    site: Site<'a>,
    story: &'a Story,
    amendments: Vec<Html>,
    is_analysed: bool,
    choices: Vec<Choice>,
    rows: Vec<Html>,
    minor: Vec<(&'a Claim, Figures)>,
    minor_count: usize,
    pager: Html,
    own_reports: Vec<Byline>,
    others: Vec<Byline>,
    missing: Vec<(&'a MissingReport, Vec<Excerpt<'a>>)>,
}

struct Choice {
    href: String,
    label: &'static str,
    count: usize,
    is_current: bool,
}

impl<'a> StoryPage<'a> {
    pub(crate) fn new(site: Site<'a>, story: &'a Story, focus: Focus, paging: &Paging) -> Self {
        let choices = Focus::CHOICES.map(|(choice, name, label)| Choice {
            href: address("story", &[("id", &story.id), ("only", name)]),
            label,
            count: choice.claims(site, story).count(),
            is_current: choice == focus,
        });
        let claims: Vec<&Claim> = focus.claims(site, story).collect();
        let (leading, rest) = claims.split_at(claims.len().min(LEADING_CLAIMS));
        let (minor, pager) = paging.cut(rest, MINOR_CLAIMS_A_PAGE);
        let (own_reports, others) = site.bylines(&story.articles).into_iter().partition(|byline| byline.is_own_report);

        let credits = |report: &MissingReport| report.credited_by.iter().map(|at| site.excerpt(at)).collect();
        let mut missing: Vec<(_, Vec<_>)> =
            site.catalogue.missing_from(&story.id).map(|report| (report, credits(report))).collect();
        missing.sort_by_key(|(_, credits)| std::cmp::Reverse(credits.len()));
        StoryPage {
            site,
            story,
            amendments: site.catalogue.amendments_in(story).into_iter().filter_map(|it| notice(site, it)).collect(),
            is_analysed: site.is_analysed(story),
            choices: choices.into_iter().filter(|choice| choice.count > 0 || choice.is_current).collect(),
            rows: leading.iter().filter(|_| paging.is_first()).map(|claim| row(site, claim)).collect(),
            minor: minor.iter().map(|&claim| (claim, Figures::of(claim))).collect(),
            minor_count: rest.len(),
            pager,
            own_reports,
            others,
            missing,
        }
    }
}
