//! One quotation, given to different people.

use rustc_hash::FxHashMap;

use super::change::Change;
use super::direction::Direction;
use crate::annotate::SPEECH;
use crate::findings::{DriftKind, Naming};
use crate::text::{Patterns, Span};
use crate::trace::lineage::Lineage;
use crate::trace::prose::Prose;
use crate::trace::voices::Voices;
use crate::trace::voices::names::resemble;

static OWN_WORDS: Patterns = Patterns::new(SPEECH, "cues for one's own words");

/// A quotation's speaker, where its own sentence names them: behind "he said" the name is only inferred.
struct Attribution {
    article: usize,
    voice: usize,
    source: Span,
}

pub(super) fn find(articles: &[Prose], lineage: &Lineage, voices: &Voices, direction: &Direction) -> Vec<Change> {
    let mut others: FxHashMap<(usize, usize), Vec<Attribution>> = FxHashMap::default();
    let length = |(article, quotation): (usize, usize)| articles[article].quotations[quotation].len();
    // A much longer quotation may be someone quoting the speaker of the shorter one.
    let is_one_quotation = |[a, b]: [usize; 2]| 3 * a.min(b) >= 2 * a.max(b);
    for shared in lineage.quotations.iter().filter(|shared| is_one_quotation([shared.this, shared.other].map(length))) {
        for (this, other) in [(shared.this, shared.other), (shared.other, shared.this)] {
            others.entry(this).or_default().extend(attribution(articles, voices, other));
        }
    }
    let change = |(quotation, others): ((usize, usize), Vec<Attribution>)| {
        let ours = attribution(articles, voices, quotation)?;
        let support = |voice: usize| {
            lineage.count_texts(
                others.iter().chain([&ours]).filter(|other| other.voice == voice).map(|other| other.article),
            )
        };
        let is_source = |theirs: &&Attribution| {
            theirs.voice != ours.voice
                && !share_a_name(articles, voices, &ours, theirs)
                && direction.is_the_change(ours.article, theirs.article, [support(ours.voice), support(theirs.voice)])
        };
        let theirs = others.iter().find(is_source)?;
        Some(Change {
            kind: DriftKind::Attribution,
            now: (ours.article, ours.source),
            was: (theirs.article, theirs.source),
            is_slight: false,
        })
    };
    let mut quotations: Vec<_> = others.into_iter().collect();
    quotations.sort_by_key(|&(quotation, _)| quotation);
    quotations.into_iter().filter_map(change).collect()
}

fn attribution(articles: &[Prose], voices: &Voices, (article, quotation): (usize, usize)) -> Option<Attribution> {
    let prose = &articles[article];
    let index = prose.quoting_statement(quotation)?;
    let (statement, voice) = (&prose.annotated.statements[index], voices.of(article, index)?);
    let source = *statement.source.first()?;
    let surname = statement.speaker.name.as_deref()?.rsplit(' ').next()?;
    let quotes_another = OWN_WORDS.is_match(prose.slice(prose.span_of(prose.quotations[quotation].clone())));
    let is_plain = !quotes_another
        && !statement.whole_confidence().is_unsure()
        && statement.cue.iter().any(|&cue| OWN_WORDS.is_match(prose.slice(cue)))
        && prose.slice(source).contains(surname);
    (statement.speaker.naming == Naming::Named && is_plain).then_some(Attribution { article, voice, source })
}

/// Two spellings of a name, or a first name alone, are not two people.
fn share_a_name(articles: &[Prose], voices: &Voices, a: &Attribution, b: &Attribution) -> bool {
    let name = |one: &Attribution| voices.all[one.voice].label();
    resemble(name(a), articles[b.article].slice(b.source)) || resemble(name(b), articles[a.article].slice(a.source))
}
