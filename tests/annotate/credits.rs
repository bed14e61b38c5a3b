//! The outlets that an article credits, its own outlet and its own reporting.

use firsthand::Article;

use crate::{Reading, read};

#[test]
fn an_outlet_is_credited_in_any_wording() {
    for (text, outlet) in [
        ("The bridge failed, according to the Saltmere Gazette.", "Saltmere Gazette"),
        ("The bridge failed, the Guardian reports.", "Guardian"),
        ("The bridge failed, an inspector told AP.", "Associated Press"),
        ("The bridge failed, an inspector told Stars and Stripes.", "Stars and Stripes"),
        ("The bridge failed, an inspector told KSLT.", "KSLT"),
        ("The Belgian newspaper Le Pont said the bridge had failed.", "Le Pont"),
        ("The bridge failed, according to harbourwatch.org.", "harbourwatch.org"),
        ("The bridge failed.\n\nWith files from Reuters", "Reuters"),
    ] {
        assert_eq!(read(text).credits(), [outlet], "{text}");
    }
}

#[test]
fn a_short_form_is_the_same_outlet() {
    let reading = read("The Saltmere Evening Ledger reported the cracks. They are deep, according to the Ledger.");
    assert_eq!(reading.credits(), ["Saltmere Evening Ledger"; 2]);
}

#[test]
fn other_mentions_and_other_names_are_no_credits() {
    for text in [
        "The bridge at dusk. (Photo: Ana Ruiz/Reuters)",
        "She worked for the BBC until 2011.",
        "The bridge failed, the mayor said on Twitter.",
        "The bridge failed, according to the Port Authority.",
        "Harlan reported record sales on Tuesday.",
        "Unconfirmed reports say the bridge failed.",
        "The bridge was closed by the People’s Party of Saltmere.",
        "She sang in “The Late Harbour Show” on CBS.",
        "The ship crossed the Atlantic in six days.",
    ] {
        assert_eq!(read(text).credits(), [""; 0], "{text}");
    }
}

#[test]
fn the_text_may_show_its_own_outlet() {
    for (text, outlet) in [
        ("SALTMERE (Reuters) - The bridge failed, an inspector told Reuters.", "Reuters"),
        ("The bridge failed its inspection, the Saltmere Gazette has learned.", "Saltmere Gazette"),
        ("The bridge failed, documents obtained by the Saltmere Gazette show.", "Saltmere Gazette"),
    ] {
        let reading = read(text);
        assert_eq!((reading.0.article.outlet.as_deref(), reading.0.outlet_from_text), (Some(outlet), true), "{text}");
        assert_eq!(reading.credits(), [""; 0], "{text}");
        assert_eq!(reading.words(&reading.0.own_reporting), text);
    }
}

#[test]
fn a_given_outlet_turns_a_credit_into_reporting() {
    let text = "The mayor is away.\n\nThe bridge failed, an inspector told Reuters.";
    let relayed = read(text);
    assert_eq!((relayed.credits(), relayed.0.own_reporting.len()), (vec!["Reuters"], 0));

    let mut article = Article::new(text);
    article.outlet = Some("reuters.com".to_owned());
    let own = Reading(firsthand::annotate(article));
    assert_eq!((own.credits().len(), own.0.own_reporting.len(), own.0.outlet_from_text), (0, 1, false));
}

#[test]
fn a_former_employer_is_not_credited() {
    assert_eq!(read("The guard pushed former Reuters reporter Ana Ruiz, police said.").credits(), [""; 0]);
}

#[test]
fn an_outlet_is_credited_neither_for_its_staff_nor_by_itself() {
    assert_eq!(read("The court restored the pass of Reuters reporter Ana Ruiz on Monday.").credits(), [""; 0]);
    assert_eq!(read("Reuters reporter Ana Ruiz wrote that the pier is closed.").credits(), ["Reuters"]);
    assert_eq!(read("The court freed Reuters reporters Ana Ruiz and Ida Moll.").credits(), [""; 0]);
    assert_eq!(read("No name was given, but Reuters reporters soon found the owner.").credits(), ["Reuters"]);
    let mut article = firsthand::Article::new("The pier is closed, an inspector told Reuters.");
    article.outlet = Some("Reuters (Web News)".to_owned());
    assert_eq!(firsthand::annotate(article).credits, []);
}
