//! Fits `model/confidence.json`. It is a test so as to see the signs, which are private. `training/train.py` runs it.

use std::path::Path;

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::Weights;
use super::signs::Signs;
use crate::annotate::annotate;
use crate::annotate::inserts::blanked;
use crate::findings::Statement;
use crate::model::{regression, tag};
use crate::read::ReadOptions;
use crate::text::Span;

const SHRINKAGE: f32 = 0.3;

#[derive(Deserialize)]
struct Labels {
    article: String,
    r#use: String,
    statements: Vec<Verdict>,
}

/// A judgement of one statement as some release found it.
#[derive(Deserialize)]
struct Verdict {
    source: Vec<[usize; 2]>,
    content: Vec<[usize; 2]>,
    name: Option<String>,
    is_right: bool,
    is_speaker_right: Option<bool>,
}

impl Verdict {
    fn is_of(&self, statement: &Statement) -> bool {
        let pairs = |spans: &[Span]| spans.iter().map(|span| [span.start, span.end]).collect::<Vec<_>>();
        self.source == pairs(&statement.source)
            && self.content == pairs(&statement.content)
            && self.name == statement.speaker.name
    }
}

#[test]
#[ignore = "writes model/confidence.json from the archive in FIRSTHAND_DATA"]
fn fit() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let archive = Path::new(&std::env::var_os("FIRSTHAND_DATA").unwrap()).join("archive");
    let labels = std::fs::read_to_string(root.join("training/statement_labels.jsonl")).unwrap();
    let labels = labels.lines().map(|line| serde_json::from_str::<Labels>(line).unwrap());
    let mut wanted: FxHashMap<_, _> =
        labels.filter(|labels| labels.r#use == "train").map(|labels| (labels.article, labels.statements)).collect();

    let (mut statements, mut speakers) = (Vec::new(), Vec::new());
    for article in crate::read([archive], &ReadOptions::default()).flatten() {
        let Some(verdicts) = wanted.remove(&article.id) else { continue };
        let (chances, annotated) = (tag(&blanked(&article.text)).chances, annotate(article));
        for statement in &annotated.statements {
            let Some(verdict) = verdicts.iter().find(|verdict| verdict.is_of(statement)) else { continue };
            let signs = Signs::of(&annotated.article.text, &chances, statement);
            statements.push((signs.statement, verdict.is_right));
            speakers.extend(verdict.is_speaker_right.map(|is_right| (signs.speaker, is_right)));
        }
    }
    assert!(wanted.is_empty(), "{} labelled articles are not in the archive", wanted.len());
    println!("fitted to {} statements and {} speakers", statements.len(), speakers.len());
    let weights = Weights { statement: regression(&statements, SHRINKAGE), speaker: regression(&speakers, SHRINKAGE) };
    std::fs::write(root.join("model/confidence.json"), serde_json::to_string(&weights).unwrap() + "\n").unwrap();
}
