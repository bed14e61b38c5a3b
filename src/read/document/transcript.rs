//! Subtitles, transcripts and pasted posts, in the one form that `annotate/turns.rs` knows.

use crate::read::draft::Draft;
use crate::read::error::Result;
use crate::read::options::Field;
use crate::read::prose::{Paragraph, ends_sentence, tidy_line};
use crate::read::{date, pattern};

/// A long turn gets a new paragraph and timecode at the first full stop after this many seconds.
const LONGEST_PARAGRAPH: u32 = 30;

#[derive(Default)]
struct Cue {
    time: String,
    speaker: Option<String>,
    words: String,
}

/// `None` if the lines are none of these.
pub(super) fn draft(lines: &[Paragraph]) -> Option<Result<Draft>> {
    let lines: Vec<&str> = lines.iter().map(|line| line.text.as_str()).collect();
    let cues = subtitles(&lines).or_else(|| timed_turns(&lines));
    cues.map(|cues| Draft::new(paragraphs(cues))).or_else(|| post(&lines))
}

/// WebVTT and SubRip.
fn subtitles(lines: &[&str]) -> Option<Vec<Cue>> {
    let timing = |line: &str| Some(pattern!(r"^((?:\d+:)?\d\d:\d\d)[.,]\d+ *-->").captures(line)?[1].to_owned());
    let starts: Vec<usize> = (0..lines.len()).filter(|&at| timing(lines[at]).is_some()).collect();
    starts.first().filter(|&&first| first <= 1 || lines[0].starts_with("WEBVTT"))?;
    let mut cues: Vec<Cue> = Vec::new();
    for (number, &start) in starts.iter().enumerate() {
        let next = starts.get(number + 1).copied();
        let mut payload = &lines[start + 1..next.unwrap_or(lines.len())];
        // The next cue's number or id stands above its timing.
        if let (Some(_), [words @ .., id]) = (next, payload)
            && pattern!(r"^[\da-f/-]+$").is_match(id)
            && id.contains(char::is_numeric)
        {
            payload = words;
        }
        for line in payload.iter().take_while(|line| !line.starts_with("NOTE")) {
            let voice = pattern!(r"<v(?:\.\S+)? +([^>]+)>").captures(line).map(|found| found[1].to_owned());
            let words = pattern!(r"<[^>]*>|\{\\[^}]*\}|^(?:- |&gt;&gt; *|>> *)").replace_all(line, "");
            let words = tidy_line(
                &quick_xml::escape::unescape(&words.replace("&nbsp;", " ")).map_or(words.to_string(), String::from),
            );
            let (label, words) = labelled(&words);
            // Rolling captions show each line twice.
            if !words.is_empty() && cues.last().is_none_or(|last| last.words != words || label.is_some()) {
                cues.push(Cue { time: timing(lines[start])?, speaker: voice.or(label), words: words.to_owned() });
            }
        }
    }
    Some(cues)
}

/// Otter's and Teams' "Ana Ruiz  0:03" and Zoom's "[Ana Ruiz] 14:02:11" above the words, or "00:00:03 Ana Ruiz: words".
fn timed_turns(lines: &[&str]) -> Option<Vec<Cue>> {
    let heading = |line: &str| {
        let above = pattern!(
            r"^\[?(?<speaker>\p{Lu}[^\[\]():]{0,48}?)\]? +[(\[]?(?<time>(?:\d+:)?\d\d?:\d\d)[)\]]?:?(?<words>)$"
        );
        let before =
            pattern!(r"^[(\[]?(?<time>(?:\d+:)?\d\d?:\d\d)[)\]]? +(?<speaker>\p{Lu}[^:]{0,48}):(?: +|$)(?<words>.*)$");
        let found = above.captures(line).or_else(|| before.captures(line))?;
        let [time, speaker, words] = ["time", "speaker", "words"].map(|part| tidy_line(&found[part]));
        is_name(&speaker).then_some(Cue { time, speaker: Some(speaker), words })
    };
    let mut cues: Vec<Cue> = Vec::new();
    for line in lines.iter().filter(|line| !line.starts_with("Transcribed by ")) {
        let time = cues.last().map(|last| last.time.clone()).unwrap_or_default();
        cues.push(heading(line).unwrap_or(Cue { time, speaker: None, words: (*line).to_owned() }));
    }
    let turns = cues.iter().filter(|cue| cue.speaker.is_some()).count();
    let opens_with_turn = cues.first().is_some_and(|first| first.speaker.is_some()) && cues.len() > 1;
    ((turns > 1 || opens_with_turn) && 8 * turns >= cues.len()).then_some(cues)
}

