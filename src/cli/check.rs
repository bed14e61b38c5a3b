//! `firsthand check`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::output::OutputArgs;
use super::{Failure, InputArgs, Intake};
use crate::report::listing::{Listing, terminal_width};
use crate::text::{counted, printable};
use crate::{Annotated, Article, Brief, Finding, ReadOptions, Span, Verdict};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Exit status: 0 if nothing needs a look, 3 if something does, 1 if a source could not be read, \
                        2 for any other failure."
)]
pub(super) struct CheckArgs {
    /// The draft: text, Markdown, Word, PDF or a web page; `-` is standard input
    draft: PathBuf,

    #[command(flatten)]
    input: InputArgs,

    /// Show the source of every passage, also where nothing is wrong
    #[arg(long, help_heading = "Output")]
    all: bool,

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
    let draft = read_draft(&arguments.draft, &arguments.input.options())?;
    let brief = intake.trace(&arguments.input).like(&draft.article.text)?;
    if brief.articles.iter().all(|traced| traced.article.text == draft.article.text) {
        return Err(Failure::Refused("there are no sources to hold the draft against".to_owned()));
    }
    let findings = crate::check(&draft, &brief);
    let rows: Vec<Row> = findings.iter().map(|finding| Row::new(finding, &draft.article, &brief)).collect();
    let printed =
        if arguments.output.is_table() { print(&rows, arguments.all) } else { listing(&rows).print(&arguments.output) };
    match printed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ if findings.iter().any(|finding| finding.verdict.needs_a_look()) => Err(Failure::Findings),
        _ => Ok(()),
    }
}

fn read_draft(path: &Path, options: &ReadOptions) -> Result<Annotated, Failure> {
    let refused = |problem: &str| Failure::Refused(format!("{}: {problem}", path.display()));
    let mut articles = crate::read([path], options);
    let article = articles.next().ok_or_else(|| refused("holds no draft"))?;
    let article = article.map_err(|error| Failure::Refused(error.to_string()))?;
    if articles.next().is_some() {
        Err(refused("holds more than one article; name the draft first, and then its sources"))
    } else if article.language.is_some() {
        Err(refused("is not in English, the only language that can be checked"))
    } else {
        Ok(crate::annotate(article))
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
}

fn print(rows: &[Row], all: bool) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    for row in rows {
        let verdict = row.finding.verdict;
        let colour = if verdict.needs_a_look() { Some(AnsiColor::Red.into()) } else { None };
        let style = Style::new().bold().fg_color(colour);
        writeln!(out, "{style}{}{style:#}, paragraph {}", verdict.label(), row.paragraph)?;
        write_field(&mut out, "draft", row.text)?;
        if all || !matches!(verdict, Verdict::AsWritten | Verdict::Paraphrased) {
            write_field(&mut out, "why", &row.finding.reason)?;
            row.source_text.map_or(Ok(()), |words| write_field(&mut out, "source", words))?;
        }
        row.article.map_or(Ok(()), |article| write_field(&mut out, "in", &describe(article)))?;
        writeln!(out)?;
    }
    writeln!(out, "{}", summary(rows))
}

fn write_field(out: &mut impl Write, label: &str, words: &str) -> io::Result<()> {
    let label = format!("  {label:8}");
    let indent = " ".repeat(label.len());
    let width = terminal_width().map_or(usize::MAX, |width| width.max(2 * label.len()));
    let options = textwrap::Options::new(width).initial_indent(&label).subsequent_indent(&indent);
    writeln!(out, "{}", textwrap::fill(&printable(words), options))
}

fn describe(article: &Article) -> String {
    let day = article.day();
    let known: Vec<&str> = article.outlet.as_deref().into_iter().chain(day).collect();
    let name =
        if known.is_empty() { article.title.clone().unwrap_or_else(|| article.id.clone()) } else { known.join(", ") };
    format!("{name} ({})", article.file)
}

fn summary(rows: &[Row]) -> String {
    let mut verdicts: Vec<Verdict> = rows.iter().map(|row| row.finding.verdict).collect();
    verdicts.sort_unstable();
    let (faults, sound): (Vec<Verdict>, Vec<Verdict>) = verdicts.iter().partition(|verdict| verdict.needs_a_look());
    let tally = |verdicts: &[Verdict]| {
        let counts = verdicts.chunk_by(|a, b| a == b).map(|same| format!("{} {}", same.len(), same[0].label()));
        counts.collect::<Vec<_>>().join(", ")
    };
    let to_look_at = format!("{} to look at: {}.", counted(faults.len(), "finding"), tally(&faults));
    match (faults.is_empty(), sound.is_empty()) {
        (true, true) => "No quotation or attributed statement was found in the draft.".to_owned(),
        (true, false) => format!("Nothing was found wrong: {}.", tally(&sound)),
        (false, true) => to_look_at,
        (false, false) => format!("{to_look_at} Besides: {}.", tally(&sound)),
    }
}
