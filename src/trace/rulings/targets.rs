//! Finds in a finished brief the things that a correction points at.

use rustc_hash::FxHashSet;

use crate::findings::{
    Anchor, Brief, Correction, LinkKind, Locations, Passage, Subject, TracedStatement, closest, statement_at,
};
use crate::text::name_key;

/// Something in a brief, by its indices there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Target {
    Article(usize),
    Statement(usize, usize),
    Voice(usize),
    Link(usize),
}

/// Why a correction could not be applied.
#[derive(Debug, thiserror::Error)]
pub(super) enum Lost {
    #[error("article {0} is gone")]
    Article(String),
    #[error("its words are no longer in article {0}")]
    Words(String),
    #[error("there is no {0} at its words")]
    Thing(&'static str),
    #[error("no article has the name {0}")]
    Name(String),
    #[error("its voices are in different stories")]
    Stories,
    #[error("its two articles are readings of one")]
    OneArticle,
    #[error("this release cannot read it")]
    Unreadable,
}

type Found<T> = Result<T, Lost>;

pub(super) struct Targets<'a> {
    pub(super) brief: &'a Brief,
    pub(super) locations: &'a Locations<'a>,
    /// The statements that later corrections gave to another speaker, and that no longer stand for their old voices.
    pub(super) reattributed: FxHashSet<(usize, usize)>,
}

impl Targets<'_> {
    /// To be asked of the newest correction first.
    pub(super) fn of(&mut self, correction: &Correction) -> Found<Vec<Target>> {
        let statement = |anchor| self.statement(anchor).map(|(article, index)| Target::Statement(article, index));
        Ok(match correction {
            Correction::RejectStatement { statement } => self.rejected(statement).map(|()| Vec::new())?,
            Correction::ConfirmStatement { statement: at } | Correction::SetAct { statement: at, .. } => {
                vec![statement(at)?]
            }
            Correction::AddStatement { words: at, .. }
            | Correction::AddStatementTo { words: at, .. }
            | Correction::SetSpeaker { statement: at, .. } => {
                let (article, index) = self.statement(at)?;
                self.reattributed.insert((article, index));
                vec![Target::Statement(article, index)]
            }
            Correction::SetStance { statement: at, claim, .. } => {
                claim.as_ref().map(|claim| self.claim(claim)).transpose()?;
                vec![statement(at)?]
            }
            Correction::SetEvidence { passage, claim, .. } => self.article(passage).and(self.claim(claim))?,
            Correction::KeepClaim { .. } => Vec::new(),
            Correction::SetOrigin { statement: at, .. } => self.voice(at).and(statement(at).map(|it| vec![it]))?,
            Correction::MergePeople { names } | Correction::SplitPeople { names } => {
                [self.bearers(&names[0])?, self.bearers(&names[1])?].concat()
            }
            Correction::MergeVoices { voices: [a, b] } | Correction::SplitVoice { part: a, from: b } => {
                let voices = [self.voice(a)?, self.voice(b)?];
                let [a, b] = voices.map(|voice| &self.brief.voices[voice].story);
                (a == b).then(|| voices.map(Target::Voice).to_vec()).ok_or(Lost::Stories)?
            }
            Correction::MergeClaims { claims: [a, b] } | Correction::SplitClaim { part: a, from: b } => {
                self.claim(a).and(self.claim(b))?
            }
            Correction::RewordClaim { claim, .. } => self.claim(claim)?,
            Correction::ConfirmLink { from, to, link, .. } => self.link(from, to, *link)?.into_iter().collect(),
            Correction::RejectLink { from, to, link } => self.link(from, to, *link).map(|_| Vec::new())?,
            Correction::SetDate { article, .. }
            | Correction::SetOutlet { article, .. }
            | Correction::SetTitle { article, .. } => {
                vec![Target::Article(self.article(article)?)]
            }
            Correction::Note { about, .. } => match about {
                Subject::Case => Vec::new(),
                Subject::Article(article) => vec![Target::Article(self.article(article)?)],
                Subject::Statement(at) => vec![statement(at)?],
                Subject::Voice(voice) => vec![Target::Voice(self.voice(voice)?)],
                Subject::Claim(claim) => self.claim(claim)?,
                Subject::Person(name) => self.bearers(name)?,
            },
            Correction::Unreadable => return Err(Lost::Unreadable),
        })
    }

    /// What `find` makes of the first passage of an anchor that it makes something of.
    fn first<T>(&self, anchor: &Anchor, thing: &'static str, find: impl Fn(usize, &Passage) -> Option<T>) -> Found<T> {
        let id = anchor.article();
        let lost = || match self.locations.of(anchor).next() {
            Some(_) => Lost::Thing(thing),
            None if self.brief.article(id).is_some() => Lost::Words(id.to_owned()),
            None => Lost::Article(id.to_owned()),
        };
        let mut passages = self.locations.of(anchor);
        passages.find_map(|passage| find(self.brief.position(&passage.article)?, passage)).ok_or_else(lost)
    }

    fn article(&self, anchor: &Anchor) -> Found<usize> {
        self.first(anchor, "article", |article, _| Some(article))
    }

    fn statement_in(&self, article: usize, passage: &Passage) -> Option<(usize, &TracedStatement)> {
        let traced = &self.brief.articles[article];
        let index = statement_at(traced.statements.iter().map(|it| &it.statement), &traced.rejected, passage.span)?;
        Some((index, &traced.statements[index]))
    }

    fn statement(&self, anchor: &Anchor) -> Found<(usize, usize)> {
        self.first(anchor, "statement", |article, passage| Some((article, self.statement_in(article, passage)?.0)))
    }

    fn rejected(&self, anchor: &Anchor) -> Found<()> {
        self.first(anchor, "statement", |article, passage| {
            closest(self.brief.articles[article].rejected.iter().map(|&span| ((), span)), passage.span)
        })
    }

    fn voice(&self, anchor: &Anchor) -> Found<usize> {
        self.first(anchor, "source", |article, passage| {
            let (index, statement) = self.statement_in(article, passage)?;
            let id = statement.voice.as_ref().filter(|_| !self.reattributed.contains(&(article, index)))?;
            self.brief.voices.iter().position(|voice| voice.id == *id)
        })
    }

    /// There are no claims yet. One that has a wording outlasts its passages.
    fn claim(&self, anchor: &Anchor) -> Found<Vec<Target>> {
        if anchor.claim().is_none() {
            self.article(anchor)?;
        }
        Ok(Vec::new())
    }

    /// `None` if the link is not drawn, as after a rejection.
    fn link(&self, from: &Anchor, to: &Anchor, kind: LinkKind) -> Found<Option<Target>> {
        let [from, to] = [self.article(from)?, self.article(to)?].map(|at| &self.brief.articles[at].article.id);
        let link = self.brief.links.iter().position(|link| (&link.from, &link.to, link.kind) == (from, to, kind));
        if from == to { Err(Lost::OneArticle) } else { Ok(link.map(Target::Link)) }
    }

    /// The voices of a name. There are none if its bearer is only spoken of.
    fn bearers(&self, name: &str) -> Found<Vec<Target>> {
        let key = name_key(name);
        let is_it = |known: &str| name_key(known) == key;
        let voices = self.brief.voices.iter().enumerate().filter(|(_, voice)| voice.name.as_deref().is_some_and(is_it));
        let voices: Vec<Target> = voices.map(|(index, _)| Target::Voice(index)).collect();
        let is_known = !voices.is_empty() || self.brief.has_name(name);
        is_known.then_some(voices).ok_or_else(|| Lost::Name(name.to_owned()))
    }
}
