//! Unnamed sources that are counted once for several articles, where no credit or quotation shows that they are one.

use super::{Counted, Doubt, Queue, publisher};
use crate::corrections::pointing::{anchor, sample};
use crate::corrections::summary::verb;
use crate::findings::{
    Brief, Claim, Correction, Form, Link, LinkKind, Passage, Reporting, TracedArticle, TracedStatement, Voice,
};

impl<'a> Queue<'a> {
    pub(super) fn ask_joins(&mut self, claim: &Claim, source: &Counted<'a>) {
        if !source.voice.is_anonymous() {
            return;
        }
        let articles = source.position.articles.iter().filter_map(|id| self.brief.article(id));
        let mut reports: Vec<&TracedArticle> = articles.filter(|it| self.has_it_as_its_own(it, source.voice)).collect();
        reports.sort_by_key(|traced| (traced.copy_of.is_some(), traced.reporting != Reporting::Own));
        for (at, report) in reports.iter().enumerate().skip(1) {
            let id = &report.article.id;
            let is_with_earlier = |link: &&Link| reports[..at].iter().any(|it| it.article.id == *other_end(link, id));
            let links: Vec<&Link> = self.links_of(id).filter(is_with_earlier).collect();
            if links.iter().any(|link| settles(link, report, source.voice)) || self.is_merged(source.voice, report) {
                continue;
            }
            match links.into_iter().find(|link| link.kind != LinkKind::SharesSource) {
                Some(link) => self.ask(claim, [&link.from, &link.to], |brief| derived(brief, link, source.voice)),
                None if report.reporting != Reporting::Own => {}
                None => {
                    self.ask(claim, [&source.voice.id, id], |brief| one_source(brief, source, [report, reports[0]]))
                }
            }
        }
    }

    fn links_of(&self, article: &str) -> impl Iterator<Item = &'a Link> {
        self.links.get(article).into_iter().flatten().copied()
    }

    /// Whether an article gives a source without passing it on from another outlet.
    fn has_it_as_its_own(&self, traced: &TracedArticle, voice: &Voice) -> bool {
        let id = &traced.article.id;
        let cites_it =
            |link: &Link| link.kind == LinkKind::Cites && link.from == *id && voice.articles.contains(&link.to);
        (traced.reporting == Reporting::Own || traced.credits.is_empty()) && !self.links_of(id).any(cites_it)
    }

    /// Whether a person has put this article's source into the voice.
    fn is_merged(&self, voice: &Voice, traced: &TracedArticle) -> bool {
        let id = traced.given_id.as_ref().unwrap_or(&traced.article.id);
        let on_voice = self.brief.corrections.iter().filter(|record| voice.confirmed_by.contains(&record.id));
        let merges = on_voice.filter(|record| matches!(record.correction, Correction::MergeVoices { .. }));
        let mut excerpts = merges.flat_map(|record| record.correction.anchors()).flat_map(|anchor| &anchor.excerpts);
        let is_set = |statement: &TracedStatement| {
            statement.voice.as_ref() == Some(&voice.id) && !statement.confirmed_by.is_empty()
        };
        excerpts.any(|excerpt| excerpt.article == *id) || traced.statements.iter().any(is_set)
    }
}

fn other_end<'a>(link: &'a Link, article: &str) -> &'a String {
    if link.from == article { &link.to } else { &link.from }
}

/// Whether a link leaves no doubt that the source is the same at both ends.
fn settles(link: &Link, report: &TracedArticle, voice: &Voice) -> bool {
    let is_quoted =
        report.statements.iter().any(|it| it.voice.as_ref() == Some(&voice.id) && it.form != Form::Indirect);
    let is_shown = link.kind == LinkKind::Cites || (link.kind == LinkKind::Copies && link.directed);
    is_shown || is_quoted || !link.confirmed_by.is_empty()
}

fn derived(brief: &Brief, link: &Link, voice: &Voice) -> Option<Doubt> {
    let (from, to) = (brief.anchor_article(&link.from)?, brief.anchor_article(&link.to)?);
    let [this, other] = [&link.from, &link.to].map(|id| publisher(brief, id));
    let opening = match link.directed {
        true => format!("Does {this} {} {other}", verb(link.kind)[1]),
        false => format!("Are {this} and {other} one text"),
    };
    let shown = link.evidence.first().into_iter().flat_map(|evidence| {
        let counterpart = evidence.to.map(|span| Passage::new(&link.to, span));
        std::iter::once(Passage::new(&link.from, evidence.from)).chain(counterpart)
    });
    Some(Doubt {
        text: format!("{opening}, so that “{}” is one source in both?", voice.label()),
        passages: shown.collect(),
        yes: Correction::ConfirmLink { from: from.clone(), to: to.clone(), link: link.kind, directed: link.directed },
        no: Correction::RejectLink { from, to, link: link.kind },
    })
}

fn one_source(brief: &Brief, source: &Counted, reports: [&TracedArticle; 2]) -> Option<Doubt> {
    let ids = reports.map(|traced| traced.article.id.as_str());
    let places = brief.places_of_voice(source.voice);
    let [part, from] =
        ids.map(|id| anchor(sample(places.iter().copied().filter(|it| it.0.article.id == id).collect())));
    let (part, from) = (part?, from?);
    let [this, other] = reports.map(|traced| {
        let its = traced.statements.iter().rfind(|statement| statement.voice.as_ref() == Some(&source.voice.id));
        let label = its.and_then(|statement| statement.speaker.description.as_deref()).unwrap_or(source.voice.label());
        format!("“{label}” ({})", publisher(brief, &traced.article.id))
    });
    let passage = |id: &&str| source.position.passages.iter().find(|passage| passage.article == *id).cloned();
    Some(Doubt {
        text: format!("Are {this} and {other} one source?"),
        passages: ids.iter().filter_map(passage).collect(),
        yes: Correction::MergeVoices { voices: [from.clone(), part.clone()] },
        no: Correction::SplitVoice { part, from },
    })
}
