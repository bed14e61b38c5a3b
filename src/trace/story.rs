//! Traces one story, knowing nothing of the rest of the pile.

use serde::{Deserialize, Serialize};

use super::lineage::{self, Lineage};
use super::prose::Prose;
use super::remarks::{self, words_key};
use super::rulings::Rulings;
use super::voices::Voices;
use super::{drift, reporting, timeline};
use crate::findings::{Annotated, Drift, Event, Link, MissingReport, Reporting, Statement, Story, Voice};
use crate::id::content_id;
use crate::text::{Span, one_line};

/// What is known of a story's articles and sources.
pub(super) struct Findings<'a> {
    pub(super) id: String,
    pub(super) articles: Vec<Prose<'a>>,
    pub(super) lineage: Lineage,
    pub(super) reporting: Vec<Reporting>,
    pub(super) voices: Voices,
    pub(super) rulings: &'a Rulings<'a>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TracedStory {
    pub(super) story: Story,
    /// One for each of the story's articles.
    pub(super) placements: Vec<Placement>,
    pub(super) links: Vec<Link>,
    pub(super) missing: Vec<MissingReport>,
    pub(super) voices: Vec<Voice>,
    pub(super) drift: Vec<Drift>,
    pub(super) timeline: Vec<Event>,
}

impl TracedStory {
    /// Whether it has a place for each of these articles, as one from a damaged cache may not.
    pub(super) fn is_of<'a>(&self, articles: impl ExactSizeIterator<Item = &'a Annotated>) -> bool {
        self.placements.len() == articles.len() && articles.map(|it| &it.article.id).eq(&self.story.articles)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Placement {
    pub(super) story: String,
    pub(super) reporting: Reporting,
    pub(super) copy_of: Option<String>,
    pub(super) statements: Vec<PlacedStatement>,
    pub(super) revised: Option<Revised>,
}

/// An article's statements as a person has corrected them.
#[derive(Serialize, Deserialize)]
pub(super) struct Revised {
    /// The digest of the text that they count into, which a duplicate may have too.
    pub(super) text: String,
    pub(super) statements: Vec<Statement>,
    pub(super) numbers: Vec<usize>,
    pub(super) rejected: Vec<Span>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlacedStatement {
    /// Finds the statement again in a duplicate.
    pub(super) words: u64,
    pub(super) voice: Option<String>,
}

impl<'a> Findings<'a> {
    pub(super) fn new(rulings: &'a Rulings<'a>) -> Self {
        let id = content_id("s", rulings.articles().map(|annotated| annotated.article.id.as_str()).min());
        let articles: Vec<Prose> = rulings.articles().map(Prose::new).collect();
        let lineage = lineage::trace(&id, &articles, rulings);
        let reporting = reporting::judge(&articles, &lineage);
        let remarks = remarks::gather(&articles, &lineage);
        let voices = Voices::trace(&id, &articles, &lineage, &reporting, &remarks, rulings);
        Findings { id, articles, lineage, reporting, voices, rulings }
    }

    fn placement(&self, index: usize) -> Placement {
        let (annotated, original) = (self.articles[index].annotated, self.lineage.original[index]);
        let statements = annotated.statements.iter().enumerate().map(|(number, statement)| PlacedStatement {
            words: words_key(&annotated.article.text, statement),
            voice: self.voices.of(index, number).map(|voice| self.voices.all[voice].id.clone()),
        });
        Placement {
            story: self.id.clone(),
            reporting: self.reporting[index],
            copy_of: (original != index).then(|| self.articles[original].id().to_owned()),
            statements: statements.collect(),
            revised: self.rulings.revision(index).map(|revision| Revised {
                text: content_id("", [&*annotated.article.text]),
                statements: annotated.statements.clone(),
                numbers: revision.numbers.clone(),
                rejected: revision.rejected.clone(),
            }),
        }
    }

    /// The headline of the article that has most in common with the others, or else its first sentence.
    fn title(&self) -> String {
        let mut centrality = vec![0.0; self.articles.len()];
        for found in self.lineage.matches.iter().filter(|found| found.this.1 < 2) {
            centrality[found.this.0] += found.likeness;
        }
        let rank = |index: usize| (self.articles[index].annotated.article.title.is_some(), centrality[index]);
        let best = (0..self.articles.len()).reduce(|best, next| if rank(next) > rank(best) { next } else { best });
        let prose = &self.articles[best.unwrap_or(0)];
        one_line(prose.annotated.article.title.as_deref().unwrap_or_else(|| {
            prose.body().next().or(prose.sentences.first()).map_or("", |sentence| prose.slice(sentence.span))
        }))
    }
}

pub(super) fn trace(mut rulings: Rulings) -> TracedStory {
    rulings.revise_statements(|articles, rulings| lineage::originals(articles, rulings, &mut Default::default()));
    let findings = Findings::new(&rulings);
    let placements = (0..findings.articles.len()).map(|index| findings.placement(index)).collect();
    let ids = |indices: Vec<usize>| indices.into_iter().map(|index| findings.articles[index].id().to_owned()).collect();
    let story = Story {
        id: findings.id.clone(),
        title: findings.title(),
        articles: ids((0..findings.articles.len()).collect()),
        circular: findings.lineage.circles().into_iter().map(ids).collect(),
        judged: false,
    };
    let links = findings.lineage.links(&findings.articles);
    TracedStory {
        timeline: timeline::find(&findings),
        drift: drift::find(&findings),
        story,
        placements,
        links,
        missing: findings.lineage.missing,
        voices: findings.voices.into_heard(),
    }
}
