//! The selected part of a brief, and its ids looked up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::selection::{Selection, of_claim, of_event, of_member};
use crate::findings::{
    Brief, CastMember, Claim, Drift, Event, Link, MissingReport, Note, Passage, Reporting, TracedArticle,
    TracedStatement, Voice,
};
use crate::text::Span;

pub(super) struct View<'a> {
    pub(super) brief: &'a Brief,
    selection: &'a Selection,
    spans: Option<FxHashMap<&'a str, Vec<Span>>>,
    claims: FxHashMap<&'a str, &'a Claim>,
    voices: FxHashMap<&'a str, &'a Voice>,
    authors: FxHashMap<u32, &'a str>,
    with_notes: bool,
}

/// A statement in its article.
#[derive(Clone, Copy)]
pub(super) struct Said<'a> {
    pub(super) traced: &'a TracedArticle,
    pub(super) statement: &'a TracedStatement,
}

impl<'a> View<'a> {
    pub(super) fn new(brief: &'a Brief, selection: &'a Selection, with_notes: bool) -> Self {
        View {
            brief,
            selection,
            with_notes,
            spans: selection.spans(brief),
            claims: brief.claims.iter().map(|claim| (claim.id.as_str(), claim)).collect(),
            voices: brief.voices.iter().map(|voice| (voice.id.as_str(), voice)).collect(),
            authors: brief.corrections.iter().map(|record| (record.id, record.author.as_str())).collect(),
        }
    }

