use jiff::civil::date;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::findings::{Basis, Part};

const FRIDAY: Option<&str> = Some("2024-05-10");

/// Each time as "words=value", with "..end" for a range and "?" for no value.
fn read(text: &str, published: Option<&str>) -> String {
    let text = Text::from(text);
    let show = |time: &Time| {
        let until = time.until.as_ref().map_or(String::new(), |until| format!("..{until}"));
        format!("{}={}{until}", text.slice(time.span), time.value.as_deref().unwrap_or("?"))
    };
    find(&text, published).iter().map(show).collect::<Vec<_>>().join("; ")
}

#[track_caller]
fn check(published: Option<&str>, cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, expected)| (text, expected, read(text, published)));
    let wrong: Vec<_> = found.filter(|(_, expected, found)| expected != found).collect();
    assert!(wrong.is_empty(), "text, expected, found: {wrong:#?}");
}

fn first(text: &str, published: Option<&str>) -> Time {
    find(&text.into(), published).remove(0)
}

#[test]
fn full_dates_need_no_publication_date() {
    check(
        None,
        &[
            ("It opened on Sept.\u{a0}3, 1998.", "Sept.\u{a0}3, 1998=1998-09-03"),
            ("It opened on Thursday, 3rd of September 1998.", "Thursday, 3rd of September 1998=1998-09-03"),
            (
                "Filed 1998-09-03, 25/12/1998 and 4.6.1999.",
                "1998-09-03=1998-09-03; 25/12/1998=1998-12-25; 4.6.1999=1999-06-04",
            ),
            ("Filed 4/6/1999, after May 2, 1999.", "4/6/1999=1999-04-06; May 2, 1999=1999-05-02"),
            ("Filed 4/6/1999.", "4/6/1999=?"),
            ("It shut on February 29, 2023.", "February 29, 2023=?"),
            (
                "In the late 1980s, the '90s and the 19th century.",
                "the late 1980s=198; the '90s=199; the 19th century=18",
            ),
            ("In the summer of 2010 and Q3 2011.", "the summer of 2010=2010-SU; Q3 2011=2011-Q3"),
            ("On New Year’s Eve 1999.", "New Year’s Eve 1999=1999-12-31"),
        ],
    );
}

#[test]
fn tense_picks_the_weekday_and_the_year() {
    check(
        FRIDAY,
        &[
            ("The crew left on Tuesday and will return on Monday.", "Tuesday=2024-05-07; Monday=2024-05-13"),
            ("She resigned Friday.", "Friday=2024-05-10"),
            ("She resigned last Friday.", "last Friday=2024-05-03"),
            ("The trial is expected to be held on Wednesday.", "Wednesday=2024-05-15"),
            ("The judge adjourned the case until Tuesday.", "Tuesday=2024-05-14"),
            ("Police said Monday's parade will go ahead.", "Monday=2024-05-13"),
            ("Fares could rise after the city council on Tuesday approved it.", "Tuesday=2024-05-07"),
            ("She will visit victims of Wednesday's flood.", "Wednesday=2024-05-08"),
            ("They will vote on Tuesday. Tuesday's vote angered many.", "Tuesday=2024-05-14; Tuesday=2024-05-14"),
            ("The pier collapsed in October and will reopen in January.", "October=2023-10; January=2025-01"),
            ("The pier collapsed on 2 December.", "2 December=2023-12-02"),
            ("It rained over the weekend.", "the weekend=2024-W18-WE"),
        ],
    );
}

#[test]
fn an_article_updated_overnight_reports_on_the_next_day() {
    check(
        FRIDAY,
        &[
            ("It sank on Saturday. Divers found it Saturday.", "Saturday=2024-05-11; Saturday=2024-05-11"),
            ("It sank on Saturday.", "Saturday=2024-05-04"),
        ],
    );
}

