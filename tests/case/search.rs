//! Searching a case.

use firsthand::{Act, CaseErrorKind, Hit, Naming, Query};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::*;

fn ids(hits: &[Hit]) -> Vec<&str> {
    hits.iter().map(|hit| &*hit.article).collect()
}

#[test]
fn words_match_in_any_form_and_phrases_in_their_order() {
    let desk = Desk::with_case();
    let found = |text: &str| desk.case().search(&Query::new(text)).unwrap().articles;
    assert_eq!(ids(&found("CRACKS girder zoe")), ["ledger"]);
    assert_eq!(ids(&found("“stay open”")), ["courier"]);
    assert_eq!(found("\"open stay\""), []);
    assert_eq!(found("girders apricot"), []);
    assert_eq!(found("?!"), []);
    // The headline counts for more than the text.
    assert_eq!(ids(&found("bridge")), ["ledger", "courier"]);
}

#[test]
fn a_hit_leads_to_its_passage() {
    let desk = Desk::with_case();
    let (brief, matches) = (desk.case().brief().unwrap(), desk.case().search(&Query::new("girder")).unwrap());
    assert_eq!((matches.statement_count, matches.article_count), (1, 1));
    let article = brief.article("ledger").unwrap();
    for hit in matches.statements.iter().chain(&matches.articles) {
        assert_eq!(article.article.text.slice(hit.span), &*hit.passage);
        assert_eq!(hit.found.iter().map(|&span| hit.passage.slice(span)).collect::<Vec<_>>(), ["girders"]);
    }
    let hit = &matches.statements[0];
    assert_eq!(article.statements[hit.statement.unwrap()].extent(), hit.span);
}

#[test]
fn filters_narrow_by_speaker_act_and_naming() {
    let desk = Desk::with_case();
    let (case, brief) = (desk.case(), desk.case().brief().unwrap());
    let found = |change: &dyn Fn(&mut Query)| {
        let mut query = Query::new("");
        change(&mut query);
        case.search(&query).unwrap()
    };
    let statements = || brief.articles.iter().flat_map(|article| &article.statements);
    let by_quill = found(&|query| query.speaker = Some("quill, ZOE".into()));
    assert_eq!((ids(&by_quill.statements), by_quill.article_count), (vec!["ledger"], 0));
    assert_eq!(found(&|query| query.speaker = Some("Quil".into())).statement_count, 0);
    let denials = found(&|query| query.act = Some(Act::Denies)).statements;
    assert!(matches!(&denials[..], [denial] if denial.passage.contains("denied")));
    let named = found(&|query| (query.naming, query.limit) = (Some(Naming::Named), 1));
    assert_eq!(named.statement_count, statements().filter(|said| said.speaker.naming == Naming::Named).count());
    assert_eq!(ids(&named.statements), ["courier"]);
}

#[test]
fn filters_narrow_by_outlet_and_date() {
    let desk = Desk::with_case();
    let found = |filters: &[&str]| {
        let hits = desk.json(&[&["search", CASE, "the"], filters].concat());
        let articles = hits.as_array().unwrap().iter().filter(|hit| hit["statement"].is_null());
        articles.map(|hit| hit["article"].as_str().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(found(&["--outlet", "courier"]), ["courier"]);
    assert_eq!(found(&["--outlet", "The Daily Ledger"]), ["ledger"]);
    assert_eq!(found(&["--since", "2024-04"]), ["courier"]);
    assert_eq!(found(&["--until", "2024-03"]), ["ledger"]);
    assert_eq!(found(&["--since", "2024-04-02", "--until", "2024-04-02"]), ["courier"]);
    assert_eq!(found(&["--until", "2024"]).len(), 2);
    let mut query = Query::new("bridge");
    query.since = Some("01/02/2024".into());
    assert_eq!(desk.case().search(&query).unwrap_err().kind(), CaseErrorKind::Invalid);
}

#[test]
fn any_text_is_a_valid_query() {
    let desk = Desk::with_case();
    let case = desk.case();
    let pieces = "(bridge|the|AND|OR|NOT|NEAR|text:|[-+*^:(){},'\"“” %_\\\\\0\u{1}]|\\PC){0,12}";
    let config = Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() };
    let is_answered = |(text, filter): (String, Option<String>)| {
        let mut query = Query::new(text);
        (query.speaker, query.outlet) = (filter.clone(), filter);
        prop_assert!(case.search(&query).is_ok(), "{:?}", case.search(&query));
        Ok(())
    };
    TestRunner::new(config).run(&(pieces, prop::option::of(pieces)), is_answered).unwrap();
    let many_words: String = (0..5_000).map(|number| format!("w{number} ")).collect();
    assert_eq!(case.search(&Query::new(many_words)).unwrap().article_count, 0);
    assert!(desk.run(&["search", CASE, "-girders*", "(cracked"]).contains("Zoë Quill"));
}

#[test]
fn results_follow_corrections() {
    let desk = Desk::with_case();
    let case = desk.case();
    let girders = || case.search(&Query::new("girders")).unwrap().statements;
    let brief = case.brief().unwrap();
    let statement = brief.anchor_statement("ledger", girders()[0].statement.unwrap()).unwrap();
    case.correct(firsthand::Correction::SetAct { statement, act: Act::Doubts }, "Ines").unwrap();
    let article = brief.anchor_article("ledger").unwrap();
    case.correct(firsthand::Correction::SetOutlet { article, outlet: "Evening Beacon".into() }, "Ines").unwrap();
    assert_eq!((girders()[0].act, girders()[0].outlet.as_deref()), (Some(Act::Doubts), Some("Evening Beacon")));
    assert_eq!(desk.json(&["articles", CASE])[0]["outlet"], "Evening Beacon");
}

#[test]
fn plain_letters_find_marked_ones_and_an_initialism_finds_no_word() {
    let desk = Desk::new();
    let articles = [
        json!({"id": "pier", "text": "Søren Dahl met Lech Wałęsa on the pier."}),
        json!({"id": "ship", "text": "The US sent a ship to the harbour."}),
        json!({"id": "rope", "text": "The pilot used a rope, and told us so."}),
    ];
    desk.write_lines("pile.jsonl", &articles);
    desk.run(&["add", CASE, "pile.jsonl"]);
    for (words, id) in [("Soren", "pier"), ("Walesa", "pier"), ("Wałęsa", "pier"), ("US", "ship")] {
        assert_eq!(ids(&desk.case().search(&Query::new(words)).unwrap().articles), [id], "{words}");
    }
}

#[test]
fn a_corrected_headline_is_listed_and_found() {
    let desk = Desk::with_case();
    let retitle = ["correct", CASE, "title", "ledger", "Zebra crossing"];
    desk.run(&retitle);
    assert_eq!(desk.json(&["articles", CASE])[0]["title"], "Zebra crossing");
    assert_eq!(ids(&desk.case().search(&Query::new("zebra")).unwrap().articles), ["ledger"]);
    desk.assert_fails(&retitle, 2, "already its headline");
}
