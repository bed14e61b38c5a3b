//! A copy of a Word draft with a comment on each finding. All else in the file stays byte for byte.

use std::fmt::Write as _;
use std::io::{self, Cursor, Read, Write};
use std::sync::LazyLock;

use quick_xml::escape::escape;
use regex::Regex;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::listing::Labels;
use crate::check::Finding;
use crate::findings::Brief;
use crate::read::main_part;
use crate::text::{Span, Text, printable};

const NAMESPACE: &str = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
const RELATIONS: &str = "http://schemas.openxmlformats.org/package/2006/relationships";
const COMMENTS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments";
const COMMENTS_TYPE: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml";
/// A passage is found in the file by this many of its first letters, and as many of its last.
const TELLING: usize = 20;

static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let markup = r"(?s)(?<run><w:r(?:\s[^>]*)?>\s*(?<format><w:rPr>.*?</w:rPr>(?:\s*</w:rPrChange>\s*</w:rPr>)?)?)|<w:t(?:\s[^>]*[^/>])?>(?<text>[^<]*)";
    Regex::new(markup).expect("the pattern is valid")
});

pub(crate) struct Original {
    zip: ZipArchive<Cursor<Vec<u8>>>,
    main: String,
}

/// A letter or digit of the text, its byte in the XML, and its run's formatting.
struct Letter<'a> {
    letter: u8,
    at: usize,
    format: &'a str,
}

