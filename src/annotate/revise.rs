//! Works out again what depends on a fact that a person has corrected. The tagger's findings do not, and are kept.

use super::names::Mention;
use super::page::Page;
use super::statements::Draft;
use super::{inserts, manner, outlets, times};
use crate::findings::{Act, Annotated, Confidence, Credit, Marker, Speaker, Statement};
use crate::text::Span;

impl Annotated {
    pub(crate) fn set_date(&mut self, date: Option<&str>) {
        self.article.date = date.map(str::to_owned);
        self.marker = Marker::of(&self.article);
        self.times = if self.is_english() { times::find(&self.article.text, date) } else { Vec::new() };
    }

    pub(crate) fn set_outlet(&mut self, outlet: &str) {
        let text = &self.article.text;
        let prose = inserts::blanked(if self.is_english() { text } else { "" });
        let page = Page::new(&prose);
        let names = self.names.iter().map(|name| Mention { bytes: text.byte_range(name.span), kind: name.kind });
        let mentions = outlets::find(&page, &names.collect::<Vec<_>>());
        let credited = outlets::credited(&page, &mentions, Some(outlet)).into_iter();
        let credits = credited.map(|it| Credit { span: text.span(it.bytes.clone()), outlet: it.outlet.clone() });
        let own_reporting = outlets::own_reporting(&page, &mentions, Some(outlet)).into_iter();
        (self.credits, self.own_reporting) = (credits.collect(), own_reporting.map(|it| text.span(it)).collect());
        (self.article.outlet, self.outlet_from_text) = (Some(outlet.to_owned()), false);
        self.marker = Marker::of(&self.article);
    }

    /// A statement of these words, with the form and the hedging that the text shows.
    pub(crate) fn statement_of(&self, content: Span, speaker: Speaker, act: Act) -> Statement {
        let page = Page::new(&self.article.text);
        let draft = Draft { content: vec![self.article.text.byte_range(content)], ..Draft::default() };
        Statement {
            source: Vec::new(),
            cue: Vec::new(),
            content: vec![content],
            within: None,
            form: manner::form(&page, &draft),
            act,
            hedged: manner::is_hedged(&page, &draft),
            speaker,
            via: None,
            confidence: Confidence::CERTAIN,
        }
    }

    fn is_english(&self) -> bool {
        self.article.language.is_none()
    }
}
