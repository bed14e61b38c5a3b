//! The picture of how a claim travelled: sources, then first reports, then retellings. Each article is in it once.
//!
//! It is nested lists with lines drawn by CSS, so it wraps, prints and reads aloud as text does.

use std::collections::{BTreeMap, BTreeSet};

use askama::Template;

use super::markup::Html;
use super::site::Site;
use super::wording::{Byline, Who, Words};
use crate::findings::{Claim, Stance, Standing};
use crate::report::route::{Forest, Stop};
use crate::text::clipped;

#[derive(Template)]
#[template(path = "travel.html")]
struct Picture {
    strands: Vec<Strand>,
}

/// All that goes back to one source.
struct Strand {
    head: Head,
    /// With the address of each one's passages.
    sources: Vec<(Who, String)>,
    /// The first reports that others retell, each with those others.
    retold: Vec<(Card, Vec<Card>)>,
    lone: Vec<Card>,
}

/// What a first report rests on, in the order of the picture.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Head {
    /// The claim's position of this number.
    Source(usize),
    Uncounted,
    OwnVoice,
    Against,
}

struct Card {
    byline: Byline,
    is_missing: bool,
    copies: Vec<Byline>,
    /// "cites Channel 8"
    relation: Option<String>,
    notes: Vec<String>,
    warnings: BTreeSet<&'static str>,
}

struct Painter<'a> {
    site: Site<'a>,
    claim: &'a Claim,
    forest: Forest<'a>,
}

pub(super) fn picture(site: Site, claim: &Claim) -> Html {
    let painter = Painter { site, claim, forest: Forest::of(site.catalogue, claim) };
    Html::of(&Picture { strands: painter.strands() })
}

