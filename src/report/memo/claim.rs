//! What a memo says of one claim.

use super::{Block, Writer};
use crate::findings::{Claim, DriftKind, Passage, Position, Stance, Standing};
use crate::report::html::{Words, day, gloss};
use crate::report::origins;
use crate::report::route::{Forest, Stop};
use crate::text::{clipped, counted, listed, one_line};

const MOST_ITEMS: usize = 6;
const MOST_NAMED: usize = 8;
/// In code points.
const LONGEST_QUOTATION: usize = 320;

impl<'a> Writer<'a> {
    pub(super) fn claim(&mut self, claim: &'a Claim, level: usize) {
        let forest = Forest::of(self.site.catalogue, claim);
        self.blocks.push(Block::Paragraph(self.finding(claim)));
        self.section(level, "Who says so", |writer| writer.origins(claim));
        self.section(level, "Denials and refusals", |writer| writer.answers(claim));
        self.section(level, "Who reported it", |writer| writer.route(claim, &forest));
        self.section(level, "What changed", |writer| writer.changes(claim));
        self.section(level, "To do next", |writer| writer.tasks(claim, &forest));
    }

    fn label(&self, position: &Position) -> String {
        let voice = position.voice.as_deref().and_then(|id| self.site.voice_with_id(id));
        clipped(voice.map_or("a speaker who is not shown", |voice| voice.label()), 90)
    }

    fn finding(&self, claim: &Claim) -> String {
        let carry = if claim.articles.len() == 1 { "carries" } else { "carry" };
        let origins = match claim.origins {
            [0, 0] => "no first-hand source was found for it".to_owned(),
            _ => format!("it has {} among them", origins::in_words(claim)),
        };
        let answers =
            [(Stance::Denies, "denied"), (Stance::Doubts, "doubted")].into_iter().filter_map(|(stance, verb)| {
                let denies = |it: &Position| {
                    claim.positions.iter().any(|other| other.stance == Stance::Denies && other.voice == it.voice)
                };
                let theirs = claim
                    .positions
                    .iter()
                    .filter(|it| it.stance == stance && (stance == Stance::Denies || !denies(it)));
                let labels: Vec<String> = theirs.map(|it| self.label(it)).collect();
                (!labels.is_empty()).then(|| format!("{verb} by {}", listed(&labels, 3)))
            });
        let answered = match &answers.collect::<Vec<_>>()[..] {
            [] => "No denial was found.".to_owned(),
            some => format!("It is {}.", some.join(", and ")).replace("..", "."),
        };
        format!("{} {carry} this claim, and {origins}. {answered}", counted(claim.articles.len(), "article"))
    }

    fn quote(&mut self, passage: Option<&'a Passage>) {
        if let Some(passage) = passage {
            let words = clipped(self.site.quote(passage), LONGEST_QUOTATION);
            let number = self.cite(&passage.article);
            self.blocks.push(Block::Quotation(format!("{words} {number}")));
        }
    }

