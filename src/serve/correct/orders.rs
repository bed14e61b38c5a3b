//! A filled-in form to the correction that it asks for.

use crate::findings::{Anchor, Attribution, Brief, Correction, LinkKind, Naming, Passage, Subject};
use crate::serve::fields::Fields;
use crate::serve::pages::cast::member;
use crate::serve::refusal::Refusal;
use crate::serve::visit::Visit;

type Outcome<T = Correction> = Result<T, Refusal>;

struct Order<'a> {
    brief: &'a Brief,
    fields: &'a Fields,
    /// Which of its subject's forms was sent.
    verb: &'a str,
}

pub(super) fn corrections(visit: &Visit) -> Outcome<Vec<Correction>> {
    let fields = &visit.fields;
    let order = Order { brief: &visit.edition.catalogue, fields, verb: fields.raw("do") };
    let only = match fields.raw("subject") {
        "claim" if order.verb == "merge" => return order.merges(),
        "statement" => order.on_statement(),
        "claim" => order.on_claim(),
        "voice" => order.on_voice(),
        "article" => order.on_article(),
        "person" => order.on_person(&member(visit, fields.raw("id"))?.name),
        "question" => answer(visit),
        "case" if order.verb == "keep" => Ok(Correction::KeepClaim { text: fields.required("wording")?.to_owned() }),
        "case" => order.note(Subject::Case),
        _ => Err(Refusal::not_found("kind of correction")),
    };
    Ok(vec![only?])
}

fn answer(visit: &Visit) -> Outcome {
    let question = visit.edition.questions().iter().find(|question| question.id == visit.fields.raw("id"));
    let question = question.ok_or_else(|| Refusal::not_found("question"))?;
    Ok(if visit.fields.required("answer")? == "yes" { &question.yes } else { &question.no }.clone())
}

