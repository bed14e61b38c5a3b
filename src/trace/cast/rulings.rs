//! What the user has ruled about pairs of names.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::forms::{Form, named};
use super::sightings::tidied;
use crate::findings::{Correction, NameKind};

/// Each name is given by the first form that has it. A name that no article has is passed over.
#[derive(Default)]
pub(super) struct Ruled {
    pub(super) same: Vec<[usize; 2]>,
    pub(super) apart: Vec<[usize; 2]>,
    /// The name that each merge keeps, after the two forms that it joins. Oldest first.
    pub(super) kept: Vec<([usize; 2], String)>,
}

impl Ruled {
    /// Of two rulings on one pair, the later holds.
    pub(super) fn new(corrections: &[&Correction], forms: &[Form]) -> Self {
        let first: FxHashMap<&str, usize> =
            forms.iter().enumerate().rev().map(|(index, form)| (form.identity.as_str(), index)).collect();
        let forms_of = |written: &str| -> Vec<usize> {
            let read_as =
                |kind| named(kind, &written[tidied(written, 0..written.len(), Some(kind)).unwrap_or(0..written.len())]);
            let names = [NameKind::Person, NameKind::Organisation].into_iter().filter_map(read_as);
            names.filter_map(|name| first.get(name.identity().as_str()).copied()).collect()
        };
        let mut ruled = Ruled::default();
        let mut are_one: BTreeMap<[usize; 2], bool> = BTreeMap::new();
        for correction in corrections {
            let (Correction::MergePeople { names } | Correction::SplitPeople { names }) = correction else { continue };
            let is_merge = matches!(correction, Correction::MergePeople { .. });
            for a in forms_of(&names[0]) {
                for b in forms_of(&names[1]) {
                    are_one.insert([a.min(b), a.max(b)], is_merge);
                    ruled.kept.extend(is_merge.then(|| ([a, b], names[0].clone())));
                }
            }
        }
        for (pair, is_merge) in are_one {
            if is_merge { ruled.same.push(pair) } else { ruled.apart.push(pair) }
        }
        ruled
    }
}
