//! Counts and amounts as news writes them: "3,400 members", "a dozen jets", "$2.5 million", "hundreds of people".

use std::ops::{Range, RangeInclusive};

use super::lexicon::{WordList, entries};
use super::tokens::{Token, singular, tokens};

const NUMBERS: &str = include_str!("../../lexicon/numbers.txt");
static APPROXIMATIONS: WordList = WordList::new(NUMBERS, "approximations");
static NOT_UNITS: WordList = WordList::new(NUMBERS, "not units");
static FURTHER: WordList = WordList::new(NUMBERS, "further");
static MONTHS: WordList = WordList::new(NUMBERS, "months");

/// What is counted may be named this many words on: "11 missing commercial jets".
const UNIT_REACH: usize = 3;
/// How far off a figure may be after "about" or "more than".
const ROUGHLY: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Quantity {
    /// The number's own words.
    pub(crate) bytes: Range<usize>,
    /// With its currency sign, or the words for what it counts.
    pub(crate) phrase: Range<usize>,
    /// The values that it may stand for, as far as it is rounded or vague.
    pub(crate) range: RangeInclusive<f64>,
    /// A currency sign, or else the next few words in the singular.
    pub(crate) units: Vec<String>,
}

impl Quantity {
    /// Whether both could be the same figure, rounded differently.
    pub(crate) fn agrees_with(&self, other: &Quantity) -> bool {
        self.range.start() <= other.range.end() && other.range.start() <= self.range.end()
    }

    pub(crate) fn counts_the_same(&self, other: &Quantity) -> bool {
        // "Three other women" and "four women" may be the same women.
        let is_further = |unit: &String| FURTHER.contains(unit);
        self.units.iter().any(is_further) == other.units.iter().any(is_further)
            && self.units.iter().any(|unit| !is_further(unit) && other.units.contains(unit))
    }

    /// Its currency or its measure, under one name for all spellings. `None` for a count of things.
    pub(crate) fn measure(&self) -> Option<&'static str> {
        let unit = self.units.first()?;
        measure(
            [("$", "dollar"), ("£", "pound"), ("€", "euro"), ("¥", "yen")]
                .iter()
                .find(|it| it.0 == unit)
                .map_or(unit, |it| it.1),
        )
    }

    pub(crate) fn is_age(&self) -> bool {
        self.units.iter().any(|unit| unit.ends_with(" old"))
    }
}

/// The quantities in `text[within]`. Years, days of the month and numbers that count nothing are left out.
pub(crate) fn quantities(text: &str, within: Range<usize>) -> Vec<Quantity> {
    let words: Vec<Token> = tokens(text, within).flat_map(Token::parts).collect();
    let (mut found, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let sign = text[..words[at].bytes.start].chars().next_back().filter(|c| "$£€¥".contains(*c));
        let Some((mut range, length)) = number(&words[at..], sign.is_some()) else {
            at += 1;
            continue;
        };
        let bytes = words[at].bytes.start..words[at + length - 1].bytes.end;
        let before = &words[at.saturating_sub(3)..at];
        if matches!(before, [.., half, a] if half.folded() == "half" && a.word == "a") {
            range = range.start() / 2.0..=range.end() / 2.0;
        }
        if is_approximate(before) {
            range = range.start() * (1.0 - ROUGHLY)..=range.end() * (1.0 + ROUGHLY);
        }
        let units = sign.map_or_else(|| units(text, bytes.end, &words[at + length..]), |sign| vec![sign.to_string()]);
        let is_month = |word: &Token| word.is_capitalised() && MONTHS.contains(&word.folded());
        let is_year =
            words[at].word.len() == 4 && ["18", "19", "20"].iter().any(|century| words[at].word.starts_with(century));
        let is_part = text[..bytes.start].ends_with([':', '/']) || text[bytes.end..].starts_with([':', '/']);
        let is_date =
            before.last().is_some_and(is_month) || words.get(at + length).is_some_and(is_month) || is_year || is_part;
        let unit_words: usize = units.iter().map(|unit| unit.split(' ').count()).sum();
        let last = at + length + unit_words + usize::from(words.get(at + length).is_some_and(|word| word.word == "of"));
        let phrase = match sign {
            Some(sign) => bytes.start - sign.len_utf8()..bytes.end,
            None if text[bytes.end..].starts_with('%') => bytes.start..bytes.end + 1,
            None => bytes.start..words[last - 1].bytes.end,
        };
        found.extend((!units.is_empty() && (sign.is_some() || !is_date)).then_some(Quantity {
            bytes,
            phrase,
            range,
            units,
        }));
        at += length;
    }
    found
}

/// Whether the words before a number end in "about", "nearly a" or "up to".
fn is_approximate(before: &[Token]) -> bool {
    let words: Vec<_> = before.iter().map(Token::folded).filter(|word| !matches!(&**word, "a" | "an")).collect();
    (0..words.len()).any(|first| APPROXIMATIONS.contains(&words[first..].join(" ")))
}

/// The value of a lower-case word such as "twelve".
pub(crate) fn numeral(word: &str) -> Option<f64> {
    lookup("numerals", word)
}

