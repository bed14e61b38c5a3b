//! What the terminal brief calls articles and sources.

use std::path::Path;

use rustc_hash::FxHashMap;

use crate::findings::{Brief, Naming, Passage, Story, Voice};
use crate::text::abridged;

const MOST_LISTED: usize = 6;

pub(super) struct Names<'a> {
    brief: &'a Brief,
    voices: FxHashMap<&'a str, &'a Voice>,
    articles: FxHashMap<&'a str, String>,
}

impl<'a> Names<'a> {
    pub(super) fn new(brief: &'a Brief) -> Self {
        let mut in_file: FxHashMap<&str, usize> = FxHashMap::default();
        brief.articles.iter().for_each(|traced| *in_file.entry(&traced.article.file).or_default() += 1);
        Names {
            brief,
            voices: brief.voices.iter().map(|voice| (voice.id.as_str(), voice)).collect(),
            articles: brief.stories.iter().flat_map(|story| labels(brief, story, &in_file)).collect(),
        }
    }

    pub(super) fn article<'s>(&'s self, id: &'s str) -> &'s str {
        self.articles.get(id).map_or(id, String::as_str)
    }

    pub(super) fn articles(&self, ids: &[String]) -> String {
        let mut names: Vec<&str> = ids.iter().map(|id| self.article(id)).collect();
        names.sort_unstable();
        match names.len() {
            count if count > MOST_LISTED + 1 => {
                format!("{} and {} more", names[..MOST_LISTED].join(", "), count - MOST_LISTED)
            }
            _ => names.join(", "),
        }
    }

    /// "an inspector, unnamed, to Daily Ledger".
    pub(super) fn voice(&self, id: Option<&str>) -> String {
        let Some(voice) = id.and_then(|id| self.voices.get(id)) else {
            return "the article, or a speaker whom it does not show".to_owned();
        };
        let mut parts = vec![abridged(voice.label(), 70)];
        parts.extend(
            voice.description.as_deref().filter(|_| voice.naming == Naming::Named).map(|role| abridged(role, 60)),
        );
        parts.extend(voice.confidential.then(|| "unnamed".to_owned()));
        parts.extend(voice.principal().filter(|_| voice.name.is_none()).map(|principal| format!("for {principal}")));
        parts.extend(voice.via.as_ref().filter(|_| voice.name.is_none()).map(|outlet| format!("to {outlet}")));
        parts.extend((!voice.confirmed_by.is_empty()).then(|| "as a person confirmed".to_owned()));
        parts.join(", ")
    }

    /// A passage's words, with its article.
    pub(super) fn quote(&self, passage: &Passage, most_characters: usize) -> String {
        format!("{} [{}]", abridged(self.brief.quote(passage), most_characters), self.article(&passage.article))
    }
}

/// An article goes by its outlet. Where that does not tell it from the story's others, its file or its id does.
fn labels<'a>(brief: &'a Brief, story: &'a Story, in_file: &FxHashMap<&str, usize>) -> Vec<(&'a str, String)> {
    let articles = || story.articles.iter().filter_map(|id| brief.article(id)).map(|traced| &traced.article);
    let file_name =
        |file: &'a str| Path::new(file).file_name().and_then(|name| name.to_str()).filter(|name| *name != "-");
    let mut uses: FxHashMap<&str, usize> = FxHashMap::default();
    for name in articles().flat_map(|article| article.outlet.as_deref().into_iter().chain(file_name(&article.file))) {
        *uses.entry(name).or_default() += 1;
    }
    let labelled = articles().map(|article| {
        let own_file = file_name(&article.file).filter(|name| in_file[article.file.as_str()] == 1 && uses[name] == 1);
        let handle = own_file.unwrap_or(&article.id);
        let label = match article.outlet.as_deref() {
            Some(outlet) if uses[outlet] == 1 => outlet.to_owned(),
            Some(outlet) => format!("{outlet} ({handle})"),
            None => handle.to_owned(),
        };
        (article.id.as_str(), label)
    });
    labelled.collect()
}
