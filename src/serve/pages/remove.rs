//! Takes articles out of the case, after saying what will go.

use askama::Template;

use crate::article::without_folders;
use crate::case::{CaseArticle, Removal};
use crate::serve::refusal::Refusal;
use crate::serve::visit::{Answer, Visit};
use crate::text::{clipped, counted};

const MOST_LISTED: usize = 12;

#[derive(Template)]
#[template(path = "room/remove.html")]
struct RemovePage {
    file: String,
    /// The article alone, and then its whole file if that has others.
    choices: Vec<Removal>,
}

pub(in crate::serve) fn confirm(visit: &Visit) -> Answer {
    let (case, number) = (&visit.room.case, number(visit.fields.raw("number"))?);
    let whole_file = Some(case.numbers_in_same_file(number)?).filter(|numbers| numbers.len() > 1);
    let choices = [vec![number]].into_iter().chain(whole_file).map(|numbers| case.removal(&numbers));
    let choices: Vec<Removal> = choices.collect::<Result<_, _>>()?;
    let file = without_folders(&choices[0].articles[0].article.file);
    visit.show("articles", "Remove", &RemovePage { file, choices })
}

/// The form names each article that it showed by its number, which no other ever has.
pub(in crate::serve) fn carry_out(visit: &Visit) -> Answer {
    let numbers = visit.fields.required("numbers")?.split(' ').map(number).collect::<Result<Vec<_>, _>>()?;
    visit.room.case.remove(&numbers)?;
    visit.room.refresh()?;
    visit.go_back(("done", ""))
}

fn number(digits: &str) -> Result<u64, Refusal> {
    digits.parse().map_err(|_| Refusal::not_found("article"))
}

fn numbers_of(removal: &Removal) -> String {
    removal.articles.iter().map(|held| held.number.to_string()).collect::<Vec<_>>().join(" ")
}

fn headline(held: &CaseArticle) -> String {
    clipped(held.article.title.as_deref().unwrap_or(&held.article.text), 90)
}
