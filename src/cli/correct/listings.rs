//! The corrections made, and the questions still open.

use std::io;

use crate::cli::output::OutputArgs;
use crate::corrections::Question;
use crate::findings::{Brief, CorrectionRecord};
use crate::report::listing::{Cell, Listing};

pub(super) fn corrections(mut records: Vec<CorrectionRecord>, brief: &Brief, output: &OutputArgs) -> io::Result<()> {
    for record in &mut records {
        record.lost = brief.corrections.iter().find(|it| it.id == record.id).and_then(|it| it.lost.clone());
    }
    Listing::of(&records)
        .column("number", |record| record.id as usize)
        .column("made_at", |record| &record.made_at)
        .column("author", |record| &record.author)
        .column("correction", |record| brief.in_words(&record.correction))
        .column("state", state)
        .csv_column("undone_at", |record| record.undone_at.as_ref())
        .when_empty("No corrections yet.")
        .print(output)
}

fn state(record: &CorrectionRecord) -> String {
    match (&record.undone_by, &record.lost) {
        (Some(author), _) => format!("undone by {author}"),
        (None, Some(reason)) => format!("lost: {reason}"),
        (None, None) => "in force".to_owned(),
    }
}

pub(super) fn queue(brief: &Brief, output: &OutputArgs) -> io::Result<()> {
    let passages = |question: &Question| {
        Cell::list(question.passages.iter().map(|passage| format!("{}: {}", passage.article, brief.quote(passage))))
    };
    Listing::of(&brief.questions())
        .column("id", |question| &question.id)
        .column("question", |question| &question.text)
        .table_column("claims", |question| question.claims.len())
        .csv_column("claims", |question| Cell::list(&question.claims))
        .table_column("confidence", |question| question.confidence.to_string())
        .csv_column("confidence", |question| question.confidence.chance().to_string())
        .column("passages", passages)
        .when_empty("No count of origins hangs on an open question.")
        .print(output)
}
