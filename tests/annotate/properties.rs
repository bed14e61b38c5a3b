//! What holds for any text.

use firsthand::{Annotated, Span};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::read;

/// Pieces of news, so that a random text reaches the rules. A bar parts them.
const PIECES: &str = "Ana Ruiz|Mr.|Ruiz’s|Zoë|İ|ß|🌉|e\u{301}|\u{a0}|\u{200b}|the|The|a|she|It|they|who|which|of|and|to|that\
    |one of the|official|spokesman|minister|report|Port Authority|Reuters|(AP) -|the Daily Ledger|Re/code|ledger.com|Inc\
    |said|told|said that|According to|, citing|denied|declined to comment|did not respond|was told|reported|adding\
    |the bridge failed|, 41,|on Tuesday|U.S.|Photo: |By Ana Ruiz|“|”|\"|'|‘|,|.|:|(|)|—|/|\n|\r\n\n";

fn news() -> impl Strategy<Value = String> {
    let piece = (select(PIECES.split('|').collect::<Vec<_>>()), prop::bool::weighted(0.8));
    let joined = |pieces: Vec<(&str, bool)>| {
        pieces.iter().flat_map(|&(piece, gap)| [piece, if gap { " " } else { "" }]).collect()
    };
    prop::collection::vec(piece, 0..40).prop_map(joined)
}

fn spans(annotated: &Annotated) -> impl Iterator<Item = Span> {
    let statements = annotated.statements.iter();
    let parts = statements.flat_map(|statement| [&statement.source, &statement.cue, &statement.content]).flatten();
    (parts.chain(&annotated.own_reporting).copied())
        .chain(annotated.names.iter().map(|name| name.span))
        .chain(annotated.credits.iter().map(|credit| credit.span))
}

fn assert_well_formed(text: &str) {
    let annotated = read(text).0;
    let length = text.chars().count();
    for span in spans(&annotated) {
        assert!(span.start < span.end && span.end <= length, "{span:?} in {text:?}");
    }
    for (index, statement) in annotated.statements.iter().enumerate() {
        assert!(statement.within.is_none_or(|outer| outer < index), "{text:?}");
        assert_ne!(statement.speaker.description.as_deref(), Some(""), "{text:?}");
        assert_ne!(statement.speaker.name.as_deref(), Some(""), "{text:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn jumbled_news_gives_spans_within_the_text(text in news()) {
        assert_well_formed(&text);
    }

    #[test]
    fn any_characters_give_spans_within_the_text(text in "(?s).{0,40}") {
        assert_well_formed(&text);
    }
}

#[test]
fn a_text_without_stops_or_lines_is_read() {
    for piece in ["Ana Ruiz said ", "“", "The Daily Ledger ", "declined to comment and "] {
        assert_well_formed(&piece.repeat(300));
    }
}
