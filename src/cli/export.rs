//! `firsthand export`

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::correct::default_author;
use super::destination::{Destination, ReplacingArgs};
use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::judging::no_claim_like;
use crate::findings::Brief;
use crate::report::export::{Export, ExportFormat, ExportTable, Selection};

#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    #[command(flatten)]
    input: InputArgs,

    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// The format [default: by the ending of FILE, or else csv]
    #[arg(long, value_parser = format())]
    format: Option<ExportFormat>,

    /// One table alone, for CSV, Parquet, XLSX or Markdown [default: statements for CSV and Parquet]
    #[arg(long, value_parser = table())]
    table: Option<ExportTable>,

    /// Only what bears on this claim, given by its id or in your own words
    #[arg(long, value_name = "CLAIM", value_parser = super::judging::wording)]
    claim: Option<String>,

    /// Only the main claims of this story: its number in the brief, or its id [default: 1, for a memo]
    #[arg(long, conflicts_with_all = ["claim", "no_claims"])]
    story: Option<String>,

    /// Open the memo with your own conclusion
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["table", "no_claims"])]
    conclusion: Option<String>,

    /// Whose conclusion it is [default: $FIRSTHAND_AUTHOR, or your user name]
    #[arg(long, value_name = "NAME", requires = "conclusion")]
    author: Option<String>,

    /// Leave out the claims, which take most of the time
    #[arg(long, conflicts_with = "claim")]
    no_claims: bool,

    /// Include the case's notes, which are otherwise left out
    #[arg(long)]
    notes: bool,

    #[command(flatten)]
    replacing: ReplacingArgs,
}

pub(super) fn run(arguments: &ExportArgs, intake: &mut Intake) -> Result<(), Failure> {
    let file = arguments.output.as_deref().filter(|path| path.as_os_str() != "-");
    let destination =
        file.map(|path| Destination::new(path, &arguments.input.paths, &arguments.replacing)).transpose()?;
    let format = arguments.format.map_or_else(|| file.map_or(Ok(ExportFormat::Csv), format_of), Ok)?;
    if arguments.table.is_some() && !format.has_tables() {
        return Err(Failure::Refused(format!("the format {} has no tables; leave out --table", format.name())));
    }
    if file.is_none()
        && matches!(format, ExportFormat::Xlsx | ExportFormat::Parquet | ExportFormat::Docx)
        && io::stdout().is_terminal()
    {
        return Err(Failure::Refused(format!("{} is not text; name a file with --output", format.name())));
    }
    let is_on_claims = arguments.claim.is_some() || arguments.story.is_some();
    if arguments.conclusion.is_some() && !(format.is_only_a_memo() || format == ExportFormat::Markdown && is_on_claims)
    {
        return Err(Failure::Refused(
            "only a memo has a conclusion: DOCX, HTML, or Markdown with --claim or --story".to_owned(),
        ));
    }
    if arguments.no_claims && format.is_only_a_memo() {
        return Err(Failure::Refused("a memo is on claims; leave out --no-claims".to_owned()));
    }

    let judging = intake.trace(&arguments.input);
    if judging.brief.articles.is_empty() {
        return Err(Failure::Refused("there are no articles to export".to_owned()));
    }
    let story = arguments.story.as_deref().or((format.is_only_a_memo() && !is_on_claims).then_some("1"));
    let story = story.map(|name| story_id(&judging.brief, name)).transpose()?;
    let brief = match (&arguments.claim, &story) {
        (Some(words), _) => judging.ask(words)?,
        (_, Some(id)) => judging.only(&|story, _| story.id == *id)?,
        _ if arguments.no_claims || arguments.table.is_some_and(|table| !table.tells_of_claims()) => judging.brief,
        _ => judging.all()?,
    };
    let whole = Export::of(&brief).only(match &story {
        Some(id) => Selection::Claims(brief.main_claims(id).iter().map(|claim| claim.id.clone()).collect()),
        None => selection(arguments.claim.as_deref(), &brief)?,
    });
    let author = || arguments.author.clone().unwrap_or_else(default_author);
    let whole = arguments.conclusion.iter().fold(whole, |export, text| export.with_conclusion(author(), text));
    let whole = if arguments.notes { whole.with_notes() } else { whole };
    let export = arguments.table.into_iter().fold(whole, Export::table);
    match destination {
        Some(destination) => destination.write(|out| export.write(format, out)),
        None => {
            let mut out = BufWriter::new(io::stdout().lock());
            export.write(format, &mut out)?;
            Ok(out.flush()?)
        }
    }
}

fn story_id(brief: &Brief, name: &str) -> Result<String, Failure> {
    let mut numbered = (1..).zip(&brief.stories);
    let found = numbered.find(|(number, story): &(usize, _)| story.id == name || name.parse() == Ok(*number));
    let refusal = || format!("there is no story \"{name}\"; give an id, or a number from 1 to {}", brief.stories.len());
    found.map(|(_, story)| story.id.clone()).ok_or_else(|| Failure::Refused(refusal()))
}

fn selection(claim: Option<&str>, brief: &Brief) -> Result<Selection, Failure> {
    let Some(wanted) = claim else { return Ok(Selection::All) };
    if brief.claims.is_empty() {
        return Err(no_claim_like(wanted));
    }
    Ok(Selection::Claims(brief.claims.iter().map(|claim| claim.id.clone()).collect()))
}

fn format_of(file: &Path) -> Result<ExportFormat, Failure> {
    let has_ending =
        |format: &&ExportFormat| file.extension().is_some_and(|it| it.eq_ignore_ascii_case(format.extension()));
    ExportFormat::ALL.iter().find(has_ending).copied().ok_or_else(|| {
        let endings: Vec<String> = ExportFormat::ALL.iter().map(|format| format!(".{}", format.extension())).collect();
        Failure::Refused(format!("{}: give --format, or end the name in one of {}", file.display(), endings.join(", ")))
    })
}

fn format() -> impl TypedValueParser<Value = ExportFormat> {
    PossibleValuesParser::new(ExportFormat::ALL.iter().map(|format| format.name()))
        .try_map(|name| ExportFormat::named(&name).ok_or("not a format"))
}

fn table() -> impl TypedValueParser<Value = ExportTable> {
    PossibleValuesParser::new(ExportTable::ALL.iter().map(|table| table.name()))
        .try_map(|name| ExportTable::named(&name).ok_or("not a table"))
}
