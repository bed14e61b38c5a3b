//! What the layout shows: words that are no part of the account, and speakers that no verb names.

use crate::read;

const OPENING: &str = "The harbour bridge closed to lorries after an inspection.";

#[test]
fn furniture_holds_no_statement() {
    for furniture in [
        "Ana Ruiz says the cables are rusty on 3 May 2024. (Photo: Len Marsh/Reuters)",
        "Read more: Ana Ruiz says the cables are rusty",
        "Watch now: Ana Ruiz says the cables are rusty",
        "MAYOR SAYS THE CABLES ARE RUSTY AND MUST BE REPLACED",
        "Sign up for our newsletter, which readers say is the best on the cables.",
    ] {
        assert_eq!(read(&format!("{OPENING}\n\n{furniture}")).0.statements, [], "{furniture}");
    }
}

#[test]
fn a_list_of_links_ends_where_prose_goes_on() {
    let links = "Related stories\n\nMayor says the cables are rusty\n\nPort Authority denies that tolls rose on Monday";
    let reading = read(&format!("{OPENING}\n\n{links}\n\nPeter Quill said the deck is sound."));
    assert_eq!((reading.0.statements.len(), reading.name("deck is sound")), (1, Some("Peter Quill")));
}

#[test]
fn prose_that_opens_like_furniture_is_read() {
    for prose in [
        "Related work on the pier showed that the cables are rusty, Ana Ruiz said.",
        "Video of the pier shows that the cables are rusty, Ana Ruiz said.",
        "Photos taken by divers show that the cables are rusty, Ana Ruiz said.",
        "Read more carefully, the survey shows that the cables are rusty, Ana Ruiz said.",
        "Ana Ruiz said that the cables are rusty, and that drivers should sign up for the ferry.",
        "Previously, Ana Ruiz said the cables are rusty.",
    ] {
        assert_eq!(read(&format!("{OPENING}\n\n{prose}")).name("cables are rusty"), Some("Ana Ruiz"), "{prose}");
    }
    let shouted = read(&format!("{OPENING}\n\n“WE TOLD THEM THAT THE CABLES ARE RUSTY YEARS AGO,” Ana Ruiz wrote."));
    assert_eq!(shouted.name("RUSTY"), Some("Ana Ruiz"));
}

#[test]
fn a_signature_or_a_lead_names_the_speaker_without_a_verb() {
    let words = "The cables are rusty and nobody has come to look.";
    for signed in [
        format!("“{words}” — Ana Ruiz"),
        format!("“{words}”\n\n— Ana Ruiz, harbour pilot"),
        format!("{words} — Ana Ruiz (@anaruiz) May 9, 2024"),
        format!("{words}\n\n— Ana Ruiz (@anaruiz) May 9, 2024"),
        format!("Peter Quill said the deck is sound.\n\nAnd from Ana Ruiz:\n\n“{words}”"),
    ] {
        assert_eq!(read(&format!("{OPENING}\n\n{signed}")).name(words), Some("Ana Ruiz"), "{signed}");
    }
}
