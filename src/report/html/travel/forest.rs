//! Which text had a claim from which. Lineage is a web; for one claim, each text keeps only its likeliest source.

use rustc_hash::FxHashMap;

use crate::annotate::outlet_key;
use crate::report::html::Catalogue;
use crate::text::Span;
use crate::trace::CREDIT_REACH;
use crate::trace::{Claim, Link, LinkKind, MissingReport, Passage, Reporting};

/// One text that carries the claim, or a report that is credited for it and is not in the pile.
#[derive(Default)]
pub(super) struct Stop<'a> {
    /// The original first, then its copies. Empty for a missing report.
    pub(super) articles: Vec<&'a str>,
    pub(super) missing: Option<&'a MissingReport>,
    /// Where it carries the claim, the most telling first.
    pub(super) passages: Vec<&'a Passage>,
    /// The claim's positions that are heard in it, in order.
    pub(super) positions: Vec<usize>,
    pub(super) parent: Option<usize>,
    /// What shows that it derives from its parent, unless that is missing.
    pub(super) link: Option<&'a Link>,
    pub(super) children: Vec<usize>,
}

impl Stop<'_> {
    pub(super) fn holds(&self, article: &str) -> bool {
        self.articles.contains(&article)
    }
}

pub(super) struct Forest<'a> {
    pub(super) stops: Vec<Stop<'a>>,
    stop_of: FxHashMap<&'a str, usize>,
}

impl<'a> Forest<'a> {
    pub(super) fn of(catalogue: &'a Catalogue, claim: &'a Claim) -> Self {
        let mut forest = Forest::of_texts(catalogue, claim);
        for stop in 0..forest.stops.len() {
            let link = forest.best_link(catalogue, stop);
            let is_credit = link.is_some_and(|link| link.kind == LinkKind::Cites);
            let missing = forest.credited_report(catalogue, claim, stop).filter(|_| !is_credit);
            match (missing, link) {
                (Some(report), _) => {
                    let parent = forest.stop_of_missing(report);
                    forest.attach(stop, parent, None);
                }
                (None, Some(link)) => forest.attach(stop, forest.stop_of[link.to.as_str()], Some(link)),
                (None, None) => {}
            }
        }
        forest
    }

    /// All that derive from a stop, each straight after its parent.
    pub(super) fn descendants(&self, stop: usize) -> Vec<usize> {
        let (mut found, mut waiting) = (Vec::new(), vec![stop]);
        while let Some(next) = waiting.pop() {
            found.extend((next != stop).then_some(next));
            waiting.extend(self.stops[next].children.iter().rev());
        }
        found
    }

    /// The stops in order of publication, with copies folded together and no links yet.
    fn of_texts(catalogue: &'a Catalogue, claim: &'a Claim) -> Self {
        let mut carriers: Vec<_> = claim.articles.iter().filter_map(|id| catalogue.article(id)).collect();
        carriers.sort_by_key(|&traced| (traced.copy_of.is_some(), traced.article.date.is_none(), &traced.article.date));
        let mut forest = Forest { stops: Vec::new(), stop_of: FxHashMap::default() };
        for traced in carriers {
            let text = traced.copy_of.as_ref().unwrap_or(&traced.article.id);
            let stop = *forest.stop_of.entry(text).or_insert(forest.stops.len());
            forest.stops.resize_with(forest.stops.len().max(stop + 1), Stop::default);
            forest.stops[stop].articles.push(&traced.article.id);
            forest.stop_of.insert(&traced.article.id, stop);
        }
        for passage in claim.passages() {
            if let Some(&stop) = forest.stop_of.get(passage.article.as_str()) {
                forest.stops[stop].passages.push(passage);
            }
        }
        for (number, position) in claim.positions.iter().enumerate() {
            for &stop in position.articles.iter().filter_map(|id| forest.stop_of.get(id.as_str())) {
                let heard = &mut forest.stops[stop].positions;
                heard.extend((heard.last() != Some(&number)).then_some(number));
            }
        }
        forest
    }

    /// A link at the claim's own passage counts for most, then a credit, then a source with its own reporting.
    fn best_link(&self, catalogue: &'a Catalogue, stop: usize) -> Option<&'a Link> {
        let outgoing = |&article: &&'a str| catalogue.links_of(article).filter(move |link| link.from == article);
        let links = self.stops[stop].articles.iter().flat_map(outgoing).filter(|link| link.directed);
        let usable =
            links.filter(|link| self.stop_of.get(link.to.as_str()).is_some_and(|&to| !self.derives_from(to, stop)));
        usable.min_by_key(|link| {
            let is_here = link.evidence.iter().any(|evidence| self.is_near(stop, &link.from, evidence.from));
            let is_own = catalogue.article(&link.to).is_some_and(|to| to.reporting == Reporting::Own);
            (!is_here, link.kind, !is_own)
        })
    }

    /// A missing report that a text credits beside the claim, or that one of the claim's sources spoke to.
    fn credited_report(&self, catalogue: &'a Catalogue, claim: &Claim, stop: usize) -> Option<&'a MissingReport> {
        let positions = &self.stops[stop].positions;
        let voices = positions.iter().filter_map(|&at| catalogue.voice_with_id(claim.positions[at].voice.as_ref()?));
        let outlets: Vec<String> = voices.filter_map(|voice| voice.via.as_deref()).map(outlet_key).collect();
        let bears_on_it = |report: &&MissingReport| {
            let mut credits = report.credited_by.iter().filter(|credit| self.stops[stop].holds(&credit.article));
            credits.any(|credit| {
                self.is_near(stop, &credit.article, credit.span) || outlets.contains(&outlet_key(&report.outlet))
            })
        };
        catalogue.missing_from(&claim.story).filter(bears_on_it).max_by_key(|report| report.credited_by.len())
    }

    fn is_near(&self, stop: usize, article: &str, span: Span) -> bool {
        let around = Span { start: span.start.saturating_sub(CREDIT_REACH), end: span.end + CREDIT_REACH };
        self.stops[stop].passages.iter().any(|passage| passage.article == article && passage.span.overlaps(around))
    }

    fn derives_from(&self, stop: usize, ancestor: usize) -> bool {
        std::iter::successors(Some(stop), |&stop| self.stops[stop].parent).any(|stop| stop == ancestor)
    }

    fn stop_of_missing(&mut self, report: &'a MissingReport) -> usize {
        let known = self.stops.iter().rposition(|stop| stop.missing.is_some_and(|other| std::ptr::eq(other, report)));
        known.unwrap_or_else(|| {
            self.stops.push(Stop { missing: Some(report), ..Stop::default() });
            self.stops.len() - 1
        })
    }

    fn attach(&mut self, stop: usize, parent: usize, link: Option<&'a Link>) {
        (self.stops[stop].parent, self.stops[stop].link) = (Some(parent), link);
        self.stops[parent].children.push(stop);
    }
}
