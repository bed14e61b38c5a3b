//! `firsthand signs`, which answers each line that `training/regressions.py` writes with a line of examples.

use std::io::{self, Write};

use serde::Deserialize;
use serde_json::{Value, json};

use super::failure::Failure;
use crate::annotate::{analyse, annotate_all};
use crate::article::Article;
use crate::claims::examples;
use crate::trace::trace;

#[derive(Deserialize)]
struct Request {
    of: Subject,
    articles: Vec<Given>,
    claims: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Subject {
    Statements,
    Proposals,
    Sentences,
    /// With the weights for a sentence's asserting, contesting and declining.
    Sources([Vec<f32>; 3]),
}

#[derive(Deserialize)]
struct Given {
    id: String,
    title: Option<String>,
    outlet: Option<String>,
    date: Option<String>,
    text: String,
}

pub(super) fn run() -> Result<(), Failure> {
    for line in io::stdin().lines() {
        let request = serde_json::from_str(&line?).map_err(|error| Failure::Refused(error.to_string()))?;
        writeln!(io::stdout(), "{}", answer(request))?;
    }
    Ok(())
}

fn answer(Request { of, articles, claims }: Request) -> Value {
    let article = |Given { id, title, outlet, date, text }| Article { id, title, outlet, date, ..Article::new(text) };
    let articles = articles.into_iter().map(article);
    let traced = |articles| trace(annotate_all(articles), &[], None);
    match of {
        Subject::Statements => articles.flat_map(statements).collect(),
        Subject::Proposals => examples::proposals(&traced(articles), &claims).into(),
        Subject::Sentences => {
            let brief = traced(articles);
            claims.iter().map(|claim| examples::sentences(&brief, claim)).collect()
        }
        Subject::Sources(sides) => {
            let brief = traced(articles);
            claims.iter().map(|claim| examples::sources(&brief, claim, &sides)).collect()
        }
    }
}

fn statements(article: Article) -> Vec<Value> {
    let mut found = Vec::new();
    analyse(article, &mut |statement, signs| found.push(json!({ "statement": statement, "signs": signs })));
    found
}
