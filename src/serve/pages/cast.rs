//! The people and organisations, and all that the articles have on one of them.

use askama::Template;

use super::ROWS_A_PAGE;
use crate::findings::{CastMember, NameKind, Note, Passage};
use crate::report::export::{ExportTable, Selection};
use crate::report::html::{Excerpt, Html, Site, Words, address};
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit};
use crate::text::{clipped, counted, fold};

#[derive(Template)]
#[template(path = "room/cast.html")]
struct CastPage<'a> {
    visit: &'a Visit,
    members: &'a [&'a CastMember],
    total: usize,
    pager: Html,
}

pub(in crate::serve) fn list(visit: &Visit) -> Answer {
    let (name, kind) = (visit.fields.text("name"), visit.fields.choice::<NameKind>("kind")?);
    let only_unheard = visit.fields.text("unheard").is_some();
    let is_wanted = |member: &&CastMember| {
        kind.is_none_or(|kind| member.kind == kind)
            && !(only_unheard && member.unheard.is_empty())
            && name.is_none_or(|part| {
                member.answers_to(part) || member.names().any(|name| fold(name).contains(&*fold(part)))
            })
    };
    let all: Vec<&CastMember> = visit.edition.catalogue.cast.iter().filter(is_wanted).collect();
    let (members, pager) = visit.paging().cut(&all, ROWS_A_PAGE);
    let page = CastPage { visit, members, total: all.len(), pager };
    let listed = || Selection::Cast(all.iter().map(|member| member.id.clone()).collect());
    visit.show_or_save("cast", "Cast", &page, (ExportTable::Cast, &listed))
}

#[derive(Template)]
#[template(path = "room/person.html")]
struct PersonPage<'a> {
    visit: &'a Visit,
    site: Site<'a>,
    member: &'a CastMember,
    /// The name, label and length of each list that can be shown.
    lists: [(&'static str, &'static str, usize); 4],
    list: &'a str,
    excerpts: Vec<Excerpt<'a>>,
    articles: &'a [String],
    pager: Html,
    lookalikes: Vec<&'a CastMember>,
    notes: Vec<&'a Note>,
}

pub(in crate::serve) fn person(visit: &Visit) -> Answer {
    let (site, member) = (visit.site(), member(visit, visit.fields.raw("id"))?);
    let list = visit.fields.text("list").unwrap_or(if member.said.is_empty() { "mentions" } else { "said" });
    let with_copies = visit.fields.raw("copies") != "no";
    let [said, about, mentions] = [&member.said, &member.said_about, &member.mentions].map(|passages| {
        passages.iter().filter(|passage| with_copies || !site.is_copy(&passage.article)).collect::<Vec<&Passage>>()
    });
    let passages = match list {
        "said" => &said[..],
        "about" => &about,
        "mentions" => &mentions,
        _ => &[],
    };
    let (passages, passage_pager) = visit.paging().cut(passages, ROWS_A_PAGE);
    let (articles, article_pager) = visit.paging().cut(&member.articles, ROWS_A_PAGE);
    let is_about = |note: &Note| note.person.as_deref().is_some_and(|person| member.names().any(|name| name == person));
    let page = PersonPage {
        visit,
        site,
        member,
        lists: [
            ("said", "Said", said.len()),
            ("about", "Said about them", about.len()),
            ("mentions", "Mentions", mentions.len()),
            ("articles", "Articles", member.articles.len()),
        ],
        list,
        excerpts: passages.iter().map(|passage| site.excerpt(passage)).collect(),
        articles,
        pager: if list == "articles" { article_pager } else { passage_pager },
        lookalikes: member.maybe_same_as.iter().filter_map(|id| self::member(visit, id).ok()).collect(),
        notes: site.catalogue.notes_where(is_about),
    };
    visit.show("cast", &member.name, &page)
}

pub(in crate::serve) fn member<'a>(visit: &'a Visit, id: &str) -> Result<&'a CastMember, Refusal> {
    let member = visit.edition.catalogue.cast.iter().find(|member| member.id == id);
    member.ok_or_else(|| Refusal::not_found("person or organisation"))
}

pub(super) fn to_person(id: &str, list: &str) -> String {
    address("person", &[("id", id), ("list", list)])
}
