//! A brief with only what may be sent to others.

use std::collections::{BTreeMap, BTreeSet};

use crate::findings::{
    Brief, CastMember, Claim, Correction, CorrectionRecord, Event, Note, Passage, Story, TracedArticle, TracedStatement,
};
use crate::text::{Span, one_line};

/// A credit bears on a passage if it stands within this many code points of it.
const CREDIT_REACH: usize = 160;

/// The words that are kept, by article.
struct Kept<'a>(BTreeMap<&'a str, Vec<Span>>);

impl Brief {
    /// Takes out people's notes, and the corrections that hold them.
    pub fn remove_notes(&mut self) {
        self.notes.clear();
        self.corrections.retain(|record| !matches!(record.correction, Correction::Note { .. }));
    }

    /// Some claims and their passages, and nothing else.
    ///
    /// Offsets stay as they are: in a text, each code point outside the passages becomes a line feed.
    pub(crate) fn confined_to(&self, is_wanted: impl Fn(&Claim) -> bool) -> Brief {
        let claims: Vec<Claim> = self.claims.iter().filter(|claim| is_wanted(claim)).cloned().collect();
        let is_among = |id: &Option<String>| claims.iter().any(|claim| Some(&claim.id) == id.as_ref());
        let drift: Vec<_> = self.drift.iter().filter(|change| is_among(&change.claim)).cloned().collect();
        let of_claims = claims.iter().flat_map(|claim| claim.every_passage());
        let kept = Kept::new(of_claims.chain(drift.iter().flat_map(|change| change.passages())));

        let articles = kept.0.keys().filter_map(|id| self.article(id));
        let mut articles: Vec<TracedArticle> = articles.map(|traced| kept.article(traced)).collect();
        for statement in articles.iter_mut().flat_map(|traced| &mut traced.annotated.statements) {
            if !is_among(&statement.claim) {
                (statement.claim, statement.stance) = (None, None);
            }
        }
        let statements = || articles.iter().flat_map(|traced| &traced.statements);
        let heard: BTreeSet<&String> = statements().filter_map(|statement| statement.voice.as_ref()).collect();
        let mut part = Brief {
            stories: self.stories.iter().filter_map(|story| kept.story(story, &claims)).collect(),
            links: self.links.iter().filter(|link| kept.has(&link.from) && kept.has(&link.to)).cloned().collect(),
            voices: self.voices.iter().filter(|voice| heard.contains(&voice.id)).cloned().collect(),
            cast: self.cast.iter().filter_map(|member| kept.member(member, self)).collect(),
            timeline: self.timeline.iter().filter_map(|event| kept.event(event, self)).collect(),
            missing: self.missing.clone(),
            ..Brief::default()
        };
        part.voices.iter_mut().for_each(|voice| voice.articles.retain(|id| kept.has(id)));
        for report in &mut part.missing {
            let is_spoken_to = part.voices.iter().any(|voice| voice.via.as_ref() == Some(&report.outlet));
            report.credited_by.retain(|credit| kept.is_near(credit) || (is_spoken_to && kept.has(&credit.article)));
        }
        part.missing.retain(|report| !report.credited_by.is_empty());
        for member in &mut part.cast {
            member.unheard.retain(|unheard| claims.iter().any(|claim| claim.id == unheard.claim));
        }
        (part.articles, part.claims, part.drift) = (articles, claims, drift);
        part.notes = self.notes.iter().filter(|note| part.has_subject_of(note)).cloned().collect();
        let cited = part.corrections_cited();
        let records = self.corrections.iter().filter(|record| cited.contains(&record.id));
        part.corrections = records.map(CorrectionRecord::without_anchored_words).collect();
        part
    }

    fn has_subject_of(&self, note: &Note) -> bool {
        let article = note.article.as_ref().and_then(|id| self.article(id));
        article.is_some_and(|traced| note.statement.is_none_or(|number| traced.statement(number).is_some()))
            || self.claims.iter().any(|claim| note.claim.as_ref() == Some(&claim.id))
            || self.voices.iter().any(|voice| note.voice.as_ref() == Some(&voice.id))
    }

    fn corrections_cited(&self) -> BTreeSet<u32> {
        let statements = self.articles.iter().flat_map(|traced| &traced.statements).map(|it| &it.confirmed_by);
        let cited = statements
            .chain(self.articles.iter().map(|it| &it.confirmed_by))
            .chain(self.links.iter().map(|it| &it.confirmed_by))
            .chain(self.voices.iter().map(|it| &it.confirmed_by))
            .chain(self.claims.iter().map(|it| &it.confirmed_by));
        cited.flatten().copied().collect()
    }
}

impl<'a> Kept<'a> {
    fn new(passages: impl Iterator<Item = &'a Passage>) -> Self {
        let mut spans: BTreeMap<&str, Vec<Span>> = BTreeMap::new();
        for passage in passages.collect::<BTreeSet<_>>() {
            let known = spans.entry(&passage.article).or_default();
            // Sentences that follow each other keep the space between them.
            match known.last_mut().filter(|last| passage.span.start <= last.end + 1) {
                Some(last) => *last = last.join(passage.span),
                None => known.push(passage.span),
            }
        }
        Kept(spans)
    }

