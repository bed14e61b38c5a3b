//! Who a source is.

use firsthand::Naming;

use crate::read;

#[test]
fn a_name_is_found_through_pronouns_surnames_and_roles() {
    let reading = read(
        "Transport Minister Ana Ruiz met Peter Quill on Monday. She said the bridge was safe.\n\n\
         Quill said the cables were rusty.\n\nThe minister said repairs would start soon.",
    );
    assert_eq!(reading.name("was safe"), Some("Ana Ruiz"));
    assert_eq!(reading.name("were rusty"), Some("Peter Quill"));
    assert_eq!(reading.speaker("start soon").number, reading.speaker("was safe").number);
}

#[test]
fn relatives_who_share_a_surname_are_kept_apart() {
    let reading = read("Peter Quill and his wife, Laura Quill, live by the bridge. Mrs Quill said it shakes at night.");
    assert_eq!(reading.name("shakes"), Some("Laura Quill"));
}

#[test]
fn each_kind_of_source_has_its_naming() {
    for (source, naming) in [
        ("Ana Ruiz", Naming::Named),
        ("Two engineers", Naming::Unnamed),
        ("More than 90 engineers", Naming::Unnamed),
        ("The Port Authority", Naming::Organisation),
        ("Harlan Airways", Naming::Organisation),
        ("Google", Naming::Organisation),
        ("A leaked memo", Naming::Document),
        ("The Daily Ledger", Naming::Outlet),
        ("Local news sources", Naming::Outlet),
    ] {
        assert_eq!(read(&format!("{source} said the bridge was closed.")).speaker("closed").naming, naming, "{source}");
    }
}

#[test]
fn only_a_withheld_name_is_confidential() {
    for (source, confidential) in [
        ("A person familiar with the report", true),
        ("An engineer, who asked not to be named,", true),
        ("A spokeswoman", false),
        ("A neighbour", false),
    ] {
        let reading = read(&format!("{source} said the bridge was closed."));
        assert_eq!(reading.speaker("closed").confidential, confidential, "{source}");
    }
}

#[test]
fn an_unnamed_source_never_gets_a_name_that_stands_near_it() {
    for text in [
        "An aide to Ana Ruiz said the bridge was closed.",
        "The spokesman for Transport Minister Ana Ruiz said the bridge was closed.",
        "Ana Ruiz will resign.\n“The bridge was closed for nine winters running,” said a manager, who asked not to be named.",
        "The Ruiz administration's lawyer said the bridge was closed.",
        "Ana Ruiz's lawyer said the bridge was closed.",
        "The bridge was closed by Peter Quill, the transport minister said.",
        "Ana Ruiz, a port official, resigned on Monday. The official said the bridge was closed.",
    ] {
        let reading = read(text);
        assert_eq!((reading.name("closed"), reading.speaker("closed").naming), (None, Naming::Unnamed), "{text}");
    }
}

#[test]
fn the_official_is_the_same_and_another_official_is_not() {
    let reading =
        read("An official said it was cracked. The official said it was rusty. Another official said it was safe.");
    assert_eq!(reading.speaker("cracked").number, reading.speaker("rusty").number);
    assert_ne!(reading.speaker("cracked").number, reading.speaker("safe").number);
}

#[test]
fn a_relative_clause_adds_no_source() {
    let reading = read("An engineer, who asked not to be named, said the bridge was closed.");
    assert!(reading.0.statements.iter().all(|statement| statement.speaker.number == reading.speaker("closed").number));
}

#[test]
fn an_unanswered_call_is_the_silence_of_whoever_was_called() {
    assert_eq!(read("Calls to Ana Ruiz were not returned.").name("not returned"), Some("Ana Ruiz"));
}

#[test]
fn a_hearer_or_an_empty_subject_is_no_speaker() {
    for text in [
        "Ana Ruiz was told that the bridge was closed.",
        "The Port Authority met on Monday. It is thought that the bridge was closed.",
    ] {
        let reading = read(text);
        assert!(reading.0.statements.iter().all(|statement| statement.speaker.naming == Naming::Unknown), "{text}");
    }
}

