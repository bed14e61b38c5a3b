//! Claims with the real judge. The logic round it is tested in `src/claims/tests.rs`.

use firsthand::{Brief, Claim, Stance, Standing};

use crate::{BRIDGE, article, brief_of, claim_of, statement};

/// Each source's label, stance and standing.
fn sources<'a>(brief: &'a Brief, claim: &Claim) -> Vec<(&'a str, Stance, Standing)> {
    let label = |id: &String| brief.voices.iter().find(|voice| voice.id == *id).map(|voice| voice.label());
    claim.positions.iter().filter_map(|it| Some((label(it.voice.as_ref()?)?, it.stance, it.standing))).collect()
}

#[test]
fn two_reports_with_unnamed_sources_are_one_or_two_origins() {
    let claim = claim_of(&BRIDGE, "Daily Ledger", "failed its safety inspection");
    assert_eq!(claim.origins, [1, 2]);
    assert_eq!(claim.own_reports, ["Channel 8", "Daily Ledger"]);
    assert!(claim.text.contains("failed"), "{}", claim.text);
}

#[test]
fn the_main_claim_comes_first_with_its_denial_and_refusal() {
    let claim = &BRIDGE.claims[0];
    assert!(claim.contested);
    for (words, stance) in [("it had failed", Stance::Denies), ("declined", Stance::Declines)] {
        let answer = statement(&BRIDGE, "Daily Ledger", words);
        assert_eq!((answer.claim.as_ref(), answer.stance), (Some(&claim.id), Some(stance)), "{words}");
    }
}

#[test]
fn a_retelling_that_keeps_one_denial_has_left_none_out() {
    for denial in BRIDGE.claims[0].positions.iter().filter(|position| position.stance == Stance::Denies) {
        assert_eq!(denial.left_out_by, ["Evening Beacon", "Metro Buzz", "National Dispatch"]);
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
fn the_origins_of_a_remark_are_those_who_heard_it() {
    let brief = brief_of([
        article(
            "Vale Herald",
            "Mayor Una Berg called the island's ferrymen \"pirates\" at a closed council meeting on Monday, according \
             to two people briefed on the meeting.",
        ),
        article(
            "Tarn Chronicle",
            "Mayor Una Berg reportedly called the island's ferrymen \"pirates\" at a closed council meeting.\n\
             Berg denied making the remark. Councillor Olav Dahl, who was at the meeting, said that the mayor had \
             called them pirates.",
        ),
    ]);
    let claim = &brief.claims_about("Una Berg called the ferrymen pirates")[0];
    let sources = sources(&brief, claim);
    let counted = sources.iter().filter(|it| matches!(it.2, Standing::Origin | Standing::Possible));
    let mut counted: Vec<&str> = counted.map(|it| it.0).collect();
    counted.sort_unstable();
    assert_eq!(counted, ["Olav Dahl", "two people briefed on the meeting"]);
    assert!(sources.contains(&("Una Berg", Stance::Denies, Standing::NotAsserting)), "{sources:?}");
}

#[test]
fn a_sentence_or_a_question_is_answered_in_the_askers_words() {
    for words in ["The bridge did not pass its inspection", "Did the bridge fail its inspection?"] {
        let [claim] = &BRIDGE.claims_about(words)[..] else { panic!("one answer to {words:?}") };
        assert_eq!((&*claim.text, claim.contested, claim.origins), (words, true, [1, 2]));
    }
}

#[test]
fn a_few_words_or_an_id_give_the_articles_own_claims() {
    assert!(BRIDGE.claims_about("girders")[0].text.contains(" girders"));
    assert_eq!(BRIDGE.claims_about(&BRIDGE.claims[2].id), BRIDGE.claims[2..3]);
}

#[test]
fn what_the_articles_do_not_say_has_no_answer() {
    for absent in ["a comet was seen over Peru", "the mayor took a bribe from a casino", "", "?"] {
        assert_eq!(BRIDGE.claims_about(absent), [], "{absent}");
    }
}

#[test]
fn the_description_of_a_source_is_no_claim() {
    let texts: Vec<&str> = BRIDGE.claims.iter().map(|claim| &*claim.text).collect();
    assert!(!texts.iter().any(|text| text.starts_with("Two people briefed")), "{texts:?}");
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
fn what_is_demanded_is_not_claimed() {
    let brief = brief_of([article("Vale Herald", "Ida Moll demanded that the Tarn council cut the ferry fares.")]);
    assert!(brief.claims.iter().all(|claim| claim.text.contains("demanded")), "{:?}", brief.claims);
}

#[test]
fn a_retort_answers_what_it_follows() {
    let text = "Divers cut the Tarn power cable on Monday, Ida Moll told the Vale Herald.\n\
        The island's mayor, Una Berg, said that fish prices have doubled since the spring.\n\
        \"That is not true,\" said Olav Dahl, who runs the fish market.";
    let brief = brief_of([article("Vale Herald", text)]);
    let is_contested = |words| claim_of(&brief, "Vale Herald", words).contested;
    assert_eq!(["Divers cut", "fish prices"].map(is_contested), [false, true]);
}

#[test]
fn a_negative_word_alone_contests_nothing() {
    let text = "Divers cut the Tarn power cable on Monday, two officials told the Vale Herald.\n\
        \"I have no doubt that they did,\" said Ida Moll.\n\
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
fn a_caption_does_not_word_a_claim() {
    let caption = "The Orsay ferry after hitting the pier at Tarn, 4 March 2024";
    let brief = brief_of([
        article("Vale Herald", &format!("{caption}\nOn Monday the Orsay ferry ran into the pier at Tarn.")),
        article("Isle Post", "Tarn's pier was damaged when it was hit by the Orsay ferry."),
    ]);
    assert_eq!(brief.claims[0].articles.len(), 2);
    assert!(brief.claims.iter().all(|claim| claim.text != caption));
}

#[test]
fn a_claim_keeps_the_hedge_that_a_retelling_lost() {
    assert!(claim_of(&BRIDGE, "Motoring Today", "has spread").text.contains("may have spread"));
}
