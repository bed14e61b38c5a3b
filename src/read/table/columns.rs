//! Finds the columns of a table, and the keys of a JSON object, by their names.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::read::LEXICON;
use crate::read::error::quoted;
use crate::read::options::{Field, ReadOptions};
use crate::text::{WordList, entries};

static EMPTY_CELLS: WordList = WordList::new(LEXICON, "empty cells");

/// The field that usually goes by this name, and the name's rank among that field's: 1 is the best.
pub(in crate::read) fn usual_field(name: &str) -> Option<(Field, usize)> {
    static NAMES: LazyLock<FxHashMap<&str, (Field, usize)>> = LazyLock::new(|| {
        let names =
            |&field: &Field| entries(LEXICON, field.name()).zip(1..).map(move |(name, rank)| (name, (field, rank)));
        Field::ALL.iter().flat_map(names).collect()
    });
    NAMES.get(&*plain(name)).copied()
}

/// "Pub. Date" and "pub_date" are one name.
fn plain(name: &str) -> String {
    name.chars().take(100).filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Of some named things, the best one for each field. A name that the user gave beats the usual ones.
pub(super) fn choose<'a, T>(named: impl Iterator<Item = (&'a str, T)>, options: &ReadOptions) -> BTreeMap<Field, T> {
    let mut best: BTreeMap<Field, (usize, T)> = BTreeMap::new();
    for (name, thing) in named {
        let given = options.columns.iter().find(|(_, given)| plain(given) == plain(name)).map(|(&field, _)| (field, 0));
        if let Some((field, rank)) = given.or_else(|| usual_field(name))
            && best.get(&field).is_none_or(|(best, _)| rank < *best)
        {
            best.insert(field, (rank, thing));
        }
    }
    best.into_iter().map(|(field, (_, thing))| (field, thing)).collect()
}

/// Whether a cell says that there is no value, as "N/A" does.
pub(super) fn is_empty(cell: &str) -> bool {
    let cell = cell.trim();
    cell.is_empty() || cell.len() < 8 && EMPTY_CELLS.contains(&cell.to_lowercase())
}

/// The first few names, for a message.
pub(super) fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.filter(|name| !name.is_empty()).take(12).map(quoted).collect::<Vec<_>>().join(", ")
}
