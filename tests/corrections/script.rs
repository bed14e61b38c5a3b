//! The statements of the first-hand articles, written out.

use firsthand::{Annotated, Article, Statement};
use serde_json::{Value, json};

/// For each article's id: the act, the speaker's naming and label, and the words.
const SCRIPTS: [(&str, &str, &str, &str, &str); 12] = [
    (
        "ledger",
        "says",
        "unnamed",
        "an inspector",
        "The Saltmere harbour bridge failed its safety inspection last month",
    ),
    ("ledger", "says", "unnamed", "an inspector", "engineers found cracks in 14 steel girders during the inspection"),
    (
        "ledger",
        "says",
        "unnamed",
        "an inspector",
        "The bridge may need repairs before the winter storms, and nobody wants to be the one to say so",
    ),
    ("ledger", "denies", "organisation", "Port Authority", "that it had failed the inspection"),
    ("ledger", "says", "named", "Tomas Reyl", "the inspection report would be published on 28 March"),
    (
        "channel",
        "says",
        "unnamed",
        "two people",
        "The harbour bridge in Saltmere failed a safety inspection in February",
    ),
    ("channel", "says", "unnamed", "two people", "port managers met on 4 March to discuss a ban on heavy lorries"),
    ("channel", "says", "named", "Priya Nandakumar", "cracks are common in steel bridges of that age"),
    ("channel", "declines", "named", "Dana Whitlock", "did not respond to a request for comment"),
    ("a", "says", "named", "Margaret Okafor", "The ferry will stop running in June"),
    ("b", "says", "named", "Peggy Lindqvist", "The island ferry will stop running in June"),
    ("cheese", "says", "named", "Ines Falk", "Goat cheese exports doubled over the spring"),
];

/// As [`firsthand::annotate`], with the scripted statements in place of the tagger's where an article has any.
pub(crate) fn annotate(article: Article) -> Annotated {
    let mut annotated = firsthand::annotate(article);
    let Article { id, text, outlet, .. } = &annotated.article;
    let statement = |&(_, act, naming, label, words): &(&str, &str, &str, &str, &str)| -> Option<Statement> {
        let start = text[..text.find(words)?].chars().count();
        let statement = json!({
            "source": [], "cue": [], "content": [[start, start + words.chars().count()]], "via": outlet,
            "form": "indirect", "act": act, "hedged": false, "confidence": 1, "speaker": speaker(naming, label),
        });
        Some(serde_json::from_value(statement).unwrap())
    };
    let scripted: Vec<Statement> = SCRIPTS.iter().filter(|script| script.0 == id).filter_map(statement).collect();
    if !scripted.is_empty() {
        annotated.statements = scripted;
    }
    annotated
}

fn speaker(naming: &str, label: &str) -> Value {
    let number = SCRIPTS.iter().position(|script| script.3 == label);
    let field = if naming == "unnamed" { "description" } else { "name" };
    json!({ field: label, "naming": naming, "confidential": naming == "unnamed", "number": number, "confidence": 1 })
}
