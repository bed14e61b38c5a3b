//! What a person has pointed at stays what it was.

use std::collections::BTreeMap;

use firsthand::{Act, Attribution, Brief, Correction, Naming, Passage, Span, Stance, Subject};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

fn first_hit(desk: &Desk, words: &str) -> Value {
    desk.json(&["search", CASE, words])[0].clone()
}

#[test]
fn a_statement_keeps_its_number_when_another_is_rejected() {
    let desk = Desk::with_case();
    let address = format!("ledger:{}", first_hit(&desk, "girders")["statement"]);
    desk.run(&["correct", CASE, "reject", "ledger:0"]);
    assert!(desk.run(&["search", CASE, "girders"]).contains(&address));
    assert!(desk.run(&["correct", CASE, "act", &address, "doubts"]).contains("The girders are cracked"));
    desk.assert_fails(&["correct", CASE, "confirm", "ledger:0"], 2, "no statement fits");
}

#[test]
fn a_correction_that_would_change_nothing_is_refused_with_the_reason() {
    let desk = Desk::with_case();
    for (edit, reason) in [
        (&["speaker", "girders are cracked", "--name", "Zoë Quill"][..], "already given to “Zoë Quill”"),
        (&["act", "girders are cracked", "says"], "the speaker already says"),
        (&["date", "ledger", "2024-03-12"], "already its date"),
        (&["outlet", "ledger", "Daily Ledger"], "already its outlet"),
        (&["stance", "the bridge had failed", "denies"], "already denies"),
    ] {
        desk.assert_fails(&[&["correct", CASE], edit].concat(), 2, reason);
    }
    assert_eq!(desk.case().corrections().unwrap(), []);
}

#[test]
fn an_added_statement_takes_the_claim_and_the_stance_that_it_is_given() {
    let desk = Desk::with_case();
    let add = ["correct", CASE, "add", "The bridge opened in 1968", "--name", "Ines Calder", "--stance"];
    for (more, stance) in
        [(&["doubts", "--claim", "harbour bridge failed"][..], Some(Stance::Doubts)), (&["none"], None)]
    {
        desk.run(&[&add[..], more].concat());
        let brief = desk.case().brief().unwrap();
        let added = brief.article("ledger").unwrap().statements.last().unwrap();
        assert_eq!((added.speaker.name.as_deref(), added.stance), (Some("Ines Calder"), stance));
        desk.run(&["correct", CASE, "undo"]);
    }
}

#[test]
fn merged_names_are_one_everywhere_under_the_name_that_was_picked() {
    let desk = Desk::with_case();
    desk.run(&["correct", CASE, "merge-people", "Zoë Quill", "Tomas Reyl"]);
    let brief = desk.case().brief().unwrap();
    let names = brief.voices.iter().filter_map(|voice| voice.name.as_deref());
    let names: Vec<&str> = names.chain(brief.cast.iter().map(|member| &*member.name)).collect();
    assert!(names.contains(&"Zoë Quill") && !names.contains(&"Tomas Reyl"), "{names:?}");
    assert_eq!(first_hit(&desk, "lorries")["speaker"], "Zoë Quill");
    for name in ["Quill", "Reyl"] {
        assert_eq!(desk.json(&["search", CASE, "--speaker", name]).as_array().unwrap().len(), 2);
    }
    desk.write("draft.txt", "“The girders are cracked in fourteen places,” said Tomas Reyl.\n\n“The bridge will stay open to lorries,” said Zoë Quill.");
    desk.run(&["check", "draft.txt", CASE]);
}

/// What each address has been seen to mean.
#[derive(Default)]
struct Meanings(BTreeMap<String, String>);

impl Meanings {
    fn hold_in(&mut self, brief: &Brief) -> Result<(), TestCaseError> {
        let statements = brief.articles.iter().flat_map(|traced| {
            let address = |number| format!("{}:{number}", traced.article.id);
            traced
                .statements
                .iter()
                .map(move |it| (address(it.number), traced.article.text.slice(it.extent()).to_owned()))
        });
        let claims = brief.claims.iter().map(|claim| (claim.id.clone(), claim.wording.article.clone()));
        for (address, meaning) in statements.chain(claims) {
            prop_assert_eq!(&*self.0.entry(address.clone()).or_insert(meaning.clone()), &meaning, "{}", address);
        }
        Ok(())
    }
}

