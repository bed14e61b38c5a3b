use firsthand::{Brief, DriftKind};

use crate::{BRIDGE, article, brief_of};

/// Each change as its article, its words and the words that it had been.
fn changes(brief: &Brief, kind: DriftKind) -> Vec<(&str, &str, &str)> {
    let of_kind = brief.drift.iter().filter(|change| change.kind == kind);
    of_kind
        .map(|change| {
            (&*change.passage.article, brief.quote(&change.passage), brief.quote(change.was.as_ref().unwrap()))
        })
        .collect()
}

#[test]
fn a_changed_number_is_laid_at_the_retelling() {
    let changes = changes(&BRIDGE, DriftKind::Number);
    assert!(
        changes
            .iter()
            .any(|&(article, now, was)| article == "Metro Buzz" && now.starts_with("40") && was.starts_with("14"))
    );
    assert!(changes.iter().all(|&(_, now, _)| now.starts_with("40")), "{changes:?}");
}

#[test]
fn altered_words_in_a_quotation_are_shown_side_by_side() {
    let expected = ("Evening Beacon", "The bridge must close before the", "The bridge may need repairs before the");
    assert_eq!(changes(&BRIDGE, DriftKind::Quote), [expected]);
}

#[test]
fn a_lost_hedge_is_flagged() {
    let changes = changes(&BRIDGE, DriftKind::Hedge);
    assert!(matches!(changes[..], [("Motoring Today", _, was)] if was.contains("may have spread")), "{changes:?}");
}

#[test]
fn a_dropped_denial_names_who_dropped_it() {
    let is_denial = |change: &&firsthand::Drift| {
        change.passage.article == "Daily Ledger" && BRIDGE.quote(&change.passage).contains("denied")
    };
    let omission = BRIDGE.drift.iter().filter(|change| change.kind == DriftKind::Omission).find(is_denial).unwrap();
    assert!(omission.omitted_by.iter().any(|id| id == "Metro Buzz"));
    assert!(!omission.omitted_by.iter().any(|id| id == "Coastal Wire"));
}

#[test]
fn a_quotation_given_to_someone_else_is_flagged() {
    let quotation = "\"The Orsay ferry has lost money on the Tarn crossing for nine winters running,\"";
    let brief = brief_of([
        article("Vale Herald", &format!("Tarn will lose its ferry.\n{quotation} Ida Moll told the Vale Herald.")),
        article(
            "Tarn Chronicle",
            &format!("The Tarn ferry is ending, the Vale Herald reported.\n{quotation} Peter Rask said."),
        ),
    ]);
    assert_eq!(changes(&brief, DriftKind::Attribution), [("Tarn Chronicle", "Peter Rask", "Ida Moll")]);
}

#[test]
fn rounding_and_other_units_are_no_drift() {
    let brief = brief_of([
        article(
            "Vale Herald",
            "The Orsay ferry carried 4,012 passengers on the 12 kilometre Tarn crossing, Ida Moll told the Vale Herald.",
        ),
        article(
            "Tarn Chronicle",
            "The Orsay ferry carried about 4,000 passengers on the seven mile Tarn crossing, the Vale Herald reported.",
        ),
    ]);
    assert_eq!(brief.stories.len(), 1);
    assert_eq!(brief.drift, []);
}

#[test]
fn shared_names_alone_lose_no_hedge() {
    let source = "The mayor was apparently meeting Orsay, Tarn and Skerry Point fishermen.";
    let hedges = |retold: &str| {
        let retelling = format!("The ferry will stop in May, the Vale Herald reported.\n{retold}");
        let report = format!("The ferry will stop in May, Ida Moll told the Vale Herald.\n{source}");
        changes(&brief_of([article("Vale Herald", &report), article("Isle Post", &retelling)]), DriftKind::Hedge).len()
    };
    assert_eq!(hedges("The mayor was meeting Orsay, Tarn and Skerry Point fishermen."), 1);
    assert_eq!(hedges("The mayor owns houses at Orsay, Tarn and Skerry Point."), 0);
}

#[test]
fn another_persons_age_is_no_change() {
    let numbers = |who: &str| {
        let report =
            "The skipper, Jonas Wirth, 32, rescued a boy off Tarn pier on Monday, Ida Moll told the Vale Herald.";
        let retelling = format!("{who} was in the water off Tarn pier on Monday, the Vale Herald reported.");
        let articles = [article("Vale Herald", report), article("Isle Post", &retelling)];
        changes(&brief_of(articles), DriftKind::Number).len()
    };
    assert_eq!([numbers("Jonas Wirth, 23,"), numbers("Peter Wirth, 14,"), numbers("A 14-year-old boy")], [1, 0, 0]);
}

/// The kinds of change between a report and its retelling, each of which ends with some words of its own.
fn kinds_between(reported: &str, retold: &str) -> Vec<DriftKind> {
    let report = format!("The Orsay ferry to Tarn will stop in May, Ida Moll told the Vale Herald.\n{reported}");
    let retelling = format!("The Orsay ferry to Tarn will stop in May, the Vale Herald reported.\n{retold}");
    let brief = brief_of([article("Vale Herald", &report), article("Isle Post", &retelling)]);
    assert_eq!(brief.stories.len(), 1);
    brief.drift.iter().map(|change| change.kind).collect()
}

#[test]
fn an_altered_quotation_needs_the_same_speaker_and_utterance() {
    let said = |ending: &str, name: &str| {
        format!("\"The crossing has lost money for nine winters running and we {ending} the boat,\" {name} said.")
    };
    let reported = said("may keep", "Ida Moll");
    assert_eq!(kinds_between(&reported, &said("must sell", "Ida Moll")), [DriftKind::Quote]);
    assert!(!kinds_between(&reported, &said("must sell", "Peter Rask")).contains(&DriftKind::Quote));
    let other = "\"The new pier has been a joy for every family on the island,\" Ida Moll said.";
    assert_eq!(kinds_between(&reported, other), []);
}

#[test]
fn a_changed_figure_needs_the_same_quantity() {
    let kinds = |retold: &str| kinds_between("The ferry carried 400 passengers across the sound last winter.", retold);
    assert_eq!(kinds("The ferry carried 900 passengers across the sound last winter."), [DriftKind::Number]);
    assert_eq!(kinds("The ferry carried 900 cars across the sound last winter."), []);
    assert_eq!(kinds("The airline flew 900 passengers to the mainland in June."), []);
}

#[test]
fn two_ages_are_a_change_only_if_no_birthday_can_lie_between() {
    let numbers = |date: &str| {
        let report =
            "The 32-year-old Jonas Wirth rescued a boy off Tarn pier on Monday, Ida Moll told the Vale Herald.";
        let retelling =
            "The 33-year-old Jonas Wirth was in the water off Tarn pier on Monday, the Vale Herald reported.";
        let mut articles = [article("Vale Herald", report), article("Isle Post", retelling)];
        (articles[0].date, articles[1].date) = (Some("2024-05-10".to_owned()), Some(date.to_owned()));
        changes(&brief_of(articles), DriftKind::Number).len()
    };
    assert_eq!([numbers("2024-05-11"), numbers("2025-05-11")], [1, 0]);
}