#[test]
fn distances_count_from_publication() {
    check(
        Some("2024-01-01T23:30:00-05:00"),
        &[
            ("It fell last night and yesterday.", "last night=2023-12-31; yesterday=2023-12-31"),
            ("It fell last week, last month and last year.", "last week=2023-W52; last month=2023-12; last year=2023"),
            ("It was launched twenty-two years ago, they say.", "twenty-two years ago=2002"),
            ("It fell in March last year.", "March last year=2023-03"),
            ("It ends the day after tomorrow.", "the day after tomorrow=2024-01-03"),
        ],
    );
}

#[test]
fn a_date_resolves_only_as_far_as_the_publication_date_allows() {
    let text = "It fell on Monday, last month and last year.";
    check(None, &[(text, "Monday=?; last month=?; last year=?")]);
    check(Some("soon"), &[(text, "Monday=?; last month=?; last year=?")]);
    check(Some("2024"), &[(text, "Monday=?; last month=?; last year=2023")]);
    check(Some("2024-05"), &[(text, "Monday=?; last month=2024-04; last year=2023")]);
}

#[test]
fn dates_lean_on_other_dates() {
    check(
        FRIDAY,
        &[
            ("It opened in 2010 and shut in June of that year.", "2010=2010; June of that year=2010-06"),
            ("It shut on May 31, 2010. The next day it burned.", "May 31, 2010=2010-05-31; The next day=2010-06-01"),
            ("Two days after the May 31, 2010, fire it shut.", "Two days after=2010-06-02; May 31, 2010=2010-05-31"),
            ("Two days after the fire it shut.", ""),
            ("It opened in 2010. Two days later it shut.", "2010=2010; Two days later=?"),
            (
                "It shut in 1990, she said Monday. Two years later it burned.",
                "1990=1990; Monday=2024-05-06; Two years later=1992",
            ),
            ("It burned on June 2, 2010. The June 2 fire spread.", "June 2, 2010=2010-06-02; June 2=2010-06-02"),
            ("Held on May 3, 1995 and tried on June 2.", "May 3, 1995=1995-05-03; June 2=1995-06-02"),
            ("2019\nNov. 3: It opens.\nFeb. 1: It shuts.", "2019=2019; Nov. 3=2019-11-03; Feb. 1=2020-02-01"),
            ("It began after the Sept. 11 attacks.", "Sept. 11=2001-09-11"),
        ],
    );
}

#[test]
fn a_quotation_keeps_its_own_today() {
    check(
        FRIDAY,
        &[
            ("“We open tomorrow,” she said on June 4, 1998.", "tomorrow=1998-06-05; June 4, 1998=1998-06-04"),
            ("She wrote in 1998: \"We won today.\"", "1998=1998; today=?"),
            ("“We won today,” she said.", "today=2024-05-10"),
        ],
    );
}

#[test]
fn ranges_keep_both_ends() {
    check(
        FRIDAY,
        &[
            ("The 1998-02 drought.", "1998-02=1998..2002"),
            ("The 2019/20 season.", "2019/20=2019..2020"),
            ("They met on 3–5 March 2010.", "3–5 March 2010=2010-03-03..2010-03-05"),
            ("It ran between 1980 and 1988.", "1980=1980..1988; 1988=1988"),
            ("It ran from November to March 2010.", "November=2009-11..2010-03; March 2010=2010-03"),
        ],
    );
    let times = find(&"It ran from 1980 to 1988.".into(), None);
    assert_eq!(times[0].days(), Some(date(1980, 1, 1)..=date(1988, 12, 31)));
    assert_eq!((times[0].ends_range, times[1].ends_range), (false, true));
}