#[test]
fn a_description_is_a_whole_phrase_or_nothing() {
    for (source, description) in [
        ("A senior engineer at the port", Some("a senior engineer at the port")),
        ("Harbour safety expert Ana Ruiz", Some("Harbour safety expert")),
        ("Ana Ruiz, a professor of engineering,", Some("a professor of engineering")),
        ("She", None),
        ("They", None),
    ] {
        let reading = read(&format!("{source} said the bridge was closed."));
        assert_eq!(reading.speaker("closed").description.as_deref(), description, "{source}");
    }
}

#[test]
fn a_spokesperson_speaks_for_someone() {
    for (source, body) in [
        ("A spokesman for the Port Authority", "Port Authority"),
        ("A French transport ministry spokesman", "French transport ministry"),
    ] {
        let reading = read(&format!("{source} said the bridge was closed."));
        assert_eq!(reading.speaker("closed").speaks_for.as_deref(), Some(body));
    }
}

#[test]
fn via_is_the_outlet_spoken_to() {
    let reading = read(
        "The Daily Ledger reported the cracks. “It is rusty,” an inspector told the newspaper.\n\n\
         A CNN employee said the bridge was closed.\n\nThe mayor said that Reuters was wrong.",
    );
    assert_eq!(reading.statement("rusty").via.as_deref(), Some("Daily Ledger"));
    assert_eq!(reading.statement("closed").via, None);
    assert_eq!(reading.statement("wrong").via, None);
}

#[test]
fn a_title_in_full_goes_back_to_its_short_form_whatever_the_party() {
    for (introduced, later) in [("Gov.", "The governor"), ("Sen.", "The Republican senator"), ("Rep.", "The lawmaker")]
    {
        let reading = read(&format!("{introduced} Ana Ruiz toured the port. {later} said the bridge was closed."));
        assert_eq!(reading.name("closed"), Some("Ana Ruiz"), "{later}");
    }
    assert_eq!(
        read("President Ana Ruiz toured the port. The French president said it was closed.").name("closed"),
        None
    );
}

#[test]
fn a_cue_without_a_source_takes_its_sentences_subject() {
    for rest in [", saying that the bridge was closed.", " and said that the bridge was closed."] {
        let reading = read(&format!("Ana Ruiz walked out of a meeting with Peter Quill at the port on Monday{rest}"));
        assert_eq!(reading.name("closed"), Some("Ana Ruiz"), "{rest}");
    }
}

#[test]
fn what_a_page_puts_after_a_name_is_no_part_of_it() {
    for (source, name) in [
        (
            "Economist Peter Quill Peter John QuillPort says ‘ferry’ will stop 🚢 Café warns of delays MORE",
            "Peter Quill",
        ),
        ("Harlan Airways HRL, +1.25%", "Harlan Airways"),
    ] {
        let reading = read(&format!("{source} said that the bridge was closed."));
        assert_eq!(reading.name("closed"), Some(name));
        assert_eq!(reading.0.statements.len(), 1, "{source}");
    }
}

#[test]
fn words_that_share_a_noun_are_one_unnamed_source() {
    for source in ["British and American officials", "Current and former U.S. officials", "Everyone"] {
        let speaker = read(&format!("{source} said the bridge was closed.")).speaker("closed").clone();
        assert_eq!((speaker.naming, speaker.name), (Naming::Unnamed, None), "{source}");
    }
    assert_eq!(read("Google and its lawyers said the bridge was closed.").name("closed"), Some("Google"));
}

#[test]
fn one_of_a_group_may_be_named_after_it() {
    let reading = read("One of the mayor's advisers, Ana Ruiz, said the bridge was closed.");
    assert_eq!(reading.name("closed"), Some("Ana Ruiz"));
}

