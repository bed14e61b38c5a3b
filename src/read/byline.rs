//! The names in a byline.

use super::options::Field;
use super::{LEXICON, date, pattern};
use crate::text::WordList;

static ROLES: WordList = WordList::new(LEXICON, "roles");
static PARTICLES: WordList = WordList::new(LEXICON, "name particles");

/// "By Ana Ruiz and Tom Webb, Political Editor" and "Ruiz, Ana; Webb, Tom" both give two names.
pub(super) fn names(byline: &str) -> Vec<String> {
    const MOST_NAMES: usize = 50;
    let byline = pattern!(r"(?i)^(?:written )?by:? |\([^()]*\)|<[^<>]*>|[\[\]]").replace_all(byline.trim(), "");
    let mut names: Vec<String> = Vec::new();
    for group in pattern!(r"[;|]| (?:and|AND|&) ").split(&byline) {
        let parts = group.split(',').map(|part| part.trim().trim_matches(['\'', '"']));
        let parts = parts.map(|part| part.split_once(" in ").map_or(part, |(name, _place)| name));
        let mut parts: Vec<String> = parts.filter(|part| is_name(part)).map(str::to_owned).collect();
        if let Some(suffix) = parts.pop_if(|last| matches!(last.trim_end_matches('.'), "Jr" | "Sr" | "II" | "III"))
            && let Some(name) = parts.last_mut()
        {
            *name = format!("{name} {suffix}");
        }
        if let [surname, given] = &parts[..]
            && !surname.contains(' ')
            && given.split(' ').skip(1).all(|initial| initial.trim_end_matches('.').len() == 1)
        {
            parts = vec![format!("{given} {surname}")];
        }
        for name in parts {
            if names.len() < MOST_NAMES && !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

fn is_name(part: &str) -> bool {
    let is_address = part.contains(['@', '/']) || part.ends_with(".com");
    let is_job = part.split(' ').any(|word| ROLES.contains(&word.to_lowercase()));
    part.chars().any(char::is_alphabetic) && !part.contains(|c: char| c.is_ascii_digit()) && !is_address && !is_job
}

/// What there is in a line such as "By Ana Ruiz | Published 14 March 2024".
pub(super) fn fields(line: &str) -> Vec<(Field, &str)> {
    let mut fields = Vec::new();
    let parts = || line.split(['|', '·', '•']).map(str::trim);
    if let Some(date) = parts().find(|part| date::stands_alone(part)) {
        fields.push((Field::Date, date));
    }
    for part in parts() {
        let date = date::locate(part).filter(|at| date::stands_alone(&part[at.start..]));
        let before =
            part[..date.as_ref().map_or(part.len(), |at| at.start)].trim_end_matches([' ', ',', '-', '–', '—']);
        if let Some(names) = names_after_by(before.trim_end_matches(" on").trim_end_matches(" Published")) {
            fields.push((Field::Authors, names));
            fields.push((Field::Date, date.map_or("", |at| &part[at.start..])));
        }
    }
    fields
}

pub(super) fn names_after_by(line: &str) -> Option<&str> {
    let names = ["By ", "BY ", "by "].iter().find_map(|by| line.strip_prefix(by))?;
    is_only_names(names).then_some(names)
}

/// Whether every word could be part of a name: true after the "By" of a byline, false after "By Friday,".
fn is_only_names(text: &str) -> bool {
    let is_name_word = |word: &str| word.starts_with(char::is_uppercase) || word == "&" || PARTICLES.contains(word);
    (2..=14).contains(&text.split(' ').count()) && text.split(' ').all(is_name_word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bylines_give_their_names() {
        for byline in [
            "Ana Ruiz, Tom Webb",
            "By Ana Ruiz and Tom Webb, Political Editor",
            "Ruiz, Ana; Webb, Tom",
            "Ana Ruiz (now), Tom Webb (earlier), ledger.com",
            "['Ana Ruiz', 'Tom Webb']",
        ] {
            assert_eq!(names(byline), ["Ana Ruiz", "Tom Webb"], "{byline}");
        }
        assert_eq!(names("Tom Webb, Jr."), ["Tom Webb Jr."]);
    }
}
