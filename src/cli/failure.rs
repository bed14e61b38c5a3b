//! Why a command stops, and its exit status.

use std::io;

use crate::case::CaseError;

pub(super) const UNREAD_INPUT: u8 = 1;
pub(super) const FAILED: u8 = 2;
pub(super) const FINDINGS: u8 = 3;

/// Why a command stopped.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("could not write the output: {0}")]
    Output(#[from] io::Error),
    #[error(transparent)]
    Case(#[from] CaseError),
    #[error("{0}")]
    Refused(String),
    #[error("the check found something")]
    Findings,
}
