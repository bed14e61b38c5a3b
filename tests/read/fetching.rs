use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::thread;

use crate::*;

/// The address of a server on loopback that gives these answers in turn, and then closes.
fn serve(answers: Vec<(&'static str, String)>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        for ((head, body), connection) in answers.into_iter().zip(listener.incoming()) {
            let mut connection = connection.unwrap();
            BufReader::new(&connection).lines().map_while(Result::ok).find(String::is_empty);
            _ = write!(connection, "HTTP/1.1 {head}\r\nConnection: close\r\n\r\n{body}");
        }
    });
    address
}

fn fetch(urls: &[&str]) -> Outcome {
    Outcome::of(urls, &Default::default())
}

#[test]
fn redirects_are_followed_and_a_busy_server_is_asked_again() {
    let server = serve(vec![
        ("302 Found\r\nLocation: /b", String::new()),
        ("429 Busy\r\nRetry-After: 0", String::new()),
        ("200 OK", plain_page()),
    ]);
    let article = fetch(&[&server]).one();
    assert_eq!((&*article.text, article.url, &article.file), (&*body(), Some(format!("{server}/b")), &server));
}

#[test]
fn failures_name_their_cause() {
    for (head, times, cause) in [
        ("404 Not Found", 1, "404 Not Found"),
        ("402 Payment Required", 1, "paywall"),
        ("302 Found\r\nLocation: /again", 11, "more than 10 redirects"),
        ("302 Found\r\nLocation: file:///a.txt", 1, "no http(s) URL"),
        ("200 OK\r\nContent-Length: 60000000", 1, "limit of 50 MB"),
        ("200 OK\r\nContent-Length: 100", 1, "not fetched"),
    ] {
        fetch(&[&serve(vec![(head, String::new()); times])]).assert_error(cause);
    }
}

#[test]
fn a_server_that_asks_for_a_long_wait_is_not_asked_again() {
    let server = serve(vec![("503 Busy\r\nRetry-After: 3600", String::new()), ("200 OK", plain_page())]);
    let outcome = fetch(&[&server, &server]);
    assert_eq!(outcome.errors.iter().filter(|error| error.contains("asks to wait")).count(), 2, "{outcome:?}");
}

#[test]
fn a_list_of_links_is_fetched_only_when_the_user_names_it() {
    let list = format!("# to check\n{}/a\n\nledger.example/b\n", serve(vec![("200 OK", plain_page())]));
    read(zip(&[("links.txt", list.as_bytes())])).assert_error("fetched only when named");
    let outcome = read(list);
    assert_eq!(outcome.texts(), [body()]);
    outcome.assert_error("line 4: not fetched");
}

#[test]
fn the_media_type_decides_between_a_page_and_plain_text() {
    let after_a_notice = format!("Notice: undefined index in line 3\n{}", plain_page());
    assert_eq!(fetch(&[&serve(vec![("200 OK\r\nContent-Type: text/html", after_a_notice)])]).texts(), [body()]);
    let text = "<b>Correction</b> is how the tag should read, Quill said.";
    assert_eq!(fetch(&[&serve(vec![("200 OK\r\nContent-Type: text/plain", text.to_owned())])]).texts(), [text]);
    assert_eq!(fetch(&[&serve(vec![("200 OK\r\nContent-Type: text/html", containers::rss())])]).texts(), [body()]);
}

#[test]
fn a_location_may_be_in_utf8_and_a_proxy_may_answer_203() {
    let server = serve(vec![("301 Moved\r\nLocation: /zoë", String::new()), ("203 Transformed", plain_page())]);
    let article = fetch(&[&server]).one();
    assert_eq!((&*article.text, article.url), (&*body(), Some(format!("{server}/zo%C3%AB"))));
}

#[test]
fn a_wait_may_be_given_in_any_of_the_three_forms_of_a_date() {
    for head in [
        "429 Busy\r\nRetry-After: Wed, 14 Mar 2068 09:20:00 GMT",
        "429 Busy\r\nRetry-After: Wednesday, 14-Mar-68 09:20:00 GMT",
        "429 Busy\r\nRetry-After: Wed Mar 14 09:20:00 2068",
    ] {
        fetch(&[&serve(vec![(head, String::new())])]).assert_error("asks to wait");
    }
}
