//! `firsthand timeline`

use rustc_hash::{FxHashMap, FxHashSet};

use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::output::OutputArgs;
use super::progress::tell;
use crate::findings::{Basis, Brief, Disagreement, Event, TracedArticle, Voice};
use crate::report::listing::{Cell, Labels, Listing};
use crate::text::{counted, one_line};
use crate::trace::timeline::{Days, EventFilter};

/// A table shows this many of those who tell of an event, and notes this many undated articles.
const MOST_SHOWN: usize = 3;

#[derive(Debug, clap::Args)]
pub(super) struct TimelineArgs {
    #[command(flatten)]
    input: InputArgs,

    /// List only events that involve this person, organisation or place, under any alias
    #[arg(long, value_name = "WORDS")]
    name: Option<String>,

    /// List only events in or after this year, month or day
    #[arg(long, value_name = "DATE")]
    from: Option<Days>,

    /// List only events in or before this year, month or day
    #[arg(long, value_name = "DATE")]
    to: Option<Days>,

    /// List only events whose accounts disagree on a date or a number
    #[arg(long)]
    disputed: bool,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(arguments: TimelineArgs, intake: &mut Intake) -> Result<(), Failure> {
    let filter = EventFilter { name: arguments.name, from: arguments.from, to: arguments.to };
    if filter.is_backwards() {
        return Err(Failure::Refused("the date of --from is after that of --to".to_owned()));
    }
    let brief = intake.trace(&arguments.input).brief;
    let mut events = filter.apply(&brief);
    events.retain(|event| !arguments.disputed || !event.disagreements.is_empty());

    let labels = Labels::new(&brief);
    let voices: FxHashMap<&String, &Voice> = brief.voices.iter().map(|voice| (&voice.id, voice)).collect();
    let tellers = |event: &Event| {
        let mut known = FxHashSet::default();
        let all = event.accounts.iter().map(|account| {
            let voice = account.voice.as_ref().and_then(|id| voices.get(id));
            voice.map_or_else(|| labels.of(&account.passage.article), |voice| voice.label()).to_owned()
        });
        all.filter(|teller| known.insert(teller.clone())).collect::<Vec<_>>()
    };
    let differences = |event: &Event| Cell::list(event.disagreements.iter().map(|found| difference(&labels, found)));
    let story_number = |event: &Event| brief.stories.iter().position(|it| it.id == event.story).map(|at| at + 1);
    Listing::of(&events)
        .csv_column("id", |event| &event.id)
        .csv_column("story", |event| &event.story)
        .table_column("story", |event| story_number(event))
        .csv_column("date", |event| event.date.as_ref())
        .csv_column("until", |event| event.time().and_then(|time| time.until.as_ref()))
        .table_column("when", |event| marked(event))
        .csv_column("when", |event| &event.when)
        .csv_column("basis", |event| event.time().map(|time| time.basis.explanation()))
        .table_column("what", |event| with_date_marked(&brief, event))
        .csv_column("what", |event| &event.text)
        .table_column("says_who", |event| Cell::first_of(&tellers(event), MOST_SHOWN))
        .csv_column("says_who", |event| Cell::list(tellers(event)))
        .column("articles", |event| event.articles.len())
        .column("disputed", |event| differences(event))
        .csv_column("article_ids", |event| Cell::list(&event.articles))
        .when_empty("No such event is dated.")
        .print(&arguments.output)?;
    note_undated(&brief, &labels);
    Ok(())
}

/// The date, with the words that it was worked out from unless they state it.
fn marked(event: &Event) -> String {
    match event.time().map(|time| time.basis) {
        _ if event.date.is_none() => format!("“{}” (unresolved)", event.when),
        Some(Basis::Tense | Basis::Publication | Basis::OtherDate | Basis::Quotation) => {
            format!("{} (inferred)", event.when)
        }
        _ => event.when.clone(),
    }
}

fn with_date_marked(brief: &Brief, event: &Event) -> String {
    let [before, date, after] = event.around_date(brief);
    one_line(&format!("{before}[{date}]{after}"))
}

fn difference(labels: &Labels, found: &Disagreement) -> String {
    let [first, second] =
        [0, 1].map(|side| format!("{} ({})", found.values[side], labels.of(&found.passages[side].article)));
    format!("{first} or {second}")
}

fn note_undated(brief: &Brief, labels: &Labels) {
    let unresolved = |traced: &TracedArticle| traced.times.iter().filter(|time| time.basis == Basis::Undated).count();
    let undated: Vec<_> = brief.counted_articles().filter(|traced| unresolved(traced) > 0).collect();
    for traced in undated.iter().take(MOST_SHOWN) {
        let (id, dates) = (&traced.article.id, counted(unresolved(traced), "date"));
        let bound = traced.not_before.as_ref().map_or_else(String::new, |day| format!(", which is not before {day}"));
        tell(
            "note",
            &format!("{dates} in {} ({id}) cannot be resolved without the article's date{bound}", labels.of(id)),
        );
    }
    if undated.len() > MOST_SHOWN {
        tell("note", &format!("the same holds for {}", counted(undated.len() - MOST_SHOWN, "other article")));
    }
    if !undated.is_empty() {
        tell("note", "in a case, give an article its date with `firsthand correct CASE date ARTICLE DATE`");
    }
}