    fn has(&self, article: &str) -> bool {
        self.0.contains_key(article)
    }

    fn spans(&self, article: &str) -> impl Iterator<Item = Span> + use<'_> {
        self.0.get(article).into_iter().flatten().copied()
    }

    fn holds(&self, passage: &Passage) -> bool {
        self.spans(&passage.article).any(|span| span.contains(passage.span))
    }

    fn is_near(&self, Passage { article, span }: &Passage) -> bool {
        let around = Span { start: span.start.saturating_sub(CREDIT_REACH), end: span.end + CREDIT_REACH };
        self.spans(article).any(|span| span.overlaps(around))
    }

    /// The parts of some words that are kept.
    fn parts(&self, article: &str, whole: Span) -> impl Iterator<Item = Span> + use<'_> {
        let shared = move |span: Span| Span { start: span.start.max(whole.start), end: span.end.min(whole.end) };
        self.spans(article).filter(move |span| span.overlaps(whole)).map(shared)
    }

    fn article(&self, whole: &TracedArticle) -> TracedArticle {
        let (mut traced, id) = (whole.clone(), &whole.article.id);
        let holds = |span: Span| self.spans(id).any(|kept| kept.contains(span));
        let annotated = &mut traced.annotated;
        let mut text = String::new();
        let mut done = 0;
        for span in self.spans(id) {
            text.extend(std::iter::repeat_n('\n', span.start.saturating_sub(done)));
            text.push_str(whole.article.text.slice(span));
            done = span.end;
        }
        annotated.article.text = text.into();
        annotated.article.columns.clear();
        annotated.article.hyperlinks.retain(|link| holds(link.span));
        annotated.names.retain(|name| holds(name.span));
        annotated.times.retain(|time| holds(time.span));
        annotated.credits.retain(|credit| holds(credit.span));
        annotated.own_reporting.retain(|&span| holds(span));
        annotated.statements = self.statements(whole);
        traced.rejected.retain(|&span| holds(span));
        traced
    }

    fn statements(&self, whole: &TracedArticle) -> Vec<TracedStatement> {
        let id = &whole.article.id;
        let is_kept = |&index: &usize| self.parts(id, whole.statements[index].core()).next().is_some();
        let indices: Vec<usize> = (0..whole.statements.len()).filter(is_kept).collect();
        let cut = |&index: &usize| {
            let mut traced = whole.statements[index].clone();
            let statement = &mut traced.statement;
            statement.within = statement.within.and_then(|outer| indices.binary_search(&outer).ok());
            for spans in [&mut statement.source, &mut statement.cue, &mut statement.content] {
                *spans = spans.iter().flat_map(|&span| self.parts(id, span)).collect();
            }
            traced
        };
        indices.iter().map(cut).collect()
    }

    /// Its own title may be the words of an article that is left out.
    fn story(&self, whole: &Story, claims: &[Claim]) -> Option<Story> {
        let mut story = whole.clone();
        story.articles.retain(|id| self.has(id));
        story.circular.retain(|circle| circle.iter().all(|id| self.has(id)));
        story.title = claims.iter().find(|claim| claim.story == story.id).or(claims.first())?.text.clone();
        (!story.articles.is_empty()).then_some(story)
    }

    fn member(&self, whole: &CastMember, brief: &Brief) -> Option<CastMember> {
        let cut = |passages: &[Passage]| -> Vec<Passage> {
            let first_part = |it: &Passage| Some(Passage::new(&it.article, self.parts(&it.article, it.span).next()?));
            passages.iter().filter_map(first_part).collect()
        };
        let (mentions, said) = (cut(&whole.mentions), cut(&whole.said));
        mentions.first().or(said.first())?;
        let mut member = CastMember { mentions, said, said_about: cut(&whole.said_about), ..whole.clone() };
        member.articles.retain(|id| self.has(id));
        member.aliases.retain(|alias| member.mentions.iter().any(|mention| brief.quote(mention) == alias));
        member.roles.iter_mut().for_each(|role| role.passages.retain(|passage| self.holds(passage)));
        member.roles.retain(|role| !role.passages.is_empty());
        member.maybe_same_as.clear();
        Some(member)
    }

    fn event(&self, whole: &Event, brief: &Brief) -> Option<Event> {
        let accounts: Vec<_> = whole.accounts.iter().filter(|it| self.holds(&it.passage)).cloned().collect();
        let text = one_line(brief.quote(&accounts.first()?.passage));
        let mut event = Event { text, accounts, ..whole.clone() };
        event.articles.retain(|id| self.has(id));
        event.disagreements.retain(|it| it.passages.iter().all(|passage| self.holds(passage)));
        Some(event)
    }
}
