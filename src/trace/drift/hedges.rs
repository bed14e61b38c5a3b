//! A sentence that states flatly what the other accounts of it mark as a maybe.

use super::change::Change;
use super::direction::Direction;
use super::sameness::{clause_with, follows};
use crate::annotate::{HEDGES, SPEECH};
use crate::findings::DriftKind;
use crate::text::{Bag, Patterns, Span};
use crate::trace::lineage::{Lineage, Match};
use crate::trace::prose::{Prose, Word};

static CAUTIONS: Patterns = Patterns::new(SPEECH, "cautions");
static HEDGED_VERBS: Patterns = Patterns::new(SPEECH, "hedged verbs");

/// A hedge is taken to govern this many words after it...
const REACH: usize = 8;
/// ...of whose weight the flat sentence must have this share...
const LEAST_COVERAGE: f32 = 0.4;
/// ...and this share of those that are not names.
const LEAST_PLAIN_COVERAGE: f32 = 0.3;
const MOST_JUDGED: usize = 3;

pub(super) fn find(articles: &[Prose], lineage: &Lineage, direction: &Direction) -> Vec<Change> {
    let prose_at =
        |(article, sentence): (usize, usize)| (&articles[article], articles[article].sentences[sentence].span);
    let is_careful = |at: (usize, usize)| {
        let (prose, sentence) = prose_at(at);
        HEDGES.is_match(prose.slice(sentence)) || CAUTIONS.is_match(prose.slice(sentence))
    };

    let mut changes = Vec::new();
    for accounts in lineage.matches.chunk_by(|a, b| a.this == b.this) {
        let this = accounts[0].this;
        let (prose, sentence) = prose_at(this);
        let ours = &prose.sentences[this.1];
        if is_careful(this) || prose.words[ours.words.clone()].iter().any(|word| word.is_quoted) {
            continue;
        }
        let hedges_ours = |found: &&Match| {
            governed(prose_at(found.other)).any(|[all, plain]| {
                // Two sentences can name the same people and places, and say different things of them.
                all.covered_by(&ours.bag) >= LEAST_COVERAGE
                    && all.terms_shared(&ours.bag) > 1
                    && plain.covered_by(&ours.bag) >= LEAST_PLAIN_COVERAGE
            })
        };
        let mut hedged: Vec<&Match> = accounts.iter().filter(hedges_ours).collect();
        hedged.sort_by(|a, b| b.likeness.total_cmp(&a.likeness));
        if hedged.is_empty() {
            continue;
        }
        let flat = accounts.iter().filter(|found| !is_careful(found.other) && !has_source(prose_at(found.other)));
        let support = [
            lineage.count_texts(flat.map(|found| found.other.0)),
            lineage.count_texts(hedged.iter().map(|found| found.other.0)),
        ];
        // Where the sentence names a source, only an account that names one too can show that it was less sure.
        let is_source = |found: &&&Match| {
            (!has_source((prose, sentence)) || is_less_sure_source(prose_at(found.other)))
                && direction.is_the_change(this.0, found.other.0, support)
        };
        let says_as_much = |found: &&&Match| {
            let (other, theirs) = prose_at(found.other);
            flattened(other.slice(theirs)).any(|clause| follows(&clause, prose.slice(sentence)))
        };
        if let Some(found) = hedged.iter().filter(is_source).take(MOST_JUDGED).find(says_as_much) {
            changes.push(Change {
                kind: DriftKind::Hedge,
                now: (this.0, sentence),
                was: (found.other.0, prose_at(found.other).1),
                is_slight: false,
            });
        }
    }
    changes
}

/// For each hedge on what a sentence says happened, the words that it governs: all, and those that are not names.
fn governed<'a>((prose, sentence): (&'a Prose, Span)) -> impl Iterator<Item = [Bag; 2]> + 'a {
    let text = &prose.annotated.article.text;
    let start = text.byte_range(sentence).start;
    HEDGED_VERBS.find_iter(prose.slice(sentence)).map(move |hedge| {
        let after = Span { start: text.span(start..start + hedge.end()).end, end: sentence.end };
        let words = prose.words[prose.words_in(after)].iter().take(REACH);
        let is_name = |word: &&Word| prose.slice(word.span).starts_with(char::is_uppercase);
        // In "thought to be Ana Ruiz", the name is what is in doubt.
        let is_identity = words.clone().next().is_some_and(|first| prose.slice(first.span) == "be")
            && words.clone().nth(1).as_ref().is_some_and(is_name);
        let plain = words.clone().filter(|word| is_identity || !is_name(word));
        [Bag::new(words.map(|word| word.term)), Bag::new(plain.map(|word| word.term))]
    })
}

/// Each hedged clause of a sentence, as it would be without its hedge.
fn flattened(sentence: &str) -> impl Iterator<Item = String> {
    HEDGED_VERBS.find_iter(sentence).map(move |hedge| {
        let (words, after) = (hedge.as_str(), &sentence[hedge.end()..]);
        let is_modal = ["may", "might", "could"].iter().any(|modal| words.starts_with(modal));
        let auxiliary =
            [" is ", " are ", " was ", " were "].iter().find(|it| sentence[..hedge.start()].ends_with(**it));
        let start = hedge.start() - auxiliary.filter(|_| words.ends_with(" to")).map_or(0, |it| it.len() - 1);
        let verb = match words {
            "could have" => "have",
            _ if is_modal && !after.starts_with(" have ") => "will",
            _ => "",
        };
        clause_with(sentence, start..hedge.end(), verb)
    })
}

/// "Allegedly" says no more than that someone says so.
fn is_less_sure_source((prose, sentence): (&Prose, Span)) -> bool {
    let is_hearsay = |hedge: regex::Match| ["alleged", "reported"].iter().any(|it| hedge.as_str().starts_with(it));
    has_source((prose, sentence)) && !HEDGED_VERBS.find_iter(prose.slice(sentence)).all(is_hearsay)
}

fn has_source((prose, sentence): (&Prose, Span)) -> bool {
    let mut statements = prose.annotated.statements.iter().filter(|statement| !statement.source.is_empty());
    statements.any(|statement| statement.content.iter().any(|content| content.overlaps(sentence)))
}
