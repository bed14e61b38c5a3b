//! Stories with labelled claims, for the tests that fit weights.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::pile::{Pile, Place};
use crate::annotate::annotate;
use crate::article::Article;
use crate::findings::{Brief, Passage};
use crate::trace::trace;

#[derive(Deserialize)]
struct Story {
    articles: Vec<Given>,
    claims: Vec<Labels>,
}

#[derive(Deserialize)]
struct Given {
    id: String,
    title: Option<String>,
    outlet: Option<String>,
    date: Option<String>,
    text: String,
}

#[derive(Deserialize)]
pub(super) struct Labels {
    pub(super) text: String,
    passages: Vec<Label>,
    /// How each voice would know.
    #[serde(default)]
    pub(super) basis: BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub(super) struct Label {
    #[serde(flatten)]
    passage: Passage,
    pub(super) stance: String,
    pub(super) voice: Option<String>,
}

impl Labels {
    pub(super) fn at(&self, pile: &Pile, place: Place) -> impl Iterator<Item = &Label> {
        let here = pile.passage(place);
        self.passages.iter().filter(move |it| it.passage.article == here.article && it.passage.span.overlaps(here.span))
    }
}

/// Those in the file that `FIRSTHAND_STORIES` names, each traced.
pub(super) fn stories() -> Vec<(Brief, Vec<Labels>)> {
    let article = |Given { id, title, outlet, date, text }| Article { id, title, outlet, date, ..Article::new(text) };
    let traced = |story: Story| (trace(story.articles.into_iter().map(article).map(annotate), &[], None), story.claims);
    let stories = std::fs::read_to_string(std::env::var_os("FIRSTHAND_STORIES").unwrap()).unwrap();
    stories.par_lines().map(|line| traced(serde_json::from_str(line).unwrap())).collect()
}

/// Into a file under `model/`.
pub(super) fn write(name: &str, weights: &impl Serialize) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("model").join(name);
    std::fs::write(path, serde_json::to_string(weights).unwrap() + "\n").unwrap();
}