fn labelled(line: &str) -> (Option<String>, &str) {
    match line.split_once(": ").filter(|(label, _)| is_name(label)) {
        Some((label, words)) => (Some(label.to_owned()), words),
        None => (None, line),
    }
}

fn is_name(words: &str) -> bool {
    let is_part = |word: &str| !word.starts_with(char::is_lowercase) || ["de", "van", "von", "al"].contains(&word);
    words.starts_with(char::is_uppercase)
        && words.split(' ').count() <= 5
        && words.split(' ').all(is_part)
        && date::locate(words).is_none()
}

/// Joins the cues of a turn, so that a quotation runs across them.
fn paragraphs(cues: Vec<Cue>) -> impl Iterator<Item = Paragraph> {
    let seconds = |time: &str| {
        time.split(':').fold(0, |sum: u32, part| sum.saturating_mul(60).saturating_add(part.parse().unwrap_or(0)))
    };
    let mut turns: Vec<Cue> = Vec::new();
    for mut cue in cues {
        let Some(last) = turns.last_mut().filter(|last| !last.time.is_empty()) else {
            turns.push(cue);
            continue;
        };
        cue.speaker = cue.speaker.or(last.speaker.clone());
        let is_long =
            seconds(&cue.time) >= seconds(&last.time).saturating_add(LONGEST_PARAGRAPH) && ends_sentence(&last.words);
        match cue.speaker == last.speaker && !is_long {
            true => last.words = format!("{} {}", last.words, cue.words).trim().to_owned(),
            false => turns.push(cue),
        }
    }
    turns.into_iter().filter(|turn| !turn.words.is_empty()).map(|Cue { time, speaker, words }| {
        let time = if time.is_empty() { time } else { format!("[{time}] ") };
        Paragraph {
            text: format!("{time}{}{words}", speaker.map(|name| name + ": ").unwrap_or_default()),
            ..Paragraph::default()
        }
    })
}

/// A name and a handle, the words, and perhaps a time and counts of likes.
fn post(lines: &[&str]) -> Option<Result<Draft>> {
    let head = lines.iter().take(2).copied().collect::<Vec<_>>().join("\n");
    let found = pattern!(r"^(?<name>[^@\n]{2,50}?)[ \n]\(?(?<handle>@[\w.]+)\)?(?: *[·•] *(?<when>[^\n]*))?(?:\n|$)")
        .captures(&head)?;
    let name = Some(found["name"].trim()).filter(|name| is_name(name) && !name.starts_with("By "))?;
    let rest = &lines[found[0].trim_end().lines().count()..];
    let is_stamp =
        |line: &str| pattern!(r"^\d\d?:\d\d(?: ?[AaPp][Mm])? *[·•-]").is_match(line) || date::stands_alone(line);
    let is_chrome = |line: &str| {
        pattern!(r"(?i)^(?:[·•]|follow|(?:[\d.,]+[km]? *(?:re(?:posts?|tweets?|plies)|likes?|views?|quotes?|bookmarks?)? *)+)$").is_match(line)
    };
    let words: Vec<&str> = rest.iter().copied().filter(|line| !is_stamp(line) && !is_chrome(line)).collect();
    let text = format!("{name} ({}): {}", found["handle"].replace('.', "_"), words.join(" "));
    let stamp = rest.iter().copied().find(|line| is_stamp(line)).or(found.name("when").map(|when| when.as_str()));
    words.first()?;
    Some(Draft::new([Paragraph { text, ..Paragraph::default() }]).map(|mut draft| {
        draft.authors = vec![name.to_owned()];
        stamp
            .and_then(|stamp| stamp.get(date::locate(stamp)?))
            .into_iter()
            .for_each(|day| draft.fill(Field::Date, day));
        draft
    }))
}
