//! Gives another id to an article whose own is taken.

use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::Entry;
use crate::findings::Annotated;
use crate::id::content_id;

/// Only the readings of one text may share an id.
pub(super) fn give_ids(entries: &mut [Entry], counted: &[usize]) {
    let given: FxHashSet<String> = entries.iter().map(|entry| entry.annotated.article.id.clone()).collect();
    let mut holders: FxHashMap<String, usize> = FxHashMap::default();
    let mut turns: Vec<usize> = (0..entries.len()).collect();
    turns.sort_by_key(|&at| counted[at] != at);
    for at in turns {
        let stands_for = if entries[at].is_superseded { at } else { counted[at] };
        let duplicate_of = (counted[at] != at).then(|| entries[counted[at]].annotated.article.id.clone());
        let Entry { annotated: Annotated { article, .. }, given_id, .. } = &mut entries[at];
        if holders.get(&article.id).is_some_and(|&holder| holder != stands_for) {
            // From the content, so that it does not change as articles are added.
            let own = content_id(&format!("{}#", article.id), [&*article.text, &article.file]);
            let numbered = (2..).map(|number| format!("{own}-{number}"));
            let mut ids = std::iter::once(own.clone()).chain(numbered);
            let free = ids.find(|id| !given.contains(id) && !holders.contains_key(id)).unwrap_or_default();
            *given_id = Some(std::mem::replace(&mut article.id, free));
        }
        holders.insert(article.id.clone(), stands_for);
        entries[at].duplicate_of = duplicate_of;
    }
}
