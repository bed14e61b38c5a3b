//! The kinds of correction. Case files store these and callers build them, so kinds may be added and none may change.

use serde::{Deserialize, Serialize};

use super::anchor::Anchor;
use super::claim::Stance;
use super::link::LinkKind;
use super::statement::{Act, Naming};

/// One thing that a person has put right or confirmed. Where two disagree, the later one holds.
///
/// A change to a statement is also made to the same statement in copies of its article.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Correction {
    /// These words are no statement.
    RejectStatement {
        /// The statement.
        statement: Anchor,
    },
    /// This statement is right as it stands.
    ConfirmStatement {
        /// The statement.
        statement: Anchor,
    },
    /// These words are a statement.
    AddStatement {
        /// What was said.
        words: Anchor,
        /// Who said it.
        speaker: Attribution,
        /// What they did by it.
        act: Act,
    },
    /// These words are a statement, and bear on this claim alone.
    AddStatementTo {
        /// What was said.
        words: Anchor,
        /// Who said it.
        speaker: Attribution,
        /// What they did by it.
        act: Act,
        /// The claim that it is about. `None` if it is about none.
        claim: Option<Anchor>,
        /// Its stance on that claim.
        stance: Stance,
    },
    /// Someone else said it.
    SetSpeaker {
        /// The statement.
        statement: Anchor,
        /// Who said it.
        speaker: Attribution,
    },
    /// The speaker did something else by it.
    SetAct {
        /// The statement.
        statement: Anchor,
        /// What they did.
        act: Act,
    },
    /// A statement takes another side, or is about another claim and no longer about those that it was.
    SetStance {
        /// The statement.
        statement: Anchor,
        /// Its stance.
        stance: Stance,
        /// The claim that it is about. `None` leaves it where it is.
        claim: Option<Anchor>,
    },
    /// A passage takes this side on a claim, whatever other claims it bears on.
    SetEvidence {
        /// A statement, or any other words.
        passage: Anchor,
        /// The claim.
        claim: Anchor,
        /// Its stance. `None` if it does not bear on the claim.
        stance: Option<Stance>,
    },
    /// A claim in a person's own words is to be answered from whatever articles there are.
    KeepClaim {
        /// Its wording.
        text: String,
    },
    /// The source of a statement is an independent origin of its claim, or only passes the claim on.
    SetOrigin {
        /// The statement.
        statement: Anchor,
        /// Whether the source counts as an origin.
        is_origin: bool,
    },
    /// Two names are one person's or body's.
    MergePeople {
        /// The names, as articles give them. Both go by the first from then on.
        names: [String; 2],
    },
    /// Two names are not one person's or body's.
    SplitPeople {
        /// The names, as articles give them.
        names: [String; 2],
    },
    /// Two voices are one source.
    MergeVoices {
        /// The voices.
        voices: [Anchor; 2],
    },
    /// Two sources are separate, whether or not they have been taken for one voice.
    ///
    /// [`Brief::split_voice`](crate::Brief::split_voice) makes one from a part of a voice.
    SplitVoice {
        /// The one source.
        part: Anchor,
        /// The other.
        from: Anchor,
    },
    /// Two claims are one. If they are in two stories, so are the stories.
    MergeClaims {
        /// The claims.
        claims: [Anchor; 2],
    },
    /// Some passages are about a claim of their own. [`Brief::split_claim`](crate::Brief::split_claim) makes one.
    SplitClaim {
        /// The passages that leave.
        part: Anchor,
        /// Those that stay.
        from: Anchor,
    },
    /// A claim is better put like this.
    RewordClaim {
        /// The claim.
        claim: Anchor,
        /// Its new wording.
        text: String,
    },
    /// Two articles are linked, whether or not a link was found. If they are in two stories, those are one.
    ConfirmLink {
        /// The article that derives from the other.
        from: Anchor,
        /// The other.
        to: Anchor,
        /// How.
        link: LinkKind,
        /// False if it is not known which of two copies came first. A shared source never has a direction.
        directed: bool,
    },
    /// Two articles are not linked in this way.
    RejectLink {
        /// The article that was taken to derive from the other.
        from: Anchor,
        /// The other.
        to: Anchor,
        /// How.
        link: LinkKind,
    },
    /// An article was published on another date.
    SetDate {
        /// The article.
        article: Anchor,
        /// In ISO 8601. `None` if it is not known.
        date: Option<String>,
    },
    /// An article was published by another outlet.
    SetOutlet {
        /// The article.
        article: Anchor,
        /// The outlet's name.
        outlet: String,
    },
    /// An article has another headline.
    SetTitle {
        /// The article.
        article: Anchor,
        /// The headline.
        title: String,
    },
    /// A remark for the reader, which changes no count.
    Note {
        /// What it is about.
        about: Subject,
        /// The remark.
        text: String,
    },
    /// A correction that this release cannot read. It is kept and reported, and changes nothing.
    #[serde(other)]
    Unreadable,
}

