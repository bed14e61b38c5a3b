//! What is new, in words.

use super::listing::Labels;
use crate::claims::{News, NewsKind};
use crate::findings::{Brief, Passage};
use crate::text::{clipped, counted};

const MOST_ITEMS: usize = 20;

#[derive(Clone, Default)]
pub(crate) struct Bulletin {
    pub(crate) items: Vec<Item>,
    /// What the other articles come to. It may be empty.
    pub(crate) rest: String,
}

#[derive(Clone)]
pub(crate) struct Item {
    /// "A first denial: Port Authority"
    pub(crate) headline: String,
    pub(crate) claim: Option<String>,
    pub(crate) words: String,
    pub(crate) outlet: String,
    pub(crate) passage: Passage,
}

impl Bulletin {
    pub(crate) fn of(brief: &Brief, news: &News) -> Self {
        let labels = Labels::new(brief);
        let items = news.developments.iter().take(MOST_ITEMS).map(|it| Item {
            headline: format!("{}: {}", words(it.kind), clipped(&it.what, 160)),
            claim: it.claim.clone(),
            words: clipped(brief.quote(&it.passage), 300),
            outlet: labels.of(&it.passage.article).to_owned(),
            passage: it.passage.clone(),
        });
        let more = news.developments.len().saturating_sub(MOST_ITEMS);
        let rest = [
            (more > 0).then(|| format!("And {more} more.")),
            (news.developments.is_empty() && !news.related.is_empty()).then(|| match news.has_claims {
                true => "Nothing but retellings of the known claims.".to_owned(),
                false => "No new denial or correction. Brief the case or keep a claim to be told of new origins too."
                    .to_owned(),
            }),
            (news.unrelated > 0).then(|| format!("On other stories: {}.", counted(news.unrelated, "article"))),
        ];
        Bulletin { items: items.collect(), rest: rest.into_iter().flatten().collect::<Vec<_>>().join(" ") }
    }
}

fn words(kind: NewsKind) -> &'static str {
    match kind {
        NewsKind::Correction => "A correction",
        NewsKind::FirstDenial => "A first denial",
        NewsKind::Origin => "A new origin",
        NewsKind::PossibleOrigin => "A new source, not shown to be independent",
        NewsKind::Denial => "A new denial",
        NewsKind::Doubt => "A new doubt",
        NewsKind::Refusal => "A new refusal",
    }
}
