//! The lines that show how a claim travelled.

use serde_json::json;
use tempfile::tempdir;

use crate::room::{Reply, firsthand};

const CLAIM: &str = "The Orsay ferry to Tarn will stop in May";

fn report(texts: &[(&str, &str)]) -> Reply {
    report_on(CLAIM, texts)
}

/// The report on a claim in some outlets' texts, which came out a day apart.
fn report_on(claim: &str, texts: &[(&str, &str)]) -> Reply {
    let folder = tempdir().unwrap();
    let mut lines = String::new();
    for (day, (outlet, text)) in (1..).zip(texts) {
        lines +=
            &format!("{}\n", json!({"id": outlet, "outlet": outlet, "date": format!("2024-05-0{day}"), "text": text}));
    }
    std::fs::write(folder.path().join("pile.jsonl"), lines).unwrap();
    let output =
        firsthand(folder.path()).args(["brief", "pile.jsonl", "--claim", claim, "--html", "out.html"]).output();
    assert!(output.unwrap().status.success());
    Reply::of_file(&folder.path().join("out.html"))
}

#[test]
fn a_credit_draws_a_line_only_where_it_covers_the_claim() {
    for (after_claim, other_source, credited) in [
        (", Reuters reported.", "Jonas Wirth told the Isle Post", "Reuters"),
        (", Jonas Wirth told the Isle Post.", "Reuters reported", ""),
        (". The Vale Herald first reported the news.", "Reuters reported", "Vale Herald"),
    ] {
        let text = format!("{CLAIM}{after_claim}\n\nThe pier cafe has doubled its prices, {other_source}.");
        let report = report(&[("Isle Post", text.as_str())]);
        assert!(report.text(".travel .card").contains("Isle Post"), "{text}");
        assert_eq!(report.text(".travel .missing p:first-child").trim(), credited, "{text}");
    }
}

#[test]
fn a_retelling_of_a_retelling_hangs_from_the_one_that_it_cites() {
    let first = format!("{CLAIM}, Ida Moll told the Vale Herald.");
    let second = format!("Islanders are dismayed. {CLAIM}, the Vale Herald reported.");
    let third = format!("Hoteliers fear for the summer. {CLAIM}, the Isle Post reported, citing the Vale Herald.");
    let report = report(&[("Vale Herald", &*first), ("Isle Post", &*second), ("Tarn Chronicle", &*third)]);
    assert_eq!(report.texts(".travel .card a"), ["Vale Herald", "Isle Post", "Tarn Chronicle"]);
    assert_eq!(report.texts(".travel .card .notes"), ["own reporting", "cites Vale Herald", "cites Isle Post"]);
}

#[test]
fn a_text_with_a_source_of_its_own_retells_nobody() {
    let first = format!(
        "{CLAIM}, Ida Moll told the Vale Herald.\n\nThe pier cafe has doubled its prices, Peter Rask told the Vale Herald."
    );
    let second = "Sailings between Orsay and Tarn end for good in May, Jonas Wirth told the Isle Post.\n\n\
                  The pier cafe has doubled its prices, the Vale Herald reported.";
    let report = report(&[("Vale Herald", &*first), ("Isle Post", second)]);
    assert_eq!(report.texts(".travel .card a").len(), 2);
    assert!(!report.text(".travel").contains("retells"));
}

#[test]
fn a_scoop_far_down_an_article_is_another_story() {
    let filler = "Gulls nested on the old slipway through a long and quiet spring. ".repeat(30);
    for (scoop, credited) in [
        ("The Vale Herald broke the story of the mayor's expenses last year.", ""),
        ("The Vale Herald first reported that the Orsay ferry would stop.", "Vale Herald"),
    ] {
        let report = report(&[("Isle Post", &format!("{CLAIM}.\n\n{filler}\n\n{scoop}"))]);
        assert_eq!(report.text(".travel .missing p:first-child").trim(), credited, "{scoop}");
    }
}

#[test]
fn an_outlet_that_the_claim_is_about_is_not_its_source() {
    let claim = "The Vale Herald will close its Tarn office in May";
    let text = format!("{claim}, Ida Moll told the Isle Post. The Vale Herald reported a loss last year.");
    let report = report_on(claim, &[("Isle Post", &text)]);
    assert_eq!(report.texts(".travel .card p:first-child a"), ["Isle Post"]);
    assert_eq!(report.text(".travel .missing"), "");
}

#[test]
fn like_wording_draws_a_line_only_with_a_credit() {
    let first = format!(
        "{CLAIM}. The ferry has linked the two islands since the causeway was washed away in a storm. \
         It carries ninety passengers and twelve cars on each crossing of the sound. \
         The council has paid for its fuel through three hard winters. Peter Rask runs the pier cafe."
    );
    for (ending, is_drawn) in [(".", false), (", the Vale Herald reported.", true)] {
        let second = format!(
            "In May the Orsay ferry to Tarn will stop. Since a storm washed the causeway away, the ferry has linked the \
             two islands. On each crossing of the sound it carries twelve cars and ninety passengers. Through three hard \
             winters the council has paid for its fuel. Hoteliers fear for the summer{ending}"
        );
        let report = report(&[("Vale Herald", &*first), ("Isle Post", &*second)]);
        assert_eq!(report.text(".travel").contains("retells Vale Herald"), is_drawn, "{ending}");
    }
}
