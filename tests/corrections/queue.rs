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
