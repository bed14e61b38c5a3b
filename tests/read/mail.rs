use crate::containers::mail;
use crate::*;

const HEAD: &str = "From: Ana Ruiz <ana@ledger.example>\nSubject: Bridge fails\n";

#[test]
fn every_part_that_a_mail_program_shows_is_read() {
    let part = |kind: &str, content: &str| format!("--b\nContent-Type: {kind}; charset=utf-8\n\n{content}\n");
    let message = |kind: &str, parts: &[String]| {
        format!("{HEAD}Content-Type: multipart/{kind}; boundary=b\n\n{}--b--\n", parts.concat())
    };
    let html = |text: &str| part("text/html", &format!("<p>{text}</p>"));
    for message in [
        message("mixed", &[html(FIRST), part("image/png", "x"), html(SECOND)]),
        message("mixed", &[html(FIRST), part("text/plain", SECOND)]),
        message("alternative", &[part("text/plain", &body()), html(&format!("{FIRST}</p><p>{SECOND}"))]),
    ] {
        assert_eq!(*read(&message).one().text, body(), "{message}");
    }
}

#[test]
fn soft_line_breaks_and_quote_marks_are_undone() {
    let quoted = textwrap::indent(&textwrap::fill(&body(), 60), "> ");
    for (parameters, text, expected) in [
        ("; format=flowed", "It came \n From Zoë Quill.", "It came From Zoë Quill."),
        ("; format=flowed; delsp=yes", "It came from Zoë Qu \nill.", "It came from Zoë Quill."),
        ("; format=flowed", ">> It came \n>> from Zoë Quill.", "It came from Zoë Quill."),
        ("", &*quoted, &*body()),
    ] {
        let message = format!("{HEAD}Content-Type: text/plain; charset=utf-8{parameters}\n\n{text}\n");
        assert_eq!(read(message).texts(), [expected]);
    }
}

#[test]
fn whoever_passes_an_article_on_is_not_its_author() {
    assert_eq!(heading(&read(mail("Bridge fails")).one()), "Bridge fails | - | 2024-03-14T09:20:00+01:00 | Ana Ruiz");
    for message in [
        mail("Fwd: Bridge fails"),
        mail("[desk] WG: AW: Bridge fails"),
        format!("In-Reply-To: <1@ledger.example>\n{}", mail("Bridge fails")),
        mail("Bridge fails").replacen("\n\n", "\n\n---------- Forwarded message ---------\n\n", 1),
    ] {
        assert_eq!(heading(&read(&message).one()), "Bridge fails | - | - | ", "{message}");
    }
}

#[test]
fn a_mailbox_is_parted_at_envelopes_and_not_at_sentences() {
    let sentence = "From May the ferry leaves on Mondays at 09:20, Quill said.";
    for envelope in [
        "From ana@ledger.example Thu Mar 14 09:20:00 2024",
        "From 17@xxx Thu Mar 14 09:20:00 +0000 2024",
        "From ana at ledger.example  Mon Mar  4 09:20:00 2024",
        "From - Thu, 14 Mar 2024 09:20:00 GMT",
        "From ",
    ] {
        let mailbox = format!("{envelope}\n{HEAD}\n{sentence}\n\n{envelope}\n{HEAD}\n>{sentence}\n");
        for mailbox in [mailbox.replace('\n', "\r\n"), mailbox] {
            assert_eq!(read(mailbox).texts(), [sentence; 2], "{envelope}");
        }
    }
}

#[test]
fn old_mac_line_ends_change_nothing() {
    assert_eq!(read(mail("Bridge fails").replace('\n', "\r")).texts(), [body()]);
}

#[test]
fn an_attachment_without_a_charset_reads_as_it_would_alone() {
    let message = format!(
        "{HEAD}Content-Type: multipart/mixed; boundary=b\n\n--b\n\nSee attached.\n--b\n\
         Content-Type: text/plain\nContent-Disposition: attachment; filename=a.txt\n\n{SECOND}\n--b--\n"
    );
    assert_eq!(read(encoding_rs::WINDOWS_1252.encode(&message).0).texts(), [SECOND]);
}

#[test]
fn an_attachment_is_read_in_place_of_its_cover_note() {
    let article = read(format!(
        "From: a@ledger.example\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nSee attached.\n--b\n\
         Content-Type: application/octet-stream\nContent-Disposition: attachment; filename=a.txt\n\n{FIRST}\n--b--\n"
    ))
    .one();
    assert!(article.file.ends_with("input/a.txt") && *article.text == *FIRST, "{article:?}");
}
