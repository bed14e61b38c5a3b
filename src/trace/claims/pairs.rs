//! What the model is told about two remarks. `training/pairs.py` must work out the same.

use crate::model::{Meaning, meanings, same_claim};
use crate::trace::story::Findings;

pub(super) struct Pairs {
    pub(super) meanings: Vec<Meaning>,
}

impl Pairs {
    pub(super) fn new(findings: &Findings) -> Self {
        Pairs { meanings: meanings(&findings.remarks.iter().map(|remark| remark.text.as_str()).collect::<Vec<_>>()) }
    }

    pub(super) fn chance(&self, a: usize, b: usize) -> f32 {
        same_claim(&[self.meanings[a].likeness(&self.meanings[b])])
    }
}
