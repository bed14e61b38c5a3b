use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FERRY: [&str; 3] = [
    "A ferry ran aground off Quillhaven on Monday with 212 passengers aboard, the coastguard said. Nobody was hurt. \
     The captain blamed a faulty rudder, and tugs will try to free the vessel at high tide.",
    "Tugs were sent to Quillhaven after a passenger ferry struck a sandbank. An official said that its rudder had \
     jammed. The coastguard took everyone ashore in lifeboats.",
    "Was the Quillhaven ferry fit to sail? A former engineer says he warned the owners about the rudder last spring.",
];
const CHEESE: [&str; 2] = [
    "Thieves took nine tonnes of cheddar from a dairy in Marlow Fen on Monday, the police said. Nobody was hurt. \
     The owner blamed a broken alarm, and has offered a reward.",
    "A reward is on offer for cheddar stolen from a Marlow Fen dairy. An official said that the thieves used a lorry.",
];
const COMET: &str = "Astronomers said on Monday that a comet will be visible at dawn next week. Nobody has seen it for \
                     six centuries, an official of the observatory said.";

fn articles(texts: &[&str]) -> Vec<Article> {
    texts.iter().map(|&text| Article::new(text)).collect()
}

fn stories(articles: &[Article]) -> Vec<Vec<usize>> {
    group(&articles.iter().collect::<Vec<_>>(), false)
}

/// A text of the invented words with these numbers.
fn invented(words: impl IntoIterator<Item = usize>) -> Article {
    Article::new(words.into_iter().map(|word| format!("w{word}x ")).collect::<String>())
}

/// Two articles that share `shared` of their 100 words, followed by `others` that share none.
fn pair_among(shared: usize, others: usize) -> Vec<Article> {
    let first_words = (0..2 + others).map(|at| if at == 1 { 100 - shared } else { at * 100 });
    first_words.map(|first| invented(first..first + 100)).collect()
}

#[test]
fn a_pile_of_one_story_stays_whole() {
    assert_eq!(stories(&articles(&FERRY)), [[0, 1, 2]]);
    assert_eq!(stories(&articles(&CHEESE)), [[0, 1]]);
}

#[test]
fn unrelated_articles_stay_apart() {
    assert_eq!(stories(&articles(&[FERRY[0], CHEESE[0]])), [[0], [1]]);
    assert_eq!(stories(&articles(&[FERRY[1], CHEESE[1], COMET])), [[0], [1], [2]]);
}

#[test]
fn a_mixed_pile_is_sorted() {
    let pile = articles(&[FERRY[0], CHEESE[0], COMET, FERRY[1], CHEESE[1], FERRY[2]]);
    assert_eq!(stories(&pile), [vec![0, 3, 5], vec![1, 4], vec![2]]);
}

#[test]
fn a_headline_counts() {
    let mut pile = articles(&[FERRY[0], "More to follow.", COMET]);
    pile[1].title = Some("Ferry aground off Quillhaven".into());
    assert_eq!(stories(&pile), [vec![0, 1], vec![2]]);
}

#[test]
fn articles_that_cannot_be_read_stand_alone() {
    assert!(stories(&[]).is_empty());
    let mut pile = articles(&["", "?!", "the", "Le bac est dans le port.", "Le fromage est dans le camion."]);
    pile[3..].iter_mut().for_each(|article| article.language = Some("fra".into()));
    assert_eq!(stories(&pile), [[0], [1], [2], [3], [4]]);
}

#[test]
fn a_weak_likeness_is_enough_only_among_few_stories() {
    assert_eq!(stories(&pair_among(20, 0))[0], [0, 1]);
    assert_eq!(stories(&pair_among(20, 60))[0], [0]);
    assert_eq!(stories(&pair_among(60, 60))[0], [0, 1]);
}

#[test]
fn a_few_articles_from_a_mixed_pile_need_as_much_likeness_as_that_pile() {
    let stories = |shared| group(&pair_among(shared, 0).iter().collect::<Vec<_>>(), true);
    assert_eq!(stories(20), [[0], [1]]);
    assert_eq!(stories(60), [[0, 1]]);
}

#[test]
fn key_terms_are_the_rare_and_early_words() {
    let terms = key_terms(&Article::new(FERRY[0]));
    let rank = |wanted: &str| terms.iter().position(|(term, _)| term == wanted).unwrap_or(usize::MAX);
    assert!(rank("quillhaven") < rank("passenger") && rank("passenger") < rank("said"), "{terms:?}");
    assert_eq!(key_terms(&invented(0..100)).len(), candidates::KEY_TERMS);
}

#[test]
fn an_article_without_words_shares_its_key_term_with_its_copies_alone() {
    let [one, copy, other] = ["?!", "?!", "…"].map(|text| key_terms(&Article::new(text)));
    assert_eq!((one.len(), &one), (1, &copy));
    assert_ne!(one, other);
}

#[test]
fn time_parts_only_articles_that_are_weakly_alike() {
    let together = |shared, date: &str| {
        let mut pile = pair_among(shared, 0);
        pile[0].date = Some("2021-03-01T09:30:00Z".into());
        pile[1].date = Some(date.into());
        stories(&pile).len() == 1
    };
    assert!(together(11, "2021-03-02"));
    assert!(!together(11, "2023-03-02"));
    assert!(together(11, "2023"), "a date without a day is not used");
    assert!(together(60, "2023-03-02"));
}

#[test]
fn more_near_copies_than_the_index_reads_are_one_story() {
    let mut pile = articles(&[CHEESE[0], FERRY[2]]);
    pile.extend((0..500).map(|number| Article::new(format!("{} Page {number}", FERRY[0]))));
    assert_eq!(stories(&pile), [vec![0], (1..502).collect()]);
}

#[test]
fn a_story_larger_than_the_index_reads_stays_whole() {
    let pile: Vec<_> = (1..=300).map(|at| invented((0..20).chain(at * 20..at * 20 + 10))).collect();
    assert_eq!(stories(&pile).len(), 1);
}

fn piles() -> impl Strategy<Value = Vec<Article>> {
    prop::collection::vec(prop::collection::vec(0..150usize, 1..12).prop_map(invented), 1..30)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_article_is_in_one_story(pile in piles()) {
        let mut placed = stories(&pile).concat();
        placed.sort_unstable();
        prop_assert_eq!(placed, (0..pile.len()).collect::<Vec<_>>());
    }

    #[test]
    fn a_copy_joins_its_original_and_changes_nothing_else(mut pile in piles(), original: prop::sample::Index) {
        let original = original.index(pile.len());
        let mut expected = stories(&pile);
        expected.iter_mut().find(|story| story.contains(&original)).unwrap().push(pile.len());
        pile.push(Article::new(format!("{}\n", &*pile[original].text)));
        prop_assert_eq!(stories(&pile), expected);
    }

    #[test]
    fn threads_change_nothing(pile in piles()) {
        let on = |threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        prop_assert_eq!(on(1).install(|| stories(&pile)), on(3).install(|| stories(&pile)));
    }
}
