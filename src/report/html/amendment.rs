//! An outlet's correction of its own article, and who has not followed it.

use askama::Template;

use super::excerpt::Excerpt;
use super::markup::Html;
use super::site::Site;
use crate::findings::Drift;
use crate::text::counted;

#[derive(Template)]
#[template(path = "amendment.html")]
struct Notice<'a> {
    outlet: String,
    summary: &'a str,
    /// Each with its caption. Words that were only added or only cut have one.
    versions: Vec<(Excerpt<'a>, &'static str)>,
    still_in: Vec<Excerpt<'a>>,
}

/// `None` for any other kind of change.
pub(super) fn notice<'a>(site: Site<'a>, drift: &'a Drift) -> Option<Html> {
    let amendment = drift.amendment.as_ref()?;
    let versions = [(drift.was.as_ref()?, "as it was"), (&drift.passage, "as it is now")].into_iter();
    Some(Html::of(&Notice {
        outlet: site.byline(&drift.passage.article).name,
        summary: &amendment.summary,
        versions: versions
            .filter(|(it, _)| it.span.len() > 0)
            .map(|(it, caption)| (site.excerpt(it), caption))
            .collect(),
        still_in: amendment.still_in.iter().map(|passage| site.excerpt(passage)).collect(),
    }))
}