impl Original {
    pub(crate) fn new(bytes: Vec<u8>) -> io::Result<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).ok();
        let main = zip.as_mut().and_then(main_part);
        let (zip, main) =
            zip.zip(main).ok_or_else(|| io::Error::other("only a Word file (DOCX) can be given comments"))?;
        Ok(Original { zip, main })
    }

    pub(crate) fn with_comments<'a>(
        mut self,
        draft: &Text,
        findings: impl Iterator<Item = &'a Finding>,
        brief: &Brief,
    ) -> io::Result<Vec<u8>> {
        let (folder, name) = self.main.rsplit_once('/').map(|(a, b)| (a.to_owned(), b.to_owned())).unwrap_or_default();
        let names = [
            self.main.clone(),
            format!("{folder}/comments.xml"),
            format!("{folder}/_rels/{name}.rels"),
            "[Content_Types].xml".to_owned(),
        ];
        let [body, comments, relations, types] = names.each_ref().map(|name| self.part(name));
        let comments = comments.filter(|it| it.contains("</w:comments>"));
        let mut comments = comments.unwrap_or(format!(r#"<w:comments xmlns:w="{NAMESPACE}"></w:comments>"#));
        let mut relations = relations
            .filter(|it| it.contains("</Relationships>"))
            .unwrap_or(format!(r#"<Relationships xmlns="{RELATIONS}"></Relationships>"#));
        let mut types = types.unwrap_or_default();

        let ids = comments.split("w:id=\"").skip(1).filter_map(|rest| rest.split('"').next()?.parse::<usize>().ok());
        let findings: Vec<(usize, &Finding)> = (ids.max().map_or(0, |last| last + 1)..).zip(findings).collect();
        let labels = Labels::new(brief);
        findings.iter().for_each(|&(id, finding)| append(&mut comments, &comment(id, finding, brief, &labels)));
        if !relations.contains(&format!("{COMMENTS}\"")) {
            append(
                &mut relations,
                &format!(r#"<Relationship Id="firsthandComments" Type="{COMMENTS}" Target="comments.xml"/>"#),
            );
            append(&mut types, &format!(r#"<Override PartName="/{}" ContentType="{COMMENTS_TYPE}"/>"#, names[1]));
        }
        let body = anchored(&body.ok_or_else(|| io::Error::other("the Word file is damaged"))?, draft, &findings);

        let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.zip.len() {
            let member = self.zip.by_index_raw(index)?;
            if !names.iter().any(|name| name.as_bytes() == member.name_raw()) {
                copy.raw_copy_file(member)?;
            }
        }
        for (name, content) in names.iter().zip([body, comments, relations, types]) {
            copy.start_file(name, SimpleFileOptions::default())?;
            copy.write_all(content.as_bytes())?;
        }
        Ok(copy.finish()?.into_inner())
    }

    fn part(&mut self, name: &str) -> Option<String> {
        let mut content = String::new();
        self.zip.by_name(name).ok()?.take(crate::read::LARGEST_DOCUMENT as u64).read_to_string(&mut content).ok()?;
        Some(content)
    }
}

/// As the last child of the root.
fn append(xml: &mut String, element: &str) {
    xml.insert_str(xml.rfind("</").unwrap_or(xml.len()), element);
}

fn comment(id: usize, finding: &Finding, brief: &Brief, labels: &Labels) -> String {
    let source = finding.source.as_ref().map(|passage| {
        let time = finding.timecode.as_ref().map(|time| format!(", at {time}")).unwrap_or_default();
        format!("{}{time}: {}", labels.of(&passage.article), brief.quote(passage))
    });
    let mut comment = format!(r#"<w:comment w:id="{id}" w:author="Firsthand" w:initials="F">"#);
    for line in std::iter::once(format!("[{}] {}", finding.verdict.label(), finding.reason)).chain(source) {
        let line = printable(&line.replace(['\u{fffe}', '\u{ffff}'], " "));
        _ = write!(comment, "<w:p><w:r><w:t>{}</w:t></w:r></w:p>", escape(line));
    }
    comment + "</w:comment>"
}

/// The body, with its runs parted where each finding starts and ends.
fn anchored(body: &str, draft: &Text, findings: &[(usize, &Finding)]) -> String {
    let letters = letters(body);
    let spelled: Vec<u8> = letters.iter().map(|it| it.letter).collect();
    let mut marks: Vec<(usize, &str, String)> = Vec::new();
    for &(id, finding) in findings {
        let (first, last) = locate(draft, finding.span, &spelled).unwrap_or_default();
        let Some((first, last)) = letters.get(first).zip(letters.get(last)) else { continue };
        marks.push((first.at, first.format, format!(r#"<w:commentRangeStart w:id="{id}"/>"#)));
        marks.push((
            last.at + 1,
            last.format,
            format!(r#"<w:commentRangeEnd w:id="{id}"/><w:r><w:commentReference w:id="{id}"/></w:r>"#),
        ));
    }
    marks.sort_by_key(|mark| mark.0);
    let (mut marked, mut done) = (String::new(), 0);
    for (at, format, mark) in marks {
        _ = write!(marked, "{}</w:t></w:r>{mark}<w:r>{format}<w:t>", &body[done..at]);
        done = at;
    }
    // A run that is parted may now start or end with a space.
    (marked + &body[done..]).replace("<w:t>", r#"<w:t xml:space="preserve">"#)
}

/// The indices of a passage's first and last letters. Of repeats, the one that is nearest to its place in the draft.
fn locate(draft: &Text, passage: Span, spelled: &[u8]) -> Option<(usize, usize)> {
    let letters = |span: Span| draft.slice(span).bytes().filter(u8::is_ascii_alphanumeric).collect::<Vec<u8>>();
    let (wanted, expected) = (letters(passage), letters(Span { start: 0, end: passage.start }).len());
    let length = wanted.len().min(TELLING);
    let nearest = |part: &[u8], from: usize, to: usize| {
        (from..spelled.len())
            .filter(|&at| length > 0 && spelled[at..].starts_with(part))
            .min_by_key(|at| at.abs_diff(to))
    };
    let first = nearest(&wanted[..length], 0, expected)?;
    let tail = nearest(&wanted[wanted.len() - length..], first, first + wanted.len() - length).unwrap_or(first);
    Some((first, tail + length - 1))
}

fn letters(body: &str) -> Vec<Letter<'_>> {
    let (mut letters, mut format) = (Vec::new(), "");
    for found in MARKUP.captures_iter(body) {
        let Some(text) = found.name("text") else {
            format = found.name("format").map_or("", |it| it.as_str());
            continue;
        };
        let mut in_entity = false;
        for (letter, at) in text.as_str().bytes().zip(text.start()..) {
            in_entity = letter == b'&' || (in_entity && letter != b';');
            letters.extend((letter.is_ascii_alphanumeric() && !in_entity).then_some(Letter { letter, at, format }));
        }
    }
    letters
}
