//! What a description says of its source, before it is known whom it stands for.

use super::referents::Referent;
use crate::annotate::nouns::{
    DETERMINERS, PREPOSITIONS, is_count, is_known_noun, is_plural, naming_of, sounds_like_person,
};
use crate::findings::Naming;
use crate::text::{Token, fold, singular};

#[derive(Debug)]
pub(super) struct Description {
    pub(super) naming: Naming,
    pub(super) is_plural: bool,
    /// Singular and in lower case. Empty where it is left out, as in "a third".
    pub(super) noun: String,
    /// Its other words, in lower case.
    pub(super) modifiers: Vec<String>,
    /// Begins with "the": something already introduced.
    pub(super) is_definite: bool,
    /// Begins with "a", "another" or a number: something new.
    pub(super) is_new: bool,
}

impl Description {
    /// From a phrase, and the part of it that ends with its noun.
    pub(super) fn new(phrase: &[Token], up_to_noun: &[Token]) -> Self {
        let known = up_to_noun.iter().rfind(|word| is_known_noun(&word.folded()));
        let noun = fold(known.unwrap_or(&up_to_noun[up_to_noun.len() - 1]).bare());
        let is_elided = known.is_none() && is_count(&noun);
        let is_people = is_elided || is_plural(&noun) || sounds_like_person(&noun);
        let is_modifier = |word: &String| *word != noun && !DETERMINERS.contains(word) && !PREPOSITIONS.contains(word);
        let modifiers: Vec<String> = phrase.iter().map(|word| word.folded().into_owned()).filter(is_modifier).collect();
        let is_news_source = singular(&noun) == "source" && up_to_noun.iter().any(|word| word.word == "news");
        let naming = naming_of(&noun).unwrap_or(if is_people { Naming::Unnamed } else { Naming::Unknown });
        let opener = phrase[0].folded();
        let is_definite =
            is_partitive(phrase) || matches!(&*opener, "the" | "that" | "this" | "those" | "these" | "all" | "both");
        Description {
            naming: if is_news_source { Naming::Outlet } else { naming },
            is_plural: is_plural(&noun),
            noun: if is_elided { String::new() } else { singular(&noun) },
            modifiers,
            is_definite,
            is_new: !is_definite && (matches!(&*opener, "a" | "an") || is_count(&opener)),
        }
    }

    pub(super) fn agrees_with(&self, referent: &Referent) -> bool {
        let is_unnamed = referent.speaker.naming == Naming::Unnamed;
        match self.naming {
            Naming::Unnamed if self.is_plural => referent.is_plural && is_unnamed,
            // A name is never put to "the official" or "the source": the article would have used it.
            Naming::Unnamed if matches!(&*self.noun, "official" | "source" | "person") => is_unnamed,
            Naming::Unnamed => referent.is_one_person() && self.is_definite,
            naming => referent.speaker.naming == naming,
        }
    }
}

/// "Two of the officials".
pub(super) fn is_partitive(words: &[Token]) -> bool {
    words.len() > 2 && words[1].word == "of" && is_count(&words[0].folded())
}
