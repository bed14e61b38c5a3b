//! The latest version of an article counts, and what its outlet corrected is a finding.

use firsthand::{Brief, DriftKind};

use super::*;

const DAM: &str = "The Orrin dam has 40 cracks in its north wall, an engineer told the Orrin Post.\n\n\
                   The dam was built in 1931 and holds back the drinking water of three valleys.\n\n\
                   “We have been asking about that wall for years,” said Ivo Tarn, who farms below it.";
const DENIAL: &str = "\n\nThe Water Board denied that the dam has cracks.";

fn version(text: &str, date: Option<&str>) -> Value {
    json!({"outlet": "Orrin Post", "url": "https://post.example/dam", "date": date, "text": text})
}

fn traced(articles: &[Value]) -> Brief {
    let desk = Desk::new();
    desk.write_lines("pile.jsonl", articles);
    desk.run(&["add", CASE, "pile.jsonl"]);
    desk.case().traced().unwrap()
}

fn counted(brief: &Brief) -> Vec<&str> {
    brief.articles.iter().filter(|it| it.duplicate_of.is_none()).map(|it| &*it.article.text).collect()
}

fn summaries(brief: &Brief) -> Vec<&str> {
    brief.drift.iter().filter_map(|drift| Some(&*drift.amendment.as_ref()?.summary)).collect()
}

#[test]
fn the_latest_counts_by_its_date_or_else_by_when_it_was_added() {
    let new = DAM.replace("40", "4");
    let dated = [version(DAM, Some("2024-05-02")), version(&new, Some("2024-05-03"))];
    for order in [[0, 1], [1, 0]] {
        let brief = traced(&order.map(|at| dated[at].clone()));
        assert_eq!((counted(&brief), summaries(&brief)), (vec![&*new], vec!["corrected on 3 May: 40 became 4"]));
    }
    for date in [None, Some("2024-05-02")] {
        assert_eq!(counted(&traced(&[version(DAM, date), version(&new, date)])), [&new]);
        assert_eq!(summaries(&traced(&[version(&new, date), version(DAM, date)])), ["corrected: 4 became 40"]);
    }
}

#[test]
fn a_change_to_a_quotation_or_a_denial_is_told_and_one_of_style_is_not() {
    let denied = format!("{DAM}{DENIAL}");
    for (old, new, told) in [
        (DAM, &*DAM.replace("years", "weeks"), &["corrected: “years” became “weeks”"][..]),
        (DAM, &*denied, &["corrected: a denial by the Water Board was added"]),
        (&*denied, DAM, &["corrected: a denial by the Water Board was taken out"]),
        (DAM, &*DAM.replace("holds back", "stores"), &[]),
    ] {
        assert_eq!(summaries(&traced(&[version(old, None), version(new, None)])), told);
    }
}

#[test]
fn neither_a_feeds_summary_nor_a_row_with_the_same_address_replaces_an_article() {
    let summary = DAM.lines().next().unwrap();
    assert_eq!(counted(&traced(&[version(DAM, None), version(summary, None)])), [DAM]);
    assert_eq!(counted(&traced(&[version(DAM, None), version(ORCHARD, None)])).len(), 2);
}

#[test]
fn those_who_carry_the_old_figure_are_listed_and_it_fails_a_check() {
    let desk = Desk::new();
    let retelling = "Engineers have found 40 cracks in the north wall of the Orrin dam, the Orrin Post reported.";
    let retelling = json!({"id": "times", "outlet": "Vale Times", "date": "2024-05-02", "text": retelling});
    let new = version(&DAM.replace("40", "4"), Some("2024-05-03"));
    desk.write_lines("pile.jsonl", &[version(DAM, Some("2024-05-02")), retelling, new]);
    desk.run(&["add", CASE, "pile.jsonl"]);

    let brief = desk.case().brief().unwrap();
    let [change] = &brief.drift[..] else { panic!("{:?}", brief.drift) };
    let still_in = &change.amendment.as_ref().unwrap().still_in;
    assert_eq!((change.kind, &*still_in[0].article, brief.quote(&still_in[0])), (DriftKind::Corrected, "times", "40"));
    let shown = desk.run(&["brief", CASE]);
    assert!(shown.contains("corrected on 3 May: 40 became 4") && shown.contains("still in Vale Times"), "{shown}");

    for (figure, status) in [("4", 0), ("40", 3)] {
        desk.write("draft.txt", format!("The Orrin dam has {figure} cracks in its north wall, an engineer said."));
        assert_eq!(desk.command(&["check", "draft.txt", CASE]).output().unwrap().status.code(), Some(status));
    }
}

#[test]
fn the_mobile_and_amp_editions_of_an_article_count_once() {
    let edition = |host: &str, footer: &str| json!({"url": format!("https://{host}.post.example/dam"), "text": format!("{DAM}{footer}")});
    let brief = traced(&[edition("www", ""), edition("m", DENIAL), edition("amp", "\n\nTolls stay.")]);
    assert_eq!((brief.articles.len(), counted(&brief).len()), (3, 1));
}
