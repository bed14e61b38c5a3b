//! Whether an article has reporting of its own.

use rustc_hash::FxHashSet;

use super::Reporting;
use super::lineage::Lineage;
use super::prose::Prose;
use crate::annotate::{Naming, Statement, outlet_key};

pub(super) fn judge(articles: &[Prose], lineage: &Lineage) -> Vec<Reporting> {
    let mut relayed: FxHashSet<(usize, usize)> = FxHashSet::default();
    let mut credited_elsewhere: FxHashSet<(usize, usize)> = FxHashSet::default();
    for shared in
        lineage.quotations.iter().filter(|shared| lineage.original[shared.this.0] != lineage.original[shared.other.0])
    {
        for (ours, theirs) in [(shared.this, shared.other), (shared.other, shared.this)] {
            relayed.insert(ours);
            let other = &articles[theirs.0];
            let via =
                other.quoting_statement(theirs.1).and_then(|index| other.annotated.statements[index].via.as_deref());
            credited_elsewhere.extend(via.is_some().then_some(ours));
        }
    }
    let alone = |(index, prose): (usize, &Prose)| {
        let annotated = prose.annotated;
        let exclusive = (0..prose.quotations.len()).filter(|&quotation| {
            let statement = prose.quoting_statement(quotation).map(|index| &annotated.statements[index]);
            prose.quotations[quotation].len() >= 8
                && !relayed.contains(&(index, quotation))
                && statement.is_some_and(|statement| is_interview(prose, statement))
        });
        let exclusive = exclusive.count();
        let shared = (0..prose.quotations.len()).filter(|&q| relayed.contains(&(index, q))).count();
        let ce = (0..prose.quotations.len()).filter(|&q| credited_elsewhere.contains(&(index, q))).count();
        let conf = annotated.statements.iter().filter(|s| s.speaker.confidential && s.via.is_none()).count();
        let decl = annotated.statements.iter().filter(|s| s.act == crate::Act::Declines && s.via.is_none()).count();
        let credits: FxHashSet<String> = annotated.credits.iter().map(|credit| outlet_key(&credit.outlet)).collect();
        if std::env::var_os("DUMP_REPORTING").is_some() {
            eprintln!(
                "R {} {} {} {} {} {} {} {} {} {} {} {} {}",
                prose.id(),
                annotated.own_reporting.len(),
                usize::from(lineage.is_cited(index)),
                exclusive,
                shared,
                ce,
                conf,
                decl,
                credits.len(),
                prose.words.len(),
                usize::from(prose.outlet.is_some()),
                annotated.credits.first().map_or(9999, |c| c.span.start),
                annotated.statements.iter().filter(|s| is_interview(prose, s)).count()
            );
        }
        if !annotated.own_reporting.is_empty() || exclusive >= 3 { Reporting::Own } else { Reporting::Relays }
    };
    articles.iter().enumerate().map(alone).collect()
}

/// Whether someone is quoted as speaking, and not to another outlet or in a post.
fn is_interview(prose: &Prose, statement: &Statement) -> bool {
    let is_ours = statement.via.as_deref().is_none_or(|via| Some(outlet_key(via)) == prose.outlet);
    let is_spoken = statement
        .cue
        .iter()
        .any(|&cue| ["said", "says", "told", "tells", "added"].iter().any(|verb| prose.slice(cue).ends_with(verb)));
    matches!(statement.speaker.naming, Naming::Named | Naming::Unnamed) && is_ours && is_spoken
}
