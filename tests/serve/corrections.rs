use tempfile::tempdir;

use crate::room::{BRIDGE, Reply, Room};

/// A page of forms, the button to press, what to fill in, and words of the correction that results.
type Trial<'a> = (&'a Reply, &'a str, &'a [(&'a str, &'a str)], &'a str);

/// Sends the form of a page that has this button, with its hidden fields and those given.
fn submit(room: &Room, page: &Reply, button: &str, given: &[(&str, &str)]) -> Reply {
    let hidden = format!("form:has([name=do][value={button}]) [type=hidden]");
    let (names, values) = (page.values(&hidden, "name"), page.values(&hidden, "value"));
    let mut fields = [given, &[("do", button)]].concat();
    fields.extend(names.iter().map(String::as_str).zip(values.iter().map(String::as_str)));
    room.post("correct", &fields)
}

#[test]
fn every_form_makes_its_correction() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[BRIDGE, "--author", "Ana Ruiz"]);
    let claim = room.follow(&room.get("./"), ".claim h3 a");
    let article = room.follow(&claim, ".retold .card a");
    let person = room.follow(&room.get("cast"), "td a");
    let [statement, link] = [".speakers .fix", ".relatives .fix"].map(|fix| room.follow(&article, fix));
    let voice = room.follow(&claim, "[href^=correct-voice]");
    let evidence = room.follow(&claim, "[href^=correct-evidence]");
    let asked = room.get("ask?claim=The+girders+are+cracked");
    let [claim, article, person] = [claim, article, person].map(|page| room.follow(&page, ".heading .fix"));
    let option = |page: &Reply, name: &str| page.values(&format!("select[name={name}] option"), "value").swap_remove(1);
    let ticked = |page: &Reply| page.values("[name=passage]", "value").swap_remove(0);
    let others = claim.values("[type=checkbox][name=claim]", "value");
    let missed = [("words", "opened in 1968"), ("name", "Ines Calder"), ("naming", "named"), ("act", "says")];

    let forms: &[Trial] = &[
        (&statement, "speaker", &[("voice", &statement.values("select[name=voice] option", "value")[2])], "is said by"),
        (&statement, "act", &[("act", "doubts")], "doubts"),
        (&statement, "stance", &[("stance", "denies"), ("claim", &option(&statement, "claim"))], "denies"),
        (&statement, "origin", &[("answer", "no")], "is no origin"),
        (&statement, "confirm", &[], "rightly attributed"),
        (&statement, "reject", &[], "is no statement"),
        (&claim, "reword", &[("wording", "It is unsafe")], "It is unsafe"),
        (&claim, "merge", &[("claim", &others[0]), ("claim", &others[1])], "are one claim, and 1 more"),
        (&claim, "split", &[("passage", &ticked(&claim))], "are separate claims"),
        (&evidence, "evidence", &[("stance", "doubts")], "doubts"),
        (&asked, "keep", &[], "The girders are cracked"),
        (&voice, "merge", &[("voice", &option(&voice, "voice"))], "are one source"),
        (&voice, "apart", &[("voice", &option(&voice, "voice"))], "are separate sources"),
        (&voice, "split", &[("passage", &ticked(&voice))], "are separate sources"),
        (&article, "outlet", &[("outlet", "Ferry News")], "is from Ferry News"),
        (&article, "date", &[("date", "2024-03-11")], "2024-03-11"),
        (&article, "statement", &missed, "Ines Calder"),
        (&article, "link", &[("link", "retells"), ("to", &option(&article, "to"))], "retells"),
        (&link, "unlink", &[], "does not"),
        (&person, "merge", &[("name", "Dana Whitlock")], "are one"),
        (&person, "note", &[("note", "Rang twice")], "Rang twice"),
    ];
    for (page, button, given, summary) in forms {
        // Undoing puts every id back, so the forms stay good but for their revision.
        let revision = room.get("corrections").values("[name=revision]", "value").swap_remove(0);
        let reply = submit(&room, page, button, &[given, &[("revision", revision.as_str())][..]].concat());
        assert_eq!(reply.status, 303, "{button}: {}", reply.text("h1"));
        let mut shown = room.get(reply.header("location"));
        if summary.starts_with("are one claim") {
            shown = room.get(shown.header("location"));
            assert_eq!(shown.text(".kicker").split(' ').next(), Some("Claim"), "a merge lands on its result");
        }
        assert!(shown.text(".toast").contains(summary), "{button}: {}", shown.text(".toast"));
        assert_eq!(room.post("undo", &[("id", &shown.values(".toast [name=id]", "value")[0])]).status, 303);
    }
    let history = room.get("corrections");
    assert_eq!(history.texts(".history s").len(), forms.len() + 1);
    assert!(!history.text(".history").contains("the source of"));
    assert!(history.text(".history").contains("Ana Ruiz"));

    assert_eq!(submit(&room, &statement, "reject", &[]).status, 409, "a form from before those changes");
}

