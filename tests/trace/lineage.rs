use firsthand::{LinkKind, Reporting};

use crate::{BRIDGE, article, brief_of, is_linked};

#[test]
fn a_reprint_copies_the_wire_and_a_rewrite_does_not() {
    let copies: Vec<_> = BRIDGE.links.iter().filter(|link| link.kind == LinkKind::Copies).collect();
    assert_eq!(copies.len(), 1);
    assert_eq!((&*copies[0].from, &*copies[0].to, copies[0].directed), ("Northgate Courier", "Coastal Wire", true));
}

#[test]
fn a_credit_leads_to_the_report_and_along_a_chain() {
    assert!(is_linked(&BRIDGE, "Coastal Wire", LinkKind::Cites, "Daily Ledger"));
    assert!(is_linked(&BRIDGE, "Coastal Wire", LinkKind::Retells, "Daily Ledger"));
    assert!(is_linked(&BRIDGE, "Harbour Watch", LinkKind::Cites, "Metro Buzz"));
    assert!(!BRIDGE.links.iter().any(|link| link.from == "Daily Ledger" && link.directed));
}

#[test]
fn every_link_has_a_reason_and_a_passage() {
    assert!(BRIDGE.links.iter().all(|link| !link.reason.is_empty() && !link.evidence.is_empty()));
}

#[test]
fn a_credited_report_that_is_not_in_the_pile_is_missing() {
    let missing: Vec<_> = BRIDGE.missing.iter().map(|report| (&*report.outlet, report.credited_by.len())).collect();
    assert_eq!(missing, [("Estuary Gazette", 2)]);
}

#[test]
fn only_those_who_spoke_to_someone_have_their_own_reporting() {
    let own = BRIDGE.articles.iter().filter(|traced| traced.reporting == Reporting::Own);
    assert_eq!(own.map(|traced| &*traced.article.id).collect::<Vec<_>>(), ["Channel 8", "Daily Ledger"]);
}

#[test]
fn a_refusal_that_is_retold_is_not_the_retellers_reporting() {
    let shared = "Two officials said that divers cut the Tarn power cable on Monday.\nThe Orsay coastguard declined to comment on the Tarn cable.";
    let brief = brief_of([
        article(
            "Vale Herald",
            &format!("The Tarn power cable was sabotaged, an engineer told the Vale Herald.\n{shared}"),
        ),
        article(
            "Tarn Blog",
            "The Vale Herald reports sabotage at Tarn.\nDivers cut the Tarn power cable, said two officials \
            who asked not to be named.\nAbout the Tarn cable, the Orsay coastguard declined to comment.",
        ),
    ]);
    assert_eq!(brief.article("Tarn Blog").unwrap().reporting, Reporting::Relays);
}

#[test]
fn articles_that_credit_each_other_are_circular() {
    let brief = brief_of([
        article(
            "Vale Herald",
            "The Orsay ferry company will scrap its Tarn island route in May, the Tarn Chronicle reported.",
        ),
        article(
            "Tarn Chronicle",
            "According to the Vale Herald, the Tarn island route of the Orsay ferry company ends in May.",
        ),
    ]);
    assert_eq!(brief.stories[0].circular, [["Tarn Chronicle", "Vale Herald"]]);
}

#[test]
fn a_shared_quotation_is_a_shared_source_and_no_copy() {
    let quotation =
        "\"The Orsay ferry has lost money on the Tarn crossing for nine winters running, and we cannot go on,\"";
    let brief = brief_of([
        article(
            "Vale Herald",
            &format!("Islanders on Tarn will lose their ferry.\n{quotation} said Ida Moll, who runs Orsay."),
        ),
        article("Tarn Chronicle", &format!("Orsay is ending the ferry to Tarn.\n{quotation} Ida Moll told a meeting.")),
    ]);
    let links: Vec<_> = brief.links.iter().map(|link| (link.kind, link.directed)).collect();
    assert_eq!(links, [(LinkKind::SharesSource, false)]);
}

#[test]
fn a_press_release_is_the_origin_of_what_is_quoted_from_it() {
    let words = "The Tarn crossing has lost money for nine winters running and will close at the end of May";
    let brief = brief_of([
        article(
            "Orsay Ferries",
            &format!("Changes to the Orsay ferry timetable\n{words}. Season tickets will be refunded."),
        ),
        article(
            "Vale Herald",
            &format!("Tarn is to lose its Orsay ferry.\n\"{words},\" the company said in a statement."),
        ),
    ]);
    assert!(is_linked(&brief, "Vale Herald", LinkKind::Cites, "Orsay Ferries"));
}

#[test]
fn the_same_article_twice_is_counted_once() {
    let text = "The Orsay ferry to Tarn will stop in May, a deckhand told the Vale Herald.";
    let brief = brief_of([article("Vale Herald", text), article("Vale Herald", text)]);
    assert_eq!(brief.articles.iter().filter(|traced| traced.duplicate_of.is_some()).count(), 1);
    assert_eq!(brief.claims[0].articles.len(), 1);
}

#[test]
fn a_mixed_pile_is_sorted_into_stories() {
    let other =
        article("Vale Herald", "The Orsay ferry to Tarn island will stop in May, a deckhand told the Vale Herald.");
    let brief = firsthand::brief(crate::BRIDGE_ARTICLES.iter().cloned().chain([firsthand::annotate(other)]));
    assert_eq!(brief.stories.iter().map(|story| story.articles.len()).collect::<Vec<_>>(), [10, 1]);
}
