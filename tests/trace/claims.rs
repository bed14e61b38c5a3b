use firsthand::{Stance, Standing};

use crate::{BRIDGE, article, brief_of, claim_of, statement};

#[test]
fn two_reports_with_unnamed_sources_are_one_or_two_origins() {
    let claim = claim_of(&BRIDGE, "Daily Ledger", "failed its safety inspection");
    assert_eq!(claim.origins, [1, 2]);
    assert_eq!(claim.own_reports, ["Channel 8", "Daily Ledger"]);
    assert!(claim.text.contains("failed"), "{}", claim.text);
}

#[test]
fn the_contested_claim_comes_first_with_its_denial_and_refusal() {
    let claim = &BRIDGE.claims[0];
    assert!(claim.contested);
    for (words, stance) in [("it had failed", Stance::Denies), ("declined", Stance::Declines)] {
        let answer = statement(&BRIDGE, "Daily Ledger", words);
        assert_eq!((answer.claim.as_ref(), answer.stance), (Some(&claim.id), Some(stance)), "{words}");
    }
}

#[test]
fn each_count_is_the_length_of_its_list() {
    for claim in &BRIDGE.claims {
        let with = |standing| claim.positions.iter().filter(|position| position.standing == standing).count();
        assert_eq!(claim.origins, [with(Standing::Origin), with(Standing::Origin) + with(Standing::Possible)]);
        assert!(claim.positions.iter().all(|position| !position.passages.is_empty()));
    }
}

#[test]
fn named_witnesses_who_speak_apart_are_two_origins() {
    let brief = brief_of([
        article(
            "Vale Herald",
            "The Orsay ferry hit the pier at Tarn on Monday, Ida Moll told the Vale Herald. \"I saw the ferry hit the pier,\" she said.",
        ),
        article(
            "Tarn Chronicle",
            "The Orsay ferry struck the Tarn pier on Monday, Peter Rask told the Tarn Chronicle. \"The ferry ran straight into the pier,\" he said.",
        ),
    ]);
    assert_eq!(claim_of(&brief, "Vale Herald", "hit the pier at Tarn").origins, [2, 2]);
}

#[test]
fn an_unnamed_source_beside_a_named_person_may_be_that_person() {
    let text = "The Orsay ferry hit the pier at Tarn on Monday, a source told the Vale Herald.\n\
        Ida Moll told the Vale Herald that the Orsay ferry hit the pier at Tarn on Monday.";
    assert_eq!(claim_of(&brief_of([article("Vale Herald", text)]), "Vale Herald", "hit the pier").origins, [1, 2]);
}

#[test]
fn a_belief_or_a_question_is_no_origin() {
    for (cue, origins) in [("said that", 2), ("believes that", 1), ("is concerned that", 1), ("asked why", 1)] {
        let brief = brief_of([
            article("Vale Herald", "The Orsay ferry hit the pier at Tarn on Monday, Ida Moll told the Vale Herald."),
            article("Tarn Chronicle", &format!("Peter Rask {cue} the Orsay ferry struck the Tarn pier on Monday.")),
        ]);
        let claim = claim_of(&brief, "Vale Herald", "hit the pier");
        assert_eq!((claim.positions.len(), claim.origins[1]), (2, origins), "{cue}");
    }
}

#[test]
fn a_source_who_mostly_denies_a_claim_is_no_origin_of_it() {
    let brief = brief_of([
        article(
            "Vale Herald",
            "The Orsay ferry hit the pier at Tarn on Monday, Ida Moll told the Vale Herald.\n\
             Peter Rask denied that the ferry hit the pier.",
        ),
        article("Tarn Chronicle", "Peter Rask, its captain, has denied that the Orsay ferry struck the Tarn pier."),
        article("Isle Post", "The Orsay ferry hit the pier at Tarn on Monday, according to Peter Rask."),
    ]);
    let claim = claim_of(&brief, "Vale Herald", "hit the pier at Tarn");
    assert_eq!((claim.positions.len(), claim.origins), (3, [1, 1]));
}

#[test]
fn the_description_of_a_source_is_no_claim() {
    let texts: Vec<&str> = BRIDGE.claims.iter().map(|claim| &*claim.text).collect();
    assert!(!texts.iter().any(|text| text.starts_with("Two people briefed")), "{texts:?}");
}

#[test]
fn a_claim_in_the_articles_own_voice_is_unsourced() {
    let brief = brief_of([
        article("Vale Herald", "The Orsay ferry to Tarn island will stop running in May."),
        article("Tarn Chronicle", "Tarn island is to lose its Orsay ferry at the start of May."),
    ]);
    let claim = &brief.claims[0];
    assert_eq!((claim.unsourced, claim.origins, claim.narrated.len()), (true, [0, 0], 2));
}

#[test]
fn a_claim_that_is_only_denied_is_worded_as_the_allegation() {
    let brief = brief_of([article("Vale Herald", "Ida Moll denied that the Orsay ferry hit the pier at Tarn.")]);
    assert_eq!((&*brief.claims[0].text, brief.claims[0].origins), ("The Orsay ferry hit the pier at Tarn", [0, 0]));
}