#[test]
fn lookalikes_are_no_dates() {
    let texts = [
        "Ana May spoke. Critics of May cheered the end of May's term, as they may.",
        "She told the Sunday Times, USA Today and “This Week” about Black Friday and 9/11.",
        "June Okoro led the Women's March and the March on Harbour Hill.",
        "Some 2000 protesters paid $1999 for 1850 tonnes at 1600 Harbour Avenue, near Flight 1949.",
        "Call 555-2019 by 1800 GMT about version 1.2.10 or example.org/2019/a.",
        "They meet every Monday. In his last year, a man in his 80s saw the fall of the city.",
        "Today, the town is a ruin.",
    ];
    check(FRIDAY, &texts.map(|text| (text, "")));
    check(FRIDAY, &[("Ana May left in May.", "May=2024-05"), ("In March 20 people left.", "March=2024-03")]);
}

#[test]
fn a_time_says_how_it_was_derived() {
    let time = first("It shut in late 2010.", None);
    assert_eq!((time.precision, time.part, time.basis), (Some(Precision::Year), Some(Part::Late), Basis::Stated));
    assert_eq!(first("It shut on Monday.", FRIDAY).basis, Basis::Tense);
    assert_eq!(first("It shut on Monday.", None).basis, Basis::Undated);
    let time = first("It shut about ten years ago.", FRIDAY);
    assert_eq!((time.approximate, time.past, time.basis), (true, true, Basis::Publication));
    assert_eq!(serde_json::from_str::<Time>(&serde_json::to_string(&time).unwrap()).unwrap(), time);
}

#[test]
fn an_undated_text_is_no_older_than_its_latest_past_date() {
    let text = "It opened in 2009 and burned on June 4, 2011. They set a 2030 target. It will reopen in 2015.";
    let times = find(&text.into(), None);
    assert_eq!(not_before(&times).unwrap().value.as_deref(), Some("2011-06-04"));
    assert_eq!(not_before(&times[2..]), None);
}

fn jumble() -> impl Strategy<Value = String> {
    let words = "May|Sept.|Monday|last|next|that|the|of|to|year|days|weekend|winter|decades|ago|later|after|late|said|\
                 will|3|31st|9999|2200|1000|1980s|2019/20|4/6/99|-|,|.|'s|’|“|”|\n|é|🌉|today|nineteen|Q4|century|:";
    let word = prop::sample::select(words.split('|').collect::<Vec<_>>());
    let piece = (word, prop::sample::select(vec![" ", " ", ""])).prop_map(|(word, space)| format!("{word}{space}"));
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn times_are_ordered_and_their_values_read_back(
        text in jumble(),
        published in prop::sample::select(vec!["", "2024", "2024-02-29", "2021-01-03", "1000-01-01", "9999-12-30", "2024-Q0"]),
    ) {
        let times = find(&text.into(), Some(published));
        prop_assert!(times.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start));
        for time in times {
            let period = time.value.as_deref().and_then(Period::parse);
            prop_assert_eq!(period.map(|period| period.precision), time.precision);
            prop_assert_eq!(period.map(|period| period.to_string()), time.value.clone());
            prop_assert!(time.days().is_none_or(|days| !days.is_empty()));
        }
    }
}

#[test]
fn a_date_is_read_with_its_neighbours() {
    check(
        FRIDAY,
        &[
            ("It closed last week on Tuesday.", "last week on Tuesday=2024-04-30"),
            ("It closed a week ago on Monday.", "a week ago on Monday=2024-04-29"),
            ("It will open next week, on Tuesday.", "next week, on Tuesday=2024-05-14"),
            (
                "It was shut on Monday 22, Tuesday 23 and Wednesday 24 April.",
                "Monday 22=2024-04-22; Tuesday 23=2024-04-23; Wednesday 24 April=2024-04-24",
            ),
            ("It was shut on Tuesday 30 and Wednesday 1 May.", "Tuesday 30=2024-04-30; Wednesday 1 May=2024-05-01"),
            ("She reportedly said on Thursday that it will close.", "Thursday=2024-05-09"),
            ("She reportedly said that it should close, at a meeting on Thursday.", "Thursday=2024-05-09"),
            ("She said that it should close on Thursday.", "Thursday=2024-05-16"),
        ],
    );
}
