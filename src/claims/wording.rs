//! Cuts a claim's wording out of an article's sentence, so that it says one thing and stands alone.

use super::lexicon::LEXICON;
use crate::annotate::times::is_past_form;
use crate::text::{ENGLISH, Patterns, WordList, clipped, is_headline, one_line, quotations, tokens};

static DATELINES: Patterns = Patterns::new(LEXICON, "datelines");
static BARE_DATELINES: Patterns = Patterns::new(LEXICON, "bare datelines");
static HEARSAY: Patterns = Patterns::new(LEXICON, "hearsay");
static PREAMBLES: Patterns = Patterns::new(LEXICON, "preambles");
static ATTRIBUTIONS: Patterns = Patterns::new(LEXICON, "attributions");
static TAILS: Patterns = Patterns::new(LEXICON, "tails");
static APPOSITIONS: Patterns = Patterns::new(LEXICON, "appositions");
static REASONS: Patterns = Patterns::new(LEXICON, "reasons");
static FINITE_VERBS: Patterns = Patterns::new(LEXICON, "finite verbs");
static LOOSE_ENDS: Patterns = Patterns::new(LEXICON, "loose ends");
static SEQUELS: Patterns = Patterns::new(LEXICON, "sequels");
static DEPENDENT_OPENERS: WordList = WordList::new(ENGLISH, "dependent openers");
static SPEAKERS_OWN: WordList = WordList::new(ENGLISH, "first and second person");

const MOST_CHARACTERS: usize = 300;
const FEWEST_WORDS: usize = 5;
const MOST_WORDS: usize = 42;
/// A sentence is cut no sooner than this many words after its verb.
const FEWEST_AFTER_VERB: usize = 3;
/// A longer one is also offered without its reasons.
const LONG: usize = 20;

/// Some words as a heading: on one line, with a capital, and without a dateline, a stop or stray quotation marks.
pub(super) fn tidy(words: &str) -> String {
    // A link or a pop-up card leaves a space behind a name.
    let words = ["'s ", "’s ", ", "].iter().fold(one_line(words), |it, mark| it.replace(&format!(" {mark}"), mark));
    let words = &words[dateline(&words).len()..];
    let words = words.strip_prefix("that ").unwrap_or(words);
    let is_mark = |c: char| matches!(c, '"' | '“' | '”');
    let unquoted = words.trim_matches(is_mark);
    let words = if unquoted.contains(is_mark) { words } else { unquoted };
    let words = words.trim_end_matches([',', ';', ':', ' ']);
    // "The U.S." keeps its stop.
    let is_short_form = words.rsplit(' ').next().is_some_and(|last| last.matches('.').count() > 1);
    let mut words = if is_short_form { words } else { words.trim_end_matches('.') }.to_owned();
    if words.ends_with(['"', '”'])
        && let Some(stop) = words.rfind(|c| !is_mark(c)).filter(|&at| words[at..].starts_with([',', '.']))
    {
        words.remove(stop);
    }
    let mut text = clipped(&words, MOST_CHARACTERS);
    // "iPhone" keeps its spelling.
    if !text.chars().nth(1).is_some_and(char::is_uppercase)
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    text
}

/// What stands before a sentence to say where it was filed or who speaks. Most have none.
pub(super) fn dateline(sentence: &str) -> &str {
    let is_before_a_capital = |found: &regex::Match| sentence[found.end()..].starts_with(char::is_uppercase);
    DATELINES
        .find(sentence)
        .or(BARE_DATELINES.find(sentence).filter(is_before_a_capital))
        .map_or("", |found| found.as_str())
}

/// The ways to word what a clause says: its core, and that of a long one once more without its reasons.
pub(crate) fn wordings(clause: &str) -> Vec<String> {
    let mut clause = tidy(clause);
    while let Some(preamble) = PREAMBLES.find(&clause).filter(|found| stands_alone(&tidy(&clause[found.end()..]))) {
        clause = tidy(&clause[preamble.end()..]);
    }
    let attribution = ATTRIBUTIONS.find(&clause).map(|found| found.start()).filter(|&at| has_verb(&clause[..at]));
    let clause = without_hearsay(&clause[..attribution.unwrap_or(clause.len())]);
    let ends_it = |at: &usize| !clause[at + 1..].contains(", ");
    let appositions = APPOSITIONS.find_iter(&clause).map(|found| found.start()).filter(ends_it);
    let core = cut(&clause, TAILS.find_iter(&clause).map(|found| found.start()).chain(appositions)).unwrap_or(&clause);
    let shorter = cut(core, REASONS.find_iter(core).map(|found| found.start())).filter(|_| count_words(core) > LONG);
    std::iter::once(core).chain(shorter).map(tidy).filter(|wording| stands_alone(wording)).collect()
}

