//! Keeps what the judge has said, so that a story's claims cost time only once. A judgement holds no words.

use rusqlite::Connection;
use rustc_hash::FxHashSet;

use super::error::{CaseError, Result};
use super::{Case, file};
use crate::claims::{Judge, Judged, Memory, Progress, key_of};
use crate::findings::{Brief, Story};

impl Case {
    /// Works out the claims of some stories of the case's brief, and keeps the judgements if the case can be written.
    ///
    /// `is_wanted` is also told whether a story has been judged before.
    pub(crate) fn judge(
        &self,
        brief: &Brief,
        is_wanted: &dyn Fn(&Story, bool) -> bool,
        progress: Progress,
    ) -> Result<Judged, CaseError> {
        let memory = self.memory()?;
        let known: FxHashSet<&String> = brief.stories.iter().filter(|it| memory.has(it)).map(|it| &it.id).collect();
        let judge = Judge::new(memory, progress);
        let judged = brief.judge(&|story| is_wanted(story, known.contains(&story.id)), &judge);
        let mut memory = judge.into_memory();
        judged.stories.iter().for_each(|story| memory.note(story));
        self.remember(&memory).map(|()| judged)
    }

    /// Keeps what is new in a memory, if the case can be written.
    pub(crate) fn remember(&self, memory: &Memory) -> Result<(), CaseError> {
        if memory.changed.is_empty() { Ok(()) } else { self.try_to_save(|database| save(database, memory)) }
    }

    pub(crate) fn memory(&self) -> Result<Memory, CaseError> {
        self.read(|database| {
            let mut memory = Memory::default();
            if file::format(database)? > 1 {
                for row in database.prepare("SELECT key, body FROM judgements")?.query_map([], |row| row.try_into())? {
                    let (key, body): (String, String) = row?;
                    // What does not parse is as good as missing, and is judged again.
                    memory.by_key.extend(serde_json::from_str(&body).ok().map(|judgements| (key, judgements)));
                }
            }
            Ok(memory)
        })
    }
}

fn save(database: &mut Connection, memory: &Memory) -> Result {
    let transaction = file::begin_writing(database)?;
    file::check_pages(&transaction)?;
    for key in &memory.changed {
        let body = serde_json::to_string(&memory.by_key[key])?;
        transaction.execute("INSERT OR REPLACE INTO judgements VALUES (?, ?)", [key, &body])?;
    }
    Ok(transaction.commit()?)
}

/// Forgets the articles and stories that the case's brief no longer has.
pub(super) fn drop_unused(database: &Connection, brief: &Brief) -> Result {
    let used: Vec<String> = brief
        .articles
        .iter()
        .map(|traced| key_of(&traced.article))
        .chain(brief.stories.iter().map(|it| it.id.clone()))
        .collect();
    let delete = "DELETE FROM judgements WHERE key NOT IN (SELECT value FROM json_each(?))";
    database.execute(delete, [serde_json::to_string(&used)?])?;
    Ok(())
}