/// Each claim that is reworded gets a note of the same words, which must then stay together.
fn wordings_stay_with_their_notes(brief: &Brief) -> Result<(), TestCaseError> {
    for claim in brief.claims.iter().filter(|claim| claim.text.starts_with("Wording")) {
        let note = brief.notes.iter().find(|note| claim.text.starts_with(&note.text)).unwrap();
        prop_assert_eq!(note.claim.as_ref(), Some(&claim.id), "{}", claim.text);
        let topic = claim.text.split_once(": ").unwrap().1;
        let mut passages = claim.positions.iter().flat_map(|it| &it.passages).chain([&claim.wording]);
        prop_assert!(passages.any(|it| brief.quote(it).contains(topic)), "{} has moved", claim.text);
    }
    Ok(())
}

fn some_corrections(brief: &Brief, step: usize, [kind, a, b]: [usize; 3]) -> Option<Vec<Correction>> {
    let traced = brief.articles.get(a % brief.articles.len().max(1))?;
    let id = &traced.article.id;
    let statement = || brief.anchor_statement(id, traced.statements.get(b % traced.statements.len().max(1))?.number);
    let claim = brief.claims.get(b % brief.claims.len().max(1));
    let on_claim = || brief.anchor_claim(&claim?.id);
    let words = brief.anchor_words(&Passage::new(id, Span { start: 30 * (b % 4), end: 30 * (b % 4) + 20 }))?;
    Some(match kind {
        0 => vec![Correction::RejectStatement { statement: statement()? }],
        1 => vec![Correction::AddStatement {
            words,
            speaker: Attribution::new(Naming::Unnamed, "a clerk"),
            act: Act::Says,
        }],
        2 => vec![Correction::SetStance { statement: statement()?, stance: Stance::Asserts, claim: on_claim() }],
        _ => {
            let claim = claim.filter(|claim| !claim.text.starts_with("Wording"))?;
            let topic = ["failed", "cracked", "lorries", "frost", "trees", "1968"]
                .into_iter()
                .find(|it| claim.text.contains(it))?;
            let label = format!("Wording {step}:");
            vec![
                Correction::Note { about: Subject::Claim(on_claim()?), text: label.clone() },
                Correction::RewordClaim { claim: on_claim()?, text: format!("{label} {topic}") },
            ]
        }
    })
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, max_shrink_iters: 16, ..Config::default() })]

    #[test]
    fn addresses_and_wordings_outlast_corrections_undos_additions_and_removals(
        steps in prop::collection::vec([0..8_usize, 0..60, 0..60], 14),
    ) {
        let desk = Desk::with_case();
        let (case, mut meanings) = (desk.case(), Meanings::default());
        let mut brief = case.brief().unwrap();
        for (step, pick @ [kind, a, _]) in steps.into_iter().enumerate() {
            meanings.hold_in(&brief)?;
            let undoable: Vec<_> = brief.corrections.iter().filter(|it| !matches!(it.correction, Correction::Note { .. })).collect();
            match (kind, case.articles().unwrap()) {
                (5, _) if !undoable.is_empty() => drop(case.undo(undoable[a % undoable.len()].id, "Ana").unwrap()),
                (6, held) if held.len() > 1 => case.remove(&[held[a % held.len()].number]).unwrap(),
                (7, _) => drop(case.add([desk.path("pile.jsonl")], &Default::default(), |_| ()).unwrap()),
                _ => some_corrections(&brief, step, pick).into_iter().flatten().for_each(|it| drop(case.correct(it, "Ana").unwrap())),
            }
            brief = case.brief().unwrap();
            wordings_stay_with_their_notes(&brief)?;
        }
        meanings.hold_in(&brief)?;
    }
}