    pub(super) fn claim(&self, id: Option<&str>) -> Option<&'a Claim> {
        self.claims.get(id?).copied()
    }

    pub(super) fn voice(&self, id: Option<&str>) -> Option<&'a Voice> {
        self.voices.get(id?).copied()
    }

    /// The people who made some corrections, if there are any.
    pub(super) fn confirmers(&self, corrections: &[u32]) -> Option<String> {
        let mut authors: Vec<&str> = corrections.iter().filter_map(|id| self.authors.get(id).copied()).collect();
        authors.sort_unstable();
        authors.dedup();
        (!authors.is_empty()).then(|| authors.join("; "))
    }

    pub(super) fn has_article(&self, id: &str) -> bool {
        self.spans.as_ref().is_none_or(|spans| spans.contains_key(id))
    }

    fn has(&self, passage: &Passage) -> bool {
        let overlaps = |spans: &Vec<Span>| spans.iter().any(|span| span.overlaps(passage.span));
        self.spans.as_ref().is_none_or(|spans| spans.get(passage.article.as_str()).is_some_and(overlaps))
    }

    pub(super) fn articles(&self) -> Vec<&'a TracedArticle> {
        let counted = self.brief.articles.iter().filter(|traced| traced.duplicate_of.is_none());
        counted.filter(|traced| self.has_article(&traced.article.id)).collect()
    }

    pub(super) fn listed_articles(&self) -> Vec<&'a TracedArticle> {
        if *self.selection == Selection::WithDuplicates {
            self.brief.articles.iter().collect()
        } else {
            self.articles()
        }
    }

    pub(super) fn statements(&self) -> Vec<Said<'a>> {
        let all = self.articles().into_iter();
        let all = all.flat_map(|traced| traced.statements.iter().map(move |statement| Said { traced, statement }));
        all.filter(|said| match self.selection {
            // A statement may bear on the claim and have another as its own.
            Selection::Claims(_) => {
                said.statement.claim.is_some()
                    && self.has(&Passage::new(&said.traced.article.id, said.statement.core()))
            }
            Selection::Statements(all) => all.contains(&(said.traced.article.id.clone(), said.statement.number)),
            _ => self.has(&said.passage()),
        })
        .collect()
    }

    pub(super) fn claims(&self) -> Vec<&'a Claim> {
        let is_selected = |claim: &&Claim| match self.selection {
            Selection::Claims(ids) => ids.contains(&claim.id),
            _ => of_claim(claim).any(|passage| self.has(passage)),
        };
        self.brief.claims.iter().filter(is_selected).collect()
    }

    pub(super) fn events(&self) -> Vec<&'a Event> {
        let is_selected = |event: &&Event| match self.selection {
            Selection::Events(ids) => ids.contains(&event.id),
            _ => of_event(event).any(|passage| self.has(passage)),
        };
        self.brief.timeline.iter().filter(is_selected).collect()
    }

    pub(super) fn cast(&self) -> Vec<&'a CastMember> {
        let is_selected = |member: &&CastMember| match self.selection {
            Selection::Cast(ids) => ids.contains(&member.id),
            _ => of_member(member).any(|passage| self.has(passage)),
        };
        self.brief.cast.iter().filter(is_selected).collect()
    }

    /// Each voice that the selected statements go back to, with the one that shows it best: its first in a report.
    pub(super) fn voices(&self) -> Vec<(&'a Voice, Said<'a>)> {
        let mut statements = self.statements();
        statements.sort_by_key(|said| (said.traced.reporting != Reporting::Own, said.traced.copy_of.is_some()));
        let mut first: FxHashMap<&str, Said> = FxHashMap::default();
        for said in statements {
            if let Some(voice) = &said.statement.voice {
                first.entry(voice).or_insert(said);
            }
        }
        self.brief.voices.iter().filter_map(|voice| Some((voice, *first.get(voice.id.as_str())?))).collect()
    }

    /// Those with both ends among the articles.
    pub(super) fn links(&self) -> Vec<&'a Link> {
        let ids: FxHashSet<&String> = self.articles().iter().map(|traced| &traced.article.id).collect();
        self.brief.links.iter().filter(|link| ids.contains(&link.from) && ids.contains(&link.to)).collect()
    }

    pub(super) fn missing(&self) -> Vec<&'a MissingReport> {
        let is_credited = |report: &&MissingReport| report.credited_by.iter().any(|it| self.has_article(&it.article));
        self.brief.missing.iter().filter(is_credited).collect()
    }

    pub(super) fn changes(&self) -> Vec<&'a Drift> {
        let is_all = matches!(self.selection, Selection::Claims(_));
        self.brief.drift.iter().filter(|drift| is_all || self.has(&drift.passage)).collect()
    }

    /// A selection takes only the notes on its articles and claims.
    pub(super) fn notes(&self) -> Vec<&'a Note> {
        let claims: FxHashSet<&String> = self.claims().iter().map(|claim| &claim.id).collect();
        let is_selected = |note: &&Note| {
            self.spans.is_none()
                || note.article.as_ref().is_some_and(|id| self.has_article(id))
                || note.claim.as_ref().is_some_and(|id| claims.contains(id))
        };
        self.brief.notes.iter().filter(|note| self.with_notes && is_selected(note)).collect()
    }

    /// The statement that a note is about.
    pub(super) fn noted(&self, note: &Note) -> Option<Said<'a>> {
        let traced = self.brief.article(note.article.as_ref()?)?;
        Some(Said { traced, statement: traced.statement(note.statement?)? })
    }
}

impl<'a> Said<'a> {
    pub(super) fn passage(self) -> Passage {
        Passage::new(&self.traced.article.id, self.statement.extent())
    }

    pub(super) fn text(self) -> &'a str {
        self.traced.article.text.slice(self.statement.extent())
    }

    /// The words of its source, cue or content, with a mark where they are interrupted.
    pub(super) fn words(self, part: &[Span]) -> Option<String> {
        let pieces: Vec<&str> = part.iter().map(|&span| self.traced.article.text.slice(span)).collect();
        (!pieces.is_empty()).then(|| pieces.join(" … "))
    }

    /// Its speaker's name, or else how the article describes them.
    pub(super) fn speaker(self) -> Option<&'a str> {
        self.statement.speaker.label()
    }
}