#[test]
fn an_answer_leaves_the_queue_and_leads_only_back_into_the_room() {
    let folder = tempdir().unwrap();
    let [first, second] = [
        "An inspector said that the harbour bridge failed its safety inspection last month.",
        "The bridge over the harbour has failed a safety inspection, an official said.",
    ];
    std::fs::write(folder.path().join("a.txt"), format!("Headline: Bridge\nOutlet: Daily Ledger\n\n{first}")).unwrap();
    std::fs::write(folder.path().join("b.txt"), format!("Headline: Roads\nOutlet: Channel 8\n\n{second}")).unwrap();
    let room = Room::open(folder.path(), &["a.txt", "b.txt"]);
    let queue = room.get("review");
    let [id, revision] = ["[name=id]", "[name=revision]"].map(|field| queue.values(field, "value").swap_remove(0));
    let about = [("subject", "question"), ("id", &id), ("revision", &revision)];
    let reply = room.post("correct", &[&about[..], &[("answer", "yes"), ("back", "//other.example/review")]].concat());
    assert_eq!(reply.header("location"), "./review?done=1");
    assert!(!room.get("review").values("[name=id]", "value").contains(&id));
}

#[test]
fn a_correction_that_would_not_apply_is_refused_in_its_form() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[BRIDGE]);
    let person = room.follow(&room.follow(&room.get("cast"), "td a"), ".heading .fix");
    let reply = submit(&room, &person, "merge", &[("name", "Nobody Known")]);
    assert_eq!(reply.status, 400);
    assert_eq!(reply.text("h1"), "That would change nothing: no article has the name Nobody Known.");
    assert!(room.get("corrections").texts(".history li, .notice").is_empty());
}

#[test]
fn old_links_lead_to_what_they_led_to() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[&format!("{BRIDGE}/01-daily-ledger.txt")]);
    let claims = room.get("./").values(".claim h3 a", "href");
    let forms = room.follow(&room.get("articles"), "td a").values(".speakers .fix", "href");
    let second = room.get(&forms[1]).text(".excerpt blockquote");
    assert_eq!(submit(&room, &room.get(&forms[0]), "reject", &[]).status, 303);
    assert_eq!(room.get(&forms[0]).status, 404);
    assert_eq!(room.get(&forms[1]).text(".excerpt blockquote"), second);

    let wording = room.get(&claims[1]).text("h1");
    let asked = room.get(&claims[1].replace("id=c", "id=gone"));
    let mut shown = room.get(asked.header("location"));
    if shown.status == 303 {
        shown = room.get(shown.header("location"));
    }
    assert_eq!(shown.text("h1"), wording);
}

#[test]
fn the_form_for_a_missed_statement_shows_where_its_words_stand() {
    let folder = tempdir().unwrap();
    let room = Room::open(folder.path(), &[&format!("{BRIDGE}/01-daily-ledger.txt")]);
    let address = room.follow(&room.get("articles"), "td a").values(".heading .fix", "href").swap_remove(0);
    let form = room.get(&format!("{address}&words=it+had+failed+the+inspection"));
    assert_eq!(form.text("[name=stance] [selected]"), "denies");
    assert!(form.text("[name=claim] [selected]").contains("failed"));
}
