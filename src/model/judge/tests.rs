use super::*;
use serde::Deserialize;

/// Invented windows with PyTorch's pieces and answers, as `training/judge/export.py` wrote them with the weights.
#[derive(Deserialize)]
struct Reference {
    claim: String,
    lead: String,
    before: String,
    sentences: Vec<String>,
    pieces: Vec<i32>,
    log_odds: Vec<[f32; 10]>,
}

impl Reference {
    fn all() -> Vec<Reference> {
        serde_json::from_str(include_str!("../../../model/judge/reference.json")).unwrap()
    }

    fn query(&self) -> Query<'_> {
        let sentences = self.sentences.iter().map(String::as_str).collect();
        Query { claim: &self.claim, lead: &self.lead, before: &self.before, sentences }
    }
}

#[test]
fn a_window_has_the_pieces_that_it_had_in_training() {
    for reference in Reference::all() {
        assert_eq!(reference.query().laid_out().0.pieces, reference.pieces, "{}", reference.claim);
    }
}

#[test]
fn the_answers_are_close_to_pytorchs() {
    let mut errors = Vec::new();
    for reference in Reference::all() {
        for (found, expected) in judge(&[&reference.query()])[0].iter().zip(&reference.log_odds) {
            errors.extend(
                found.0.iter().zip(expected).map(|(&found, expected)| (f32::from(found) / STEPS - expected).abs()),
            );
        }
    }
    let mean = errors.iter().sum::<f32>() / errors.len() as f32;
    assert!(errors.len() > 100 && mean < 0.3, "mean error {mean} in {} scores", errors.len());
}

#[test]
fn an_answer_is_the_same_in_any_batch() {
    let references = Reference::all();
    let queries: Vec<Query> = references.iter().map(Reference::query).collect();
    let alone: Vec<Vec<Scores>> = queries.iter().flat_map(|query| judge(&[query])).collect();
    assert_eq!(judge(&queries.iter().collect::<Vec<_>>()), alone);
}

#[test]
fn a_sentence_that_does_not_fit_bears_on_nothing() {
    let long = "The ferry sank. ".repeat(100);
    let query = Query { claim: &long, lead: &long, before: &long, sentences: vec![&long, "The ferry sank."] };
    assert_eq!(query.laid_out().0.pieces.len(), MOST_PIECES);
    assert_eq!(judge(&[&query])[0][1], Scores::NOTHING);
}

#[test]
fn no_text_spells_a_mark_that_frames_a_window() {
    assert!(pieces("[CLS] a[SEP]b [PAD]").iter().all(|&piece| piece > CLOSE));
}
