//! Markdown, GraphML, Web Annotation and FollowTheMoney.

use std::collections::BTreeSet;

use firsthand::{Export, ExportFormat, ExportTable, Naming, Selection};
use pulldown_cmark::{Event, Options, Parser, Tag};
use serde_json::Value;

use super::{BRIEF, text};

fn entities(export: &Export) -> Vec<Value> {
    text(export, ExportFormat::FollowTheMoney).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn markup_in_an_article_stays_text_in_markdown() {
    for export in [Export::of(&BRIEF), Export::of(&BRIEF).table(ExportTable::Articles)] {
        let (markdown, mut shown) = (text(&export, ExportFormat::Markdown), String::new());
        for event in Parser::new_ext(&markdown, Options::all().difference(Options::ENABLE_SMART_PUNCTUATION)) {
            match event {
                Event::Text(words) => shown += &words,
                Event::Start(Tag::Link { dest_url, .. }) => assert!(dest_url.starts_with("https://"), "{dest_url}"),
                Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Emphasis) => panic!("{event:?}"),
                _ => {}
            }
        }
        assert!(shown.contains("@Tide | <b>Times</b> [x](javascript:alert(1))"), "{markdown}");
    }
}

#[test]
fn the_report_has_every_claim() {
    let report = text(&Export::of(&BRIEF), ExportFormat::Markdown).replace('\\', "");
    assert_eq!(report.matches(" with own reporting · ").count(), BRIEF.claims.len());
    assert!(report.contains(&format!("### {}\n", BRIEF.claims[0].text)), "{report}");
}

#[test]
fn the_graph_has_articles_and_missing_reports() {
    let graph = text(&Export::of(&BRIEF), ExportFormat::Graphml);
    let credits: usize = BRIEF.missing.iter().map(|report| report.credited_by.len()).sum();
    assert_eq!(graph.matches("<node ").count(), BRIEF.articles.len() + BRIEF.missing.len());
    assert_eq!(graph.matches("<edge ").count(), BRIEF.links.len() + credits);
    assert!(graph.contains("Estuary Gazette (missing)") && graph.contains("&lt;b&gt;Times"));
}

#[test]
fn an_annotation_finds_its_words_again() {
    let collection: Value = serde_json::from_str(&text(&Export::of(&BRIEF), ExportFormat::WebAnnotation)).unwrap();
    let items = collection["first"]["items"].as_array().unwrap();
    assert_eq!(collection["total"], BRIEF.articles.iter().map(|traced| traced.statements.len()).sum::<usize>());
    assert_eq!(collection["total"], items.iter().map(|item| item["id"].as_str()).collect::<BTreeSet<_>>().len());
    for item in items {
        let around = ["prefix", "exact", "suffix"].map(|part| item["target"]["selector"][0][part].as_str().unwrap());
        assert!(BRIEF.articles.iter().any(|traced| traced.article.text.contains(&around.concat())), "{item}");
        assert!(!item["target"]["source"].as_str().unwrap().starts_with("javascript"));
    }
}

#[test]
fn an_unnamed_source_is_never_a_person() {
    let entities = entities(&Export::of(&BRIEF));
    let of_schema = |schema: &'static str| entities.iter().filter(move |entity| entity["schema"] == schema);
    let people: BTreeSet<&str> = of_schema("Person").map(|it| it["properties"]["name"][0].as_str().unwrap()).collect();
    assert!(people.contains("Tomas Reyl") && people.iter().all(|name| !name.contains("inspector")), "{people:?}");
    assert!(of_schema("Person").count() <= BRIEF.voices.iter().filter(|it| it.naming == Naming::Named).count());
    let mut notes = of_schema("Note").map(|note| note["properties"]["description"][0].as_str().unwrap());
    assert!(notes.any(|note| note.starts_with("Unnamed source") && note.contains("inspector")));
}

#[test]
fn entities_point_only_to_entities_that_are_there() {
    for selection in [Selection::All, Selection::Articles(["plain".to_owned()].into())] {
        let entities = entities(&Export::of(&BRIEF).only(selection));
        let ids: BTreeSet<&str> = entities.iter().map(|entity| entity["id"].as_str().unwrap()).collect();
        assert_eq!(ids.len(), entities.len());
        let values = entities.iter().flat_map(|entity| entity["properties"].as_object().unwrap().values());
        let texts = values.flat_map(|values| values.as_array().unwrap()).map(|value| value.as_str().unwrap());
        let pointed_to: BTreeSet<&str> = texts.filter(|text| text.starts_with("firsthand-")).collect();
        assert!(!pointed_to.is_empty() && pointed_to.is_subset(&ids));
    }
}
