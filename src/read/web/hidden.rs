//! Takes out the words within a sentence that a page does not show, such as a tooltip's, and its dialogs.
//!
//! Hidden paragraphs stay: a script is to show them, as it does the rest of an article behind "Read more".

use ego_tree::NodeId;
use scraper::{ElementRef, Html, Selector};

use crate::read::pattern;

const INLINE: &[&str] =
    &["span", "a", "em", "i", "b", "strong", "small", "sup", "sub", "label", "abbr", "cite", "font"];
const MOST_RULES: usize = 400;
const LONGEST_SELECTOR: usize = 400;

pub(super) fn remove(page: &mut Html) {
    let elements = || page.root_element().descendent_elements();
    let sheets =
        elements().filter(|it| it.value().name() == "style" && it.attr("media").is_none_or(|it| !it.contains("print")));
    let sheets: String = sheets.flat_map(|sheet| sheet.text()).collect();
    let [hiding, showing] = [true, false].map(|hides| selectors(&sheets, hides));
    let is_hidden = |element: &ElementRef| {
        let matches = |selectors: &[Selector]| selectors.iter().any(|selector| selector.matches(element));
        match element.attr("style").and_then(hides) {
            Some(is_hidden) => is_hidden,
            None => {
                element.attr("hidden").is_some()
                    || element.attr("role") == Some("tooltip")
                    || (matches(&hiding) && !matches(&showing))
            }
        }
    };
    let inline = elements().filter(|it| INLINE.contains(&it.value().name()) && it.text().next().is_some());
    let hidden = inline.filter(is_hidden).map(|element| element.id()).collect();
    detach(page, hidden);
}

/// A privacy notice may have more words than the article behind it. A dialog with the page's headline is the article.
pub(super) fn remove_dialogs(page: &mut Html) {
    let is_dialog = |it: &ElementRef| {
        it.value().name() == "dialog"
            || it.attr("aria-modal") == Some("true")
            || matches!(it.attr("role"), Some("dialog" | "alertdialog"))
    };
    let has_headline =
        |it: &ElementRef| it.descendent_elements().any(|it| matches!(it.value().name(), "h1" | "article"));
    let dialogs = page.root_element().descendent_elements().filter(|it| is_dialog(it) && !has_headline(it));
    let dialogs = dialogs.map(|dialog| dialog.id()).collect();
    detach(page, dialogs);
}

fn detach(page: &mut Html, nodes: Vec<NodeId>) {
    for id in nodes {
        page.tree.get_mut(id).into_iter().for_each(|mut node| node.detach());
    }
}

/// Of the rules that hide, or that show. A selector such as `:hover` does not parse, and a rule for some screens can only show.
fn selectors(sheet: &str, wanted: bool) -> Vec<Selector> {
    let sheet = pattern!(r"(?s)/\*.*?\*/").replace_all(sheet, "");
    let (mut found, mut depth) = (Vec::new(), 0_usize);
    for rule in sheet.split('}') {
        let steps: Vec<&str> = rule.split('{').collect();
        depth = (depth + steps.len()).saturating_sub(2);
        if let [.., selector, declarations] = steps[..]
            && hides(declarations) == Some(wanted)
            && (depth == 0 || !wanted)
            && selector.len() <= LONGEST_SELECTOR
            && found.len() < MOST_RULES
        {
            found.extend(selector.split(',').filter_map(|one| Selector::parse(one.rsplit(';').next()?).ok()));
        }
    }
    found
}

/// `None` if the declarations say nothing of it.
fn hides(declarations: &str) -> Option<bool> {
    let values = pattern!(r"(?i-u)(?:^|[;\s])(?:display|visibility)\s*:\s*([a-z-]+)").captures_iter(declarations);
    values.map(|found| ["none", "hidden"].iter().any(|it| found[1].eq_ignore_ascii_case(it))).reduce(|a, b| a || b)
}
