//! Text as a reader is shown it: on one line, cut short, and safe for a terminal.

/// The text with each run of white space as one space.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The start of a text on one line, cut between words where it can be.
pub(crate) fn clipped(text: &str, most_characters: usize) -> String {
    let Some((cut, _)) = text.char_indices().nth(most_characters) else { return one_line(text) };
    let cut = text[..cut].rfind(char::is_whitespace).filter(|&space| space > cut / 2).unwrap_or(cut);
    one_line(&text[..cut]) + "…"
}

/// On one line. A long text loses its middle, since a statement's source and cue may stand at either end.
pub(crate) fn abridged(text: &str, most_characters: usize) -> String {
    let text = one_line(text);
    let cut = |at: usize| text.char_indices().nth(at).map_or(text.len(), |(byte, _)| byte);
    let length = text.chars().count();
    if length <= most_characters {
        return text;
    }
    let (head, tail) = (&text[..cut(most_characters * 2 / 3)], &text[cut(length - most_characters / 3)..]);
    let head = head.rsplit_once(' ').map_or(head, |(whole_words, _)| whole_words);
    format!("{head} […] {}", tail.split_once(' ').map_or(tail, |(_, whole_words)| whole_words))
}

/// The text on one line, without any character that a terminal would obey.
pub(crate) fn printable(text: &str) -> String {
    one_line(&text.replace(steers_terminal, " "))
}

/// Control characters, and the marks that reverse the direction of the text after them.
pub(crate) fn steers_terminal(character: char) -> bool {
    character.is_control() || matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// "1 article", "2 articles", "3 stories".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    match noun.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o', 'u'])) {
        _ if count == 1 => format!("1 {noun}"),
        Some(stem) => format!("{count} {stem}ies"),
        None => format!("{count} {noun}s"),
    }
}

/// A date in ISO 8601 without its time.
pub(crate) fn without_time(date: &str) -> &str {
    &date[..date.floor_char_boundary("yyyy-mm-dd".len())]
}

/// "A, B and C", or beyond `most` of them "A, B and 2 more".
pub(crate) fn listed(labels: &[impl AsRef<str>], most: usize) -> String {
    let labels: Vec<&str> = labels.iter().map(AsRef::as_ref).collect();
    match &labels[..] {
        [] => String::new(),
        [only] => (*only).to_owned(),
        [first @ .., last] if labels.len() <= most => format!("{} and {last}", first.join(", ")),
        _ => format!("{} and {} more", labels[..most].join(", "), labels.len() - most),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_cut_between_words() {
        assert_eq!(clipped("Zoë\nleft", 8), "Zoë left");
        assert_eq!(clipped("Zoë left early", 11), "Zoë left…");
        assert_eq!(clipped("A Donaudampfschiff", 8), "A Donaud…");
        assert_eq!(abridged("the bridge failed its inspection, Zoë said", 30), "the bridge failed […] Zoë said");
    }

    #[test]
    fn a_date_keeps_its_precision_but_for_the_time() {
        assert_eq!(["2024", "2024-03", "2024-03-12T06:30Z"].map(without_time), ["2024", "2024-03", "2024-03-12"]);
    }
}
