//! The brief for a terminal. It leads with what most needs a look, and says how much it leaves out.

mod claim;
mod names;
mod sheet;
mod story;

use std::io::{self, Write};

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use sheet::Sheet;

use crate::findings::{
    Brief, CastMember, Claim, Drift, Event, Link, MissingReport, NameKind, Naming, Reporting, Story, TracedArticle,
};
use crate::text::{abridged, counted};
use names::Names;
use sheet::{FAINT, PLAIN, STRONG, TITLE};

pub(crate) const MOST_STORIES: usize = 12;
const MOST_CLAIMS: usize = 5;
/// From this many stories on, they are listed before any is judged.
const FEWEST_LISTED: usize = 4;

pub(crate) struct Printer<'a, W> {
    brief: &'a Brief,
    names: Names<'a>,
    sheet: Sheet<W>,
    /// Whether to leave nothing out.
    whole: bool,
    is_abridged: bool,
}

/// The parts of a brief that belong to one story.
struct Section<'a> {
    story: &'a Story,
    claims: Vec<&'a Claim>,
    drift: Vec<&'a Drift>,
    links: Vec<&'a Link>,
    missing: Vec<&'a MissingReport>,
    /// Those in most of its articles first.
    cast: Vec<&'a CastMember>,
    events: Vec<&'a Event>,
}

impl<'a, W: Write> Printer<'a, W> {
    pub(crate) fn new(brief: &'a Brief, sheet: Sheet<W>, whole: bool) -> Self {
        Printer { brief, names: Names::new(brief), sheet, whole, is_abridged: false }
    }

    /// What can be said before any claim is worked out.
    pub(crate) fn print_opening(mut self) -> io::Result<()> {
        let stories = &self.brief.stories;
        self.sheet.line(FAINT, &summary(self.brief))?;
        for story in stories.iter().take(self.at_most(MOST_STORIES)).filter(|_| stories.len() >= FEWEST_LISTED) {
            let line = format!("{} · {}", abridged(&story.title, 90), counted(story.articles.len(), "article"));
            self.sheet.note(PLAIN, &line)?;
        }
        self.sheet.out().flush()
    }

    pub(crate) fn print_stories(mut self) -> io::Result<()> {
        let brief = self.brief;
        for record in &brief.corrections {
            let lost = record.lost.iter().map(|why| format!("correction {} is not applied: {why}", record.id));
            lost.into_iter().try_for_each(|words| self.sheet.row(STRONG, "lost", &words))?;
        }
        self.notes(|note| note.claim.is_none())?;
        let shown = self.at_most(MOST_STORIES).min(brief.stories.len());
        sections(brief).iter().take(shown).try_for_each(|section| self.section(section))?;
        if shown < brief.stories.len() {
            self.sheet.gap()?;
            self.more(brief.stories.len() - shown, "smaller story")?;
        }
        if self.is_abridged {
            self.sheet.gap()?;
            self.sheet.line(FAINT, "--all shows every claim and passage, and --claim \"…\" asks your own.")?;
        }
        self.sheet.out().flush()
    }

    /// For a brief whose claims are the answers to some words.
    pub(crate) fn print_answers(mut self, words: &str) -> io::Result<()> {
        let (claims, drift): (_, Vec<&Drift>) = (&self.brief.claims, self.brief.drift.iter().collect());
        self.sheet.line(FAINT, &summary(self.brief))?;
        match claims.len() {
            0 => self.sheet.line(PLAIN, &format!("The pile holds nothing on “{words}”."))?,
            1 => {}
            count => self.sheet.line(PLAIN, &format!("{count} claims on “{words}”."))?,
        }
        claims.iter().try_for_each(|claim| self.claim(claim, &drift))?;
        self.sheet.out().flush()
    }

    fn section(&mut self, section: &Section) -> io::Result<()> {
        self.sheet.gap()?;
        self.sheet.line(TITLE, &abridged(&section.story.title, 200).to_uppercase())?;
        if !self.brief.is_analysed(section.story) {
            let articles = self.names.articles(&section.story.articles);
            return self.sheet.line(PLAIN, &format!("Not analysed, since it is not in English: {articles}"));
        }
        self.sheet.line(PLAIN, &self.story_counts(section))?;
        let (shown, rest) = section.claims.split_at(self.at_most(MOST_CLAIMS).min(section.claims.len()));
        shown.iter().try_for_each(|claim| self.claim(claim, &section.drift))?;
        if !rest.is_empty() {
            self.sheet.gap()?;
            self.more(rest.len(), "lesser claim")?;
        }
        let is_shown = |change: &&Drift| {
            change.was.is_none() || shown.iter().any(|claim| change.claim.as_ref() == Some(&claim.id))
        };
        let other_changes: Vec<&Drift> = section.drift.iter().copied().filter(|change| !is_shown(change)).collect();
        if !other_changes.is_empty() {
            self.heading("Other changes")?;
            self.changes(&other_changes)?;
        }
        self.lineage(section)?;
        self.cast(section, shown)?;
        self.timeline(section)?;
        self.sourcing(section)
    }

