//! The corrections as a user types them.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::findings::{Act, LinkKind, Stance};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Edit {
    /// Reject words that were taken for a statement
    Reject {
        /// Words of it, or ARTICLE:N
        statement: String,
    },
    /// Mark a statement as checked
    Confirm {
        /// Words of it, or ARTICLE:N
        statement: String,
    },
    /// Add a statement that was missed
    Add {
        /// What was said, as the article has it
        words: String,
        #[command(flatten)]
        speaker: SpeakerArgs,
        /// What the speaker does by it
        #[arg(long, default_value = "says", value_parser = act())]
        act: Act,
        /// The claim that it is about [default: the one that its words bear on, which is printed]
        #[arg(long, requires = "stance")]
        claim: Option<String>,
        /// Where it stands on that claim, or without one on the claim that its words make
        #[arg(long)]
        stance: Option<Bearing>,
    },
    /// Change a statement's speaker
    Speaker {
        /// Words of it, or ARTICLE:N
        statement: String,
        #[command(flatten)]
        speaker: SpeakerArgs,
    },
    /// Change what a speaker does by a statement
    Act {
        /// Words of it, or ARTICLE:N
        statement: String,
        /// What the speaker does by it
        #[arg(value_parser = act())]
        act: Act,
    },
    /// Change a statement's stance, or move it to another claim
    Stance {
        /// Words of it, or ARTICLE:N
        statement: String,
        /// Where it stands on its claim
        #[arg(value_parser = one_of::<Stance>(&["asserts", "denies", "declines", "doubts"]))]
        stance: Stance,
        /// The claim that it is about [default: the one that it is in]
        #[arg(long)]
        claim: Option<String>,
    },
    /// Say where a passage stands on one claim, whatever else it bears on
    Evidence {
        /// Its id, or words of its wording
        claim: String,
        /// Words of a sentence, or ARTICLE:N for a statement
        passage: String,
        /// Where it stands
        stance: Bearing,
    },
    /// Keep a claim in your own words, to be answered afresh as articles arrive
    Keep {
        /// The claim
        text: String,
    },
    /// Say whether a statement's source is an independent origin of its claim
    Origin {
        /// Words of it, or ARTICLE:N
        statement: String,
        /// Your answer
        answer: Answer,
    },
    /// Say that two names are one person's or body's
    MergePeople {
        /// The name to go by, as an article has it
        name: String,
        /// The other name
        other_name: String,
    },
    /// Say that two names are not one person's or body's
    SplitPeople {
        /// A name, as an article has it
        name: String,
        /// The other name
        other_name: String,
    },
    /// Say that two voices are one source
    MergeVoices {
        /// Its id, or words of its name or description
        voice: String,
        /// Another voice of the same story
        other_voice: String,
    },
    /// Confirm that two voices are separate sources
    SeparateVoices {
        /// Its id, or words of its name or description
        voice: String,
        /// Another voice of the same story
        other_voice: String,
    },
    /// Give some of a voice's statements to a separate source
    SplitVoice {
        /// Its id, or words of its name or description
        voice: String,
        #[command(flatten)]
        part: PartArgs,
    },
    /// Say that two claims are one
    MergeClaims {
        /// Its id, or words of its wording
        claim: String,
        /// Another claim of the same story
        other_claim: String,
    },
    /// Make some of a claim's passages a claim of their own
    SplitClaim {
        /// Its id, or words of its wording
        claim: String,
        #[command(flatten)]
        part: PartArgs,
    },
    /// Put a claim in other words
    Reword {
        /// Its id, or words of its wording
        claim: String,
        /// The new wording
        text: String,
    },
    /// Confirm a link between two articles, or draw one
    ConfirmLink {
        #[command(flatten)]
        link: LinkArgs,
        /// For copies: it is not known which came first
        #[arg(long)]
        undirected: bool,
    },
    /// Reject a link between two articles
    RejectLink(LinkArgs),
    /// Set an article's date
    Date {
        /// Its id, its file's name, or words of its outlet or headline
        article: String,
        /// As in 2024-03, 2024-03-12 or 2024-03-12T06:30Z, or `unknown`
        date: String,
    },
    /// Set an article's outlet
    Outlet {
        /// Its id, its file's name, or words of its outlet or headline
        article: String,
        /// The outlet's name
        outlet: String,
    },
    /// Set an article's headline
    Title {
        /// Its id, its file's name, or words of its outlet or headline
        article: String,
        /// The headline
        title: String,
    },
    /// Add a note to the case, or to something in it
    Note {
        /// What you want to note
        text: String,
        #[command(flatten)]
        about: SubjectArgs,
    },
    /// Answer a question of the queue
    Answer {
        /// Its id, or the start of that
        question: String,
        /// Your answer
        answer: Answer,
    },
}

