//! `firsthand cast`

use std::io;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::failure::Failure;
use super::input::InputArgs;
use super::intake::Intake;
use super::output::OutputArgs;
use crate::findings::{Brief, CastMember, Claim, NameKind, Passage, Unheard};
use crate::report::listing::{Cell, Labels, Listing};

/// A table shows this many of an entry's aliases and roles.
const MOST_SHOWN: usize = 3;

#[derive(Debug, clap::Args)]
pub(super) struct CastArgs {
    #[command(flatten)]
    input: InputArgs,

    /// List only those with these words in a name or alias
    #[arg(long, value_name = "WORDS")]
    name: Option<String>,

    /// List what each said, and what was said about them
    #[arg(long, group = "view")]
    statements: bool,

    /// List the subjects of contested claims, and the articles that do not hear from them
    #[arg(long, group = "view")]
    right_of_reply: bool,

    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(arguments: &CastArgs, intake: &mut Intake) -> Result<(), Failure> {
    let judging = intake.trace(&arguments.input);
    let shows_claims = arguments.right_of_reply || (arguments.output.json && !arguments.statements);
    let brief = if shows_claims { judging.all()? } else { judging.brief };
    let is_wanted = |member: &&CastMember| arguments.name.as_deref().is_none_or(|name| member.answers_to(name));
    let cast: Vec<&CastMember> = brief.cast.iter().filter(is_wanted).collect();
    let list = match arguments {
        CastArgs { statements: true, .. } => statements,
        CastArgs { right_of_reply: true, .. } => right_of_reply,
        _ => members,
    };
    Ok(list(&brief, &cast, &arguments.output)?)
}

fn members(brief: &Brief, cast: &[&CastMember], output: &OutputArgs) -> io::Result<()> {
    let names: FxHashMap<&String, &String> = brief.cast.iter().map(|member| (&member.id, &member.name)).collect();
    let roles = |member: &CastMember| member.roles.iter().map(|role| role.text.clone()).collect::<Vec<_>>();
    Listing::of(cast)
        .csv_column("id", |member| &member.id)
        .column("name", |member| &member.name)
        .csv_column("kind", |member| if member.kind == NameKind::Person { "person" } else { "organisation" })
        .table_column("also", |member| Cell::first_of(&member.aliases, MOST_SHOWN))
        .csv_column("aliases", |member| Cell::list(&member.aliases))
        .table_column("role", |member| Cell::first_of(&roles(member), 1))
        .csv_column("roles", |member| Cell::list(roles(member)))
        .column("articles", |member| member.articles.len())
        .column("said", |member| member.said.len())
        .table_column("about", |member| member.said_about.len())
        .csv_column("said_about", |member| member.said_about.len())
        .column("maybe_same_as", |member| Cell::list(member.maybe_same_as.iter().filter_map(|id| names.get(id))))
        .csv_column("article_ids", |member| Cell::list(&member.articles))
        .when_empty("No such person or organisation is named.")
        .print(output)
}

#[derive(Serialize)]
struct StatementRow<'a> {
    id: &'a str,
    name: &'a str,
    /// `by` or `about`.
    relation: &'static str,
    #[serde(flatten)]
    passage: &'a Passage,
    text: &'a str,
}

fn statements(brief: &Brief, cast: &[&CastMember], output: &OutputArgs) -> io::Result<()> {
    let mut rows = Vec::new();
    for CastMember { id, name, said, said_about, .. } in cast {
        for (relation, passages) in [("by", said), ("about", said_about)] {
            let row = |passage| StatementRow { id, name, relation, passage, text: brief.quote(passage) };
            rows.extend(passages.iter().map(row));
        }
    }
    let labels = Labels::new(brief);
    Listing::of(&rows)
        .csv_column("id", |row| row.id)
        .table_column("said", |row| format!("{} {}", row.relation, row.name))
        .csv_column("name", |row| row.name)
        .csv_column("relation", |row| row.relation)
        .table_column("article", |row| labels.of(&row.passage.article))
        .csv_column("article", |row| &row.passage.article)
        .csv_column("start", |row| row.passage.span.start)
        .csv_column("end", |row| row.passage.span.end)
        .column("text", |row| row.text)
        .when_empty("No statement is by or about them.")
        .print(output)
}

#[derive(Serialize)]
struct ReplyRow<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(flatten)]
    unheard: &'a Unheard,
    text: &'a str,
}

fn right_of_reply(brief: &Brief, cast: &[&CastMember], output: &OutputArgs) -> io::Result<()> {
    let claims: FxHashMap<&String, &Claim> = brief.claims.iter().map(|claim| (&claim.id, claim)).collect();
    let mut rows = Vec::new();
    for CastMember { id, name, unheard, .. } in cast {
        rows.extend(
            unheard
                .iter()
                .filter_map(|unheard| Some(ReplyRow { id, name, unheard, text: &claims.get(&unheard.claim)?.text })),
        );
    }
    rows.sort_by_key(|row| (!row.unheard.heard_in.is_empty(), std::cmp::Reverse(row.unheard.articles.len())));
    let labels = Labels::new(brief);
    let some_of = |ids: &[String]| {
        let labels: Vec<&str> = ids.iter().map(|id| labels.of(id)).collect();
        if ids.is_empty() { "none".into() } else { Cell::first_of(&labels, MOST_SHOWN) }
    };
    Listing::of(&rows)
        .csv_column("id", |row| row.id)
        .column("name", |row| row.name)
        .csv_column("claim", |row| &row.unheard.claim)
        .column("contested_claim", |row| row.text)
        .table_column("not_heard_in", |row| some_of(&row.unheard.articles))
        .csv_column("not_heard_in", |row| Cell::list(&row.unheard.articles))
        .table_column("heard_in", |row| some_of(&row.unheard.heard_in))
        .csv_column("heard_in", |row| Cell::list(&row.unheard.heard_in))
        .when_empty("No article carries a contested claim about someone named without hearing from them.")
        .print(output)
}
