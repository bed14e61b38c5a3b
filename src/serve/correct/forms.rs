//! The forms that correct one thing. A script shows them in a dialogue; without one, each is a page.

use askama::Template;

use crate::findings::{CastMember, Claim, Link, Passage, Stance, TracedArticle, TracedStatement, Voice};
use crate::report::html::{Excerpt, Site, Words};
use crate::serve::pages::cast::member;
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit};
use crate::text::clipped;

/// A value and a label for each option of a menu.
type Menu<'a> = Vec<(&'a str, String)>;
/// Each passage as the value of a box to tick, and as it reads.
type Boxes<'a> = Vec<(String, Excerpt<'a>)>;

#[derive(Template)]
#[template(path = "room/correct/statement.html")]
struct StatementForms<'a> {
    visit: &'a Visit,
    statement: &'a TracedStatement,
    excerpt: Excerpt<'a>,
    voices: Menu<'a>,
    claims: Menu<'a>,
}

pub(in crate::serve) fn statement(visit: &Visit) -> Answer {
    let (site, traced) = (visit.site(), article_of(visit)?);
    let statement = visit.fields.number("number").and_then(|number| traced.statement(number));
    // A new version of the article may have taken its id since the link was made.
    let statement = statement.filter(|statement| visit.fields.span("at").is_none_or(|at| at == statement.core()));
    let statement = statement.ok_or_else(|| Refusal::not_found("statement"))?;
    let forms = StatementForms {
        visit,
        statement,
        excerpt: Excerpt::within(&traced.article.text, statement.core()),
        voices: voices(site, &traced.story, ""),
        claims: claims(site, &traced.story, statement.claim.as_deref().unwrap_or_default()),
    };
    visit.show("", "Correct a statement", &forms)
}

#[derive(Template)]
#[template(path = "room/correct/claim.html")]
struct ClaimForms<'a> {
    visit: &'a Visit,
    claim: &'a Claim,
    claims: Menu<'a>,
    boxes: Boxes<'a>,
}

pub(in crate::serve) fn claim(visit: &Visit) -> Answer {
    let site = visit.site();
    let claim = site.claim_with_id(visit.fields.raw("id")).ok_or_else(|| Refusal::not_found("claim"))?;
    let boxes = claim.passages().map(|passage| tick_box(site, passage)).collect();
    visit.show(
        "",
        "Correct a claim",
        &ClaimForms { visit, claim, claims: claims(site, &claim.story, &claim.id), boxes },
    )
}

#[derive(Template)]
#[template(path = "room/correct/evidence.html")]
struct EvidenceForm<'a> {
    visit: &'a Visit,
    claim: &'a Claim,
    excerpt: Excerpt<'a>,
    stance: Option<Stance>,
    speaker: Option<&'a str>,
    /// The form that gives the passage another speaker.
    to_speaker: Option<String>,
}

pub(in crate::serve) fn evidence(visit: &Visit) -> Answer {
    let (site, fields) = (visit.site(), &visit.fields);
    let claim = site.claim_with_id(fields.raw("id")).ok_or_else(|| Refusal::not_found("claim"))?;
    let passage = fields.passage().ok_or_else(|| Refusal::not_found("passage"))?;
    let position = claim.positions.iter().find(|it| it.passages.iter().any(|own| own.overlaps(&passage)));
    let voice = position.and_then(|position| position.voice.as_ref());
    let statements = site.article(&passage.article).into_iter().flat_map(|traced| &traced.statements);
    let statement =
        statements.filter(|it| it.core().overlaps(passage.span)).max_by_key(|it| it.voice.as_ref() == voice);
    let to_speaker = match statement {
        Some(it) => site.to_form("statement", &[("id", &passage.article), ("number", &it.number.to_string())]),
        None => site.to_form("article", &[("id", &passage.article), ("words", site.quote(&passage))]),
    };
    let speaker = voice.and_then(|id| site.voice_with_id(id)).map(Voice::label);
    let (excerpt, stance) = (site.excerpt(&passage), claim.stance_in(&passage));
    visit.show("", "Correct a passage", &EvidenceForm { visit, claim, excerpt, stance, speaker, to_speaker })
}

#[derive(Template)]
#[template(path = "room/correct/voice.html")]
struct VoiceForms<'a> {
    visit: &'a Visit,
    voice: &'a Voice,
    voices: Menu<'a>,
    boxes: Boxes<'a>,
}

pub(in crate::serve) fn voice(visit: &Visit) -> Answer {
    let site = visit.site();
    let voice = site.voice_with_id(visit.fields.raw("id")).ok_or_else(|| Refusal::not_found("source"))?;
    let mut boxes = Vec::new();
    for traced in voice.articles.iter().filter_map(|id| site.article(id)) {
        let said = traced.statements.iter().filter(|statement| statement.voice.as_ref() == Some(&voice.id));
        boxes.extend(said.map(|statement| tick_box(site, &Passage::new(&traced.article.id, statement.core()))));
    }
    visit.show(
        "",
        "Correct a source",
        &VoiceForms { visit, voice, voices: voices(site, &voice.story, &voice.id), boxes },
    )
}

