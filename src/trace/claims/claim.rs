//! A claim, and the positions that sources take on it.

use serde::{Deserialize, Serialize};

use crate::trace::Passage;

/// One proposition that a story's articles carry.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Claim {
    /// Its id.
    pub id: String,
    /// The id of its story.
    pub story: String,
    /// The allegation, in the words of one of the articles.
    pub text: String,
    /// Where those words stand.
    pub wording: Passage,
    /// The lowest and the highest number of distinct first-hand sources that assert it, among the articles given.
    pub origins: [usize; 2],
    /// Why those are the numbers.
    pub reason: String,
    /// The articles that carry it.
    pub articles: Vec<String>,
    /// Those of them that have reporting of their own, copies left out.
    pub own_reports: Vec<String>,
    /// Whether articles state it and none gives a source for it.
    pub unsourced: bool,
    /// Whether a source denies or doubts it.
    pub contested: bool,
    /// Each source's stance, those that count as origins first.
    pub positions: Vec<Position>,
    /// Where articles state it in their own voice.
    pub narrated: Vec<Passage>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

/// One source's stance toward a claim.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Position {
    /// The id of the voice. `None` for quotations whose speaker the articles do not show.
    pub voice: Option<String>,
    /// Its stance.
    pub stance: Stance,
    /// Whether it is counted among the claim's origins.
    pub standing: Standing,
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
    /// Its words bear on the claim without clearly asserting it.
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
            Standing::Related => "related, not counted",
            Standing::NotAsserting => "does not assert it",
        }
    }
}
