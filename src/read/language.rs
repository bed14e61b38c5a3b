//! Flags texts that are clearly not in English.

use whatlang::{Detector, Lang, Script};

use super::LEXICON;
use crate::text::WordList;

static NOT_ENGLISH: WordList = WordList::new(LEXICON, "not english");
static ENGLISH: WordList = WordList::new(LEXICON, "english");

/// The ISO 639-3 code of a text's language, unless it is English or too short to tell.
pub(super) fn foreign(text: &str) -> Option<&'static str> {
    let sample = &text[..text.floor_char_boundary(4000)];
    let is_address = |word: &&str| word.contains(['/', '@', '#', '_']) || word.contains(".com");
    let words = || {
        sample
            .split_whitespace()
            .filter(|word| !is_address(word))
            .map(|word| word.trim_matches(|c: char| !c.is_alphabetic()))
    };
    // Names look foreign in any language, so only words without a capital count.
    let common = || words().filter(|word| !word.is_empty() && !word.chars().any(char::is_uppercase));
    let (count, english) =
        common().fold((0, 0), |(count, english), word| (count + 1, english + usize::from(ENGLISH.contains(word))));
    if english * 5 > count || sample.is_ascii() && count < 8 {
        return None; // Nearly every English text ends here, at no cost.
    }
    let prose = common().collect::<Vec<_>>().join(" ");
    let found = whatlang::detect(&prose).filter(|found| found.lang() != Lang::Eng)?;
    let is_clear = if found.script() == Script::Latin {
        // Whether it is Spanish or Portuguese may be open; whether it is English may not.
        let duel = Detector::with_allowlist(vec![found.lang(), Lang::Eng]).detect(&prose)?;
        let telling = common().filter(|word| NOT_ENGLISH.contains(word)).count();
        let is_plainly_foreign = count >= 8 && telling >= 3 && telling > 2 * english;
        duel.is_reliable() && (is_plainly_foreign || count >= 30 && english * 20 < count)
            || is_plainly_foreign && count >= 30
    } else {
        let letters = || sample.chars().filter(|c| c.is_alphabetic());
        letters().filter(|c| !c.is_ascii()).count() > letters().filter(char::is_ascii).count().max(8)
    };
    is_clear.then(|| found.lang().code())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_languages_are_flagged() {
        for (code, text) in [
            ("fra", "Le pont du port a échoué à son inspection de sécurité, selon un inspecteur qui a lu le rapport."),
            (
                "deu",
                "Die Hafenbrücke hat die Prüfung nicht bestanden, sagte ein Prüfer, der nicht genannt werden wollte.",
            ),
            (
                "spa",
                "El puente del puerto no superó la inspección de seguridad, según dijo un inspector que leyó el informe.",
            ),
            ("nld", "De havenbrug is niet door de keuring gekomen, zei een inspecteur die het rapport heeft gelezen."),
            ("rus", "Мост в порту не прошёл проверку безопасности, сообщил инспектор, который читал этот отчёт."),
            ("cmn", "一名检查员说，港口大桥没有通过安全检查。"),
        ] {
            assert_eq!(foreign(text), Some(code), "{text}");
        }
    }

    #[test]
    fn short_or_name_heavy_english_is_not() {
        for text in [
            "",
            "No comment.",
            "Mayor denies bridge report, orders new inspection, blames contractor, demands audit",
            "José María Fernández de la Vega, François van der Meulen, Giuseppe di Lorenzo, João dos Santos win",
            "Minister 王小明 quits",
            "\"C'est la vie, mon ami,\" she said of the vote.",
        ] {
            assert_eq!(foreign(text), None, "{text}");
        }
    }
}
