//! Sentences outside quotation marks, and what code compares in them.

use super::*;

const REPORT: &str = "The Saltmere ferry struck the north pier on Monday, and three passengers were taken to hospital.\n\n\
    Repairs to the pier will cost £12m, the harbour master, Ida Voss, said. “The pier is safe for walkers,” she said.\n\n\
    Estuary Lines denied that the captain had been drinking. The mayor, Dana Whitlock, opened a new library in the town.\n\n\
    “The radar had been broken for weeks,” said a deckhand, who asked not to be named.";

static FERRY: LazyLock<Brief> = LazyLock::new(|| brief([annotate(dated(REPORT))]));

fn dated(text: &str) -> Article {
    let mut article = Article::new(text);
    article.date = Some("2024-03-06".to_owned());
    article.authors = vec!["Ana Ruiz".to_owned()];
    article
}

fn verdicts(draft: &str) -> Vec<Verdict> {
    findings_in(draft, &FERRY).iter().map(|finding| finding.verdict).collect()
}

#[track_caller]
fn assert_named(draft: &str, verdict: Verdict, words: &str) {
    let all = findings_in(draft, &FERRY);
    assert!(all.iter().any(|it| it.verdict == verdict && it.reason.contains(words)), "{draft}\n{all:#?}");
}

#[test]
fn a_sentence_without_an_attribution_is_checked_too() {
    assert_eq!(verdicts("Three passengers were taken to hospital."), [Verdict::Paraphrased]);
    assert_eq!(verdicts("The company has ordered two catamarans."), [Verdict::NotFound]);
}

#[test]
fn headings_questions_and_opinions_need_no_source() {
    assert_eq!(verdicts("A bad week on the water\n\nWho will pay? I think that the town deserves better."), []);
}

#[test]
fn dates_are_resolved_against_the_article() {
    assert_eq!(verdicts("The Saltmere ferry struck the north pier on 4 March."), [Verdict::Paraphrased]);
    assert_named("The Saltmere ferry struck the north pier on 14 March.", Verdict::Altered, "“14 March” for “Monday”");
}

#[test]
fn a_figure_has_its_scale_and_currency() {
    assert_eq!(verdicts("Repairs to the pier will cost £12 million, Ida Voss said."), [Verdict::Paraphrased]);
    assert_named("Repairs to the pier will cost £12bn, Ida Voss said.", Verdict::Altered, "“£12bn” for “£12m”");
    assert_named("Repairs to the pier will cost $12m, Ida Voss said.", Verdict::Altered, "“$12m” for “£12m”");
}

#[test]
fn a_denial_passes_only_for_what_was_denied() {
    assert_eq!(verdicts("Estuary Lines denied that the captain had been drinking."), [Verdict::Paraphrased]);
    assert!(verdicts("Estuary Lines denied that the radar had been broken.").iter().all(|it| it.needs_a_look()));
}

#[test]
fn a_quotation_is_not_given_to_whoever_is_near() {
    for speaker in ["Ana Ruiz", "the mayor", "Dana Whitlock", "Estuary Lines"] {
        assert_named(
            &format!("“The radar had been broken for weeks,” {speaker} said."),
            Verdict::WrongSpeaker,
            "deckhand",
        );
    }
}

#[test]
fn a_marked_change_may_not_reverse_a_quotation() {
    assert_named("“The pier is [not] safe for walkers,” Ida Voss said.", Verdict::Altered, "not");
    let source = only("“We will not close the pier this winter,” Ida Voss said.");
    let cut = faults_in("“We will … close the pier this winter,” Ida Voss said.", &source);
    assert!(cut.iter().any(|finding| finding.verdict == Verdict::Altered), "{cut:#?}");
}

#[test]
fn each_clause_of_a_sentence_must_be_borne_out() {
    let draft = "The Saltmere ferry struck the north pier on Monday, and the captain was arrested on the quay.";
    assert!(verdicts(draft).iter().any(|verdict| verdict.needs_a_look()));
}
