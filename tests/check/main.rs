//! `firsthand check`, on invented drafts about the invented bridge story.

mod command;
mod facts;
mod transcripts;

use std::sync::LazyLock;

use firsthand::{Annotated, Article, Brief, Finding, Verdict, annotate, annotate_all, brief, check};

const BRIDGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bridge");

static ARTICLES: LazyLock<Vec<Annotated>> =
    LazyLock::new(|| annotate_all(firsthand::read([BRIDGE], &Default::default()).map(Result::unwrap)).collect());
static SOURCES: LazyLock<Brief> = LazyLock::new(|| brief(ARTICLES.clone()));

const FAITHFUL: &str = "Saltmere's harbour bridge failed a safety inspection in February, an inspector told the Daily \
Ledger. The Port Authority denied it.

The inspector said that cracks were found in 14 girders, and that corrosion may have reached the main cables.

“The bridge is safe,” said Tomas Reyl, the authority's chief engineer, “and we would close it within the hour if it were not.”

Priya Nandakumar said that cracks are common in old steel bridges. \"What matters is ... how fast they are growing,\" she said.

The mayor's office declined to comment. About 40,000 vehicles cross the bridge each day.";

fn findings_in(draft: &str, sources: &Brief) -> Vec<Finding> {
    check(&annotate(Article::new(draft)), sources)
}

fn faults_in(draft: &str, sources: &Brief) -> Vec<Finding> {
    findings_in(draft, sources).into_iter().filter(|finding| finding.verdict.needs_a_look()).collect()
}

/// The one finding of a kind.
#[track_caller]
fn found(verdict: Verdict, draft: &str) -> Finding {
    let all = findings_in(draft, &SOURCES);
    let matching: Vec<&Finding> = all.iter().filter(|finding| finding.verdict == verdict).collect();
    assert_eq!(matching.len(), 1, "{draft}\n{all:#?}");
    matching[0].clone()
}

#[track_caller]
fn assert_without(verdict: Verdict, draft: &str) {
    let all = findings_in(draft, &SOURCES);
    assert!(all.iter().all(|finding| finding.verdict != verdict), "{draft}\n{all:#?}");
}

fn source_of(finding: &Finding) -> &'static str {
    SOURCES.quote(finding.source.as_ref().unwrap())
}

fn only(text: &str) -> Brief {
    brief([annotate(Article::new(text))])
}

#[test]
fn a_faithful_draft_raises_no_alarm() {
    assert_eq!(faults_in(FAITHFUL, &SOURCES), []);
    let count = |verdict| findings_in(FAITHFUL, &SOURCES).iter().filter(|it| it.verdict == verdict).count();
    assert_eq!(count(Verdict::AsWritten), 3);
    assert!(count(Verdict::Paraphrased) >= 3);
}

#[test]
fn marked_cuts_insertions_and_house_style_are_as_written() {
    let source =
        only("\"We cannot honour the contract,\" Ida Voss said, \"until all 14 bolts are replaced. That takes time.\"");
    for quotation in [
        "We cannot honour the contract until all 14 bolts are replaced",
        "We can’t honor the contract",
        "[w]e cannot honour the [repair] contract … until all 14 bolts are replaced",
        "We cannot honour the contract (with the city) until all fourteen bolts are replaced. That takes time",
    ] {
        let all = findings_in(&format!("“{quotation},” Ida Voss said."), &source);
        assert_eq!(all.iter().map(|it| it.verdict).collect::<Vec<_>>(), [Verdict::AsWritten], "{quotation}: {all:#?}");
    }
}

#[test]
fn changed_words_are_shown_on_both_sides() {
    let draft = Article::new(
        "Zoë heard it too. “The bridge is safe, and we would close it within the week if it were not,” said Tomas Reyl.",
    );
    let finding = found(Verdict::Altered, &draft.text);
    let source = &SOURCES.article(&finding.source.as_ref().unwrap().article).unwrap().article;
    let [difference] = &finding.differences[..] else { panic!("{finding:#?}") };
    assert_eq!([draft.text.slice(difference.draft), source.text.slice(difference.source)], ["week", "hour"]);
}

#[test]
fn a_silent_cut_and_an_added_sentence_are_alterations() {
    let cut =
        found(Verdict::Altered, "\"What matters is where they are and how they are growing,\" Priya Nandakumar said.");
    assert_eq!(cut.reason, "The draft cuts “fast” without a mark.");
    let added = "\"What matters is where they are and how fast they are growing. I would never drive over it,\" Priya Nandakumar said.";
    assert_eq!(found(Verdict::Altered, added).reason, "No source has the words “I would never drive over it”.");
}

#[test]
fn a_paraphrase_may_not_be_put_in_quotation_marks() {
    let finding = found(Verdict::Altered, "\"Cracks are common in steel bridges of that age,\" Priya Nandakumar said.");
    assert!(finding.reason.contains("paraphrase"), "{finding:#?}");
}

#[test]
fn a_quotation_that_a_retelling_changed_is_not_as_written() {
    let draft = "\"The bridge must close before the winter storms,\" an inspector said.";
    assert!(source_of(&found(Verdict::Altered, draft)).contains("may need repairs"));
}

