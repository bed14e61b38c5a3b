//! Markup that a template has made, and that is not escaped again.

use std::fmt;

use askama::Template;

/// Markup that a template has made.
pub(crate) struct Html(String);

impl Html {
    pub(crate) fn of(template: &impl Template) -> Self {
        Html(template.to_string())
    }

    /// `anchor` is an id of our own making.
    pub(super) fn followed_by(self, anchor: &str, next: Html) -> Self {
        Html(format!("{self}<div id=\"{anchor}\">{next}</div>"))
    }
}

impl fmt::Display for Html {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl askama::filters::HtmlSafe for Html {}
