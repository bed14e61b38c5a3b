//! What some articles add to the claims that were known without them.

use rustc_hash::FxHashSet;

use super::describe::describe;
use super::dossier::{Dossier, hear_in_full};
use super::judge::Judge;
use super::pile::Pile;
use super::weighing::weigh;
use crate::findings::{Act, Brief, Claim, DriftKind, Naming, Passage, Position, Reporting, Stance, Voice};
use crate::text::sentences;

/// Kept claims first, and for each claim the weightiest first.
#[derive(Clone, Default)]
pub(crate) struct News {
    pub(crate) developments: Vec<Development>,
    /// The new articles that belong to a known story or bear on a known claim.
    pub(crate) related: FxHashSet<String>,
    /// How many more there are.
    pub(crate) unrelated: usize,
    /// Whether the articles were held against any claim.
    pub(crate) has_claims: bool,
}

#[derive(Clone)]
pub(crate) struct Development {
    pub(crate) kind: Kind,
    /// `None` where no claim has been worked out, or a correction bears on none.
    pub(crate) claim: Option<String>,
    /// The source, or what a correction came to.
    pub(crate) what: String,
    pub(crate) passage: Passage,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Correction,
    FirstDenial,
    Origin,
    /// A source that could be one already known.
    PossibleOrigin,
    Denial,
    Doubt,
    Refusal,
}

type IsNew<'a> = &'a dyn Fn(&str) -> bool;

impl Brief {
    /// Puts claims of an earlier brief to the new articles alone.
    pub(crate) fn news_on(&self, earlier: &[Claim], is_new: IsNew, judge: &Judge) -> News {
        let pile = Pile::new(self);
        let new: Vec<usize> = self
            .counted_articles()
            .filter(|it| is_new(&it.article.id))
            .filter_map(|it| self.position(&it.article.id))
            .collect();
        let put = |text: &str, articles: &[usize]| {
            let evidence = weigh(&pile, text, &hear_in_full(&pile, text, articles, judge));
            describe(&pile, &Dossier::new(text, None, evidence)).map(|finding| finding.claim)
        };
        let answer = |claim: &Claim| {
            let story = self.article(&claim.wording.article).map(|traced| traced.story.as_str());
            let is_concerned = |&at: &usize| claim.kept || Some(pile.story_of(at)) == story;
            put(&claim.text, &new.iter().copied().filter(is_concerned).collect::<Vec<_>>())
        };
        let mut answers: Vec<_> = earlier.iter().map(|claim| (claim.clone(), answer(claim))).collect();
        // A kept claim that no earlier article bore on is in no brief yet.
        let kept = self.corrections.iter().filter_map(|record| record.correction.kept_claim());
        let waiting = kept.filter(|&text| earlier.iter().all(|claim| claim.text != text));
        let unheard = |found: &Claim| Claim { kept: true, positions: Vec::new(), ..found.clone() };
        answers.extend(waiting.filter_map(|text| put(text, &new)).map(|found| (unheard(&found), Some(found))));
        self.news(answers.iter().map(|(known, found)| (known, found.as_ref())), is_new)
    }

    /// By the brief's own claims.
    pub(crate) fn news_in(&self, is_new: IsNew) -> News {
        self.news(self.claims.iter().map(|claim| (claim, Some(claim))), is_new)
    }

