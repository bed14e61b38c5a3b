//! Says which counts a correction changed.

use std::collections::BTreeSet;
use std::io::{self, Write};

use rustc_hash::FxHashMap;

use crate::findings::{Brief, Claim, Stance, Standing};
use crate::report::origins;
use crate::text::{counted, printable};

const MOST_SHOWN: usize = 10;

pub(super) fn write(out: &mut impl Write, before: &Brief, after: &Brief) -> io::Result<()> {
    let mut earlier: FxHashMap<&str, &Claim> = before.claims.iter().map(|claim| (claim.id.as_str(), claim)).collect();
    let mut lines = Vec::new();
    let was_judged = |claim: &&Claim| before.stories.iter().all(|story| story.judged || story.id != claim.story);
    for claim in after.claims.iter().filter(|claim| claim.kept || was_judged(claim)) {
        match earlier.remove(claim.id.as_str()) {
            Some(was) if counts(was) != counts(claim) => {
                lines.push((claim, format!("{} (was {})", counts(claim), counts(was))))
            }
            Some(was) if firm_origins(was) != firm_origins(claim) => lines.push((claim, claim.reason.clone())),
            Some(_) => {}
            None => lines.push((claim, format!("{} (new)", counts(claim)))),
        }
    }
    let gone = before.claims.iter().filter(|claim| earlier.contains_key(claim.id.as_str()));
    lines.extend(gone.map(|claim| (claim, "no longer a claim of its own".to_owned())));
    for (claim, change) in lines.iter().take(MOST_SHOWN) {
        writeln!(out, "  {}  {}\n    {}", claim.id, printable(&claim.text), printable(change))?;
    }
    match lines.len() {
        0 => writeln!(out, "  No claim's counts changed."),
        count if count > MOST_SHOWN => writeln!(out, "  and {}", counted(count - MOST_SHOWN, "more claim")),
        _ => Ok(()),
    }
}

fn firm_origins(claim: &Claim) -> BTreeSet<&Option<String>> {
    claim.positions.iter().filter(|position| position.standing == Standing::Origin).map(|it| &it.voice).collect()
}

fn counts(claim: &Claim) -> String {
    let origins = origins::in_words(claim);
    let against = [(Stance::Denies, "denial"), (Stance::Declines, "refusal"), (Stance::Doubts, "doubt")];
    let against = against.into_iter().filter_map(|(stance, noun)| {
        let count = claim.positions.iter().filter(|position| position.stance == stance).count();
        (count > 0).then(|| counted(count, noun))
    });
    [counted(claim.articles.len(), "article"), origins].into_iter().chain(against).collect::<Vec<_>>().join(", ")
}