fn without_hearsay(clause: &str) -> String {
    let mut plain = clause.to_owned();
    for found in HEARSAY.find_iter(clause).collect::<Vec<_>>().iter().rev().filter(|it| !is_quoted(clause, it.start()))
    {
        plain.replace_range(found.range(), "");
    }
    plain
}

/// The shortest start of a clause that ends at one of these places and still says something.
fn cut(clause: &str, places: impl Iterator<Item = usize>) -> Option<&str> {
    let says_something = |&at: &usize| {
        let after_verb = verb_at(&clause[..at]).map_or(0, |verb| count_words(&clause[verb..at]) - 1);
        after_verb >= FEWEST_AFTER_VERB && !resumes(&clause[at..]) && !is_quoted(clause, at) && is_whole(&clause[..at])
    };
    places.filter(says_something).min().map(|at| &clause[..at])
}

/// Whether what looks like a tail is an aside, after which the sentence goes on with a verb.
fn resumes(tail: &str) -> bool {
    let is_verb = |word: &str| is_past_form(word) || FINITE_VERBS.is_match(word);
    tail.starts_with(',') && tail.split(", ").skip(2).any(|part| part.split(' ').next().is_some_and(is_verb))
}

/// Where the main verb stands, as far as its form shows. One between commas or dashes is an aside's.
fn verb_at(clause: &str) -> Option<usize> {
    let is_aside = |at: usize| {
        let before = &clause[..at];
        let opened = before.rfind([',', '—', '–', '(']).map_or(before, |at| &before[at..]);
        [", who", ", which", "("].iter().any(|opener| opened.starts_with(opener))
            || before.matches(['—', '–']).count() == 1
    };
    let is_adjective = |at: usize| {
        ["a ", "an ", "the "]
            .iter()
            .any(|it| clause[..at].to_lowercase().ends_with(&format!(" {it}")) || clause[..at].eq_ignore_ascii_case(it))
    };
    let past = tokens(clause, 0..clause.len()).filter(|token| is_past_form(token.word) && !token.is_capitalised());
    let past = past.map(|token| token.bytes.start).filter(|&at| !is_adjective(at));
    let others =
        FINITE_VERBS.find_iter(clause).map(|found| found.start()).filter(|&at| !clause[..at].ends_with(" to "));
    past.chain(others).filter(|&at| at > 0 && !is_aside(at)).min()
}

pub(crate) fn has_verb(words: &str) -> bool {
    verb_at(words).is_some()
}

/// Whether a reader who has seen nothing else can tell what it says.
fn stands_alone(wording: &str) -> bool {
    let words: Vec<_> = tokens(wording, 0..wording.len()).collect();
    let is_in = |list: &WordList, word: &str| {
        word != "US" && list.contains(word.to_lowercase().split(['\'', '’']).next().unwrap_or(""))
    };
    let is_speakers_own =
        words.iter().any(|word| is_in(&SPEAKERS_OWN, word.word) && !is_quoted(wording, word.bytes.start));
    (FEWEST_WORDS..=MOST_WORDS).contains(&words.len())
        && wording.starts_with(char::is_alphanumeric)
        && !is_in(&DEPENDENT_OPENERS, words[0].word)
        && !is_speakers_own
        && !wording.contains(['?', '!', '|', '…'])
        && !wording.split(':').skip(1).any(|rest| rest.starts_with(char::is_alphabetic))
        && words[1].word != "to"
        && !is_headline(wording)
        && has_verb(wording)
        && !SEQUELS.is_match(wording)
        && is_whole(wording)
}

