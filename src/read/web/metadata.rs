//! What a page says about itself: in JSON-LD first, then in meta tags, then in its markup.

use rustc_hash::FxHashMap;
use scraper::{ElementRef, Html, Node, Selector};
use serde_json::Value;
use url::Url;

use super::linked_data::LinkedData;
use super::{fetch, html};
use crate::read::draft::{self, Draft};
use crate::read::options::Field;
use crate::read::prose::tidy_line;
use crate::read::source::Hints;
use crate::read::{LEXICON, byline, date, pattern};
use crate::text::entries;

/// A draft with the page's metadata, and with the body that JSON-LD states, if it does.
pub(super) fn read(page: &Html, hints: &Hints) -> Draft {
    let mut draft = Draft::default();
    let scripts = select(page, r#"script[type*="ld+json"]"#);
    // Line breaks within strings are a common slip.
    let scripts: Vec<Value> = scripts.filter_map(|script| serde_json::from_str(&text(script)).ok()).collect();
    let page = Page { html: page, meta: meta_tags(page), data: LinkedData::new(&scripts) };
    draft.url = page.url(hints);
    let base = select(page.html, "base").find_map(|base| base.attr("href"));
    draft.base =
        base.and_then(|base| draft::resolve(base, draft.url.as_deref().and_then(|url| Url::parse(url).ok()).as_ref()));
    draft.fill(Field::Outlet, &html::text(page.outlet().unwrap_or_default()));
    draft.fill(Field::Title, &page.title(draft.outlet.as_deref()).unwrap_or_default());
    draft.fill(Field::Date, &page.date(draft.url.as_deref()).unwrap_or_default());
    draft.fill(Field::Authors, &html::text(&page.data.names("author").join("; ")));
    for name in ["author", "article:author", "parsely-author", "dc.creator", "byl"] {
        draft.authors =
            if draft.authors.is_empty() { byline::names(page.meta(name).unwrap_or_default()) } else { break };
    }
    if draft.authors.is_empty() {
        let lines = select(page.html, r#"[class*="byline"], h1 + *, h1 + * + *"#).take(10).map(text);
        lines.filter(|line| line.len() < 200).for_each(|line| draft.fill_from_byline(&line));
    }
    draft.body.text = html::text(page.data.text("articleBody").unwrap_or_default());
    draft
}

pub(super) fn refresh_target(page: &Html) -> Option<String> {
    let content = select(page, r#"meta[http-equiv="refresh" i]"#).find_map(|meta| meta.attr("content"))?;
    Some(pattern!(r#"(?i)url *= *['"]?([^'" ]+)"#).captures(content)?[1].to_owned())
}

struct Page<'a> {
    html: &'a Html,
    meta: FxHashMap<String, &'a str>,
    data: LinkedData<'a>,
}

impl Page<'_> {
    fn meta(&self, name: &str) -> Option<&str> {
        self.meta.get(name).copied()
    }

    fn url(&self, hints: &Hints) -> Option<String> {
        let link = |selector| select(self.html, selector).find_map(|element| element.attr("href"));
        // Browsers and their extensions note the address in a comment.
        let saved_from = self.html.tree.values().take(20).find_map(|node| match node {
            Node::Comment(comment) => {
                Some(pattern!(r"url(?:=\([0-9]+\)|: )(http[!-~]+)").captures(comment)?.get(1)?.as_str())
            }
            _ => None,
        });
        let address = hints.url.as_deref().or(saved_from);
        let base = address.or(link("base")).and_then(|base| Url::parse(base).ok());
        let stated = [link(r#"link[rel~="canonical"]"#), self.meta("og:url"), self.data.text("url"), address];
        stated.into_iter().flatten().filter_map(|url| draft::resolve(url, base.as_ref())).find(|url| fetch::is_url(url))
    }

    fn outlet(&self) -> Option<&str> {
        let names =
            [self.meta("og:site_name"), self.data.names("publisher").first().copied(), self.meta("application-name")];
        names.into_iter().flatten().find(|name| !fetch::is_url(name))
    }

    /// The headline as the page shows it, where that is clear. Metadata often rewords it or adds the site's name.
    fn title(&self, outlet: Option<&str>) -> Option<String> {
        let tab = select(self.html, "title").next().map(text);
        let stated = [self.data.text("headline"), self.meta("og:title"), tab.as_deref()];
        let stated: Vec<String> = stated.into_iter().flatten().map(|title| tidy_line(&html::text(title))).collect();
        let is_site = |name: &str| outlet.is_some_and(|outlet| outlet.eq_ignore_ascii_case(name));
        let headings = select(self.html, "h1").take(10).map(text);
        let headings: Vec<String> = headings.filter(|heading| !heading.is_empty() && !is_site(heading)).collect();
        let is_stated = |heading: &String| {
            stated.iter().any(|title| title.contains(heading) && heading.len() * 5 > title.len() * 2)
        };
        let is_headline =
            |heading: &&String| is_stated(heading) || headings.len() == 1 && heading.split(' ').count() > 4;
        headings.iter().find(is_headline).cloned().or_else(|| {
            let title = stated.iter().find(|title| !title.is_empty())?;
            let split = [" | ", " - ", " – ", " — "]
                .iter()
                .filter_map(|bar| title.rsplit_once(bar))
                .find(|(_, site)| is_site(site));
            Some(split.map_or(&**title, |(headline, _)| headline).to_owned())
        })
    }

    /// Only a date that the page gives as the article's own: not that of an update, nor today's in the masthead.
    fn date(&self, url: Option<&str>) -> Option<String> {
        let value = |element: ElementRef| {
            element.attr("datetime").or(element.attr("content")).map_or_else(|| text(element), str::to_owned)
        };
        let is_first_publication = |element: &ElementRef| {
            let marks = [element.attr("class"), element.attr("itemprop")]
                .map(Option::unwrap_or_default)
                .concat()
                .to_lowercase();
            let is_aside = |node: ElementRef| matches!(node.value().name(), "aside" | "nav" | "a" | "li");
            let label = element
                .prev_siblings()
                .map(|node| {
                    ElementRef::wrap(node)
                        .map_or_else(|| node.value().as_text().map_or_else(String::new, |it| tidy_line(it)), text)
                })
                .find(|words| !words.is_empty());
            let label = label.unwrap_or_default() + " " + &text(*element);
            let is_update = element.value().name() == "time"
                && pattern!(r"(?i)(?:updated|modified|edited|revised)\W*(?:on|at)?\W*(?:\w+\W+){0,2}\d")
                    .is_match(&label);
            !is_update
                && (marks.contains("publish") || !marks.contains("update") && !marks.contains("modified"))
                && !element.ancestors().take(4).filter_map(ElementRef::wrap).any(is_aside)
        };
        let stated = self
            .data
            .text("datePublished")
            .into_iter()
            .chain(entries(LEXICON, "publication meta").filter_map(|name| self.meta(name)));
        let marked = select(self.html, r#"[itemprop~="datePublished"], time[pubdate], time[class*="publish"]"#)
            .take(5)
            .map(value);
        let shown = select(self.html, "article time, main time, h1 + time, h1 + * time, h1 + * + * time")
            .filter(is_first_publication)
            .take(1)
            .map(value);
        let in_byline =
            select(self.html, r#"[class*="byline"], [class*="publish"], article [class*="date"], h1 + *, h1 + * + *"#);
        let in_byline =
            in_byline.filter(is_first_publication).take(10).filter_map(|element| byline_date(&text(element)));
        let in_address = url
            .and_then(|url| pattern!(r"(?-u)/((?:19|20)\d\d[/-]\d\d[/-]\d\d)[/-]").captures(url))
            .map(|found| found[1].to_owned());
        let mut candidates = stated.map(str::to_owned).chain(marked).chain(shown).chain(in_byline).chain(in_address);
        candidates.find(|written| date::parse(written, None) != Err(date::Unclear::Unreadable))
    }
}

/// The date in "Published 14 March 2024" or "By Ana Ruiz, 14 March 2024".
fn byline_date(line: &str) -> Option<String> {
    let line =
        &line[pattern!(r"(?i)(?:first |originally )?(?:published|posted)").find(line).map_or(0, |it| it.start())..];
    let start = date::locate(line)?.start;
    let before = line[..start].to_lowercase();
    let is_byline = before.starts_with("by ")
        || before.contains("published")
        || before.starts_with("posted")
        || before.trim_end().ends_with(['|', '·', '•']);
    (date::stands_alone(line) || is_byline && line.len() < 150 && !before.contains("updated"))
        .then(|| line[start..].to_owned())
}

fn select<'a>(page: &'a Html, selector: &'static str) -> impl Iterator<Item = ElementRef<'a>> {
    let selector = Selector::parse(selector).expect("a valid selector");
    page.root_element().descendent_elements().filter(move |element| selector.matches(element))
}

fn text(element: ElementRef) -> String {
    tidy_line(&element.text().collect::<String>())
}

/// The first value under each name, in lower case.
fn meta_tags(page: &Html) -> FxHashMap<String, &str> {
    let mut tags = FxHashMap::default();
    for tag in select(page, "meta") {
        let Some(content) = tag.attr("content").map(str::trim).filter(|content| !content.is_empty()) else { continue };
        for name in ["property", "name", "itemprop"].iter().filter_map(|attribute| tag.attr(attribute)) {
            tags.entry(name.to_lowercase()).or_insert(content);
        }
    }
    tags
}
