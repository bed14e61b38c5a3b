//! Tracing, from articles to a brief. Every text is invented.

mod claims;
mod drift;
mod lineage;
mod properties;
mod terminal;
mod voices;

use std::sync::LazyLock;

use firsthand::{Annotated, Article, Brief, Claim, LinkKind, TracedStatement};

const BRIDGE_FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bridge");

/// The example story, each article under its outlet's name.
static BRIDGE_ARTICLES: LazyLock<Vec<Annotated>> = LazyLock::new(|| {
    let articles = firsthand::read([BRIDGE_FOLDER], &Default::default()).map(|article| {
        let mut article = article.unwrap();
        article.id = article.outlet.clone().unwrap();
        article
    });
    firsthand::annotate_all(articles).collect()
});

static BRIDGE: LazyLock<Brief> = LazyLock::new(|| firsthand::brief(BRIDGE_ARTICLES.clone()));

/// An article whose id is its outlet's name.
fn article(outlet: &str, text: &str) -> Article {
    let mut article = Article::new(text);
    (article.id, article.outlet) = (outlet.to_owned(), Some(outlet.to_owned()));
    article
}

fn brief_of(articles: impl IntoIterator<Item = Article>) -> Brief {
    firsthand::brief(firsthand::annotate_all(articles))
}

/// The innermost statement of an article that has these words.
fn statement<'a>(brief: &'a Brief, id: &str, words: &str) -> &'a TracedStatement {
    let traced = brief.article(id).unwrap();
    let has_words = |statement: &&TracedStatement| {
        statement.content.iter().chain(&statement.cue).any(|&span| traced.article.text.slice(span).contains(words))
    };
    traced.statements.iter().rfind(has_words).unwrap_or_else(|| panic!("{id} has no statement with {words:?}"))
}

fn claim_of<'a>(brief: &'a Brief, id: &str, words: &str) -> &'a Claim {
    let claim = statement(brief, id, words).claim.as_ref().unwrap();
    brief.claims.iter().find(|known| known.id == *claim).unwrap()
}

fn is_linked(brief: &Brief, from: &str, kind: LinkKind, to: &str) -> bool {
    brief.links.iter().any(|link| link.from == from && link.kind == kind && link.to == to)
}
