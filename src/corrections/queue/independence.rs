//! Sources that are counted as possible origins: the gap between a claim's lowest count and its highest.

use super::{Counted, Doubt, Queue};
use crate::corrections::pointing::{anchor, sample};
use crate::findings::{Brief, Claim, Correction, Standing};

impl Queue<'_> {
    pub(super) fn ask_independence(&mut self, claim: &Claim, counted: &[Counted]) {
        let with = |standing| counted.iter().copied().filter(move |source| source.position.standing == standing);
        for possible in with(Standing::Possible) {
            let rivals: Vec<Counted> = with(Standing::Origin).filter(|it| possible.voice.could_be(it.voice)).collect();
            let are_all_anonymous = rivals.iter().chain([&possible]).all(|source| source.voice.is_anonymous());
            match rivals.first().filter(|_| are_all_anonymous) {
                Some(&origin) => {
                    self.ask(claim, [&possible.voice.id, &origin.voice.id], |brief| {
                        one_source(brief, possible, origin)
                    });
                }
                None => self.ask(claim, [&possible.voice.id, &claim.id], |brief| own_word(brief, claim, possible)),
            }
        }
    }
}

fn one_source(brief: &Brief, possible: Counted, origin: Counted) -> Option<Doubt> {
    let [part, from] = [possible, origin].map(|source| anchor(sample(brief.places_of_voice(source.voice))));
    let (part, from) = (part?, from?);
    Some(Doubt {
        text: format!("Are {} and {} one source?", possible.described(brief), origin.described(brief)),
        passages: [possible, origin].iter().filter_map(|source| source.position.passages.first().cloned()).collect(),
        yes: Correction::MergeVoices { voices: [from.clone(), part.clone()] },
        no: Correction::SplitVoice { part, from },
    })
}

fn own_word(brief: &Brief, claim: &Claim, possible: Counted) -> Option<Doubt> {
    let passage = possible.position.passages.first()?;
    let statement = brief.anchor_statement(&passage.article, possible.statement(brief, passage)?.number)?;
    Some(Doubt {
        text: format!("Is {} an independent origin of “{}”?", possible.described(brief), claim.text),
        passages: vec![passage.clone(), claim.wording.clone()],
        yes: Correction::SetOrigin { statement: statement.clone(), is_origin: true },
        no: Correction::SetOrigin { statement, is_origin: false },
    })
}
