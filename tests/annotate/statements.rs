//! What counts as a statement, and where its parts lie.

use firsthand::Form;

use crate::read;

#[test]
fn speech_is_direct_indirect_or_mixed() {
    for (text, form) in [
        ("“The bridge is safe,” the mayor said.", Form::Direct),
        ("'The bridge is safe,' the mayor said.", Form::Direct),
        ("The mayor said that the bridge is safe.", Form::Indirect),
        ("The mayor said the bridge is “as safe as ever.”", Form::Mixed),
    ] {
        let reading = read(text);
        let statement = reading.statement("bridge is");
        assert_eq!(statement.form, form, "{text}");
        assert_eq!(reading.words(&statement.source).to_lowercase(), "the mayor");
        assert_eq!(reading.words(&statement.cue), "said");
    }
}

#[test]
fn an_attribution_at_the_end_takes_its_whole_clause() {
    let reading = read("The harbour bridge failed its safety inspection last month, officials tell Estuary News.");
    let statement = reading.statement("harbour bridge failed its safety inspection");
    assert_eq!(reading.words(&statement.source), "officials");
    assert_eq!(statement.via.as_deref(), Some("Estuary News"));
}

#[test]
fn a_quotation_keeps_its_speaker_over_paragraphs() {
    let reading = read(
        "Ana Ruiz said: “We found the cracks in March.\n\n“Nobody came to look.\n\n“We are still waiting for them.”",
    );
    assert_eq!(reading.name("still waiting"), Some("Ana Ruiz"));
}

#[test]
fn a_statement_may_hold_another() {
    let reading = read("The Daily Ledger reported that an inspector said the bridge had failed its inspection.");
    let inner = reading.statement("bridge had failed");
    assert_eq!(reading.words(&inner.source), "an inspector");
    assert_eq!(reading.0.statements[inner.within.unwrap()].speaker.name.as_deref(), Some("Daily Ledger"));
}

#[test]
fn a_cited_source_says_what_the_outlet_reports() {
    let reading = read("The bridge failed its inspection, the Daily Ledger reported, citing an unnamed inspector.");
    assert_eq!(reading.speaker("bridge failed").description.as_deref(), Some("an unnamed inspector"));
}

#[test]
fn lookalikes_are_no_statements() {
    for text in [
        "Sales declined by 4 per cent in March.",
        "The driver was denied bail on Monday.",
        "The patient did not respond to treatment.",
        "The storm claimed at least 14 lives.",
        "The film “A Bridge Over the Estuary” opens on Friday.",
        "The bridge at dusk. (Photo: Ana Ruiz/Getty Images)",
    ] {
        assert_eq!(read(text).0.statements, [], "{text}");
    }
}

#[test]
fn offsets_count_code_points() {
    let reading = read("🌉 Zoë’s café is by the bridge.\n\n“It shakes all night,” she said.");
    let content = reading.statement("shakes").content[0];
    let words: String = reading.0.article.text.chars().take(content.end).skip(content.start).collect();
    assert_eq!(words, "“It shakes all night,”");
}

#[test]
fn a_title_in_a_speakers_description_is_not_said() {
    let reading = read("Not so, said Ana Ruiz, the author of a book titled “Rust and the Art of Bridges.”");
    assert!(reading.find("Art of Bridges").is_none());
}

#[test]
fn denying_someone_a_prize_is_no_denial() {
    for prize in ["Peter Quill the party's nomination", "Mr. Quill a third victory", "him bail"] {
        let reading = read(&format!("The two rivals are joining forces in an effort to deny {prize}."));
        assert!(reading.0.statements.iter().all(|statement| statement.act != firsthand::Act::Denies), "{prize}");
    }
}