/// The speaker that a person gives to a statement.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Attribution {
    /// What kind of source it is.
    pub naming: Naming,
    /// The name of a person, organisation or outlet; the description of an unnamed source or a document.
    pub label: String,
    /// Whether its name is withheld.
    pub confidential: bool,
    /// The voice that it is, where its label would not show that.
    pub voice: Option<Anchor>,
}

impl Attribution {
    /// A speaker with this name or description. [`Brief::attribution`](crate::Brief::attribution) gives a known one.
    pub fn new(naming: Naming, label: impl Into<String>) -> Self {
        Attribution { naming, label: label.into(), confidential: false, voice: None }
    }
}

/// What a note is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Subject {
    /// The case as a whole.
    Case,
    /// An article.
    Article(Anchor),
    /// A statement.
    Statement(Anchor),
    /// A voice.
    Voice(Anchor),
    /// A claim.
    Claim(Anchor),
    /// A person or body, by name.
    Person(String),
}

impl Correction {
    /// The two names that it merges or splits.
    pub(crate) fn names(&self) -> Option<&[String; 2]> {
        match self {
            Self::MergePeople { names } | Self::SplitPeople { names } => Some(names),
            _ => None,
        }
    }

    /// The speaker that it gives to a statement.
    pub(crate) fn speaker(&self) -> Option<&Attribution> {
        match self {
            Self::AddStatement { speaker, .. } | Self::AddStatementTo { speaker, .. } => Some(speaker),
            Self::SetSpeaker { speaker, .. } => Some(speaker),
            _ => None,
        }
    }

    /// The ends and the kind of the link that it confirms or rejects.
    pub(crate) fn link(&self) -> Option<([&Anchor; 2], LinkKind)> {
        match self {
            Self::ConfirmLink { from, to, link, .. } | Self::RejectLink { from, to, link } => Some(([from, to], *link)),
            _ => None,
        }
    }

    /// The wording of the claim that it keeps.
    pub(crate) fn kept_claim(&self) -> Option<&str> {
        if let Self::KeepClaim { text } = self { Some(text) } else { None }
    }

    /// Whether it changes a claim, or is a note on one.
    pub(crate) fn bears_on_claims(&self) -> bool {
        match self {
            Self::AddStatement { .. } | Self::AddStatementTo { .. } | Self::SetAct { .. } => true,
            Self::Note { about, .. } => matches!(about, Subject::Claim(_)),
            Self::SetStance { .. } | Self::SetEvidence { .. } | Self::SetOrigin { .. } => true,
            Self::KeepClaim { .. } | Self::MergeClaims { .. } | Self::SplitClaim { .. } | Self::RewordClaim { .. } => {
                true
            }
            _ => false,
        }
    }

    /// Everything that it points at.
    pub(crate) fn anchors(&self) -> Vec<&Anchor> {
        match self {
            Self::RejectStatement { statement: only }
            | Self::ConfirmStatement { statement: only }
            | Self::SetAct { statement: only, .. }
            | Self::SetOrigin { statement: only, .. }
            | Self::RewordClaim { claim: only, .. }
            | Self::SetDate { article: only, .. }
            | Self::SetOutlet { article: only, .. }
            | Self::SetTitle { article: only, .. } => vec![only],
            Self::AddStatement { words: statement, speaker, .. } | Self::SetSpeaker { statement, speaker } => {
                std::iter::once(statement).chain(&speaker.voice).collect()
            }
            Self::AddStatementTo { words, speaker, claim, .. } => {
                std::iter::once(words).chain(&speaker.voice).chain(claim).collect()
            }
            Self::SetStance { statement, claim, .. } => std::iter::once(statement).chain(claim).collect(),
            Self::MergeVoices { voices: [a, b] }
            | Self::MergeClaims { claims: [a, b] }
            | Self::SetEvidence { passage: a, claim: b, .. }
            | Self::SplitVoice { part: a, from: b }
            | Self::SplitClaim { part: a, from: b }
            | Self::ConfirmLink { from: a, to: b, .. }
            | Self::RejectLink { from: a, to: b, .. } => vec![a, b],
            Self::Note { about, .. } => match about {
                Subject::Article(only) | Subject::Statement(only) | Subject::Voice(only) | Subject::Claim(only) => {
                    vec![only]
                }
                Subject::Case | Subject::Person(_) => Vec::new(),
            },
            Self::MergePeople { .. } | Self::SplitPeople { .. } | Self::KeepClaim { .. } | Self::Unreadable => {
                Vec::new()
            }
        }
    }
}
