use crate::{BRIDGE, article, brief_of, statement};

#[test]
fn an_unnamed_source_is_one_voice_in_its_report_and_in_retellings() {
    let first_hand = &statement(&BRIDGE, "Daily Ledger", "nobody wants").voice;
    assert!(first_hand.is_some());
    for retelling in ["Coastal Wire", "Northgate Courier", "Evening Beacon"] {
        assert_eq!(&statement(&BRIDGE, retelling, "nobody wants").voice, first_hand, "{retelling}");
    }
}

#[test]
fn the_unnamed_sources_of_two_reports_stay_apart() {
    let [inspector, people] = [("Daily Ledger", "failed its safety"), ("Channel 8", "failed a safety")];
    assert_ne!(statement(&BRIDGE, inspector.0, inspector.1).voice, statement(&BRIDGE, people.0, people.1).voice);
}

#[test]
fn a_shared_quotation_never_puts_a_name_to_an_unnamed_source() {
    let quotation = "\"The Orsay ferry has lost money on the Tarn crossing for nine winters running,\"";
    let brief = brief_of([
        article(
            "Vale Herald",
            &format!("Tarn will lose its ferry.\n{quotation} said a manager, who asked not to be named."),
        ),
        article("Tarn Chronicle", &format!("Orsay is ending the ferry to Tarn.\n{quotation} said Ida Moll.")),
    ]);
    let unnamed = statement(&brief, "Vale Herald", "nine winters").voice.as_ref().unwrap();
    assert_ne!(statement(&brief, "Tarn Chronicle", "nine winters").voice.as_ref(), Some(unnamed));
    assert_eq!(brief.voices.iter().find(|voice| voice.id == *unnamed).unwrap().name, None);
    assert!(brief.claims.iter().all(|claim| claim.origins[0] <= 1));
}

#[test]
fn one_quotation_under_a_name_and_a_description_is_one_origin() {
    let quotation = "\"The Orsay ferry has lost money on the Tarn crossing for nine winters running,\"";
    let brief = brief_of([
        article("Vale Herald", &format!("{quotation} a councillor said.")),
        article("Tarn Chronicle", &format!("{quotation} said Ida Moll.")),
    ]);
    assert_eq!(crate::claim_of(&brief, "Vale Herald", "nine winters").origins, [1, 1]);
}

#[test]
fn every_voice_has_a_statement() {
    for voice in &BRIDGE.voices {
        let mut statements = BRIDGE.articles.iter().flat_map(|traced| &traced.statements);
        assert!(statements.any(|statement| statement.voice.as_ref() == Some(&voice.id)), "{}", voice.label());
    }
}

#[test]
fn a_voice_goes_by_the_name_that_most_articles_give_it() {
    let names = [("Vale Herald", "Ida Moll"), ("Isle Post", "Ida Maria Moll"), ("Tarn Chronicle", "Ida Moll")];
    let said =
        |(outlet, name)| article(outlet, &format!("{name} told the {outlet} that the Orsay ferry to Tarn will stop."));
    let brief = brief_of(names.map(said));
    assert_eq!(brief.voices.iter().map(|voice| voice.label()).collect::<Vec<_>>(), ["Ida Moll"]);
}

#[test]
fn relatives_are_two_voices() {
    let brief = brief_of([
        article("Vale Herald", "The Orsay ferry to Tarn will stop in May, Mary Moll said."),
        article("Tarn Chronicle", "The Orsay ferry to Tarn will stop running in May, Mark Moll said."),
    ]);
    assert_ne!(
        statement(&brief, "Vale Herald", "will stop").voice,
        statement(&brief, "Tarn Chronicle", "will stop").voice
    );
}

#[test]
fn a_son_and_his_father_are_two_voices() {
    let brief = brief_of([
        article("Vale Herald", "The Orsay ferry to Tarn will stop in May, Peter Rask told the Vale Herald."),
        article("Isle Post", "Peter Rask Jr. told the Isle Post that the Orsay ferry to Tarn is losing money."),
    ]);
    assert_eq!(brief.stories.len(), 1);
    assert_ne!(statement(&brief, "Vale Herald", "will stop").voice, statement(&brief, "Isle Post", "losing").voice);
}

#[test]
fn a_nickname_is_the_same_voice_and_another_name_or_none_is_not() {
    for (first, second, is_one) in [
        ("Dick Rask", "Richard Rask", true),
        ("Bill Rask", "William Rask", true),
        ("Dick Rask", "Robert Rask", false),
        ("Richard Rask", "A person familiar with the plan", false),
    ] {
        let brief = brief_of([
            article(
                "Vale Herald",
                &format!("{first} told the Vale Herald that the Orsay ferry to Tarn will stop in May."),
            ),
            article("Isle Post", &format!("{second} told the Isle Post that the Orsay ferry to Tarn is losing money.")),
        ]);
        let voice = |id: &str| statement(&brief, id, "Orsay ferry").voice.clone().unwrap();
        assert_eq!(voice("Vale Herald") == voice("Isle Post"), is_one, "{first}, {second}");
    }
}
