//! Where links lead: to a route in the reading room, or to an anchor in a report.

use std::ops::Deref;

use crate::findings::{Claim, Passage};
use crate::id::content_id;
use crate::report::catalogue::Catalogue;
use crate::text::Span;

/// A brief, and the medium that it is shown in.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    pub(crate) catalogue: &'a Catalogue,
    /// Whether a server stands behind the pages, to filter and to take corrections.
    pub(crate) is_served: bool,
}

impl Site<'_> {
    pub(crate) fn to_story(self, id: &str) -> String {
        if self.is_served { address("story", &[("id", id)]) } else { format!("#{id}") }
    }

    /// A claim's address has its wording too, so that it still leads there when no claim has its id any more.
    pub(crate) fn to_claim(self, claim: &Claim) -> String {
        if let Some(words) = self.asked.as_ref().filter(|_| !claim.kept) {
            return address("ask", &[("claim", words), ("id", &claim.id)]);
        }
        match self.is_served {
            true => address("claim", &[("id", &claim.id), ("claim", &claim.text)]),
            false if self.has_page(claim) => format!("#{}", claim.id),
            false => self.to_passage(&claim.wording),
        }
    }

    pub(super) fn to_part(self, claim: &Claim, part: &str) -> String {
        let anchor = format!("#{}-{part}", claim.id);
        match self.is_served {
            true => self.to_claim(claim) + &anchor,
            false if self.has_page(claim) => anchor,
            false => self.to_claim(claim),
        }
    }

    /// A report is kept small enough to mail: a claim that stands in one place leads straight there.
    pub(super) fn has_page(&self, claim: &Claim) -> bool {
        self.is_served
            || self.is_excerpts
            || claim.articles.len() > 1
            || claim.positions.len() > 1
            || !claim.may_answer.is_empty()
    }

    pub(crate) fn to_article(self, id: &str) -> String {
        if self.is_served { address("article", &[("id", id)]) } else { format!("#{}", article_anchor(id)) }
    }

    pub(crate) fn to_passage(self, passage: &Passage) -> String {
        self.to_span(&passage.article, passage.span)
    }

    pub(crate) fn to_span(self, article: &str, span: Span) -> String {
        if self.is_served {
            return address("article", &[("id", article), ("at", &span_text(span))]) + "#passage";
        }
        let before = self.article(article).map_or("", |traced| traced.article.text.slice(Span { start: 0, ..span }));
        format!("#{}", paragraph_anchor(&article_anchor(article), before.rfind('\n').map_or(0, |at| at + 1)))
    }

    /// The form that corrects something. A report has none, nor has a claim that is only asked.
    pub(crate) fn to_form(self, subject: &str, query: &[(&str, &str)]) -> Option<String> {
        (self.is_served && self.asked.is_none()).then(|| address(&format!("correct-{subject}"), query))
    }
}

impl Deref for Site<'_> {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        self.catalogue
    }
}

/// Relative, so that it stays under the run's token. Ids go in the query, where any text is safe.
pub(crate) fn address(page: &str, query: &[(&str, &str)]) -> String {
    match serde_urlencoded::to_string(query) {
        Ok(query) if !query.is_empty() => format!("{page}?{query}"),
        _ => page.to_owned(),
    }
}

pub(super) fn span_text(span: Span) -> String {
    format!("{}-{}", span.start, span.end)
}

/// An article's id is the user's text, which may be no good as an element's.
pub(super) fn article_anchor(id: &str) -> String {
    content_id("t", [id])
}

pub(super) fn paragraph_anchor(article_anchor: &str, first_byte: usize) -> String {
    format!("{article_anchor}-{first_byte}")
}
