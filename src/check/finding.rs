//! What a check says of one passage of a draft.

use serde::{Deserialize, Serialize};

use crate::findings::Passage;
use crate::text::Span;

/// How one passage of a draft stands to the sources. A passage may have several findings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// Where the passage stands in the draft's text.
    #[serde(flatten)]
    pub span: Span,
    /// What was found.
    pub verdict: Verdict,
    /// Why, in a sentence for the draft's writer.
    pub reason: String,
    /// The passage of the sources that the verdict rests on. For words that were not found, the nearest, if any is near.
    pub source: Option<Passage>,
    /// When that passage is spoken, if it is in a transcript that says.
    pub timecode: Option<String>,
    /// The words that differ between the draft and `source`.
    pub differences: Vec<Difference>,
    /// The id of the claim that the passage is about, where the verdict rests on one.
    pub claim: Option<String>,
}

impl Finding {
    pub(super) fn new(span: Span, verdict: Verdict, reason: impl Into<String>, source: Option<Passage>) -> Self {
        Finding { span, verdict, reason: reason.into(), source, timecode: None, differences: Vec::new(), claim: None }
    }
}

/// Words that a draft and its source do not share. One side is empty where words were only added or only cut.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Difference {
    /// In the draft's text.
    pub draft: Span,
    /// In the text of the source's article.
    pub source: Span,
}

/// What a check can find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// A source has the quotation word for word.
    AsWritten,
    /// A source bears out the sentence, with or without an attribution.
    Paraphrased,
    /// A source has something near it, and only a reader can tell whether it says the same.
    Unclear,
    /// A source has it with other words inside the quotation marks, or with another figure, date or name.
    Altered,
    /// The sources give it to someone else.
    WrongSpeaker,
    /// No source has it.
    NotFound,
    /// The draft states flatly what the sources mark as a maybe.
    HedgeDropped,
    /// The draft carries a claim and leaves out a denial of it.
    DenialDropped,
    /// The draft calls confirmed what is not shown to have more than one origin.
    NotConfirmed,
    /// A source says otherwise.
    Contradicted,
}

impl Verdict {
    /// Whether the passage is wrong, or is not shown by the sources.
    pub fn needs_a_look(self) -> bool {
        !matches!(self, Verdict::AsWritten | Verdict::Paraphrased)
    }

    /// The verdict in a word or two for a reader.
    pub(crate) fn label(self) -> &'static str {
        match self {
            Verdict::AsWritten => "as written",
            Verdict::Paraphrased => "paraphrased",
            Verdict::Unclear => "unclear",
            Verdict::Altered => "altered",
            Verdict::WrongSpeaker => "wrong speaker",
            Verdict::NotFound => "not found",
            Verdict::HedgeDropped => "hedge dropped",
            Verdict::DenialDropped => "denial dropped",
            Verdict::NotConfirmed => "not confirmed",
            Verdict::Contradicted => "contradicted",
        }
    }
}