/// The number that the words open with, and how many of them it takes.
fn number(words: &[Token], is_money: bool) -> Option<(RangeInclusive<f64>, usize)> {
    let word = |at: usize, section: &'static str| lookup(section, &words.get(at)?.folded());
    if let Some(least) = word(0, "vague") {
        return Some(match word(2, "vague").filter(|_| words[1].word == "of") {
            Some(of) => (1.5 * least * of..=9.9 * least * of, 3),
            // Fifty million are still "millions".
            None => (1.5 * least..=least * if least < 1000.0 { 9.9 } else { 999.0 }, 1),
        });
    }
    // "£12m" is twelve million, and "12m" may be metres.
    let digits = words[0].word.trim_end_matches(char::is_alphabetic);
    let suffix = words[0].word[digits.len()..].to_lowercase();
    if let Some(((value, step), multiple)) = figures(digits).zip(lookup("short multiples", &suffix))
        && (is_money || suffix.len() > 1)
    {
        return Some(((value - step / 2.0) * multiple..=(value + step / 2.0) * multiple, 1));
    }
    let (mut value, mut step, mut length) = match (figures(words[0].word), word(0, "numerals")) {
        (Some((value, step)), _) => (value, step, 1),
        (_, Some(value)) => word(1, "numerals")
            .or(words.get(1).filter(|next| next.word == "one").map(|_| 1.0))
            .filter(|&ones| value >= 20.0 && ones < 10.0)
            .map_or((value, 0.0, 1), |ones| (value + ones, 0.0, 2)),
        _ => word(0, "multiples").map(|_| (1.0, 0.2, 0))?,
    };
    while let Some(multiple) = word(length, "multiples") {
        (value, step, length) =
            (value * multiple, step.max(if value.fract() == 0.0 { 0.2 } else { 0.0 }) * multiple, length + 1);
    }
    Some((value - step / 2.0..=value + step / 2.0, length))
}

/// A number in figures, and the step that it may be rounded to: 10 for "140", 0.1 for "2.5".
fn figures(word: &str) -> Option<(f64, f64)> {
    let digits = word.replace(',', "");
    let value: f64 =
        digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'))?;
    let step = match digits.split_once('.') {
        Some((_, decimals)) => 0.1_f64.powi(decimals.len() as i32),
        None => 10_f64.powi((digits.len() - digits.trim_end_matches('0').len()) as i32).min(value / 4.0).max(0.99),
    };
    Some((value, step))
}

fn lookup(section: &'static str, word: &str) -> Option<f64> {
    static TABLES: std::sync::LazyLock<rustc_hash::FxHashMap<&str, (&str, f64)>> = std::sync::LazyLock::new(|| {
        let table = |section| {
            entries(NUMBERS, section).filter_map(move |entry| {
                Some((entry.split_once(' ')?.0, (section, entry.split_once(' ')?.1.parse().ok()?)))
            })
        };
        ["numerals", "multiples", "short multiples", "vague"].into_iter().flat_map(table).collect()
    });
    TABLES.get(word).filter(|(found_in, _)| *found_in == section).map(|&(_, value)| value)
}

fn units(text: &str, mut end: usize, after: &[Token]) -> Vec<String> {
    if text[end..].starts_with('%') {
        return vec!["percent".to_owned()];
    }
    let mut units = Vec::new();
    for word in after.iter().take(UNIT_REACH + 1).skip(usize::from(after.first().is_some_and(|word| word.word == "of")))
    {
        let (gap, folded) = (text[end..word.bytes.start].trim_start_matches(" of"), word.folded());
        if !matches!(gap, " " | "-") || NOT_UNITS.contains(&folded) || word.word.starts_with(char::is_numeric) {
            break;
        }
        let unit = singular(&folded);
        // A measure is named at once, and what follows it ("feet wide", "metres wide") is no unit.
        if let Some(measure) = measure(&unit).filter(|_| units.is_empty()) {
            // An age is no length of service, and neither is a time gone by.
            let sense = after.get(1).filter(|next| matches!(next.word, "old" | "ago"));
            return vec![sense.map_or(measure.to_owned(), |sense| format!("{measure} {}", sense.word))];
        }
        units.push(unit);
        end = word.bytes.end;
    }
    units
}

fn measure(unit: &str) -> Option<&'static str> {
    let spellings =
        entries(NUMBERS, "measures").find(|spellings| spellings.split(' ').any(|spelling| spelling == unit));
    spellings?.split(' ').next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only(text: &str) -> Quantity {
        let mut found = quantities(text, 0..text.len());
        assert_eq!(found.len(), 1, "{text}: {found:?}");
        found.remove(0)
    }

    fn conflict(a: &str, b: &str) -> bool {
        only(a).counts_the_same(&only(b)) && !only(a).agrees_with(&only(b))
    }

    #[test]
    fn a_different_figure_conflicts() {
        assert!(conflict("14 bolts", "40 rusted bolts"));
        assert!(conflict("eleven jets", "dozens of jets"));
        assert!(conflict("$2.5 million", "$25 million"));
        assert!(conflict("£12bn", "£12m") && !conflict("£12m", "£12 million"));
        assert!(conflict("a 16-foot hole", "twenty-five feet deep"));
        assert!(conflict("a 40-year-old", "46 years old"));
        assert!(conflict("up 12%", "up 21 percent"));
    }

    #[test]
    fn rounding_and_other_units_do_not() {
        assert!(!conflict("3,412 members", "3,400 members"));
        assert!(!conflict("eleven jets", "nearly a dozen jets"));
        assert!(!conflict("420 people", "hundreds of people"));
        assert!(!conflict("$2.47 million", "$2.5 million"));
        assert!(!conflict("50 million followers", "millions of followers"));
        assert!(!conflict("six tees", "half a dozen tees"));
        assert!(!conflict("a 21-year-old", "a twenty-one-year-old"));
        assert!(!conflict("a 58-year-old", "served 29 years"));
        assert!(!conflict("three other women", "four women"));
        assert!(!conflict("39 feet wide", "12 metres wide"));
    }

    #[test]
    fn dates_are_not_quantities() {
        let text = "The Nov. 12 blast, the 2011 talks, the 9/11 attacks and the 3 March vote";
        assert_eq!(quantities(text, 0..text.len()), []);
    }
}
