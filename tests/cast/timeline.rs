use firsthand::{Basis, Brief, Disputed, Precision};
use serde_json::json;

use super::{add_statement, article, articles, brief};

const OPENING: &str = "The Saltmere harbour bridge is closed to lorries, and its steel girders are cracked.";

/// The brief of one story's articles.
fn story(texts: &[&str]) -> Brief {
    let texts: Vec<String> = texts.iter().map(|text| format!("{OPENING} {text}")).collect();
    let brief = brief(&texts.iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!(brief.stories.len(), 1);
    brief
}

/// Each event's date, and how many accounts it has.
fn outline(brief: &Brief) -> Vec<(&str, usize)> {
    brief.timeline.iter().map(|event| (event.when.as_str(), event.accounts.len())).collect()
}

#[test]
fn accounts_of_one_event_are_one_entry_with_the_most_precise_date() {
    let brief = story(&[
        "A barge struck the northern pier in April.",
        "The northern pier was struck by a gravel barge on 3 April. Divers cleared the wreck on 9 April.",
    ]);
    assert_eq!(outline(&brief), [("3 April 2024", 2), ("9 April 2024", 1)]);
    let event = &brief.timeline[0];
    assert_eq!((event.date.as_deref(), event.articles.concat()), (Some("2024-04-03"), "ab".into()));
    assert_eq!(event.time().map(|time| (time.precision, time.basis)), Some((Some(Precision::Day), Basis::Tense)));
    assert!(event.disagreements.is_empty());
}

#[test]
fn two_events_of_one_day_or_one_sentence_stay_two() {
    let brief = story(&["A barge struck the northern pier on 3 April.", "Councillors chose a new mayor on 3 April."]);
    assert_eq!(outline(&brief), [("3 April 2024", 1), ("3 April 2024", 1)]);

    let brief = story(&["The toll booths opened in 1968 to great cheers, and a fire gutted the toll booths in 1990."]);
    let texts: Vec<&str> = brief.timeline.iter().map(|event| event.text.as_str()).collect();
    assert_eq!(texts, ["The toll booths opened in 1968 to great cheers", "a fire gutted the toll booths in 1990."]);
}

#[test]
fn accounts_that_differ_on_the_date_are_flagged_and_the_commoner_date_leads() {
    let brief = story(&[
        "Nobody was hurt. A gravel barge struck the northern pier on 4 April.",
        "A gravel barge struck the northern pier on 3 April. Ferries have been busy ever since, and so have the buses.",
        "Repairs will cost a fortune, whoever pays for them. On 3 April the northern pier was struck by a gravel barge.",
    ]);
    assert_eq!(outline(&brief), [("3 April 2024", 3)]);
    let [found] = &brief.timeline[0].disagreements[..] else { panic!("{:?}", brief.timeline) };
    assert_eq!((found.about, found.values.join(" or ")), (Disputed::Date, "3 April 2024 or 4 April 2024".into()));
    assert_eq!((found.passages[1].article.as_str(), brief.quote(&found.passages[1])), ("a", "4 April"));
}

#[test]
fn an_article_that_gives_both_dates_tells_of_two_events() {
    let brief = story(&[
        "A gravel barge struck the northern pier on 3 April. A gravel barge struck the northern pier on 9 April too.",
        "Nobody was hurt. A gravel barge struck the northern pier on 9 April.",
    ]);
    assert_eq!(outline(&brief), [("3 April 2024", 1), ("9 April 2024", 2)]);
}

#[test]
fn accounts_that_differ_on_a_number_are_flagged_but_rounding_is_not() {
    let disputes = |other: &str| {
        let other = format!("On 3 April a barge struck the pier and injured {other}.");
        let brief = story(&["A barge struck the pier on 3 April, injuring 14 dockers.", &other]);
        assert_eq!(outline(&brief), [("3 April 2024", 2)]);
        brief.timeline[0].disagreements.iter().map(|found| found.values.join(" or ")).collect::<Vec<_>>()
    };
    assert_eq!(disputes("40 dockers"), ["14 dockers or 40 dockers"]);
    assert_eq!(disputes("40 night-shift dockers on the quay"), ["14 dockers or 40 night-shift dockers"]);
    assert!(disputes("more than a dozen dockers").is_empty());
}

#[test]
fn a_range_is_one_event_and_dates_keep_their_precision() {
    let brief = story(&[
        "Tolls were charged from 1980 to 1988. Cracks were first seen in late 2010. A ferry ran in the 1950s. \
         The deck was painted in March 2010.",
    ]);
    assert_eq!(outline(&brief), [("1950s", 1), ("1980 to 1988", 1), ("March 2010", 1), ("late 2010", 1)]);
}

#[test]
fn captions_and_datelines_make_no_events() {
    let brief = story(&["\nDivers inspect the northern pier on 3 April 2024. (AP Photo/Kit Salter)\n\
         A barge struck the pier on 2 April.\n\
         Kit Salter / Getty Images\n\
         Dockers clean a crane in 1997 near the old ferry slip.\n\
         Mayor Dana Whitlock speaks at the town hall on April 5, 2024.\n\
         Updated: 9 May 2024\n\
         8 May 2024"]);
    assert_eq!(outline(&brief), [("2 April 2024", 1)]);
}

#[test]
fn an_account_gives_who_says_so() {
    let mut pile = articles(&["Tom Hale said on Tuesday that a barge struck the northern pier in 2019."]);
    let parts = ["Tom Hale", "said", "a barge struck the northern pier in 2019"];
    add_statement(&mut pile[0], parts, "says", json!({"name": "Tom Hale"}));
    let brief = firsthand::brief(pile);
    assert_eq!(outline(&brief), [("2019", 1), ("7 May 2024", 1)]);
    let voices: Vec<_> = brief.timeline.iter().map(|event| event.accounts[0].voice.as_ref()).collect();
    assert_eq!(voices, [Some(&brief.voices[0].id), None]);
}

#[test]
fn an_undated_article_leaves_relative_dates_unresolved_and_has_an_earliest_date() {
    let text = "Divers cleared the wreck last week. A barge struck the pier on 3 April 2024. Repairs will end in 2031.";
    let brief = firsthand::brief([article("a", None, text)]);
    assert_eq!(outline(&brief), [("3 April 2024", 1), ("2031", 1), ("last week", 1)]);
    assert_eq!(brief.timeline[2].date, None);
    assert_eq!(brief.articles[0].not_before.as_deref(), Some("2024-04-03"));
    assert_eq!(super::brief(&[text]).articles[0].not_before, None);
}

#[test]
fn a_hypothesis_a_caption_or_a_past_that_is_still_to_come_is_no_event() {
    assert_eq!(outline(&story(&["The council will close the northern pier on 3 June."])), [("3 June 2024", 1)]);
    for text in [
        "If a barge strikes the northern pier on 3 June, the deck will fall.",
        "The council might close the northern pier on 3 June.",
        "A barge struck the northern pier on 3 June 2024.",
        "\n\nA barge passes the northern pier on 3 April 2024. (Photo: Len Marsh/Reuters)",
    ] {
        assert!(story(&[text]).timeline.is_empty(), "{text}");
    }
}
