//! Which text had a claim from which. Lineage is a web; for one claim, each text keeps only its likeliest source.
//!
//! No line is better than a false one, so a credit must stand where the claim does.

use rustc_hash::FxHashMap;

use super::catalogue::Catalogue;
use crate::annotate::{masthead_key, outlet_key};
use crate::findings::{Claim, Evidence, Link, LinkKind, MissingReport, Passage, Reporting, Stance};
use crate::text::{Bag, Patterns, sentences};

static SCOOPS: Patterns = Patterns::new(include_str!("../../lexicon/outlets.txt"), "scoops");

/// In code points.
const OPENING: usize = 400;
/// A scoop further into an article is another story's, unless it repeats the claim.
const TOP: usize = 1500;
/// A credited sentence repeats this much of the claim's words. One with less is a remark on it.
const LEAST_OF_THE_CLAIM: f32 = 0.15;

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
            let link = forest.best_link(catalogue, claim, stop);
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

    /// Only a link that shows at the claim counts. A credit counts for most, and then the nearer of two in a chain.
    fn best_link(&self, catalogue: &'a Catalogue, claim: &Claim, stop: usize) -> Option<&'a Link> {
        let outgoing = |&article: &&'a str| catalogue.links_of(article).filter(move |link| link.from == article);
        let links = self.stops[stop].articles.iter().flat_map(outgoing).filter(|link| link.directed);
        let usable =
            links.filter(|link| self.stop_of.get(link.to.as_str()).is_some_and(|&to| !self.derives_from(to, stop)));
        let cites = |from: &str, to: &str| {
            catalogue.links_of(from).any(|link| link.kind == LinkKind::Cites && link.from == from && link.to == to)
        };
        let shown = usable.filter(|link| {
            let outlet = catalogue.article(&link.to).and_then(|to| to.article.outlet.as_deref());
            let covers =
                |it: &Evidence| self.is_covered(catalogue, claim, stop, &Passage::new(&link.from, it.from), link.kind);
            let is_plausible = || match link.kind {
                LinkKind::Cites => outlet.is_none_or(|it| !is_about(catalogue, claim, &link.from, it)),
                // Without a credit, both may draw on a third text.
                LinkKind::Retells => cites(&link.from, &link.to) && !self.adds_a_source(claim, stop, link),
                _ => true,
            };
            !link.confirmed_by.is_empty()
                || (link.evidence.iter().any(covers) && is_plausible())
                || (link.kind == LinkKind::Cites
                    && outlet.is_some_and(|it| self.is_heard_through(catalogue, claim, stop, it)))
        });
        let shown: Vec<&Link> = shown.collect();
        shown.iter().copied().min_by_key(|link| {
            let is_own = catalogue.article(&link.to).is_some_and(|to| to.reporting == Reporting::Own);
            (link.kind, shown.iter().any(|other| cites(&other.to, &link.to)), !is_own)
        })
    }

    /// Like wording is no retelling of a claim for which a text has only sources that the other lacks.
    fn adds_a_source(&self, claim: &Claim, stop: usize, link: &Link) -> bool {
        let theirs = &self.stops[self.stop_of[link.to.as_str()]].positions;
        let mut ours = self.stops[stop].positions.iter().filter(|&&at| claim.positions[at].is_counted()).peekable();
        ours.peek().is_some() && ours.all(|at| !theirs.contains(at))
    }

    /// A missing report that a text credits for the claim, or that one of the claim's sources spoke to.
    fn credited_report(&self, catalogue: &'a Catalogue, claim: &Claim, stop: usize) -> Option<&'a MissingReport> {
        let bears_on_it = |report: &&MissingReport| {
            let mut credits = report.credited_by.iter().filter(|credit| self.stops[stop].holds(&credit.article));
            credits.any(|credit| {
                self.is_heard_through(catalogue, claim, stop, &report.outlet)
                    || (!is_about(catalogue, claim, &credit.article, &report.outlet)
                        && credits_of(catalogue, &credit.article, &report.outlet)
                            .any(|it| self.is_covered(catalogue, claim, stop, &it, LinkKind::Cites)))
            })
        };
        catalogue.missing_from(&claim.story).filter(bears_on_it).max_by_key(|report| report.credited_by.len())
    }

    /// Whether this text has the claim from a source that, by its own account, spoke to an outlet.
    fn is_heard_through(&self, catalogue: &Catalogue, claim: &Claim, stop: usize, outlet: &str) -> bool {
        let positions = self.stops[stop].positions.iter().map(|&at| &claim.positions[at]);
        let asserting = positions.filter(|position| position.stance == Stance::Asserts);
        let mut voices = asserting.filter_map(|position| catalogue.voice_with_id(position.voice.as_ref()?));
        voices.any(|voice| voice.name.is_none() && voice.via.as_deref().map(outlet_key) == Some(masthead_key(outlet)))
    }

    /// Whether some words state the claim, or say who broke it: straight after it, or in an article that opens with it.
    fn is_covered(&self, catalogue: &Catalogue, claim: &Claim, stop: usize, words: &Passage, kind: LinkKind) -> bool {
        let positions = self.stops[stop].positions.iter().map(|&at| &claim.positions[at]);
        let asserted = positions.filter(|position| position.stance == Stance::Asserts).flat_map(|it| &it.passages);
        let mut stated = asserted.chain(&claim.narrated).filter(|passage| passage.article == words.article);
        if kind != LinkKind::Cites {
            return stated.any(|passage| passage.overlaps(words));
        }
        let sentence = catalogue.quote(words);
        let repeats_it = Bag::of(&claim.text).covered_by(&Bag::of(sentence)) >= LEAST_OF_THE_CLAIM;
        let is_scoop = SCOOPS.is_match(sentence);
        let follows = |passage: &Passage| words.span.start.checked_sub(passage.span.end).is_some_and(|gap| gap <= 2);
        let is_of_the_opening = repeats_it || words.span.start < TOP;
        stated.any(|passage| {
            (passage.overlaps(words) && (repeats_it || is_scoop))
                || (is_scoop && (follows(passage) || (passage.span.start < OPENING && is_of_the_opening)))
        })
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

/// The words around each credit that an article gives an outlet.
fn credits_of<'a>(catalogue: &'a Catalogue, id: &'a str, outlet: &'a str) -> impl Iterator<Item = Passage> + 'a {
    catalogue.article(id).into_iter().flat_map(move |traced| {
        let text = &traced.article.text;
        let all = sentences(text).into_iter().map(|bytes| text.span(bytes));
        let credits = move || traced.credits.iter().filter(|credit| outlet_key(&credit.outlet) == outlet_key(outlet));
        all.filter(move |sentence| credits().any(|credit| credit.span.overlaps(*sentence)))
            .map(move |span| Passage::new(id, span))
    })
}

/// Whether the claim names an outlet, which is then in the news and not its source.
fn is_about(catalogue: &Catalogue, claim: &Claim, id: &str, outlet: &str) -> bool {
    catalogue.article(id).is_some_and(|traced| {
        let mut credits = traced.credits.iter().filter(|credit| outlet_key(&credit.outlet) == masthead_key(outlet));
        credits.any(|credit| claim.text.contains(traced.article.text.slice(credit.span)))
    })
}