impl Painter<'_> {
    fn strands(&self) -> Vec<Strand> {
        let mut roots: BTreeMap<Head, Vec<usize>> = BTreeMap::new();
        for root in (0..self.forest.stops.len()).filter(|&stop| self.forest.stops[stop].parent.is_none()) {
            roots.entry(self.head(root)).or_default().push(root);
        }
        let mut drawn: BTreeSet<usize> = roots.keys().filter_map(|head| head.position()).collect();
        roots.iter().map(|(&head, roots)| self.strand(head, roots, &mut drawn)).collect()
    }

    /// An origin that heads no strand is drawn in the first one that it is heard in.
    fn strand(&self, head: Head, roots: &[usize], drawn: &mut BTreeSet<usize>) -> Strand {
        let is_shown = |&number: &usize| head == Head::Against || self.claim.positions[number].is_counted();
        let heard: BTreeSet<usize> = roots.iter().flat_map(|&root| self.heard_from(root)).filter(is_shown).collect();
        let numbers = head.position().into_iter().chain(heard.into_iter().filter(|&number| drawn.insert(number)));
        let source = |number: usize| {
            (Who::of(self.site, &self.claim.positions[number]), self.site.to_part(self.claim, &number.to_string()))
        };
        let mut strand = Strand { head, sources: numbers.map(source).collect(), retold: Vec::new(), lone: Vec::new() };
        for &root in roots {
            let cards = self.forest.descendants(root).into_iter().map(|stop| self.card(stop, head));
            match cards.collect::<Vec<_>>() {
                retellings if retellings.is_empty() => strand.lone.push(self.card(root, head)),
                retellings => strand.retold.push((self.card(root, head), retellings)),
            }
        }
        strand.retold.sort_by_key(|(_, retellings)| std::cmp::Reverse(retellings.len()));
        strand
    }

    /// The positions heard in a stop and in all that derives from it.
    fn heard_from(&self, root: usize) -> impl Iterator<Item = usize> {
        let stops = std::iter::once(root).chain(self.forest.descendants(root));
        stops.flat_map(|stop| self.forest.stops[stop].positions.iter().copied())
    }

    fn head(&self, root: usize) -> Head {
        let stop = &self.forest.stops[root];
        // Retellings can show whom a first report has it from, and they are all that is known of a missing one.
        let could_be_its = |&number: &usize| {
            let position = &self.claim.positions[number];
            let voice = position.voice.as_ref().and_then(|id| self.site.voice_with_id(id));
            let speaks_in_it = voice.is_some_and(|voice| voice.articles.iter().any(|id| stop.holds(id)));
            stop.missing.is_some() || stop.positions.contains(&number) || position.is_counted() && speaks_in_it
        };
        let best = self.heard_from(root).filter(could_be_its).min();
        let narrates = self.claim.narrated.iter().any(|passage| stop.holds(&passage.article));
        match best.map(|number| (number, self.claim.positions[number].standing)) {
            Some((number, Standing::Origin | Standing::Possible | Standing::SameParty)) => Head::Source(number),
            Some((_, Standing::NotAsserting)) if !narrates => Head::Against,
            Some((_, Standing::NotAsserting)) | None => Head::OwnVoice,
            Some(_) => Head::Uncounted,
        }
    }

    fn card(&self, stop: usize, head: Head) -> Card {
        let stop = &self.forest.stops[stop];
        let parent = stop.parent.map(|parent| &self.forest.stops[parent]);
        let relation = parent.map(|parent| {
            let verb = stop.link.map_or("credits", |link| link.kind.words());
            format!("{verb} {}", self.byline(parent).name)
        });
        let is_inherited = |number: usize| {
            head == Head::Source(number) || parent.is_some_and(|parent| parent.positions.contains(&number))
        };
        let added = stop.positions.iter().filter(|&&number| !is_inherited(number));
        let added = added.map(|&number| &self.claim.positions[number]).filter(|position| position.is_counted());
        Card {
            byline: self.byline(stop),
            is_missing: stop.missing.is_some(),
            copies: stop.articles.iter().skip(1).map(|id| self.byline_at(stop, id)).collect(),
            relation,
            notes: added.map(|position| format!("also {}", clipped(&Who::of(self.site, position).label, 40))).collect(),
            warnings: self.warnings(stop),
        }
    }

    fn warnings(&self, stop: &Stop) -> BTreeSet<&'static str> {
        let is_here = |id: &String| stop.holds(id);
        let changed = self.site.changes_to(&self.claim.id).filter(|drift| is_here(&drift.passage.article));
        let omitted = self.claim.positions.iter().filter(|position| position.left_out_by.iter().any(is_here));
        // Only the gravest omission is told: denials come before doubts, and those before refusals.
        let gravest =
            omitted.map(|position| position.stance).min_by_key(|&stance| (stance == Stance::Declines, stance));
        let omitted = gravest.map(|stance| match stance {
            Stance::Denies => "denial left out",
            Stance::Doubts => "doubt left out",
            Stance::Asserts | Stance::Declines => "refusal left out",
        });
        let amendments = self.site.changes_to(&self.claim.id).filter_map(|drift| drift.amendment.as_ref());
        let is_stale = amendments.flat_map(|it| &it.still_in).any(|passage| is_here(&passage.article));
        changed.map(|drift| drift.kind.words()).chain(omitted).chain(is_stale.then_some("not corrected")).collect()
    }

    fn byline(&self, stop: &Stop) -> Byline {
        let Some(report) = stop.missing else { return self.byline_at(stop, stop.articles[0]) };
        let href = report.credited_by.first().map(|credit| self.site.to_passage(credit)).unwrap_or_default();
        Byline { href, name: report.outlet.clone(), ..Byline::default() }
    }

    /// An article's byline, leading to where it carries the claim.
    fn byline_at(&self, stop: &Stop, id: &str) -> Byline {
        let passage = stop.passages.iter().find(|passage| passage.article == id);
        let href = passage.map_or_else(|| self.site.to_article(id), |passage| self.site.to_passage(passage));
        Byline { href, ..self.site.byline(id) }
    }
}

impl Head {
    fn position(self) -> Option<usize> {
        if let Head::Source(number) = self { Some(number) } else { None }
    }

    fn caption(self) -> Option<&'static str> {
        match self {
            Head::Source(_) | Head::Against => None,
            Head::Uncounted => Some("Passed on, or from sources that are not counted"),
            Head::OwnVoice => Some("No source found"),
        }
    }
}
