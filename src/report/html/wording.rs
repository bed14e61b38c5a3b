//! How pages name articles, sources and the kinds of thing in a brief.

use super::site::Site;
use crate::findings::{
    Act, DriftKind, LinkKind, NameKind, Naming, Position, Reporting, Stance, Standing, TracedArticle, Voice,
};
use crate::text::clipped;

/// What a reader calls a value.
pub(crate) trait Words: Copy {
    fn words(self) -> &'static str;
}

macro_rules! words {
    ($kind:ident { $($variant:ident => $words:literal),+ $(,)? }) => {
        impl Words for $kind {
            fn words(self) -> &'static str {
                match self { $($kind::$variant => $words),+ }
            }
        }
    };
}

words!(Stance { Asserts => "asserts", Denies => "denies", Declines => "declines", Doubts => "doubts" });
words!(Act {
    Says => "says", Confirms => "confirms", Denies => "denies", Declines => "declines", Doubts => "doubts",
    Thinks => "thinks",
});
words!(Naming {
    Named => "named", Unnamed => "unnamed", Organisation => "organisation", Document => "document", Outlet => "outlet",
    Unknown => "unattributed",
});
words!(NameKind { Person => "person", Organisation => "organisation", Place => "place" });
words!(Reporting { Own => "own reporting", Relays => "relays others", Unclear => "reporting unclear" });
words!(LinkKind { Copies => "copies", Cites => "cites", Retells => "retells", SharesSource => "shares a source with" });
words!(DriftKind {
    Number => "figure changed", Quote => "quotation altered", Hedge => "hedge dropped",
    Attribution => "speaker changed", Omission => "left out", Corrected => "corrected",
});

/// What a list says of an article's standing.
pub(crate) fn standing(traced: &TracedArticle) -> &'static str {
    match traced.duplicate_of {
        Some(_) if traced.superseded => "earlier version",
        Some(_) => "duplicate",
        None if !traced.is_analysed() => "not analysed",
        None => traced.reporting.words(),
    }
}

/// An article as lists show it.
#[derive(Default)]
pub(crate) struct Byline {
    pub(crate) href: String,
    /// Its outlet, or else what tells it from the others.
    pub(crate) name: String,
    pub(crate) date: Option<String>,
    /// Its headline, or else its first words.
    pub(crate) headline: String,
    pub(crate) is_own_report: bool,
    pub(crate) is_not_analysed: bool,
    pub(crate) is_from_picture: bool,
}

impl Site<'_> {
    pub(crate) fn byline(&self, id: &str) -> Byline {
        let unknown = || Byline { name: id.to_owned(), ..Byline::default() };
        self.article(id).map_or_else(unknown, |traced| self.byline_of(traced))
    }

    pub(crate) fn byline_of(&self, traced: &TracedArticle) -> Byline {
        let article = &traced.article;
        Byline {
            href: self.to_article(&article.id),
            name: clipped(self.name_of(traced), 48),
            date: article.date.as_deref().map(day),
            headline: clipped(article.title.as_deref().unwrap_or(&article.text), 120),
            is_own_report: traced.reporting == Reporting::Own && traced.copy_of.is_none(),
            is_not_analysed: !traced.is_analysed(),
            is_from_picture: article.ocr,
        }
    }

    /// In the order of publication.
    pub(crate) fn bylines(&self, ids: &[String]) -> Vec<Byline> {
        let mut ids: Vec<&String> = ids.iter().collect();
        ids.sort_by_key(|id| self.article(id).map(|traced| (traced.article.date.is_none(), &traced.article.date)));
        ids.into_iter().map(|id| self.byline(id)).collect()
    }
}

/// "12 Mar 2024". A date that is less precise stays as it is.
pub(crate) fn day(date: &str) -> String {
    let parsed = date.get(..10).and_then(|day| day.parse::<jiff::civil::Date>().ok());
    parsed.map_or_else(|| date.to_owned(), |day| day.strftime("%-d %b %Y").to_string())
}

/// A source and its stance toward a claim.
pub(super) struct Who {
    pub(super) stance: &'static str,
    pub(super) label: String,
    /// "unnamed, to the Daily Ledger"
    pub(super) gloss: String,
    /// How it enters the count of origins. Empty if it does not assert the claim.
    pub(super) standing: String,
    pub(super) is_origin: bool,
}

impl Who {
    pub(super) fn of(site: Site, position: &Position) -> Self {
        let voice = position.voice.as_deref().and_then(|id| site.voice_with_id(id));
        let mut gloss = voice.map(gloss).unwrap_or_default();
        gloss.extend(position.hedged.then(|| "hedged".to_owned()));
        Who {
            stance: position.stance.words(),
            label: clipped(voice.map_or("no speaker shown", Voice::label), 90),
            gloss: gloss.join(", "),
            standing: position.explanation().unwrap_or_default(),
            is_origin: position.standing == Standing::Origin,
        }
    }
}

pub(crate) fn gloss(voice: &Voice) -> Vec<String> {
    let kind = match voice.naming {
        _ if voice.confidential => Some("name withheld"),
        Naming::Unnamed | Naming::Document | Naming::Outlet => Some(voice.naming.words()),
        _ => None,
    };
    let parts = [
        kind.map(str::to_owned),
        voice.principal().map(|principal| format!("for {principal}")),
        voice.via.as_ref().filter(|_| voice.name.is_none()).map(|outlet| format!("to {outlet}")),
    ];
    parts.into_iter().flatten().collect()
}