#[derive(Template)]
#[template(path = "room/correct/article.html")]
struct ArticleForms<'a> {
    visit: &'a Visit,
    traced: &'a TracedArticle,
    voices: Menu<'a>,
    articles: Menu<'a>,
    claims: Menu<'a>,
    /// The claim that the words of a missed statement bear on now, and how.
    filed: Option<(&'a str, Stance)>,
}

impl ArticleForms<'_> {
    fn stance(&self) -> &'static str {
        self.filed.map_or(Stance::Asserts, |(_, stance)| stance).words()
    }

    fn is_filed_under(&self, claim: &str) -> bool {
        self.filed.is_some_and(|(id, _)| id == claim)
    }
}

pub(in crate::serve) fn article(visit: &Visit) -> Answer {
    let (site, traced) = (visit.site(), article_of(visit)?);
    let mut others: Vec<_> = site.counted_articles().filter(|other| other.article.id != traced.article.id).collect();
    others.sort_by_key(|other| other.story != traced.story);
    let label = |id: &str| {
        let byline = site.byline(id);
        format!("{}: {}", byline.name, clipped(&byline.headline, 60))
    };
    let articles = others.iter().map(|other| (other.article.id.as_str(), label(&other.article.id))).collect();
    let (voices, claims) = (voices(site, &traced.story, ""), claims(site, &traced.story, ""));
    let filed = visit.fields.text("words").and_then(|words| {
        let (text, start) = (&traced.article.text, traced.article.text.find(words)?);
        let words = Passage::new(&traced.article.id, text.span(start..start + words.len()));
        site.catalogue.claims_of(&traced.story).find_map(|claim| Some((claim.id.as_str(), claim.stance_in(&words)?)))
    });
    let forms = ArticleForms { visit, traced, voices, articles, claims, filed };
    visit.show("", "Correct an article", &forms)
}

#[derive(Template)]
#[template(path = "room/correct/link.html")]
struct LinkForms<'a> {
    visit: &'a Visit,
    site: Site<'a>,
    link: &'a Link,
}

pub(in crate::serve) fn link(visit: &Visit) -> Answer {
    let (site, fields) = (visit.site(), &visit.fields);
    let wanted = (fields.raw("id"), fields.raw("to"), fields.required_choice("link")?);
    let link = site.links_of(wanted.0).find(|link| (link.from.as_str(), link.to.as_str(), link.kind) == wanted);
    visit.show("", "Correct a link", &LinkForms { visit, site, link: link.ok_or_else(|| Refusal::not_found("link"))? })
}

#[derive(Template)]
#[template(path = "room/correct/person.html")]
struct PersonForms<'a> {
    visit: &'a Visit,
    member: &'a CastMember,
    /// The names that it might be merged with, the likeliest first.
    names: Vec<&'a str>,
}

pub(in crate::serve) fn person(visit: &Visit) -> Answer {
    const MOST_OFFERED: usize = 300;
    let member = member(visit, visit.fields.raw("id"))?;
    let cast = &visit.edition.catalogue.cast;
    let mut others: Vec<_> = cast.iter().filter(|other| other.kind == member.kind && other.id != member.id).collect();
    others.sort_by_key(|other| !member.maybe_same_as.contains(&other.id));
    let names = others.iter().take(MOST_OFFERED).map(|other| other.name.as_str()).collect();
    visit.show("", "Correct a name", &PersonForms { visit, member, names })
}

fn article_of(visit: &Visit) -> Result<&TracedArticle, Refusal> {
    visit.edition.catalogue.article(visit.fields.raw("id")).ok_or_else(|| Refusal::not_found("article"))
}

/// A story's sources but one, the most heard first. Unnamed ones are told apart by where they are heard.
fn voices<'a>(site: Site<'a>, story: &str, but: &str) -> Menu<'a> {
    let mut voices: Vec<_> =
        site.catalogue.voices.iter().filter(|voice| voice.story == story && voice.id != but).collect();
    voices.sort_by_key(|voice| std::cmp::Reverse(voice.articles.len()));
    let label = |voice: &Voice| {
        let place = match (&voice.via, &voice.articles[..]) {
            (Some(outlet), _) => format!("to {outlet}"),
            (None, [only]) => format!("in {}", site.byline(only).name),
            (None, articles) => format!("in {} articles", articles.len()),
        };
        format!("{} ({place})", clipped(voice.label(), 60))
    };
    voices.into_iter().map(|voice| (voice.id.as_str(), label(voice))).collect()
}

fn claims<'a>(site: Site<'a>, story: &str, but: &str) -> Menu<'a> {
    let others = site.catalogue.claims_of(story).filter(|claim| claim.id != but);
    others.map(|claim| (claim.id.as_str(), clipped(&claim.text, 100))).collect()
}

fn tick_box<'a>(site: Site<'a>, passage: &Passage) -> (String, Excerpt<'a>) {
    (serde_json::json!(passage).to_string(), site.excerpt(passage))
}
