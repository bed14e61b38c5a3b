//! Remembers how a case stood, so as to say what the next articles change.

use rustc_hash::FxHashSet;

use super::Case;
use super::error::CaseError;
use crate::claims::{Judge, Memory, News};
use crate::findings::{Brief, Story};

pub(crate) struct Watch {
    /// The number of the case's last article, or 0.
    last: u64,
    /// The case's brief, if it had any claims, with the judgements that those rest on.
    before: Option<(Brief, Memory)>,
}

impl Case {
    /// Judges nothing.
    pub(crate) fn watch(&self) -> Result<Watch, CaseError> {
        let last: i64 = self.read(|database| {
            Ok(database.query_row("SELECT ifnull(max(number), 0) FROM articles", [], |row| row.get(0))?)
        })?;
        let memory = self.memory()?;
        let keeps_a_claim = self.corrections()?.iter().any(|record| record.correction.kept_claim().is_some());
        let before = if memory.by_key.is_empty() && !keeps_a_claim { None } else { Some((self.traced()?, memory)) };
        Ok(Watch { last: last.cast_unsigned(), before })
    }

    /// What the articles that came since have changed. `None` if none came, or the case had none before.
    pub(crate) fn news(&self, watch: Watch) -> Result<Option<(Brief, News)>, CaseError> {
        if watch.last == 0 {
            return Ok(None);
        }
        let (brief, last) = (self.traced()?, watch.last);
        let new = brief.articles.iter().map(|traced| &traced.article).filter(|article| article.shelfmark.number > last);
        let new: FxHashSet<&str> = new.map(|article| article.id.as_str()).collect();
        if new.is_empty() {
            return Ok(None);
        }
        let (news, memory) = watch.hear(&brief, &new);
        self.remember(&memory)?;
        Ok(Some((brief, news)))
    }
}

impl Watch {
    /// The claims that the case had are put to the new articles of a later brief, and to no others.
    pub(super) fn hear(self, brief: &Brief, new: &FxHashSet<&str>) -> (News, Memory) {
        let (mut before, memory) = self.before.unwrap_or_default();
        let grown: FxHashSet<&String> =
            new.iter().filter_map(|id| brief.article(id)).map(|traced| &traced.story).collect();
        let has_grown = |story: &Story| {
            story.articles.iter().filter_map(|id| brief.article(id)).any(|it| grown.contains(&it.story))
        };
        let known: FxHashSet<String> =
            before.stories.iter().filter(|it| memory.has(it) && has_grown(it)).map(|it| it.id.clone()).collect();
        let judge = Judge::new(memory, &|_, _| ());
        before.add(before.judge(&|story| known.contains(&story.id), &judge));
        let news = brief.news_on(&before.claims, &|id| new.contains(id), &judge);
        let mut memory = judge.into_memory();
        // A story's id can change as it grows, and it is still one that the case has claims on.
        let judged = before.stories.iter().filter(|story| known.contains(&story.id)).flat_map(|story| &story.articles);
        judged.filter_map(|id| brief.article(id)).for_each(|traced| memory.note(&traced.story));
        (news, memory)
    }
}