impl Edit {
    /// The words by which it names claims.
    pub(super) fn claims_named(&self) -> Vec<&str> {
        match self {
            Edit::MergeClaims { claim, other_claim } => vec![claim, other_claim],
            Edit::Evidence { claim, .. } | Edit::SplitClaim { claim, .. } | Edit::Reword { claim, .. } => vec![claim],
            Edit::Add { claim, .. }
            | Edit::Stance { claim, .. }
            | Edit::Note { about: SubjectArgs { claim, .. }, .. } => claim.as_deref().into_iter().collect(),
            _ => Vec::new(),
        }
    }
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
pub(super) enum Bearing {
    Asserts,
    Denies,
    Declines,
    Doubts,
    /// It does not bear on the claim
    None,
}

impl Bearing {
    pub(super) fn stance(self) -> Option<Stance> {
        match self {
            Bearing::Asserts => Some(Stance::Asserts),
            Bearing::Denies => Some(Stance::Denies),
            Bearing::Declines => Some(Stance::Declines),
            Bearing::Doubts => Some(Stance::Doubts),
            Bearing::None => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Answer {
    Yes,
    No,
}

#[derive(Debug, clap::Args)]
#[group(required = true, multiple = false)]
pub(super) struct SpeakerArgs {
    /// A person with this name
    #[arg(long)]
    pub(super) name: Option<String>,
    /// A company, government or other body
    #[arg(long, value_name = "NAME")]
    pub(super) organisation: Option<String>,
    /// A news outlet
    #[arg(long, value_name = "NAME")]
    pub(super) outlet: Option<String>,
    /// A report, filing or the like
    #[arg(long, value_name = "DESCRIPTION")]
    pub(super) document: Option<String>,
    /// Someone known only by description
    #[arg(long, value_name = "DESCRIPTION")]
    pub(super) unnamed: Option<String>,
    /// Someone whose name is withheld
    #[arg(long, value_name = "DESCRIPTION")]
    pub(super) confidential: Option<String>,
    /// A voice that the story already has
    #[arg(long)]
    pub(super) voice: Option<String>,
    /// The text does not show who
    #[arg(long)]
    pub(super) unknown: bool,
}

#[derive(Debug, clap::Args)]
#[group(required = true, multiple = true)]
pub(super) struct PartArgs {
    /// The statements or sentences that leave
    #[arg(value_name = "STATEMENT")]
    pub(super) statements: Vec<String>,
    /// An article whose part in it leaves; repeat for others
    #[arg(long)]
    pub(super) article: Vec<String>,
}

#[derive(Debug, clap::Args)]
pub(super) struct LinkArgs {
    /// The article that derives from the other
    pub(super) from: String,
    /// How it derives from it
    #[arg(value_parser = one_of::<LinkKind>(&["copies", "cites", "retells", "shares_source"]))]
    pub(super) kind: LinkKind,
    /// The other article
    pub(super) to: String,
}

#[derive(Debug, clap::Args)]
#[group(multiple = false)]
pub(super) struct SubjectArgs {
    /// The article that it is about
    #[arg(long)]
    pub(super) article: Option<String>,
    /// The statement that it is about
    #[arg(long)]
    pub(super) statement: Option<String>,
    /// The voice that it is about
    #[arg(long)]
    pub(super) voice: Option<String>,
    /// The claim that it is about
    #[arg(long)]
    pub(super) claim: Option<String>,
    /// The person or body that it is about
    #[arg(long, value_name = "NAME")]
    pub(super) person: Option<String>,
}

pub(in crate::cli) fn act() -> impl TypedValueParser<Value = Act> {
    one_of(&["says", "confirms", "denies", "declines", "doubts", "thinks"])
}

/// A variant, by the name that it has in JSON.
pub(in crate::cli) fn one_of<T: DeserializeOwned + Clone + Send + Sync + 'static>(
    names: &'static [&'static str],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(|name| T::deserialize(StrDeserializer::<Error>::new(&name)))
}
