//! The parts of a story's brief that follow its claims: how it travelled, who is in it, what happened when.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::sheet::{FAINT, PLAIN, STRONG};
use super::{Printer, Section};
use crate::findings::{Claim, Link, LinkKind, Passage, Reporting, TracedArticle};
use crate::report::listing::{Layout, Listing};
use crate::text::{abridged, counted};
use crate::trace::SourceKind;

impl<W: Write> Printer<'_, W> {
    pub(super) fn heading(&mut self, words: &str) -> io::Result<()> {
        self.sheet.gap()?;
        self.sheet.line(STRONG, &words.to_uppercase())
    }

    pub(super) fn lineage(&mut self, section: &Section) -> io::Result<()> {
        let mut by_source: BTreeMap<(&str, LinkKind, bool), Vec<&Link>> = BTreeMap::new();
        for link in section.links.iter().filter(|link| link.kind != LinkKind::SharesSource || self.whole) {
            by_source.entry((self.names.article(&link.to), link.kind, link.directed)).or_default().push(link);
        }
        let mut rows: Vec<(&'static str, String)> =
            by_source.into_values().map(|links| self.derivation(&links)).collect();
        for circle in &section.story.circular {
            rows.insert(0, ("circular", format!("these credit each other: {}", self.names.articles(circle))));
        }
        let missing = section.missing.iter().take(self.at_most(5)).map(|report| {
            let address = report.url.as_ref().map_or(String::new(), |url| format!(" ({url})"));
            let credits = self.names.articles(&Passage::articles(&report.credited_by));
            ("missing", format!("{}{address} is not in the pile, and is credited by {credits}", report.outlet))
        });
        let missing: Vec<_> = missing.collect();
        if rows.is_empty() && missing.is_empty() {
            return Ok(());
        }
        self.heading("How it travelled")?;
        let shown = self.at_most(12).min(rows.len());
        rows[..shown].iter().chain(&missing).try_for_each(|(label, words)| self.sheet.row(PLAIN, label, words))?;
        self.more(rows.len() - shown + section.missing.len() - missing.len(), "more row")
    }

    /// Links of one kind to one article.
    fn derivation(&self, links: &[&Link]) -> (&'static str, String) {
        let from = self.names.articles(&links.iter().map(|link| link.from.clone()).collect::<Vec<_>>());
        let to = self.names.article(&links[0].to);
        let (label, words) = match links[0].kind {
            LinkKind::Copies if links[0].directed => ("copies", format!("{to} is reprinted by {from}")),
            LinkKind::Copies => ("copies", format!("{to} is one text with {from}")),
            LinkKind::Cites => ("cites", format!("{to} is cited by {from}")),
            LinkKind::Retells => ("retells", format!("{to} is retold by {from}")),
            LinkKind::SharesSource => ("shares", format!("{to} shares a source with {from}")),
        };
        match links {
            [only] => (label, format!("{words}: {}", only.reason)),
            _ => (label, words),
        }
    }

    /// Who goes unheard is noted only for the claims that were shown.
    pub(super) fn cast(&mut self, section: &Section, shown: &[&Claim]) -> io::Result<()> {
        if section.cast.is_empty() {
            return Ok(());
        }
        self.heading("Cast")?;
        let is_here = |claim: &String| shown.iter().any(|known| known.id == *claim);
        let mut left_out = 0;
        for (rank, member) in section.cast.iter().enumerate() {
            let unheard = member.unheard.iter().find(|unheard| is_here(&unheard.claim));
            if rank >= self.at_most(6) && unheard.is_none() {
                left_out += 1;
                continue;
            }
            let mut parts = vec![member.name.clone()];
            parts.extend(member.roles.first().map(|role| abridged(&role.text, 70)));
            parts.extend(unheard.map(|unheard| {
                format!("not heard on a contested claim in {}", self.names.articles(&unheard.articles))
            }));
            self.sheet.note(PLAIN, &parts.join(" · "))?;
        }
        self.more(left_out, "more name")
    }

    /// The events that most articles tell, and any that they disagree on.
    pub(super) fn timeline(&mut self, section: &Section) -> io::Result<()> {
        let mut events: Vec<_> = section.events.iter().filter(|event| event.date.is_some()).enumerate().collect();
        let count = events.len();
        events.sort_by_key(|(_, event)| (event.disagreements.is_empty(), std::cmp::Reverse(event.articles.len())));
        events.truncate(self.at_most(6));
        events.sort_by_key(|&(order, _)| order);
        if events.is_empty() {
            return Ok(());
        }
        self.heading("Timeline")?;
        for (_, event) in &events {
            let words =
                format!("{} [{}]", abridged(&event.text, self.at_most(150)), self.names.articles(&event.articles));
            self.sheet.note(PLAIN, &format!("{} · {words}", event.when))?;
            for disagreement in &event.disagreements {
                let [one, other] = [0, 1].map(|side| {
                    format!(
                        "{} [{}]",
                        disagreement.values[side],
                        self.names.article(&disagreement.passages[side].article)
                    )
                });
                self.sheet.row(FAINT, "differs", &format!("{one} against {other}"))?;
            }
        }
        self.more(count - events.len(), "more event")
    }

    /// Each article's statements by their kind of source.
    pub(super) fn sourcing(&mut self, section: &Section) -> io::Result<()> {
        let mut articles: Vec<&TracedArticle> =
            section.story.articles.iter().filter_map(|id| self.brief.article(id)).collect();
        articles.sort_by_key(|&traced| {
            (traced.article.date.is_none(), &traced.article.date, self.names.article(&traced.article.id))
        });
        let shown = self.at_most(40).min(articles.len());
        let count = |kinds: &'static [SourceKind]| {
            move |traced: &&TracedArticle| {
                traced.statements.iter().filter(|statement| kinds.contains(&SourceKind::of(statement))).count()
            }
        };
        self.heading("Sourcing, in statements")?;
        let width = self.sheet.width;
        Listing::of(&articles[..shown])
            .column("article", |traced| self.names.article(&traced.article.id))
            .column("date", |traced| traced.article.day())
            .column("reporting", |traced| reporting(traced))
            .column("named", count(&[SourceKind::Named, SourceKind::Organisation]))
            .column("unnamed", count(&[SourceKind::Unnamed, SourceKind::Confidential]))
            .column("documents", count(&[SourceKind::Documentary]))
            .column("outlets", count(&[SourceKind::Outlet]))
            .write(self.sheet.out(), Layout::Table, Some(width))?;
        self.more(articles.len() - shown, "more article")
    }

    pub(super) fn more(&mut self, count: usize, noun: &str) -> io::Result<()> {
        self.is_abridged |= count > 0;
        if count > 0 { self.sheet.note(FAINT, &format!("… and {}", counted(count, noun))) } else { Ok(()) }
    }
}

fn reporting(traced: &TracedArticle) -> &'static str {
    match traced.reporting {
        _ if traced.copy_of.is_some() => "copy",
        Reporting::Own => "own",
        Reporting::Relays => "relays",
        Reporting::Unclear => "unclear",
    }
}
