//! Sources that are counted twice if one's name is the other's misspelt.

use super::{Counted, Doubt, Queue};
use crate::findings::{Claim, Correction};

impl Queue<'_> {
    pub(super) fn ask_names(&mut self, claim: &Claim, counted: &[Counted]) {
        let doubtful = counted.iter().filter_map(|source| Some((*source, *self.doubtful.get(&*source.voice.id)?)));
        let doubtful: Vec<_> = doubtful.collect();
        for (at, &(this, member)) in doubtful.iter().enumerate() {
            for &(other, alike) in doubtful[..at].iter().filter(|(_, alike)| member.maybe_same_as.contains(&alike.id)) {
                self.ask(claim, [&member.id, &alike.id], |_| one_name([other, this]));
            }
        }
    }
}

fn one_name(sources: [Counted; 2]) -> Option<Doubt> {
    let names = [sources[0].voice.name.clone()?, sources[1].voice.name.clone()?];
    Some(Doubt {
        text: format!("Are {} and {} one and the same?", names[0], names[1]),
        passages: sources.iter().filter_map(|source| source.position.passages.first().cloned()).collect(),
        yes: Correction::MergePeople { names: names.clone() },
        no: Correction::SplitPeople { names },
    })
}
