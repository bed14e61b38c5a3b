use firsthand::{Correction, Link, LinkKind};

use crate::*;

fn link<'a>(desk: &'a Desk, from: &str, kind: LinkKind, to: &str) -> Option<&'a Link> {
    desk.brief.links.iter().find(|link| link.from == from && link.to == to && link.kind == kind)
}

fn confirm(desk: &mut Desk, from: &str, link: LinkKind, to: &str) -> u32 {
    desk.correct(Correction::ConfirmLink { from: desk.on_article(from), to: desk.on_article(to), link, directed: true })
}

fn reject(desk: &mut Desk, from: &str, link: LinkKind, to: &str) {
    desk.correct(Correction::RejectLink { from: desk.on_article(from), to: desk.on_article(to), link });
}

#[test]
fn a_confirmed_link_keeps_its_evidence_and_a_rejected_one_goes() {
    let mut desk = Desk::bridge();
    let found = link(&desk, "wire", LinkKind::Cites, "ledger").unwrap().clone();
    let id = confirm(&mut desk, "wire", LinkKind::Cites, "ledger");
    let confirmed = link(&desk, "wire", LinkKind::Cites, "ledger").unwrap();
    assert_eq!((&confirmed.evidence, &confirmed.confirmed_by[..]), (&found.evidence, &[id][..]));

    reject(&mut desk, "wire", LinkKind::Cites, "ledger");
    assert_eq!(link(&desk, "wire", LinkKind::Cites, "ledger"), None);
}

#[test]
fn a_copy_can_be_turned_round() {
    let mut desk = Desk::bridge();
    assert_eq!(desk.article("courier").copy_of.as_deref(), Some("wire"));
    confirm(&mut desk, "wire", LinkKind::Copies, "courier");

    assert_eq!(desk.article("wire").copy_of.as_deref(), Some("courier"));
    assert_eq!(desk.article("courier").copy_of, None);
    assert_eq!(link(&desk, "courier", LinkKind::Copies, "wire"), None);
}

#[test]
fn articles_ruled_apart_are_not_one_text_by_way_of_a_third() {
    let mut desk = Desk::bridge();
    desk.articles.push(article("echo", "Saltmere Echo", &BRIDGE[2].article.text));
    desk.trace();
    reject(&mut desk, "echo", LinkKind::Copies, "courier");

    let text = |id: &'static str| desk.article(id).copy_of.as_deref().unwrap_or(id);
    assert_ne!(text("echo"), text("courier"));
}

#[test]
fn a_second_reading_counts_once_it_is_ruled_a_copy() {
    let reading = |id: &str| {
        let mut article = Article::new(BRIDGE[7].article.text.clone());
        article.id = id.to_owned();
        annotate(article)
    };
    let mut desk = Desk::of(vec![reading("a"), reading("b")]);
    assert_eq!(desk.brief.stories[0].articles, ["a"]);

    confirm(&mut desk, "b", LinkKind::Copies, "a");
    assert_eq!(desk.brief.stories[0].articles, ["a", "b"]);
    assert_eq!(desk.article("b").copy_of.as_deref(), Some("a"));
}

#[test]
fn a_date_or_outlet_gives_what_the_file_would_have_given() {
    let mut desk = Desk::bridge();
    let (date, outlet) = (Some("2019-07-04".to_owned()), "Daily Ledger".to_owned());
    desk.correct(Correction::SetDate { article: desk.on_article("buzz"), date: date.clone() });
    desk.correct(Correction::SetOutlet { article: desk.on_article("buzz"), outlet: outlet.clone() });
    desk.correct(Correction::SetDate { article: desk.on_article("ledger"), date: None });
    assert_eq!(desk.article("buzz").confirmed_by, [1, 2]);

    let mut articles = bridge_articles();
    (articles[0].date, articles[4].date, articles[4].outlet) = (None, date, Some(outlet));
    let expected = firsthand::brief(articles.into_iter().map(annotate));
    for id in ["buzz", "ledger"] {
        assert_ne!(desk.article(id).annotated, Desk::bridge().article(id).annotated);
        assert_eq!(desk.article(id).annotated, expected.article(id).unwrap().annotated);
    }
    assert_eq!(desk.brief.links, expected.links);
}
