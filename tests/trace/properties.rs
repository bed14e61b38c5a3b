use firsthand::{Annotated, Article, Brief, BriefOptions};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::RngSeed;

use crate::{BRIDGE, BRIDGE_ARTICLES};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() }
}

/// Without claims of its own, which would take the judge long for so many piles.
fn traced(pile: impl IntoIterator<Item = Annotated>) -> Brief {
    let mut options = BriefOptions::default();
    options.without_claims = true;
    firsthand::brief_with(pile, &options).unwrap()
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn order_and_threads_make_no_difference(pile in Just(BRIDGE_ARTICLES.clone()).prop_shuffle(), threads in 1..5_usize) {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        prop_assert_eq!(&pool.install(|| firsthand::brief(pile)), &*BRIDGE);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_copy_never_raises_a_count_of_origins(
        pile in subsequence(BRIDGE_ARTICLES.clone(), 2..=6),
        copied: Index,
        id in select(&["a copy", "Zenith copy"][..]),
        outlet in select(&[None, Some("Upland Echo")][..]),
        date in select(&[None, Some("2024-03-01"), Some("2024-04-01")][..]),
        trimmed in 0..3_usize,
    ) {
        let paragraphs: Vec<&str> = copied.get(&pile).article.text.lines().filter(|line| !line.is_empty()).collect();
        let mut copy = Article::new(paragraphs[..paragraphs.len().saturating_sub(trimmed).max(2)].join("\n"));
        (copy.id, copy.outlet, copy.date) = (id.to_owned(), outlet.map(str::to_owned), date.map(str::to_owned));

        let origins = |brief: Brief| {
            brief.claims_about("The harbour bridge failed its safety inspection").first().map_or([0, 0], |it| it.origins)
        };
        let before = origins(traced(pile.clone()));
        let after = origins(traced(pile.into_iter().chain([firsthand::annotate(copy)])));
        prop_assert!(after[0] <= before[0] && after[1] <= before[1], "{before:?} became {after:?}");
    }

    #[test]
    fn any_pile_is_traced_and_every_passage_is_in_its_article(texts in prop::collection::vec(scraps(), 0..5)) {
        let brief = crate::brief_of(texts.iter().map(|text| Article::new(text.as_str())));
        prop_assert_eq!(brief.articles.len(), texts.len());
        for claim in &brief.claims {
            let passages = claim.positions.iter().flat_map(|position| &position.passages).chain(&claim.narrated);
            prop_assert!(passages.chain([&claim.wording]).all(|passage| !brief.quote(passage).is_empty()));
        }
    }
}

/// Pieces of news in any order.
fn scraps() -> impl Strategy<Value = String> {
    const SCRAPS: &[&str] = &[
        "Zoë Moll said ",
        "the ferry may have hit the pier",
        ", officials told Reuters",
        "\"",
        "“",
        "”",
        ". ",
        "\n",
        " denied any role",
        " 14 boats ",
        " $2.5 million ",
        "dozens of ",
        "declined to comment",
        "-",
        "İß🌉",
        " on 4 March ",
        "according to ",
        " ",
    ];
    prop::collection::vec(select(SCRAPS), 0..40).prop_map(|scraps| scraps.concat())
}
