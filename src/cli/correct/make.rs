//! Turns what a user typed into a correction that is anchored in the text.

use super::edit::{Answer, Bearing, Edit, LinkArgs, PartArgs, SpeakerArgs, SubjectArgs};
use super::finder::{Finder, Found, is_prefix, only};
use crate::corrections::quoted;
use crate::findings::{Anchor, Attribution, Correction, LinkKind, Naming, Passage, Stance, Subject};
use crate::text::Span;

impl Finder<'_> {
    pub(super) fn correction(&self, edit: Edit) -> Found<Correction> {
        Ok(match edit {
            Edit::Reject { statement } => Correction::RejectStatement { statement: self.on_statement(&statement)? },
            Edit::Confirm { statement } => Correction::ConfirmStatement { statement: self.on_statement(&statement)? },
            Edit::Add { words, speaker, act, claim, stance } => {
                let (words, speaker) =
                    (anchored(self.brief.anchor_words(&self.words(&words)?))?, self.speaker(speaker)?);
                let Some(stance) = stance.map(Bearing::stance) else {
                    return Ok(Correction::AddStatement { words, speaker, act });
                };
                let claim = claim.map_or(Ok(words.clone()), |claim| self.on_claim(&claim))?;
                let (claim, stance) = (stance.map(|_| claim), stance.unwrap_or(Stance::Asserts));
                Correction::AddStatementTo { words, speaker, act, claim, stance }
            }
            Edit::Speaker { statement, speaker } => {
                Correction::SetSpeaker { statement: self.on_statement(&statement)?, speaker: self.speaker(speaker)? }
            }
            Edit::Act { statement, act } => Correction::SetAct { statement: self.on_statement(&statement)?, act },
            Edit::Stance { statement, stance, claim } => {
                let claim = claim.map(|claim| self.on_claim(&claim)).transpose()?;
                Correction::SetStance { statement: self.on_statement(&statement)?, stance, claim }
            }
            Edit::Evidence { claim, passage, stance } => Correction::SetEvidence {
                passage: self.on_passage(&passage)?,
                claim: self.on_claim(&claim)?,
                stance: stance.stance(),
            },
            Edit::Keep { text } => Correction::KeepClaim { text },
            Edit::Origin { statement, answer } => {
                Correction::SetOrigin { statement: self.on_assertion(&statement)?, is_origin: answer == Answer::Yes }
            }
            Edit::MergePeople { name, other_name } => {
                Correction::MergePeople { names: [self.name(name)?, self.name(other_name)?] }
            }
            Edit::SplitPeople { name, other_name } => {
                Correction::SplitPeople { names: [self.name(name)?, self.name(other_name)?] }
            }
            Edit::MergeVoices { voice, other_voice } => {
                Correction::MergeVoices { voices: self.on_voices(&voice, &other_voice)? }
            }
            Edit::SeparateVoices { voice, other_voice } => {
                let [from, part] = self.on_voices(&voice, &other_voice)?;
                Correction::SplitVoice { part, from }
            }
            Edit::SplitVoice { voice, part } => {
                self.brief.split_voice(&self.voice(&voice)?.id, &self.part(&part)?).ok_or_else(|| no_part("voice"))?
            }
            Edit::MergeClaims { claim, other_claim } => {
                Correction::MergeClaims { claims: [self.on_claim(&claim)?, self.on_claim(&other_claim)?] }
            }
            Edit::SplitClaim { claim, part } => {
                self.brief.split_claim(&self.claim(&claim)?.id, &self.part(&part)?).ok_or_else(|| no_part("claim"))?
            }
            Edit::Reword { claim, text } => Correction::RewordClaim { claim: self.on_claim(&claim)?, text },
            Edit::ConfirmLink { link: LinkArgs { from, kind, to }, undirected } => {
                let directed = !undirected && kind != LinkKind::SharesSource;
                Correction::ConfirmLink {
                    from: self.on_article(&from)?,
                    to: self.on_article(&to)?,
                    link: kind,
                    directed,
                }
            }
            Edit::RejectLink(link) => self.rejection(&link)?,
            Edit::Date { article, date } => {
                Correction::SetDate { article: self.on_article(&article)?, date: (date != "unknown").then_some(date) }
            }
            Edit::Outlet { article, outlet } => Correction::SetOutlet { article: self.on_article(&article)?, outlet },
            Edit::Title { article, title } => Correction::SetTitle { article: self.on_article(&article)?, title },
            Edit::Note { text, about } => Correction::Note { about: self.subject(about)?, text },
            Edit::Answer { question, answer } => self.answer(&question, answer)?,
        })
    }

    fn on_article(&self, name: &str) -> Found<Anchor> {
        anchored(self.brief.anchor_article(&self.article(name)?.article.id))
    }

    fn on_statement(&self, name: &str) -> Found<Anchor> {
        let at = self.statement(name)?;
        anchored(self.brief.anchor_statement(&at.0.article.id, at.statement().number))
    }

    fn on_passage(&self, name: &str) -> Found<Anchor> {
        match self.numbered(name) {
            Some(_) => self.on_statement(name),
            None => anchored(self.brief.anchor_words(&self.words(name)?)),
        }
    }

    fn on_assertion(&self, name: &str) -> Found<Anchor> {
        let statement = self.statement(name)?.statement();
        if statement.stance.is_some_and(|stance| stance != Stance::Asserts) || statement.voice.is_none() {
            return Err(
                "only a known speaker who asserts a claim can be its origin; set `speaker` or `stance` first".into()
            );
        }
        self.on_statement(name)
    }

    fn on_claim(&self, name: &str) -> Found<Anchor> {
        anchored(self.brief.anchor_claim(&self.claim(name)?.id))
    }

    fn on_voices(&self, a: &str, b: &str) -> Found<[Anchor; 2]> {
        let (a, b) = (self.voice(a)?, self.voice(b)?);
        if a.story != b.story {
            return Err("the two voices are in different stories, which are counted apart".to_owned());
        }
        Ok([anchored(self.brief.anchor_voice(&a.id))?, anchored(self.brief.anchor_voice(&b.id))?])
    }

    fn name(&self, name: String) -> Found<String> {
        if self.brief.has_name(&name) { Ok(name) } else { Err(format!("no article has the name {}", quoted(&name))) }
    }

    fn speaker(&self, speaker: SpeakerArgs) -> Found<Attribution> {
        if let Some(voice) = &speaker.voice {
            return anchored(self.brief.attribution(&self.voice(voice)?.id));
        }
        let confidential = speaker.confidential.is_some();
        let labels = [
            (Naming::Named, speaker.name),
            (Naming::Organisation, speaker.organisation),
            (Naming::Outlet, speaker.outlet),
            (Naming::Document, speaker.document),
            (Naming::Unnamed, speaker.unnamed.or(speaker.confidential)),
            (Naming::Unknown, speaker.unknown.then(String::new)),
        ];
        let (naming, label) = labels.into_iter().find_map(|(naming, label)| Some((naming, label?))).unwrap_or_default();
        Ok(Attribution { confidential, ..Attribution::new(naming, label) })
    }

    fn part(&self, part: &PartArgs) -> Found<Vec<Passage>> {
        let mut passages = Vec::new();
        for name in &part.statements {
            let found = self.passages(name);
            if found.is_empty() {
                return Err(format!("no passage fits {}", quoted(name)));
            }
            passages.extend(found);
        }
        for name in &part.article {
            passages.push(Passage::new(&self.article(name)?.article.id, Span { start: 0, end: usize::MAX }));
        }
        Ok(passages)
    }

    fn rejection(&self, LinkArgs { from, kind, to }: &LinkArgs) -> Found<Correction> {
        let ends = [self.article(from)?, self.article(to)?].map(|traced| &traced.article.id);
        let runs_both_ways = matches!(kind, LinkKind::Copies | LinkKind::SharesSource);
        let is_drawn = self
            .brief
            .links
            .iter()
            .filter(|link| link.kind == *kind)
            .any(|link| [&link.from, &link.to] == ends || (runs_both_ways && [&link.to, &link.from] == ends));
        if !is_drawn {
            return Err(format!("there is no such link from {} to {}", ends[0], ends[1]));
        }
        Ok(Correction::RejectLink { from: self.on_article(from)?, to: self.on_article(to)?, link: *kind })
    }

    fn subject(&self, about: SubjectArgs) -> Found<Subject> {
        Ok(match about {
            SubjectArgs { article: Some(name), .. } => Subject::Article(self.on_article(&name)?),
            SubjectArgs { statement: Some(name), .. } => Subject::Statement(self.on_statement(&name)?),
            SubjectArgs { voice: Some(name), .. } => {
                Subject::Voice(anchored(self.brief.anchor_voice(&self.voice(&name)?.id))?)
            }
            SubjectArgs { claim: Some(name), .. } => Subject::Claim(self.on_claim(&name)?),
            SubjectArgs { person: Some(name), .. } => Subject::Person(self.name(name)?),
            _ => Subject::Case,
        })
    }

    fn answer(&self, id: &str, answer: Answer) -> Found<Correction> {
        let found = self.brief.questions().into_iter().filter(|question| is_prefix(id, &question.id)).collect();
        let question = only("open question", id, found, |question| question.id.clone())?;
        Ok(if answer == Answer::Yes { question.yes } else { question.no })
    }
}

fn anchored<T>(anchor: Option<T>) -> Found<T> {
    anchor.ok_or_else(|| "it has no words of its own to anchor a correction to".to_owned())
}

fn no_part(kind: &str) -> String {
    format!("name some of the {kind}'s own passages, and not all of them")
}