#[test]
fn a_description_has_its_own_marks_and_no_others() {
    for (text, description) in [
        ("The bridge was closed, said Ana Ruiz, a U.S. inspector of ports.", "a U.S. inspector of ports"),
        ("The bridge was closed, said Ana Ruiz, an envoy to the U.N.", "an envoy to the U.N."),
        ("The Tarn Institute's Ana Ruiz said the bridge was closed.", "the Tarn Institute"),
        ("The family's lawyer, Ana Ruiz, said her client saw that the bridge was closed.", "the family's lawyer"),
        ("Democrats said the bridge was closed.", "Democrats"),
    ] {
        assert_eq!(read(text).speaker("closed").description.as_deref(), Some(description), "{text}");
    }
}

#[test]
fn a_son_is_not_his_father() {
    let reading = read(
        "Mayor Peter Quill said the bridge was safe.\n\nPeter Quill Jr. said the cables were rusty.\n\n\
         Quill said repairs would start soon.",
    );
    assert_eq!(["was safe", "start soon"].map(|words| reading.name(words)), [Some("Peter Quill"); 2]);
    assert!(reading.name("rusty").unwrap().starts_with("Peter Quill Jr"));

    let reading = read("Peter Quill Jr. said the cables were rusty.\n\nQuill said repairs would start soon.");
    assert_eq!(reading.speaker("start soon").number, reading.speaker("rusty").number);
}

#[test]
fn a_headline_describes_nobody() {
    let reading = read(
        "Mayor's Office Disputes Report That Inspector Told Ana Ruiz To Close Bridge\n\n\
         Ana Ruiz, an engineer, said the bridge was safe.",
    );
    assert_eq!(reading.speaker("was safe").description.as_deref(), Some("an engineer"));
}

#[test]
fn a_document_speaks_by_way_of_the_outlet_that_saw_it() {
    for (source, outlet) in [("a memo obtained by the Observer", "Observer"), ("a report seen by Reuters", "Reuters")] {
        let reading = read(&format!(
            "The harbour bridge closed to lorries after an inspection.\n\nThe cables are rusty, according to {source}."
        ));
        let statement = reading.statement("cables are rusty");
        assert_eq!((statement.speaker.naming, statement.via.as_deref()), (Naming::Document, Some(outlet)), "{source}");
    }
}

#[test]
fn a_share_in_a_poll_is_no_speaker() {
    for share in ["In the poll, 71 percent said", "Some 40% of drivers say", "One in five said"] {
        let reading = read(&format!(
            "The harbour bridge closed to lorries after an inspection.\n\n{share} the cables are rusty."
        ));
        assert_eq!(reading.speaker("cables are rusty").naming, Naming::Unknown, "{share}");
    }
}

#[test]
fn a_withheld_name_is_told_from_groups_spokespeople_and_bystanders() {
    for (source, is_withheld) in [
        ("A White House official", true),
        ("Two aides", true),
        ("A senior Republican", true),
        ("Senior administration officials", true),
        ("A person familiar with the inspection", true),
        ("An engineer who asked not to be named", true),
        ("Democrats", false),
        ("Students", false),
        ("Officials", false),
        ("Police", false),
        ("A White House spokeswoman", false),
        ("A spokesman for the Port Authority", false),
        ("A witness", false),
        ("A neighbour", false),
    ] {
        let reading = read(&format!("{source} said the cables are rusty."));
        let speaker = reading.speaker("rusty");
        assert_eq!((speaker.naming, speaker.confidential), (Naming::Unnamed, is_withheld), "{source}");
    }
    assert!(!read("An official said at a news conference that the cables are rusty.").speaker("rusty").confidential);
}

#[test]
fn a_long_subject_is_the_source() {
    let reading = read(
        "A councillor who asked not to be named told the Isle Post that the Orsay ferry to Tarn will stop in May.",
    );
    assert!(reading.speaker("will stop").confidential);
}

#[test]
fn a_document_that_is_leaked_to_an_outlet_is_the_source() {
    let reading = read("The cables are rusty, according to emails leaked to the Guardian.");
    assert_eq!(reading.speaker("rusty").naming, Naming::Document);
}

#[test]
fn a_group_is_not_withheld_for_following_one_who_is() {
    let reading = read("A White House official said that the bridge is closed. Officials said that the road is open.");
    assert_eq!([reading.speaker("closed").confidential, reading.speaker("is open").confidential], [true, false]);
}