#[test]
fn words_given_to_another_speaker_are_found() {
    let quoted = "\"What matters is where they are and how fast they are growing,\" Tomas Reyl said.";
    assert!(found(Verdict::WrongSpeaker, quoted).reason.contains("Priya Nandakumar"));
    let paraphrased = "Dana Whitlock said that cracks are common in steel bridges of that age.";
    assert!(found(Verdict::WrongSpeaker, paraphrased).reason.contains("Priya Nandakumar"));
    let unmasked = "\"Nobody wants to be the one to say so,\" Priya Nandakumar said.";
    assert!(found(Verdict::WrongSpeaker, unmasked).reason.contains("inspector"));
}

#[test]
fn an_employer_an_outlet_or_a_description_is_no_wrong_speaker() {
    for attribution in ["the Port Authority said", "an engineer said", "the Daily Ledger reported", "Mr Reyl said"] {
        found(Verdict::AsWritten, &format!("\"We would close it within the hour if it were not,\" {attribution}."));
    }
}

#[test]
fn invented_words_are_not_found() {
    found(Verdict::NotFound, "\"I have lost all faith in the harbour's management,\" Tomas Reyl said.");
    found(Verdict::NotFound, "Dana Whitlock said that the library would stay open on Sundays for students.");
}

#[test]
fn a_free_paraphrase_raises_no_alarm() {
    assert_without(Verdict::NotFound, "Priya Nandakumar said that such damage is usual.");
}

#[test]
fn titles_and_scare_quotes_are_no_quotations() {
    let draft = "The \"old lady\" of the estuary starred in the film \"A Long Way Over the Water\".";
    assert_eq!(found(Verdict::NotFound, draft).span.end, draft.len());
}

#[test]
fn another_figure_is_an_alteration_and_a_rounded_one_is_not() {
    let finding = found(Verdict::Altered, "Repairs to the bridge will cost £21 million.");
    assert_eq!(finding.reason, "The draft has “£21 million” for “£12 million”.");
    assert_without(Verdict::Altered, "The terminal handled about 300,000 containers in 2023.");
}

#[test]
fn a_dropped_hedge_is_found_though_a_retelling_dropped_it_too() {
    let finding = found(Verdict::HedgeDropped, "The corrosion has spread to the main cables, the inspector said.");
    assert!(source_of(&finding).contains("may have spread"));
    assert_without(Verdict::HedgeDropped, "The corrosion could have spread to the main cables, the inspector said.");
}

#[test]
fn naming_a_source_stands_in_for_reportedly() {
    let mut article = Article::new("The ferry company reportedly sold its oldest vessel to a scrapyard in secret.");
    article.outlet = Some("Channel 8".to_owned());
    let source = brief([annotate(article)]);
    let flat = faults_in("The ferry company sold its oldest vessel to a scrapyard.", &source);
    assert_eq!(flat.iter().map(|it| it.verdict).collect::<Vec<_>>(), [Verdict::HedgeDropped]);
    assert_eq!(faults_in("The ferry company sold its oldest vessel to a scrapyard, Channel 8 said.", &source), []);
}

#[test]
fn a_dropped_denial_is_found_once() {
    let draft = "The harbour bridge failed its safety inspection last month, an inspector said.\n\n\
                 The bridge failed its safety inspection in February, two people briefed on the report said.";
    let finding = found(Verdict::DenialDropped, draft);
    assert!(finding.claim.is_some() && finding.span.start == 0, "{finding:#?}");
    assert_without(Verdict::DenialDropped, &format!("{draft}\n\nIts owner says that is untrue."));
}

#[test]
fn the_deniers_own_words_do_not_carry_the_claim() {
    assert_without(Verdict::DenialDropped, "\"We would close it within the hour if it were not,\" said Tomas Reyl.");
}

#[test]
fn one_origin_is_no_confirmation() {
    found(Verdict::NotConfirmed, "Several outlets have confirmed that engineers found cracks in 14 steel girders.");
    assert_without(Verdict::NotConfirmed, "Nobody has confirmed that engineers found cracks in 14 steel girders.");
    assert_without(Verdict::NotConfirmed, "A spokeswoman confirmed that managers met to discuss lorry traffic.");
}

#[test]
fn a_draft_is_no_source_for_itself() {
    let draft = "\"I have lost all faith in the harbour's management,\" Tomas Reyl said.";
    let with_draft = brief(ARTICLES.iter().cloned().chain([annotate(Article::new(draft))]));
    assert_eq!(faults_in(draft, &with_draft)[0].verdict, Verdict::NotFound);
}

#[test]
fn odd_drafts_give_findings_that_lie_inside_them() {
    let long = format!("\"{}\" he said.", "the bridge is safe and ".repeat(60));
    for draft in ["", "\"", "\"[\" “]” \"...\"", "“[a]b[c] d (e” 🌉 he said", "\"a-\" - \"-b [x]y[z\", she said", &long]
    {
        for sources in [&*SOURCES, &Brief::default()] {
            let length = draft.chars().count();
            assert!(findings_in(draft, sources).iter().all(|it| it.span.start < it.span.end && it.span.end <= length));
        }
    }
}

#[test]
fn a_figure_that_a_retelling_changed_is_not_borne_out_by_it_or_by_those_that_follow_it() {
    let finding = found(Verdict::Altered, "Engineers found cracks in 40 steel girders, an inspector said.");
    assert!(source_of(&finding).contains("14 steel girders"), "{}", finding.reason);
}
