//! A claim, and the positions that sources take on it.

use serde::{Deserialize, Serialize};

use super::passage::Passage;

/// One proposition that a story's articles carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Claim {
    /// Its id.
    pub id: String,
    /// The id of its story.
    pub story: String,
    /// The allegation, in the words of one of the articles or of a person.
    pub text: String,
    /// Where those words stand. For a person's own, the passage that bears them out best.
    pub wording: Passage,
    /// Whether a person keeps it in the case, to be answered afresh as articles arrive.
    pub kept: bool,
    /// The lowest and the highest number of distinct first-hand sources that assert it, among the articles given.
    pub origins: [usize; 2],
    /// Why those are the numbers.
    pub reason: String,
    /// The articles that carry it: that assert, deny, decline or doubt it.
    pub articles: Vec<String>,
    /// Those of them that have reporting of their own, copies left out.
    pub own_reports: Vec<String>,
    /// Whether articles state it and none gives a source for it.
    pub unsourced: bool,
    /// Whether a passage denies or doubts it.
    pub contested: bool,
    /// Each source's stance, those that count as origins first.
    pub positions: Vec<Position>,
    /// Where articles state it in their own voice.
    pub narrated: Vec<Passage>,
    /// The passages that may deny, doubt or decline it, and are too unsure to be counted so.
    pub may_answer: Vec<Passage>,
    /// The passages that refer or react to it with nobody vouching for it. They are in no count.
    pub mentions: Vec<Passage>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

impl Claim {
    /// Every passage that carries it, the most telling first.
    pub(crate) fn passages(&self) -> impl Iterator<Item = &Passage> {
        let of_those = |counted: bool| {
            let positions = self.positions.iter().filter(move |position| position.is_counted() == counted);
            positions.flat_map(|position| &position.passages)
        };
        of_those(true).chain(&self.narrated).chain(of_those(false))
    }

    /// Also its wording, and those that are in no count.
    pub(crate) fn every_passage(&self) -> impl Iterator<Item = &Passage> {
        self.passages().chain([&self.wording]).chain(&self.may_answer).chain(&self.mentions)
    }

    /// Its stance in some words, if they carry it.
    pub(crate) fn stance_in(&self, words: &Passage) -> Option<Stance> {
        let is_there = |passages: &[Passage]| passages.iter().any(|passage| passage.overlaps(words));
        let position = self.positions.iter().find(|position| is_there(&position.passages));
        position.map(|position| position.stance).or(is_there(&self.narrated).then_some(Stance::Asserts))
    }
}

/// One source's stance toward a claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    /// The id of the voice. `None` for words whose speaker the articles do not show.
    pub voice: Option<String>,
    /// Its stance.
    pub stance: Stance,
    /// Whether it is counted among the claim's origins.
    pub standing: Standing,
    /// How it would know, if it asserts the claim.
    pub basis: Option<Grounds>,
    /// Whether an article says that it confirms the claim.
    pub confirms: bool,
    /// Whether every article marks it as unconfirmed, rumoured, alleged or conditional.
    pub hedged: bool,
    /// Its passages, the most telling first.
    pub passages: Vec<Passage>,
    /// The articles that it is heard in.
    pub articles: Vec<String>,
    /// For a denial, refusal or doubt: the articles that derive from one that has it, carry the claim, and drop it.
    pub left_out_by: Vec<String>,
}

impl Position {
    /// Whether it is in the highest count of origins.
    pub(crate) fn is_counted(&self) -> bool {
        matches!(self.standing, Standing::Origin | Standing::Possible)
    }

    /// How it enters the count and would know, in a few words for a reader. `None` if it does not assert the claim.
    pub(crate) fn explanation(&self) -> Option<String> {
        let basis = match self.basis? {
            _ if !self.is_counted() => return Some(self.standing.explanation().to_owned()),
            Grounds::TookPart => "took part",
            Grounds::Record => "a record",
            Grounds::Briefed => "was briefed",
            Grounds::NoneShown => "not shown how it knows",
        };
        Some(format!("{} ({basis})", self.standing.explanation()))
    }
}

/// How a source would know what it asserts, as far as the texts show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grounds {
    /// It did, suffered or saw it, or speaks for the body that did it.
    TookPart,
    /// It is a document, recording or study, or gives the findings of its own inquiry.
    Record,
    /// It is an insider who was told or has access.
    Briefed,
    /// Nothing shows how it would know.
    NoneShown,
}

/// A statement's stance toward a claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stance {
    /// Says or confirms that it is so.
    Asserts,
    /// Says that it is not.
    Denies,
    /// Gives no comment or no reply, or will neither confirm nor deny.
    Declines,
    /// Questions it, or sees no evidence for it.
    Doubts,
}

/// How a position enters the count of origins. The lowest count is the number of positions that are
/// [`Origin`](Standing::Origin); the highest adds those that are [`Possible`](Standing::Possible).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// A first-hand source that is shown to be apart from the other origins.
    Origin,
    /// A first-hand source that may be one of the others, or may have it from them.
    Possible,
    /// It speaks for, or is another description of, a source that is already counted.
    SameParty,
    /// An outlet or person that passes on what others say.
    Relays,
    /// A belief or a guess.
    Opinion,
    /// It comments, accuses or repeats, and nothing shows how it would know.
    Comments,
    /// Its words are too unsure to count, or it denies the claim as often.
    Related,
    /// It denies, declines or doubts.
    NotAsserting,
}

impl Standing {
    /// The standing in a few words for a reader.
    pub(crate) fn explanation(self) -> &'static str {
        match self {
            Standing::Origin => "an origin",
            Standing::Possible => "independence not shown",
            Standing::SameParty => "counted with another source",
            Standing::Relays => "passes it on",
            Standing::Opinion => "a belief, not counted",
            Standing::Comments => "no knowledge shown, not counted",
            Standing::Related => "related, not counted",
            Standing::NotAsserting => "does not assert it",
        }
    }
}
