//! Follows a statement to the first-hand source at the end of its chain.

use rustc_hash::FxHashMap;

use crate::annotate::outlet_key;
use crate::findings::{Naming, Statement, Voice, relays};
use crate::trace::lineage::Lineage;
use crate::trace::prose::Prose;
use crate::trace::remarks::Remark;

/// How alike an outlet's report and its source's words must be for the one to be taken as passing on the other.
const LEAST_LIKENESS: f32 = 0.2;
const MOST_COMPARED: usize = 200;

/// For each article and statement, a voice.
pub(super) type Ends = Vec<Vec<Option<usize>>>;

/// Within one article: "the Ledger reported that an inspector said".
pub(super) fn within(statements: &[Statement], mut voices: Vec<Option<usize>>) -> Vec<Option<usize>> {
    for (index, statement) in statements.iter().enumerate().rev() {
        if let Some(outer) = statement.within.filter(|&outer| relays(&statements[outer])) {
            voices[outer] = voices[index].or(voices[outer]);
        }
    }
    voices
}

/// Across articles, for statements that show no speaker or only an outlet.
pub(super) fn across(articles: &[Prose], lineage: &Lineage, remarks: &[Remark], voices: &[Voice], ends: &mut Ends) {
    by_quotation(articles, lineage, voices, ends);
    behind_outlets(remarks, voices, ends);
}

/// A quotation has the speaker that another article gives it, but never a name that its own article does not have.
fn by_quotation(articles: &[Prose], lineage: &Lineage, voices: &[Voice], ends: &mut Ends) {
    for shared in &lineage.quotations {
        for ((article, ours), (other, theirs)) in [(shared.this, shared.other), (shared.other, shared.this)] {
            let known = articles[other].quoting_statement(theirs).and_then(|statement| ends[other][statement]);
            let (Some(statement), Some(voice)) = (articles[article].quoting_statement(ours), known) else { continue };
            let is_open = ends[article][statement].is_none_or(|own| voices[own].naming == Naming::Outlet);
            let surname = voices[voice].name.as_deref().and_then(|name| name.rsplit(' ').next());
            if is_open
                && voices[voice].naming != Naming::Outlet
                && surname.is_none_or(|surname| articles[article].annotated.article.text.contains(surname))
            {
                ends[article][statement] = Some(voice);
            }
        }
    }
}

/// "The Ledger reports that it failed" passes on the source who, elsewhere, tells the Ledger so.
fn behind_outlets(remarks: &[Remark], voices: &[Voice], ends: &mut Ends) {
    let end_of = |ends: &Ends, remark: &Remark| ends[remark.article][remark.statement];
    let mut told: FxHashMap<String, Vec<(&Remark, usize)>> = FxHashMap::default();
    for remark in remarks {
        let Some(voice) = end_of(ends, remark).filter(|&voice| voices[voice].name.is_none()) else { continue };
        voices[voice].via.iter().for_each(|outlet| told.entry(outlet_key(outlet)).or_default().push((remark, voice)));
    }
    for remark in remarks {
        let outlet = end_of(ends, remark).map(|voice| &voices[voice]).filter(|voice| voice.naming == Naming::Outlet);
        let Some(sources) = outlet.and_then(|outlet| told.get(&outlet_key(outlet.name.as_deref()?))) else { continue };
        let likenesses =
            sources.iter().take(MOST_COMPARED).map(|(said, voice)| (said.bag.likeness(&remark.bag), *voice));
        if let Some((_, voice)) =
            likenesses.filter(|&(likeness, _)| likeness >= LEAST_LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0))
        {
            remark.places().for_each(|(article, statement)| ends[article][statement] = Some(voice));
        }
    }
}

/// One quotation is one origin, though one article gives it to "a senator" and another to a name. The two stay
/// separate voices, and a source whose name is withheld is left alone.
pub(super) fn share_parties(articles: &[Prose], lineage: &Lineage, voices: &[Voice], ends: &Ends, party: &mut [usize]) {
    let speaker =
        |(article, quotation): (usize, usize)| ends[article][articles[article].quoting_statement(quotation)?];
    for (a, b) in lineage.quotations.iter().filter_map(|shared| speaker(shared.this).zip(speaker(shared.other))) {
        for (described, named) in [(a, b), (b, a)] {
            let is_described = voices[described].naming == Naming::Unnamed && !voices[described].confidential;
            if is_described && voices[named].naming == Naming::Named {
                party[described] = party[named];
            }
        }
    }
}
