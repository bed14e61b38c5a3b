//! Whether "Jr." tells two people apart in an article, or is only part of one's full name.

use rustc_hash::FxHashSet;

use super::context::Context;
use crate::annotate::page::Bytes;
use crate::findings::NameKind;
use crate::text::{fold, generation_after, is_generation};

/// The surnames that a generation tells apart. A paper gives one on first mention only, unless it needs it again.
pub(super) fn shared_surnames(context: Context) -> FxHashSet<String> {
    let (mut met_without, mut shared) = (FxHashSet::default(), FxHashSet::default());
    for mention in context.names.iter().filter(|mention| mention.kind == NameKind::Person) {
        let name = with_generation(context, &mention.bytes);
        let words: Vec<String> = context.page.tokens(&name).map(|word| fold(word.bare()).into_owned()).collect();
        match &words[..] {
            [given @ .., surname, last] if is_generation(last) => {
                if given.is_empty() || met_without.contains(surname) {
                    shared.insert(surname.clone());
                }
            }
            _ => met_without.extend(words.last().cloned()),
        }
    }
    shared
}

/// The tagger takes a generation into a name only some of the time.
pub(super) fn with_generation(context: Context, name: &Bytes) -> Bytes {
    name.start..generation_after(context.page.text, name.end).unwrap_or(name.end)
}
