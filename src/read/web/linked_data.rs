//! The schema.org descriptions on a page, in JSON-LD.

use rustc_hash::FxHashMap;
use serde_json::Value;

pub(super) struct LinkedData<'a> {
    /// Those of the article, then those of the page that it is on.
    subjects: Vec<&'a Value>,
    named: FxHashMap<&'a str, &'a str>,
}

impl<'a> LinkedData<'a> {
    pub(super) fn new(scripts: &'a [Value]) -> Self {
        let with_members =
            |node: &'a Value| [node].into_iter().chain(many(&node["@graph"])).chain(many(&node["mainEntity"]));
        let nodes: Vec<&Value> = scripts.iter().flat_map(many).flat_map(with_members).collect();
        let is_a = |node: &Value, kinds: &[&str]| {
            many(&node["@type"])
                .iter()
                .filter_map(Value::as_str)
                .any(|kind| kinds.iter().any(|end| kind.ends_with(end)))
        };
        let first = |kinds: &[&str]| nodes.iter().copied().find(|node| is_a(node, kinds));
        LinkedData {
            subjects: first(&["Article", "Posting", "Report", "Review"]).into_iter().chain(first(&["Page"])).collect(),
            named: nodes.iter().filter_map(|node| node["@id"].as_str().zip(node["name"].as_str())).collect(),
        }
    }

    pub(super) fn text(&self, key: &str) -> Option<&'a str> {
        self.subjects.iter().find_map(|subject| subject[key].as_str().filter(|text| !text.is_empty()))
    }

    /// People or organisations, which may be given as names, as objects or as references to objects.
    pub(super) fn names(&self, key: &str) -> Vec<&'a str> {
        let name = |one: &'a Value| {
            one.as_str().or(one["name"].as_str()).or_else(|| self.named.get(one["@id"].as_str()?).copied())
        };
        let mut lists =
            self.subjects.iter().map(|subject| many(&subject[key]).iter().filter_map(name).collect::<Vec<_>>());
        lists.find(|names| !names.is_empty()).unwrap_or_default()
    }
}

/// JSON-LD writes a list of one without its brackets.
fn many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
