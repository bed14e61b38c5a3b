//! What stands between quotation marks.
//!
//! A mark opens or closes by the spaces around it and not by its shape, since copied text often has them straight,
//! turned the wrong way or missing.

use std::ops::Range;

/// An outermost quotation within one line, its marks included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quotation {
    pub(crate) bytes: Range<usize>,
    /// False where it reaches the end of its line, as one that runs on into the next paragraph does.
    pub(crate) closed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Facing {
    Opens,
    Closes,
    Either,
    /// After a digit or a plural: inches or a possessive, unless nothing else closes the quotation.
    MayClose,
}

struct Mark {
    bytes: Range<usize>,
    double: bool,
    facing: Facing,
}

pub(crate) fn quotations(text: &str) -> Vec<Quotation> {
    let mut found = Vec::new();
    for line in text.lines().map(str::trim) {
        let offset = line.as_ptr().addr() - text.as_ptr().addr();
        let marks = marks(line);
        let (mut rest, mut covered) = (&marks[..], 0);
        // A kind of mark that closes nothing in the rest of the line is not searched for twice.
        let mut exhausted = [false; 2];
        while let Some(mark) = rest.split_off_first() {
            if mark.bytes.start < covered || !matches!(mark.facing, Facing::Opens | Facing::Either) {
                continue;
            }
            let kind = usize::from(mark.double);
            let (end, closed) = match if exhausted[kind] { Closer::None } else { closer(mark, rest) } {
                Closer::At(end) => (end, true),
                Closer::Lost => continue,
                Closer::None if may_run_on(mark, &line[..mark.bytes.start]) => (line.len(), false),
                Closer::None => {
                    exhausted[kind] = true;
                    continue;
                }
            };
            found.push(Quotation { bytes: offset + mark.bytes.start..offset + end, closed });
            covered = end;
        }
    }
    found
}

enum Closer {
    At(usize),
    /// Another quotation opens first.
    Lost,
    None,
}

fn closer(opener: &Mark, rest: &[Mark]) -> Closer {
    let mut same_kind = rest.iter().filter(|mark| mark.double == opener.double);
    let mut doubtful = None;
    while let Some(mark) = same_kind.next() {
        match mark.facing {
            Facing::Closes | Facing::Either => return Closer::At(mark.bytes.end),
            Facing::MayClose => doubtful = doubtful.or(Some(mark.bytes.end)),
            Facing::Opens => {
                let closers_ahead = same_kind.clone().take(2).filter(|next| next.facing != Facing::Opens).count();
                if doubtful.is_some() || closers_ahead < 2 {
                    return doubtful.map_or(Closer::Lost, Closer::At);
                }
                same_kind.next();
            }
        }
    }
    doubtful.map_or(Closer::None, Closer::At)
}

fn may_run_on(opener: &Mark, before: &str) -> bool {
    let is_introduced = before.is_empty() || before.trim_end().ends_with([':', '.', ',']);
    opener.facing == Facing::Opens && (opener.double || is_introduced)
}

fn marks(line: &str) -> Vec<Mark> {
    let mut found = Vec::new();
    let mut characters = line.char_indices().peekable();
    while let Some((start, c)) = characters.next() {
        let typewriter_pair = matches!(c, '`' | '\'') && characters.next_if(|&(_, next)| next == c).is_some();
        let double = typewriter_pair || matches!(c, '"' | '“' | '”' | '„' | '«' | '»');
        if double || matches!(c, '\'' | '‘' | '’' | '`') {
            let end = characters.peek().map_or(line.len(), |&(at, _)| at);
            let facing = facing(&line[..start], &line[end..], double);
            found.extend(facing.map(|facing| Mark { bytes: start..end, double, facing }));
        }
    }
    found
}

fn facing(before: &str, after: &str, double: bool) -> Option<Facing> {
    let (previous, next) = (before.chars().next_back().unwrap_or(' '), after.chars().next().unwrap_or(' '));
    let space_before = previous.is_whitespace() || matches!(previous, '(' | '[');
    let space_after = next.is_whitespace() || matches!(next, ',' | ';' | ':' | ')' | '?' | '!');
    let is_elision =
        || next.is_ascii_digit() || ["em ", "til ", "n'", "n’", "cause "].iter().any(|w| after.starts_with(w));
    match (space_before, space_after) {
        (true, false) if !double && is_elision() => None,
        (true, false) => Some(Facing::Opens),
        (true, true) => double.then_some(Facing::Either),
        _ if !double && previous.is_alphanumeric() && next.is_alphanumeric() => None,
        _ if next.is_alphanumeric() => Some(Facing::Either),
        _ if previous.is_ascii_digit() || (!double && previous == 's') => Some(Facing::MayClose),
        _ => Some(Facing::Closes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quoted(text: &str) -> Vec<&str> {
        quotations(text).into_iter().map(|quotation| &text[quotation.bytes]).collect()
    }

    #[test]
    fn marks_of_every_shape_are_read() {
        assert_eq!(quoted("“Go,” he said, \"now.\" ``Why?''"), ["“Go,”", "\"now.\"", "``Why?''"]);
        assert_eq!(quoted("She called it ”a mess.” “Not so, “ he said."), ["”a mess.”", "“Not so, “"]);
        assert_eq!(quoted("He said: 'We don't mark the pupils' work.'"), ["'We don't mark the pupils' work.'"]);
    }

    #[test]
    fn only_the_outermost_quotation_counts() {
        assert_eq!(quoted("“He said ‘no’ twice.”"), ["“He said ‘no’ twice.”"]);
        assert_eq!(quoted("\"He said \"no\" twice.\""), ["\"He said \"no\" twice.\""]);
    }

    #[test]
    fn stray_marks_open_nothing() {
        assert_eq!(quoted("A 12\" pipe from the '90s, the workers' pride. \"It held.\""), ["\"It held.\""]);
        assert_eq!(quoted("\"We won, he said. \"It was easy.\""), ["\"It was easy.\""]);
    }

    #[test]
    fn a_quotation_may_run_on() {
        let closed: Vec<bool> = quotations("“One.\n\n“Two.”").iter().map(|quotation| quotation.closed).collect();
        assert_eq!(closed, [false, true]);
    }
}
