//! Shows in a finished brief what each correction came to: what it confirms, or why it is lost.

use rustc_hash::FxHashSet;

use super::targets::{Lost, Target, Targets};
use crate::findings::{Brief, Correction, CorrectionRecord, Locations, Note, Subject};

/// Also attaches notes, which nothing in tracing depends on. Claims have their say when they are worked out.
pub(in crate::trace) fn report_outcomes(brief: &mut Brief, records: &[&CorrectionRecord], locations: &Locations) {
    let mut outcomes = Vec::new();
    let mut targets = Targets { brief, locations, reattributed: FxHashSet::default() };
    for record in records.iter().rev() {
        outcomes.push(targets.of(&record.correction));
    }
    for (record, outcome) in records.iter().zip(outcomes.into_iter().rev()) {
        let lost = outcome.as_ref().err().map(Lost::to_string);
        brief.corrections.push(CorrectionRecord { lost, ..(*record).clone() });
        let targets = outcome.unwrap_or_default();
        match &record.correction {
            Correction::Note { about, text } => brief.notes.push(note(brief, record, about, text, targets.first())),
            _ => targets.into_iter().for_each(|target| confirm(brief, target, record.id)),
        }
    }
}

fn confirm(brief: &mut Brief, target: Target, id: u32) {
    let confirmed_by = match target {
        Target::Article(article) => &mut brief.articles[article].confirmed_by,
        Target::Statement(article, index) => &mut brief.articles[article].annotated.statements[index].confirmed_by,
        Target::Voice(voice) => &mut brief.voices[voice].confirmed_by,
        Target::Link(link) => &mut brief.links[link].confirmed_by,
    };
    confirmed_by.extend((confirmed_by.last() != Some(&id)).then_some(id));
}

/// A note that has lost its subject is kept, as one on the whole case.
fn note(brief: &Brief, record: &CorrectionRecord, about: &Subject, text: &str, target: Option<&Target>) -> Note {
    let (made_at, author) = (record.made_at.clone(), record.author.clone());
    let note = Note { correction: record.id, made_at, author, text: text.to_owned(), ..Note::default() };
    let id_of = |article: usize| Some(brief.articles[article].article.id.clone());
    match (about, target) {
        (Subject::Person(name), _) => Note { person: Some(name.clone()), ..note },
        (_, Some(&Target::Article(article))) => Note { article: id_of(article), ..note },
        (_, Some(&Target::Statement(article, index))) => {
            Note { article: id_of(article), statement: Some(brief.articles[article].statements[index].number), ..note }
        }
        (_, Some(&Target::Voice(voice))) => Note { voice: Some(brief.voices[voice].id.clone()), ..note },
        _ => note,
    }
}
