//! Asks "says who?" of a pile of news articles: who asserts, denies or declines each claim, and how many independent
//! origins it has once copies and retellings are set aside. It does not judge whether a claim is true.
//!
//! ```no_run
//! # fn main() -> Result<(), firsthand::ReadError> {
//! let articles = firsthand::read(["clippings"], &Default::default()).collect::<Result<Vec<_>, _>>()?;
//! let brief = firsthand::brief(firsthand::annotate_all(articles));
//!
//! for claim in &brief.claims {
//!     let [lowest, highest] = claim.origins;
//!     println!("{}: {} articles, {lowest} to {highest} origins", claim.text, claim.articles.len());
//!     for position in &claim.positions {
//!         for passage in &position.passages {
//!             println!("  {:?}: {}", position.stance, brief.quote(passage));
//!         }
//!     }
//! }
//! # Ok(())
//! # }
//! ```
//!
//! | To | Use | Which gives |
//! | --- | --- | --- |
//! | read files, folders and URLs | [`read()`], [`read_bytes`] | [`Article`]s |
//! | find what one article attributes to whom | [`annotate()`], [`annotate_all`] | an [`Annotated`] article |
//! | trace claims across articles | [`brief()`], [`corrected_brief`] | a [`Brief`] |
//! | ask a claim in your own words | [`Brief::claims_about`] | a [`Claim`] |
//! | hold a draft against its sources | [`check()`] | [`Finding`]s |
//! | keep, search and correct an investigation | [`Case`] | one file |
//! | write for people and other programs | [`html_report`], [`Export`] | HTML, CSV, Parquet and more |
//!
//! The models are built in and read English. Nothing is fetched but the URLs that you give.
//!
//! Results point to the words that they rest on. A [`Span`] counts Unicode code points and not bytes, so take its words
//! with [`Text::slice`] or [`Brief::quote`]. With Serde, results give the JSON that the `firsthand` command prints.
//!
//! Analysis runs on the current Rayon thread pool. Its results do not depend on the number of threads. The order of the
//! articles matters only for two versions of one article that no date tells apart: the one given last counts.

mod annotate;
mod article;
mod case;
mod check;
mod claims;
mod cli;
mod corrections;
mod findings;
mod id;
mod model;
mod read;
mod report;
mod serve;
mod text;
mod trace;
mod version;

pub use annotate::{annotate, annotate_all};
pub use article::{Article, Hyperlink};
pub use case::{Added, Case, CaseArticle, CaseError, CaseErrorKind, Change, Comparison, Hit, Matches, Query};
pub use check::{Difference, Finding, Verdict, check};
pub use claims::{BriefOptions, brief, brief_with, corrected_brief};
pub use cli::run_command;
pub use corrections::Question;
pub use findings::{
    Account, Act, Amendment, Anchor, Annotated, Attribution, Basis, Brief, CastMember, Claim, Confidence, Correction,
    CorrectionRecord, Credit, Disagreement, Disputed, Drift, DriftKind, Event, Evidence, Form, Grounds, Link, LinkKind,
    MissingReport, Name, NameKind, Naming, Note, Part, Passage, Position, Precision, Reporting, Role, Speaker, Stance,
    Standing, Statement, Story, Subject, Time, TracedArticle, TracedStatement, Unheard, Voice,
};
pub use read::{Articles, DateOrder, Encoding, Field, ReadError, ReadOptions, read, read_bytes};
pub use report::{
    ColumnValues, Export, ExportColumn, ExportFormat, ExportTable, Selection, html_report, html_report_with_notes,
};
pub use text::{Span, Text};
pub use trace::{Estimate, Quoted, Rates, SourceKind, SourceMix, Sourcing, SourcingBy, key_terms};