    fn story_counts(&self, section: &Section) -> String {
        let articles = || section.story.articles.iter().filter_map(|id| self.brief.article(id));
        let own = articles().filter(|traced| traced.reporting == Reporting::Own && traced.copy_of.is_none()).count();
        let mut counts = vec![counted(articles().count(), "article"), format!("{own} with own reporting")];
        let copies = articles().filter(|traced| traced.copy_of.is_some()).count();
        counts.extend((copies > 0).then(|| counted(copies, "copy")));
        counts.extend(section.story.judged.then(|| counted(section.claims.len(), "claim")));
        counts.join(" · ")
    }

    fn at_most(&self, count: usize) -> usize {
        if self.whole { usize::MAX } else { count }
    }
}

fn summary(brief: &Brief) -> String {
    let count = |is_so: fn(&TracedArticle) -> bool| brief.articles.iter().filter(|traced| is_so(traced)).count();
    let left_out = [
        (count(|it| it.duplicate_of.is_some() && !it.superseded), "duplicate"),
        (count(|it| it.superseded), "earlier version"),
    ];
    let left_out: Vec<String> = left_out.into_iter().filter(|it| it.0 > 0).map(|(n, noun)| counted(n, noun)).collect();
    let left_out =
        if left_out.is_empty() { String::new() } else { format!(", leaving out {}", left_out.join(" and ")) };
    let unread = match count(|it| it.duplicate_of.is_none() && !it.is_analysed()) {
        0 => String::new(),
        unread => format!(" Not in English, and not analysed: {}.", counted(unread, "article")),
    };
    let (articles, stories) =
        (counted(brief.counted_articles().count(), "article"), counted(brief.stories.len(), "story"));
    format!("{articles} in {stories}{left_out}.{unread} Origins are counted among these alone.")
}

fn sections(brief: &Brief) -> Vec<Section<'_>> {
    let empty = |story| Section {
        story,
        claims: vec![],
        drift: vec![],
        links: vec![],
        missing: vec![],
        cast: vec![],
        events: vec![],
    };
    let mut sections: Vec<Section> = brief.stories.iter().map(empty).collect();
    let index: FxHashMap<&str, usize> =
        brief.stories.iter().enumerate().map(|(index, story)| (story.id.as_str(), index)).collect();
    let of_article = |id: &str| brief.article(id).map(|traced| index[traced.story.as_str()]);

    brief.claims.iter().for_each(|claim| sections[index[claim.story.as_str()]].claims.push(claim));
    brief.drift.iter().for_each(|change| sections[index[change.story.as_str()]].drift.push(change));
    brief.missing.iter().for_each(|report| sections[index[report.story.as_str()]].missing.push(report));
    brief.timeline.iter().for_each(|event| sections[index[event.story.as_str()]].events.push(event));
    for link in &brief.links {
        of_article(&link.to).into_iter().for_each(|section| sections[section].links.push(link));
    }
    let mut appearances: Vec<(usize, std::cmp::Reverse<usize>, usize)> = Vec::new();
    // Outlets are left to the lineage, and bodies that are only mentioned to `firsthand cast`.
    let sources: FxHashSet<&String> =
        brief.voices.iter().filter(|voice| voice.naming != Naming::Outlet).map(|voice| &voice.id).collect();
    let has_a_part = |member: &CastMember| {
        member.kind == NameKind::Person
            || !member.unheard.is_empty()
            || member.voices.iter().any(|voice| sources.contains(voice))
    };
    for (rank, member) in brief.cast.iter().enumerate().filter(|(_, member)| has_a_part(member)) {
        let mut stories: Vec<usize> = member.articles.iter().filter_map(|id| of_article(id)).collect();
        stories.sort_unstable();
        appearances.extend(stories.chunk_by(usize::eq).map(|run| (run[0], std::cmp::Reverse(run.len()), rank)));
    }
    appearances.sort_unstable();
    appearances.into_iter().for_each(|(section, _, rank)| sections[section].cast.push(&brief.cast[rank]));
    sections
}
