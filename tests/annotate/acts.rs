//! Acts and hedges.

use firsthand::Act;

use crate::read;

#[track_caller]
fn assert_act(act: Act, texts: &[&str]) {
    for text in texts {
        assert_eq!(read(text).0.statements.first().map(|statement| statement.act), Some(act), "{text}");
    }
}

#[test]
fn a_denial_needs_no_verb_of_denying() {
    assert_act(
        Act::Denies,
        &[
            "The mayor denied that the bridge had failed.",
            "“That is completely false,” the mayor said.",
            "The mayor said there was no truth to the rumour.",
            "The mayor rejected the allegations.",
        ],
    );
}

#[test]
fn declining_is_not_denying() {
    assert_act(
        Act::Declines,
        &[
            "The mayor declined to comment.",
            "The mayor did not respond to a request for comment.",
            "The mayor would neither confirm nor deny the report.",
            "The mayor could not be reached on Monday.",
            "The mayor said she did not recall the meeting.",
            "“We do not comment on rumours,” the mayor said.",
        ],
    );
}

#[test]
fn confirming_doubting_and_thinking_are_told_apart() {
    assert_act(Act::Confirms, &["The mayor confirmed that the bridge had failed."]);
    assert_act(Act::Doubts, &["The mayor said there was no evidence of cracks."]);
    assert_act(Act::Thinks, &["The mayor believes that the bridge is safe."]);
}

#[test]
fn words_of_denial_alone_deny_nothing() {
    assert_act(
        Act::Says,
        &[
            "“If that is not true, I will resign,” the mayor said.",
            "Police said the driver had used a false passport.",
            "The mayor said that she had no such luck.",
        ],
    );
}

#[test]
fn hedges_are_marked() {
    for (text, hedged) in [
        ("An inspector said the bridge may have failed.", true),
        ("An inspector said the bridge had allegedly failed.", true),
        ("It is believed that the bridge failed.", true),
        ("An inspector said the bridge had failed.", false),
        ("An inspector said the bridge failed in May.", false),
    ] {
        assert_eq!(read(text).statement("bridge").hedged, hedged, "{text}");
    }
}

#[test]
fn to_confirm_a_nominee_is_to_confirm_nothing() {
    for text in ["The Senate confirmed the mayor's nominee on Monday.", "Republicans can confirm Ruiz if they unite."] {
        assert!(read(text).0.statements.iter().all(|statement| statement.act != Act::Confirms), "{text}");
    }
    assert_act(Act::Confirms, &["Police confirm Ruiz was arrested.", "Ruiz confirmed that she is the nominee."]);
}