    fn positions(&mut self, positions: Vec<&'a Position>, remark: impl Fn(&mut Self, &'a Position) -> String) {
        for &position in positions.iter().take(MOST_ITEMS) {
            let voice = position.voice.as_deref().and_then(|id| self.site.voice_with_id(id));
            let gloss = voice.map(gloss).filter(|it| !it.is_empty()).map(|it| format!(" ({})", it.join(", ")));
            let text = format!("{}: {}.", gloss.unwrap_or_default(), remark(self, position));
            self.blocks.push(Block::Item(self.label(position), text));
            self.quote(position.passages.first());
        }
        if let Some(rest) = positions.get(MOST_ITEMS..).filter(|rest| !rest.is_empty()) {
            let labels: Vec<String> = rest.iter().map(|position| self.label(position)).collect();
            self.blocks.push(Block::Item(String::new(), format!("Also {}.", listed(&labels, MOST_NAMED))));
        }
    }

    fn origins(&mut self, claim: &'a Claim) {
        let mut shown: Vec<&Position> = claim.positions.iter().filter(|position| position.is_counted()).collect();
        if shown.is_empty() {
            shown.extend(
                claim
                    .positions
                    .iter()
                    .filter(|it| it.stance == Stance::Asserts && it.standing != Standing::Related)
                    .take(2),
            );
        }
        if shown.is_empty() && !claim.narrated.is_empty() {
            self.blocks.push(Block::Item(String::new(), "It is stated with no source.".to_owned()));
            self.quote(claim.narrated.first());
        }
        self.positions(shown, |_, it| it.explanation().unwrap_or_default() + if it.hedged { ", hedged" } else { "" });
    }

    fn answers(&mut self, claim: &'a Claim) {
        let answers = claim.positions.iter().filter(|position| position.stance != Stance::Asserts).collect();
        self.positions(answers, |writer, position| match &position.left_out_by[..] {
            [] => position.stance.words().to_owned(),
            articles => format!(
                "{}; left out by {}",
                position.stance.words(),
                writer.names(articles.iter().map(String::as_str))
            ),
        });
        if !claim.contested && !claim.may_answer.is_empty() {
            self.blocks
                .push(Block::Item(String::new(), "This may answer it too, but is too unsure to count.".to_owned()));
            self.quote(claim.may_answer.first());
        }
    }

    fn names(&mut self, articles: impl IntoIterator<Item = &'a str>) -> String {
        let named = articles
            .into_iter()
            .enumerate()
            .map(|(at, id)| if at < MOST_NAMED { self.name(id) } else { String::new() });
        listed(&named.collect::<Vec<_>>(), MOST_NAMED)
    }

    fn route(&mut self, claim: &'a Claim, forest: &Forest<'a>) {
        let texts = || forest.stops.iter().filter(|stop| !stop.articles.is_empty());
        // An article's reporting may be on other matters, so it must also bring a source for this one.
        let is_own = |stop: &&Stop| {
            let inherited = stop.parent.map_or(&[][..], |parent| &forest.stops[parent].positions);
            claim.own_reports.iter().any(|own| own == stop.articles[0])
                && stop.positions.iter().any(|at| claim.positions[*at].is_counted() && !inherited.contains(at))
        };
        let site = self.site;
        let date = |id: &str| site.article(id).and_then(|traced| traced.article.date.as_deref());
        let first = texts().filter(|stop| stop.parent.is_none()).find(is_own).map(|stop| stop.articles[0]);
        // A day without an hour does not show which of two came first.
        let first = first.and_then(|first| Some((first, date(first)?))).filter(|&(first, when)| {
            let is_later = |stop: &Stop| date(stop.articles[0]).is_some_and(|it| it > when && !it.starts_with(when));
            let is_retelling = |stop: &Stop| stop.parent.is_some_and(|parent| forest.stops[parent].holds(first));
            texts().all(|stop| stop.holds(first) || is_later(stop) || is_retelling(stop))
        });
        if let Some((first, when)) = first {
            let text = format!(": {}, {}.", self.name(first), day(when));
            self.blocks.push(Block::Item("First of those given".to_owned(), text));
        }
        let mut missing: Vec<String> = Vec::new();
        missing.extend(forest.stops.iter().filter_map(|stop| Some(stop.missing?.outlet.clone())));
        if !missing.is_empty() {
            self.blocks.push(Block::Item(
                "Credited, and not given".to_owned(),
                format!(": {}.", listed(&missing, MOST_NAMED)),
            ));
        }
        let others = texts().filter(is_own).map(|it| it.articles[0]).filter(|&id| first.is_none_or(|it| id != it.0));
        let relays = texts().filter(|it| it.parent.is_some() && !is_own(it)).map(|stop| stop.articles[0]);
        let copies = texts().flat_map(|stop| stop.articles[1..].iter().copied());
        let unlinked = texts().filter(|it| it.parent.is_none() && !is_own(it)).map(|stop| stop.articles[0]);
        let groups: [(&str, Vec<&str>); 3] = [
            ("Own reporting", others.collect()),
            ("Only relaying it", relays.chain(copies).collect()),
            ("Not shown how they have it", unlinked.collect()),
        ];
        for (lead, articles) in groups.into_iter().filter(|(_, articles)| !articles.is_empty()) {
            let text = format!(": {}.", self.names(articles));
            self.blocks.push(Block::Item(lead.to_owned(), text));
        }
    }

    fn changes(&mut self, claim: &'a Claim) {
        let catalogue = self.site.catalogue;
        let changes =
            catalogue.drift.iter().filter(|it| it.claim.as_ref() == Some(&claim.id) && it.kind != DriftKind::Omission);
        for change in changes.take(MOST_ITEMS) {
            let words = |passage: &Passage| clipped(catalogue.quote(passage), LONGEST_QUOTATION / 2);
            let by = self.name(&change.passage.article);
            let text = match (&change.amendment, &change.was) {
                (Some(amendment), _) if amendment.still_in.is_empty() => format!(": {by} {}.", amendment.summary),
                (Some(amendment), _) => {
                    let stale = self.names(amendment.still_in.iter().map(|passage| passage.article.as_str()));
                    format!(": {by} {}. The old words still stand in {stale}.", amendment.summary)
                }
                (None, Some(was)) => format!(
                    ": {by} has “{}” where {} has “{}”.",
                    words(&change.passage),
                    self.name(&was.article),
                    words(was)
                ),
                (None, None) => continue,
            };
            self.blocks.push(Block::Item(change.kind.words().to_owned(), one_line(&text)));
        }
    }

    fn tasks(&mut self, claim: &'a Claim, forest: &Forest<'a>) {
        let catalogue = self.site.catalogue;
        let mut tasks = Vec::new();
        for report in forest.stops.iter().filter_map(|stop| stop.missing) {
            let address = report.url.as_ref().map(|url| format!(": {url}")).unwrap_or_default();
            tasks.push(format!("Get the report by {}, which is credited for it{address}", report.outlet));
        }
        for member in &catalogue.cast {
            match member.unheard.iter().find(|unheard| unheard.claim == claim.id) {
                Some(unheard) if unheard.heard_in.is_empty() => {
                    tasks.push(format!("Ask {}, whom it concerns and no article hears", member.name))
                }
                _ => {}
            }
        }
        let labels = |is_wanted: &dyn Fn(&Position) -> bool| -> Vec<String> {
            claim.positions.iter().filter(|it| is_wanted(it)).map(|it| self.label(it)).collect()
        };
        let (possible, declining) =
            (labels(&|it| it.standing == Standing::Possible), labels(&|it| it.stance == Stance::Declines));
        tasks.extend(
            (!possible.is_empty()).then(|| format!("Find out whether {} had it independently", listed(&possible, 3))),
        );
        tasks.extend((!declining.is_empty()).then(|| format!("Put it again to {}", listed(&declining, 3))));
        tasks.extend(match claim.origins[1] {
            0 => Some("Find a source who is in a position to know".to_owned()),
            1 => Some("Find a second source".to_owned()),
            _ => None,
        });
        self.blocks.extend(tasks.into_iter().take(MOST_ITEMS).map(|task| Block::Item(String::new(), task + ".")));
    }
}
