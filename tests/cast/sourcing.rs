use firsthand::{Annotated, SourceKind, SourceMix, SourcingBy};
use serde_json::json;

use super::{add_statement, article};

const WIRE: &str = "The harbour bridge in Saltmere was closed to all traffic after engineers went over it from end to end. \
    The crossing is the only road between the town centre and the container terminal, and a closure sends drivers on a \
    long detour around the estuary. {P Tom Hale} said the deck is sound. He added that tolls will stay. \
    An insider whispered that the girders are cracked. A memo shows that repairs were put off.";

fn wire(id: &str, date: &str) -> Annotated {
    let mut annotated = article(id, Some(date), WIRE);
    for (parts, speaker) in [
        (["Tom Hale", "said", "the deck is sound"], json!({"name": "Tom Hale", "number": 0})),
        (["He", "added", "tolls will stay"], json!({"name": "Tom Hale", "number": 0})),
        (["An insider", "whispered", "the girders are cracked"], json!({"naming": "unnamed", "confidential": true})),
        (["A memo", "shows", "repairs were put off"], json!({"naming": "document"})),
    ] {
        add_statement(&mut annotated, parts, "says", speaker);
    }
    annotated
}

fn counts(mix: &SourceMix) -> [usize; 4] {
    [SourceKind::Named, SourceKind::Unnamed, SourceKind::Confidential, SourceKind::Documentary]
        .map(|kind| mix.count(kind))
}

#[test]
fn statements_are_counted_by_kind_with_and_without_copies() {
    let mut frost = article("c", None, "A grower said that frost has ruined the apricots.");
    add_statement(
        &mut frost,
        ["A grower", "said", "frost has ruined the apricots"],
        "says",
        json!({"naming": "unnamed"}),
    );
    let brief =
        firsthand::brief([wire("a", "2024-05-09"), wire("a", "2024-05-09"), wire("b", "2024-05-10T08:00Z"), frost]);

    let [may, unknown] = &brief.sourcing(SourcingBy::Month)[..] else { panic!() };
    assert_eq!((may.group.as_deref(), unknown.group.as_deref()), (Some("2024-05"), None));
    assert_eq!((may.with_copies.statements, counts(&may.with_copies)), (8, [4, 0, 2, 2]));
    assert_eq!((may.without_copies.statements, counts(&may.without_copies)), (4, [2, 0, 1, 1]));
    assert_eq!(counts(&unknown.with_copies), [0, 1, 0, 0]);
    let quoted =
        |mix: &SourceMix| mix.speakers.iter().map(|one| (one.name.clone(), one.statements)).collect::<Vec<_>>();
    assert_eq!(quoted(&may.with_copies), [("Tom Hale".into(), 4)]);
    assert_eq!(quoted(&may.without_copies), [("Tom Hale".into(), 2)]);

    let outlets: Vec<_> = brief.sourcing(SourcingBy::Outlet).into_iter().filter_map(|row| row.group).collect();
    assert_eq!(outlets, ["a Gazette", "b Gazette", "c Gazette"]);
    assert_eq!(brief.sourcing(SourcingBy::Article).len(), 3);
}