#[test]
fn a_content_that_is_no_clause_is_worded_with_its_source() {
    let brief = brief_of([article("Vale Herald", "Ida Moll accused him of steering the Orsay ferry into the pier.")]);
    assert_eq!(brief.claims[0].text, "Ida Moll accused him of steering the Orsay ferry into the pier");
}

#[test]
fn a_bare_confirmation_goes_to_the_lead_and_a_retort_to_what_it_follows() {
    let text = "Divers cut the Tarn power cable on Monday, Ida Moll told the Vale Herald.\n\
        Peter Rask confirmed the report.\n\
        The island's mayor, Una Berg, said that fish prices have doubled since the spring.\n\
        \"That is not true,\" said Olav Dahl.";
    let brief = brief_of([article("Vale Herald", text)]);
    let id = |words| &claim_of(&brief, "Vale Herald", words).id;
    assert_eq!(id("the report"), id("Divers cut"));
    assert_eq!(id("not true"), id("fish prices"));
    assert_ne!(id("not true"), id("Divers cut"));
}

#[test]
fn denying_ones_own_part_is_not_denying_the_story() {
    let text = "Divers cut the Tarn power cable on Monday, two officials told the Vale Herald.\n\
        Ida Moll denied any Dutch involvement in cutting the cable.";
    assert!(!claim_of(&brief_of([article("Vale Herald", text)]), "Vale Herald", "Divers cut").contested);
}

#[test]
fn a_claim_is_looked_up_in_other_words_or_found_absent() {
    assert_eq!(BRIDGE.claims_about("the bridge did not pass its inspection")[0].id, BRIDGE.claims[0].id);
    assert_eq!(BRIDGE.claims_about(&BRIDGE.claims[2].id), [&BRIDGE.claims[2]]);
    for absent in ["a comet was seen over Peru", "the mayor took a bribe from a casino", "", "?"] {
        assert_eq!(BRIDGE.claims_about(absent), Vec::<&firsthand::Claim>::new(), "{absent}");
    }
}

#[test]
fn a_negative_word_alone_contests_nothing() {
    let text = "Divers cut the Tarn power cable on Monday, two officials told the Vale Herald.\n\
        The island's mayor, Una Berg, said that nobody was hurt and that the school was not at risk.\n\
        Olav Dahl, a fisherman, believes that the mainland has never cared about the island.\n\
        Peter Rask said that the repair ship would not arrive before Friday.";
    let brief = brief_of([article("Vale Herald", text)]);
    let contested: Vec<&str> = brief.claims.iter().filter(|claim| claim.contested).map(|claim| &*claim.text).collect();
    assert_eq!(contested, [""; 0]);
}

#[test]
fn a_denial_goes_to_the_allegation_and_not_to_the_same_denial_in_other_words() {
    let text = "Ida Moll took cash payments from the Orsay ferry company, two officials told the Vale Herald.\n\
        Her lawyer said that she has never taken any cash payments from the ferry company.\n\
        Moll denied that she took cash payments from the company.";
    let brief = brief_of([article("Vale Herald", text)]);
    assert_eq!(claim_of(&brief, "Vale Herald", "denied").id, claim_of(&brief, "Vale Herald", "Ida Moll took").id);
}

#[test]
fn two_names_that_may_be_one_source_are_not_two_for_certain() {
    for [first, second] in [["Ida Moll", "the Tarn Harbour Authority"], ["Ida Moll", "Ida Moll Rask"]] {
        let brief = brief_of([
            article("Vale Herald", &format!("The Orsay ferry hit the pier on Monday, {first} told the Vale Herald.")),
            article("Tarn Post", &format!("On Monday the Orsay ferry struck the pier, {second} told the Tarn Post.")),
        ]);
        assert_eq!(claim_of(&brief, "Vale Herald", "hit the pier").origins[0], 1, "{second}");
    }
}

#[test]
fn a_caption_does_not_word_a_claim() {
    let caption = "The Orsay ferry after hitting the pier at Tarn, 4 March 2024";
    let brief = brief_of([
        article("Vale Herald", &format!("{caption}\nOn Monday the Orsay ferry ran into the pier at Tarn.")),
        article("Isle Post", "Tarn's pier was damaged when it was hit by the Orsay ferry."),
    ]);
    assert_eq!(brief.claims[0].narrated.len(), 3);
    assert_ne!(brief.claims[0].text, caption);
}

#[test]
fn what_is_hardly_a_statement_is_on_no_claim() {
    let text = "The Orsay ferry hit the pier at Tarn on Monday, Ida Moll told the Vale Herald.";
    let mut annotated = firsthand::annotate(article("Vale Herald", text));
    annotated.statements[0].confidence = 0.1.into();
    let brief = firsthand::brief([annotated]);
    assert_eq!((&brief.articles[0].statements[0].claim, brief.claims[0].unsourced), (&None, true));
}

#[test]
fn a_claim_keeps_the_hedge_that_a_retelling_lost() {
    assert!(claim_of(&BRIDGE, "Motoring Today", "has spread").text.contains("may have spread"));
}