fn is_quoted(text: &str, at: usize) -> bool {
    quotations(text).iter().any(|quotation| quotation.bytes.contains(&at))
}

/// Whether every quotation, bracket and relative clause that is opened is closed.
fn is_whole(words: &str) -> bool {
    let count = |mark: char| words.matches(mark).count();
    let is_closed = count('"').is_multiple_of(2) && count('“') == count('”') && count('(') == count(')');
    let relative = [" who ", " which "].iter().filter_map(|opener| words.rfind(opener)).max();
    is_closed
        && !LOOSE_ENDS.is_match(words)
        && relative.is_none_or(|at| has_verb(&words[at..]) || count_words(&words[at..]) > 4)
}

pub(super) fn count_words(words: &str) -> usize {
    words.split_whitespace().count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heading_has_no_stray_marks() {
        assert_eq!(tidy("that the bridge failed,"), "The bridge failed");
        assert_eq!(tidy("“The bolts are rusted through.”"), "The bolts are rusted through");
        assert_eq!(tidy("the bolts were “rusted through,”"), "The bolts were “rusted through”");
        for dateline in [
            "(Newswire) - ",
            "SALTMERE (CNW) — ",
            "Saltmere (CNW) -- ",
            "PORT ELLEN — ",
            "IDA MOLL: ",
            "Tarn, Orsay (CNW) ",
            "(CNW)",
        ] {
            assert_eq!(tidy(&format!("{dateline}The bridge failed.")), "The bridge failed");
        }
        assert_eq!(tidy("The Port Authority (PA) left the U.S."), "The Port Authority (PA) left the U.S.");
        assert_eq!(tidy("VIDEO Ida Moll 's ferry , the Orsay, sank"), "Ida Moll's ferry, the Orsay, sank");
        assert_eq!(tidy("eFerry will stop"), "eFerry will stop");
        assert!(tidy(&"fähre ".repeat(100)).ends_with(" fähre…"));
    }

    #[test]
    fn a_sentence_is_cut_to_its_core() {
        for sentence in [
            "Ida Moll sold the Orsay ferry on Monday, ending a long dispute.",
            "Ida Moll reportedly sold the Orsay ferry on Monday, a step that few expected.",
            "Days after the storm, Ida Moll sold the Orsay ferry on Monday — and left.",
            "Ida Moll sold the Orsay ferry on Monday, the Daily Ledger reported on Friday.",
            "But Ida Moll sold the Orsay ferry on Monday, according to two people.",
        ] {
            assert_eq!(wordings(sentence), ["Ida Moll sold the Orsay ferry on Monday"]);
        }
    }

    #[test]
    fn a_cut_leaves_the_sense_whole() {
        for sentence in [
            "Ida Moll told the young Peter Rask, the harbour master, to close the pier",
            "Ida Moll, who owned the ferry for years, the last of its kind, has left Tarn",
            "Ida Moll left the pier as her ferry, which was old, sank",
            "Ida Moll called the ferry “old, leaking and also slow”",
        ] {
            assert_eq!(wordings(sentence), [sentence]);
        }
    }

    #[test]
    fn a_long_sentence_is_also_offered_without_its_occasion() {
        let core = "Ida Moll and the harbour master had dinner on board the Orsay ferry at the pier in Tarn";
        assert_eq!(wordings(&format!("{core} about a week after it was sold."))[1], core);
    }

    #[test]
    fn a_fragment_is_no_wording() {
        for words in [
            "critical of the Orsay ferry company",
            "He sold the Orsay ferry on Monday.",
            "The town sold our ferry on Monday.",
            "Has the Orsay ferry been sold?",
            "The Orsay ferry at the pier in Tarn",
            "Orsay Ferry Was Sold On Monday Night",
            "After the Orsay ferry was sold to a firm in Tarn",
            "Yet it is the exact opposite",
            "The ferry company to have a new pier",
            "Read more:Ida Moll has sold the ferry",
            "The move comes two days after the ferry was sold.",
            "Ferry tickets are for those islanders who",
            "The harbour master asked Ida Moll to, the Daily Ledger reported.",
            "The ferry was sold,” and then it sank",
            "",
        ] {
            assert_eq!(wordings(words), [""; 0], "{words}");
        }
    }
}
