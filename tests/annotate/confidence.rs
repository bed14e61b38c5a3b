//! How sure the findings are.

use firsthand::Confidence;

use crate::read;

#[test]
fn a_plain_quotation_is_surer_than_a_passing_attitude() {
    let reading = read("“The bridge is closed,” said Ana Ruiz.\n\nThe repairs are expected to take a year.");
    let (plain, vague) = (reading.statement("closed"), reading.statement("a year"));
    assert!(plain.confidence.chance() > 0.85 && plain.confidence < Confidence::CERTAIN, "{}", plain.confidence);
    assert!(vague.confidence < plain.confidence);
}

#[test]
fn a_speaker_named_on_the_spot_is_surer_than_a_pronoun() {
    let reading = read("Peter Quill said that the bridge was closed. He said that the cables were rusty.");
    assert!(reading.speaker("rusty").confidence < reading.speaker("closed").confidence);
}

#[test]
fn every_confidence_survives_json_and_none_leaves_its_range() {
    for hundredths in 0..=100 {
        let confidence = Confidence::from(f64::from(hundredths) / 100.0);
        let json = serde_json::to_string(&confidence).unwrap();
        assert!(json.len() <= "0.00".len(), "{json}");
        assert_eq!(serde_json::from_str::<Confidence>(&json).unwrap(), confidence);
    }
    assert_eq!([-3.0, f64::NAN, 7.0].map(|chance| Confidence::from(chance).chance()), [0.0, 0.0, 1.0]);
}
