//! Corrections, on the invented bridge story. The statements that matter are scripted, so no test pins the tagger.

mod anchors;
mod case;
mod claims;
mod command;
mod links;
mod queue;
mod script;
mod statements;
mod voices;

use std::sync::LazyLock;

use firsthand::{
    Anchor, Annotated, Article, Brief, Claim, Correction, CorrectionRecord, Passage, Span, Stance, TracedArticle,
    TracedStatement, Voice, corrected_brief,
};
use script::annotate;

/// An article's id, and some of its words.
type Words = (&'static str, &'static str);

const INSPECTOR: Words = ("ledger", "failed its safety inspection last month");
const GIRDERS: Words = ("ledger", "found cracks in 14 steel girders");
const ENGINEER: Words = ("ledger", "would be published on 28 March");
const DENIAL: Words = ("ledger", "it had failed the inspection");
const TWO_PEOPLE: Words = ("channel", "failed a safety inspection in February");
const PROFESSOR: Words = ("channel", "cracks are common in steel bridges");

const IDS: [&str; 10] =
    ["ledger", "channel", "wire", "courier", "buzz", "beacon", "motoring", "watch", "freight", "dispatch"];

static BRIDGE: LazyLock<Vec<Annotated>> = LazyLock::new(|| bridge_articles().into_iter().map(annotate).collect());

fn bridge_articles() -> Vec<Article> {
    let articles = firsthand::read([concat!(env!("CARGO_MANIFEST_DIR"), "/examples/bridge")], &Default::default());
    let mut articles: Vec<Article> = articles.map(Result::unwrap).collect();
    articles.iter_mut().zip(IDS).for_each(|(article, id)| article.id = id.to_owned());
    articles
}

fn article(id: &str, outlet: &str, text: &str) -> Annotated {
    let mut article = Article::new(text);
    (article.id, article.outlet) = (id.to_owned(), Some(outlet.to_owned()));
    annotate(article)
}

/// A pile, the corrections made to it, and its brief.
#[derive(Clone)]
struct Desk {
    articles: Vec<Annotated>,
    records: Vec<CorrectionRecord>,
    brief: Brief,
}

impl Desk {
    fn of(articles: Vec<Annotated>) -> Self {
        Desk { brief: firsthand::brief(articles.clone()), articles, records: Vec::new() }
    }

    fn bridge() -> Self {
        static UNCORRECTED: LazyLock<Desk> = LazyLock::new(|| Desk::of(BRIDGE.clone()));
        UNCORRECTED.clone()
    }

    /// The two first-hand reports, with both their unnamed sources firmly on one claim.
    fn two_reports() -> Self {
        let mut desk = Desk::of(BRIDGE[..2].to_vec());
        for words in [INSPECTOR, TWO_PEOPLE] {
            desk.set_stance(words, Stance::Asserts, INSPECTOR);
        }
        desk
    }

    /// Returns its number.
    #[track_caller]
    fn correct(&mut self, correction: Correction) -> u32 {
        let id = self.records.len() as u32 + 1;
        self.records.push(CorrectionRecord::new(id, "Ana Ruiz", correction));
        self.trace();
        assert_eq!(self.brief.corrections.last().unwrap().lost, None);
        id
    }

    #[track_caller]
    fn set_stance(&mut self, words: Words, stance: Stance, claim: Words) -> u32 {
        let claim = Some(self.on_claim(claim));
        self.correct(Correction::SetStance { statement: self.on_statement(words), stance, claim })
    }

    fn trace(&mut self) {
        self.brief = corrected_brief(self.articles.clone(), &self.records);
    }

    fn lost(&self) -> Vec<&str> {
        self.brief.corrections.iter().filter_map(|record| record.lost.as_deref()).collect()
    }

    #[track_caller]
    fn article(&self, id: &str) -> &TracedArticle {
        self.brief.article(id).unwrap()
    }

    #[track_caller]
    fn passage(&self, (id, words): Words) -> Passage {
        let text = &self.article(id).article.text;
        let start = text[..text.find(words).unwrap()].chars().count();
        Passage::new(id, Span { start, end: start + words.chars().count() })
    }

    /// Of the innermost statement that has the end of the words in its content.
    #[track_caller]
    fn index(&self, words: Words) -> Option<usize> {
        let end = self.passage(words).span.end;
        let has_them = |it: &TracedStatement| it.content.iter().any(|span| span.start < end && end <= span.end);
        self.article(words.0).statements.iter().rposition(has_them)
    }

    #[track_caller]
    fn statement(&self, words: Words) -> &TracedStatement {
        &self.article(words.0).statements[self.index(words).unwrap()]
    }

    #[track_caller]
    fn voice(&self, words: Words) -> &Voice {
        let id = self.statement(words).voice.as_ref().unwrap();
        self.brief.voices.iter().find(|voice| voice.id == *id).unwrap()
    }

    #[track_caller]
    fn claim(&self, words: Words) -> &Claim {
        let id = self.statement(words).claim.as_ref().unwrap();
        self.brief.claims.iter().find(|claim| claim.id == *id).unwrap()
    }

    #[track_caller]
    fn on_statement(&self, words: Words) -> Anchor {
        self.brief.anchor_statement(words.0, self.statement(words).number).unwrap()
    }

    #[track_caller]
    fn on_voice(&self, words: Words) -> Anchor {
        self.brief.anchor_voice(&self.voice(words).id).unwrap()
    }

    #[track_caller]
    fn on_claim(&self, words: Words) -> Anchor {
        self.brief.anchor_claim(&self.claim(words).id).unwrap()
    }

    #[track_caller]
    fn on_article(&self, id: &str) -> Anchor {
        self.brief.anchor_article(id).unwrap()
    }
}
