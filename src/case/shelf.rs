//! A table of derived results, held in memory so that no lock is needed while they are used and added to.

use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Result;
use crate::trace::StoryCache;

pub(super) const ANNOTATIONS: &str = "annotations";
pub(super) const STORIES: &str = "stories";

pub(super) struct Shelf {
    table: &'static str,
    items: FxHashMap<String, Item>,
}

struct Item {
    json: String,
    status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Unused,
    Used,
    New,
}

impl Shelf {
    pub(super) fn all(database: &Connection, table: &'static str) -> Result<Self> {
        let mut all = database.prepare(&format!("SELECT key, body FROM {table}"))?;
        let items = all.query_map([], |row| Ok((row.get(0)?, Item { json: row.get(1)?, status: Status::Unused })))?;
        Ok(Shelf { table, items: items.collect::<Result<_, _>>()? })
    }

    pub(super) fn some(database: &Connection, table: &'static str, keys: impl Iterator<Item = String>) -> Result<Self> {
        let mut one = database.prepare_cached(&format!("SELECT body FROM {table} WHERE key = ?"))?;
        let mut items = FxHashMap::default();
        for key in keys {
            let json = one.query_row([&key], |row| row.get(0)).optional()?;
            items.extend(json.map(|json| (key, Item { json, status: Status::Unused })));
        }
        Ok(Shelf { table, items })
    }

    /// The value under each key. What does not parse is as good as missing, and is made again.
    ///
    /// One by one and on this thread, so that each value can have the memory that the JSON before it gave up.
    pub(super) fn take_all<T: DeserializeOwned>(&mut self, keys: &[String]) -> Vec<Option<T>> {
        let last_use: FxHashMap<&String, usize> = keys.iter().zip(0..).collect();
        let value = |(at, key): (usize, &String)| {
            let value = serde_json::from_str(&self.items.get(key)?.json).ok();
            if last_use[key] == at {
                self.take(key);
            }
            value
        };
        keys.iter().enumerate().map(value).collect()
    }

    pub(super) fn put(&mut self, key: &str, value: &impl Serialize) {
        if let Ok(json) = serde_json::to_string(value) {
            self.store(key, json);
        }
    }

    pub(super) fn join(&mut self, other: Shelf) {
        self.items.extend(other.items);
    }

    /// The same items, to be stored in another case.
    pub(super) fn into_new(mut self) -> Self {
        self.items.values_mut().for_each(|item| item.status = Status::New);
        self
    }

    /// Writes what is new.
    pub(super) fn save(&self, database: &Connection) -> Result {
        let mut insert = database.prepare_cached(&format!("INSERT OR REPLACE INTO {} VALUES (?, ?)", self.table))?;
        Ok(self.with(Status::New).try_for_each(|(key, item)| insert.execute((key, &item.json)).map(drop))?)
    }

    pub(super) fn drop_unused(&self, database: &Connection) -> Result {
        let mut delete = database.prepare_cached(&format!("DELETE FROM {} WHERE key = ?", self.table))?;
        Ok(self.with(Status::Unused).try_for_each(|(key, _)| delete.execute([key]).map(drop))?)
    }

    /// An item is needed once, and the case has it still, so its memory is given up.
    fn take(&mut self, key: &str) -> Option<String> {
        let item = self.items.get_mut(key).filter(|item| item.status == Status::Unused)?;
        item.status = Status::Used;
        Some(std::mem::take(&mut item.json))
    }

    fn with(&self, status: Status) -> impl Iterator<Item = (&String, &Item)> {
        self.items.iter().filter(move |(_, item)| item.status == status)
    }
}

impl StoryCache for Shelf {
    fn load(&mut self, key: &str) -> Option<String> {
        self.take(key)
    }

    fn store(&mut self, key: &str, json: String) {
        self.items.insert(key.to_owned(), Item { json, status: Status::New });
    }
}