impl Order<'_> {
    fn on_statement(&self) -> Outcome {
        let fields = self.fields;
        let statement = fields.number("number").and_then(|at| self.brief.anchor_statement(fields.raw("id"), at));
        let statement = statement.ok_or_else(|| Refusal::not_found("statement"))?;
        Ok(match self.verb {
            "speaker" => Correction::SetSpeaker { statement, speaker: self.speaker()? },
            "act" => Correction::SetAct { statement, act: fields.required_choice("act")? },
            "stance" => {
                let claim = fields.text("claim").map(|_| self.claim("claim")).transpose()?;
                Correction::SetStance { statement, stance: fields.required_choice("stance")?, claim }
            }
            "origin" => Correction::SetOrigin { statement, is_origin: fields.required("answer")? == "yes" },
            "confirm" => Correction::ConfirmStatement { statement },
            "reject" => Correction::RejectStatement { statement },
            _ => self.note(Subject::Statement(statement))?,
        })
    }

    fn on_claim(&self) -> Outcome {
        let claim = self.claim("id")?;
        Ok(match self.verb {
            "reword" => Correction::RewordClaim { claim, text: self.fields.required("wording")?.to_owned() },
            "evidence" => {
                let passage = self.fields.passage().and_then(|passage| self.brief.anchor_words(&passage));
                let passage = passage.ok_or_else(|| Refusal::not_found("passage"))?;
                Correction::SetEvidence { passage, claim, stance: self.fields.choice("stance")? }
            }
            "split" => self.brief.split_claim(self.fields.raw("id"), &self.ticked()).ok_or_else(not_a_part)?,
            _ => self.note(Subject::Claim(claim))?,
        })
    }

    fn merges(&self) -> Outcome<Vec<Correction>> {
        self.fields.text("claim").ok_or_else(|| Refusal::invalid("Tick the claims that are the same as this one."))?;
        let merge = |id| {
            let other = self.brief.anchor_claim(id).ok_or_else(|| Refusal::not_found("claim"))?;
            Ok(Correction::MergeClaims { claims: [self.claim("id")?, other] })
        };
        self.fields.all("claim").map(merge).collect()
    }

    fn on_voice(&self) -> Outcome {
        let voice =
            |name: &str| self.brief.anchor_voice(self.fields.raw(name)).ok_or_else(|| Refusal::not_found("source"));
        Ok(match self.verb {
            "merge" => Correction::MergeVoices { voices: [voice("id")?, voice("voice")?] },
            "apart" => Correction::SplitVoice { part: voice("id")?, from: voice("voice")? },
            "split" => self.brief.split_voice(self.fields.raw("id"), &self.ticked()).ok_or_else(not_a_part)?,
            _ => self.note(Subject::Voice(voice("id")?))?,
        })
    }

    fn on_article(&self) -> Outcome {
        let (fields, article) = (self.fields, self.article("id")?);
        Ok(match self.verb {
            "date" => Correction::SetDate { article, date: fields.text("date").map(str::to_owned) },
            "outlet" => Correction::SetOutlet { article, outlet: fields.required("outlet")?.to_owned() },
            "title" => Correction::SetTitle { article, title: fields.required("title")?.to_owned() },
            "statement" => self.missed_statement()?,
            "link" => {
                let link = fields.required_choice("link")?;
                let directed = link != LinkKind::SharesSource && fields.text("undirected").is_none();
                Correction::ConfirmLink { from: article, to: self.article("to")?, link, directed }
            }
            "unlink" => {
                Correction::RejectLink { from: article, to: self.article("to")?, link: fields.required_choice("link")? }
            }
            _ => self.note(Subject::Article(article))?,
        })
    }

    fn missed_statement(&self) -> Outcome {
        let (words, speaker, act) = (self.words()?, self.speaker()?, self.fields.required_choice("act")?);
        let claim = match self.fields.raw("claim") {
            "" => return Ok(Correction::AddStatement { words, speaker, act }),
            "none" => None,
            "own" => Some(words.clone()),
            _ => Some(self.claim("claim")?),
        };
        Ok(Correction::AddStatementTo { words, speaker, act, claim, stance: self.fields.required_choice("stance")? })
    }

    fn on_person(&self, name: &str) -> Outcome {
        let names = || self.fields.required("name").map(|other| [name.to_owned(), other.to_owned()]);
        Ok(match self.verb {
            "merge" => {
                let [this, other] = names()?;
                Correction::MergePeople {
                    names: if self.fields.raw("keep") == "other" { [other, this] } else { [this, other] },
                }
            }
            "split" => Correction::SplitPeople { names: names()? },
            _ => self.note(Subject::Person(name.to_owned()))?,
        })
    }

    fn note(&self, about: Subject) -> Outcome {
        match self.verb {
            "note" => Ok(Correction::Note { about, text: self.fields.required("note")?.to_owned() }),
            _ => Err(Refusal::not_found("kind of correction")),
        }
    }

    fn article(&self, name: &str) -> Outcome<Anchor> {
        self.brief.anchor_article(self.fields.raw(name)).ok_or_else(|| Refusal::not_found("article"))
    }

    fn claim(&self, name: &str) -> Outcome<Anchor> {
        self.brief.anchor_claim(self.fields.raw(name)).ok_or_else(|| Refusal::not_found("claim"))
    }

    /// A name that was typed comes before a source that was picked.
    fn speaker(&self) -> Outcome<Attribution> {
        let Some(label) = self.fields.text("name") else {
            let picked = self.brief.attribution(self.fields.raw("voice"));
            return picked.ok_or_else(|| Refusal::invalid("Pick a source, or type a name or description."));
        };
        let (naming, confidential) = match self.fields.raw("naming") {
            "confidential" => (Naming::Unnamed, true),
            _ => (self.fields.required_choice("naming")?, false),
        };
        Ok(Attribution { confidential, ..Attribution::new(naming, label) })
    }

    /// The words of a new statement, which must stand in its article once.
    fn words(&self) -> Outcome<Anchor> {
        let (id, words) = (self.fields.raw("id"), self.fields.required("words")?.replace("\r\n", "\n"));
        let text = &self.brief.article(id).ok_or_else(|| Refusal::not_found("article"))?.article.text;
        let start =
            text.find(&words).ok_or_else(|| Refusal::invalid("The article does not have exactly those words."))?;
        if text.rfind(&words) != Some(start) {
            return Err(Refusal::invalid("The article has those words more than once. Give a few more."));
        }
        let passage = Passage::new(id, text.span(start..start + words.len()));
        self.brief.anchor_words(&passage).ok_or_else(|| Refusal::not_found("passage"))
    }

    /// Each ticked box holds a passage as JSON.
    fn ticked(&self) -> Vec<Passage> {
        self.fields.all("passage").filter_map(|passage| serde_json::from_str(passage).ok()).collect()
    }
}

fn not_a_part() -> Refusal {
    Refusal::invalid("Tick some of the passages, and leave some.")
}
