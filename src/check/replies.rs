//! "She denied it": a denial or a refusal of what the draft has just said. It must be of that, and by that party.

use super::finding::{Finding, Verdict};
use super::lexicon::DRAFTS;
use super::saying::{claim_in, mentions, statements_at};
use super::sources::{Place, Sources};
use crate::findings::Act;
use crate::model::Output;
use crate::text::{Bag, Patterns, Span};

static BARE_DENIALS: Patterns = Patterns::new(DRAFTS, "bare denials");
static BARE_REFUSALS: Patterns = Patterns::new(DRAFTS, "bare refusals");
static ALLEGATIONS: Patterns = Patterns::new(DRAFTS, "what was alleged");

const MOST_JUDGED: usize = 4;
const SURE: f32 = 0.5;

/// `None` for any other sentence.
pub(super) fn check(sentence: Place, sources: &Sources) -> Option<Finding> {
    let (draft, words) = (sentence.prose, sentence.text().trim_end_matches(['.', '!']));
    let kinds = [
        (&BARE_DENIALS, Act::Denies, Output::Denies, "denial"),
        (&BARE_REFUSALS, Act::Declines, Output::Declines, "refusal"),
    ];
    let (found, act, stance, noun) =
        kinds.into_iter().find_map(|(it, act, stance, noun)| Some((it.find(words)?, act, stance, noun)))?;
    let before = Place { span: Span { end: sentence.span.start, ..sentence.widened(1, 0).span }, ..sentence };
    // At the head of a paragraph, "the allegations" may be any that the draft has told of.
    let object = words[found.end()..].trim();
    let points_back = ["it", "this", "that"].contains(&object)
        || (ALLEGATIONS.find(object).is_some_and(|it| it.as_str() == object) && !before.text().ends_with('\n'));
    if !points_back || before.text().is_empty() || found.start() == 0 {
        return None;
    }
    let named = statements_at(draft, sentence.span).find_map(|statement| statement.speaker.label());
    let (party, claim) = (named.unwrap_or(words[..found.start()].trim()), claim_in(before));

    let mut theirs: Vec<Place> = Vec::new();
    for prose in &sources.articles {
        let replies = prose.annotated.statements.iter().filter(|it| it.act == act);
        let replies = replies.filter(|it| {
            [&it.speaker.name, &it.speaker.description, &it.speaker.speaks_for]
                .into_iter()
                .flatten()
                .any(|it| mentions(it, party))
        });
        theirs.extend(replies.map(|statement| Place { prose, span: statement.core() }.widened(0, 0)));
    }
    let wanted = Bag::of(&claim);
    let coverage = |place: &Place| wanted.covered_by(&place.widened(1, 0).bag());
    theirs.sort_by(|a, b| coverage(b).total_cmp(&coverage(a)));
    let nearest = theirs.first().map(|place| place.passage());
    Some(match theirs.into_iter().take(MOST_JUDGED).find(|&place| sources.chance(stance, &claim, place) >= SURE) {
        Some(place) => Finding::new(
            sentence.span,
            Verdict::Paraphrased,
            format!("A source has this {noun}."),
            Some(place.passage()),
        ),
        None => Finding::new(
            sentence.span,
            Verdict::NotFound,
            format!("No source was found with a {noun} of this by {party}."),
            nearest,
        ),
    })
}
