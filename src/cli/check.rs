//! `firsthand check`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::destination::{Destination, ReplacingArgs};
use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::output::OutputArgs;
use crate::annotate::annotate;
use crate::article::Article;
use crate::check::{Finding, Outcome, Review};
use crate::findings::{Annotated, Brief};
use crate::read::{ReadOptions, read};
use crate::report::html::{DraftPage, Site};
use crate::report::listing::{Listing, terminal_width};
use crate::report::{Catalogue, word};
use crate::text::{Span, printable};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Exit status: 0 if every statement of fact is borne out, 3 if one is not, 1 if a source could not \
                  be read, 2 for any other failure."
)]
pub(super) struct CheckArgs {
    /// The draft: text, Markdown, Word, PDF or a web page; `-` is standard input
    draft: PathBuf,

    #[command(flatten)]
    input: InputArgs,

    /// Show the source of every passage, also where it is borne out
    #[arg(long, help_heading = "Output")]
    all: bool,

    /// Also write the draft with each sentence marked and its source beside it, as one web page to send
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    html: Option<PathBuf>,

    /// Also write a copy of a Word draft, with a comment on each finding
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    docx: Option<PathBuf>,

    #[command(flatten)]
    replacing: ReplacingArgs,

    #[command(flatten)]
    output: OutputArgs,
}

/// A finding with the words that it points to.
#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    finding: &'a Finding,
    paragraph: usize,
    text: &'a str,
    source_text: Option<&'a str>,
    #[serde(skip)]
    article: Option<&'a Article>,
}

pub(super) fn run(arguments: &CheckArgs, intake: &mut Intake) -> Result<(), Failure> {
    let inputs: Vec<PathBuf> = arguments.input.paths.iter().chain([&arguments.draft]).cloned().collect();
    let destination = |path: &Option<PathBuf>| {
        path.as_deref().map(|it| Destination::new(it, &inputs, &arguments.replacing)).transpose()
    };
    let (page, copy) = (destination(&arguments.html)?, destination(&arguments.docx)?);
    let original = copy.as_ref().map(|_| fs::read(&arguments.draft).and_then(word::Original::new)).transpose();
    let original = original.map_err(|error| Failure::Refused(format!("{}: {error}", arguments.draft.display())))?;
    let draft = read_draft(&arguments.draft, &arguments.input.options())?;
    let judging = intake.trace(&arguments.input);
    if judging.brief.articles.iter().all(|traced| traced.article.text == draft.article.text) {
        return Err(Failure::Refused("there are no sources to hold the draft against".to_owned()));
    }
    let (brief, review) = judging.check(&draft)?;
    let catalogue = Catalogue::new(brief);

    if let Some(page) = page {
        let marked = DraftPage::new(Site { catalogue: &catalogue, is_served: false }, &draft.article.text, &review);
        page.write(|out| out.write_all(marked.into_file().as_bytes()))?;
    }
    if let Some((copy, original)) = copy.zip(original) {
        let findings = review.findings.iter().filter(|finding| arguments.all || finding.verdict.needs_a_look());
        copy.write(|out| out.write_all(&original.with_comments(&draft.article.text, findings, &catalogue)?))?;
    }
    let rows: Vec<Row> = review.findings.iter().map(|finding| Row::new(finding, &draft.article, &catalogue)).collect();
    let printed = match arguments.output.is_table() {
        true => print(&rows, &review, arguments.all),
        false => listing(&rows).print(&arguments.output),
    };
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if review.is_clear() => Ok(()),
        _ => Err(Failure::Findings),
    }
}

fn read_draft(path: &Path, options: &ReadOptions) -> Result<Annotated, Failure> {
    let refused = |problem: &str| Failure::Refused(format!("{}: {problem}", path.display()));
    let mut articles = read([path], options);
    let article = articles.next().ok_or_else(|| refused("holds no draft"))?;
    let article = article.map_err(|error| Failure::Refused(error.to_string()))?;
    if articles.next().is_some() {
        Err(refused("holds more than one article; name the draft first, and then its sources"))
    } else if article.language.is_some() {
        Err(refused("is not in English, the only language that can be checked"))
    } else {
        Ok(annotate(article))
    }
}

impl<'a> Row<'a> {
    fn new(finding: &'a Finding, draft: &'a Article, brief: &'a Brief) -> Self {
        let so_far = draft.text.slice(Span { start: 0, end: finding.span.start + 1 });
        let source = finding.source.as_ref();
        Row {
            finding,
            paragraph: so_far.lines().filter(|line| !line.trim().is_empty()).count(),
            text: draft.text.slice(finding.span),
            source_text: source.map(|passage| brief.quote(passage)),
            article: source.and_then(|passage| brief.article(&passage.article)).map(|traced| &traced.article),
        }
    }
}

fn listing<'a>(rows: &'a [Row<'a>]) -> Listing<'a, Row<'a>> {
    Listing::of(rows)
        .column("paragraph", |row| row.paragraph)
        .column("verdict", |row| row.finding.verdict.label())
        .column("text", |row| row.text)
        .column("reason", |row| &row.finding.reason)
        .column("source_text", |row| row.source_text)
        .column("article", |row| row.article.map(|article| &article.id))
        .column("outlet", |row| row.article.and_then(|article| article.outlet.as_ref()))
        .column("file", |row| row.article.map(|article| &article.file))
        .column("timecode", |row| row.finding.timecode.as_ref())
}

fn print(rows: &[Row], review: &Review, all: bool) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    for row in rows {
        let verdict = row.finding.verdict;
        let colour = match Outcome::of(verdict) {
            Outcome::BorneOut => None,
            Outcome::NotShown => Some(AnsiColor::Yellow.into()),
            Outcome::Wrong => Some(AnsiColor::Red.into()),
        };
        let style = Style::new().bold().fg_color(colour);
        writeln!(out, "{style}{}{style:#}, paragraph {}", verdict.label(), row.paragraph)?;
        write_field(&mut out, "draft", row.text)?;
        if all || verdict.needs_a_look() {
            write_field(&mut out, "why", &row.finding.reason)?;
            row.source_text.map_or(Ok(()), |words| write_field(&mut out, "source", words))?;
        }
        row.article.map_or(Ok(()), |article| write_field(&mut out, "in", &describe(article, row.finding)))?;
        writeln!(out)?;
    }
    writeln!(out, "{}", review.summary())
}

fn write_field(out: &mut impl Write, label: &str, words: &str) -> io::Result<()> {
    let label = format!("  {label:8}");
    let indent = " ".repeat(label.len());
    let width = terminal_width().map_or(usize::MAX, |width| width.max(2 * label.len()));
    let options = textwrap::Options::new(width).initial_indent(&label).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(&printable(words), options))
}

fn describe(article: &Article, finding: &Finding) -> String {
    let day = article.day();
    let known: Vec<&str> = article.outlet.as_deref().into_iter().chain(day).collect();
    let name = if known.is_empty() { article.title.clone() } else { Some(known.join(", ")) };
    let place = name.map_or_else(|| article.file.clone(), |name| format!("{name} ({})", article.file));
    let time = finding.timecode.as_ref().map(|time| format!(", at {time}")).unwrap_or_default();
    format!("{place}{time}{}", if article.ocr { ", read by OCR" } else { "" })
}