    /// Each claim as it was known, with what has been found of it since.
    fn news<'c>(&self, claims: impl Iterator<Item = (&'c Claim, Option<&'c Claim>)>, is_new: IsNew) -> News {
        let mut claims: Vec<_> = claims.collect();
        claims.sort_by_key(|(known, _)| !known.kept);
        let story_of = |id: &str| self.article(id).map(|traced| traced.story.as_str());
        let judged: FxHashSet<&str> = claims.iter().filter_map(|(known, _)| story_of(&known.wording.article)).collect();
        let old: FxHashSet<&str> =
            self.articles.iter().filter(|it| !is_new(&it.article.id)).map(|it| it.story.as_str()).collect();
        let new = || self.articles.iter().filter(|traced| is_new(&traced.article.id));
        let mut related: FxHashSet<String> =
            new().filter(|it| old.contains(&*it.story)).map(|it| it.article.id.clone()).collect();
        let mut developments = Vec::new();
        for (known, found) in claims.iter().filter_map(|&(known, found)| Some((known, found?))) {
            related.extend(found.articles.iter().filter(|id| is_new(id)).cloned());
            let mut own: Vec<Development> =
                found.positions.iter().filter_map(|it| self.development(known, it, is_new)).collect();
            own.sort_by_key(|development| development.kind);
            // One sentence that answers several claims is news once.
            own.retain(|it| !developments.iter().any(|told: &Development| told.passage == it.passage));
            developments.extend(own);
        }
        let corrections = self.drift.iter().filter(|it| it.kind == DriftKind::Corrected && is_new(&it.passage.article));
        developments.extend(corrections.filter_map(|drift| {
            let what = drift.amendment.as_ref()?.summary.split_once(": ")?.1.to_owned();
            // Words that were taken out stand only in the old version.
            let words = drift.passages().find(|passage| passage.span.len() > 0)?;
            let text = &self.article(&words.article)?.article.text;
            let sentence = sentences(text).into_iter().map(|it| text.span(it)).find(|it| it.overlaps(words.span))?;
            let passage = Passage::new(&words.article, sentence.join(words.span));
            Some(Development { kind: Kind::Correction, claim: None, what, passage })
        }));
        let unjudged =
            new().filter(|it| it.duplicate_of.is_none() && old.contains(&*it.story) && !judged.contains(&*it.story));
        developments.extend(self.new_denials(unjudged.map(|traced| traced.article.id.as_str()), is_new));
        let has_claims = new().any(|traced| judged.contains(&*traced.story));
        News { developments, unrelated: new().count() - related.len(), related, has_claims }
    }

    fn development(&self, known: &Claim, position: &Position, is_new: IsNew) -> Option<Development> {
        let is_news = |passage: &&Passage| is_new(&passage.article) && !self.is_in_earlier_version(passage, is_new);
        let passage = position.passages.iter().find(is_news)?.clone();
        let voice = self.voice_with(position.voice.as_deref()?)?;
        let before = |is_wanted: &dyn Fn(&Position) -> bool| -> Vec<&Passage> {
            let passages = known.positions.iter().filter(|it| is_wanted(it)).flat_map(|it| &it.passages);
            passages.filter(|passage| !is_new(&passage.article)).collect()
        };
        let heard: Vec<&Voice> =
            before(&|it| it.stance == position.stance).into_iter().flat_map(|it| self.voices_in(it)).collect();
        let kind = match position.stance {
            _ if heard.iter().any(|other| other.party == voice.party) => return None,
            Stance::Asserts if !position.is_counted() || self.is_retold(voice, &passage, is_new) => return None,
            Stance::Asserts if heard.iter().any(|other| other.could_be(voice)) => Kind::PossibleOrigin,
            Stance::Asserts => Kind::Origin,
            Stance::Denies if before(&|it| it.stance == Stance::Denies).is_empty() => Kind::FirstDenial,
            Stance::Denies => Kind::Denial,
            Stance::Doubts => Kind::Doubt,
            Stance::Declines => Kind::Refusal,
        };
        Some(Development { kind, claim: Some(known.text.clone()), what: voice.label().to_owned(), passage })
    }

    /// A relayed outlet is no source of its own, and nor is a known one in an article that draws on an earlier one.
    fn is_retold(&self, voice: &Voice, passage: &Passage, is_new: IsNew) -> bool {
        let is_own =
            self.article(&passage.article).is_some_and(|it| it.reporting == Reporting::Own && it.copy_of.is_none());
        let derives = self.links.iter().any(|link| link.from == passage.article && !is_new(&link.to));
        voice.naming == Naming::Outlet || (!is_own && derives && voice.articles.iter().any(|id| !is_new(id)))
    }

    /// Whether the same source did the same in a version of its article that the case had before.
    fn is_in_earlier_version(&self, passage: &Passage, is_new: IsNew) -> bool {
        let statements = self.article(&passage.article).into_iter().flat_map(|traced| &traced.statements);
        let ours: Vec<_> = statements.filter(|it| it.core().overlaps(passage.span)).collect();
        let versions = self.articles.iter().filter(|it| it.duplicate_of.as_ref() == Some(&passage.article));
        let mut earlier = versions.filter(|it| !is_new(&it.article.id)).flat_map(|it| &it.statements);
        earlier.any(|old| ours.iter().any(|new| new.act == old.act && new.speaker.label() == old.speaker.label()))
    }

    fn voices_in(&self, passage: &Passage) -> Vec<&Voice> {
        let statements = self.article(&passage.article).into_iter().flat_map(|traced| &traced.statements);
        let ids: Vec<&String> =
            statements.filter(|it| it.core().overlaps(passage.span)).flat_map(|it| &it.voice).collect();
        self.voices.iter().filter(|voice| ids.contains(&&voice.id)).collect()
    }

    /// Where there are no claims to put, a denial shows by its verb.
    fn new_denials<'a>(&'a self, articles: impl Iterator<Item = &'a str>, is_new: IsNew) -> Vec<Development> {
        let denials = |id: &'a str| {
            let statements = self.article(id).into_iter().flat_map(|traced| &traced.statements);
            statements.filter(|it| it.act == Act::Denies).filter_map(move |it| Some((id, it, it.voice.as_ref()?)))
        };
        let old = self.articles.iter().map(|traced| traced.article.id.as_str()).filter(|id| !is_new(id));
        let mut heard: FxHashSet<&String> = old.flat_map(denials).map(|(.., voice)| voice).collect();
        let first = articles.flat_map(denials).filter(|&(.., voice)| heard.insert(voice));
        let described = first.map(|(id, statement, _)| Development {
            kind: Kind::Denial,
            claim: None,
            what: statement.speaker.label().unwrap_or("a speaker who is not shown").to_owned(),
            passage: Passage::new(id, statement.extent()),
        });
        described.collect()
    }
}
