//! Asks "says who?" of a pile of news articles.

mod annotate;
mod article;
mod case;
mod check;
mod cli;
mod corrections;
mod id;
mod model;
mod read;
mod report;
mod serve;
mod text;
mod trace;

pub use annotate::times::{Basis, Part, Precision, Time};
pub use annotate::{Act, Annotated, Credit, Form, Name, NameKind, Naming, Speaker, Statement, annotate, annotate_all};
pub use article::{Article, Hyperlink};
pub use case::{Added, Case, CaseArticle, CaseError, CaseErrorKind, Change, Comparison, Hit, Matches, Query};
pub use check::{Difference, Finding, Verdict, check};
pub use cli::run_command;
pub use corrections::{Anchor, Attribution, Correction, CorrectionRecord, Note, Question, Subject};
pub use read::{Articles, DateOrder, Field, ReadError, ReadOptions, read, read_bytes};
pub use report::export::{ColumnValues, Export, ExportColumn, ExportFormat, ExportTable, Selection};
pub use report::html::html_report;
pub use text::{Span, Text};
pub use trace::{
    Account, Brief, BriefOptions, CastMember, Claim, Disagreement, Disputed, Drift, DriftKind, Event, Evidence, Link,
    LinkKind, MissingReport, Passage, Position, Quoted, Reporting, Role, SourceKind, SourceMix, Sourcing, SourcingBy,
    Stance, Standing, Story, TracedArticle, TracedStatement, Unheard, Voice, brief, brief_with, corrected_brief,
    key_terms,
};
