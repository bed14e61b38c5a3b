//! Traces one story, knowing nothing of the rest of the pile.

use serde::{Deserialize, Serialize};

use super::placement::Placement;
use super::prose::Prose;
use super::rulings::Rulings;
use super::title::title;
use super::voices::Voices;
use super::{drift, lineage, remarks, reporting, timeline};
use crate::findings::{Annotated, Drift, Event, Link, MissingReport, Story, Voice};
use crate::id::content_id;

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

pub(super) fn trace(mut rulings: Rulings) -> TracedStory {
    rulings.revise_statements(|articles, rulings| lineage::originals(articles, rulings, &mut Default::default()));
    let id = content_id("s", rulings.articles().map(|annotated| annotated.article.id.as_str()).min());
    let articles: Vec<Prose> = rulings.articles().map(Prose::new).collect();
    let lineage = lineage::trace(&id, &articles, &rulings);
    let reporting = reporting::judge(&articles, &lineage);
    let remarks = remarks::gather(&articles, &lineage);
    let voices = Voices::trace(&id, &articles, &lineage, &reporting, &remarks, &rulings);
    let timeline = timeline::find(&id, &articles, &lineage, &reporting, &voices);
    let drift = drift::find(&id, &articles, &lineage, &reporting, &voices);

    let placement = |(at, prose): (usize, &Prose)| {
        let copy_of = (lineage.original[at] != at).then(|| articles[lineage.original[at]].id());
        let voice_of = |statement| voices.of(at, statement).map(|voice| voices.all[voice].id.clone());
        Placement::new(&id, prose.annotated, reporting[at], copy_of, rulings.revision(at), voice_of)
    };
    let placements = articles.iter().enumerate().map(placement).collect();
    let ids = |indices: Vec<usize>| indices.into_iter().map(|index| articles[index].id().to_owned()).collect();
    let story = Story {
        id,
        title: title(&articles, &lineage),
        articles: ids((0..articles.len()).collect()),
        circular: lineage.circles().into_iter().map(ids).collect(),
        judged: false,
    };
    let links = lineage.links(&articles);
    TracedStory { story, placements, links, missing: lineage.missing, voices: voices.into_heard(), drift, timeline }
}
