//! Links between the articles of one story.

use std::collections::BTreeMap;

use crate::findings::{Evidence, LinkKind};

/// A link between two of a story's articles, by index.
#[derive(Clone)]
pub(in crate::trace) struct Edge {
    pub(in crate::trace) directed: bool,
    pub(in crate::trace) reason: String,
    pub(in crate::trace) evidence: Vec<Evidence>,
}

pub(in crate::trace) type Edges = BTreeMap<(usize, usize, LinkKind), Edge>;
