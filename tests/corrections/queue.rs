use firsthand::{Correction, Question};

use crate::*;

fn origins_of(desk: &Desk, question: &Question) -> Vec<Option<[usize; 2]>> {
    let origins = |id: &String| desk.brief.claims.iter().find(|claim| claim.id == *id).map(|claim| claim.origins);
    question.claims.iter().map(origins).collect()
}

#[test]
fn two_unnamed_sources_are_asked_about_and_either_answer_narrows_the_count() {
    let desk = Desk::two_reports();
    let [lowest, highest] = desk.claim(INSPECTOR).origins;
    let questions = desk.brief.questions();
    let question = questions.iter().find(|it| it.text.contains("inspector") && it.text.contains("two people")).unwrap();
    assert!(question.claims.contains(&desk.claim(INSPECTOR).id));
    assert_eq!(question.passages.len(), 2);

    for (answer, origins) in [(&question.yes, [lowest, highest - 1]), (&question.no, [lowest + 1, highest])] {
        let mut answered = desk.clone();
        answered.correct(answer.clone());
        assert_eq!(answered.claim(INSPECTOR).origins, origins);
    }
}

#[test]
fn every_question_bears_on_a_count() {
    let desk = Desk::bridge();
    for question in desk.brief.questions() {
        let after = |answer: &Correction| {
            let mut answered = desk.clone();
            answered.correct(answer.clone());
            origins_of(&answered, &question)
        };
        assert_ne!(after(&question.yes), after(&question.no), "{}", question.text);
    }
}

#[test]
fn answering_empties_the_queue_and_closes_every_range() {
    for says_yes in [true, false] {
        let mut desk = Desk::bridge();
        desk.set_stance(TWO_PEOPLE, Stance::Asserts, INSPECTOR);
        while let Some(question) = desk.brief.questions().into_iter().next() {
            assert!(desk.records.len() < 40, "still asked: {}", question.text);
            desk.correct(if says_yes { question.yes } else { question.no });
        }
        assert!(desk.records.len() > 1);
        assert!(desk.brief.claims.iter().all(|claim| claim.origins[0] == claim.origins[1]));
    }
}

/// The ledger's report alone, with these confidences in the statements that have these words, and their claims kept.
fn ledger_with(confidences: &[(Words, f64)]) -> Desk {
    let mut ledger = BRIDGE[0].clone();
    let text = ledger.article.text.clone();
    for &(words, confidence) in confidences {
        let has_words = |statement: &&mut firsthand::Statement| text.slice(statement.extent()).contains(words.1);
        ledger.statements.iter_mut().find(has_words).unwrap().confidence = confidence.into();
    }
    let mut desk = Desk::of(vec![ledger]);
    for text in ["The inspection report will be published on 28 March", "Engineers found cracks in 14 girders"] {
        desk.correct(Correction::KeepClaim { text: text.to_owned() });
    }
    desk
}

#[test]
fn an_origin_that_rests_on_an_unsure_statement_is_asked_about_until_it_is_confirmed() {
    let asked = |desk: &Desk| desk.brief.questions().into_iter().find(|it| it.text.contains("attribute this"));
    assert_eq!(asked(&ledger_with(&[(ENGINEER, 0.9)])), None);

    let mut desk = ledger_with(&[(ENGINEER, 0.4)]);
    let question = asked(&desk).unwrap();
    assert!(desk.brief.quote(&question.passages[0]).contains(ENGINEER.1));
    assert!(question.confidence.chance() <= 0.4);
    desk.correct(question.yes);
    assert_eq!(asked(&desk), None);
}

#[test]
fn among_claims_that_are_carried_alike_the_least_sure_question_is_first() {
    for (less_sure, surer) in [(ENGINEER, GIRDERS), (GIRDERS, ENGINEER)] {
        let brief = ledger_with(&[(less_sure, 0.35), (surer, 0.45)]).brief;
        let questions = brief.questions();
        assert!(questions.len() > 1 && questions.is_sorted_by_key(|question| question.confidence));
        assert!(brief.quote(&questions[0].passages[0]).contains(less_sure.1));
    }
}
